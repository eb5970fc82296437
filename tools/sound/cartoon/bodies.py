"""The noises that people make, politely or not."""

import numpy as np
from numpy.random import Generator

from tools.sound.cartoon.throat import Throat
from tools.sound.materials import droplet, grit, knock, snap, thump, whoosh
from tools.sound.mixing import layer, mix, reverb
from tools.sound.synth import (
    Wave,
    band,
    curve,
    drift,
    glide,
    noise,
    pulses,
    resonate,
    strike,
    swell,
    tone,
    waver,
)

CHILD = Throat(mouth=1.25, mellowness=1.0, breath=0.18)


def slurp(rng: Generator) -> Wave:
    """The last of a drink goes up a straw, and the lips smack."""
    seconds = 0.6
    gargle = (0.5 + 0.5 * tone(glide(seconds, 24, 44) * (0.7 + 0.6 * drift(rng, seconds, 30)))) ** 2
    suck = Throat(mouth=1.3).whisper(rng, "uoei", seconds) * gargle * swell(seconds, 0.04, 0.05)
    bubbles = [
        (start, 0.6 * droplet(rng.uniform(400, 700) * (1 + 3 * start), 0.035))
        for start in rng.uniform(0, 0.55, 26)
    ]
    return mix([(0, suck), *bubbles, (0.63, 1.3 * droplet(620, 0.05))])


def gulp(_rng: Generator) -> Wave:
    """Down goes the lump, and up comes the throat."""
    down = tone(curve(0.11, 420, 210, 140), (1, 0.5, 0.25)) * swell(0.11, 0.006, 0.05)
    up = tone(curve(0.13, 170, 260, 560), (1, 0.5, 0.15)) * swell(0.13, 0.015, 0.06)
    return mix([(0, 0.4 * knock(900, 0.02)), (0.01, down), (0.14, up)])


def burp(rng: Generator) -> Wave:
    seconds = 0.6
    pitch = curve(seconds, 95, 74, 66, 78, 56) * (0.85 + 0.3 * drift(rng, seconds, 40))
    belch = Throat(mouth=0.9, mellowness=0.25, rasp=0.7).say(rng, "uoaaou", pitch)
    return belch * (0.6 + drift(rng, seconds, 28)) * swell(seconds, 0.015, 0.1)


def hiccup(rng: Generator) -> Wave:
    catch = CHILD.whisper(rng, "ei", 0.06) * swell(0.06, 0.02, 0.02)
    hic = CHILD.say(rng, "eii", curve(0.1, 430, 760, 980)) * swell(0.1, 0.008, 0.012)
    return reverb(mix([(0, 0.3 * catch), (0.04, hic), (0.19, 0.4 * droplet(520, 0.04))]), 0.3, 0.1)


def sneeze(rng: Generator) -> Wave:
    """A short "ah", and a great "tchoo"."""
    ah = CHILD.say(rng, "aa", curve(0.19, 360, 520)) * swell(0.19, 0.04, 0.03)
    tch = noise(rng, 0.17, 2200, 6500) * swell(0.17, 0.004, 0.11)
    oo = Throat(1.2, breath=0.4, rasp=0.2).say(rng, "iuuu", curve(0.38, 640, 520, 380, 270))
    cues = [(0, 0.45 * ah), (0.26, 1.1 * tch), (0.35, oo * swell(0.38, 0.025, 0.3))]
    return reverb(mix(cues), 0.4, 0.12)


def snore(rng: Generator) -> Wave:
    """In with a rattle, out with a whistle."""
    palate = resonate(pulses(glide(0.7, 27, 36, 44)), (170, 480, 1050), 7)
    rattle = band(palate, 90, 1800)
    air = Throat().whisper(rng, "oa", 0.7) * (1 + tone(glide(0.7, 27, 36, 44)))
    inward = (rattle / rattle.std() * 0.6 + 0.2 * air) * swell(0.7, 0.2, 0.12)
    whistle = tone(curve(0.6, 1500, 1350, 800) * waver(0.6, 9, 0.025))
    outward = (0.45 * whistle + 0.08 * noise(rng, 0.6, 900, 3000)) * swell(0.6, 0.08, 0.35)
    return mix([(0, inward), (0.8, outward)])


