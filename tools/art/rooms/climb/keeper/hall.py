"""Damask, drapes, braziers and the ring."""

import math

from tools.art.kit import (
    STENCIL,
    Canvas,
    Svg,
    blob,
    clip,
    ellipse,
    limb,
    line,
    place,
    polygon,
    rectangle,
    ring,
    star,
)
from tools.art.pieces.basics import BRASS, both_sides, slab
from tools.art.rooms.climb import landing
from tools.art.rooms.climb.laundry.tiles import paint_tiled_floor

VELVET, FOLD, SHEEN, OLD_GOLD = "#d02840", "#881838", "#f05058", "#b87830"
COALS_Y = 392
# Its middle and radii: it holds the climber and the foe.
RING = (650, 552, 400, 66)


def paint_shell(canvas: Canvas) -> None:
    wall, figure = rectangle(*landing.WALL, "#801c3c"), "#a03044"
    crown = polygon("-13,6 -17,-12 -7,-4 0,-17 7,-4 17,-12 13,6", figure) + slab(
        -12, 10, 24, 1, figure, 3
    )
    wall += "".join(
        place(crown, x + row % 2 * 40, row * 56) for row in range(8) for x in range(10, 1290, 80)
    )
    wall += (
        rectangle(-10, 384, 1300, 90, "#501c38")
        + slab(-10, 380, 1300, 5, BRASS)
        + slab(-10, 462, 1300, 6, OLD_GOLD)
    )
    wall += "".join(
        slab(x, 400, 58, 46, OLD_GOLD) + slab(x + 2, 402, 54, 42, "#642440")
        for x in range(20, 1290, 80)
    )
    canvas.paint(wall, mottle=0.015)
    column = slab(-30, 90, 60, 380, BRASS) + slab(-22, 156, 44, 294, "#401838")
    column += (
        slab(-36, 140, 72, 10, BRASS)
        + slab(-36, 456, 72, 18, BRASS)
        + both_sides(ellipse(34, 146, 11, 11, BRASS) + ring(34, 146, 5, 5, OLD_GOLD))
    )
    canvas.paint(
        "".join(place(column, x) for x in landing.PIERS), form=9, rim=2, drop=7, mottle=0.015
    )


def paint_ring(canvas: Canvas) -> None:
    paint_tiled_floor(canvas, ("#48203c", "#84404c"), "#38182c")
    x, y, rx, ry = RING
    mat = (
        ellipse(x, y + 7, rx, ry, OLD_GOLD)
        + ellipse(x, y, rx, ry, BRASS)
        + ellipse(x, y - 1, rx - 14, ry - 5, VELVET)
    )
    mat += ellipse(x, y - 2, rx - 58, ry - 17, "#f8d8a0") + ring(
        x, y - 2, rx - 74, ry - 22, VELVET, 2
    )
    mat += place(star(0, 0, 190, "#f0a850", tips=8, waist=0.45), x, y - 2, squash=0.19)
    for turn in (step * math.tau / 26 for step in range(26)):
        mat += place(
            star(0, 0, 11, BRASS, tips=5, waist=0.5),
            x + (rx - 36) * math.cos(turn),
            y - 2 + (ry - 11) * math.sin(turn),
            squash=0.42,
        )
    canvas.paint(mat, drop=4, mottle=0.015)


def _swag(half: float, sag: float) -> Svg:
    def curve(depth: float) -> list[tuple[float, float]]:
        return [(half * step / 4, sag * depth * (1 - (step / 4) ** 2)) for step in range(-4, 5)]

    svg = polygon([(-half, -100), (half, -100), *reversed(curve(1))], VELVET) + line(
        curve(1), BRASS, 7
    )
    for depth, colour in (
        (0.74, FOLD),
        (0.56, SHEEN),
        (0.3, FOLD),
        (0.08, SHEEN),
        (-0.2, FOLD),
        (-0.6, FOLD),
    ):
        svg += limb([(x, y - 6, 9 - 8 * abs(x) / half) for x, y in curve(depth)], colour)
    return svg


def paint_drapes(canvas: Canvas) -> None:
    curtain = blob(
        "1130,60! 1290,60! 1290,480! 1226,480! 1240,380 1246,320! 1190,240 1146,150", VELVET
    )
    folds = "".join(
        limb(
            [
                (x, 70, 12),
                (x + (1250 - x) * 0.35, 210, 9),
                (1240 + (x - 1130) * 0.2, 320, 2),
                (1226 + (x - 1130) * 0.4, 480, 9),
            ],
            FOLD,
        )
        for x in range(1156, 1290, 28)
    )
    canvas.paint(curtain + clip(curtain, folds), form=8, drop=8, mottle=0.015)
    tassel = (
        line("0,-10 0,24", BRASS, 3)
        + ellipse(0, 24, 7, 7, BRASS)
        + blob("-4,26! 4,26! 10,50! -10,50!", BRASS)
    )
    swags = place(_swag(150, 22), 70, 72) + "".join(
        place(_swag(160, 58), x, 78) for x in (*landing.DOORS, 1330)
    )
    swags += "".join(
        place(tassel + star(0, 0, 17, BRASS, tips=10, waist=0.75), x, 84)
        for x in (*landing.PIERS, 1170)
    )
    swags += star(212, 78, 17, BRASS, tips=10, waist=0.75)
    canvas.paint(swags, form=6, rim=1.5, drop=8, mottle=0.015)
    canvas.wash(rectangle(-10, -40, 1300, 76, STENCIL), softness=20, strength=0.7)


def paint_braziers(canvas: Canvas) -> None:
    legs = both_sides(
        line("14,20 24,44 12,70 26,92", OLD_GOLD, 6) + ellipse(28, 93, 8, 4, BRASS)
    ) + line("0,20 0,92", OLD_GOLD, 6)
    coals = "".join(ellipse(x, -2, 9, 7, "#ff8030") for x in range(-24, 25, 12))
    bowl = (
        blob("-36,0! 36,0! 26,20 0,28 -26,20", OLD_GOLD)
        + slab(-37, 0, 74, 4, BRASS)
        + star(0, 16, 7, BRASS, tips=5, waist=0.5)
    )
    for x in landing.PIERS:
        canvas.shade(x, COALS_Y + 94, 38, 7)
        canvas.paint(place(legs + coals + bowl, x, COALS_Y), form=4, rim=1.6, drop=4, mottle=0.015)


def paint_spotlights(canvas: Canvas) -> None:
    for beam in ("170,-10 210,-10 580,540 290,540", "1090,-10 1130,-10 1010,540 720,540"):
        canvas.wash(
            polygon(beam, STENCIL),
            softness=7,
            strength=0.24,
            mode="screen",
            colour="#ffd890",
            grain=0,
        )
