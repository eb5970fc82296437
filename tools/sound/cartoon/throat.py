"""A throat and a mouth, for whatever cries, gulps or sneezes."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from tools.sound.synth import RATE, Wave, drift, duration, glide, tone

# The mouth's three resonances, as in father, bed, see, law and too; m is with the lips shut.
VOWELS = {
    "a": (760, 1220, 2600),
    "e": (560, 1800, 2550),
    "i": (300, 2250, 3000),
    "o": (520, 860, 2500),
    "u": (320, 760, 2300),
    "m": (240, 1100, 2400),
}
RESONANCE_WIDTHS = (130, 170, 260)
HIGHEST_HARMONIC = 6000


@dataclass(frozen=True)
class Throat:
    mouth: float = 1.0  # scales the resonances: a small mouth has high ones
    mellowness: float = 0.8  # how fast the harmonics fall away
    breath: float = 0.05
    rasp: float = 0.0  # from 0, a clean note, to 1, a crow

    def say(self, rng: Generator, vowels: str, pitch: Wave) -> Wave:
        """Follow a pitch curve while the mouth moves evenly through the vowels."""
        seconds = duration(pitch)
        pitch = pitch * (1 + (0.015 + 0.2 * self.rasp) * (drift(rng, seconds, 110) - 0.5))
        shape = [glide(seconds, *path) for path in zip(*(VOWELS[v] for v in vowels), strict=True)]
        voice, power = np.zeros((2, len(pitch)))
        for n in range(1, int(HIGHEST_HARMONIC / pitch.mean()) + 1):
            gain = self._gain(n * pitch, shape) / n**self.mellowness
            voice += gain * tone(n * pitch)
            power += gain**2
        # Or it would blare whenever a harmonic crossed a resonance.
        voice /= np.sqrt(power)
        # A strained voice skips every other beat.
        voice *= 1 + self.rasp * tone(pitch / 2)
        return np.asarray(
            0.7 * voice / voice.std() + self.breath * self.whisper(rng, vowels, seconds)
        )

    def whisper(self, rng: Generator, vowels: str, seconds: float) -> Wave:
        """Breath alone, through the same mouth."""
        journey = glide(seconds, 0, len(vowels) - 1)
        pitches = np.asarray(np.fft.rfftfreq(len(journey), 1 / RATE), np.float64)
        hiss = np.fft.rfft(rng.standard_normal(len(journey))) * pitches / (pitches + 1500)
        breath = np.zeros(len(journey))
        for index, vowel in enumerate(vowels):
            air = np.fft.irfft(hiss * self._gain(pitches, VOWELS[vowel]), len(journey))
            breath += 0.7 * air / air.std() * np.clip(1 - abs(journey - index), 0, 1)
        return breath

    def _gain(self, pitch: Wave, resonances: Sequence[Wave | float]) -> Wave:
        gain = np.ones(len(pitch))
        heard = pitch / self.mouth
        for resonance, width in zip(resonances, RESONANCE_WIDTHS, strict=True):
            gain /= np.hypot(1 - (heard / resonance) ** 2, heard * width / resonance**2)
        return gain
