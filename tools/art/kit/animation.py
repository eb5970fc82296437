"""A named animation, from its poses through to its pictures."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from tools.art.kit.geometry import Box, Point

Drawing = TypeVar("Drawing")
Redrawn = TypeVar("Redrawn")


class Cell(NamedTuple):
    """A frame's size in units, and the point of it where a drawing's origin goes."""

    width: int
    height: int
    feet: tuple[int, int]

    @property
    def box(self) -> Box:
        """Grown to even numbers, which fall on whole pixels."""
        left, top = self.feet
        right, bottom = self.width - left, self.height - top
        left, top, right, bottom = (side + side % 2 for side in (left, top, right, bottom))
        return Box(-left, -top, left + right, top + bottom)


@dataclass(frozen=True)
class Clip(Generic[Drawing]):
    """`order` lists the drawings as they are played; without it, each is played once.

    One that `holds` stays on its last frame. `feet`, where it meets the floor, and `hands`, where
    each drawing holds an item, are in units from the drawings' origin.
    """

    name: str
    drawings: Sequence[Drawing]
    fps: float = 8
    order: Sequence[int] = ()
    holds: bool = False
    feet: Point = (0, 0)
    hands: Sequence[Point] = ()

    @property
    def played(self) -> Sequence[int]:
        return self.order or range(len(self.drawings))

    def redrawn(self, draw: Callable[[Drawing], Redrawn]) -> "Clip[Redrawn]":
        drawings = [draw(drawing) for drawing in self.drawings]
        return Clip(self.name, drawings, self.fps, self.order, self.holds, self.feet, self.hands)
