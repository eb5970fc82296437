"""Plays one spoken clip at a time, and dips the music under it. It runs on the mixer's thread."""

import time
from pathlib import Path

import pygame

from pointclick.desktop.sound.decoding import decode
from pointclick.desktop.sound.mixer_thread import VOICE_CHANNEL, MixerThread, passing_over
from pointclick.desktop.sound.music import Music
from pointclick.loading.limits import CLIP_SECONDS

_DIPPED = 0.35
_TICK_SECONDS, _DOWN_A_TICK, _UP_A_TICK = 0.03, 0.15, 0.04
# It stays down between the lines of a talk.
_HELD_SECONDS = 0.4


class Voice:
    def __init__(self, thread: MixerThread, music: Music) -> None:
        self._thread, self._music = thread, music
        self._share, self._heard_at = 1.0, 0.0

    def play(self, file: Path, start: float, volume: float) -> None:
        self.stop()
        with passing_over(file):
            (clip := decode(file, start, CLIP_SECONDS)).set_volume(volume)
            pygame.Channel(VOICE_CHANNEL).play(clip)
            self._heard_at = time.monotonic()
            if self._share == 1:
                self._follow()

    def stop(self) -> None:
        pygame.Channel(VOICE_CHANNEL).stop()

    def _follow(self) -> None:
        if pygame.Channel(VOICE_CHANNEL).get_busy():
            self._heard_at = time.monotonic()
        step = -_DOWN_A_TICK if time.monotonic() - self._heard_at < _HELD_SECONDS else _UP_A_TICK
        self._share = min(1, max(_DIPPED, self._share + step))
        self._music.dip_to(self._share)
        if self._share < 1:
            self._thread.call(self._follow, after=_TICK_SECONDS)
