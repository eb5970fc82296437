"""The farmyard and the hedgerow, close up and larger than life."""

import numpy as np
from numpy.random import Generator

from tools.sound import creatures
from tools.sound.cartoon.throat import Throat
from tools.sound.materials import knock
from tools.sound.mixing import mix, reverb
from tools.sound.synth import Wave, band, curve, drift, glide, noise, swell, tone, waver


def squeak(_rng: Generator) -> Wave:
    """A mouse, or a rubber toy."""
    squeaks = [(0, _chirp(0.1, 1700, 2500, 2300)), (0.14, _chirp(0.17, 1900, 2900, 3000, 2200))]
    return mix(squeaks)


def cuckoo(rng: Generator) -> Wave:
    """The one in a clock: its little door, and two wooden pipes."""
    return reverb(mix([(0, 0.3 * knock(900, 0.03)), (0.02, creatures.cuckoo(rng))]), 0.4, 0.15)


def tweet(_rng: Generator) -> Wave:
    """Tweet, tweet, tweedle-eet."""
    tweet = _chirp(0.1, 2300, 3700, 3900, 2900, reedy=0.05)
    trill = [(0.34 + n * 0.05, 0.7 * _chirp(0.04, 3600, 2600, reedy=0.05)) for n in range(3)]
    last = _chirp(0.14, 2400, 3100, 4200, reedy=0.05)
    return reverb(mix([(0, tweet), (0.16, tweet), *trill, (0.5, last)]), 0.3, 0.1)


def caw(rng: Generator) -> Wave:
    crow = Throat(mouth=1.45, mellowness=0.1, breath=0.3, rasp=0.9)
    calls = [
        (start, crow.say(rng, "eaao", curve(0.27, 400, 520, 490, 370)) * swell(0.27, 0.02, 0.1))
        for start in (0, 0.38)
    ]
    return reverb(mix((start, call * waver(0.27, 68, 0.5)) for start, call in calls), 0.4, 0.12)


def quack(rng: Generator) -> Wave:
    duck = Throat(mouth=1.4, mellowness=-0.3, breath=0.1, rasp=0.25)
    quacks = []
    for start, seconds, pitch in ((0, 0.19, 260), (0.26, 0.22, 235)):
        call = duck.say(rng, "uaeae", pitch * curve(seconds, 0.85, 1.05, 1, 0.78))
        quacks.append((start, band(call, 700, 4000) * swell(seconds, 0.015, 0.04)))
    return mix(quacks)


def cluck(rng: Generator) -> Wave:
    """Buk, buk, buk, ba-GAWK."""
    hen = Throat(mouth=1.35, mellowness=0.4, rasp=0.3)
    buks = [
        (start, 0.8 * hen.say(rng, "uou", curve(0.06, 300, 410, 290)) * swell(0.06, 0.005, 0.035))
        for start in (0, 0.15, 0.3, 0.47)
    ]
    gawk = hen.say(rng, "oaaao", curve(0.3, 480, 760, 790, 740, 620)) * swell(0.3, 0.012, 0.08)
    return mix([*buks, (0.56, gawk)])


def miaow(rng: Generator) -> Wave:
    seconds = 0.75
    pitch = curve(seconds, 500, 700, 790, 760, 640, 470)
    cry = Throat(mouth=1.7, mellowness=0.6, breath=0.03).say(rng, "mieaaouu", pitch)
    return cry * glide(seconds, 0.4, 1, 1, 0.7, 0.4) * swell(seconds, 0.04, 0.15)


def purr(rng: Generator) -> Wave:
    """Out, and more softly in."""
    breaths = []
    for start, seconds, rate, strength in ((0, 0.65, 25, 1), (0.67, 0.48, 29, 0.7)):
        flutter = (0.5 + 0.5 * tone(glide(seconds, rate, rate * 0.92))) ** 4
        chest = noise(rng, seconds, 110, 20 * rate) + 0.6 * tone(glide(seconds, 6 * rate), (1, 0.5))
        breaths.append((start, strength * chest * flutter * swell(seconds, 0.08, 0.18)))
    return mix(breaths)


def baa(rng: Generator) -> Wave:
    seconds = 0.8
    pitch = curve(seconds, 270, 335, 330, 320, 310, 275) * waver(seconds, 10.5, 0.05)
    bleat = Throat(1.25, mellowness=0.3, rasp=0.2).say(rng, "meaeaeae", pitch)
    return bleat * waver(seconds, 10.5, 0.6) * swell(seconds, 0.04, 0.2)


def buzz(rng: Generator) -> Wave:
    """A fat bee loops past your nose."""
    seconds = 0.9
    pitch = curve(seconds, 190, 240, 205, 275, 250, 180) * (0.97 + 0.06 * drift(rng, seconds, 25))
    wings = band(tone(pitch, [n**-0.7 for n in range(1, 26)]), 250, 4000)
    return wings * glide(seconds, 0.5, 0.9, 0.6, 1, 0.6, 0.3) * swell(seconds, 0.04, 0.2)


def ribbit(rng: Generator) -> Wave:
    """A frog who says it almost as it is spelt."""
    frog = Throat(mouth=1.05, mellowness=0.1, breath=0)
    rib = frog.say(rng, "oeii", curve(0.17, 62, 92)) * swell(0.17, 0.015, 0.03)
    bit = frog.say(rng, "uei", curve(0.11, 110, 170)) * swell(0.11, 0.008, 0.03)
    return reverb(mix([(0, band(rib, 400, 3200)), (0.22, band(bit, 400, 3200))]), 0.3, 0.1)


def chitter(rng: Generator) -> Wave:
    """A squirrel gives you a piece of its mind."""
    scolds = []
    for start in (0, 0.055, 0.11, 0.165, 0.22, 0.35, 0.4, 0.45, 0.5, 0.55):
        pitch = rng.uniform(1500, 2100)
        scolds.append((start, _chirp(0.035, pitch, pitch * 1.5, pitch * 0.8, reedy=0.7)))
    return mix([*scolds, (0.62, _chirp(0.09, 1600, 2300, 2900, reedy=0.7))])


def growl(rng: Generator) -> Wave:
    """A dog's, a wolf's or a stomach's."""
    seconds = 0.95
    beast = Throat(mouth=0.85, mellowness=0.4, breath=0.25, rasp=0.8)
    snarl = beast.say(rng, "uoooaou", curve(seconds, 72, 88, 82, 104, 70))
    roll = 1 + 0.7 * tone(glide(seconds, 22, 30, 20))
    return np.asarray(snarl * roll * swell(seconds, 0.06, 0.25))


def _chirp(seconds: float, *pitches: float, reedy: float = 0.35) -> Wave:
    call = tone(curve(seconds, *pitches) * waver(seconds, 60, 0.015), (1, reedy, reedy**2))
    return call * swell(seconds, seconds / 6, seconds / 3)
