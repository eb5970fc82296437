"""The well, its duck and its light."""

import math

from tools.art.kit import (
    STENCIL,
    Canvas,
    Jitter,
    Svg,
    blob,
    ellipse,
    leaf,
    limb,
    line,
    mix,
    place,
    polygon,
    ring,
)
from tools.art.pieces.basics import CREAM, INK, STEEL, boards, both_sides, timber
from tools.art.pieces.foliage import fern
from tools.art.pieces.masonry import shingles, stone_wall
from tools.art.pieces.solid import hang
from tools.art.pieces.vaulting import arch_curve, arch_stones

WATER = ("#20a8c0", "#58f0dc", "#e0fff0")
WEED = ("#1c5058", "#2c8070", "#68bc84")
# The middle of the water.
WELL = (378, 410)


def paint_well(canvas: Canvas) -> None:
    x, y = WELL
    canvas.shade(x, 500, 146, 18)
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
    hang(canvas, gallows + place(bucket, 44, -66), x, y)
    hang(
        canvas,
        shingles(
            "-96,-246 0,-240 96,-246",
            "-132,-200 0,-194 132,-200",
            4,
            14,
            ("#f8a080", "#e07068", "#984860"),
        ),
        x,
        y,
    )
    drum = stone_wall(
        "-130,0! 130,0! 128,72! 70,92 0,97 -70,92 -128,72!", 20, 12, ("#786890", "#a890a4"), INK
    )
    canvas.paint(place(drum, x, y), form=22, drop=4, sun=(640, 300), mottle=0.06)
    canvas.paint(
        ellipse(x, y, 116, 26, WATER[0])
        + ellipse(x, y + 4, 100, 20, WATER[1])
        + ellipse(x, y + 5, 56, 11, WATER[2]),
        glowing=True,
        wobble=1,
    )
    for side in (1, -1):
        inner, outer = (arch_curve(x, y, 112 + out, side * (22 + out * 0.55), 9) for out in (0, 22))
        canvas.paint(arch_stones(inner, outer, ("#b0a0b0", "#d8c8c4")), drop=2)
    canvas.paint(fern(246, 506, 54, WEED) + fern(506, 502, 40, WEED), drop=2)
    canvas.wash(
        polygon([(x - 104, y), (x + 104, y), (x + 130, 230), (x - 130, 230)], STENCIL),
        softness=18,
        strength=0.14,
        mode="screen",
        colour=WATER[1],
    )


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


def paint_water(canvas: Canvas, phase: float) -> None:
    """Rings spread from a rubber duck in a pirate's hat."""
    x, y = WELL[0] - 34, WELL[1] + 6
    rings = ""
    for index in range(3):
        age = (index + phase) / 3
        rings += ring(x, y, 24 + 48 * age, 5 + 9 * age, "#ffffff", 2, 1 - age)
    turn = math.tau * phase
    canvas.paint(
        rings + place(pirate_duck(), x, y + 1.5 * math.cos(turn), angle=6 * math.sin(turn)),
        glowing=True,
        wobble=0.15,
    )


def paint_ripples(canvas: Canvas, phase: float) -> None:
    """The water's light, wavering on the wall."""
    jitter = Jitter("caustics")
    light = ""
    for index in range(24):
        x, y = 288 + index % 3 * 60 + jitter.spread(12), 272 + index // 3 * 14 + jitter.spread(3)
        lag = jitter.random()
        turn = math.tau * (phase + lag)
        wave = [
            (x + step * 13, y + 4 * math.sin(turn + step * 1.5), width)
            for step, width in enumerate((0.2, 2.4, 3.4, 2.4, 0.2))
        ]
        light += limb(wave, mix(WATER[1], WATER[2], 0.4), 0.36 + 0.28 * math.sin(turn))
    canvas.paint(light, glowing=True, wobble=0, mottle=0)
