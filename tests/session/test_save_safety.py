import errno
import os
import random
import subprocess
import sys
import time

import pytest

from pointclick.session.files import sweep_home
from tests.support.games import FOREST
from tests.support.typist import Typist

KILLS = int(os.environ.get("POINTCLICK_KILLS", "8"))

# Plays on for ever, and prints how many doors it has passed. Each is an autosave.
SAVER = """
import pathlib, sys
from tests.support.typist import Typist
game = Typist(pathlib.Path(sys.argv[1]))
game.type("load autosave 2")
while True:
    game.type("go door", "save slot")
    print(game.counters["doors"], flush=True)
"""
TALE = """
    game: {id: Tale}
    counters: {doors: 1000000}
    items: {pin: {room: hall}}
    rooms:
      hall: {enter: [add: {doors: 1}], things: {door: {to: yard}}}
      yard: {enter: [add: {doors: 1}], things: {door: {to: hall}}}
"""


@pytest.fixture
def game(game):
    """With another child's playthrough, and then the one that savers carry on."""
    player = Typist(game(TALE))
    player.type("take pin", "restart", "go door", "save slot")
    return player


def saver(game):
    command = [sys.executable, "-c", SAVER, game.session.story.folder]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=FOREST)


def test_killing_a_process_that_is_saving_loses_nothing_but_that_save(game, home):
    dice, saves, drafts = random.Random(0), game.session.keeper.saves, 0
    for _ in range(KILLS):
        with saver(game) as process:
            first = process.stdout.readline()
            time.sleep(dice.uniform(0, 0.02))
            process.kill()
            finished = int([first, *process.stdout][-1])
        states = {each.name: each.snapshot.state for each in saves.readable()}
        assert states.pop("autosave 1").bag == ["pin"]
        assert states.keys() == {"autosave 2", "slot"}
        assert {each.counters["doors"] for each in states.values()} <= {finished, finished + 1}
        assert len(saves.readable(earlier=True)) == 2
        assert saves.spoiled() == []
        drafts += any(home.rglob("*.draft"))
    print("kills that left a draft:", drafts)


def test_drafts_left_by_a_kill_are_cleared_at_the_next_start(game, home):
    for folder in (home, *home.glob("saves/*"), home / "tower" / "earlier"):
        folder.mkdir(parents=True, exist_ok=True)
        (folder / ".0123.draft").write_text("{")
    Typist(game.session.story.folder)
    assert [*home.rglob("*.draft")] == []


def test_a_save_outlasts_the_clearing_of_its_own_draft(game, home, monkeypatch):
    sweeps = [sweep_home]
    monkeypatch.setattr(os, "fsync", lambda _: sweeps and sweeps.pop()(home))
    assert game.type("save new") == "Saved as “new”."


def test_two_running_copies_do_not_damage_each_others_files(game):
    with saver(game) as one, saver(game) as other:
        for _ in range(60):
            assert one.stdout.readline() and other.stdout.readline()
            assert "Loaded" in game.type("load slot")
        one.kill()
        other.kill()
    assert game.session.keeper.saves.spoiled() == []


def test_a_full_disk_gives_a_message_and_keeps_the_old_save(boathouse, home, monkeypatch):
    def no_space(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    boathouse.type("save one", "take bread")
    monkeypatch.setattr(os, "fsync", no_space)
    assert "No space left" in boathouse.type("save one")
    boathouse.type("load one")
    assert (boathouse.inventory, [*home.rglob("*.draft")]) == ([], [])


def test_a_damaged_save_is_never_written_over_and_its_earlier_copy_loads(boathouse, home):
    boathouse.type("take bread", "save one", "drop bread", "save one")
    [file] = home.glob("saves/*/one-*.json")
    file.write_text("{")
    assert "earlier one" in boathouse.type("load one")
    boathouse.type("load earlier one", "save one", "restart", "load one")
    assert (boathouse.inventory, file.read_text()) == (["bread"], "{")
    file.unlink()
    boathouse.type("restart", "load one")
    assert boathouse.inventory == ["bread"]
