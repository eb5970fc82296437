"""Each staging step, as the pure layer plays it."""

import math

import pytest
from msgspec.structs import replace

from pointclick.performance.cels import cel_of
from pointclick.performance.effects import Told
from tests.support import playhouse
from tests.support.playhouse import MARKS, PACE, patrol


def test_a_walk_takes_its_time_and_its_frames_go_by(staged):
    play = staged([{"walk": "near"}]).wait(0.5)
    assert (play.pose("ada"), play.place("ada")[0]) == ("walk", pytest.approx(430, abs=8))
    assert {cel_of(each.hero, each).frame for each in play.watch()[:-1]} == {0, 1, 2, 3}
    assert (play.pose("ada"), play.place("ada")) == ("idle", MARKS["near"])
    assert "step" in play.sounds


def test_a_leap_rises_and_lands(staged):
    play = staged([{"leap": "near"}]).wait(0.37)
    assert (play.pose("ada"), play.place("ada")[1]) == ("leap", pytest.approx(410, abs=2))
    play.watch()
    assert play.place("ada") == MARKS["near"]


def test_face_turns_anyone(staged):
    tableau = staged([{"face": {"hero": "up", "guard": "down"}}]).tableau
    assert (tableau.find("ada").facing, tableau.find("guard").facing) == ("up", "down")


def test_an_animation_plays_once_and_the_script_waits_for_it(staged):
    play = staged([{"animate": {"guard": "wave"}}, "Done."]).wait(0.2)
    assert (play.pose("guard"), play.tableau.line) == ("wave", None)
    assert (play.wait(0.4).pose("guard"), play.tableau.line.text) == ("idle", "Done.")


def test_a_staged_walk_keeps_to_the_floor_whoever_takes_it(staged):
    seen = staged([{"walk": {"guard": "beyond"}}]).watch()
    spots = [each.find("guard").position for each in seen]
    assert all(y > 549 for x, y in spots if 1300 < x < 1360)
    assert spots[-1] == MARKS["beyond"]


def test_together_starts_all_at_once_and_ends_with_the_last(staged):
    play = staged(
        [{"together": [{"walk": "near"}, [{"wait": 0.2}, {"walk": {"guard": "beyond"}}]]}, "So."]
    )
    assert (play.wait(0.5).pose("ada"), play.pose("guard")) == ("walk", "walk")
    first = next(each for each in play.watch() if each.line)
    assert [first.find(id).position for id in ("ada", "guard")] == [MARKS["near"], MARKS["beyond"]]


def test_lines_that_are_together_take_turns_in_written_order(staged):
    play = staged([{"together": [[{"hero": "One."}, {"wait": 3}], {"guard": "Two."}]}])
    assert [*dict.fromkeys(each.line.text for each in play.watch() if each.line)] == [
        "One.",
        "Two.",
    ]
    assert play.typist.text == ["Ada: One.", "Guard: Two."]


def test_a_mouth_moves_while_its_line_types_out(staged):
    play = staged([{"guard": "Who goes there, at this hour?"}]).wait(0.5)
    assert (play.pose("guard"), play.pose("ada"), play.tableau.line.letters) == ("talk", "idle", 10)
    assert "voice" in play.sounds
    play.player.click()
    assert (play.pose("guard"), play.tableau.line.is_waiting) == ("idle", True)


def test_a_fade_darkens_and_is_undone_at_the_end(staged):
    darkness = [each.darkness for each in staged([{"fade": "out"}, {"wait": 1}]).watch()]
    assert any(0.3 < each < 0.7 for each in darkness)
    assert (darkness[40], darkness[-1]) == (1, 0)


def test_the_camera_sweeps_zooms_and_stays_until_the_script_ends(staged):
    play = staged(
        [{"camera": {"to": "owl", "zoom": 2, "seconds": 1}}, {"hero": "Look!"}, {"wait": 1}]
    )
    assert 700 < play.wait(0.5).tableau.camera.centre[0] < 2200
    assert play.wait(1.5).tableau.camera.in_view == pytest.approx((1920, 240, 640, 360))
    play.watch()
    assert play.wait(3).tableau.camera.in_view == (0, 0, 1280, 720)


def test_reduced_motion_has_no_sweep_and_no_shake(staged):
    script = [{"camera": "far"}, {"shake": 1}]
    seen = staged(script, pace=replace(PACE, is_calm=True)).watch()
    assert {(each.camera.centre[0], each.shake) for each in seen} <= {(640, (0, 0)), (1920, (0, 0))}
    assert len({each.shake for each in staged(script).watch()}) > 10


def test_move_throws_turns_and_shrinks_a_prop_until_the_script_ends(staged):
    move = {"what": "barrel", "to": "near", "seconds": 1, "arc": 80, "turn": 360, "scale": 0.5}
    play = staged([{"move": move}, {"wait": 1}])
    barrel = play.wait(0.5).tableau.find("barrel")
    assert (*barrel.spot, barrel.turn, barrel.size) == pytest.approx(
        (770, 460, 180, 0.75), rel=0.03
    )
    assert play.wait(1).place("barrel") == MARKS["near"]
    assert play.watch()[-1].find("barrel") is None


def test_an_item_that_lies_nowhere_is_thrown_from_the_hand(staged):
    play = staged([{"move": {"what": "key", "to": "far"}}])
    assert math.dist(play.place("key"), (300, 430)) < 60


