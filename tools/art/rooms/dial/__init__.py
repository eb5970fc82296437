"""A close-up of the clock dial beside the castle gate, by moonlight."""

from tools.art.kit import Box, Cutout, Grade, Lamp, Lighting, Loop, Room, Style
from tools.art.rooms.dial import face, fittings, lodgers, roundels, wall

LIGHTING = Lighting(
    ambient="#606ca4",
    lamps=(
        Lamp(*face.CENTRE, 390, "#ffd890", 0.8),
        Lamp(216, 200, 170, "#c0e0e0", 0.5),
        Lamp(1130, 410, 170, "#ffe0a8", 0.5, 1.4),
        Lamp(170, 550, 110, "#ffc070", 0.5),
    ),
    ceiling=1.05,
)
ROOM = Room(
    "dial",
    background=(
        wall.paint_stones,
        face.paint_case,
        wall.paint_ivy,
        face.paint_enamel,
        roundels.paint,
        fittings.paint_knobs,
        fittings.paint_doorbell,
        fittings.paint_plaque,
        lodgers.paint_gargoyle,
        lodgers.paint_mouse,
        wall.paint_near_ivy,
    ),
    cutouts=(
        Cutout("needle", face.NEEDLE_BOX, face.paint_needle),
        Cutout("way_back", Box(36, 318, 208, 152), fittings.paint_arrow),
    ),
    loops=(Loop("spider", Box(252, 210, 100, 184), 12, lodgers.paint_spider),),
    style=Style(sun=(-100, -300), rim="#d8ecff", shadow="#383870"),
    lighting=LIGHTING,
    grade=Grade(vignette=0.45, bloom=0.2),
)
build = ROOM.build
