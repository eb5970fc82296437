"""A mountain goat on a needle of rock, eating somebody's map."""

import math

from tools.art.kit import Canvas, Haze, Svg, blob, ellipse, leaf, limb, line, place, polygon
from tools.art.pieces.basics import INK, SCARLET, both_sides
from tools.art.pieces.critters import PINK, eyes
from tools.art.pieces.highlands import turf_lip
from tools.art.rooms.gorge.depths import misty_cliff
from tools.art.rooms.gorge.ledges import MOOR

HOOVES = (600, 358)
FLEECE, FLEECE_SHADE, HORN = "#fff4e8", "#c0acc8", "#98684c"


def paint_perch(canvas: Canvas) -> None:
    needle = (
        "582,358 620,356 624,374 610,396 614,430 606,456 618,520 612,600 604,730 "
        "556,730 566,620 578,530 588,470 584,430 592,398 578,376"
    )
    canvas.paint(
        misty_cliff(needle, 16, 1, 0.3),
        form=8,
        haze=Haze("#304078", 470, 700, 0, 0.6),
        glowing=True,
    )
    canvas.paint(
        ellipse(600, 358, 22, 4, MOOR.greens[1]) + turf_lip("580,360 618,360", MOOR.greens[1:])
    )


def paint(canvas: Canvas, phase: float) -> None:
    standing = place(goat(head(phase)), *HOOVES)
    for offset in ((-1.2, 0), (1.2, 0), (0, -1.2)):
        canvas.wash(place(standing, *offset), softness=0.4, strength=0.8, grain=0)
    canvas.paint(standing, form=6, form_strength=0.35, wobble=0.2)


def goat(face: Svg, splay: float = 1) -> Svg:
    """At a `splay` of 1, all four hooves share a very small summit."""
    legs = "".join(
        limb([(hip, -36, 11), (hip * 0.8, -18, 6), (hoof * splay, -4, 5)], colour)
        + line([(hoof * splay, -4), (hoof * splay, -1)], INK, 6)
        for hip, hoof, colour in (
            (-14, -4, FLEECE_SHADE),
            (12, 4, FLEECE_SHADE),
            (-24, -11, FLEECE),
            (20, 11, FLEECE),
        )
    )
    body = blob("-34,-46 -20,-62 8,-60 24,-72 34,-58 26,-32 -4,-28 -28,-32", FLEECE)
    body += "".join(leaf(x, -38, 17, 80, FLEECE) for x in range(-30, 26, 7)) + leaf(
        -29, -54, 17, -125, FLEECE, 0.4
    )
    body += "".join(
        line([(x, -48), (x + 1, -42), (x + 4, -37)], FLEECE_SHADE, 1.2) for x in (-20, -9, 2)
    )
    return legs + body + place(face, 30, -74, 1, 6)


def head(phase: float, *, has_map: bool = True) -> Svg:
    chew, gape = 2.4 * math.cos(math.tau * phase), 1.6 * math.sin(math.tau * phase)
    svg = both_sides(
        limb("5,-9,7 9,-24,6 19,-31,4 26,-25,1", HORN) + leaf(9, -6, 20, 18, FLEECE_SHADE)
    )
    chart = (
        polygon("0,0 24,-4 28,14 18,12 6,18", "#f0cc80")
        + line("8,6 13,9 17,4", INK, 0.9)
        + line("19,2 24,8", SCARLET, 1.6)
        + line("24,2 19,8", SCARLET, 1.6)
    )
    jaw = (
        leaf(0, 18, 22, 80, FLEECE_SHADE)
        + ellipse(0, 18, 7, 5, FLEECE)
        + place(chart * has_map, 3, 16, 1, gape * 4)
    )
    svg += place(jaw, chew, gape) + blob("0,-14 12,-8 10,6 8,15 0,17 -8,15 -10,6 -12,-8", FLEECE)
    svg += (
        ellipse(0, -3, 10.5, 5.8, FLEECE_SHADE)
        + eyes(0, -3, 4, -0.6)
        + both_sides(line("1,-6 9,-6", HORN, 2.4))
    )
    return svg + ellipse(0, 9, 4, 2.6, PINK) + line("-6,14 0,15.5 6,14", INK, 1.2)
