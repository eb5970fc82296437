"""Performers made from a handful of drawings, with their boxes worked out for them."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tools.art.kit import Act, Box, Canvas, Performer, Point, Room, Svg, place, save_png
from tools.art.kit.pixels import rasterise

# Drawings are measured this far around their origin, in squares of this size.
_REACH, _GRID = 480, 4
_ROOM_FOR_SHADOWS = 12


class Flipbook(NamedTuple):
    """`exposures` has a digit for each frame: the number of the drawing that it shows."""

    name: str
    drawings: Sequence[Svg]
    exposures: str
    fps: float = 8
    holds: bool = False


def flipped(
    name: str,
    origin: tuple[int, int],
    *books: Flipbook,
    feet: Point | None = None,
    shadow: float = 0,
    glowing: bool = False,
) -> Performer:
    """The drawings are made around `origin`, which is also its `feet` unless those are given.

    `shadow` is the radius of one on the ground there.
    """

    def paint(drawings: Sequence[Svg], canvas: Canvas, progress: float) -> None:
        if shadow:
            canvas.shade(*origin, shadow, 4 + shadow * 0.08, strength=0.9)
        drawing = place(drawings[round(progress * (len(drawings) - 1))], *origin)
        # Mottle does not show on something so quick, and it packs badly.
        canvas.paint(
            drawing,
            form=4,
            form_strength=0.4,
            rim=1.2,
            drop=2,
            mottle=0,
            wobble=0.2,
            glowing=glowing,
        )

    acts = [
        Act(act, len(drawings), partial(paint, drawings), fps, [*map(int, exposures)], holds)
        for act, drawings, exposures, fps, holds in books
    ]
    everything = "".join(drawing for book in books for drawing in book.drawings)
    return Performer(name, feet or origin, _box_round(everything, origin), acts)


def save_still(room: Room, performer: Performer, box: Box, assets: Path) -> None:
    """Its very first drawing, as the cut-out that the map shows while it is not playing."""
    picture = room.picture(box, [lambda canvas: performer.acts[0].paint(canvas, 0)])
    save_png(picture, assets / "rooms" / room.name / f"{performer.name}.png")


def _box_round(svg: Svg, origin: tuple[int, int]) -> Box:
    side = 2 * _REACH // _GRID
    rows, columns = np.nonzero(rasterise(svg, -_REACH, -_REACH, side, side, 1 / _GRID)[..., 3])
    left, top = (
        at - at % 2 - _REACH - _ROOM_FOR_SHADOWS + int(found.min()) * _GRID
        for at, found in zip(origin, (columns, rows), strict=True)
    )
    width, height = (
        (int(np.ptp(found)) + 1) * _GRID + 2 * _ROOM_FOR_SHADOWS for found in (columns, rows)
    )
    return Box(left, top, width, height)
