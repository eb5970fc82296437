"""A torchlit gallery of the troll's ancestors, with a red carpet."""

import math
from functools import partial

from tools.art.kit import (
    Box,
    Canvas,
    Colour,
    Lamp,
    Loop,
    Point,
    Style,
    Svg,
    blob,
    clip,
    ellipse,
    leaf,
    line,
    place,
    polygon,
    rounded,
)
from tools.art.pieces.basics import BRASS, CREAM, INK, OAK, STEEL, both_sides, slab, timber
from tools.art.pieces.critters import PINK, eyes
from tools.art.pieces.furnishings import flame, glint
from tools.art.pieces.solid import hang, stand
from tools.art.rooms.cellar.corridor.heirlooms import (
    CRIMSON,
    armour,
    aunt,
    banner,
    charging_snail,
    gilt_frame,
    invisible_uncle,
)
from tools.art.rooms.cellar.shared import plan, shell
from tools.art.rooms.cellar.shared.plan import Stonework
from tools.art.rooms.cellar.shared.room import Cellar

STONE = Stonework(
    wall=("#94747c", "#b08880", "#bc9c88"),
    floor=("#8c7c88", "#b09c94"),
    trim=("#b49488", "#dcbc98"),
    mortar="#5c4058",
)
TORCHES = ((514, 296), (766, 296))
AUNT = (872, 250)
UNCLE = (994, 252)
BACKCLOTH = "#88b4a4"


def paint_vault(canvas: Canvas) -> None:
    shell.paint_vault(canvas, STONE, piers=(520, 760), rise=150, pointed=0.42)


def paint_carpet(canvas: Canvas) -> None:
    def band(far: float, near: float, half: float, colour: Colour) -> Svg:
        corners = ((-half, far), (half, far), (half, near), (-half, near))
        return polygon([plan.floor(*corner) for corner in corners], colour)

    carpet = (
        band(122, 272, 372, CRIMSON) + band(134, 264, 365, BRASS) + band(140, 260, 361, "#8c2440")
    )
    for across in range(-324, 325, 54):
        diamond = ((across - 20, 204), (across, 160), (across + 20, 204), (across, 244))
        carpet += polygon([plan.floor(*corner) for corner in diamond], "#bc4448")
        carpet += ellipse(*plan.floor(across, 204), 7, 3.5, "#e8a050")
    for forward in range(124, 272, 8):
        for side in (-1, 1):
            carpet += line([plan.floor(side * x, forward) for x in (372, 381)], BRASS, 1.5)
    canvas.paint(carpet, drop=2, mottle=0.06, wobble=0.7)


def _torch() -> Svg:
    return (
        slab(-8, 30, 16, 30, INK, 6)
        + timber("0,0,15 0,36,10 0,72,6")
        + line("-7,42 7,42", STEEL, 5)
        + rounded("-15,-3 15,-3 9,17 -9,17", "#4c4058")
        + "".join(line([(x, -7), (x * 0.6, 17)], STEEL, 2) for x in (-15, -5, 5, 15))
    )


def _urn() -> Svg:
    """Big enough to climb into, and its lid will not shut."""
    blue = "#3868b0"
    belly = blob(
        "-22,0! -26,-12 -46,-56 -42,-90 -24,-106 -28,-120! "
        "28,-120! 24,-106 42,-90 46,-56 26,-12 22,0!",
        CREAM,
    )
    pattern = line("-50,-92 0,-86 50,-92", blue, 6) + line("-40,-22 0,-16 40,-22", blue, 8)
    for x in (-34, 0, 34):
        pattern += "".join(leaf(x, -54, 16, turn, blue) for turn in range(0, 360, 60)) + ellipse(
            x, -54, 4, 4, BRASS
        )
    pattern += line("14,-120 10,-104! 18,-96! 14,-78", INK, 1.4)
    lid = blob("-31,0! -20,-13 0,-18 20,-13 31,0!", blue) + ellipse(0, -22, 6, 6, BRASS)
    return (
        both_sides(line("26,-106 48,-112 56,-94 44,-76", BRASS, 5))
        + polygon("-26,-118 24,-140 26,-118", INK)
        + belly
        + clip(belly, pattern)
        + slab(-29, -122, 58, 4, BRASS)
        + place(lid, -1, -131, angle=-20)
        + glint(22, -130, 12)
    )


def paint_gallery(canvas: Canvas) -> None:
    hang(canvas, banner(charging_snail()), 640, 92, 0.96)
    stand(
        canvas,
        slab(-54, -14, 108, 14, STONE.trim[0]) + slab(-50, -21, 100, 7, STONE.trim[1]),
        330,
        496,
        64,
    )
    hang(canvas, armour(), 330, 478, 1.08)
    hang(canvas, aunt(), *AUNT)
    hang(canvas, gilt_frame(40, 54, BACKCLOTH) + invisible_uncle(), *UNCLE, angle=7)
    stand(canvas, _urn(), 990, 498, 46)
    for x, y in TORCHES:
        canvas.shade(x, y - 70, 14, 36, softness=9, strength=0.4)
        hang(canvas, _torch(), x, y)
    fork = line("0,0 42,-110", OAK[2], 3) + line("-2,-8 6,-6", INK, 6)
    fork += place(
        slab(-7, -8, 14, 16, "#fff4ec", 6) + slab(5, -7, 3, 14, "#d89050", 4), 40, -104, angle=20
    )
    fork += place(slab(-7, -8, 14, 16, PINK, 6), 31, -81, angle=20)
    hang(canvas, slab(-6, -14, 16, 12, STEEL) + fork, 452, 366)


def paint_torch_flame(position: Point, canvas: Canvas, phase: float) -> None:
    canvas.paint(place(flame(phase + position[0] / 700), *position, 1.15), glowing=True, wobble=0.3)


def paint_aunts_eyes(canvas: Canvas, phase: float) -> None:
    glance = max(-1, min(1, 1.8 * math.sin(math.tau * phase)))
    canvas.paint(eyes(AUNT[0], AUNT[1] - 10, 7.5, glance), wobble=0.1)


ROOM = Cellar(
    "cellar_corridor",
    STONE,
    (paint_carpet, paint_vault, paint_gallery),
    Style(sun=(640, 200), rim="#ffb868", shadow="#58386c"),
    ambient="#54406c",
    fill="#ffb070",
    lamps=(
        *(Lamp(x, y - 20, 150, "#ff9838", 0.66) for x, y in TORCHES),
        Lamp(330, 350, 120, "#ffd8a8", 0.6, 1.4),
        Lamp(970, 340, 130, "#ffd098", 0.62, 1.4),
        Lamp(640, 140, 70, "#ffd098", 0.3),
    ),
    glows=tuple(Lamp(x, y - 24, 50, "#ff8028", 0.42) for x, y in TORCHES),
    loops=(
        *(
            Loop(
                f"flame_{side}", Box(x - 24, y - 70, 48, 76), 8, partial(paint_torch_flame, (x, y))
            )
            for side, (x, y) in zip(("west", "east"), TORCHES, strict=True)
        ),
        Loop("eyes", Box(850, 228, 44, 24), 12, paint_aunts_eyes),
    ),
)
build = ROOM.build
