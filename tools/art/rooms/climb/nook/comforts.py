"""The lamps, and the armchair under one of them."""

from tools.art.kit import (
    Box,
    Canvas,
    Loop,
    blob,
    ellipse,
    line,
    place,
    ring,
)
from tools.art.pieces.basics import (
    BRASS,
    CREAM,
    INK,
    OAK,
    SCARLET,
    both_sides,
    slab,
    striped,
)
from tools.art.pieces.critters import PINK
from tools.art.pieces.furnishings import flame, lantern
from tools.art.pieces.slapstick import puff
from tools.art.pieces.solid import hang, paint_marks, stand
from tools.art.rooms.climb.laundry.washing import ram_head

LAMP, LANTERN, WICK = (1062, 270), (130, 216), (716, 294)


def paint_sheep(canvas: Canvas) -> None:
    """The shepherdess's lost sheep, who has no wish to be found."""
    plush, face = "#3c8888", "#584868"
    stand(canvas, line("0,0 0,-220", BRASS, 5) + ellipse(0, -2, 24, 6, BRASS), LAMP[0], 492, 26)
    chair = blob("-62,-40! -68,-150 -40,-186 40,-186 68,-150 62,-40!", plush) + slab(
        -66, -56, 132, 42, "#489898", 12
    )
    chair += both_sides(
        line("68,-84 66,-24", "#58a8a0", 28) + slab(52, -12, 10, 12, OAK[0])
    ) + slab(34, -166, 20, 18, BRASS, 1)
    stand(canvas, chair, 1164, 516, 90)
    sheep = "".join(
        puff(x, y, 28, "#fffaf0") for x, y in ((-20, -76), (20, -76), (-16, -108), (16, -108))
    )
    sheep += both_sides(
        line("16,-58 22,-30", face, 9)
        + ellipse(25, -24, 14, 10, PINK)
        + ellipse(25, -32, 5, 5, CREAM)
    )
    disguise = ring(9, -5, 9, 9, INK) + blob("0,12! 12,10 28,8! 18,20 4,18", INK)
    head = ram_head() + both_sides(disguise) + ellipse(0, 8, 6, 6, "#f07878")
    cup = line("-30,-104 -44,-92 -50,-104", face, 8) + striped(
        blob("-66,-122! -42,-122! -46,-104! -62,-104!", INK), (CREAM, SCARLET), 5
    )
    cup += line("-54,-128 -58,-138 -52,-148", CREAM, 2, 0.7) + line(
        "30,-104 50,-92 64,-98", face, 8
    )
    hang(canvas, sheep + place(head, 0, -148, 1.1, -5) + cup, 1164, 516)


def paint_lamps(canvas: Canvas) -> None:
    shade = blob("-22,-30! 22,-30! 30,0 44,22! -44,22! -30,0", "#ffc068") + blob(
        "-9,-30! 9,-30! 18,22! -18,22!", "#ffe4a0"
    )
    shade += "".join(ellipse(x, 26, 4, 5, "#f07850") for x in range(-40, 41, 10))
    paint_marks(
        canvas,
        place(shade, *LAMP)
        + line([(LANTERN[0], 142), (LANTERN[0], 190)], INK)
        + place(lantern(), LANTERN[0], LANTERN[1] + 20),
    )


def _paint_flame(canvas: Canvas, phase: float) -> None:
    paint_marks(canvas, place(flame(phase), *WICK, 0.45))


FLAME = Loop("flame", Box(WICK[0] - 12, WICK[1] - 30, 24, 34), 6, _paint_flame)
