import pytest

from tests.support import recipes

CAVE = recipes.MONSTER.replace("items:", "items:\n  sock: {room: hall}")


@pytest.fixture
def fight(story):
    game = story(CAVE)
    game.type("take all", "go cave")
    return game


@pytest.mark.parametrize("line", ["give whistle to bat", "give the whistle", "use whistle"])
def test_what_it_wants_settles_the_fight(fight, line):
    fight.type(line)
    assert (fight.ending, fight.hp) == ("duet", 10)


@pytest.mark.parametrize("line", ["1", "talk", "talk to the bat"])
def test_its_own_talk_replaces_the_roll_and_it_then_strikes(fight, line):
    assert "Speak HIGHER!" in fight.type(line)
    assert (fight.monster, fight.hp, fight.session.state.draws) == ("bat", 9, 0)


def test_a_gentle_monster_does_not_strike(fight):
    fight.type("gentle on", "talk")
    assert (fight.monster, fight.hp) == ("bat", 10)


def test_a_look_or_an_unwanted_item_costs_nothing(fight):
    assert "ears" in fight.type("look at bat")
    assert "sock" in fight.type("give sock to bat")
    assert (fight.monster, fight.hp) == ("bat", 10)


def test_a_go_breaks_the_fight_off(story):
    game = story(CAVE.replace("[bat: Speak HIGHER!]", "[go: hall]"))
    game.type("go cave", "talk")
    assert (game.monster, game.hp, game.ending) == (None, 10, None)


def test_a_hint_names_what_it_wants_even_if_it_could_be_beaten(story):
    game = story(CAVE.replace("[end: duet]}", "[end: duet], won: [end: duet]}").replace("3", "9"))
    game.type("take whistle", "go cave", "hint")
    assert game.hint == "give whistle to bat"


def test_blows_are_told_in_the_authors_own_words(story):
    game = story("""
    heroes: {ada: {room: hall, hp: 30}}
    monsters: {moth: {hp: 30, when_hit: [It gets dusty.], when_hitting: [It tickles.]}}
    rooms: {hall: {things: {lamp: {push: [fight: moth]}}}}
    """)
    game.type("push lamp")
    said = "\n".join(game.type("fight") for _ in range(12))
    assert "It gets dusty." in said and "It tickles." in said
    assert "Health left" not in said
