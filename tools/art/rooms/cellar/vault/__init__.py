"""The treasure room: a starry rotunda, a hoard, and a pedestal in a beam of starlight."""

import math
from functools import partial

from tools.art.kit import (
    Box,
    Canvas,
    Cutout,
    Grade,
    Lamp,
    Lighting,
    Loop,
    Room,
    Style,
    Tint,
    build_within,
    place,
)
from tools.art.pieces.critters import snores
from tools.art.pieces.furnishings import glint
from tools.art.rooms.cellar.vault import colonnade, dome, doors, floor, hoard
from tools.art.rooms.cellar.vault.plan import OCULUS

# Gold on blue packs badly.
BACKGROUND_BYTES = 390_000
# The close-up of the mirrors shows this cut-out too, at the same size.
PIGGY_BANK_BOX = Box(338, 542, 124, 114)


def paint_snores(canvas: Canvas, phase: float) -> None:
    canvas.paint(place(snores(phase), 934, 318, angle=-24), glowing=True, wobble=0.1)


def paint_twinkles(canvas: Canvas, phase: float) -> None:
    spots = ((924, 482), (972, 450), (1032, 434), (1084, 492), (1000, 504), (1044, 470))
    sparks = "".join(
        glint(x, y, 11 * abs(math.sin(math.pi * (phase + index * 0.37))))
        for index, (x, y) in enumerate(spots)
    )
    canvas.paint(sparks, glowing=True, wobble=0)


ROOM = Room(
    "cellar_vault",
    background=(
        dome.paint,
        colonnade.paint_aisle,
        floor.paint,
        colonnade.paint_arcade,
        hoard.paint,
        floor.paint_dais,
        dome.paint_beam,
        floor.paint_pedestal,
        dome.paint_drapes,
        hoard.paint_near_drifts,
    ),
    cutouts=(
        *doors.CUTOUTS,
        Cutout("piggy_bank", PIGGY_BANK_BOX, hoard.paint_piggy_bank),
        Cutout("chest", Box(1020, 524, 152, 130), hoard.paint_chest),
    ),
    loops=(
        Loop("snores", Box(918, 250, 44, 78), 8, paint_snores),
        Loop("twinkles", Box(910, 420, 190, 100), 8, paint_twinkles),
    ),
    style=Style(sun=OCULUS, rim="#f0e0ff", shadow="#38308c"),
    lighting=Lighting(
        "#585488",
        lamps=(
            Lamp(640, 440, 170, "#e8ecf0", 0.6),
            Lamp(640, 110, 380, "#f0e0b0", 0.6, 0.42),
            Lamp(640, 580, 380, "#e8d0b0", 0.36, 0.26),
            Lamp(990, 440, 170, "#ffd070", 0.75),
            Lamp(240, 420, 210, "#ffd8a0", 0.55),
            Lamp(80, 200, 90, "#c0c0e0", 0.2),
            Lamp(813, 300, 70, "#ffe8b0", 0.3),
            Lamp(400, 600, 70, "#ffe0c0", 0.34),
            Lamp(1096, 590, 70, "#ffd890", 0.36),
        ),
        glows=(
            Lamp(*OCULUS, 90, "#a0b8ff", 0.3, 0.6),
            Lamp(640, 320, 80, "#90a8ff", 0.16, 2),
            Lamp(1000, 470, 120, "#ffa830", 0.14, 0.7),
            *(Lamp(x, y, 26, "#ffb850", 0.34) for x, y in colonnade.LAMPS),
        ),
        ceiling=1.1,
    ),
    grade=Grade(vignette=0.34, bloom=0.22, bloom_colour="#ffe0c0", grain=0.004),
    tint=Tint(darkest=0.62),
)
build = partial(build_within, ROOM, BACKGROUND_BYTES)
