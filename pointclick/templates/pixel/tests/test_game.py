"""Run with `pytest`. It plays the real game, with no screen."""

from pathlib import Path

from pointclick.testing import Playtest

GAME = Path(__file__).resolve().parent.parent
WALKTHROUGH = (GAME / "walkthrough.txt").read_text(encoding="utf-8").splitlines()


def test_the_walkthrough_reaches_the_ending() -> None:
    game = Playtest(GAME)
    game.type(*WALKTHROUGH)
    assert game.ending == "hatched"


def test_the_staff_door_can_be_unlocked_by_clicking() -> None:
    game = Playtest(GAME)
    game.click_on("note")
    assert game.view == "note_page"
    game.press("escape")
    for id in ("archway", "staff_door"):
        game.click_on(id)
    assert game.room == "gallery"
    for id in ("keypad", "eight", "two", "zero", "four", "staff_door"):
        game.click_on(id)
    assert game.room == "store"


def test_the_shutter_drops_unless_it_is_propped_open() -> None:
    game = Playtest(GAME)
    game.type(*WALKTHROUGH[: WALKTHROUGH.index("pull lever") + 1])
    assert "shutter_up" in game.flags
    game.advance(11)
    assert "shutter_up" not in game.flags
