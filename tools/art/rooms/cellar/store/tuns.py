"""Great barrels, lying with their heads to the aisle."""

import math

from tools.art.kit import (
    Jitter,
    Point,
    Svg,
    clip,
    ellipse,
    line,
    mix,
    place,
    polygon,
    ramp,
    ring,
    rounded,
)
from tools.art.pieces.basics import BRASS, strokes, timber
from tools.art.rooms.cellar.store.plan import OLD_OAK, PINE, VERDIGRIS

STAVES = ("#40243c", "#7c4438", "#b06c3c", "#dc9c54")
# A head is this much narrower than it is tall.
TURNED = 0.66
GREAT_TUN, GREAT_RADIUS = (226, 378), 196
MOUTH = 0.84


def rim_point(radius: float, degrees: float, along: float = 0) -> Point:
    """On the staves, `along` the barrel from its head at 0 to its foot at 1."""
    belly, turn = radius * (1 + 0.2 * math.sin(math.pi * along)), math.radians(degrees)
    return belly * TURNED * math.cos(turn) - along * radius * 1.7, belly * math.sin(turn)


def _belly(radius: float) -> Svg:
    jitter, steps = Jitter("tun", radius), [step / 8 for step in range(9)]
    svg = ""
    for start in sorted(range(48, 312, 12), key=lambda degrees: -abs(degrees - 174)):
        tone = ramp(STAVES, 0.5 - 0.36 * math.sin(math.radians(start)) + jitter.spread(0.08))
        seam = [rim_point(radius, start, along) for along in steps]
        other = [rim_point(radius, start + 12, along) for along in steps]
        svg += polygon(seam + other[::-1], tone) + line(seam, STAVES[0], radius / 80, 0.8)
    for along in (0.5, 0.25, 0.07):
        hoop = [rim_point(radius, degrees, along) for degrees in range(76, 285, 13)]
        svg += line(hoop, VERDIGRIS[0], radius * 0.085) + line(hoop, VERDIGRIS[1], radius * 0.055)
        svg += "".join(ellipse(x, y, radius / 70, radius / 70, VERDIGRIS[2]) for x, y in hoop)
    return svg


def _head(radius: float) -> Svg:
    jitter, wide = Jitter("head", radius), radius * TURNED
    face = ellipse(0, 0, wide * MOUTH, radius * MOUTH, STAVES[0])
    planks = ""
    for index in range(-4, 4):
        spine = [((index + 0.5) * wide / 4.5, y * radius, wide / 4.9) for y in (-1, 0, 1)]
        planks += timber(spine, (STAVES[1], ramp(STAVES, jitter.uniform(0.62, 0.9)), STAVES[3]), 4)
    planks += ring(-wide * 0.1, radius * 0.08, wide, radius, STAVES[0], radius * 0.3, 0.4)
    joints = (
        [rim_point(radius * MOUTH, degrees), rim_point(radius, degrees)]
        for degrees in range(0, 360, 12)
    )
    return (
        ellipse(0, 0, wide * 1.03, radius * 1.02, STAVES[0])
        + ellipse(0, 0, wide, radius, mix(STAVES[2], PINE[2], 0.5))
        + strokes(joints, STAVES[1], radius / 70)
        + face
        + clip(face, planks)
    )


def tun(radius: float, emblem: Svg = "") -> Svg:
    """Centred on its head. The `emblem` is drawn for a radius of 100."""
    tap = ellipse(0, 52, 8, 10, STAVES[0]) + line("0,52 20,52 26,64", BRASS, 8)
    tap += line("13,50 13,39", BRASS, 3) + line("6,38 20,38", BRASS, 4)
    return _belly(radius) + _head(radius) + place(emblem + tap, scale=radius / 100)


def cradle(radius: float) -> Svg:
    """The chocks under a tun, about the same origin."""
    chocks = rounded("-190,112 -190,84 50,66 72,96 -20,114", OLD_OAK[0])
    chocks += rounded("-74,112 -66,70 -30,96 30,90 56,58 72,98", OLD_OAK[2])
    return place(chocks, scale=radius / 100)
