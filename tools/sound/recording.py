"""One file under assets/: how it is made, and how loud it is stored."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.random import Generator

from tools.sound.files import Encoding, read_as_stored, write_ogg
from tools.sound.loudness import amplify, integrated, momentary
from tools.sound.mixing import stereo, trim
from tools.sound.seams import seam
from tools.sound.synth import Wave

ASSETS = Path(__file__).parents[2] / "assets"
EFFECT = Encoding(quality=3)
GAG = Encoding(quality=3, is_mono=True)
# Lower, because loops are most of the bytes.
AMBIENCE = Encoding(quality=0.5)
# Two thirds of the mixer's rate. SDL streams that cleanly, but ticks between buffers at 32,000.
TUNE = Encoding(quality=-0.5, rate=29_400)
# Vorbis disturbs the ends of a file. Cutting a loop this many samples earlier may avoid a click.
EARLIER_CUTS = range(0, 1000, 25)


@dataclass(frozen=True)
class Recording:
    folder: str
    name: str
    lufs: float
    make: Callable[[Generator], Wave]
    encoding: Encoding = EFFECT
    take: int | None = None

    @property
    def loops(self) -> bool:
        return self.encoding in (AMBIENCE, TUNE)

    @property
    def path(self) -> Path:
        suffix = "" if self.take is None else f"-{self.take + 1}"
        return ASSETS / self.folder / f"{self.name}{suffix}.ogg"

    def loudness(self, wave: Wave) -> float:
        return integrated(wave) if self.loops else momentary(wave)

    def build(self) -> None:
        # Seeded by name, so that changing one sound leaves the others as they were.
        rng = np.random.default_rng(zlib.crc32(self.path.stem.encode()))
        wave = stereo(self.make(rng))
        if self.encoding.is_mono:
            wave = stereo(wave.mean(axis=1))
        if not self.loops:
            wave = trim(wave)
        wave = amplify(wave, self.lufs - self.loudness(wave))
        if not self.loops:
            write_ogg(self.path, wave, self.encoding)
            return
        for cut in EARLIER_CUTS:
            write_ogg(self.path, np.roll(wave, cut, axis=0), self.encoding)
            if seam(*read_as_stored(self.path)) < 1:
                return
        raise ValueError(f"{self.path.name} would click where it loops")
