"""Raw material: tones, noise, envelopes and filters. Times are seconds, pitches hertz."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from scipy import interpolate, signal

RATE = 44_100

# Mono is (samples,); stereo is (samples, 2).
Wave = NDArray[np.float64]


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def duration(wave: Wave) -> float:
    return len(wave) / RATE


def clock(seconds: float) -> Wave:
    """The time of every sample."""
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def glide(seconds: float, *stops: float) -> Wave:
    """A line through evenly spaced values; one value makes a constant."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(stops)), stops)


def curve(seconds: float, *stops: float) -> Wave:
    """Like `glide`, but with no corners, as a voice or a hand moves."""
    through = interpolate.PchipInterpolator(np.linspace(0, seconds, len(stops)), stops)
    return np.asarray(through(clock(seconds)))


def waver(seconds: float, rate: float, depth: float) -> Wave:
    """A wobble about 1: multiply a pitch by it for vibrato, or a wave for tremolo."""
    return 1 + depth * np.sin(2 * np.pi * rate * clock(seconds))


def swell(seconds: float, attack: float, release: float) -> Wave:
    """An envelope that rises, holds and falls, with no corner to click."""
    time = clock(seconds)
    rise = np.clip(time / attack, 0, 1)
    fall = np.clip((time[-1] - time) / release, 0, 1)
    return np.asarray((np.sin(rise * np.pi / 2) * np.sin(fall * np.pi / 2)) ** 2)


def strike(seconds: float, attack: float = 0.002) -> Wave:
    """The envelope of something hit: it has died away when the time is up."""
    return swell(seconds, attack, seconds / 4) * np.exp(-5 * clock(seconds) / seconds)


def tone(pitch: Wave, harmonics: Sequence[float] = (1,)) -> Wave:
    """Follow a pitch curve, with the given strength for each harmonic."""
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    return np.asarray(sum(gain * np.sin(n * phase) for n, gain in enumerate(harmonics, 1)))


def ring(seconds: float, pitch: float, modes: Sequence[tuple[float, float]]) -> Wave:
    """A struck object. Each mode is (multiple of the pitch, strength); high ones die first."""
    time = clock(seconds)
    partials = (
        gain * np.sin(2 * np.pi * pitch * ratio * time) * np.exp(-(ratio - 1) * 2 * time / seconds)
        for ratio, gain in modes
    )
    return np.asarray(sum(partials) * strike(seconds, 0.0015))


def band(wave: Wave, low: float, high: float) -> Wave:
    """Keep one band of a mono wave. The filter wraps round, so a loop stays a loop."""
    pitch = np.maximum(np.fft.rfftfreq(len(wave), 1 / RATE), 1e-3)
    gain = 1 / np.sqrt((1 + (low / pitch) ** 6) * (1 + (pitch / high) ** 6))
    return np.fft.irfft(np.fft.rfft(wave) * gain, len(wave))


def noise(rng: Generator, seconds: float, low: float, high: float) -> Wave:
    """A band of noise that loops, about as strong as a tone of amplitude 1."""
    wave = band(rng.standard_normal(samples(seconds)), low, high)
    return np.asarray(0.7 * wave / wave.std())


def drift(rng: Generator, seconds: float, speed: float) -> Wave:
    """A smooth random curve between 0 and 1 that loops, turning up to `speed` times a second."""
    wave = noise(rng, seconds, speed / 8, speed)
    return np.asarray((wave - wave.min()) / np.ptp(wave))


def resonate(wave: Wave, pitches: Sequence[float], sharpness: float) -> Wave:
    """Pass a wave through a hollow body that rings at the given pitches."""
    bodies = (signal.iirpeak(pitch, sharpness, fs=RATE) for pitch in pitches)
    return np.asarray(sum(signal.lfilter(*body, wave) for body in bodies))


def pulses(rate: Wave) -> Wave:
    """Single-sample clicks, following a curve of clicks a second."""
    return np.diff(np.floor(np.cumsum(rate) / RATE), prepend=0)
