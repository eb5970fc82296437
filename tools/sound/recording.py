"""One file under assets/: how it is made, and how loud it is stored."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.random import Generator

from tools.sound.files import read_ogg, write_ogg
from tools.sound.loudness import amplify, integrated, momentary
from tools.sound.mixing import stereo, trim
from tools.sound.seams import seam
from tools.sound.synth import Wave

ASSETS = Path(__file__).parents[2] / "assets"
EFFECT_QUALITY = 3
# Lower, because loops are most of the bytes.
LOOP_QUALITY = 0.5
# Vorbis disturbs the ends of a file. Cutting a loop this many samples earlier may avoid a click.
EARLIER_CUTS = range(0, 1000, 25)


@dataclass(frozen=True)
class Recording:
    folder: str
    name: str
    lufs: float
    make: Callable[[Generator], Wave]
    loops: bool = False
    take: int | None = None
    is_mono: bool = False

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
        if self.is_mono:
            wave = stereo(wave.mean(axis=1))
        if not self.loops:
            wave = trim(wave)
        wave = amplify(wave, self.lufs - self.loudness(wave))
        if not self.loops:
            write_ogg(self.path, wave[:, 0] if self.is_mono else wave, EFFECT_QUALITY)
            return
        for cut in EARLIER_CUTS:
            write_ogg(self.path, np.roll(wave, cut, axis=0), LOOP_QUALITY)
            if seam(read_ogg(self.path)) < 1:
                return
        raise ValueError(f"{self.path.name} would click where it loops")
