"""*Tiptoe*, a swung tune in D minor: 24 bars, which last 48 seconds and loop."""

import re

import numpy as np

from .chip import RATE, Wave, hertz, noise, tone

_BEAT = 0.5
_SWING = 0.62
# A bar is its walking bass, a chord for the off-beats, and eight quavers of tune,
# in which a dash holds the note before and a full stop is a rest.
_CREEPING = """
    d2 a2 d3 a2    | f4 a4   | d5 . f5 . a5 g#5 a5 .
    d2 a2 d3 c3    | f4 a4   | . . f5 e5 d5 . a4 .
    g2 bb2 d3 bb2  | g4 bb4  | bb4 . d5 . g5 f#5 g5 .
    a2 e3 c#3 a2   | e4 g4   | . . e5 d5 c#5 - a4 .
    d2 a2 d3 c3    | f4 a4   | d5 . f5 . a5 g#5 a5 d6
    bb2 f2 bb2 g#2 | f4 g#4  | - - c6 bb5 g#5 - f5 .
    a2 e2 a2 c#3   | e4 g4   | a5 . g5 . f5 e5 c#5 e5
    d3 a2 d2 a2    | f4 a4   | d5 - - . . . . .
"""
_MOONLIT = """
    g2 d3 g2 bb2   | g4 bb4  | d5 - - g5 bb5 - a5 g5
    c3 g2 e2 c2    | e4 bb4  | e5 - - - g5 - c5 .
    f2 c3 f2 a2    | f4 a4   | c5 - - f5 a5 - g5 f5
    bb2 f2 d2 f2   | f4 bb4  | d5 - - - f5 - bb4 .
    e2 bb2 g2 e2   | g4 bb4  | bb4 - - e5 g5 - f5 e5
    d2 a2 f2 d2    | f4 a4   | f5 - a5 - d5 - - .
    e2 g#2 b2 e3   | e4 g#4  | e5 . g#5 . b5 . d6 .
    a2 g2 f2 e2    | e4 g4   | c#6 - a5 - g5 e5 c#5 a4
"""
# Each part has its own pulse width and octave, so that the repeat is not a copy.
_FORM = ((_CREEPING, 0.25, 1.0), (_MOONLIT, 0.5, 1.0), (_CREEPING, 0.125, 0.5))


def _seconds(quaver: int) -> float:
    return (quaver // 2 + quaver % 2 * _SWING) * _BEAT


def tiptoe() -> Wave:
    bars = [(bar, duty, octave) for part, duty, octave in _FORM for bar in part.strip().split("\n")]
    loop = np.zeros(round(len(bars) * 4 * _BEAT * RATE))

    def add(wave: Wave, seconds: float) -> None:
        # What rings past the end is heard at the start, so the loop has no join.
        loop[(round(seconds * RATE) + np.arange(len(wave))) % len(loop)] += wave

    for number, (bar, duty, octave) in enumerate(bars):
        bass, chord, tune = bar.split("|")
        start = number * 4 * _BEAT
        for beat, note in enumerate(bass.split()):
            at = start + beat * _BEAT
            add(0.8 * tone([hertz(note)], _BEAT * 0.8, None, 3), at)
            if beat % 2:
                add(0.1 * noise(0.06, 3, 60), at)
                for pitch in chord.split():
                    add(0.13 * tone([hertz(pitch)], 0.14, 0.5, 14), at)
        for held in re.finditer(r"[a-g]\S+( -)*", tune):
            first, words = len(tune[: held.start()].split()), held.group().split()
            length = _seconds(first + len(words)) - _seconds(first)
            wave = tone([hertz(words[0]) * octave], length * 0.9, duty, 3)
            add(0.5 * wave, start + _seconds(first))
            add(0.11 * wave, start + _seconds(first) + _BEAT)
    return loop
