"""The real mix, as SDL's disk driver records it in real time."""

import io
import itertools
import os
import subprocess
import sys
import wave

import numpy as np
import pytest

from tests.support.games import BOATHOUSE

RATE = 44_100
HALL, YARD, YARD_LATER, DING = 440, 700, 1100, 1760
LOUD, FAINT = 1000, 200
SCENES = """
    rooms:
      hall: {music: hall, things: {bell: {push: [sound: ding]}, door: {to: yard}}}
      yard: {music: yard, things: {door: {to: hall}}}
"""
# The mixer's driver is chosen once in a process. A number waits for that many seconds of sound.
LISTEN = """
import os, sys, time, pygame
from pointclick.testing import Playtest

size = lambda: os.path.getsize(os.environ["SDL_DISKAUDIOFILE"])
window = Playtest(sys.argv[1])
for step in sys.argv[2:]:
    if step.isdigit():
        wanted = size() + int(step) * 4 * 44100
        while size() < wanted:
            time.sleep(0.02)
    else:
        window.type(step)
pygame.quit()
"""


def tones(*pitches):
    """A second of each."""
    file, seconds = io.BytesIO(), np.arange(RATE) / RATE
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, RATE, 0, "NONE", ""))
        for hertz in pitches:
            sound.writeframes((6000 * np.sin(2 * np.pi * hertz * seconds)).astype("<i2").tobytes())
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


@pytest.fixture
def listen(game, tmp_path):
    """Takes the steps, and gives the amplitude of each pitch in every tenth of a second."""
    sounds = {
        "assets/music/hall.wav": tones(HALL),
        "assets/music/yard.wav": tones(*[YARD] * 3, *[YARD_LATER] * 9),
        "assets/sounds/ding.wav": tones(DING),
    }

    def listen(*steps):
        file, tenth = tmp_path / "mix.raw", RATE // 10
        recording = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(file)}
        python(LISTEN, game(SCENES, sounds), *steps, **recording)
        left = np.fromfile(file, "<i2")[::2]
        spectra = abs(np.fft.rfft(left[: len(left) // tenth * tenth].reshape(-1, tenth)))
        pitches = (HALL, YARD, YARD_LATER, DING)
        return {hertz: spectra[:, hertz // 10] * 2 / tenth for hertz in pitches}

    return listen


def test_the_real_mix_holds_looping_music_and_then_an_effect(listen):
    heard = listen(2, "push bell", 1)
    assert heard[DING][:19].max() < FAINT
    assert (np.minimum(heard[HALL], heard[DING])[19:] > LOUD).any()


def test_one_tune_fades_across_into_the_next_which_plays_on(listen):
    heard = listen(2, "go door", 5)
    old, new = heard[HALL][15:], heard[YARD][15:] + heard[YARD_LATER][15:]
    together = np.minimum(old, new) > LOUD
    assert together.sum() >= 3
    assert old[together][0] > old[together][-1]
    assert new[together][0] < new[together][-1]
    assert heard[HALL][-1] < FAINT < LOUD < heard[YARD_LATER][-1]
    runs = (len([*run]) for is_gap, run in itertools.groupby(old + new < LOUD) if is_gap)
    # Only a pure tone can cancel itself, for a moment, as its stream takes over.
    assert max(runs, default=0) <= 1


def test_turning_straight_back_leaves_only_the_first_tune(listen):
    heard = listen(2, "go door", "go door", 3)
    assert heard[YARD][-1] + heard[YARD_LATER][-1] < FAINT < LOUD < heard[HALL][-1]


def test_with_no_audio_device_the_game_runs_silent():
    code = """
import sys
from pointclick.testing import Playtest
window = Playtest(sys.argv[1])
window.click_on("bread")
print(window.inventory)
"""
    assert python(code, BOATHOUSE, SDL_AUDIODRIVER="none-such") == "['bread']\n"
