"""A child's crayon strokes. White stands for bare paper."""

import math

import numpy as np

from tools.art.kit import (
    Colour,
    Jitter,
    Points,
    Svg,
    clip,
    line,
    mix,
    parse_points,
    polygon,
    spline,
)
from tools.art.kit.geometry import Curve

BARE = "#ffffff"
DARK = "#43304c"
RED, ORANGE, YELLOW, GREEN = "#e03c44", "#f47c20", "#ffcc20", "#3ca848"
TEAL, BLUE, PURPLE, PINK, BROWN = "#18a8b0", "#3c6cd8", "#8c50b8", "#f478a8", "#98582c"


def stroke(points: Points, colour: Colour = DARK, width: float = 4) -> Svg:
    """A line by an unsteady hand."""
    return line(_unsteady(spline(points, closed=False, steps=4)), colour, width)


def scribble(points: Points, colour: Colour, gap: float = 6) -> Svg:
    """Colouring in, to and fro, which does not quite keep inside the lines."""
    edge = spline(points)
    (left, top), (right, bottom) = edge.min(axis=0), edge.max(axis=0)
    jitter, slant = Jitter("scribble", left, top), (bottom - top) * 0.6
    strokes = "".join(
        line(
            [(x + jitter.spread(3), bottom + 4), (x + slant + jitter.spread(5), top - 4)],
            colour,
            jitter.uniform(3, 5.5),
            jitter.uniform(0.6, 1),
        )
        for x in np.arange(left - slant, right, gap).tolist()
    )
    return clip(polygon(edge + np.array((2, -1.5)), BARE), strokes)


def shape(points: Points, colour: Colour, edge: Colour | None = None, width: float = 3.6) -> Svg:
    """Outlined and coloured in. It hides what is behind it."""
    curve = spline(points, steps=4)
    outline = line(_unsteady(np.vstack([curve, curve[:2]])), edge or mix(colour, DARK, 0.55), width)
    return polygon(curve, mix(BARE, colour, 0.45)) + scribble(points, colour) + outline


def oval(x: float, y: float, rx: float, ry: float, bumps: int = 0) -> Curve:
    """Nearly round; with `bumps`, a cloud."""
    jitter, count, points = Jitter("oval", x, y), bumps * 3 or 9, []
    for index in range(count):
        cusp = bumps > 0 and index % 3 == 0
        turn, reach = math.tau * index / count, jitter.vary(0.87 if cusp else 1, 0.035)
        points += [(x + rx * reach * math.cos(turn), y + ry * reach * math.sin(turn))] * (1 + cusp)
    return parse_points(points)


def box(x: float, y: float, width: float, height: float) -> Curve:
    """Nearly square."""
    jitter = Jitter("box", x, y)
    corners = ((x, y), (x + width, y), (x + width, y + height), (x, y + height))
    return np.repeat([(a + jitter.spread(2), b + jitter.spread(2)) for a, b in corners], 2, axis=0)


def _unsteady(curve: Curve) -> Curve:
    jitter = Jitter("hand", *curve[0])
    return curve + parse_points([(jitter.spread(0.7), jitter.spread(0.7)) for _ in curve])
