"""The real window on a virtual X screen, under a real mouse."""

import contextlib
import json
import subprocess
import time

import pytest

from tests.support.games import BOATHOUSE
from tests.support.programs import POINTCLICK

pytestmark = pytest.mark.slow


def saved_room(home):
    with contextlib.suppress(StopIteration):
        save = json.loads(next(home.glob("saves/*/autosave*.json")).read_text())
        return save["snapshot"]["state"]["heroes"]["ada"]["room"]


def test_a_real_mouse_walks_through_a_door_in_a_resized_window(x_screen, home):
    def xdotool(*arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.check_output(command, env=x_screen, text=True, timeout=60).strip()

    with subprocess.Popen([*POINTCLICK, "play", BOATHOUSE], env=x_screen) as game:
        try:
            for _ in range(30):
                time.sleep(0.5)
                with contextlib.suppress(subprocess.CalledProcessError):
                    window = xdotool("search", "--onlyvisible", "--pid", game.pid)
                    xdotool("windowmove", window, 0, 0, "windowsize", window, 640, 900)
                    # At half size, below a 270-pixel bar: "New game", then the steps.
                    for x, y in [(640, 407), (35, 400), (35, 400)]:
                        xdotool("mousemove", x // 2, 270 + y // 2, "click", 1, "sleep", 0.6)
                if saved_room(home):
                    break
        finally:
            game.kill()
    assert saved_room(home) == "beach"
