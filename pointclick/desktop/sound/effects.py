"""Effects and ambience, which are decoded whole. Their methods run on the mixer's thread."""

import functools
from pathlib import Path

import pygame

from pointclick.desktop.sound.decoding import decode
from pointclick.desktop.sound.loop import Loop
from pointclick.desktop.sound.mixer_thread import passing_over
from pointclick.story.media import Sound

_EFFECTS_KEPT = 24


class Effects:
    def __init__(self) -> None:
        self._decoded = functools.lru_cache(maxsize=_EFFECTS_KEPT)(_decode)

    def play(self, file: Path, volume: float) -> None:
        if effect := self._decoded(file):
            effect.set_volume(volume)
            effect.play()


class Ambience(Loop):
    _playing: Sound = ()

    def change_to(self, sound: Sound) -> None:
        if sound != self._playing:
            self._playing = sound
            self.fade_to(_decode(sound[0]) if sound else None)


def _decode(file: Path) -> pygame.Sound | None:
    with passing_over(file):
        return decode(file)
    return None
