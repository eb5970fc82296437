from functools import partial

import pytest

from pointclick.testing import Playtest
from tests.support.games import BOATHOUSE
from tools.bench.phrases import PHRASES, scores


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.slow
def test_what_children_type_is_understood(lang):
    results = [each.result for file in PHRASES.glob(f"*-{lang}.yaml") for each in scores(file)]
    assert results.count("right") >= 0.9 * len(results)
    assert results.count("wrong") < 0.02 * len(results)


@pytest.mark.parametrize(
    ("line", "word"),
    [
        ("don't take the bread", "don t"),
        ("take the bread but not the boat", "not"),
        ("please juggle the bread", "juggle"),
        ("take the key", "key"),
        ("take the coat", "coat"),
        ("take the blue bread", "blue"),
    ],
)
def test_a_line_in_doubt_changes_nothing_and_names_the_trouble(boathouse, line, word):
    before = boathouse.session.state
    assert word in boathouse.type(line)
    assert boathouse.session.state == before


def test_a_misspelling_never_quits_or_undoes(boathouse):
    boathouse.type("take bread", "udno", "restrat", "qiut")
    assert (boathouse.inventory, boathouse.session.latest.quits) == (["bread"], False)


def test_commands_are_taken_in_turn_in_the_terminal_and_the_window(boathouse, window):
    for player in (boathouse, window):
        player.type(
            "grab the bread and give it to the gull, then unlock the door with the key. north"
        )
        assert player.room == "shed"


def test_a_line_stops_at_its_first_setback(boathouse):
    boathouse.type("take the unicorn and go west")
    assert boathouse.room == "jetty"


def test_again_repeats_the_last_command(boathouse):
    assert boathouse.type("knock on door", "again", "g") == "Nobody is going to answer."


def test_left_and_right_follow_the_way_that_the_hero_came_in(story):
    game = story("""
        rooms:
          hall: {things: {arch: {to: yard, direction: east}}}
          yard: {things: {gate: {to: pond, direction: north}, hedge: {to: maze, direction: south}}}
          pond: {}
          maze: {}
    """)
    game.type("go east and turn left")
    assert game.room == "pond"


def test_tab_completes_what_is_in_sight_and_nothing_else(boathouse):
    complete = partial(boathouse.session.parser.completions, state=boathouse.session.state)
    assert complete("take b") == ["take Bo", "take boat", "take bread"]
    assert complete("take ro") == complete("take bra") == []
    assert complete("ta") == ["take", "talk"]


def test_tab_works_in_the_window():
    window = Playtest(BOATHOUSE)
    for key in [*"take bre", "tab", "return"]:
        window.press(key)
    assert window.inventory == ["bread"]
