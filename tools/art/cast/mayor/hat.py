"""The Mayor's hat, which is most of a greengrocer's, and has feelings."""

from tools.art.cast.rig.face import TONGUE
from tools.art.cast.rig.part import (
    CREAM,
    INK,
    Figure,
    Part,
    darker,
    flat,
    inked,
)
from tools.art.cast.rig.pose import Pose
from tools.art.cast.rig.trimmings import bead, frond, shape
from tools.art.cast.villagers import GOLD
from tools.art.kit import Point, Svg, ellipse, limb, line, parse_points, place
from tools.art.pieces.basics import strokes

BILL = "#f89430"
HAT = "#7c48a8"
LEAF = "#58a048"
CHERRY = "#e0303c"


def _pineapple(wilt: float) -> Svg:
    tuft = "".join(
        inked(
            frond(0, -13, size, -90 + (turn + 90) * (1 + 1.6 * wilt), LEAF, 0.17), LEAF, width=0.7
        )
        for size, turn in ((19, -150), (19, -30), (23, -118), (23, -62), (25, -90))
    )
    lattice = strokes(
        [[(x - 16 * way, -18), (x + 16 * way, 18)] for x in range(-24, 25, 8) for way in (-1, 1)],
        "#b87020",
    )
    return tuft + inked(ellipse(0, 0, 14, 18, "#f4b438"), BILL, lattice)


def _apple(worm: float) -> Svg:
    """The lodger comes out by `worm`, from 0 to 1."""
    fruit = bead(0, 0, 11.5, "#98cc48") + line("0,-9 1,-15", "#6c4430", 1.8)
    fruit += ellipse(5, -3, 3, 3, "#54402c")
    if worm <= 0:
        return fruit
    body = inked(
        limb("0,0,5 6,-7,5.4 5,-16,5.4 10,-22,6", TONGUE) + ellipse(11, -22, 5, 4.6, TONGUE),
        TONGUE,
        width=0.7,
    )
    looks = "".join(
        ellipse(x, -24, 2, 2.3, CREAM) + ellipse(x + 0.5, -23.6, 1, 1.2, INK) for x in (9.6, 13.6)
    )
    return fruit + place(body + looks, 5, -3, worm)


def hat(pose: Pose, wilt: float = 0) -> Figure:
    """The pose's `sway` brings out the worm. At a `wilt` of 1, its feelings are hurt."""

    def drooping(points: str) -> list[Point]:
        return [(x, y + wilt * (x / 11) ** 2) for x, y in parse_points(points)]

    brim = shape(
        drooping("-70,8 -52,-6 -4,-12 46,-13 72,-14 62,-2 30,3 -8,4 -44,13"),
        HAT,
        line(drooping("-70,8 -44,12 -8,3 30,2 62,-3 72,-14"), GOLD, 3.4),
    )
    crown = shape(
        "-33,-4! -30,-22 0,-28 30,-25 34,-8! 0,-3", HAT, line("-34,-8 0,-7 35,-12", "#f484a4", 8)
    )
    leaves = "".join(
        inked(frond(x, -18, 27, turn, LEAF), LEAF, width=0.8)
        for x, turn in ((-36, -165), (-32, -125), (36, -40))
    )
    bananas = "".join(
        place(
            shape(
                "0,0! 14,-3 25,-13 29,-27! 33,-12 24,3 10,6",
                "#fcdc50",
                ellipse(29, -27, 3, 3, "#6c4430"),
                0.8,
            ),
            8,
            -30,
            angle=turn + 75 * wilt,
        )
        for turn in (-24, 2)
    )
    bunch = ((-50, 14), (-55, 7), (-46, 6), (-57, -2), (-49, -3), (-41, -3), (-52, -11), (-43, -11))
    grapes = "".join(bead(x, y + 20 * wilt, 5.2, "#b070d0") for x, y in bunch)
    heap = bead(-28, -23, 12, BILL) + bead(13, -25, 11, CHERRY) + bead(-8, -18, 8, "#f8a0a0")
    cherries = (
        strokes(("0,0 -3,8 -5,16", "0,0 4,7 5,19"), darker(LEAF), 1.3)
        + bead(-5, 18, 4.6, CHERRY)
        + bead(5, 21, 4.6, CHERRY)
    )
    return [
        Part(leaves + brim + crown, form=4, drop=2.4),
        Part(
            bananas + place(_pineapple(wilt), -9 - 16 * wilt, -39 + 4 * wilt, angle=-8 - 50 * wilt)
        ),
        Part(heap + grapes + place(_apple(pose.sway), 37, -20), form=2),
        flat(place(cherries, 66, -7 + 36 * wilt, 0.85, 8 + 30 * pose.flounce)),
    ]
