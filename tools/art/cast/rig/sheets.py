"""Writing figures out as sprite sheets and portrait strips."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from tools.art.cast.rig.part import CREAM, INK, Figure, Part, flat, lighter, moved, render
from tools.art.kit import (
    Box,
    Cell,
    Clip,
    Colour,
    Point,
    clip,
    ellipse,
    rectangle,
    ring,
    save_png,
    save_sprite,
    strip,
)

PORTRAIT = Box(-96, -96, 192, 192)
MEDALLION_RADIUS = 86


class Medallion(NamedTuple):
    """A portrait's backing, the point of the figure at its centre, and the magnification."""

    colour: Colour
    centre: Point
    zoom: float


def save_sheet(assets: Path, name: str, cell: Cell, clips: Sequence[Clip[Figure]]) -> None:
    rendered = [each.redrawn(lambda figure: render(figure, cell.box)) for each in clips]
    for each in rendered:
        if any(map(_touches_edge, each.drawings)):
            raise ValueError(f"{name}: {each.name} does not fit {cell}")
    save_sprite(assets, name, cell, rendered)


def save_portrait(assets: Path, name: str, medallion: Medallion, figures: Sequence[Figure]) -> None:
    frames = [render(_mounted(figure, medallion), PORTRAIT) for figure in figures]
    save_png(strip(frames), assets / "portraits" / f"{name}.png")


def _touches_edge(picture: Image.Image) -> bool:
    solid = np.asarray(picture.getchannel("A")) > 127
    return bool(solid[[0, -1]].any() or solid[:, [0, -1]].any())


def _mounted(figure: Figure, medallion: Medallion) -> Figure:
    colour, (x, y), zoom = medallion
    radius = MEDALLION_RADIUS
    disc = ellipse(0, 0, radius, radius, colour)
    halo = ellipse(0, -4, radius * 0.76, radius * 0.76, lighter(colour, 0.35))
    rim = ring(0, 0, radius - 2, radius - 2, CREAM, 5) + ring(0, 0, radius + 2, radius + 2, INK, 4)
    # Hair and ears may break out over the top of the rim; shoulders stay inside it.
    upper = rectangle(PORTRAIT.x, PORTRAIT.y, PORTRAIT.width, PORTRAIT.height * 0.56, INK)
    window = ellipse(0, 0, radius - 4.5, radius - 4.5, INK) + upper
    bust = [
        replace(part, svg=clip(window, part.svg))
        for part in moved(figure, -x * zoom, -y * zoom, zoom)
    ]
    return [Part(disc + halo, form=0, drop=0), flat(rim), *bust]
