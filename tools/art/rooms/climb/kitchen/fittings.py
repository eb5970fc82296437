"""Tiles, brick piers, a rail of copper pans and the range."""

from itertools import product

from tools.art.kit import (
    STENCIL,
    Box,
    Canvas,
    Jitter,
    Svg,
    blob,
    clip,
    ellipse,
    leaf,
    line,
    mix,
    place,
    polygon,
    ramp,
    rectangle,
    ring,
    rounded,
)
from tools.art.pieces.basics import BRASS, CREAM, INK, both_sides, slab, timber
from tools.art.pieces.furnishings import flame
from tools.art.pieces.plants import blossom
from tools.art.pieces.vaulting import courses, flat
from tools.art.rooms.climb import landing

RANGE_X = 1202
COPPER, SHINE, TARNISH = "#e07c40", "#ffd0a0", "#a04c34"
IRON, DELFT = "#443c58", "#3878b0"
# Glazed, and dark, so that copper and pastry stand out.
BRICKS = ("#284868", "#305878", "#3c6c88")
TILES = (("#f8dca0", "#fff0c4"), ("#e88830", "#f4a440"))
FLAGS = (("#e8c898", "#f4dcb0"), ("#a85c40", "#c07448"))
TILE = 44


def paint_walls(canvas: Canvas) -> None:
    jitter, tiles = Jitter("kitchen tiles"), rectangle(*landing.WALL, "#d89c68")
    for column, row in product(range(30), range(7)):
        x, y = column * TILE + jitter.spread(0.7), 84 + row * TILE + jitter.spread(0.7)
        tiles += slab(
            x + 3, y + 3, TILE - 6, TILE - 6, ramp(TILES[(column + row) % 2], jitter.random())
        )
        tiles += line([(x + 7, y + 14), (x + 8, y + 8), (x + 15, y + 7)], "#ffffff", 2, 0.35)
    canvas.paint(tiles, mottle=0.02)
    dado = rectangle(-10, 392, 1300, 80, mix(DELFT, INK, 0.3))
    for x in range(0, 1280, TILE):
        dado += slab(x + 3, 426, TILE - 6, 40, ramp((DELFT, "#58a0c0"), jitter.random()))
        dado += slab(x + 3, 397, TILE - 6, 23, CREAM) + blossom(x + TILE / 2, 409, 9, DELFT)
    canvas.paint(dado, mottle=0.02, rim=1)
    for pier in (Box(496, 84, 68, 394), Box(816, 84, 68, 394), Box(1136, 84, 150, 394)):
        mortar = rectangle(*pier, "#243050")
        canvas.paint(
            mortar + clip(mortar, courses(flat, pier, (42, 24), BRICKS)),
            form=8,
            drop=7,
            mottle=0.02,
        )


def paint_floor(canvas: Canvas) -> None:
    jitter, flags = Jitter("kitchen floor"), landing.FLOOR
    for column, row in product(range(-1, 19), range(8)):
        x, forward = column * 76, row * 52
        corners = ((x, forward), (x + 75, forward), (x + 75, forward + 51), (x, forward + 51))
        tone = ramp(FLAGS[(column + row) % 2], jitter.random())
        flags += polygon([landing.on_floor(*corner) for corner in corners], tone)
    canvas.paint(flags, mottle=0.025)
    canvas.wash(rectangle(-10, 466, 1300, 18, STENCIL), softness=7, strength=0.6)
    # The rug is a fried egg.
    white = (
        "400,570 470,528 600,524 720,508 850,530 960,548 970,596 860,618 740,644 610,624 470,620"
    )
    canvas.paint(place(blob(white, "#d89848"), 0, 4) + blob(white, "#fff8e8"), drop=3, mottle=0.015)
    yolk = ellipse(670, 566, 96, 32, "#ffb820") + ellipse(640, 552, 28, 6, "#fff0a8", angle=-5)
    canvas.paint(yolk, form=8, form_strength=0.3, drop=3, mottle=0.015)


