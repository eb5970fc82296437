import pytest

from pointclick.cli import main
from tests.support import recipes
from tests.support.recipes import RECIPES
from tests.support.typist import Typist
from tools.bench.games import hands_on_puzzles

PLANTED = [
    (recipes.KEYPAD, "wrong: Bzzt.", "wrong: [place: {ada: nowhere}]", "push"),
    (
        recipes.DIAL,
        "        changed:\n",
        "        when: hour != 3\n        changed:\n",
        "set clock to 3",
    ),
    (recipes.JUGS, "      drain: {", "      drain: {when: 'small < 3 or big < 5', ", "use"),
    (recipes.BOOKS, "{swaps: red}", "{swaps: red, when: red != 1}", "use"),
    (recipes.DOCUMENT, "click: read,", "click: read, use: [lose: letter],", "use letter"),
    (recipes.TIMED_DOOR, "[clear: door_open,", "[clear: door_open, place: {ada: nowhere},", "wait"),
    (recipes.MONSTER, "[bat: Speak HIGHER!]", "[lose: whistle]", "1"),
]


@pytest.mark.parametrize("name", RECIPES)
def test_a_recipe_is_proved_with_no_warning(check, name):
    assert check(RECIPES[name]) == {"problems": [], "verdict": "proved", "trace": []}


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("name", RECIPES)
def test_a_recipe_is_finished_by_following_hints(game, name, lang):
    player = Typist(game(RECIPES[name]), lang=lang)
    player.follow_hints(most=20)
    assert player.ending


@pytest.mark.parametrize("name", RECIPES)
def test_a_recipes_walkthrough_can_be_typed(game, capsys, name):
    main(["solve", str(folder := game(RECIPES[name]))])
    player = Typist(folder)
    player.type(*capsys.readouterr().out.splitlines())
    assert player.ending


@pytest.mark.parametrize(("recipe", "old", "new", "last"), PLANTED, ids=list(RECIPES))
def test_a_planted_dead_end_is_found(check, recipe, old, new, last):
    assert old in recipe
    report = check(recipe.replace(old, new))
    assert report["verdict"] == "dead_end"
    assert report["trace"][-1].startswith(last)


def test_a_keypad_takes_twenty_lines_at_most():
    assert len(recipes.KEYPAD.splitlines()) <= 20


def test_a_dial_of_ten_thousand_is_proved_and_hinted(check, story):
    safe = recipes.DIAL.replace("hour: 11", "hour: 9999").replace("== 7", "== 4711")
    safe = safe.replace("            else:", "            else: [put: {hour: 0}]\n          -")
    assert check(safe)["verdict"] == "proved"
    player = story(safe)
    player.type("hint")
    assert player.hint == "set clock to 4711"


def test_six_independent_puzzles_are_proved_and_finished_by_hints(check, story):
    assert check(hands_on_puzzles(6))["verdict"] == "proved"
    player = story(hands_on_puzzles(6))
    player.follow_hints(most=100)
    assert player.ending
