"""Earth, fire, steam and air."""

import numpy as np
from numpy.random import Generator

from tools.sound.materials import droplet, grit, knock, snap, thump, whoosh
from tools.sound.mixing import layer, mix, reverb
from tools.sound.synth import Wave, curve, drift, glide, noise, strike, swell, tone, waver


def rumble(rng: Generator) -> Wave:
    """The ground shakes. The stones are for speakers too small to play the rest."""
    seconds = 1.4
    ground = noise(rng, seconds, 40, 150) + 0.7 * noise(rng, seconds, 140, 420)
    ground *= (0.3 + drift(rng, seconds, 14)) * swell(seconds, 0.1, 0.7)
    stones = [(at, 0.25 * knock(rng.uniform(200, 620))) for at in rng.uniform(0.1, 1.1, 14)]
    return mix([(0, ground), *stones])


def puff(rng: Generator) -> Wave:
    """Poof: smoke, dust or flour."""
    cloud = noise(rng, 0.4, 250, 1400) * strike(0.4, 0.02) + snap(rng, 0.4, 1400, 4200) / 4
    return layer(cloud, 0.35 * thump(160, 0.08))


def sizzle(rng: Generator) -> Wave:
    seconds = 0.9
    fat = 0.5 * noise(rng, seconds, 3000, 8000) + 0.6 * grit(rng, seconds, 160, 1500, 7000)
    return fat * swell(seconds, 0.01, 0.65)


def flame(rng: Generator) -> Wave:
    """Whoomph, and a crackle."""
    seconds = 1.0
    blaze = noise(rng, seconds, 80, 520) + 0.45 * noise(rng, seconds, 500, 2600)
    blaze *= (0.45 + drift(rng, seconds, 26)) * swell(seconds, 0.07, 0.75)
    sparks = 0.22 * grit(rng, seconds, 35, 1200, 5500) * swell(seconds, 0.2, 0.3)
    return layer(blaze, sparks, 0.7 * whoosh(rng, 0.3, 200, 700, 1500), 0.6 * thump(80, 0.25))


def fizz(rng: Generator) -> Wave:
    """Tiny bubbles, rising."""
    bubbles = [
        (start, (1 - start) * droplet(rng.uniform(1100, 2400) * (1 + start), 0.018))
        for start in rng.uniform(0, 0.85, 130)
    ]
    return mix([(0, 0.4 * noise(rng, 0.85, 3500, 8000) * swell(0.85, 0.01, 0.8)), *bubbles])


def whistle(rng: Generator) -> Wave:
    """A whistle with a pea in it."""
    seconds = 0.55
    pea = tone(glide(seconds, 30, 42, 44, 36))
    pitch = curve(seconds, 2150, 2400, 2420, 2400, 2400, 2280) * (1 + 0.045 * pea)
    blast = tone(pitch, (1, 0.08)) * (1 + 0.5 * pea) + 0.08 * noise(rng, seconds, 1500, 5000)
    return reverb(blast * swell(seconds, 0.015, 0.06), 0.35, 0.12)


def toot(rng: Generator) -> Wave:
    """A toy steam engine: toot, toooot."""
    blasts = []
    for start, seconds in ((0, 0.15), (0.22, 0.36)):
        pressure = 1 - 0.07 * strike(seconds, 1e-4) ** 2
        pipes = layer(*(tone(pitch * pressure, (1, 0.2, 0.25)) for pitch in (523, 659, 784)))
        steam = 0.25 * noise(rng, seconds, 900, 4000)
        blasts.append((start, (pipes + steam) * swell(seconds, 0.02, 0.06)))
    return reverb(mix(blasts), 0.35, 0.12)


def kettle(rng: Generator) -> Wave:
    """It comes to the boil, with its lid chattering."""
    seconds = 1.3
    pitch = curve(seconds, 1150, 1650, 1950, 2080, 2120, 2000) * waver(seconds, 11, 0.008)
    song = tone(pitch, (1, 0.15)) + 0.3 * tone(pitch * 1.045)
    song *= glide(seconds, 0.2, 0.7, 1, 1) * (1 + 0.15 * noise(rng, seconds, 20, 200))
    steam = np.asarray((song + 0.15 * noise(rng, seconds, 2000, 6500)) * swell(seconds, 0.05, 0.2))
    lid = [(n * 0.07, 0.3 * knock(rng.uniform(1000, 1200), 0.03)) for n in range(14)]
    return mix([(0, steam), *lid])
