"""Reading and writing audio files, through the programs that know their formats."""

import io
import subprocess
from pathlib import Path

import numpy as np
from scipy.io import wavfile

from tools.sound.mixing import stereo
from tools.sound.synth import RATE, Wave

FULL_SCALE = 2**15 - 1


def run(*command: str | Path, feed: bytes = b"") -> bytes:
    """Run a program and return what it prints."""
    return subprocess.run(command, input=feed, stdout=subprocess.PIPE, check=True).stdout


def write_ogg(path: Path, wave: Wave, quality: float) -> None:
    if np.abs(wave).max() > 1:
        raise ValueError(f"{path.name} would clip: lower its loudness")
    raw = np.round(wave * FULL_SCALE).astype("<i2").tobytes()
    path.parent.mkdir(parents=True, exist_ok=True)
    # The serial number is random unless given, and would change every file on every build.
    run(
        "oggenc",
        "-Q",
        "--raw",
        f"-R{RATE}",
        f"-C{wave.ndim}",
        f"-q{quality}",
        "--serial=1",
        "-o",
        path,
        "-",
        feed=raw,
    )


def read_ogg(path: Path) -> Wave:
    """In stereo, as the engine would play it."""
    _rate, stored = wavfile.read(io.BytesIO(run("oggdec", "--quiet", "-o", "-", path)))
    return stereo(stored / FULL_SCALE)
