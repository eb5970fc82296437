import json
import os

import pytest

from tests.support.games import BOATHOUSE, WALKTHROUGH
from tests.support.programs import run


def test_json_gives_one_object_for_the_opening_and_one_for_each_line():
    result = run("text", BOATHOUSE, "--json", typed="\n".join(WALKTHROUGH))
    statuses = [json.loads(line) for line in result.stdout.splitlines()]
    assert len(statuses) == 1 + len(WALKTHROUGH)
    assert statuses[1]["choices"] == ["What are you sitting on?", "Goodbye."]
    assert statuses[-1]["flags"] == ["gull_fed", "shed_open"]
    assert (statuses[-1]["ending"], result.returncode, result.stderr) == ("home", 0, "")


def test_piped_text_is_plain_and_takes_a_bom_and_crlf():
    result = run("text", BOATHOUSE, typed="\ufeff" + "\r\n".join(WALKTHROUGH))
    assert "You row home in time for pudding." in result.stdout
    assert "\x1b" not in result.stdout


def test_only_quit_stops_it():
    lines = [*WALKTHROUGH, "restart", "quit", "look"]
    result = run("text", BOATHOUSE, "--json", typed="\n".join(lines))
    assert len(result.stdout.splitlines()) == len(lines)


def test_a_faulty_game_prints_file_and_line_and_exits_1(game):
    result = run("text", game("rooms:\n  hall: {enter: [set: lit]}"))
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr == "scenes/game.yaml:2: unknown flag `lit`; add it under `flags`\n"


@pytest.mark.skipif(not hasattr(os, "uname") or os.uname()[0] != "Linux", reason="needs no display")
def test_with_no_display_it_says_so_and_plays_in_the_terminal():
    unset = dict.fromkeys(["DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER"])
    result = run("play", BOATHOUSE, typed="take bread\n", **unset)
    assert "There is no display" in result.stderr
    assert "You now have the bread." in result.stdout
