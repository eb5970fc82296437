"""Where the gallery's surfaces fall in the picture.

`across` is measured from the line of sight, `along` from the front, and `up` from the floor.
Things shrink by the same share in every pace, so that far bays stay wide enough to read.
"""

import math

import numpy as np

from tools.art.kit import Haze, Point, Svg

VANISHING_POINT = (950, 318)
EYE_HEIGHT = 300
LEFT, RIGHT = -930, 400
MIDDLE = (LEFT + RIGHT) / 2
# The heights at which the vault starts, and at which its halves meet.
SPRING, APEX = 500, 1290
MIST = "#c4ecec"
_PACE = 1100
RIBS = tuple(
    -_PACE * math.log(size)
    for size in (1.2, 0.77, 0.54, 0.37, 0.265, 0.195, 0.145, 0.108, 0.08, 0.06)
)


def size_at(along: float) -> float:
    return math.exp(-along / _PACE)


def project(across: float, along: float, up: float = 0) -> Point:
    """Centuries of draught have bent everything tall a little to the west."""
    size, bend = size_at(along), 34 * (up / SPRING) ** 1.5 if up > 0 else 0
    x, y = VANISHING_POINT
    return x + (across - bend) * size, y + (EYE_HEIGHT - up) * size


def shell(side: int, along: float, climb: float, inset: float = 0) -> Point:
    """A point on the left (-1) or right (1) wall, which curves over to meet the other at `APEX`."""
    half = (RIGHT - LEFT) / 2 - inset
    if climb <= SPRING:
        return project(MIDDLE + side * half, along, climb)
    sweep = 0.98
    turn = sweep * min(1, (climb - SPRING) / (APEX - SPRING))
    inward = (1 - math.cos(turn)) / (1 - math.cos(sweep))
    rise = (APEX - SPRING - inset * 1.1) * math.sin(turn) / math.sin(sweep)
    return project(MIDDLE + side * half * (1 - inward), along, SPRING + rise)


def long_wall(along: float, up: float) -> Point:
    return shell(-1, along, up)


def steps(start: float, end: float, count: int) -> list[float]:
    return [float(value) for value in np.linspace(start, end, count)]


def lancet(middle: float, half: float, spring: float, rise: float, stones: int = 6) -> list[Point]:
    """The joints round a pointed opening on a wall, as (along, up), from one foot to the other."""
    jamb = [(half, up) for up in steps(0, spring, stones + 1)[:-1]]
    head = [
        (half * (2 * math.cos(turn) - 1), spring + rise * math.sin(turn) / math.sin(math.pi / 3))
        for turn in steps(0, math.pi / 3, 5)
    ]
    side = jamb + head
    return [(middle - x, up) for x, up in side] + [(middle + x, up) for x, up in side[-2::-1]]


def mistiness(along: float) -> float:
    return float(np.interp(along, (600, 1100, 1800, 3100), (0, 0.14, 0.5, 0.9)))


def air(along: float) -> Haze:
    return Haze(MIST, 0, 720, mistiness(along), mistiness(along))


def askew(svg: Svg) -> Svg:
    """Turn a flat thing, drawn round the origin, to lie along the long wall."""
    return f'<g transform="skewY(7) scale(0.9 1)">{svg}</g>'
