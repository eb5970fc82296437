"""Props that are painted apart from any one background."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from tools.art.cast.rig.part import Figure
from tools.art.kit import Box, Cutout, Room, save_png
from tools.art.rooms.lesson.figures import paint_figure


def cutout_of(name: str, box: Box, figure: Figure) -> Cutout:
    return Cutout(name, box, partial(paint_figure, figure=figure))


def save_cutouts(room: Room, cutouts: Iterable[Cutout], assets: Path) -> None:
    for name, box, paint in cutouts:
        save_png(room.picture(box, [paint]), assets / "rooms" / room.name / f"{name}.png")