def test_a_pose_is_held_until_a_walk_or_the_end(staged):
    sit = {"pose": {"hero": "sit", "guard": "sit"}}
    play = staged([sit, {"wait": 2}, {"walk": "near"}, {"wait": 1}])
    assert (play.wait(1.5).pose("ada"), play.pose("guard")) == ("sit", "sit")
    assert (play.wait(2.5).pose("ada"), play.pose("guard")) == ("idle", "sit")
    play.watch()
    assert play.pose("guard") == "idle"


def test_a_mood_and_what_is_held_last_until_the_player_is_free(staged):
    talk = {"talk": {"choices": {"bye": {"silent": True}}}}
    play = staged([{"mood": "glad"}, {"hold": "key"}, {"dialogue": "talk"}], dialogues=talk)
    play.watch()
    for line in ("save", "load"):
        play.type(line).watch()
    assert (play.pose("ada"), play.tableau.held) == ("glad", {"ada": "key"})
    assert not any(each.line for each in play.type("1").watch())
    assert (play.pose("ada"), play.tableau.held) == ("idle", {})


def test_describe_is_logged_and_printed_but_not_shown(staged):
    play = staged([{"describe": "It swings."}, {"wait": 1}])
    assert not any(each.line or each.remark for each in play.watch())
    assert (Told("It swings.", kind="unseen") in play.effects, play.typist.text) == (
        True,
        ["It swings."],
    )


def test_an_ending_plays_its_scene_before_its_text(staged):
    ending = {"text": "Fin.", "picture": "card.png", "do": [{"walk": "near"}, {"hero": "Bye."}]}
    play = staged([{"end": "over"}], endings={"over": ending})
    assert all(each.state.ending is None for each in play.watch() if each.line or each.hero.gait)
    assert (play.typist.text, play.place("ada")) == (
        ["Ada: Bye.", "The End", "Fin."],
        MARKS["near"],
    )


@pytest.mark.parametrize(("kind", "passes_the_middle"), [("polyline", False), ("polygon", True)])
def test_a_patrol_goes_there_and_back_or_round(staged, kind, passes_the_middle):
    play = staged([], *patrol(kind, "cat", "500,500 800,500 800,300"))
    spots = [play.wait(0.1).place("cat") for _ in range(120)]
    assert min(math.dist(each, (800, 300)) for each in spots) < 15
    assert any(math.dist(each, (650, 400)) < 15 for each in spots) == passes_the_middle


def test_a_patrol_stops_to_fidget_when_it_is_back_at_its_start(staged):
    play = staged([], *patrol("polyline", "puff", "500,500 600,500"))
    seen = [(play.wait(0.1).pose("puff"), play.place("puff")) for _ in range(30)]
    assert {place for pose, place in seen if pose == "fidget"} == {(500, 500)}
    assert seen[-1][0] == "walk"


def test_a_patrol_stops_for_a_script(staged):
    play = staged([{"wait": 2}], *patrol("polyline", "cat", "500,500 800,500"))
    assert len({each.find("cat").position for each in play.watch()}) == 1


def test_a_sheets_sound_falls_on_its_frame(game):
    scenes = playhouse.scenes([{"animate": "wave"}]).replace(
        '"row": 5,', '"row": 5, "sounds": {"2": "ding"},'
    )
    ding = playhouse.CLICK
    play = playhouse.Rehearsal(game(scenes, playhouse.files() | {"assets/sounds/ding.ogg": ding}))
    play.type("pull bell").wait(0.25 + 0.2)
    assert all(isinstance(each, str) for each in play.sounds)
    play.watch()
    assert [each[0].name for each in play.sounds if not isinstance(each, str)] == ["ding.ogg"]


def test_a_held_item_is_thrown_from_that_hand_with_the_camera_after_it(staged):
    throw = [{"hold": {"guard": "coin"}}, {"camera": {"to": "coin", "seconds": 0}}]
    play = staged([*throw, {"move": {"what": "coin", "to": "far", "seconds": 6}}, {"wait": 3}])
    assert (math.dist(play.place("coin"), (1000, 430)) < 60, play.tableau.held) == (True, {})
    assert play.wait(7).tableau.camera.in_view[0] > 1200


def test_a_scene_with_no_words_is_not_said_to_be_nothing(staged):
    play = staged([{"walk": "near"}])
    assert {each.remark for each in play.watch()} == {""}
    assert play.typist.text == ["Nothing happens."]


def test_a_play_goes_on_beside_the_next_command_and_its_line_holds_nobody_up(staged):
    play = staged([{"play": {"barrel": "wave"}}, "It wobbles."]).wait(0.1)
    assert (play.player.busy, play.tableau.remark) == (False, "It wobbles.")
    assert play.type("look at guard").wait(0.1).pose("barrel") == "wave"
    assert play.wait(1).tableau.find("barrel") is None


def test_a_usual_mood_follows_the_story_and_gives_way_to_a_scripts(staged):
    glad = {"guard": {"mood": [{"when": "rung", "use": "glad"}]}}
    script = [{"wait": 1}, {"set": "rung"}, {"wait": 1}, {"mood": {"guard": "sit"}}, {"wait": 1}]
    play = staged(script, characters=glad)
    poses = [play.pose("guard"), *(play.wait(1).pose("guard") for _ in range(3))]
    assert poses == ["idle", "glad", "sit", "glad"]


def test_an_item_that_is_thrown_and_then_held_is_seen_once(staged):
    throw = {"move": {"what": "key", "to": "guard", "seconds": 0.1}}
    tableau = staged([throw, {"hold": {"guard": "key"}}, {"wait": 1}]).wait(0.3).tableau
    assert (tableau.find("key"), tableau.held) == (None, {"guard": "key"})
