"""A performer made from a few flat drawings, shown in some order."""

from collections.abc import Sequence
from typing import NamedTuple

from tools.art.kit import Act, Box, Canvas, Performer, Point, Svg, place


class Flipbook(NamedTuple):
    """`order` has a digit for each frame played: the number of its drawing."""

    name: str
    drawings: Sequence[Svg]
    order: str
    fps: float = 8
    holds: bool = False

    def act(self, origin: Point, *, glowing: bool) -> Act:
        def paint(canvas: Canvas, progress: float) -> None:
            drawing = place(self.drawings[round(progress * (len(self.drawings) - 1))], *origin)
            # Little mottle and no ragged edge: grain would boil as it moved, and costs bytes.
            canvas.paint(
                drawing, form=3, form_strength=0.3, mottle=0.008, wobble=0, glowing=glowing
            )

        order = [*map(int, self.order)]
        return Act(self.name, len(self.drawings), paint, self.fps, order, self.holds)


def skit(
    name: str,
    origin: Point,
    box: Box,
    *books: Flipbook,
    prop: Box | None = None,
    glowing: bool = False,
) -> Performer:
    """The drawings are around `origin`, where the map has a point unless it stands for a `prop`."""
    acts = [book.act(origin, glowing=glowing) for book in books]
    return Performer(name, prop.foot if prop else origin, box, acts)
