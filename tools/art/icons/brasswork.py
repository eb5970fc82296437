"""Small things of metal: a cog, a medal and two keys."""

from tools.art.icons.finish import solid, sparkle
from tools.art.kit import (
    Canvas,
    Svg,
    ellipse,
    gradient,
    limb,
    line,
    place,
    polygon,
    ring,
    rounded,
    star,
)
from tools.art.pieces.basics import BRASS, around, both_sides

TARNISH = "#b87828"
GLEAM = "#fff4c0"
GOLD = "#ffd040"
TEAL = "#38b8b0"


def paint_cog(canvas: Canvas) -> None:
    def wheel(colour: str) -> Svg:
        teeth = around(rounded("-8,-38 -5,-52 5,-52 8,-38", colour), 10, 8)
        spokes = around(line("0,12 0,32", colour, 10), 5, 20)
        return teeth + spokes + ring(0, 0, 35, 35, colour, 14) + ring(0, 0, 11, 11, colour, 10)

    solid(canvas, place(wheel(TARNISH), 66, 67))
    solid(
        canvas,
        place(
            wheel(BRASS) + ring(0, 0, 35, 35, TARNISH, 1.4) + ring(0, 0, 12, 12, GLEAM, 1.6), 62, 62
        ),
    )
    sparkle(canvas, (30, 32, 12))


def paint_medal(canvas: Canvas) -> None:
    for mirror, colour in ((True, "#6840a0"), (False, "#8858c8")):
        ribbon = polygon("-40,8 -14,8 13,52 -10,58", colour) + polygon(
            "-31,8 -23,8 5,54 -2,56", "#fff0d8"
        )
        solid(canvas, place(ribbon, 64, mirror=mirror), drop=1.5)
    disc = gradient(
        "64,52 88,62 98,86 88,110 64,120 40,110 30,86 40,62",
        ("#ffe070", "#e8a030"),
        (44, 60),
        (88, 112),
    )
    solid(canvas, ring(64, 51, 6, 6, BRASS, 4) + disc + ring(64, 86, 26, 26, TARNISH, 2), drop=2)
    solid(canvas, star(64, 87, 21, GLEAM, tips=5, waist=0.48), drop=1.5)
    sparkle(canvas, (102, 58, 11), (20, 106, 8))


def paint_tiny_key(canvas: Canvas) -> None:
    """Its ribbon matches the door that it opens."""
    bow = line("0,-12! -13,-24 -11,-35 -4,-35 0,-30! 4,-35 11,-35 13,-24 0,-12!", GOLD, 8)
    shank = line("0,-12 0,34", GOLD, 8.5) + line("0,31 13,31", GOLD, 6.5)
    shank += line("0,20 10,20", GOLD, 6.5) + line("-1.5,2 -1.5,28", GLEAM, 2)
    ribbon = both_sides(rounded("0,-5 14,-10 14,2", TEAL)) + ellipse(0, -5, 4, 4, "#98ece0")
    solid(canvas, place(bow + shank + ribbon, 65, 66, 1.25, -42))
    sparkle(canvas, (94, 34, 11), (34, 96, 8))


def paint_belfry_key(canvas: Canvas) -> None:
    shank = line("0,-12 0,60", BRASS, 10) + rounded(
        "4,38 22,38 22,44 14,44 14,50 22,50 22,56 4,56", BRASS
    )
    shank += ellipse(0, -4, 9, 8, TARNISH) + line("-7,12 7,12", TARNISH, 4.5)
    bell = gradient(
        "-29,-12! -20,-24 -17,-44 0,-55 17,-44 20,-24 29,-12! 0,-9",
        ("#ffe070", "#e09c30"),
        (-18, -40),
        (24, -14),
    )
    bell += (
        line("-27,-12 0,-10 27,-12", BRASS, 7)
        + line("-20,-22 0,-20 20,-22", TARNISH, 2)
        + limb("-12,-27,1 -10,-40,4.5 -3,-48,1", GLEAM)
    )
    for part in (shank + ring(0, -58, 6, 6, BRASS, 4), bell):
        solid(canvas, place(part, 66, 66, angle=-40), drop=1.5)
    sparkle(canvas, (100, 34, 11))


ICONS = {
    "cog": paint_cog,
    "medal": paint_medal,
    "tiny_key": paint_tiny_key,
    "belfry_key": paint_belfry_key,
}
