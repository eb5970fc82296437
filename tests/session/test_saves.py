import json

import pytest

from tests.support.games import BOATHOUSE, WALKTHROUGH
from tests.support.programs import run
from tests.support.typist import Typist


def only_save(home):
    [path] = home.glob("saves/*/*.json")
    return path


def test_saving_and_loading_after_every_command_reaches_the_same_state(boathouse):
    boathouse.type(*WALKTHROUGH)
    game = Typist(BOATHOUSE)
    for line in WALKTHROUGH:
        game.type(line, "save step")
        game = Typist(BOATHOUSE)
        game.type("load step")
    assert game.session.state == boathouse.session.state


def test_undo_retraces_every_change(boathouse):
    start = boathouse.session.state
    boathouse.type(*WALKTHROUGH, *["undo"] * len(WALKTHROUGH))
    assert boathouse.session.state == start


def test_undo_passes_over_commands_that_changed_nothing(boathouse):
    boathouse.type("take bread", "look at boat", "xyzzy", "undo")
    assert boathouse.inventory == []


def test_leaving_a_room_autosaves(boathouse):
    boathouse.type("take bread", "west")
    later = Typist(BOATHOUSE)
    later.type("load autosave")
    assert (later.room, later.inventory) == ("beach", ["bread"])


@pytest.mark.parametrize("name", ["../../up", "CON", "a/b:c*?", "Zoé’s game", "x" * 400])
def test_any_name_stays_in_the_saves_folder(boathouse, home, name):
    boathouse.type("take bread", f"save {name}", "restart", f"load {name.upper()}")
    assert boathouse.inventory == ["bread"]
    files = {path for path in home.parent.rglob("*") if path.is_file()}
    assert files == {*home.glob("saves/*/*.json")}


@pytest.mark.parametrize(
    ("spoil", "reply"),
    [
        (lambda text: text[:50], "damaged"),
        (lambda text: "[" * 100_000, "damaged"),
        (lambda text: json.dumps({**json.loads(text), "format": 999}), "newer version"),
        (lambda text: json.dumps({**json.loads(text), "game": "Other"}), "another game"),
    ],
)
def test_a_load_that_fails_says_why_and_play_goes_on(boathouse, home, spoil, reply):
    boathouse.type("save one", "take bread")
    only_save(home).write_text(spoil(only_save(home).read_text()))
    assert reply in boathouse.type("load one")
    assert boathouse.inventory == ["bread"]


def test_a_missing_save_lists_the_others(boathouse):
    assert "Your saves: one." in boathouse.type("save one", "load two")


def test_a_save_that_cannot_be_written_says_so(boathouse, home):
    home.write_text("a file where the folder should be")
    assert "could not be saved" in boathouse.type("save one")


def test_one_save_opens_in_the_terminal_and_the_window(window):
    run("text", BOATHOUSE, typed="take bread\nsave one\n")
    window.type("load one", "give bread to gull", "save two")
    assert "key" in run("text", BOATHOUSE, typed="load two\ninventory\n").stdout
