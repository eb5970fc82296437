"""Performers made from a few flat drawings, which an `order` turns into a gag."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from tools.art.kit import (
    Act,
    Box,
    Canvas,
    Grade,
    Painter,
    Performer,
    Point,
    Room,
    Svg,
    place,
    save_performers,
)
from tools.art.pieces.trouper import Trouper

# For what is seen in more than one room, and so takes the light of none.
ANYWHERE = Room("anywhere", (), grade=Grade(vignette=0, bloom=0))


class Gag(NamedTuple):
    """Each digit of `order` is a drawing, and spaces are only there to show the beats.

    One that would be lost in a dark corner is `glowing`.
    """

    name: str
    drawings: Sequence[Svg | Painter]
    order: str = ""
    fps: float = 9
    glowing: bool = False

    def staged(self, at: Point, scale: float) -> Act:
        def paint(canvas: Canvas, progress: float) -> None:
            drawing = self.drawings[round(progress * (len(self.drawings) - 1))]
            if callable(drawing):
                drawing(canvas)
            else:
                # Brush marks would flicker from frame to frame, and double the sheet's size.
                placed = place(drawing, *at, scale)
                canvas.paint(
                    placed,
                    form=5,
                    form_strength=0.45,
                    rim=1.4,
                    mottle=0,
                    wobble=0.15,
                    glowing=self.glowing,
                )

        order = [int(digit) for digit in self.order.replace(" ", "")]
        return Act(self.name, len(self.drawings), paint, self.fps, order)


def acting(trouper: Trouper, box: Box, *gags: Gag) -> Performer:
    """It takes the place of the trouper's cut-out."""
    acts = [gag.staged(trouper.at, trouper.scale) for gag in gags]
    return Performer(trouper.name, trouper.box.foot, box, acts)


def popping_up(name: str, at: Point, box: Box, *gags: Gag) -> Performer:
    """It appears at the map's point of that name."""
    return Performer(name, at, box, [gag.staged(at, 1) for gag in gags])


def save_cast(room: Room, performers: Sequence[Performer], assets: Path) -> None:
    save_performers(replace(room, grade=replace(room.grade, grain=0)), performers, assets)
