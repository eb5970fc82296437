"""The gilded crest that bears the title of a happy ending."""

from functools import partial

import numpy as np

from tools.art.interface.ink import CREAM, GOLD, blank, outline
from tools.art.kit import Canvas, Svg, blob, ellipse, gradient, leaf, line, place, ring, star

_WIDTH, _HEIGHT = 900, 130
_OLD_GOLD, _PALE_GOLD = "#d8922c", "#ffe9a0"
_VELVET, _RUBY = ("#4a5cc8", "#2a2c7c"), "#d8443c"
_LAUREL = ("#3f7a4a", "#6ca04c", "#a8c85c")


def crest() -> Canvas:
    """Its shapes are drawn around the middle of its top edge."""
    canvas = blank(_WIDTH, _HEIGHT)
    paint = partial(canvas.paint, rim=1, wobble=0.1, mottle=0)
    paint(
        _both_sides(_bough((270, 88), (430, 104), 22) + _bough((60, 30), (232, 20), -6, 0.62)),
        rim=0,
    )
    for piece in (_pennant(), _trumpet()):
        paint(_both_sides(piece), form=3)
    paint(_centred(_plaque()))
    paint(_both_sides(_scrollwork()), drop=1.5)
    paint(_centred(_crown() + _book()), form=2, drop=2)
    outline(canvas, 2.2)
    return canvas


def _centred(shapes: Svg) -> Svg:
    return place(shapes, _WIDTH / 2)


def _both_sides(shapes: Svg) -> Svg:
    return _centred(shapes + place(shapes, mirror=True))


def _plaque() -> Svg:
    def panel(width: int, height: int) -> str:
        """It swells in the middle, and at each end."""
        top, bottom = 65 - height, 65 + height
        return (
            f"{-width},{top}! 0,{top - 7} {width},{top}! {width + 13},65 "
            f"{width},{bottom}! 0,{bottom + 6} {-width},{bottom}! {-width - 13},65"
        )

    gilt = gradient(panel(284, 31), (_PALE_GOLD, GOLD, _OLD_GOLD), (0, 27), (0, 102))
    return gilt + gradient(panel(277, 24), _VELVET, (0, 34), (0, 95))


def _scrollwork() -> Svg:
    curl = line("250,-32 280,-37 300,-30 303,-17 293,-12 287,-19 293,-23", GOLD, 6)
    jewel = ellipse(296, 0, 10, 10, GOLD) + ellipse(296, 0, 6, 6, _RUBY)
    tendril = line("30,106 62,112 92,104 112,108 108,116 101,113", GOLD, 4)
    sparkles = star(270, 65, 9, _PALE_GOLD) + star(352, 16, 8, GOLD) + star(330, 26, 4.5, CREAM)
    return place(curl + place(curl, squash=-1) + jewel, y=65) + tendril + sparkles


def _bough(root: tuple[int, int], tip: tuple[int, int], sag: float, size: float = 1) -> Svg:
    """Of laurel, in berry."""
    along = np.linspace(0, 1, 9)
    stem = np.linspace(root, tip, len(along)) + np.outer(np.sin(np.pi * along), (0, sag * 0.6))
    across, down = np.gradient(stem, axis=0).T
    headings = np.degrees(np.arctan2(down, across))
    shapes = line(stem, _LAUREL[0], 2.5)
    for number, ((x, y), heading) in enumerate(zip(stem[:-1], headings, strict=False)):
        length = size * (33 - number)
        for side in (-1, 1):
            shapes += leaf(x, y, length, heading + 36 * side, _LAUREL[(number + side) % 3])
        if number % 2:
            shapes += ellipse(x + 3, y, 4 * size, 4 * size, _RUBY)
    return shapes + leaf(stem[-2, 0], stem[-2, 1], size * 32, headings[-1], _LAUREL[2])


def _trumpet() -> Svg:
    horn = blob("0,-3.5! 80,-4 112,-9 132,-23! 132,23! 112,9 80,4 0,3.5!", GOLD)
    mouth = ellipse(132, 0, 7, 23, _PALE_GOLD) + ellipse(133, 0, 4, 18, "#a8601c")
    collars = "".join(ellipse(x, 0, 3.5, 7, _OLD_GOLD) for x in (34, 92))
    return place(horn + mouth + collars, 296, 66, angle=-14)


def _pennant() -> Svg:
    cloth = "330,57! 385,44! 388,84! 360,80! 334,97!"
    emblem = ring(359, 66, 9, 9, GOLD, 1.5) + star(359, 66, 6.5, GOLD, tips=5, waist=0.5)
    return blob(cloth, _RUBY) + line("334,97! 360,80! 388,84!", GOLD, 3) + emblem


def _crown() -> Svg:
    points = "-27,35! -37,13! -17,22! 0,7! 17,22! 37,13! 27,35! 0,33"
    pearls = "".join(ellipse(x, y, 4, 4, CREAM) for x, y in ((-37, 12), (0, 7), (37, 12)))
    sapphires = "".join(ellipse(x, 29, 2.8, 2.8, "#58c8d8") for x in (-17, 17))
    return blob(points, GOLD) + pearls + sapphires + ellipse(0, 25, 4.5, 5, _RUBY)


def _book() -> Svg:
    cover = blob("0,102! 39,100! 43,122! 20,121 0,126!", _RUBY)
    page = blob("0,101! 15,95 35,96! 38,117! 18,116 0,122!", CREAM)
    lines = "".join(line(f"6,{y + 2} 17,{y - 1} 31,{y}", "#c8a078", 1.2) for y in (102, 107, 112))
    half = cover + page + lines
    return half + place(half, mirror=True) + line("0,101 0,122", "#c8a078", 1.2)
