"""A prison cell so comfortable that nobody leaves, seen like a doll's house in a slice of earth."""

from tools.art.kit import Box, Cutout, Grade, Lamp, Lighting, Loop, Room, Style, Tint
from tools.art.rooms.cellar.cell import chamber, earth, scribbles
from tools.art.rooms.cellar.cell.buried import paint_buried
from tools.art.rooms.cellar.cell.comforts import SHADE, paint_bunk, paint_cake, paint_lamp
from tools.art.rooms.cellar.cell.dinosaur import DINOSAUR
from tools.art.rooms.cellar.cell.passages import WAYS, paint_galleries

SPIDER_BOX = Box(572, 176, 72, 100)

ROOM = Room(
    "cellar_cell",
    background=(
        earth.paint_night,
        earth.paint_strata,
        earth.paint_roots,
        earth.paint_tunnel,
        earth.paint_turf,
        earth.paint_shaft,
        paint_buried,
        chamber.paint_chamber,
        paint_galleries,
        scribbles.paint_chalk,
        scribbles.paint_loose_stone,
        chamber.paint_decorating,
        paint_lamp,
        paint_bunk,
        chamber.paint_window,
        earth.paint_bedrock,
    ),
    cutouts=(*WAYS, Cutout("cake", Box(736, 490, 128, 92), paint_cake), DINOSAUR.cutout),
    loops=(Loop("spider", SPIDER_BOX, 12, scribbles.paint_spider),),
    style=Style(sun=SHADE, rim="#ffd8a0", shadow="#403470"),
    lighting=Lighting(
        "#706494",
        (
            Lamp(650, 420, 300, "#ffd080", 0.66, 0.72),
            Lamp(850, 430, 130, "#ffe8c0", 0.24),
            Lamp(380, 400, 130, "#ffe0b0", 0.26),
            Lamp(640, 620, 420, "#ffc890", 0.2, 0.14),
            Lamp(860, 170, 110, "#a8c8ff", 0.3),
            Lamp(170, 450, 130, "#ffc070", 0.5),
            Lamp(1130, 470, 130, "#ffc070", 0.5),
            Lamp(230, 200, 170, "#ffd8a0", 0.42, 0.7),
            Lamp(1100, 230, 140, "#ffe0b0", 0.5, 0.7),
        ),
        glows=(Lamp(*SHADE, 56, "#ffb050", 0.3),),
        ceiling=1.1,
    ),
    grade=Grade(vignette=0.34, bloom=0.16, grain=0.004),
    tint=Tint(darkest=0.7),
)
build = ROOM.build
