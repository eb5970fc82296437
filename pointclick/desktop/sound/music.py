"""Music that fades across. Its methods run on the mixer's thread.

A whole tune, decoded, is twenty megabytes, and pygame streams only one at a time. So the new
tune's first seconds fade in as a sound while the old stream fades out. Then it is streamed.
"""

import time
from functools import partial
from pathlib import Path

import pygame

from pointclick.desktop.sound.decoding import decode
from pointclick.desktop.sound.loop import FADE_MS, Loop
from pointclick.desktop.sound.mixer_thread import MixerThread, in_whole_buffers, passing_over
from pointclick.story.media import Sound

_HANDOVER_MS = 150
# Enough to fade in, and out again if the player turns straight back.
_OPENING_SECONDS = 3


class Music:
    def __init__(self, thread: MixerThread) -> None:
        self._thread = thread
        self._opening = Loop()
        self._tune: Sound = ()
        self._changes = 0
        self._volume = self._share = 1.0

    def set_volume(self, volume: float) -> None:
        self._volume = volume
        self.dip_to(self._share)

    def dip_to(self, share: float) -> None:
        self._share = share
        pygame.mixer.music.set_volume(self._volume * share)
        self._opening.set_volume(self._volume * share)

    def change_to(self, tune: Sound) -> None:
        if tune == self._tune:
            return
        self._tune, self._changes = tune, self._changes + 1
        pygame.mixer.music.fadeout(FADE_MS)
        self._opening.fade_to(None)
        if tune:
            with passing_over(tune[0]):
                self._fade_in(tune[0])

    def _fade_in(self, file: Path) -> None:
        if self._changes == 1:
            # Nothing has been streamed yet.
            _stream(file, 0, FADE_MS)
        else:
            self._opening.fade_to(opening := decode(file, end=_OPENING_SECONDS))
            hand_over = partial(self._hand_over, self._changes, opening, time.monotonic())
            self._thread.call(hand_over, after=in_whole_buffers(FADE_MS / 1000))

    def _hand_over(self, change: int, opening: pygame.Sound, began: float) -> None:
        if change == self._changes and (length := opening.get_length()):
            played = in_whole_buffers(time.monotonic() - began)
            self._opening.fade_to(None, _HANDOVER_MS)
            with passing_over(self._tune[0]):
                # A very short tune has looped already.
                _stream(self._tune[0], played % length, _HANDOVER_MS)


def _stream(file: Path, start: float, fade_ms: int) -> None:
    # Loading would wait for a fade that has not quite ended.
    pygame.mixer.music.stop()
    pygame.mixer.music.load(file)
    pygame.mixer.music.play(loops=-1, start=start, fade_ms=fade_ms)
