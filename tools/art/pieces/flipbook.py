"""Small scenery that is drawn around the origin, and acts by swapping one drawing for another."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from tools.art.kit import Act, Box, Canvas, Cutout, Performer, Point, Svg, ellipse, line, place
from tools.art.pieces.basics import CREAM, INK
from tools.art.pieces.solid import paint_solid


class Gag(NamedTuple):
    """Each digit of `order` shows that drawing for one frame."""

    name: str
    drawings: Sequence[Svg]
    order: str
    fps: float = 8
    holds: bool = False


class Flipbook(NamedTuple):
    """Its drawings have their origin `at` a point of the room, over a `shadow` of that radius.

    With a box to `rest` in, it is a prop. Without one, it appears at a point of the map.
    """

    name: str
    at: Point
    scale: float = 1
    shadow: float = 0
    rest: Box | None = None

    def paint(self, drawing: Svg, canvas: Canvas) -> None:
        paint_solid(canvas, drawing, *self.at, self.scale, self.shadow)

    def cutout(self, name: str, drawing: Svg) -> Cutout:
        assert self.rest is not None
        return Cutout(name, self.rest, partial(self.paint, drawing))

    def performer(self, box: Box, *gags: Gag) -> Performer:
        acts = [
            Act(name, len(pages), partial(self._turn_to, pages), fps, [*map(int, order)], holds)
            for name, pages, order, fps, holds in gags
        ]
        return Performer(self.name, self.rest.foot if self.rest else self.at, box, acts)

    def _turn_to(self, drawings: Sequence[Svg], canvas: Canvas, progress: float) -> None:
        self.paint(drawings[round(progress * (len(drawings) - 1))], canvas)


def din(x: float, y: float, radius: float, angles: Sequence[float], colour: str = INK) -> Svg:
    """The dashes that fly from a noise or a fright. At an angle of 0, one points up."""
    dash = line([(0, -radius), (0, -radius * 1.4)], colour, 2.2)
    return "".join(place(dash, x, y, angle=angle) for angle in angles)


def puff(x: float, y: float, size: float = 1, colour: str = CREAM) -> Svg:
    """A little cloud, about 36 wide."""
    lumps = ((-11, 2, 8), (0, -4, 11), (11, 1, 8), (1, 5, 9))
    return place("".join(ellipse(dx, dy, r, r * 0.9, colour) for dx, dy, r in lumps), x, y, size)


def spring(start: Point, end: Point, colour: str = "#c4cce0", coils: int = 9) -> Svg:
    along, across = complex(*end) - complex(*start), 7j
    bends = [
        complex(*start)
        + along * n / coils
        + (-1) ** n * across * along / abs(along) * (0 < n < coils)
        for n in range(coils + 1)
    ]
    path = [(bend.real, bend.imag) for bend in bends]
    return line(path, INK, 4.2) + line(path, colour, 2.4)
