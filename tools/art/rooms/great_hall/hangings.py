"""Cloth, most of it singed: a tapestry, the banners and the canopy over the nest."""

import math

from tools.art.kit import (
    STENCIL,
    Canvas,
    Jitter,
    Svg,
    blob,
    clip,
    ellipse,
    leaf,
    limb,
    line,
    place,
    polygon,
    rectangle,
    ring,
    star,
)
from tools.art.pieces.basics import CREAM, INK, both_sides, slab
from tools.art.pieces.castle import castle
from tools.art.pieces.furnishings import heart
from tools.art.rooms.great_hall.nave import CRIMSON, GOLD

CANOPY = 1384
KNIGHT = (300, 240)


def _scorch(x: float, y: float, radius: float) -> Svg:
    """A hole with a charred edge."""
    jitter = Jitter("scorch", x, y)
    turns = [(math.tau * step / 13, jitter.vary(radius, 0.3)) for step in range(13)]
    edge = [(reach * math.cos(turn), reach * math.sin(turn)) for turn, reach in turns]
    layers = (
        (1.9, "#482028", 0.3),
        (1.5, "#482028", 0.55),
        (1.2, "#281424", 1),
        (0.95, "#f08030", 1),
        (0.86, "#6c3444", 1),
    )
    return "".join(place(blob(edge, colour, cover), x, y, size) for size, colour, cover in layers)


def fleeing_knight(stride: int = 1) -> Svg:
    """A `stride` of -1 swaps his legs."""
    steel = "#d0d4e0"
    legs = line("0,8 -16,22! -8,38", steel, 8) + line("2,8 16,26! 32,20", steel, 8)
    return (
        place(legs, mirror=stride < 0)
        + line("-6,-16 -22,-24! -26,-40", steel, 6)
        + line("6,-16 20,-22! 26,-38", steel, 6)
        + slab(-11, -22, 20, 24, "#3c68b0", 6)
        + slab(-13, 2, 27, 14, CREAM)
        + place(heart(-11, 0) + heart(13, 3), 0, 8, 0.48)
        + limb("-2,-48,4 8,-58,10 22,-52,2", CRIMSON)
        + ellipse(-3, -36, 12, 13, steel)
        + slab(-14, -39, 15, 3, INK, 2)
    )


def paint_tapestry(canvas: Canvas) -> None:
    cloth = blob(
        "-76,0! 76,0! 78,90 74,168! 56,176! 44,160! 28,186! 6,178! -20,196! -78,194! -74,90",
        CRIMSON,
    )
    jitter = Jitter("tapestry")
    scene = slab(-66, 12, 132, 172, GOLD, 2) + rectangle(-62, 16, 124, 164, "#e8c890")
    scene += castle(26, 104, 0.44, "#b87880", CRIMSON)
    scene += blob("-62,112! -10,98 62,106! 62,180! -62,180!", "#4c8064")
    scene += "".join(
        leaf(jitter.spread(56), jitter.uniform(120, 178), 8, -80, "#a8c078") for _ in range(30)
    )
    scene += "".join(rectangle(x, 0, 9, 200, INK, 0.1) for x in (-52, -8, 40))
    scene += _scorch(36, 142, 17) + _scorch(-44, 36, 9) + _scorch(50, 186, 20)
    canvas.paint(place(cloth + clip(cloth, scene), 322, 122), form=6, drop=6, mottle=0.07)
    canvas.paint(line("238,121 406,121", GOLD, 6) + ellipse(236, 121, 7, 7, GOLD), form=2, drop=3)


def paint_knight(canvas: Canvas) -> None:
    canvas.paint(place(fleeing_knight(), *KNIGHT, 1.1, -8), mottle=0.07)


def paint_banners(canvas: Canvas) -> None:
    cloth = blob(
        "-44,0! 44,0! 46,120 43,250! 22,232! 10,244! 0,214! -18,246! -44,262! -46,120", CRIMSON
    )
    crown = polygon("-22,14 -27,-16 -12,-2 0,-22 12,-2 27,-16 22,14", GOLD) + slab(
        -22, 18, 44, 4, GOLD, 2
    )
    design = both_sides(line("36,0 38,120 35,260", GOLD, 3)) + place(crown, 0, 140)
    design += "".join(star(0, y, 13, GOLD, waist=0.45) for y in (30, 62, 94))
    design += rectangle(-26, 0, 10, 270, INK, 0.14) + rectangle(14, 0, 8, 270, INK, 0.14)
    for x, y, size, burn in (
        (622, 10, 0.58, 196),
        (1078, 10, 0.58, 110),
        (504, -34, 0.84, 200),
        (1196, -34, 0.84, 186),
    ):
        burnt = design + _scorch(14, burn, 12) + _scorch(4, 256, 24)
        pole = line("-50,0 50,0", GOLD, 5) + both_sides(line("44,0 30,-80", GOLD, 1.5))
        banner = place(cloth + clip(cloth, burnt) + pole, x, y, size, mirror=x > 850)
        canvas.paint(banner, form=7 * size, rim=2, drop=5, mottle=0.06)


def paint_canopy(canvas: Canvas) -> None:
    lining = blob("-70,40! 70,40! 130,260 170,540! -170,540! -130,260", "#303c80")
    jitter = Jitter("canopy")
    sky = "".join(
        limb([(x * 0.4, 40, 3), (x * 0.8, 280, 12), (x, 540, 20)], "#242858")
        for x in range(-150, 151, 50)
    )
    sky += "".join(
        star(
            jitter.spread(150),
            jitter.uniform(90, 520),
            jitter.uniform(3, 8),
            GOLD,
            tips=5,
            waist=0.45,
        )
        for _ in range(70)
    )
    canvas.paint(place(lining + clip(lining, sky), CANOPY), drop=6)
    drape = blob(
        "20,50! 96,50! 136,190 166,340! 184,440 190,545! 132,545! 146,350! 104,250 62,150", CRIMSON
    )
    folds = "".join(
        limb(
            [
                (40 + step * 17, 50, 3),
                (92 + step * 12, 200, 8),
                (150 + step * 4, 344, 2),
                (142 + step * 13, 545, 8),
            ],
            "#74183c",
        )
        for step in range(4)
    )
    trim = line("20,50 62,150 104,250 146,350! 132,545", GOLD, 4) + line("142,352 170,338", GOLD, 9)
    canvas.paint(
        place(both_sides(drape + clip(drape, folds) + trim), CANOPY), form=8, rim=2, drop=6
    )
    scallops = "".join(
        ellipse(x, 66, 18, 22, CRIMSON) + ring(x, 66, 18, 22, GOLD, 3) for x in range(-90, 91, 36)
    )
    dome = blob("-108,62! -84,22 0,-14! 84,22 108,62!", CRIMSON) + slab(-110, 52, 220, 12, GOLD)
    canvas.paint(place(scallops + dome, CANOPY), form=7, rim=2, drop=6)


def paint_soot(canvas: Canvas) -> None:
    """Where sneezes have landed."""
    for x, y, radius in ((392, 300, 62), (150, 160, 50)):
        canvas.wash(star(x, y, radius, STENCIL, tips=9, waist=0.55), softness=5, strength=0.6)
