"""Faces, puffs and splashes that are outlined, as the cast are."""

import math

from tools.art.cast.cameos.features import CALM, Feeling, felt_mouth, round_eye
from tools.art.cast.rig.feelings import drop, twinkle
from tools.art.cast.rig.part import INK, inked
from tools.art.kit import Colour, Svg, ellipse, line, place, ring

WHITE = "#fffaf0"
FOAM = "#e4f4ff"


def ball(x: float, y: float, rx: float, ry: float, colour: Colour, markings: Svg = "") -> Svg:
    return inked(ellipse(x, y, rx, ry, colour), colour, markings, 0.7)


def stare(
    x: float, y: float, radius: float, lid: Colour, feeling: Feeling = CALM, glance: float = 0
) -> Svg:
    """A pair of eyes, side by side."""
    apart = radius * feeling.stare
    return "".join(
        round_eye(x + side * apart, y, radius, lid, False, glance, feeling, side)
        for side in (-1, 1)
    )


def face(
    x: float, y: float, radius: float, lid: Colour, feeling: Feeling = CALM, gape: float = 0
) -> Svg:
    """Those eyes, over a mouth."""
    lips = felt_mouth(x, y + radius * 1.6, radius * 1.5, gape, feeling)
    return stare(x, y, radius, lid, feeling) + lips


def puff(x: float, y: float, radius: float, colour: Colour = WHITE) -> Svg:
    turns = (math.tau * step / 7 + x for step in range(7))
    billows = "".join(
        ellipse(6 * math.cos(turn), 4.6 * math.sin(turn), 4.2, 4.2, colour) for turn in turns
    )
    cloud = inked(billows + ellipse(0, 0, 6, 5, colour), colour, width=5 / radius)
    return place(cloud, x, y, radius / 10)


def note(x: float, y: float, angle: float = 0, colour: Colour = WHITE) -> Svg:
    stem = "3.6,0 3.6,-15! 10,-10"
    return place(
        line(stem, INK, 3.6) + ball(0, 0, 4.6, 3.6, colour) + line(stem, colour), x, y, 1, angle
    )


def splash(x: float, y: float, reach: float, colour: Colour = FOAM) -> Svg:
    """A ring on the surface, under a fan of drops."""
    drops = "".join(
        place(drop(0, -reach * (1.2 - index % 2 * 0.3), 1.2, 180, colour), angle=angle)
        for index, angle in enumerate(range(-60, 61, 24))
    )
    return place(ripple(reach, colour) + drops, x, y)


def ripple(radius: float, colour: Colour = FOAM) -> Svg:
    return ring(0, 0, radius, radius * 0.18, colour, 2)


def burst(x: float, y: float, radius: float, colour: Colour = WHITE) -> Svg:
    """The lines around a bang."""
    ray = line([(0, -radius), (0, -radius * 1.35)], colour, 2.2)
    return place("".join(place(ray, angle=angle) for angle in range(20, 380, 40)), x, y)


def seeing_stars(x: float, y: float) -> Svg:
    return twinkle(x - 15, y, 6, 10) + twinkle(x, y - 8, 5, 40) + twinkle(x + 15, y + 1, 6, -15)
