"""What the effects share: soft light, and sheets of shapes that take no shading."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from tools.art.cast.rig.sheets import Cell
from tools.art.kit import Colour, Svg, ellipse, save_png, sheet
from tools.art.kit.pixels import rasterise

WIDEST_SHEET = 4096


def halo(x: float, y: float, radius: float, colour: Colour, opacity: float = 1) -> Svg:
    """A light that fades to nothing at `radius`."""
    name = f"halo{colour[1:]}"
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{share}"/>'
        for offset, share in ((0, 1), (0.3, 0.62), (0.62, 0.18), (1, 0))
    )
    light = ellipse(x, y, radius, radius, f"url(#{name})", opacity)
    return f'<radialGradient id="{name}">{stops}</radialGradient>{light}'


def save_effect(assets: Path, name: str, cell: Cell, frames: Sequence[Svg]) -> None:
    """Frames are drawn around the cell's feet, and run on to further rows if one is too short."""
    pictures = []
    for svg in frames:
        pixels = rasterise(svg, -cell.feet[0], -cell.feet[1], cell.width, cell.height, 1)
        pictures.append(Image.fromarray(np.rint(pixels * 255).astype(np.uint8)))
    across = WIDEST_SHEET // cell.width
    rows = [pictures[start : start + across] for start in range(0, len(pictures), across)]
    save_png(sheet(rows), assets / "sprites" / f"{name}.png")