def _pan(radius: float) -> Svg:
    """Hanging by its handle from the origin."""
    y = 16 + radius
    svg = line("0,2 0,20", IRON, 6) + ellipse(0, y, radius, radius, TARNISH)
    svg += ellipse(0, y, radius - 3, radius - 3, COPPER) + ring(
        0, y, radius * 0.62, radius * 0.62, TARNISH, 1
    )
    return svg + ellipse(-radius * 0.4, y - radius * 0.4, radius * 0.36, 2.5, SHINE, angle=-45)


def _garlic() -> Svg:
    bulb = blob("0,-10! 9,0 6,8 -6,8 -9,0", "#e8c8e0") + line("0,-6 -3,1 -1,7", "#a878a8", 1)
    return line("0,0 0,50", "#94603e") + "".join(
        place(bulb, x, y) for x, y in ((-6, 18), (6, 28), (-5, 40), (4, 52))
    )


def _herbs() -> Svg:
    sprigs = "".join(
        leaf(0, 8, 44 - abs(turn) / 2, 90 + turn, ("#3f7a4a", "#78a848")[turn % 2], 0.14)
        for turn in (-26, 26, -13, 13, 0)
    )
    return sprigs + line("0,0 0,12", "#d84850", 4)


def paint_rafters(canvas: Canvas) -> None:
    canvas.paint(rectangle(-10, -10, 1300, 84, "#a05840"))
    joists = "".join(
        timber([(x + (x - 690) / 6, -10, 36), (x, 66, 26)]) for x in range(50, 1280, 160)
    )
    canvas.paint(
        joists + timber("-10,74,30 400,78,30 900,76,30 1290,72,30"), form=7, drop=9, mottle=0.02
    )
    pans = (
        (282, 20),
        (336, 25),
        (440, 18),
        (640, 22),
        (692, 16),
        (742, 24),
        (976, 25),
        (1030, 19),
        (1084, 22),
    )
    hung = "".join(place(_pan(radius), x, 88, 1, x % 9 - 4) for x, radius in pans)
    hung += "".join(place(_garlic(), x, 88) for x in (390, 792)) + place(_herbs(), 920, 88)
    canvas.paint(hung, rim=1.2, drop=5, mottle=0.015, wobble=0.25)


def paint_range(canvas: Canvas) -> None:
    canvas.shade(RANGE_X, 320, 62, 90, softness=14, strength=0.9)
    hood = blob("-30,84! 30,84! 38,160 70,206! -70,206! -38,160", COPPER)
    hood += line("-18,96 -24,158 -46,196", SHINE, 6, 0.7) + slab(-72, 202, 144, 14, BRASS)
    hood += "".join(ellipse(x, 209, 2.4, 2.4, TARNISH) for x in range(-60, 61, 20))
    canvas.paint(place(hood, RANGE_X), form=9, rim=1.5, drop=7, mottle=0.02)
    stove = both_sides(line("48,470 56,492", IRON, 10)) + slab(-60, 384, 120, 90, IRON, 8)
    stove += slab(-68, 376, 136, 9, "#68607c") + rounded("-40,416 40,416 34,464 -34,464", BRASS, 8)
    stove += "".join(ellipse(x, 399, 6, 6, BRASS) for x in (-39, -13, 13, 39))
    canvas.shade(RANGE_X, 494, 70, 8)
    canvas.paint(place(stove, RANGE_X), form=6, rim=1.5, drop=5, mottle=0.02)
    fire = polygon("-37,419 37,419 32,461 -32,461", "#a02828")
    fire += "".join(place(flame(x / 50), x, 460, 0.75) for x in (-20, 20, 0))
    fire += "".join(line([(x, 419), (x * 0.9, 461)], IRON, 3) for x in (-28, -10, 10, 28))
    canvas.paint(place(fire, RANGE_X), glowing=True, mottle=0, wobble=0.2)
