"""The small noises that the effects and ambiences are assembled from."""

import numpy as np
from numpy.random import Generator

from tools.sound.synth import (
    RATE,
    Wave,
    band,
    drift,
    glide,
    noise,
    pulses,
    resonate,
    ring,
    samples,
    strike,
    swell,
    tone,
)


def knock(pitch: float, seconds: float = 0.07) -> Wave:
    """A tap on wood."""
    return ring(seconds, pitch, ((1, 1), (1.58, 0.5), (2.76, 0.3), (4.1, 0.12)))


def clink(pitch: float, seconds: float = 0.09) -> Wave:
    """A tap on iron."""
    return ring(seconds, pitch, ((1, 1), (1.47, 0.7), (2.09, 0.5), (2.56, 0.3), (3.4, 0.15)))


def marimba(pitch: float, seconds: float = 0.25) -> Wave:
    return ring(seconds, pitch, ((1, 1), (2, 0.08), (4, 0.16)))


def thump(pitch: float, seconds: float = 0.1) -> Wave:
    """A soft weight landing."""
    return tone(glide(seconds, pitch * 1.4, pitch, pitch * 0.8), (1, 0.3)) * strike(seconds, 0.005)


def droplet(pitch: float, seconds: float = 0.06) -> Wave:
    """One bubble, whose pitch rises as it nears the surface."""
    return tone(glide(seconds, pitch, pitch * 1.25, pitch * 1.9)) * strike(seconds, 0.003)


def snap(rng: Generator, seconds: float, low: float, high: float) -> Wave:
    """A burst of noise."""
    return noise(rng, seconds, low, high) * strike(seconds, min(0.003, seconds / 8))


def rustle(rng: Generator, seconds: float, low: float, high: float) -> Wave:
    """Grainy noise, as of leaves or paper."""
    grain = 0.15 + drift(rng, seconds, 160) ** 2
    return noise(rng, seconds, low, high) * grain * swell(seconds, seconds / 6, seconds * 0.8)


def grit(rng: Generator, seconds: float, rate: float, low: float, high: float) -> Wave:
    """Crumbs, gravel or sparks: about `rate` tiny cracks a second."""
    length = samples(seconds)
    cracks = (rng.random(length) < rate / RATE) * rng.uniform(0.3, 1, length)
    envelope = np.convolve(cracks, strike(0.008, 0.0003))[:length]
    return np.asarray(2 * np.tanh(envelope) * noise(rng, seconds, low, high))


def whoosh(rng: Generator, seconds: float, *pitches: float) -> Wave:
    """Moving air, whose colour passes through the given pitches."""
    journey = glide(seconds, 0, len(pitches) - 1)
    air = sum(
        noise(rng, seconds, pitch * 0.6, pitch * 1.6) * np.clip(1 - abs(journey - index), 0, 1)
        for index, pitch in enumerate(pitches)
    )
    return air * swell(seconds, seconds * 0.4, seconds * 0.6)


def groan(rng: Generator, seconds: float, *rates: float) -> Wave:
    """Wood sticking and slipping, so many times a second, heard through a plank."""
    slips = pulses(glide(seconds, *rates) * (0.88 + 0.24 * drift(rng, seconds, 35)))
    plank = band(resonate(slips, (420, 870, 1450), 14), 200, 2600)
    return np.asarray(plank / np.abs(plank).max() * swell(seconds, seconds / 6, seconds / 4))
