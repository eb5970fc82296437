"""The real mix, as SDL's disk driver records it in real time, and what the mixer must decode."""

import itertools
import weakref

import numpy as np
import pygame
import pytest

from pointclick.desktop.sound.decoding import decode
from pointclick.desktop.sound.effects import Ambience, Effects
from tests.support.games import BOATHOUSE, FOREST
from tests.support.sounds import FAINT, LOUD, RATE, Mix, python, tones

HALL, YARD, YARD_LATER, DING = 440, 700, 1100, 1760
SOUNDS, MUSIC = FOREST / "assets/sounds", FOREST / "assets/music"
SCENES = """
    rooms:
      hall: {music: hall, things: {bell: {push: [sound: ding]}, door: {to: yard}}}
      yard: {music: yard, things: {door: {to: hall}}}
"""


@pytest.fixture
def listen(game):
    sounds = {
        "assets/music/hall.wav": tones(HALL),
        "assets/music/yard.wav": tones(*[YARD] * 3, *[YARD_LATER] * 9),
        "assets/sounds/ding.wav": tones(DING),
    }
    return lambda *steps: Mix(game(SCENES, sounds), *steps)


def test_the_real_mix_holds_looping_music_and_then_an_effect(listen):
    heard = listen(2, "push bell", 1)
    assert heard[DING][:19].max() < FAINT
    assert (np.minimum(heard[HALL], heard[DING])[19:] > LOUD).any()


@pytest.mark.slow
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


@pytest.mark.slow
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
    """Opens the mixer. Lists how each file that it is given begins."""
    marks = []

    class Watched(pygame.Sound):
        def __init__(self, file):
            marks.append(file.getvalue()[:4])
            super().__init__(file)

    pygame.mixer.init(RATE)
    monkeypatch.setattr(pygame, "Sound", Watched)
    yield marks
    pygame.mixer.stop()


def samples_of(sound):
    return np.frombuffer(sound.get_raw(), "<i2").astype(int)


def test_the_mixer_is_given_only_wav_for_which_it_does_not_stop(decoded):
    Ambience().change_to((SOUNDS / "rain.ogg",))
    assert decoded == [b"RIFF"]


def test_a_sound_is_the_same_as_sdl_would_have_made_it(decoded):
    file = SOUNDS / "birdsong.ogg"
    assert abs(samples_of(decode(file)) - samples_of(pygame.mixer.Sound(file))).max() <= 3


def test_each_tune_opens_without_being_decoded_whole(decoded):
    lengths = {round(decode(file, end=3).get_length()) for file in MUSIC.glob("*.ogg")}
    assert lengths == {3}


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
    assert decode(file).get_length() >= pygame.mixer.Sound(file).get_length() - 0.01


def test_only_the_latest_effects_are_kept_in_memory(decoded, monkeypatch):
    kept = weakref.WeakSet()
    monkeypatch.setattr(pygame.Sound, "play", lambda effect: kept.add(effect))
    effects = Effects()
    assert not decoded
    for file in sorted(SOUNDS.glob("voice_*.ogg")):
        effects.play(file, 1)
    assert len(kept) == 24 < len(decoded)
