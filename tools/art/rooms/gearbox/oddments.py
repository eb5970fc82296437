"""The miller's tools, his one failure, and a mouse who is tired of waiting for flour."""

import math

from tools.art.kit import Canvas, Svg, blob, ellipse, fade, limb, line, place, polygon, rounded
from tools.art.pieces.basics import CREAM, INK, SCARLET, STEEL, around, slab, timber
from tools.art.pieces.critters import PINK, eyes, mouse
from tools.art.pieces.millwork import FLOUR, dashed, full_sack, gear_outline
from tools.art.pieces.solid import hang, stand
from tools.art.rooms.gearbox.arrows import curved_arrow
from tools.art.rooms.mill_loft.materials import CHALK, HONEY, WALNUT


def _tool_rack() -> Svg:
    """The banana has a chalk outline, so that it is always put back."""
    hammer = slab(-4, 8, 8, 62, HONEY[1]) + blob("-18,4! 8,2 22,14! 8,14 -18,19!", "#b0b8d0")
    spanner = slab(-4, 20, 8, 50, "#b0b8d0")
    spanner += blob("-6,2! -6,15! 6,15! 6,2! 15,12 9,26 -9,26 -15,12", "#b0b8d0")
    banana = "0,2,5 3,12,8 10,32,20 6,56,17 -8,72,4"
    fruit = dashed(place(limb(banana, "none"), -1, -5, 1.16), CHALK, 2, "5 3")
    fruit += limb(banana, "#ffdc48") + line("5,16 11,36 2,62", "#d8a030", 1.5)
    fruit += ellipse(-8, 72, 2.6, 2.6, WALNUT[0])
    rail = timber("-78,6,16 0,5,16 78,6,16")
    return rail + place(hammer, -48) + spanner + place(fruit, 44)


def _square_cog() -> Svg:
    """In the waste-paper basket, and sorry about it."""
    teeth = around("".join(slab(x, -37, 7, 10, HONEY[1], 2) for x in (-21, -3.5, 14)), 4)
    face = eyes(0, -10, 6, 0.6) + line("-7,7 0,3 7,7", INK, 2)
    cog = place(teeth + slab(-27, -27, 54, 54, HONEY[2]) + face, 2, -58, 0.9, 14)
    bin_ = rounded("-36,-42 36,-42 28,0 -28,0", STEEL)
    bin_ += "".join(line([(x, -36), (x * 0.8, -4)], "#585c7c", 2.5) for x in range(-24, 25, 12))
    return cog + bin_ + slab(-38, -45, 76, 5, "#b0b8d0")


def _oil_can() -> Svg:
    return (
        limb("0,-30,9 -2,-54,5 -12,-72,2.5", "#e8b050")
        + blob("-22,0! -20,-20 0,-34 20,-20 22,0!", SCARLET)
        + line("-13,-10 -11,-20 -5,-25", CREAM, 2.5)
    )


def _sketch() -> Svg:
    """The miller's reminder that neighbours turn opposite ways."""
    cog = dashed(place(polygon(gear_outline(8), "none"), scale=0.62), CHALK, 3, "none")
    cog += curved_arrow(14, 120, 300, CHALK, "none", 3.4)
    return place(cog, -31) + place(cog, 33, 8, mirror=True)


def paint(canvas: Canvas) -> None:
    canvas.paint(place(fade(_sketch(), 0.6), 560, 128), wobble=0.6)
    hang(canvas, _tool_rack(), 290, 100)
    stand(canvas, _square_cog(), 300, 588, 40, 0.95)
    stand(canvas, _oil_can(), 1074, 306, 22)
    for x, y, size in ((62, 580, 1.3), (136, 588, 1), (1060, 596, 0.8), (1000, 598, 0.66)):
        stand(canvas, full_sack(), x, y, 38 * size, size)


def paint_cook(canvas: Canvas, phase: float) -> None:
    """He drums on his empty bowl."""
    hat = slab(-6, -41, 12, 7, FLOUR, 2)
    hat += "".join(ellipse(x, y, 5.5, 5.5, FLOUR) for x, y in ((-6, -45), (0, -48), (6, -45)))
    frown = line("-8,-31 -2,-29", INK, 1.2) + line("8,-31 2,-29", INK, 1.2)
    spoon = (
        line("0,0 15,0", HONEY[2], 2) + ellipse(18, 0, 5, 3, HONEY[2]) + ellipse(0, 0, 3, 3, PINK)
    )
    bowl = blob("10,-10! 36,-10! 31,-2 23,1 15,-2", "#58b0b8") + polygon(
        "12,-7 34,-7 33,-5 13,-5", CREAM
    )
    cook = place(mouse(), mirror=True) + hat + frown + bowl
    cook += place(spoon, 9, -16, angle=-24 + 30 * math.cos(math.tau * phase))
    hang(canvas, cook, 534, 584, 1.38)
