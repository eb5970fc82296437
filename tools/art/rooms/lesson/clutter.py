"""What else is on the table."""

import math

from tools.art.cast.rig.likeness import paint_figure
from tools.art.cast.rig.part import inked, moved, skin
from tools.art.kit import Canvas, Jitter, blob, ellipse, line, place, polygon, rectangle, ring, star
from tools.art.pieces.bakes import gingerbread_man, jam_biscuit
from tools.art.pieces.basics import BRASS, CREAM, INK, around, both_sides, slab, striped
from tools.art.pieces.critters import mouse
from tools.art.pieces.furnishings import flame, heart
from tools.art.rooms.lesson.figures import teddy

CHINA_BLUE = "#4c80c0"


def paint_teddy(canvas: Canvas) -> None:
    paint_figure(canvas, moved(teddy(), 0, 0, 0.7, 5), shadow=5)


def paint_cocoa(canvas: Canvas) -> None:
    """Tipped towards the viewer, so that it has a right way up."""
    mug = blob("-38,-26! 38,-26! 38,28 26,44 -26,44 -38,28", CREAM)
    glaze = striped(mug, (CREAM, CHINA_BLUE), 12) + ellipse(0, 20, 17, 17, CREAM)
    cocoa = inked(ellipse(0, -26, 39, 23, CREAM), CHINA_BLUE) + ellipse(0, -25, 33, 18, "#6c3828")
    for x, y, colour in ((-15, -27, "#fff4f0"), (12, -22, "#ffb8c8")):
        cocoa += place(slab(-6, -5, 12, 9, colour, 5), x, y, angle=x)
    body = ring(-42, 10, 15, 18, CREAM, 9) + inked(mug, CHINA_BLUE, glaze)
    parts = [skin(body + place(heart(0, 0), 0, 21, 1.2), 9), skin(cocoa, 2)]
    paint_figure(canvas, moved(parts, 10, 0), shadow=4)


def paint_mouse(canvas: Canvas) -> None:
    """The professor, who has a gold star ready."""
    spectacles = both_sides(ring(5, -27, 4, 4, INK, 0.9))
    mortarboard = rectangle(-6, -38, 12, 6, INK) + polygon("-15,-39 0,-45 15,-39 0,-35", "#443860")
    mortarboard += line("0,-40 12,-37 13,-31", BRASS, 1.1)
    prize = inked(star(-13, -11, 11, "#ffd848", tips=5, waist=0.5), BRASS, width=0.5)
    professor = mouse("#d0c0c8") + spectacles + mortarboard + prize
    paint_figure(canvas, [skin(place(professor, -2, 44, 1.85), 5)], shadow=4)


def paint_biscuits(canvas: Canvas) -> None:
    """He has breathed on one of them."""
    plate = ellipse(0, 0, 62, 62, CREAM) + ring(0, 0, 59, 59, CHINA_BLUE, 3)
    plate += around(ellipse(0, -51, 2.6, 2.6, CHINA_BLUE), 18) + ring(0, 0, 43, 43, "#d8c4b0")
    canvas.paint(plate, form=4, drop=4, wobble=0.2)
    canvas.paint(place(gingerbread_man(), -14, -2, 1.3, -16), form=3, drop=2)
    canvas.paint(place(jam_biscuit(), 32, -18, 0.85), form=3, drop=2)
    cinder = ellipse(26, 28, 18, 18, "#3c2830") + star(26, 28, 9, "#f06828", tips=7)
    canvas.paint(cinder, rim=1.5, drop=2, wobble=1.2)


def paint_pencil(canvas: Canvas) -> None:
    """Bitten nearly in half."""
    shaft = polygon(
        "-76,-11 0,-11 6,-2 12,-8 18,2 24,-7 30,-1 36,-11 80,-11 80,11 -76,11", "#f4c038"
    )
    tip = polygon("-76,-11 -76,11 -108,0", "#f4dcb0") + polygon("-97,-4 -97,4 -109,0", INK)
    end = slab(90, -8, 14, 16, "#f08898", 6) + rectangle(78, -11, 14, 22, "#b8c4d8")
    jitter = Jitter("teeth")
    dents = "".join(ellipse(x, jitter.spread(7), 2, 2, "#9c6428") for x in range(42, 76, 7))
    pencil = tip + inked(shaft, BRASS, line("-76,5 80,5", "#d89428", 3) + dents) + end
    paint_figure(canvas, [skin(place(pencil, angle=-5), 3)], shadow=3)


def paint_candle(canvas: Canvas, phase: float) -> None:
    dish = ring(36, 32, 11, 11, BRASS, 5) + ellipse(0, 10, 40, 38, BRASS)
    canvas.paint(dish + ring(0, 10, 31, 29, "#b87828", 3), form=5, rim=2, drop=3)
    wax = ellipse(0, 12, 19, 18, CREAM) + ellipse(-14, 26, 7, 7, CREAM)
    canvas.paint(wax + ellipse(0, 6, 12, 10, "#ffd890"), form=4, drop=2)
    canvas.glow(0, -8, 26, "#ffc860", 0.6 + 0.08 * math.sin(math.tau * phase))
    canvas.paint(place(flame(phase), 0, 8, 1.05), wobble=0.1)
