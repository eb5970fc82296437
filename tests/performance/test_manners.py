"""What people do with nothing written."""

from itertools import combinations

import pytest

from pointclick.performance.actions import after
from pointclick.performance.blocking import approach, walk_to
from pointclick.performance.tableau import Blow, Flight
from tests.support import playhouse
from tests.support.maps import box, tmx


def facings(tableau, *ids):
    return [tableau.find(id).facing for id in ids]


def test_people_turn_to_whoever_they_speak_to(staged):
    play = staged([{"guard": "Halt!"}])
    assert facings(play.tableau, "guard", "ada") == ["left", "right"]


def test_unless_the_script_has_turned_them(staged):
    play = staged([{"face": {"guard": "right"}}, {"guard": "I am not speaking to you."}])
    assert facings(play.tableau, "guard") == ["right"]


def test_the_camera_turns_to_a_speaker_and_a_flag_does_not_turn_it_back(staged):
    play = staged([{"owl": "Hoo, hoo, hoo, hoo, hoo, hoo."}, {"set": "rung"}, {"wait": 3}])
    for seconds in (1.5, 2):
        left, _, width, _ = play.wait(seconds).tableau.camera.in_view
        assert left < 2400 < left + width - 50
    play.watch()
    assert play.wait(3).tableau.camera.in_view[0] == 0


def test_it_does_so_up_and_down_too(game):
    tower = tmx(
        box("walk", "", 0, 1800, 1280, 100), box("npc", "owl", 600, 100, 60, 90), height=120
    )
    scenes = "rooms: {hall: {things: {owl: {talk: [owl: 'Up here, up here, up here, up here!']}}}}"
    play = playhouse.Rehearsal(game(scenes, {"maps/hall.tmx": tower}))
    assert play.tableau.camera.in_view[1] > 1000
    assert play.type("talk to owl").wait(1.6).tableau.camera.in_view[1] < 20


@pytest.mark.parametrize("x", range(880, 1130, 20))
def test_nobody_comes_to_rest_on_anybody(staged, x):
    tableau = staged([{"place": {"bo": "hall"}}, {"follow": "bo"}]).watch()[-1]
    people = after(walk_to(tableau, (x, 505)), tableau).people
    assert all(abs(a.position[0] - b.position[0]) >= 60 for a, b in combinations(people, 2))


def test_two_people_can_swap_places_and_cannot_share_one(staged):
    apart = [{"walk": {"guard": "near"}}]
    swap = {"together": [{"walk": "near"}, {"walk": {"guard": "start"}}]}
    play = staged([*apart, swap])
    play.watch()
    assert [play.place("ada"), play.place("guard")] == [(700, 500), (300, 500)]

    play = staged([{"together": [{"walk": "beyond"}, {"walk": {"guard": "beyond"}}]}])
    play.watch()
    assert abs(play.place("ada")[0] - play.place("guard")[0]) >= 60


def test_the_whole_party_turns_to_a_speaker(staged):
    turned_away = [{"place": {"bo": "hall"}}, {"walk": {"bo": "near"}}, {"walk": {"bo": "sky"}}]
    first = next(each for each in staged([*turned_away, {"guard": "Halt!"}]).watch() if each.line)
    assert facings(first, "ada", "bo") == ["right", "right"]


def test_someone_moved_off_the_floor_stays_in_front_until_they_come_down(staged):
    play = staged([{"move": {"to": "sky"}}, {"wait": 1}, {"leap": "beyond"}, {"wait": 1}])
    assert [play.wait(1.5).tableau.hero.baseline for _ in range(2)] == [500, 420]


def test_a_bystander_steps_away_from_the_thing_in_use(staged):
    play = staged(
        [{"place": {"bo": "hall"}}, {"walk": {"hero": "near"}}, {"walk": {"bo": "start"}}]
    )
    tableau = play.watch()[-1]
    bell = tableau.stage.room.things["bell"]
    ada, bo = (after(approach(tableau, bell), tableau).find(id).position for id in ("ada", "bo"))
    assert (ada, abs(bo[0] - 300) >= 60) == ((300, 500), True)


def test_someone_left_idle_fidgets(staged):
    play = staged([])
    assert {play.wait(0.1).pose("ada") for _ in range(60)} <= {"idle", "reach"}
    assert "fidget" in {play.wait(0.1).pose("ada") for _ in range(120)}


def test_an_item_that_is_used_is_seen_in_the_hand(staged):
    play = staged([{"get": "coin"}])
    assert play.type("use coin on guard").wait(0.2).tableau.held == {"ada": "coin"}
    assert play.watch()[-1].held == {}


def test_a_taken_thing_is_lifted_from_where_it_lay(staged):
    overlays = [
        each for tableau in staged([]).type("take coin").watch() for each in tableau.overlays
    ]
    assert {each.what for each in overlays} == {Flight("coin", (440, 490))}


def test_the_bag_makes_way_for_a_scene_but_not_for_one_line(staged):
    assert staged([{"walk": "near"}]).wait(0.3).tableau.stowed == 1
    assert staged(["Just the one line."]).wait(0.3).tableau.stowed == 0


def test_a_fight_is_acted_out(staged):
    play = staged([{"fight": "rat"}])
    play.watch()
    assert facings(play.tableau, "ada", "rat") == ["right", "left"]
    seen = play.type("fight").watch()
    assert max(each.hero.offset[0] for each in seen) == pytest.approx(160, abs=5)
    assert min(each.find("rat").offset[0] for each in seen) == pytest.approx(-160, abs=5)
    blows = (
        each.what for tableau in seen for each in tableau.overlays if isinstance(each.what, Blow)
    )
    assert [*dict.fromkeys((each.who.id, each.change) for each in blows)] == [
        ("rat", -1),
        ("ada", -1),
    ]
    assert play.type("fight").watch()[-1].find("rat") is None


@pytest.mark.parametrize("cells", [16, 80, 128])
def test_speed_and_a_followers_gap_look_the_same_in_a_map_of_any_size(game, cells):
    files = playhouse.files() | {"maps/hall.tmx": tmx(width=cells, height=cells * 9 // 16)}
    scenes = "sprites: {ada: {image: barrel.png}}\nheroes: {ada: {room: hall}, bo: {room: hall}}\n"
    play = playhouse.Rehearsal(game(scenes + "game: {start: [follow: bo]}", files))
    tableau, unit = play.tableau, play.tableau.stage.unit
    x, y = tableau.hero.position
    play.player.walk_freely(walk_to(tableau, (x - 520 * unit, y)))
    assert (x - play.wait(1).place("ada")[0]) / unit == pytest.approx(260, abs=3)
    assert (play.wait(2).place("bo")[0] - play.place("ada")[0]) / unit == pytest.approx(135, abs=3)


def test_a_monster_that_is_done_with_bounds_away(staged):
    play = staged([{"fight": "rat"}], monsters={"rat": {"talk": [{"settle": "befriended"}]}})
    start = play.watch()[-1].find("rat")
    seen = [each.find("rat") for each in play.type("talk to rat").watch()]
    last = [*filter(None, seen)][-1]
    assert last.position[0] > start.position[0] + 200 and last.size < 0.1
    assert seen[-1] is None
