"""The snail on the stump."""

import math

from tools.art.kit import Box, Canvas, Svg, blob, ellipse, line, parse_points, place

FOOT = (152, 572)
SIZE = 0.92
BOX = Box(114, 522, 80, 58)
SKIN = "#d8dc94"


def paint(canvas: Canvas) -> None:
    placed = place(snail(), *FOOT, SIZE)
    canvas.paint(placed, rim=1.5, form=4, form_strength=0.35, drop=1.5, wobble=0.15)


def snail(stalks: tuple[str, str] = ("21,-26 17,-42", "28,-26 33,-42"), spin: float = 0) -> Svg:
    """There is an eye at the end of each of the `stalks`."""
    svg = blob("-32,0! -12,-8 12,-10 16,-24 24,-30 32,-24 31,-10 22,1", SKIN)
    for stalk in stalks:
        x, y = parse_points(stalk)[-1]
        svg += (
            line(stalk, "#6c7c44", 4) + line(stalk, SKIN, 2.6) + ellipse(x, y, 4.6, 4.8, "#fffaf0")
        )
        svg += ellipse(x + 1.2, y + 0.4, 2.2, 2.5, "#33243c")
    svg += line("23,-20 27,-17 31,-20", "#6c4c44", 1.3) + ellipse(20, -18, 2.6, 1.8, "#f89888")
    turns = [step * 0.6 for step in range(25)]
    whorl = [(turn * 1.12 * math.cos(turn), turn * 1.08 * math.sin(turn) - 1) for turn in turns]
    shell = ellipse(0, 0, 20, 19, "#f09c50") + line(whorl, "#a84850", 2.4)
    return svg + place(shell, -5, -21, angle=spin)
