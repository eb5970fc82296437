"""A well in the middle of a lake, in case anybody should need water."""

import math

from tools.art.kit import Canvas, Svg, blob, ellipse, leaf, line, place, polygon, ring
from tools.art.pieces.basics import CREAM, INK, STEEL, boards, both_sides, striped, timber
from tools.art.pieces.foliage import fern
from tools.art.pieces.masonry import shingles, stone_wall
from tools.art.pieces.solid import hang
from tools.art.pieces.undergrowth import moss
from tools.art.pieces.vaulting import arch_curve, arch_stones
from tools.art.rooms.cellar.well.causeway import paint_shelf
from tools.art.rooms.cellar.well.rock import WATER, WEED, paint_afloat

# The middle of its water.
WELL = (478, 352)
SIZE = 0.74
DUCK = (446, 356)
DUCK_SIZE = 0.9


def _placed(svg: Svg) -> Svg:
    return place(svg, *WELL, SIZE)


def _winding_gear() -> Svg:
    """The echo has hung her towel on it."""
    gallows = both_sides(timber("112,0,16 108,-110,14 112,-214,14")) + timber(
        "-124,-150,12 124,-150,12"
    )
    gallows += "".join(
        line([(coil, -158), (coil + 2, -142)], "#e0c890", 4) for coil in range(20, 66, 5)
    )
    gallows += line("124,-150 140,-150! 140,-124! 154,-124", STEEL, 5) + line(
        "44,-146 44,-108", "#e0c890", 3
    )
    bucket = (
        ring(0, -26, 16, 18, STEEL, 2.5)
        + boards(polygon("-20,-28 20,-28 15,4 -15,4", INK), width=8)
        + line("-19,-20 19,-20", STEEL, 3)
        + line("-16,-3 16,-3", STEEL, 3)
    )
    towel = blob("-88,-158! -44,-158! -42,-126 -46,-92! -66,-96 -88,-90! -85,-126", INK)
    return gallows + place(bucket, 44, -66) + striped(towel, ("#f888a8", CREAM), 9)


def paint_well(canvas: Canvas) -> None:
    drum = stone_wall(
        "-130,0! 130,0! 128,62! 70,82 0,87 -70,82 -128,62!", 20, 12, ("#9878a0", "#d8b0a8"), INK
    )
    paint_afloat(canvas, _placed(drum), (WELL[0], 424), 100)
    paint_shelf(canvas, "352,408 400,390 540,388 604,406 570,426 480,434 390,426", 12)
    canvas.shade(WELL[0], 410, 104, 13)
    roof = shingles(
        "-96,-246 0,-236 96,-246",
        "-136,-204 0,-192 136,-204",
        4,
        14,
        ("#f8a080", "#e07068", "#984860"),
    )
    hang(canvas, _winding_gear(), *WELL, SIZE)
    hang(canvas, roof + moss("-96,-260 -50,-254 -10,-252", WEED, 9), *WELL, SIZE, -2)
    canvas.paint(_placed(drum), form=18, drop=4, mottle=0.06)
    water = ellipse(0, 0, 116, 26, WATER[0]) + ellipse(0, 4, 100, 20, WATER[1])
    canvas.paint(_placed(water + ellipse(0, 5, 56, 11, WATER[2])), glowing=True, wobble=1)
    for side in (1, -1):
        inner, outer = (arch_curve(0, 0, 112 + out, side * (22 + out * 0.55), 9) for out in (0, 22))
        canvas.paint(_placed(arch_stones(inner, outer, ("#c0a0b0", "#ecd4c4"))), drop=2)
    canvas.paint(fern(376, 416, 42, WEED) + fern(582, 414, 34, WEED), drop=2)


def pirate_duck() -> Svg:
    duck = blob("-28,-24! -14,-18 8,-20 22,-12 18,2 -4,5 -22,-2", "#ffd838") + ellipse(
        10, -29, 13, 13, "#ffd838"
    )
    duck += (
        leaf(4, -9, 22, 190, "#f0a820", 0.34)
        + leaf(19, -26, 16, 4, "#f86828", 0.36)
        + ellipse(14, -31, 2.2, 2.6, INK)
    )
    duck += blob("-9,-37! -2,-44 9,-54 20,-45 28,-39! 9,-39", INK) + ellipse(9, -46, 3, 3, CREAM)
    return duck


def paint_duck(canvas: Canvas, phase: float) -> None:
    """Rings spread from a rubber duck in a pirate's hat."""
    rings = ""
    for index in range(3):
        age = (index + phase) / 3
        rings += ring(0, 0, 24 + 28 * age, 4 + 6 * age, "#ffffff", 2, 1 - age)
    turn = math.tau * phase
    duck = place(pirate_duck(), 0, 1.5 * math.cos(turn), angle=6 * math.sin(turn))
    canvas.paint(place(rings + duck, *DUCK, DUCK_SIZE), glowing=True, wobble=0.15)
