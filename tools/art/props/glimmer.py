"""What the effects share: soft light, and sheets of shapes that take no shading."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from tools.art.kit import DENSITY, Cell, Clip, Colour, Svg, ellipse, save_sprite
from tools.art.kit.pixels import rasterise


def halo(x: float, y: float, radius: float, colour: Colour, opacity: float = 1) -> Svg:
    """A light that fades to nothing at `radius`."""
    name = f"halo{colour[1:]}"
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{share}"/>'
        for offset, share in ((0, 1), (0.3, 0.62), (0.62, 0.18), (1, 0))
    )
    light = ellipse(x, y, radius, radius, f"url(#{name})", opacity)
    return f'<radialGradient id="{name}">{stops}</radialGradient>{light}'


def save_effect(assets: Path, name: str, cell: Cell, frames: Sequence[Svg], fps: float) -> None:
    """Frames are drawn around the cell's feet."""
    x, y, width, height = cell.box

    def render(svg: Svg) -> Image.Image:
        pixels = rasterise(svg, x, y, round(width * DENSITY), round(height * DENSITY), DENSITY)
        return Image.fromarray(np.rint(pixels * 255).astype(np.uint8))

    save_sprite(assets, name, cell, [Clip("idle", frames, fps).redrawn(render)])
