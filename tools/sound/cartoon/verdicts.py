"""What the audience thinks of it."""

from numpy.random import Generator

from tools.sound import score
from tools.sound.cartoon.throat import Throat
from tools.sound.mixing import mix, reverb
from tools.sound.synth import Wave, curve, glide, noise, resonate, samples, strike, swell, waver


def tada(_rng: Generator) -> Wave:
    return score.perform("tada")


def twinkle_up(_rng: Generator) -> Wave:
    """The harpist damps the strings, which would ring for five seconds."""
    return score.perform("twinkle_up")[: samples(1.4)] * swell(1.4, 0.001, 0.8)[:, None]


def wah_wah(rng: Generator) -> Wave:
    """A trombone with a plunger goes down by semitones, and wobbles on the last."""
    trombone = Throat(mouth=1.1, mellowness=0.45, breath=0.02)
    notes = []
    for n, pitch in enumerate((293.7, 277.2, 261.6)):
        note = trombone.say(rng, "uoaao", pitch * curve(0.29, 0.96, 1, 1, 0.98))
        notes.append((n * 0.31, note * glide(0.29, 0.4, 1, 0.8) * swell(0.29, 0.02, 0.05)))
    sag = 246.9 * curve(0.85, 0.98, 1, 1, 0.99, 0.94) * waver(0.85, 6, 0.02)
    last = trombone.say(rng, "uaoaoaoaouu", sag) * waver(0.85, 6, 0.3) * swell(0.85, 0.05, 0.3)
    return reverb(mix([*notes, (0.93, last)]), 0.4, 0.15)


def applause(rng: Generator) -> Wave:
    """A dozen pairs of hands, each with its own note and pace."""
    claps = []
    for _ in range(12):
        palms, pace, tires = rng.uniform(750, 2300), rng.uniform(0.17, 0.26), rng.uniform(0.9, 1.6)
        start = rng.uniform(0, 0.18)
        while start < tires:
            slap = noise(rng, 0.03, 500, 6000) * strike(0.03, 0.0005)
            claps.append((start, (1 - start / 2.2) * (0.25 * slap + resonate(slap, (palms,), 3))))
            start += pace * rng.uniform(0.9, 1.1)
    return reverb(mix(claps), 0.5, 0.45)
