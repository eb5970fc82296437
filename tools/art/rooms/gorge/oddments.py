"""What earlier travellers left at the gorge, and what lives there."""

import math

from tools.art.kit import (
    Canvas,
    Svg,
    blob,
    ellipse,
    line,
    place,
    polygon,
    rounded,
)
from tools.art.pieces.basics import CREAM, INK, SCARLET, both_sides, slab, timber
from tools.art.pieces.furnishings import lantern, sock
from tools.art.pieces.masonry import stone
from tools.art.pieces.solid import paint_solid

SOCK_RING = (1030, 368)


def paint(canvas: Canvas) -> None:
    paint_solid(canvas, _warning(), 356, 480, shadow=16)
    paint_solid(canvas, place(_umbrella(), angle=58), 284, 280)
    canvas.paint(stone(250, 610, 84, 33, "#685488"), form=5, rim=2)
    paint_solid(canvas, stone(0, 8, 46, 10, "#8870a0"), 930, 628)
    paint_solid(canvas, timber("0,0,7 1,-60,6 0,-124,5"), 1020, 482, shadow=10)
    paint_solid(canvas, _postbox(), 968, 486, shadow=16)
    post = (
        timber("0,0,11 2,-80,9 0,-160,9")
        + timber("-6,-148,7 20,-152,7 46,-150,6")
        + line("38,-150 38,-140", INK, 2)
    )
    arrow = rounded("-26,-96 20,-100 36,-88 20,-76 -26,-74", "#e8c088") + polygon(
        "-14,-79 -14,-94 -9,-94 -9,-90 -4,-90 -4,-95 1,-95 1,-90 6,-90 6,-95 11,-95 11,-80", INK
    )
    paint_solid(canvas, post + arrow, 1138, 486, shadow=14)
    canvas.glow(1176, 372, 40, "#ffb050", 0.6)
    canvas.paint(place(lantern(), 1176, 392), glowing=True, wobble=0.15)


def paint_windsock(canvas: Canvas, phase: float) -> None:
    paint_solid(canvas, windsock(phase), *SOCK_RING)


def windsock(phase: float) -> Svg:
    """It is a real sock, flying to the right from the origin."""
    turn = math.tau * phase
    angle, stretch = -84 + 8 * math.sin(turn), 1.15 + 0.07 * math.cos(turn)
    flying = place(sock((SCARLET, CREAM)), 0, 0, 1.25, angle, mirror=True, squash=stretch)
    return line("0,-10 -10,-2! 0,10", CREAM, 1.4) + flying


def _warning() -> Svg:
    """Somebody going over the edge, head first."""
    board = rounded("0,-132 34,-72 -34,-72", SCARLET, 9) + polygon(
        "0,-126 28,-75 -28,-75", "#ffe890"
    )
    faller = (
        ellipse(0, 10, 4, 4, INK)
        + line("0,6 0,-5", INK, 2.6)
        + both_sides(line("0,3 8,6", INK, 2) + line("0,-5 6,-13", INK, 2.2))
    )
    board += polygon("-26,-76 -18,-90 -9,-90 -11,-76", INK) + place(faller, 4, -95, 1, -24)
    return place(timber("0,0,8 0,-40,7 0,-90,7") + board, angle=7)


def _umbrella() -> Svg:
    """Blown inside out."""
    cloth = blob("0,-26! -18,-38 -30,-62! -14,-56 0,-66! 14,-56 30,-62! 18,-38", "#f8c040")
    cloth += blob("0,-26! -9,-42 -13,-57! 0,-66! 13,-57! 9,-42", "#f06878")
    ribs = "".join(line([(0, -24), (x * 0.6, -42), (x, -68)], INK, 1.2) for x in (-33, -14, 14, 33))
    return line("0,-30 0,10 -5,17 -11,11", CREAM, 3.4) + cloth + ribs


def _postbox() -> Svg:
    """The castle's own, scorched where the dragon sneezed."""
    box = blob("-21,-44! -21,-70 0,-82 21,-70 21,-44!", "#4888c8") + slab(-12, -66, 24, 3, INK, 2)
    box += blob("6,-44! 4,-54 12,-58 13,-70 21,-70 21,-44!", INK, 0.75) + place(
        slab(-8, -10, 16, 11, CREAM, 1), -3, -66, 1, -14
    )
    return (
        timber("0,0,8 0,-20,7 0,-46,7")
        + box
        + line("17,-78 22,-88 16,-96 21,-106", "#d0c8e0", 2.4, 0.6)
    )
