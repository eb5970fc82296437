"""People walk round each other, and not through."""

import pytest

from pointclick.performance.actions import after
from pointclick.performance.blocking import approach, walk_to
from tests.support.maps import box

WITH_BO = [{"place": {"bo": "hall"}}, {"follow": "bo"}]


def collide(tableaux, one, other):
    pairs = ((each.find(one).spot, each.find(other).spot) for each in tableaux)
    return any(abs(a[0] - b[0]) < 30 and abs(a[1] - b[1]) < 15 for a, b in pairs)


def walked(play, action):
    play.player.walk_freely(action)
    seen = []
    while play.player.is_walking_freely:
        seen.append(play.wait(0.02).tableau)
    return seen


def test_the_hero_goes_round_someone_who_stands_in_the_way(staged):
    play = staged([{"walk": "near"}])
    seen = walked(play, walk_to(play.watch()[-1], (1200, 500)))
    assert (collide(seen, "ada", "guard"), play.place("ada")) == (False, (1200, 500))
    assert {each.hero.facing for each in seen} == {"right"}


@pytest.mark.parametrize(("depth", "squeezes_by"), [(50, True), (20, False)])
def test_a_narrow_floor_never_stops_a_walk(staged, depth, squeezes_by):
    walls = (box("block", "", 800, y, 400, 100) for y in (400 - depth / 2, 500 + depth / 2))
    play = staged([{"walk": "near"}], *walls)
    seen = walked(play, walk_to(play.watch()[-1], (1250, 500)))
    assert (collide(seen, "ada", "guard"), play.place("ada")) == (not squeezes_by, (1250, 500))


def test_a_follower_lets_the_leader_by_and_falls_in_behind(staged):
    play = staged(WITH_BO)
    play.watch()
    for x in (800, 100, 700):
        seen = walked(play, walk_to(play.tableau, (x, 500)))
        assert not collide(seen, "ada", "bo")
        assert abs(play.place("bo")[0] - x) == pytest.approx(135, abs=10)


def test_two_people_who_swap_places_pass_side_by_side(staged):
    swap = {"together": [{"walk": "near"}, {"walk": {"guard": "start"}}]}
    assert not collide(staged([{"walk": {"guard": "near"}}, swap]).watch(), "ada", "guard")


def test_a_follower_stays_behind_on_the_way_to_a_door(staged):
    things = {"bell": {"pull": [*WITH_BO, {"walk": "near"}]}, "gate": {"to": "yard"}}
    gate = box("door", "gate", 300, 300, 200, 100, stand="start")
    tableau = staged([], gate, rooms={"hall": {"things": things}, "yard": {}}).watch()[-1]
    there = after(approach(tableau, tableau.stage.room.things["gate"]), tableau)
    assert there.find("bo").position[0] > there.hero.position[0] == 300
