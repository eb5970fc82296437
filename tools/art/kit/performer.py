"""Scenery that moves when a script says so: a sprite in its room's coordinates and light."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np
from PIL import Image

from tools.art.kit.animation import Cell, Clip
from tools.art.kit.brush import HUNG, SOLID, Brush
from tools.art.kit.canvas import Canvas
from tools.art.kit.geometry import Box, Point
from tools.art.kit.pixels import rasterise
from tools.art.kit.room import Cutout, Painter, Room
from tools.art.kit.shapes import Svg, place
from tools.art.kit.sprite import save_sprite

Moment = TypeVar("Moment")

# Drawings are measured this far around their origin, in squares of this size.
_REACH, _GRID = 480, 4
_ROOM_FOR_SHADOWS = 12


class Act(NamedTuple):
    """A drawing is shapes around the performer's origin, or a painter in the room's coordinates.

    Each digit of `order` shows that drawing for one frame, and spaces only mark the beats.
    Without an order, each drawing is shown once. An act that `holds` stays on its last frame.
    """

    name: str
    drawings: Sequence[Svg | Painter]
    order: str = ""
    fps: float = 8
    holds: bool = False


def painted(paint: Callable[[Canvas, Moment], None], moments: Iterable[Moment]) -> list[Painter]:
    """A drawing for each moment, which is whatever `paint` takes after the canvas."""

    def paint_moment(moment: Moment, canvas: Canvas) -> None:
        paint(canvas, moment)

    return [partial(paint_moment, moment) for moment in moments]


def tweened(paint: Callable[[Canvas, float], None], count: int) -> list[Painter]:
    """`paint` takes the progress, from 0 in the first drawing to 1 in the last."""
    return painted(paint, (step / (count - 1) for step in range(count)))


class Performer(NamedTuple):
    """The map has a prop or a point of its `name`, whose foot is at `feet`, or else `at`.

    A prop gives way to the sprite while that plays. At a point, the sprite appears from nothing.

    It keeps inside `box`; without one, a box is fitted round its shapes. These have their origin
    `at` that point, over a `shadow` of that radius, and ignore the room's light if `glowing`.
    Given a `still`, it stands there, and its first drawing is also saved as the prop's cut-out.
    """

    name: str
    at: Point
    acts: Sequence[Act]
    box: Box | None = None
    feet: Point | None = None
    still: Box | None = None
    scale: float = 1
    shadow: float = 0
    glowing: bool = False

    def save(self, room: Room, assets: Path, brush: Brush = SOLID) -> None:
        def painter(drawing: Svg | Painter) -> Painter:
            return drawing if callable(drawing) else partial(self._paint, brush, drawing)

        def film(drawing: Svg | Painter) -> Image.Image:
            return room.picture(box, [painter(drawing)])

        if (assets / "sprites" / f"{self.name}.png").exists():
            raise ValueError(f"two sprites are called {self.name}")
        box = self.box or self._fitted_box()
        feet = self.feet or (self.still.foot if self.still else self.at)
        clips = [
            Clip(name, drawings, fps, _numbers(order), holds, feet).redrawn(film)
            for name, drawings, order, fps, holds in self.acts
        ]
        save_sprite(assets, self.name, Cell(box.width, box.height, (-box.x, -box.y)), clips)
        if self.still:
            at_rest = painter(self.acts[0].drawings[0])
            room.save_cutouts([Cutout(self.name, self.still, at_rest)], assets)

    def _paint(self, brush: Brush, shapes: Svg, canvas: Canvas) -> None:
        brush.shadow.paint(canvas, self.at, self.shadow)
        brush.paint(canvas, place(shapes, *self.at, self.scale), glowing=self.glowing)

    def _fitted_box(self) -> Box:
        drawings = [drawing for act in self.acts for drawing in act.drawings]
        shapes = [drawing for drawing in drawings if not callable(drawing)]
        if len(shapes) < len(drawings):
            raise ValueError(f"{self.name} has a painter among its drawings, so it needs a box")
        return _box_round(place("".join(shapes), scale=self.scale), self.at)


def save_performers(
    room: Room, performers: Iterable[Performer], assets: Path, brush: Brush = SOLID
) -> None:
    for performer in performers:
        performer.save(room, assets, brush)


class Trouper(NamedTuple):
    """A small thing that its room paints as a cut-out, so that a performer can take its place.

    At rest, `draw` fills `box` when its origin is put `at` that point. The cut-out's file has
    the same `name` as the sprite, unless it has a `picture` name of its own.
    """

    name: str
    box: Box
    draw: Callable[[], Svg]
    at: Point
    scale: float = 1
    shadow: float = 0
    brush: Brush = HUNG
    picture: str = ""

    @property
    def cutout(self) -> Cutout:
        return Cutout(self.picture or self.name, self.box, self._paint)

    def performer(self, acts: Sequence[Act], box: Box, *, glowing: bool = False) -> Performer:
        return Performer(
            self.name,
            self.at,
            acts,
            box,
            feet=self.box.foot,
            scale=self.scale,
            shadow=self.shadow,
            glowing=glowing,
        )

    def _paint(self, canvas: Canvas) -> None:
        self.brush.shadow.paint(canvas, self.at, self.shadow)
        self.brush.paint(canvas, place(self.draw(), *self.at, self.scale))


def _numbers(order: str) -> list[int]:
    return [int(digit) for digit in order.replace(" ", "")]


def _box_round(shapes: Svg, origin: Point) -> Box:
    """Its numbers are even, so that it falls on whole pixels."""
    side = 2 * _REACH // _GRID
    rows, columns = np.nonzero(rasterise(shapes, -_REACH, -_REACH, side, side, 1 / _GRID)[..., 3])
    left, top = (
        int(at - at % 2) - _REACH - _ROOM_FOR_SHADOWS + int(found.min()) * _GRID
        for at, found in zip(origin, (columns, rows), strict=True)
    )
    width, height = (
        (int(np.ptp(found)) + 1) * _GRID + 2 * _ROOM_FOR_SHADOWS for found in (columns, rows)
    )
    return Box(left, top, width, height)
