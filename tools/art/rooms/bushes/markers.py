"""What hops from bush to bush: the compass, its count, and a flag where it was before."""

import math

from tools.art.cast.rig.part import inked
from tools.art.kit import Canvas, Svg, blob, ellipse, line, place, polygon, ring, star
from tools.art.pieces.basics import BRASS, CREAM, INK, around


def compass(heading: float = 38) -> Svg:
    """The Sparkly Compass, 56 across."""
    rose = place(star(0, 0, 15, "#6464c4", waist=0.26), angle=45)
    rose += star(0, 0, 20, "#90a0f0", waist=0.2) + around(ellipse(0, -19, 1, 1, "#fff0b0"), 12)
    needle = polygon("-4,0 0,18 4,0", "#f0f4fc") + polygon("-4,0 0,-17 4,0", "#f03858")
    needle += star(0, -16, 6.4, "#ffd848", tips=5, waist=0.5) + ellipse(0, 0, 2.6, 2.6, BRASS)
    return (
        ring(0, -32, 5, 4.6, INK, 6)
        + ring(0, -32, 5, 4.6, BRASS, 3)
        + inked(ellipse(0, 0, 27, 27, BRASS), BRASS, width=1.8)
        + inked(ellipse(0, 0, 21, 21, "#3c3c94"), BRASS, rose)
        + place(needle, angle=heading)
    )


def bubble() -> Svg:
    """Speaking for whatever is above it and to the left."""
    shape = ellipse(0, 0, 31, 30, "#fffbe8") + polygon("-27,6 -43,-14 -20,-18", "#fffbe8")
    return inked(shape, "#3c3c94", width=2.2)


def paint_compass(canvas: Canvas, phase: float) -> None:
    # The needle only trembles: it must not seem to point at a bush.
    canvas.paint(compass(8 * math.sin(math.tau * phase)), drop=2.5, wobble=0.1)
    for index, (x, y) in enumerate(((28, -26), (-29, -21), (-26, 28))):
        size = 6.5 + 3.5 * math.sin(math.tau * (phase + index / 3))
        canvas.paint(star(x, y, size, "#fffbe0"), wobble=0)


def paint_bubble(canvas: Canvas) -> None:
    canvas.paint(bubble(), drop=2.5, mottle=0.01, wobble=0.15)


def paint_flag(canvas: Canvas) -> None:
    cloth = blob("24,-32! 4,-29 -12,-33 -29,-30! -25,-10 -29,12! -12,9 4,13 24,10!", "#ffe088")
    pole = line("24,-33 26,35", INK, 6) + line("24,-33 26,35", CREAM, 3)
    canvas.paint(inked(cloth, BRASS, width=1.6) + pole, drop=2, mottle=0.01, wobble=0.15)
