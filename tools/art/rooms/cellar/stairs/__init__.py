"""The foot of a round shaft in the bridge's pier, where daylight falls down a winding stair."""

import math

from tools.art.kit import (
    Box,
    Canvas,
    Cutout,
    Grade,
    Lamp,
    Lighting,
    Loop,
    Rays,
    Room,
    Style,
    Tint,
    place,
)
from tools.art.pieces.critters import sleeping_bat, snores
from tools.art.pieces.solid import hang, stand
from tools.art.rooms.cellar.stairs import (
    cloakroom,
    cobbles,
    greenery,
    passages,
    residents,
    root,
    shaft,
    stair,
)
from tools.art.rooms.cellar.stairs.belongings import signpost, trapeze
from tools.art.rooms.cellar.stairs.plan import DOOR

SIGNPOST = (800, 634)
ROOST = (560, 70)
BAT_BOX = Box(524, 62, 116, 170)
SIGNPOST_BOX = Box(746, 508, 112, 142)


def paint_signpost(canvas: Canvas) -> None:
    stand(canvas, signpost(), *SIGNPOST, 26)


def paint_bat(canvas: Canvas, phase: float) -> None:
    hang(canvas, trapeze(sleeping_bat()), *ROOST, angle=3 * math.sin(math.tau * phase))
    canvas.paint(place(snores(phase), ROOST[0] + 32, ROOST[1] + 134), glowing=True, wobble=0.1)


ROOM = Room(
    "cellar_stairs",
    background=(
        shaft.paint_wall,
        cobbles.paint,
        stair.paint_door,
        cloakroom.paint_nook,
        stair.paint_stair,
        greenery.paint,
        root.paint_root,
        stair.paint_rail,
        residents.paint,
        shaft.paint_sunbeam,
        cloakroom.paint_oddments,
        greenery.paint_frame,
    ),
    cutouts=(
        *passages.CUTOUTS,
        residents.SLIDER.cutout,
        Cutout("signpost", SIGNPOST_BOX, paint_signpost),
        Cutout("spare_sheet", Box(714, 334, 76, 120), cloakroom.paint_sheet),
    ),
    loops=(Loop("bat", BAT_BOX, 6, paint_bat),),
    style=Style(sun=DOOR, rim="#fff0b0", shadow="#404880"),
    lighting=Lighting(
        "#444c78",
        lamps=(
            Lamp(*DOOR, 170, "#fff0b0", 0.8),
            Lamp(640, 280, 190, "#f0e8a0", 0.4),
            Lamp(420, 460, 190, "#ffe8a0", 0.55),
            Lamp(620, 580, 360, "#ffe8a0", 0.45, 0.26),
            Lamp(800, 400, 140, "#ffc880", 0.6, 0.8),
            Lamp(220, 200, 170, "#f0d8a0", 0.55),
            Lamp(500, 350, 60, "#fff0d0", 0.25),
            Lamp(560, 170, 70, "#ffe8c0", 0.3),
            Lamp(960, 490, 100, "#ffe0a8", 0.4),
            Lamp(800, 580, 70, "#ffe0a8", 0.2),
            Lamp(1160, 450, 110, "#ffc888", 0.45, 1.4),
            Lamp(120, 500, 110, passages.FOXFIRE, 0.4, 1.3),
        ),
        glows=(Lamp(*DOOR, 80, "#fff0a0", 0.3), Lamp(690, 382, 30, "#ffb050", 0.3)),
        rays=(Rays(*DOOR, 330, "#ffe890", 0.15),),
        ceiling=1.12,
    ),
    grade=Grade(vignette=0.34, bloom=0.2, bloom_colour="#fff0b0", grain=0.004),
    tint=Tint(darkest=0.6),
)
build = ROOM.build
