"""The endpaper that fills a window's margins: a seamless tile, tone on tone."""

from itertools import product

import numpy as np
from PIL import Image
from scipy import ndimage

from tools.art.interface.ink import DENSITY
from tools.art.kit import Svg, blob, ellipse, leaf, line, place, rectangle, star
from tools.art.kit.pixels import rasterise

SIZE = 160
NIGHT = "#191733"
DIM = "#201d3f"
PALE = "#27234a"
GLINT = "#312b55"
STARS = ((80, 8, 4.6), (4, 82, 4.6), (146, 68, 2.6), (68, 150, 2.6), (84, 70, 3), (12, 142, 3))
SPECKS = (
    *((62, 12), (98, 20), (16, 64), (22, 94), (68, 62), (96, 92)),
    *((150, 100), (142, 14), (54, 142), (92, 146), (8, 22), (138, 150)),
)


def _oak_leaf() -> Svg:
    half = ((2, 20), (9, 15), (6, 9), (14, 3), (13, -2), (7, -3), (13, -11), (11, -15), (5, -14))
    outline = [*half, (6, -22), (0, -28), (-6, -22), *((-x, y + 1) for x, y in reversed(half))]
    veins = line("0,20 0.6,0 0,-21", NIGHT, 1.1) + "".join(
        line([(0, y), (side * reach, y - reach * 0.9)], NIGHT, 0.8)
        for y, reach in ((19, 5), (10, 9), (-3, 8))
        for side in (-1, 1)
    )
    return blob(outline, PALE) + veins + line("0,20 -0.6,25 -3,30", PALE, 1.6)


def _acorn() -> Svg:
    nut = blob("-6,1! 6,1! 5.6,8 2.6,13 0,15.5! -2.6,13 -5.6,8", PALE)
    cup = blob("-8,0! -6.4,-5 0,-7.6 6.4,-5 8,0! 0,0.4", GLINT)
    scales = "".join(ellipse(x, y, 0.7, 0.7, NIGHT) for x, y in ((-4, -2), (0, -2), (4, -2)))
    return nut + cup + scales + line("0,-7 0.6,-10 3,-12", GLINT, 1.5)


def _acorns() -> Svg:
    return place(_acorn(), -10.5, 1, angle=26) + place(_acorn(), 8, 3, 0.9, -24)


def _sprig() -> Svg:
    leaves = "".join(
        leaf(0, y, length, -90 + side * 52, DIM)
        for y, length in ((14, 14), (5, 14), (-4, 12), (-12, 9))
        for side in (-1, 1)
    )
    return line("-2,24 0,12 0,-14", DIM, 1.3) + leaves + leaf(0, -13, 11, -90, DIM)


def _pattern() -> Svg:
    return (
        place(_oak_leaf(), 40, 38, angle=-32)
        + place(_oak_leaf(), 120, 120, angle=148)
        + place(_acorns(), 120, 42, angle=-10)
        + place(_acorns(), 40, 118, angle=14)
        + place(_sprig(), 76, 104, 0.9, 24)
        + place(_sprig(), 158, 38, 0.8, -164)
        + place(_sprig(), 116, 76, 0.7, 80)
        + place(_sprig(), 32, 156, 0.7, -96)
        + place(_sprig(), 48, 80, 0.6, -70)
        + place(_sprig(), 116, 4, 0.6, 104)
        + place(_sprig(), 0, 116, 0.6, -20)
        + place(_sprig(), 82, 38, 0.6, 166)
        + "".join(star(x, y, size, GLINT, tips=5, waist=0.45) for x, y, size in STARS)
        + "".join(ellipse(x, y, 0.9, 0.9, GLINT) for x, y in SPECKS)
    )


def surround() -> Image.Image:
    """A canvas's noise would show a seam, so this has a grain of its own that wraps."""
    side = SIZE * DENSITY
    copies = (place(_pattern(), x, y) for x, y in product((-SIZE, 0, SIZE), repeat=2))
    svg = rectangle(0, 0, SIZE, SIZE, NIGHT) + "".join(copies)
    pixels = rasterise(svg, 0, 0, side, side, DENSITY)
    white = np.random.default_rng(3).standard_normal((side, side))
    grain = ndimage.gaussian_filter(white, 1.3, mode="wrap")
    pixels[..., :3] *= 1 + 0.022 * grain[..., None] / grain.std()
    return Image.fromarray(np.rint(pixels * 255).astype(np.uint8))
