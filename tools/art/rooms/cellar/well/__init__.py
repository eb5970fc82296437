"""A grotto round a glowing lake, crossed by a winding causeway."""

from functools import partial

from tools.art.kit import Box, Grade, Lamp, Lighting, Loop, Room, Style, Tint, build_within
from tools.art.rooms.cellar.well.bather import BATHER
from tools.art.rooms.cellar.well.causeway import paint_causeway
from tools.art.rooms.cellar.well.cliffs import paint_cliffs, paint_frame, paint_leak
from tools.art.rooms.cellar.well.dwellers import (
    CLAM,
    GARGOYLE,
    LIFEBELT,
    paint_drip,
    paint_dwellers,
)
from tools.art.rooms.cellar.well.lake import (
    paint_cavern,
    paint_lake,
    paint_ripples,
    paint_waterfall,
)
from tools.art.rooms.cellar.well.mouths import WAYS
from tools.art.rooms.cellar.well.well import paint_duck, paint_well

DUCK_BOX = Box(394, 300, 104, 70)

ROOM = Room(
    "cellar_well",
    background=(
        paint_cavern,
        paint_lake,
        paint_cliffs,
        paint_well,
        paint_causeway,
        paint_dwellers,
        paint_leak,
        paint_frame,
    ),
    cutouts=(*WAYS, BATHER.cutout),
    loops=(
        Loop("ripples", Box(232, 32, 348, 108), 6, paint_ripples),
        Loop("waterfall", Box(640, 106, 66, 244), 6, paint_waterfall),
        Loop("duck", DUCK_BOX, 8, paint_duck),
        Loop("drip", Box(918, 240, 20, 130), 12, paint_drip),
    ),
    style=Style(sun=(690, 300), rim="#a0ffd8", shadow="#3c3c84"),
    lighting=Lighting(
        "#5c6094",
        (
            Lamp(640, 400, 420, "#a0ffc0", 0.46, 0.6),
            Lamp(470, 230, 150, "#ffd8a0", 0.55),
            Lamp(740, 550, 280, "#ffc890", 0.36, 0.3),
            Lamp(280, 460, 140, "#ffb060", 0.5),
            Lamp(130, 370, 110, "#ffb060", 0.45),
            Lamp(1130, 540, 150, "#ffb060", 0.6),
            Lamp(1180, 300, 90, "#ffd0a0", 0.42),
            Lamp(*GARGOYLE, 90, "#ffe8d0", 0.5),
            Lamp(CLAM[0], 600, 90, "#ffe8d0", 0.35),
            Lamp(*LIFEBELT, 70, "#ffe8d0", 0.55),
            Lamp(912, 400, 60, "#ffe0b0", 0.4),
        ),
        ceiling=1.12,
    ),
    grade=Grade(vignette=0.3, bloom=0.16, bloom_colour="#b0ffc0", grain=0.004),
    tint=Tint(darkest=0.66),
)
build = partial(build_within, ROOM, 440_000)
