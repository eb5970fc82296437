"""Things that fly, slide, spring and drop."""

import numpy as np
from numpy.random import Generator

from tools.sound.cartoon.throat import Throat
from tools.sound.materials import droplet, knock, rustle, snap, thump, whoosh
from tools.sound.mixing import layer, mix, reverb
from tools.sound.synth import (
    Wave,
    band,
    clock,
    curve,
    duration,
    glide,
    noise,
    pulses,
    strike,
    swell,
    tone,
    waver,
)


def swish(rng: Generator) -> Wave:
    """Something passes close by, with the whistle of a swung rope."""
    seconds = 0.45
    edge = noise(rng, seconds, 10, 140) * tone(curve(seconds, 350, 900, 1500, 600, 300))
    air = whoosh(rng, seconds, 350, 1000, 2000, 800, 350)
    return air + 0.9 * edge * swell(seconds, 0.18, 0.26)


def zip_off(rng: Generator) -> Wave:
    """Gone in a flash: a fingernail up a string."""
    seconds = 0.26
    string = tone(curve(seconds, 320, 1100, 2900), (1, 0.35, 0.15))
    winding = 1 + 0.6 * tone(glide(seconds, 70, 190))
    zipped = string * winding * swell(seconds, 0.02, 0.1)
    return reverb(zipped + 0.4 * whoosh(rng, seconds, 1200, 4500), 0.35, 0.15)


def slide_up(rng: Generator) -> Wave:
    return _slide_whistle(rng, curve(0.65, 520, 600, 900, 1450, 1900))


def slide_down(rng: Generator) -> Wave:
    return _slide_whistle(rng, curve(0.75, 1900, 1600, 1050, 650, 440))


def twang(rng: Generator) -> Wave:
    """A jaw harp."""
    seconds = 0.75
    reed = Throat(mellowness=0.2, breath=0).say(rng, "uaieoeoeou", curve(seconds, 112, 104, 104))
    return layer(
        reed * swell(seconds, 0.003, 0.7) * waver(seconds, 17, 0.35), 0.5 * knock(420, 0.04)
    )


def sproing(rng: Generator) -> Wave:
    """A bedspring gets loose."""
    seconds = 0.8
    pitch = (640 - 430 * np.exp(-9 * clock(seconds))) * waver(seconds, 21, 0.11)
    modes = ((1, 1), (2.02, 0.6), (2.9, 0.5), (4.3, 0.3), (6.1, 0.15))
    coil = layer(*(gain * tone(pitch * ratio) for ratio, gain in modes)) * strike(seconds)
    return layer(coil, 0.7 * snap(rng, 0.04, 1500, 6000))


def plop(rng: Generator) -> Wave:
    """A pebble into a pond."""
    hollow = tone(curve(0.15, 230, 300, 560, 900), (1, 0.15)) * swell(0.15, 0.01, 0.12)
    entry = layer(0.5 * thump(210, 0.05), 0.15 * snap(rng, 0.02, 600, 3000))
    return reverb(mix([(0, entry), (0.025, hollow), (0.2, 0.12 * droplet(900))]), 0.3, 0.12)


def drip(_rng: Generator) -> Wave:
    drops = [(0, 0.2 * knock(2100, 0.015)), (0.02, droplet(950, 0.11)), (0.2, droplet(1500) / 6)]
    return reverb(mix(drops), 0.6, 0.25)


def flap(rng: Generator) -> Wave:
    """Cloth or pages, shaken out."""
    return mix(
        (start, strength * layer(snap(rng, 0.09, 180, 900), 0.6 * rustle(rng, 0.11, 900, 4500)))
        for start, strength in ((0, 0.8), (0.1, 1), (0.19, 0.75), (0.3, 0.9), (0.42, 0.4))
    )


def wingbeat(rng: Generator) -> Wave:
    """One stroke of a great leathery wing."""
    sail = layer(thump(105, 0.3), 0.9 * snap(rng, 0.25, 120, 700), rustle(rng, 0.15, 600, 2400) / 3)
    return mix([(0, 0.6 * whoosh(rng, 0.5, 900, 380, 200, 150)), (0.13, sail)])


def whirr(rng: Generator) -> Wave:
    """Clockwork spins up, and runs down."""
    seconds = 0.95
    speed = curve(seconds, 0.4, 0.9, 1, 1, 0.85, 0.45)
    fan = tone(430 * speed, (1, 0.5, 0.45, 0.2, 0.15)) * (1 + 0.7 * tone(34 * speed))
    teeth = band(pulses(68 * speed), 1200, 4500)
    works = 0.4 * fan + teeth / teeth.max() + 0.1 * noise(rng, seconds, 700, 3000)
    return np.asarray(works * swell(seconds, 0.04, 0.3))


def _slide_whistle(rng: Generator, pitch: Wave) -> Wave:
    seconds = duration(pitch)
    pitch = pitch * waver(seconds, 7, 0.012)
    # The breath is loudest around the note, and slides with it.
    pipe = tone(pitch, (1, 0.05, 0.12)) * (1 + 0.12 * noise(rng, seconds, 30, 400))
    blown = (pipe + 0.025 * noise(rng, seconds, 1500, 6000)) * swell(seconds, 0.025, 0.08)
    return reverb(blown, 0.3, 0.1)
