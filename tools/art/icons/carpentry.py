"""The ladder, its makings, and a stick that is no help."""

import math

from tools.art.icons.finish import solid
from tools.art.kit import (
    Canvas,
    Svg,
    blob,
    clip,
    ellipse,
    leaf,
    limb,
    line,
    place,
    rectangle,
    ring,
    rounded,
)
from tools.art.pieces.basics import strokes
from tools.art.pieces.belongings import bell_rope

RED = "#e03c3c"
WHITE = "#fff6e8"
WOOD = "#c88c4c"
YELLOW = "#fcd038"
SLATE = "#484060"


def _pole(length: float) -> Svg:
    """Upright, and centred on the origin."""
    top = -length / 2
    shaft = rectangle(-6, top, 12, length, WHITE)
    stripes = "".join(
        line([(-9, y + 5), (9, y - 5)], RED, 9) for y in range(int(top), -int(top) + 10, 21)
    )
    return (
        shaft
        + clip(shaft, stripes)
        + ellipse(0, top, 7.5, 5.5, YELLOW)
        + ellipse(0, -top, 7, 4, WOOD)
    )


def paint_rope(canvas: Canvas) -> None:
    solid(
        canvas,
        bell_rope("92,92 108,98 108,112 88,116 70,114", 10)
        + "".join(line([(68, 114), (58, y)], WHITE, 3) for y in (109, 114, 119)),
    )
    for level, (rx, y) in enumerate(((47, 74), (48, 62), (45, 50), (40, 39))):
        turns = [math.tau * step / 12 + level for step in range(13)]
        solid(
            canvas,
            bell_rope(
                [(62 + rx * math.cos(turn), y + rx * 0.52 * math.sin(turn)) for turn in turns], 10.5
            ),
            drop=1.5,
        )
    solid(canvas, ellipse(62, 44, 27, 10, "#58303c"))


def paint_poles(canvas: Canvas) -> None:
    step = rounded("4,14 22,14 22,19 4,32", WOOD) + line("-6,17 6,17", SLATE, 3)
    for x, mirror in ((49, True), (79, False)):
        solid(canvas, place(_pole(106) + step, x, 64, angle=18, mirror=mirror))


def paint_ladder(canvas: Canvas) -> None:
    heights = (-36, -12, 12, 36)
    rungs = "".join(bell_rope([(-23, y), (0, y + 4), (23, y)], 6.5) for y in heights)
    knots = "".join(
        line([(x - 6, y + rise), (x + 6, y + rise)], "#e8c890", 3.6)
        for x in (-24, 24)
        for y in heights
        for rise in (-2, 2)
    )
    for part in (rungs, place(_pole(102), -24) + place(_pole(102), 24), knots):
        solid(canvas, place(part, 64, 65, angle=14), drop=1)


def paint_tape_measure(canvas: Canvas) -> None:
    ticks = "".join(
        line([(x, 88), (x, 97 if index % 2 else 93)], SLATE, 1.6)
        for index, x in enumerate(range(72, 114, 5))
    )
    tape = (
        rectangle(46, 87, 70, 16, WHITE)
        + ticks
        + rounded("114,86 119,86 119,111 115,111", "#a8b4cc", 2)
    )
    solid(canvas, place(tape, -9, 10, angle=-6))
    case = ellipse(50, 63, 42, 42, YELLOW) + ring(50, 63, 33, 33, "#e09c20", 2.5)
    canvas.paint(
        case + limb("17,56,1 25,38,5 42,28,1", "#ffffff", 0.85),
        form=7,
        form_strength=0.45,
        rim=1.2,
        drop=2,
        wobble=0.18,
    )
    winder = (
        line("50,63 69,46", "#d0d8e8", 7)
        + ellipse(50, 63, 5, 5, "#d0d8e8")
        + ellipse(70, 45, 7, 7, RED)
    )
    solid(canvas, ellipse(50, 63, 17, 17, SLATE) + winder, drop=1.5)


def paint_stick(canvas: Canvas) -> None:
    """The fork and the leaves tell it from a tool, even in a hand."""
    bark = "#b07440"
    wood = limb("34,116,17 50,88,16 60,62,15 80,40,12 98,14,10", bark)
    wood += limb("59,66,13 46,42,11 42,16,9", bark) + limb("48,92,10 74,90,8", bark)
    grain = strokes(("38,108 48,90", "55,76 60,62", "74,46 88,28", "48,46 44,30"), "#6c4028", 2)
    cut_end = ellipse(34, 117, 8, 4.5, "#f0cc8c", angle=28)
    leaves = leaf(82, 40, 36, 5, "#8cd050") + leaf(44, 40, 32, -165, "#8cd050")
    solid(canvas, leaves + wood + grain + cut_end)
    sap = blob("72,92! 78,106 72,113 66,106", "#e8a030")
    solid(canvas, sap + ellipse(70, 105, 1.3, 2.4, WHITE))


ICONS = {
    "rope": paint_rope,
    "poles": paint_poles,
    "ladder": paint_ladder,
    "tape_measure": paint_tape_measure,
    "stick": paint_stick,
}
