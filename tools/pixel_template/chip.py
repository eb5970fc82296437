"""A small sound chip, and the meter that stands in for ears."""

from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray

Wave = NDArray[np.float64]
# Half the mixer's rate, so that it resamples each buffer to a whole number of samples.
RATE = 22_050
_SEMITONES = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}


def hertz(note: str) -> float:
    """The pitch of a note such as `a4`, `c#5` or `bb2`."""
    semitone = _SEMITONES[note[0]] + {"": 0, "#": 1, "b": -1}[note[1:-1]]
    return float(440 * 2 ** (int(note[-1]) - 4 + (semitone - 9) / 12))


def _envelope(count: int, decay: float) -> Wave:
    time = np.arange(count) / RATE
    edges = np.minimum(1, np.minimum(time / 0.004, time[::-1] / 0.012))
    return np.asarray(edges * np.exp(-decay * time))


def tone(pitches: list[float], seconds: float, duty: float | None = 0.5, decay: float = 4) -> Wave:
    """A pulse that glides through the pitches, or with no duty a triangle."""
    count = round(seconds * RATE)
    pitch = np.interp(np.linspace(0, len(pitches) - 1, count), range(len(pitches)), pitches)
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    wave = np.zeros(count)
    # Summing harmonics, and stopping early, keeps it soft and free of aliasing.
    for harmonic in range(1, max(2, int(5000 / max(pitches)))):
        if duty is None:
            wave += harmonic % 2 * np.cos(harmonic * phase) / harmonic**2
        else:
            wave += np.sin(np.pi * harmonic * duty) * np.cos(harmonic * phase) / harmonic
    return wave * _envelope(count, decay)


def noise(seconds: float, coarseness: int, decay: float) -> Wave:
    count = round(seconds * RATE)
    held = np.random.default_rng(coarseness).uniform(-1, 1, count).repeat(coarseness)[:count]
    return held * _envelope(count, decay)


def run(notes: str, seconds_each: float, duty: float | None = 0.25) -> Wave:
    return np.concatenate([tone([hertz(note)], seconds_each, duty) for note in notes.split()])


def _decibels(level: float) -> float:
    return float(20 * np.log10(level))


def save_sound(path: Path, wave: Wave, decibels: float, loops: bool = False) -> str:
    """Writes Ogg Vorbis at that RMS level, and returns what the decoded file measures."""
    path.parent.mkdir(parents=True, exist_ok=True)
    levelled = wave * 10 ** (decibels / 20) / np.sqrt(np.mean(wave**2))
    with soundfile.SoundFile(path, "w", RATE, 1, "VORBIS", compression_level=1.0) as file:
        # libsndfile's Vorbis encoder can overflow the stack if given too much at once.
        for start in range(0, len(levelled), RATE):
            file.write(levelled[start : start + RATE])
    heard, _ = soundfile.read(path)
    peak, level = _decibels(np.abs(heard).max()), _decibels(np.sqrt(np.mean(heard**2)))
    if peak > -1:
        raise ValueError(f"{path.name} peaks at {peak:.1f} dB, and may clip")
    report = f"{path.name:14}{len(heard) / RATE:6.2f} s  RMS {level:.1f} dB  peak {peak:.1f} dB"
    if loops:
        # The kink at the join, over the worst within 50 ms of it. Above 1, it may click.
        near = RATE // 20
        kinks = np.abs(np.diff(np.concatenate([heard[-near:], heard[:near]]), 2))
        seam = kinks[near - 2 : near].max() / np.delete(kinks, [near - 2, near - 1]).max()
        if seam > 1:
            raise ValueError(f"{path.name} may click where it loops: its seam is {seam:.2f}")
        report += f"  seam {seam:.2f}"
    return report
