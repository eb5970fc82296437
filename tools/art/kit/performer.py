"""Scenery that moves when a script says so: a sprite in its room's coordinates and light."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from tools.art.kit.animation import Cell, Clip
from tools.art.kit.canvas import Canvas
from tools.art.kit.geometry import Box, Point
from tools.art.kit.room import Room
from tools.art.kit.sprite import save_sprite

Animator = Callable[[Canvas, float], None]


class Act(NamedTuple):
    """`paint` takes the progress, from 0 in the first of its `frames` to 1 in the last."""

    name: str
    frames: int
    paint: Animator
    fps: float = 10
    order: Sequence[int] = ()
    holds: bool = False


class Performer(NamedTuple):
    """It keeps inside `box`. The map has a prop or a point of its `name`, whose foot is at `feet`.

    A prop gives way to the sprite while that plays. At a point, the sprite appears from nothing.
    """

    name: str
    feet: Point
    box: Box
    acts: Sequence[Act]

    def film(self, room: Room, act: Act) -> Clip[Image.Image]:
        moments = (frame / max(1, act.frames - 1) for frame in range(act.frames))
        frames = [room.picture(self.box, [partial(_paint, act.paint, each)]) for each in moments]
        return Clip(act.name, frames, act.fps, act.order, act.holds, self.feet)

    def save(self, room: Room, assets: Path) -> None:
        x, y, width, height = self.box
        clips = [self.film(room, act) for act in self.acts]
        save_sprite(assets, self.name, Cell(width, height, feet=(-x, -y)), clips)


def save_performers(room: Room, performers: Sequence[Performer], assets: Path) -> None:
    for performer in performers:
        performer.save(room, assets)


def keyed(progress: float, *values: float) -> float:
    """Eases through those values, which are evenly spaced in time."""
    place = min(progress, 1) * (len(values) - 1)
    index = min(int(place), len(values) - 2)
    share = place - index
    return values[index] + (values[index + 1] - values[index]) * share * share * (3 - 2 * share)


def _paint(animator: Animator, progress: float, canvas: Canvas) -> None:
    animator(canvas, progress)
