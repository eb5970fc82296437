"""The hollow's puffball being pumped up, bounced on and slept on."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tools.art.kit import Canvas, Cell, Clip, Painter, fade, limb, place, save_sprite, spline
from tools.art.kit.geometry import Curve
from tools.art.rooms.hollow import ROOM, puffball

# Its feet are the middle of the bottom edge of the map's prop.
FEET = (615, 614)
CELL = Cell(370, 250, feet=(185, 250))
BOX = CELL.box._replace(x=FEET[0] + CELL.box.x, y=FEET[1] + CELL.box.y)
SAMPLES = 48


class Shape(NamedTuple):
    """`air` runs from flat at 0 to full at 1, `squash` scales the height, and `dent` sinks the top.

    The spout stays on the bellows' nozzle until it is `free`.
    """

    air: float
    squash: float = 1
    dent: float = 0
    free: bool = True


# Each puff leaps up, overshoots and sags.
PUFFS = tuple(
    Shape(air, squash, free=False)
    for air, squash in (
        *((0.14, 1.06), (0.3, 1.14), (0.3, 0.94), (0.27, 1), (0.23, 0.97)),
        *((0.42, 1.06), (0.62, 1.13), (0.62, 0.93), (0.58, 1), (0.54, 0.97)),
        (0.8, 1.06),
    )
)
WOBBLES = tuple(Shape(1, squash) for squash in (1.27, 1.14, 0.82, 0.92, 1.08, 0.96))
LANDING = (Shape(1, 0.8, 16), Shape(1, 0.62, 34))
BED = Shape(1, 0.66, 10)
# Drawing 0 is flat and 1 is full; the puffs start at 2, the wobbles at 13 and the landing at 19.
SWELLING = (0, 0, 0, 0, 2, 3, 4, 5, 5, 5, 6, 6, 7, 8, 9, 10, 10, 10, 11, 11, *range(12, 19), 1, 1)
BOUNCING = (19, 20, 15, 13, 14, 16, 17, 1)


def _outline(points: str) -> Curve:
    """Evenly spaced points, clockwise from the middle of the base, so that two can be blended."""
    curve = spline(points)
    curve = np.roll(curve, -int(np.hypot(curve[:, 0], curve[:, 1] - 8).argmin()), axis=0)
    along = np.cumsum(np.hypot(*(curve - np.roll(curve, 1, axis=0)).T))
    stops = np.linspace(along[0], along[-1], SAMPLES, endpoint=False)
    return np.column_stack([np.interp(stops, along, axis) for axis in curve.T])


def _paint(canvas: Canvas, shape: Shape) -> None:
    air, squash, dent, free = shape
    width, height = squash**-0.8, 54 + 110 * air
    outline = _outline(puffball.FLAT) * (1 - air) + _outline(puffball.FULL) * air
    upper = np.clip(-outline[:, 1] / height, 0, 1)
    outline = outline * (width, squash)
    if dent:
        # Weight flattens the top, and pushes its shoulders up and out.
        outline[:, 1] += upper**3 * (dent * np.exp(-((outline[:, 0] / 70) ** 2)))
        outline[:, 1] -= upper * 18 * (outline[:, 0] / 130) ** 2 * (1 - squash) * 3
    slack = place(puffball.dents(), squash=height / 54)
    taut = place(puffball.gathers() + puffball.SHINE, squash=height / 164)
    marks = puffball.warts(-22 - 58 * air, 106 + 2 * air, 28 + 54 * air, 2.5 + 1.1 * air)
    marks += fade(slack, max(0, 1 - air * 1.7)) + fade(taut, air**2)
    marks = place(marks, scale=width, squash=squash / width)
    spout, angle = ((-100 * width, -42 * squash), -108) if free else ((-104, -20), -94)
    neck = "" if free else limb("-100,-18,19 -88,-19,28 -66,-24,40", puffball.SKIN[1])
    puffball.paint_skin(canvas, outline, height * squash, marks, spout, angle, neck)


def build(assets: Path) -> None:
    shapes = (*PUFFS, *WOBBLES, *LANDING, BED)
    painters: list[Painter] = [puffball.paint_flat, puffball.paint_full]
    painters += [partial(_paint, shape=shape) for shape in shapes]
    frames = [ROOM.picture(BOX, [paint]) for paint in painters]
    film = [
        Clip("idle", [frames[1]]),
        Clip("swell", frames, 12, SWELLING, holds=True),
        Clip("boing", frames, 16, BOUNCING),
        Clip("bed", frames[-1:]),
    ]
    save_sprite(assets, "puffball", CELL, film)
