"""Acts that are drawn as a list of moments, and the comic-strip marks that they share."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from tools.art.kit import (
    Act,
    Canvas,
    Colour,
    Performer,
    Room,
    Svg,
    ellipse,
    line,
    place,
    save_performers,
)
from tools.art.pieces.basics import CREAM

Moment = TypeVar("Moment")


def flipbook(
    name: str,
    paint: Callable[[Canvas, Moment], None],
    moments: Sequence[Moment],
    order: Sequence[int] = (),
    fps: float = 9,
    *,
    holds: bool = False,
) -> Act:
    def paint_moment(canvas: Canvas, progress: float) -> None:
        paint(canvas, moments[round(progress * (len(moments) - 1))])

    return Act(name, len(moments), paint_moment, fps, order, holds)


def without_grain(room: Room) -> Room:
    """Grain does not show on what moves, and it packs badly."""
    return replace(room, grade=replace(room.grade, grain=0))


def save_antics(room: Room, performers: Sequence[Performer], assets: Path) -> None:
    save_performers(without_grain(room), performers, assets)


def paint_toon(canvas: Canvas, svg: Svg, *, glowing: bool = False) -> None:
    canvas.paint(svg, form=3, form_strength=0.4, mottle=0, wobble=0, glowing=glowing)


def paint_marks(canvas: Canvas, svg: Svg) -> None:
    """Flat, and bright in any light."""
    canvas.paint(svg, mottle=0, wobble=0, glowing=True)


def dashes(
    x: float, y: float, radius: float, bearings: Sequence[float], colour: Colour = CREAM
) -> Svg:
    """The lines of a noise or a fright. A bearing of 0 is straight up."""
    dash = line([(0, -radius), (0, -radius * 1.25 - 5)], colour, 2 + radius / 30)
    return "".join(place(dash, x, y, angle=bearing) for bearing in bearings)


def puff(x: float, y: float, size: float, colour: Colour = CREAM) -> Svg:
    """A little cloud, about twice `size` across."""
    lobes = ((-0.55, 0.1, 0.5), (0, -0.3, 0.6), (0.55, 0.05, 0.52), (0.05, 0.3, 0.5))
    return "".join(
        ellipse(x + across * size, y + down * size, radius * size, radius * size, colour)
        for across, down, radius in lobes
    )