def yawn(rng: Generator) -> Wave:
    seconds = 1.15
    pitch = curve(seconds, 250, 370, 400, 330, 240, 180, 160)
    sigh = Throat(1.05, mellowness=1.2, breath=0.3).say(rng, "oaaaaoum", pitch)
    return sigh * glide(seconds, 0.5, 1, 1, 0.7, 0.4) * swell(seconds, 0.12, 0.25)


def giggle(rng: Generator) -> Wave:
    """Hee-hee-hee, tumbling down."""
    cues = []
    for n, pitch in enumerate((620, 740, 700, 630, 570, 540)):
        aitch = 0.22 * CHILD.whisper(rng, "ie", 0.06) * swell(0.06, 0.02, 0.03)
        hee = CHILD.say(rng, "ei", pitch * curve(0.075, 1, 1.08, 0.86)) * swell(0.075, 0.012, 0.04)
        cues.append((n * 0.125, (1 - n / 10) * mix([(0, aitch), (0.035, hee)])))
    return reverb(mix(cues), 0.3, 0.1)


def raspberry(rng: Generator) -> Wave:
    seconds = 0.65
    flaps = curve(seconds, 46, 38, 36, 33, 22) * (0.85 + 0.3 * drift(rng, seconds, 30))
    tongue = (0.5 + 0.5 * tone(flaps)) ** 4
    hum = Throat(mellowness=0.2, rasp=0.3).say(rng, "ueu", curve(seconds, 210, 180, 170, 130))
    spit = 0.45 * noise(rng, seconds, 1200, 5500)
    return np.asarray((hum + spit) * (0.08 + tongue) * swell(seconds, 0.01, 0.1))


def munch(rng: Generator) -> Wave:
    """Three crisp bites, and a "nom" with each."""
    bites = []
    for n, pitch in enumerate((240, 215, 190)):
        crunch = grit(rng, 0.15, 420, 900, 5500 - 1200 * n) * strike(0.15)
        nom = CHILD.say(rng, "aom", curve(0.13, pitch, pitch * 0.85)) * swell(0.13, 0.03, 0.06)
        bites += [
            (n * 0.25, layer(1.6 * crunch, 0.4 * thump(180, 0.06))),
            (n * 0.25 + 0.06, nom / 4),
        ]
    return mix(bites)


def gasp(rng: Generator) -> Wave:
    """A sharp breath in, with a squeak of voice at the top."""
    seconds = 0.34
    air = CHILD.whisper(rng, "oaae", seconds)
    voice = CHILD.say(rng, "oa", curve(seconds, 330, 420, 640)) * glide(seconds, 0, 0.1, 0.5)
    return np.asarray((air + voice) * swell(seconds, 0.09, 0.04))


def sniff(rng: Generator) -> Wave:
    """Two little ones, and a longer one to make sure."""
    sniffs = []
    for start, seconds in ((0, 0.09), (0.16, 0.09), (0.36, 0.22)):
        air = whoosh(rng, seconds, 1900, 3000, 4200) * glide(seconds, 0.5, 1, 2)
        sniffs.append((start, 0.4 * air + resonate(air, (2300, 3600), 7)))
    return mix(sniffs)


def wail(rng: Generator) -> Wave:
    """A ghost's "wooOOoo"."""
    seconds = 1.3
    pitch = curve(seconds, 300, 440, 620, 560, 440, 500, 380, 280) * waver(seconds, 6, 0.035)
    moan = Throat(1.15, mellowness=1.4, breath=0.12).say(rng, "uuouou", pitch)
    return reverb(moan * swell(seconds, 0.15, 0.45), 0.9, 0.4)


def stomp(rng: Generator) -> Wave:
    """One enormous foot, and the grit that it shakes loose."""
    foot = layer(thump(62, 0.45), 0.8 * knock(135, 0.25), 0.8 * snap(rng, 0.22, 110, 650))
    shaken = 0.12 * grit(rng, 0.4, 60, 700, 3000) * strike(0.4)
    return reverb(mix([(0, np.tanh(1.6 * foot)), (0.1, shaken)]), 0.5, 0.2)
