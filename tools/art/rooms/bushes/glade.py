"""The grid of bushes, the stepping stones between them, and the forest round about."""

from functools import partial
from itertools import product

from tools.art.kit import (
    STENCIL,
    Box,
    Canvas,
    Cutout,
    Jitter,
    Svg,
    ellipse,
    leaf,
    line,
    place,
    ramp,
    rectangle,
    ring,
)
from tools.art.pieces.foliage import fern, foliage
from tools.art.pieces.masonry import dressed_stone
from tools.art.pieces.plants import blossom, tuft
from tools.art.rooms.bushes.residents import RESIDENTS
from tools.art.rooms.wilds.materials import DAWN, DIM_LEAVES, LEAVES, MIST

COLUMNS = (370, 570, 770, 970)
ROWS = (146, 322, 498)
RADIUS = 60
GRASS = ("#3c8468", "#64a878", "#a4d0a0")
STONE = "#e0dcc8"


def paint_ground(canvas: Canvas) -> None:
    canvas.paint(rectangle(-10, -10, 1140, 620, "#6cac80"), mottle=0.06)
    jitter = Jitter("glade")
    for _ in range(12):
        patch = ellipse(jitter.uniform(0, 1120), jitter.uniform(0, 600), 110, 50, STENCIL)
        canvas.wash(patch, softness=22, strength=0.25, mode="screen", colour=DAWN)
    growth = ""
    for index in range(520):
        x, y = jitter.uniform(0, 1120), jitter.uniform(0, 610)
        if index % 16 == 0:
            growth += blossom(x, y, 4.5, jitter.choice(("#fff4dc", "#ffd0dc")))
        elif index % 16 == 1:
            growth += leaf(x, y, 12, jitter.uniform(0, 360), "#dcc468")
        else:
            growth += tuft(x, y, jitter.uniform(7, 13), ramp(GRASS, jitter.random()))
    canvas.paint(growth)


def paint_stones(canvas: Canvas) -> None:
    """One stone to a hop, on a worn track."""
    tracks = "".join(line([(COLUMNS[0], y), (COLUMNS[-1], y)], "#a08c60", 40) for y in ROWS)
    tracks += "".join(line([(x, ROWS[0]), (x, ROWS[-1])], "#a08c60", 44) for x in COLUMNS)
    canvas.paint(tracks, wobble=2, mottle=0.07)
    for x, y in product(COLUMNS, ROWS):
        if x != COLUMNS[-1]:
            canvas.paint(dressed_stone(x + 100, y, 25, 16, STONE), form=4, rim=1.5, drop=3)
        if y != ROWS[-1]:
            canvas.paint(dressed_stone(x, y + 90, 20, 17, STONE), form=4, rim=1.5, drop=3)


def paint_edges(canvas: Canvas) -> None:
    canvas.wash(ring(640, 320, 760, 470, STENCIL, 280), softness=56, strength=0.85)
    for x, y in ((260, 600), (1110, 590), (1124, 240), (0, 330), (250, 70)):
        canvas.paint(fern(x, y + 14, 78, LEAVES[1:3]), drop=3)
    for x in range(-20, 1180, 96):
        droop = Jitter("canopy", x).uniform(-16, 8)
        canvas.paint(foliage(x, droop, 78, 52, DIM_LEAVES, 19), drop=7)
    for x, y, length in ((480, 62, 240), (900, 236, 220), (560, 410, 260), (860, 590, 260)):
        wisp = ellipse(x, y, length, 20, STENCIL, angle=-4)
        canvas.wash(wisp, softness=16, strength=0.36, mode="screen", colour=MIST)


def paint_shadows(canvas: Canvas) -> None:
    for x, y in product(COLUMNS, ROWS):
        canvas.shade(x + 5, y + 8, RADIUS + 3, RADIUS, softness=5)


def _paint_bush(x: int, y: int, resident: Svg, canvas: Canvas) -> None:
    ball = ellipse(x, y, RADIUS - 2, RADIUS - 3, LEAVES[0])
    leaves = foliage(x, y - 2, RADIUS - 3, RADIUS - 5, (*LEAVES[:3], "#8cc070"), 15, density=3)
    canvas.paint(ball + leaves, form=12, rim=1.5)
    canvas.shade(x, y, 36, 36, softness=9, strength=0.7)
    canvas.paint(place(resident, x, y - 3, 1.08), form=5, form_strength=0.3, drop=3, wobble=0.15)


def bushes() -> list[Cutout]:
    """They are cut out, so that they can shuffle."""
    homes = zip(product(ROWS, COLUMNS), RESIDENTS, strict=True)
    return [
        Cutout(f"bush_{n}", Box(x - 76, y - 76, 152, 152), partial(_paint_bush, x, y, resident()))
        for n, ((y, x), resident) in enumerate(homes, 1)
    ]
