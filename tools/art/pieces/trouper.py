"""A small thing that is kept out of its room's background, so that it can perform."""

from collections.abc import Callable
from typing import NamedTuple

from tools.art.kit import Box, Canvas, Cutout, Point, Svg
from tools.art.pieces.solid import hang


class Trouper(NamedTuple):
    """At rest, `draw` fills `box` when its origin is put `at` that point."""

    name: str
    box: Box
    draw: Callable[[], Svg]
    at: Point
    scale: float = 1

    @property
    def cutout(self) -> Cutout:
        return Cutout(self.name, self.box, self._paint)

    def _paint(self, canvas: Canvas) -> None:
        hang(canvas, self.draw(), *self.at, self.scale)
