"""Decodes a sound's file, with libsndfile."""

import math
from pathlib import Path
from typing import TypeAlias

import numpy as np
import soundfile
from numpy.typing import NDArray

Samples: TypeAlias = NDArray[np.float32]

_UNKNOWN_LENGTH = 2**62


def read_samples(file: Path, seconds: float = math.inf) -> tuple[Samples, int]:
    """A column for each channel, and the rate. Raises OSError if none of it can be read."""
    blocks: list[Samples] = []
    try:
        with soundfile.SoundFile(file) as sound:
            rate = sound.samplerate
            # A file that is cut short does not know its length.
            while len(blocks) < seconds and len(block := sound.read(rate, "float32", True)):
                blocks.append(np.nan_to_num(block).clip(-1, 1))
    except soundfile.SoundFileError as error:
        if not blocks:
            raise OSError(getattr(error, "error_string", error)) from None
    if not blocks:
        raise OSError("there is no sound in it")
    return np.concatenate(blocks), rate


def seconds_in(file: Path) -> float:
    """By its header alone. Nought if that cannot be read."""
    try:
        with soundfile.SoundFile(file) as sound:
            return float(sound.frames / sound.samplerate if sound.frames < _UNKNOWN_LENGTH else 0)
    except soundfile.SoundFileError:
        return 0
