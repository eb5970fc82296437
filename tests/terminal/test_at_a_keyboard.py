"""The terminal as a person meets it, through a pseudo-terminal."""

import os
import signal
import subprocess
from contextlib import contextmanager

import pytest

from tests.support.games import BOATHOUSE
from tests.support.programs import POINTCLICK

pty = pytest.importorskip("pty", reason="needs a pseudo-terminal")


class Terminal:
    def __init__(self, end, process):
        self.end, self.process = end, process

    def until_prompt(self):
        seen = b""
        while not seen.endswith(b"> "):
            seen += os.read(self.end, 4096)
        return seen.decode()

    def type(self, keys):
        os.write(self.end, f"{keys}\n".encode())
        return self.until_prompt()


def heed_signals():
    """Tests that are run in the background would pass on their own deafness to these."""
    for each in (signal.SIGHUP, signal.SIGINT):
        signal.signal(each, signal.SIG_DFL)


@contextmanager
def terminal():
    ours, theirs = pty.openpty()
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": ""}
    ends = {"stdin": theirs, "stdout": theirs, "stderr": subprocess.PIPE}
    command = [*POINTCLICK, "text", BOATHOUSE]
    with subprocess.Popen(command, env=environment, preexec_fn=heed_signals, **ends) as process:
        os.close(theirs)
        try:
            yield Terminal(ours, process)
        finally:
            process.kill()


def test_a_terminal_gets_colour_and_history():
    with terminal() as game:
        game.until_prompt()
        assert "\x1b[32mYou now have the bread." in game.type("take bread")
        assert "You already have the bread." in game.type("\x1b[A")


@pytest.mark.parametrize("how", ["SIGHUP", "SIGTERM", "SIGINT", "closing"])
def test_however_it_is_stopped_the_game_is_saved(boathouse, how):
    with terminal() as game:
        game.until_prompt()
        game.type("take bread")
        if how == "closing":
            os.close(game.end)
        else:
            game.process.send_signal(signal.Signals[how])
        assert game.process.communicate(timeout=60)[1].strip() == b""
    boathouse.type("load autosave")
    assert boathouse.inventory == ["bread"]


@pytest.mark.parametrize(
    ("answer", "shown"), [("", "Loaded"), ("yes", "Loaded"), ("1", "Loaded"), ("2", "last ferry")]
)
def test_it_offers_to_continue(boathouse, answer, shown):
    boathouse.type("take bread", "west")
    with terminal() as game:
        assert "1. Continue: Autosave 1 (Ada · The Beach" in game.until_prompt()
        assert "2. New game" in game.type("zorble")
        assert shown in game.type(answer)


def test_it_names_a_damaged_autosave_and_offers_its_earlier_copy(boathouse, home):
    boathouse.type("west", "east")
    [file] = home.glob("saves/*/*.json")
    file.write_text("{")
    with terminal() as game:
        assert "is damaged" in game.until_prompt()
        assert "The Beach" in game.type("1")
