import json
from types import SimpleNamespace

import pytest

from pointclick.story.steps import SetFlag
from pointclick.testing import Playtest
from tests.support.games import BOATHOUSE
from tests.support.programs import run
from tests.support.scenes import KEY_BEHIND_A_TRAPDOOR

HINT_BUTTON = (1179, 680)


def test_asking_again_goes_from_where_to_what_to_how(boathouse):
    boathouse.type("take bread", "west")
    assert [boathouse.type("hint") for _ in range(4)] == [
        "There is something to do in this place: The Jetty.",
        "Could the bread have something to do with the gull?",
        "Try this: go to steps",
        "Try this: go to steps",
    ]


def test_a_new_puzzle_starts_gently_again(boathouse):
    boathouse.type("hint", "hint", "hint", "take bread")
    assert boathouse.type("hint") == "There is something to do right here."


def test_an_author_can_word_a_hint(story):
    game = story("rooms: {hall: {things: {bell: {push: [hint: Ding dong?, end: rung]}}}}")
    assert game.type("hint", "hint") == "Ding dong?"
    assert game.type("push bell") == "The End"


def test_with_no_way_on_it_says_so_and_offers_undo(story):
    game = story(KEY_BEHIND_A_TRAPDOOR)
    assert "no way on" in game.type("go trapdoor", "hint")
    game.follow_hints()
    assert game.ending == "free"


def test_hints_fetch_what_was_left_lying_about(boathouse):
    boathouse.type("take bread", "west", "drop bread", "east", "switch to bo", "talk to gull")
    boathouse.follow_hints()
    assert boathouse.ending == "home"


def test_hints_work_from_a_state_that_play_could_not_reach(boathouse):
    boathouse.session.intervene((SetFlag("shed_open"),))
    boathouse.follow_hints()
    assert (boathouse.ending, boathouse.flags) == ("home", ["shed_open"])


def test_json_has_the_exact_command_for_a_hint_line_alone():
    lines = run("text", BOATHOUSE, "--json", typed="hint\nlook").stdout.splitlines()
    assert [json.loads(line).get("hint", "-") for line in lines] == ["-", "take bread", "-"]


def test_a_stuck_player_is_told_to_undo_and_has_a_button_for_it(game):
    window = Playtest(game(KEY_BEHIND_A_TRAPDOOR))
    window.click_on("trapdoor")
    window.click(*HINT_BUTTON)
    assert "no way on" in window.text[0]
    window.click(26, 28)
    assert window.room == "hall"


def test_a_line_goes_on_after_a_hint_whatever_the_line_before_did(window):
    window.type("zorble", "hint then take bread")
    assert window.inventory == ["bread"]


def test_an_error_while_thinking_reaches_the_frame_loop(window):
    window._session.adviser = SimpleNamespace(leg=lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        window.type("hint")
