"""The rabbit slippers and the horned teddy."""

from tools.art.kit import Box, Canvas, Svg, blob, ellipse, limb, line, place, polygon
from tools.art.pieces.basics import BRASS, CREAM, INK, SCARLET, both_sides, slab
from tools.art.pieces.critters import eyes
from tools.art.pieces.solid import stand

SLIPPERS, SLIPPERS_BOX = ((930, 610), (866, 620), (958, 630)), Box(822, 548, 190, 96)
TEDDY, TEDDY_BOX = (236, 606), Box(182, 504, 108, 118)


def rabbit_slipper() -> Svg:
    fur = "#fcd0dc"
    ear = ellipse(0, -16, 5.5, 17, fur) + ellipse(0, -15, 2.6, 12, "#f078a0")
    slipper = (
        ellipse(14, -9, 26, 10, "#e8a0bc")
        + ellipse(18, -13, 17, 4.5, "#904878")
        + ellipse(41, -14, 6, 6, CREAM)
    )
    slipper += (
        place(ear, -16, -22, angle=-14)
        + place(ear, -4, -22, angle=22)
        + blob("-32,-2 -28,-20 -10,-28 8,-18 10,0 -12,2", fur)
    )
    slipper += (
        eyes(-16, -16, 3.4, -0.5)
        + ellipse(-27, -9, 3.4, 2.6, SCARLET)
        + slab(-27, -5, 4, 5, "#ffffff", 1)
    )
    return slipper


def paint_slippers(canvas: Canvas) -> None:
    for x, y in SLIPPERS:
        stand(canvas, rabbit_slipper(), x, y, 36)


def teddy() -> Svg:
    """Much loved, with three button eyes and horns."""
    fur, pad = "#68b0d8", "#d0ecf4"
    half = (
        ellipse(24, -9, 14, 11, fur)
        + ellipse(28, -9, 7, 7, pad)
        + limb("14,-44,14 30,-28,12", fur)
        + ellipse(30, -28, 6, 6, fur)
    )
    half += (
        ellipse(21, -74, 9, 9, fur)
        + ellipse(21, -74, 5, 5, pad)
        + limb("8,-78,8 12,-88,5 9,-96,1", CREAM)
    )
    bear = (
        ellipse(0, -26, 22, 25, fur)
        + ellipse(0, -22, 13, 15, pad)
        + both_sides(half)
        + ellipse(0, -62, 23, 20, fur)
    )
    bear += "".join(
        ellipse(x, y, 4.6, 4.6, colour) + ellipse(x, y, 2, 2, INK)
        for x, y, colour in ((-11, -65, CREAM), (0, -72, BRASS), (11, -65, CREAM))
    )
    bear += (
        ellipse(0, -53, 9, 7, pad)
        + ellipse(0, -56, 3, 2, INK)
        + line("-4,-51 0,-49 4,-51", INK, 1.2)
    )
    return bear + both_sides(polygon("0,-41 13,-47 13,-34", SCARLET))


def paint_teddy(canvas: Canvas) -> None:
    stand(canvas, teddy(), *TEDDY, 42)
