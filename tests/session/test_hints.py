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
    window._session.host.adviser = SimpleNamespace(leg=lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        window.type("hint")


TWO_ERRANDS = """
    flags: [fed, open]
    items: {bone: {room: yard}, key: {room: attic}}
    rooms:
      hall:
        things: {west: {to: yard}, east: {to: stairs}, gong: {when: fed and open, push: [end: x]}}
      yard: {things: {door: {to: hall}, dog: {give bone: [set: fed]}}}
      stairs: {things: {down: {to: hall}, up: {to: attic}, chest: {use key: [set: open]}}}
      attic: {things: {down: {to: stairs}}}
"""


@pytest.mark.parametrize(
    ("lines", "clue"),
    [
        ([], "bone"),
        (["go east", "open chest", "go down"], "key"),
        (["go east", "open chest", "go down", "go west"], "key"),
        (["go east", "open chest", "go down", "go west", "look at dog"], "bone"),
        (["go west", "take bone", "go door", "go east"], "key"),
    ],
)
def test_hints_keep_to_what_was_last_worked_on_and_then_to_this_room(story, lines, clue):
    assert clue in story(TWO_ERRANDS).type(*lines, "hint", "hint")


def test_turning_to_another_puzzle_turns_the_hints_too(story):
    game = story(TWO_ERRANDS)
    assert "key" in game.type("go east", "open chest", "go down", "go west", "hint", "hint")
    assert game.type("talk to dog", "hint") == "There is something to do right here."


QUIZ = """
    items: {pass: {}, bun: {room: hall}}
    rooms:
      hall:
        things:
          goose: {talk: [dialogue: first]}
          gate: {use pass: {if: has(bun), then: [end: in]}}
    dialogues:
      first: {choices: {rude: {}, polite: {do: [dialogue: second]}, bye: {}}}
      second: {choices: {thanks: {do: [get: pass]}, shrug: {}}}
"""


def test_in_a_talk_the_hint_is_its_right_answer(story):
    assert story(QUIZ).type("talk to goose", "hint", "hint") == "Pick number 2: polite"


def test_when_leaving_a_talk_is_the_advice_it_says_so(story):
    game = story(QUIZ)
    game.type("talk to goose", "polite", "thanks", "talk to goose")
    assert "time to leave" in game.type("hint")
    assert game.type("hint") == "To leave, pick number 3: bye"


@pytest.mark.parametrize("retort", ["", "do: [set: rude]"])
def test_the_way_to_leave_is_the_goodbye(story, retort):
    game = story(f"""
        flags: [rude]
        rooms: {{hall: {{things: {{cat: {{talk: [dialogue: cat]}}, bed: {{use: [end: nap]}}}}}}}}
        dialogues:
          cat:
            choices:
              a: {{say: You smell., {retort}}}
              b: {{say: Goodbye.}}
              c: {{say: You really smell., {retort}}}
    """)
    assert game.type("talk to cat", "hint", "hint") == "To leave, pick number 2: Goodbye."


@pytest.mark.parametrize(("result", "clue"), [("won", "Stand your ground"), ("fled", "Running")])
def test_in_a_fight_the_hint_is_how_to_end_it(story, result, clue):
    game = story(f"""
        monsters: {{rat: {{hp: 1}}}}
        rooms: {{hall: {{things: {{hole: {{open: {{fight: rat, {result}: [end: done]}}}}}}}}}}
    """)
    assert clue in game.type("open hole", "hint")
