import pytest

from pointclick.loading.game import load_game
from pointclick.story.problems import GameError
from tests.support import pictures, playhouse


@pytest.fixture
def warnings(check):
    def warnings(*script, **more):
        problems = check(playhouse.scenes([*script, {"end": "done"}], **more), playhouse.files())[
            "problems"
        ]
        return [each["message"] for each in problems if "never" not in each["message"]]

    return warnings


@pytest.mark.parametrize(
    ("script", "warning"),
    [
        ([{"animate": {"ada": "wove"}}], "`ada` has no pose `wove`; did you mean `wave`?"),
        ([{"together": [[{"pose": "kneel"}]]}], "no hero has a pose `kneel`"),
        ([{"mood": {"guard": "cross"}}], "`guard` has no mood `cross`"),
        ([{"go": "yard"}, {"walk": "far"}], "`far` is not in `yard`"),
        ([{"go": "yard"}, {"camera": "barrel"}], "`barrel` is not in `yard`"),
        ([{"go": "yard"}, {"walk": {"guard": "near"}}], "`guard` is not in the picture of `yard`"),
        ([{"leap": {"bell": "near"}}], "draw it there as an `npc`"),
        ([{"together": [{"walk": "near"}, [{"leap": "far"}]]}], "two places at once"),
    ],
)
def test_what_will_not_be_there_is_warned_of(warnings, script, warning):
    [found] = warnings(*script)
    assert warning in found


def test_a_dialogue_and_an_ending_are_looked_through_too(warnings):
    talk = {"talk": {"choices": {"bye": {"do": [{"walk": "far"}, {"end": "done"}]}}}}
    ending = {"done": {"do": [{"animate": "jig"}]}}
    assert len(warnings({"go": "yard"}, {"dialogue": "talk"}, dialogues=talk, endings=ending)) == 2


def test_sound_staging_is_not(warnings):
    script = [{"mood": "glad"}, {"move": {"what": "coin", "to": "guard"}}, {"camera": "bell"}]
    assert warnings(*script, {"if": "rung", "then": [{"go": "yard"}]}, {"walk": "far"}) == []


@pytest.mark.parametrize(
    "step",
    [
        {"set": "rung"},
        {"if": "rung", "then": [{"get": "key"}]},
        {"roll": {"strength": 9}, "then": "Oh."},
    ],
)
def test_a_change_of_state_in_together_is_an_error(game, step):
    with pytest.raises(GameError, match="changes the state"):
        load_game(game(playhouse.scenes([{"together": [{"wait": 1}, [step]]}]), playhouse.files()))


def test_a_games_own_speaker_wins_over_a_new_steps_name(story):
    game = story("rooms: {hall: {things: {camera: {talk: [camera: Say cheese.]}}}}")
    assert game.type("talk to camera") == "Camera: Say cheese."


def test_a_speaker_that_takes_a_steps_name_is_warned_of_only_where_it_looks_unmeant(warnings):
    lines = [{"camera": "Smile!"}, {"camera": {"to": "near"}}]
    assert warnings(*lines, characters={"camera": {}}) == []
    [found] = warnings({"camera": "guard"}, characters={"camera": {}})
    assert "spoken by your `camera`" in found


@pytest.mark.parametrize(
    ("script", "warning"),
    [
        ([{"camera": "west"}, {"move": {"what": "kite", "to": "east"}}, {"walk": "near"}], None),
        ([{"go": "yard"}, {"walk": {"owl": "puff"}}, {"animate": {"puff": "wave"}}], None),
        ([{"picture": "none"}, {"camera": "west"}], "`west` is not in `hall`"),
        ([{"picture": "card.png"}, {"camera": "kite"}], "`kite` is not in `hall`"),
        ([{"move": {"what": "kite", "to": "near"}}], "`near` is not in sky.tmx"),
        ([{"animate": {"bo": "jig"}}], "`bo` has no pose `jig`"),
    ],
)
def test_a_step_is_judged_in_the_picture_that_is_shown(check, script, warning):
    scenes = playhouse.scenes([pictures.SHOW, *script, {"end": "done"}]).replace(", bo: {}", "")
    scenes += "\ncharacters: {bo: {}}"
    found = [each["message"] for each in check(scenes, pictures.files())["problems"]]
    found = [each for each in found if "never" not in each]
    assert [warning in each for each in found] == [True] if warning else not found
