"""Figures for a stored file, taken after decoding so that they include what Vorbis changed."""

from tools.sound.files import read_as_stored, read_ogg
from tools.sound.loudness import true_peak
from tools.sound.recording import ASSETS, Recording
from tools.sound.seams import seam
from tools.sound.synth import RATE

HEADING = f"{'file':32}{'seconds':>8}{'LUFS':>7}{'peak':>7}{'KB':>6}{'seam':>6}"


def describe(recording: Recording) -> str:
    wave = read_ogg(recording.path)
    row = (
        f"{recording.path.relative_to(ASSETS).as_posix():32}{len(wave) / RATE:8.3f}"
        f"{recording.loudness(wave):7.1f}{true_peak(wave):7.1f}"
        f"{recording.path.stat().st_size / 1000:6.0f}"
    )
    return f"{row}{seam(*read_as_stored(recording.path)):6.2f}" if recording.loops else row
