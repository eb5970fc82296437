"""Reads sounds without stopping the mixer.

SDL stops it while decoding anything but WAV, about 2 ms for each second of sound, and it has only
23 ms in hand. So it is only ever given WAV.
"""

import io
import math
import wave
from pathlib import Path

import pygame

from pointclick.loading.samples import read_samples


def decode(file: Path, start: float = 0, end: float = math.inf) -> pygame.Sound:
    """From `start`, in seconds, to at least `end`."""
    samples, rate = read_samples(file, end)
    plain = io.BytesIO()
    with wave.open(plain, "wb") as sound:
        sound.setparams((samples.shape[1], 2, rate, 0, "NONE", ""))
        sound.writeframes((samples[round(start * rate) :] * 32767).astype("=i2").tobytes())
    plain.seek(0)
    return pygame.Sound(plain)
