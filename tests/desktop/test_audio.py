"""The real mix, as SDL's disk driver records it in real time, and what the mixer must decode."""

import io
import itertools
import os
import subprocess
import sys
import wave
import weakref
from pathlib import Path

import numpy as np
import pygame
import pytest

from pointclick.desktop.sound.decoding import decode, decode_opening
from pointclick.desktop.sound.effects import Ambience, Effects
from tests.support.games import BOATHOUSE, FOREST

RATE = 44_100
HALL, YARD, YARD_LATER, DING = 440, 700, 1100, 1760
LOUD, FAINT = 1000, 200
SOUNDS, MUSIC = FOREST / "assets/sounds", FOREST / "assets/music"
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


@pytest.fixture
def decoded(monkeypatch):
    """Opens the mixer. Lists the seconds in each Ogg file decoded, for which the mixer stops."""
    seconds = []

    class Watched(pygame.Sound):
        def __init__(self, file):
            start = file.read_bytes() if isinstance(file, Path) else file.getvalue()
            super().__init__(file)
            if start.startswith(b"OggS"):
                seconds.append(self.get_length())

    pygame.mixer.init(RATE)
    monkeypatch.setattr(pygame, "Sound", Watched)
    yield seconds
    pygame.mixer.stop()


@pytest.mark.parametrize("name", ["rain", "night"])
def test_an_ambience_stops_the_mixer_only_for_a_piece_at_a_time(decoded, name):
    Ambience().change_to((SOUNDS / f"{name}.ogg",))
    assert max(decoded) < 4
    assert sum(decoded) >= 24


def test_the_pieces_join_up_to_the_very_same_sound(decoded):
    file = SOUNDS / "birdsong.ogg"
    assert decode(file).get_raw() == pygame.Sound(file).get_raw()


def test_the_pieces_join_without_a_click_on_a_device_of_another_rate():
    code = """
import io, pathlib, sys, wave, pygame
from pointclick.desktop.sound.decoding import decode
file, plain = pathlib.Path(sys.argv[1]), io.BytesIO()
pygame.mixer.init(44100)
with wave.open(plain, "wb") as whole:
    whole.setparams((2, 2, 44100, 0, "NONE", ""))
    whole.writeframes(pygame.Sound(file).get_raw())
pygame.mixer.quit()
pygame.mixer.init(48000)
print(decode(file).get_raw() == pygame.Sound(io.BytesIO(plain.getvalue())).get_raw())
"""
    assert python(code, SOUNDS / "peal.ogg").endswith("True\n")


def test_each_tune_opens_without_being_decoded_whole(decoded):
    for file in MUSIC.glob("*.ogg"):
        assert 2.5 <= decode_opening(file, 2.5).get_length() < 8
    assert max(decoded) < 5


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda ogg: ogg[:40_000], id="cut short"),
        pytest.param(lambda ogg: ogg + b"TAG", id="with a tag after it"),
        pytest.param(lambda ogg: ogg[:30_000] + bytes(100) + ogg[30_100:], id="with a hole"),
        pytest.param(lambda _ogg: tones(HALL), id="a WAV file under the wrong name"),
    ],
)
def test_an_odd_file_plays_as_far_as_it_would_have(decoded, tmp_path, damage):
    file = tmp_path / "odd.ogg"
    file.write_bytes(damage((SOUNDS / "peal.ogg").read_bytes()))
    assert decode(file).get_raw() == pygame.Sound(file).get_raw()


def test_only_the_latest_effects_are_kept_in_memory(decoded, monkeypatch):
    kept = weakref.WeakSet()
    monkeypatch.setattr(pygame.Sound, "play", lambda effect: kept.add(effect))
    effects = Effects()
    assert not decoded
    for file in sorted(SOUNDS.glob("voice_*.ogg")):
        effects.play(file, 1)
    assert len(kept) == 24 < len(decoded)
