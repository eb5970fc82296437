"""Staging on a full-screen picture, as the pure layer plays it."""

import pytest
from msgspec.structs import replace

from pointclick.performance.cels import pose_of
from pointclick.performance.cutaways import picture_of
from tests.support import pictures, playhouse
from tests.support.pictures import SHOW
from tests.support.playhouse import MARKS, PACE, Rehearsal


@pytest.fixture
def shown(game):
    def shown(*script, pace=PACE, **more):
        folder = game(playhouse.scenes([SHOW, *script], **more), pictures.files())
        return Rehearsal(folder, pace).type("pull bell").wait(0.3)

    return shown


def pose(play, id):
    picture = picture_of(play.tableau)
    return pose_of(picture.find(id), picture)


def test_the_camera_sweeps_over_the_picture_and_leaves_the_room_alone(shown):
    play = shown({"camera": {"to": "west", "zoom": 2, "seconds": 1}}, {"wait": 1})
    assert 400 < play.wait(0.5).tableau.picture.camera.centre[0] < 1200
    assert play.wait(0.7).tableau.picture.camera.in_view == pytest.approx((0, 180, 640, 360))
    assert play.tableau.camera.in_view == (0, 0, 1280, 720)


def test_with_reduced_motion_it_cuts(shown):
    seen = shown({"wait": 0.2}, {"camera": "west"}, pace=replace(PACE, is_calm=True)).watch()
    assert {each.picture.camera.centre[0] for each in seen if each.picture} == {1280, 640}


def test_the_camera_follows_a_prop_as_it_moves(shown):
    play = shown(
        {"camera": {"to": "kite", "seconds": 0}},
        {"move": {"what": "kite", "to": "east"}},
        {"wait": 3},
    )
    assert 1100 < play.wait(0.5).tableau.picture.find("kite").spot[0] < 1600
    assert play.wait(3).tableau.picture.camera.centre[0] == pytest.approx(1700, abs=2)
    assert play.tableau.find("kite") is None


def test_what_the_picture_lacks_still_happens_in_the_room_behind_it(shown):
    play = shown({"together": [{"walk": {"ada": "near"}}, {"walk": {"bo": "puff"}}]}, {"wait": 2})
    assert play.wait(2).tableau.picture.find("bo").position == (900, 600)
    assert play.place("ada") == MARKS["near"]


def test_its_people_talk_and_feel_as_they_do_in_a_room(shown):
    play = shown({"bo": "What a long way up we are."}, {"mood": {"bo": "glad"}}, {"wait": 5})
    assert (pose(play, "bo"), pose(play.wait(3), "bo")) == ("talk", "glad")


def test_its_people_come_and_go_with_their_conditions(shown):
    play = shown({"wait": 1}, {"set": "rung"}, {"wait": 1})
    assert play.tableau.picture.find("owl") is None
    assert play.wait(1.2).tableau.picture.find("owl")


def test_a_gesture_is_not_begun_again_when_a_together_ends(shown):
    play = shown({"together": [{"play": {"bo": "wave"}}, {"wait": 0.4}]}, {"wait": 1})
    assert (pose(play, "bo"), pose(play.wait(0.6), "bo")) == ("wave", "idle")


def test_a_frames_sound_is_heard(game):
    scenes = playhouse.scenes([SHOW, {"animate": {"puff": "wave"}}])
    scenes = scenes.replace('"row": 5,', '"row": 5, "sounds": {"2": "ding"},')
    play = Rehearsal(game(scenes, pictures.files() | {"assets/sounds/ding.ogg": playhouse.CLICK}))
    play.type("pull bell").watch()
    assert [each[0].name for each in play.sounds if not isinstance(each, str)] == ["ding.ogg"]


def test_an_ending_stands_as_its_map_was_drawn_until_it_is_undone(shown):
    ending = {"picture": "sky", "do": [{"move": {"what": "kite", "to": "east"}}]}
    play = shown({"end": "over"}, endings={"over": ending})
    picture = play.watch()[-1].picture
    assert (picture.stage.layout.file.name, picture.find("kite")) == ("sky.tmx", None)
    assert play.type("undo").watch()[-1].picture is None


def test_the_camera_begins_on_a_point_named_start(game):
    files = pictures.files()
    files["maps/sky.tmx"] = files["maps/sky.tmx"].replace('"east"', '"start"')
    play = Rehearsal(game(playhouse.scenes([SHOW, {"wait": 1}]), files)).type("pull bell")
    assert play.wait(0.5).tableau.picture.camera.centre[0] == 1700
