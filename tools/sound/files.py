"""Reading and writing audio files, through the programs that know their formats."""

import io
import subprocess
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy import signal
from scipy.io import wavfile

from tools.sound.mixing import stereo
from tools.sound.synth import RATE, Wave

FULL_SCALE = 2**15 - 1


@dataclass(frozen=True)
class Encoding:
    quality: float  # on Vorbis's scale, from -1 to 10
    rate: int = RATE
    is_mono: bool = False


def run(*command: str | Path, feed: bytes = b"") -> bytes:
    """Run a program and return what it prints."""
    return subprocess.run(command, input=feed, stdout=subprocess.PIPE, check=True).stdout


def write_ogg(path: Path, wave: Wave, encoding: Encoding) -> None:
    """Store a stereo wave. A mono file takes its left side."""
    stored = _resample(wave[:, :1] if encoding.is_mono else wave, RATE, encoding.rate)
    if np.abs(stored).max() > 1:
        raise ValueError(f"{path.name} would clip: lower its loudness")
    raw = np.round(stored * FULL_SCALE).astype("<i2").tobytes()
    path.parent.mkdir(parents=True, exist_ok=True)
    form = ("--raw", f"-R{encoding.rate}", f"-C{stored.shape[1]}", f"-q{encoding.quality}")
    # The serial number is random unless given, and would change every file on every build.
    run("oggenc", "-Q", *form, "--serial=1", "-o", path, "-", feed=raw)


def read_as_stored(path: Path) -> tuple[Wave, int]:
    """A stereo wave, and its samples a second."""
    rate, stored = wavfile.read(io.BytesIO(run("oggdec", "--quiet", "-o", "-", path)))
    return stereo(stored / FULL_SCALE), rate


def read_ogg(path: Path) -> Wave:
    """In stereo at the usual rate, as the engine would play it."""
    return _resample(*read_as_stored(path), RATE)


def _resample(wave: Wave, old_rate: int, new_rate: int) -> Wave:
    """The filter wraps round, so a loop stays a loop."""
    return np.asarray(signal.resample_poly(wave, new_rate, old_rate, padtype="wrap"))
