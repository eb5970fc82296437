"""Plays the ABC scores, one voice at a time so that the voices can be balanced by measurement."""

import re
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from tools.sound.files import run
from tools.sound.loudness import at_loudness
from tools.sound.mixing import layer, loop, mix, pan, reverb
from tools.sound.synth import RATE, Wave

SCORES = Path(__file__).parent / "scores"
SOUNDFONT = Path("/usr/share/sounds/sf2/FluidR3_GM.sf2")
LEAD_LUFS = -20


class ScoreError(Exception):
    """A score is miswritten."""


@dataclass(frozen=True)
class Voice:
    abc: str  # a whole tune: the score's header and this voice alone
    bars: int
    level: float  # decibels against the lead, while it plays
    position: float


@dataclass(frozen=True)
class Movement:
    """One ABC tune, with its own key, metre, tempo and players."""

    voices: list[Voice]
    seconds: float
    echo_seconds: float
    echo_strength: float


def read(name: str) -> list[Movement]:
    """Read a score. Beyond plain ABC it has `%%room SECONDS WET` and `%%mix LEVEL PAN` lines."""
    text = (SCORES / f"{name}.abc").read_text(encoding="utf-8")
    return [_read_movement(abc) for abc in re.split(r"\n(?=X:)", text)]


def perform(name: str) -> Wave:
    """Play a score once, each movement on the heels of the last, and let it ring out."""
    movements = read(name)
    starts = accumulate((movement.seconds for movement in movements[:-1]), initial=0.0)
    return mix(zip(starts, map(_perform_movement, movements), strict=True))


def perform_loop(name: str) -> Wave:
    """Play a score so that its last bar runs into its first."""
    return loop(perform(name), sum(movement.seconds for movement in read(name)))


def _read_movement(abc: str) -> Movement:
    header, *parts = re.split(r"^V:.*\n", abc, flags=re.MULTILINE)
    voices = [
        Voice(header + part, part.count("|"), *map(float, _field(part, "%%mix").split()))
        for part in parts
    ]
    bars = [voice.bars for voice in voices]
    if len(set(bars)) != 1:
        raise ScoreError(f"the voices of {_field(header, 'T:')} differ in length: {bars} bars")
    beat, per_minute = _field(header, "Q:").split("=")
    beats = bars[0] * Fraction(_field(header, "M:")) / Fraction(beat)
    room = map(float, _field(header, "%%room").split())
    return Movement(voices, float(beats * 60 / int(per_minute)), *room)


def _perform_movement(movement: Movement) -> Wave:
    band = layer(
        *(
            at_loudness(pan(_play(voice), voice.position), LEAD_LUFS + voice.level)
            for voice in movement.voices
        )
    )
    return reverb(band, movement.echo_seconds, movement.echo_strength)


def _play(voice: Voice) -> Wave:
    with TemporaryDirectory() as folder:
        abc, midi, raw = (Path(folder, name) for name in ("voice.abc", "voice.mid", "voice.raw"))
        abc.write_text(voice.abc, encoding="utf-8")
        # abc2midi only warns of a bar that is too long or too short, and plays on out of step.
        report = run("abc2midi", abc, "-o", midi).decode()
        if "Warning" in report or "Error" in report:
            raise ScoreError(f"{report}\n{voice.abc}")
        dry = ("--reverb=0", "--chorus=0", "-o", "synth.dynamic-sample-loading=1")
        output = (f"-r{RATE}", "-Traw", "-Ofloat", "-F", raw)
        run("fluidsynth", "-niq", *dry, *output, SOUNDFONT, midi)
        return np.fromfile(raw, np.float32).reshape(-1, 2).astype(np.float64)


def _field(abc: str, prefix: str) -> str:
    for line in abc.splitlines():
        if line.startswith(prefix):
            return line.removeprefix(prefix).strip()
    raise ScoreError(f"no {prefix} line in:\n{abc}")
