"""The washing line, where Granny's enormous bloomers swing in the breeze."""

import math

from tools.art.kit import Box, Canvas, Svg, blob, clip, ellipse, line, place, rectangle
from tools.art.pieces.basics import strokes
from tools.art.rooms.clearing.materials import ROPE

BLOOMERS = (
    "-30,0! 0,3 30,0! 42,22 48,48 38,70! 12,72! 5,58 0,44! -5,58 -12,72! -38,70! -48,48 -42,22"
)
SOCK = "-7,0! 7,0! 7,26 8,38 -4,46 -16,46 -16,38 -7,31"
RED = "#e0485c"
BOX = Box(530, 316, 186, 116)
WAISTBAND, CUFF = (608, 338), (680, 334)
CORD = line("540,330 580,338 630,340 675,336 710,326", "#8c6450", 2)
PEGS = "".join(
    line([(x, y - 6), (x + 1, y + 6)], ROPE, 3.6) for x, y in ((584, 338), (632, 339), (680, 335))
)


def paint(canvas: Canvas, phase: float) -> None:
    canvas.paint(CORD, wobble=0)
    for garment, peg, swing, lag in ((bloomers(), WAISTBAND, 2.2, 0), (_sock(), CUFF, 7, 0.2)):
        gust = math.sin((phase - lag) * math.tau)
        hung = place(garment, *peg, 1, swing * (gust - 0.5), squash=1 - 0.02 * gust)
        canvas.paint(hung, form=6, form_strength=0.28, rim=2, wobble=0.2, mottle=0.02)
    canvas.paint(PEGS, form=1.5, wobble=0)


def line_of(posed_bloomers: Svg, sock_angle: float) -> Svg:
    """The whole line, for when the bloomers do more than swing."""
    return CORD + place(_sock(), *CUFF, 1, sock_angle) + place(posed_bloomers, *WAISTBAND) + PEGS


def bloomers() -> Svg:
    cloth = blob(BLOOMERS, "#fff6dc")
    dots = "".join(
        ellipse(x + row % 2 * 9, 14 + row * 13, 3.8, 3.8, RED)
        for row in range(5)
        for x in range(-54, 54, 18)
    )
    gathers = "".join(line([(x, 6), (x * 1.25, 17)], "#d0b0b8", 1.2) for x in range(-24, 25, 8))
    frills = "".join(
        ellipse(side * x, 76, 4.6, 6, "#fff6dc") for side in (-1, 1) for x in range(12, 42, 7)
    )
    ribbons = strokes(("-30,2 0,5 30,2", "-38,69 -25,72 -12,70", "38,69 25,72 12,70"), RED, 4)
    return frills + cloth + clip(cloth, dots + gathers) + ribbons


def _sock() -> Svg:
    """One of a pair: the teapot is wearing the other."""
    wool = blob(SOCK, "#fff0d0")
    return wool + clip(wool, "".join(rectangle(-20, y, 40, 6, RED) for y in range(0, 48, 12)))
