"""Otto's thatched watermill on a golden autumn afternoon."""

from tools.art.kit import Box, Cutout, Grade, Lamp, Lighting, Loop, Rays, Room, Style, Tint
from tools.art.rooms.mill import building, ducks, flood, frame, landscape, race, yard
from tools.art.rooms.mill.materials import SUN

WHEEL = Box(582, 206, 378, 352)
DUCK = Box(920, 440, 124, 112)
ROOM = Room(
    "mill",
    background=(landscape.paint, building.paint, race.paint_bed, yard.paint),
    foreground=frame.paint,
    cutouts=(
        Cutout("duck_bored", DUCK, ducks.paint_bored),
        Cutout("duck_alarmed", DUCK, ducks.paint_alarmed),
        *(each.cutout for each in yard.TROUPERS),
    ),
    loops=(
        Loop("wheel", WHEEL, 8, race.paint_wheel),
        Loop("water", Box(590, 376, 510, 204), 6, race.paint_water),
        Loop("wave", flood.WAVE_BOX, 2, flood.paint_wave),
        Loop("duck", DUCK, 6, ducks.paint_delighted),
        Loop("leaves", Box(500, 110, 280, 470), 24, frame.paint_falling_leaves),
    ),
    style=Style(sun=(60, 120), rim="#ffd070", shadow="#5c4080"),
    lighting=Lighting(
        ambient="#aca4bc",
        lamps=(
            Lamp(260, 280, 460, "#686020", 1),
            Lamp(960, 360, 380, "#606024", 0.95),
            Lamp(620, 590, 380, "#403810", 0.9, 0.25),
        ),
        glows=(Lamp(*SUN, 110, "#ffd080", 0.25),),
        rays=(Rays(*SUN, 340, strength=0.16),),
        ceiling=1.05,
    ),
    grade=Grade(vignette=0.32, bloom=0.2, grain=0.008),
    tint=Tint(darkest=0.55, colour="#fff4e4"),
)
build = ROOM.build
