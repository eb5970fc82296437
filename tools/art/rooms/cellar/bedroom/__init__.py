"""A corner of the spare room, papered in pink, where a ghost is having a lie-in."""

from tools.art.kit import Box, Cutout, Grade, Lamp, Lighting, Loop, Room, Style, Tint
from tools.art.rooms.cellar.bedroom import furniture, walls
from tools.art.rooms.cellar.bedroom.bed import paint_bed, paint_snores
from tools.art.rooms.cellar.bedroom.doorways import WAYS, paint_steps
from tools.art.rooms.cellar.bedroom.foreground import paint_foreground
from tools.art.rooms.cellar.bedroom.furniture import WICK
from tools.art.rooms.cellar.bedroom.ornaments import (
    MOON,
    TRAIN,
    paint_litter,
    paint_night_light,
    paint_ornaments,
)
from tools.art.rooms.cellar.bedroom.toys import SLIPPERS_BOX, TEDDY_BOX, paint_slippers, paint_teddy

ROOM = Room(
    "cellar_bedroom",
    background=(
        walls.paint_walls,
        walls.paint_floor,
        walls.paint_rug,
        walls.paint_tent,
        paint_ornaments,
        paint_litter,
        paint_steps,
        furniture.paint_wardrobe,
        furniture.paint_window,
        paint_bed,
        paint_night_light,
        furniture.paint_bedside,
        paint_foreground,
    ),
    cutouts=(
        *WAYS,
        TRAIN.cutout,
        Cutout("slippers", SLIPPERS_BOX, paint_slippers),
        Cutout("teddy", TEDDY_BOX, paint_teddy),
    ),
    loops=(
        Loop("snores", Box(734, 176, 52, 112), 8, paint_snores),
        Loop("flame", Box(962, 332, 24, 32), 8, furniture.paint_flame),
    ),
    style=Style(sun=(620, 200), rim="#ffd0c0", shadow="#583c7c"),
    lighting=Lighting(
        "#544c78",
        lamps=(
            Lamp(*WICK, 210, "#ffc890", 0.66),
            Lamp(*MOON, 180, "#ffdca0", 0.56),
            Lamp(580, 290, 110, "#ffdca0", 0.4, 1.3),
            Lamp(780, 350, 140, "#f8e0d8", 0.36),
            Lamp(580, 550, 360, "#ffd0b0", 0.58, 0.34),
            Lamp(300, 320, 150, "#ffc8b0", 0.46, 1.2),
            Lamp(110, 340, 110, "#c0d0ff", 0.36, 1.6),
            Lamp(1180, 400, 120, "#ffd8a0", 0.42, 1.4),
            Lamp(236, 570, 70, "#ffe0d0", 0.3),
            Lamp(970, 596, 130, "#ffe0d0", 0.4, 0.6),
        ),
        glows=(
            Lamp(WICK[0], WICK[1] - 8, 34, "#ffb060", 0.45),
            Lamp(810, 296, 56, "#a0d8ff", 0.12),
        ),
        ceiling=1.08,
    ),
    grade=Grade(vignette=0.3, bloom=0.16, bloom_colour="#ffc8c0", grain=0.004),
    tint=Tint(darkest=0.62),
)
build = ROOM.build
