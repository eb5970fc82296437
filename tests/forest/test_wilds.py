import pytest
from msgspec.structs import replace

from pointclick.story.steps import Get, Go
from tests.support.games import FOREST
from tests.support.typist import Typist

pytestmark = pytest.mark.slow

BUSHES = ("owl web nest snail", "boot frog kite mole", "sock bee toadstool hedgehog")


@pytest.fixture
def game():
    game = Typist(FOREST)
    game.type("1")
    game.session.intervene((Go("wilds"),))
    return game


def test_two_corners_always_tell_where_the_path_is_and_the_seed_moves_it(game):
    game.session.intervene((Get("compass"),))
    start, hiding_places = game.session.state, set()
    for seed in range(100):
        game.session.state = replace(start, seed=seed)
        game.type("use compass on brambles")
        hops = []
        for corner in ("owl", "snail"):
            if "path_found" not in game.flags:
                game.type(f"use {corner} bush")
                hops.append(game.counters["steps"])
        if "path_found" not in game.flags:
            row = (sum(hops) - 3) // 2
            hiding_places.add(bush := BUSHES[row].split()[hops[0] - row])
            game.type(f"use {bush} bush")
        assert "path_found" in game.flags
    assert len(hiding_places) == 10


@pytest.mark.parametrize(
    ("monster", "wanted"),
    [
        ("slime", "bellows"),
        ("goblin", "jam"),
        ("wolf", "medal"),
        ("pixie", "rope"),
        ("bat", "whistle"),
        ("skeleton", "funny_bone"),
        ("ghost", "white_sheet"),
    ],
)
def test_every_monster_wants_something_and_refuses_a_spoon(game, monster, wanted):
    story = game.session.story
    fight = next(each for each in story.fights.values() if each.monster == monster)
    game.session.intervene((Get("spoon"), Get(wanted), fight))
    foe = story.monsters[monster].foe.name
    game.type(f"give spoon to {foe}")
    assert game.session.state.encounter
    verb = "use" if wanted in ("bellows", "whistle") else "give"
    game.type(f"{verb} {story.items[wanted].name} {'on' if verb == 'use' else 'to'} {foe}")
    assert f"{monster}_friend" in game.flags
