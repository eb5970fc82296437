"""One model stands for every plan of a generated area, or says that it cannot."""

import pytest

from pointclick.analysis.budget import Budget
from pointclick.analysis.model import bits
from pointclick.analysis.proof import prove
from pointclick.loading.game import load_game
from tests.support.typist import Typist

CRYPT = """
    heroes: {ada: {room: hall}, bo: {room: hall}}
    flags: [told]
    items: {key: {}, lens: {stats: {investigation: 5}}, gem: {difficulty: 22}}
    areas:
      crypt: {size: [3, 3], entrance: porch, templates: [store], key: key, hidden: [lens, gem]}
    templates:
      porch: {things: {stairs: {to: hall}}}
      nook: {}
      store: {things: {barrel: {hiding_place: true}}}
    rooms: {hall: {things: {hole: {to: crypt}, king: {give gem: [end: won]}}}}
"""


def test_items_that_never_share_a_hiding_place_are_proved(check):
    assert check(CRYPT)["verdict"] == "proved"


def test_nor_do_they_share_the_hiding_place_of_an_entrance_that_matters(check):
    porch = "porch: {enter: [set: told], things: {urn: {hiding_place: true}, "
    scenes = CRYPT.replace("porch: {things: {", porch).replace("king: {", "king: {when: told, ")
    assert check(scenes)["verdict"] == "proved"


def test_items_that_may_share_one_are_not(check, game):
    scenes = CRYPT.replace("[store]", "[nook, nook, nook, store]")
    result = check(scenes)
    assert (result["verdict"], result["trace"]) == ("dead_end", [])
    assert "`lens` can never be got" in result["lost"]
    assert "no way on" in Typist(game(scenes), result["seed"]).type("hint")


def test_a_dead_end_that_needs_a_seed_is_sought_with_one_model(game, monkeypatch):
    made, real = [], bits.BCDDManager
    monkeypatch.setattr(bits, "BCDDManager", lambda *limits: made.append(1) or real(*limits))
    scenes = CRYPT.replace("[end: won]", "[lose: gem, {roll: {charisma: 3}, then: [end: won]}]")
    proof = prove(load_game(game(scenes)), Budget())
    assert (proof.verdict, proof.dead_end.seed > 0, made) == ("dead_end", True, [1])


def test_an_entrance_that_does_something_may_lie_between_the_key_and_the_lock(check):
    scenes = """
        items: {key: {}, crown: {}}
        areas: {crypt: {size: [5, 1], entrance: porch, templates: [nook], key: key, prize: crown}}
        templates:
          porch: {enter: {if: has(key), then: [lose: key]}, things: {up: {to: hall}}}
          nook: {}
        rooms: {hall: {things: {hole: {to: crypt}, king: {give crown: [end: won]}}}}
    """
    assert check(scenes)["verdict"] == "dead_end"


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("key: key,", "key: key, lock: {push: {if: here(bo), then: [end: in]}},", "who else"),
        ("key: {},", "key: {use: {if: came_from == crypt, then: [end: near]}},", "came_from"),
        (
            "porch: {things: {",
            "porch: {flags: [on], things: {bell: {when: not on, push: [switch: bo, set: on]}, ",
            "own flags",
        ),
    ],
)
def test_what_depends_on_the_plan_is_never_proved_and_still_gets_hints(
    check, story, old, new, reason
):
    result = check(CRYPT.replace(old, new))
    assert result["verdict"] == "unknown"
    assert any(reason in each["message"] for each in result["problems"])
    game = story(CRYPT.replace(old, new), seed=5)
    game.follow_hints()
    assert game.ending


def test_a_monster_that_leads_back_to_its_own_fight_is_followed_once(check):
    scenes = CRYPT.replace("key: {},", "key: {keep: true, use: [fight: rat]},")
    scenes = scenes.replace("key: key,", "key: key, danger: 0,")
    assert check(scenes + "    monsters: {rat: {won: [fight: rat]}}")["verdict"] == "proved"
