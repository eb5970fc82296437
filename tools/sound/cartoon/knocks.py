"""Things that are hit, dropped, torn and broken."""

import numpy as np
from numpy.random import Generator

from tools.sound.materials import clink, grit, groan, knock, snap, thump
from tools.sound.mixing import layer, mix, reverb
from tools.sound.synth import Wave, drift, glide, noise, resonate, ring, swell, tone, waver

PAN_MODES = ((1, 1), (1.52, 0.8), (2.14, 0.9), (2.71, 0.7), (3.46, 0.6), (4.4, 0.5), (5.9, 0.4))


def rattle(rng: Generator) -> Wave:
    """Bones: a xylophone that has come undone."""
    bones = [
        (
            n * 0.042 + rng.uniform(0, 0.015),
            rng.uniform(0.5, 1) * knock(rng.uniform(750, 1500) * (1 - n / 45), 0.06),
        )
        for n in range(15)
    ]
    return reverb(mix([*bones, (0.7, knock(520, 0.1))]), 0.3, 0.15)


def clatter(rng: Generator) -> Wave:
    """Pans come off a shelf, and a lid spins to rest."""
    pans = [
        (start, (1 - start) * _pan(rng, pitch, 0.3))
        for start, pitch in ((0, 520), (0.09, 760), (0.15, 410), (0.28, 930), (0.36, 610))
    ]
    lid = [(1.05 - 0.58 * 0.84**n, 0.3 * 0.93**n * _pan(rng, 840, 0.09)) for n in range(16)]
    return reverb(mix([*pans, *lid]), 0.35, 0.15)


def clang(rng: Generator) -> Wave:
    """A frying pan meets a helmet."""
    return layer(_pan(rng, 390, 1.0) * waver(1.0, 8, 0.35), 0.8 * thump(170, 0.07))


def ting(_rng: Generator) -> Wave:
    """A bright idea."""
    return ring(0.8, 2093, ((1, 1), (1.003, 0.5), (2.76, 0.3), (4.1, 0.08)))


def rap(rng: Generator) -> Wave:
    """Knuckles on a door, three times."""
    raps = [
        (start, layer(knock(pitch, 0.11), 0.6 * knock(pitch * 2.2), snap(rng, 0.02, 500, 2800) / 2))
        for start, pitch in ((0, 215), (0.17, 205), (0.34, 222))
    ]
    return reverb(mix(raps), 0.3, 0.15)


def thud(rng: Generator) -> Wave:
    """A sack of flour, or a bottom."""
    weight = layer(thump(98, 0.24), 0.6 * knock(190, 0.12), 0.7 * snap(rng, 0.1, 150, 900))
    return reverb(mix([(0, np.tanh(1.5 * weight)), (0.16, 0.18 * thump(130))]), 0.3, 0.12)


def crash(rng: Generator) -> Wave:
    """Wood splinters, crockery flies, and one last cup gives up."""
    smash = layer(thump(90, 0.25), knock(180, 0.2), 1.3 * snap(rng, 0.55, 500, 7000))
    pieces = [
        (start, 0.6 * (1 - start) * clink(rng.uniform(1300, 3600), 0.12))
        for start in rng.uniform(0.15, 0.8, 22) ** 2
    ]
    pans = [(0.06, _pan(rng, 450, 0.45)), (0.25, 0.6 * _pan(rng, 680, 0.35))]
    return reverb(mix([(0, smash), *pieces, *pans, (0.88, 0.35 * clink(2400, 0.2))]), 0.4, 0.2)


def hammer(rng: Generator) -> Wave:
    """One blow on a nail, and the bounce after it."""
    blow = layer(knock(260, 0.13), 0.6 * clink(1750, 0.16), 0.6 * snap(rng, 0.025, 800, 5000))
    return reverb(mix([(0, blow), (0.09, blow / 7)]), 0.35, 0.18)


def ratchet(rng: Generator) -> Wave:
    """A key is wound twice."""
    clicks = [
        (turn + n * 0.036, layer(clink(1350 + 45 * n, 0.03), knock(480, 0.03), _click(rng)))
        for turn in (0, 0.38)
        for n in range(8)
    ]
    return mix(clicks)


def crack(rng: Generator) -> Wave:
    """A dry stick gives way."""
    fibres = [(start, 0.3 * _click(rng)) for start in (0, 0.014, 0.075, 0.1)]
    broken = layer(1.5 * snap(rng, 0.06, 900, 6000), knock(980, 0.06), 0.7 * knock(370, 0.1))
    return reverb(mix([*fibres, (0.03, np.tanh(broken))]), 0.35, 0.25)


def rip(rng: Generator) -> Wave:
    """A small tear, and then the whole seam."""
    tears = []
    for start, seconds in ((0, 0.12), (0.15, 0.36)):
        threads = (0.5 + 0.5 * tone(glide(seconds, 55, 170) * (0.6 + drift(rng, seconds, 90)))) ** 3
        low, high = noise(rng, seconds, 500, 2200), noise(rng, seconds, 1800, 6000)
        along = glide(seconds, 0.1, 0.9)
        cloth = (low * (1 - along) + high * along) * threads
        tears.append((start, cloth * swell(seconds, 0.01, 0.03)))
    return mix(tears)


def scribble(rng: Generator) -> Wave:
    """A busy pencil, and a full stop."""
    strokes = []
    start = 0.0
    for n, seconds in enumerate((0.09, 0.07, 0.09, 0.07, 0.13, 0.06, 0.07, 0.15)):
        lead = noise(rng, seconds, 1200, 6000) * (0.4 + drift(rng, seconds, 300))
        paper = 0.25 * lead + resonate(lead, (3100 if n % 2 else 2000,), 4)
        strokes.append((start, paper * swell(seconds, seconds / 3, seconds / 2)))
        start += seconds + 0.005
    return mix([*strokes, (start + 0.07, 0.9 * knock(760, 0.04))])


def scrape(rng: Generator) -> Wave:
    """Stone is dragged over stone, and settles."""
    seconds = 0.85
    slab = noise(rng, seconds, 110, 750) * (0.2 + drift(rng, seconds, 45)) ** 2
    grind = slab + 0.4 * grit(rng, seconds, 300, 700, 3200) + groan(rng, seconds, 38, 55, 42)
    return mix([(0, grind * swell(seconds, 0.04, 0.12)), (0.78, 1.2 * knock(150, 0.16))])


def _pan(rng: Generator, pitch: float, seconds: float) -> Wave:
    metal = layer(*(gain * ring(seconds / r**0.4, pitch * r, ((1, 1),)) for r, gain in PAN_MODES))
    return layer(0.4 * metal, 0.5 * _click(rng))


def _click(rng: Generator) -> Wave:
    return snap(rng, 0.012, 1200, 6500)
