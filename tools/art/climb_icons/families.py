"""The badges of the three families of gear. They are shown very small, so each face is plain."""

from tools.art.climb_icons.drawing import Drawing
from tools.art.climb_icons.parts import (
    BONE,
    GREEN,
    INK,
    LEATHER,
    NIGHT,
    PINK,
    SNOW,
    WHITE,
    ball,
    dots,
    eye,
    shaded,
    symmetric,
)
from tools.art.kit import Ramp, Svg, blob, ellipse, line, rectangle, star
from tools.art.pieces.basics import both_sides

ORANGE = ("#ffc060", "#ff9830", "#c85c20")
SKY = ("#a8e4ff", "#58bcf8", "#3078c8")


def _badge(colours: Ramp) -> Svg:
    return (
        dots("0,0,56", colours[2]) + dots("0,0,50", colours[1]) + dots("0,-2,42", colours[0], 0.5)
    )


def hedgehog() -> Drawing:
    prickles = star(0, -2, 47, LEATHER[2], tips=13, waist=0.7)
    face = shaded(symmetric("0,-10! 14,-20 28,-6 24,18 0,38"), BONE[1:])
    face += both_sides(dots("13,1,5.6", INK) + dots("12,-1,1.8", WHITE)) + ball(0, 31, 9, NIGHT)
    face += both_sides(ellipse(19, 12, 5, 3.4, PINK[1]))
    return Drawing(_badge(ORANGE), prickles, face)


def hare() -> Drawing:
    ear = ellipse(15, -28, 11, 29, WHITE, angle=12) + ellipse(15, -28, 5, 20, PINK[1], angle=12)
    face = shaded(symmetric("0,-12 22,-4 32,20 20,38 0,42"), SNOW[:2])
    face += both_sides(dots("14,11,5.6", INK) + dots("13,9,1.8", WHITE))
    face += rectangle(-7, 29, 14, 13, INK) + both_sides(rectangle(0.8, 30, 4.6, 10, WHITE))
    face += both_sides(line("0,23 5,29 13,27", INK, 2.6)) + ellipse(0, 21, 6, 4.4, PINK[2])
    return Drawing(_badge(SKY), both_sides(ear) + face, inked=True)


def skunk() -> Drawing:
    ears = both_sides(dots("27,-25,12", NIGHT[2]) + dots("28,-26,6", PINK[1]))
    face = shaded(symmetric("0,-32 24,-22 34,0 42,14! 24,30 0,38"), NIGHT[1:])
    blaze = blob(symmetric("0,-48! 6,-38! 14,-42! 10,-20 4,4 14,20 10,34 0,37"), WHITE)
    features = both_sides(eye(19, 1, 8)) + ellipse(0, 19, 8, 6, PINK[2])
    return Drawing(_badge(GREEN), ears + face + blaze + features)


DRAWINGS = (hedgehog, hare, skunk)
