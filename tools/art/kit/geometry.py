"""Boxes, point lists and the curves through them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Point = tuple[float, float]
Curve = NDArray[np.float64]
# "x,y x,y! ...", where ! marks a sharp corner; or rows of numbers, where a repeated row does.
# Strokes take a third number, their width at that point.
Points = str | Sequence[Sequence[float]] | Curve


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def foot(self) -> Point:
        """The middle of its bottom edge."""
        return self.x + self.width / 2, self.y + self.height


def parse_points(points: Points) -> Curve:
    """One row per point, with corners doubled."""
    if not isinstance(points, str):
        return np.array(points, np.float64)
    rows = []
    for word in points.split():
        row = [float(number) for number in word.rstrip("!").split(",")]
        rows += [row, row] if word.endswith("!") else [row]
    return np.array(rows, np.float64)


def spline(points: Points, *, closed: bool = True, steps: int = 8) -> Curve:
    """A Catmull-Rom curve through the points, with `steps` samples between each pair."""
    knots = parse_points(points)
    ends = (knots[-1:], knots[:2]) if closed else (knots[:1], knots[-1:])
    padded = np.vstack([ends[0], knots, ends[1]])
    t = np.linspace(0, 1, steps, endpoint=False)[:, None]
    spans = []
    for index in range(len(padded) - 3):
        before, start, end, after = padded[index : index + 4]
        if (start != end).any():
            square = 2 * before - 5 * start + 4 * end - after
            cube = 3 * start - before - 3 * end + after
            spans.append(start + ((end - before) * t + square * t**2 + cube * t**3) / 2)
    return np.vstack(spans if closed and spans else [*spans, knots[-1:]])


def stroke_frame(points: Points) -> tuple[Curve, Curve]:
    """The centre line of an `x,y,width` stroke, and the offset from there to one edge."""
    samples = spline(points, closed=False)
    centre = samples[:, :2]
    if len(centre) < 2:
        return centre, np.zeros_like(centre)
    heading = np.gradient(centre, axis=0)
    heading /= np.hypot(heading[:, :1], heading[:, 1:]) + 1e-9
    return centre, heading[:, ::-1] * (1, -1) * samples[:, 2:3] / 2
