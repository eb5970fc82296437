"""A flat, neutral interface, with the storybook's names and sizes, for the engine to recolour."""

from pathlib import Path

import numpy as np
from PIL import Image

from tools.art.interface.ink import DENSITY
from tools.art.kit import save_png
from tools.art.kit.pixels import rasterise
from tools.art.plain_interface.buttons import buttons
from tools.art.plain_interface.cursors import cursors
from tools.art.plain_interface.emblems import emblems
from tools.art.plain_interface.panels import panels
from tools.art.plain_interface.pen import Design


def build(assets: Path) -> None:
    for name, design in (panels() | buttons() | cursors() | emblems()).items():
        # A palette would shift the pure colours.
        save_png(_render(design), assets / "theme" / "plain" / f"{name}.png", indexed=False)


def _render(design: Design) -> Image.Image:
    width, height, svg = design
    pixels = rasterise(svg, 0, 0, width * DENSITY, height * DENSITY, DENSITY)
    # The three shares must add up to one, even where a faint edge has rounded them.
    pixels[..., :3] /= np.maximum(pixels[..., :3].sum(axis=2, keepdims=True), 1e-6)
    return Image.fromarray(np.rint(pixels * 255).astype(np.uint8))
