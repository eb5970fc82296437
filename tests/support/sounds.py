"""Pure tones to stand for music and speech, and the real mix as SDL's disk driver records it."""

import io
import os
import subprocess
import sys
import wave

import numpy as np

RATE = 44_100
LOUD, FAINT = 1000, 200
TENTH = RATE // 10

# The mixer's driver is chosen once in a process. The game's clock keeps up with the sound.
_LISTEN = """
import os, sys, time, pygame
from pointclick.testing import Playtest

heard = lambda: os.path.getsize(os.environ["SDL_DISKAUDIOFILE"]) / 4 / 44100
window = Playtest(sys.argv[1], wait=sys.argv[2] == "settling")
now = heard()
for step in sys.argv[3:]:
    print(heard())
    if step[0].isdigit():
        wanted = heard() + float(step)
        while now < wanted:
            time.sleep(0.01)
            before, now = now, heard()
            window.advance(now - before)
    elif step.startswith("press "):
        window.press(step.split()[1])
    else:
        window.type(step)
pygame.quit()
"""


def tones(*pitches, seconds=1):
    """Each lasts as long, and nought is silence."""
    file, times = io.BytesIO(), np.arange(round(RATE * seconds)) / RATE
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, RATE, 0, "NONE", ""))
        for hertz in pitches:
            sound.writeframes((6000 * np.sin(2 * np.pi * hertz * times)).astype("<i2").tobytes())
    return file.getvalue()


def python(code, *arguments, **environment):
    return subprocess.run(
        [sys.executable, "-c", code, *map(str, arguments)],
        env={**os.environ, **environment},
        capture_output=True,
        text=True,
        check=True,
        timeout=120,
    ).stdout


class Mix:
    """`mix[hertz]` is that pitch's amplitude in every tenth of a second.

    A step is a line to type, `press KEY`, or seconds to wait. `began` has the tenth of each.
    """

    def __init__(self, game, *steps, settles=True):
        file = game.parent / "mix.raw"
        recording = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(file)}
        printed = python(_LISTEN, game, "settling" * settles, *steps, **recording).splitlines()
        self.began = [int(10 * float(each)) for each in printed[-len(steps) :]]
        left = np.fromfile(file, "<i2")[::2]
        self._spectra = abs(np.fft.rfft(left[: len(left) // TENTH * TENTH].reshape(-1, TENTH)))

    def __getitem__(self, hertz):
        return self._spectra[:, hertz // 10] * 2 / TENTH

    def span(self, hertz):
        """The first tenth in which it is loud, and the last."""
        loud = np.flatnonzero(self[hertz] > LOUD)
        return loud[0], loud[-1]
