"""The Dragon Beaters: a parade through Puddlewick at dusk, with the castle small and far behind."""

from functools import partial

from tools.art.cutaways.homecoming import parade, street
from tools.art.kit import Box, Cutout, Grade, Lamp, Lighting, Loop, Room, Style, Tint

ROOM = Room(
    "homecoming",
    background=(
        street.paint_distance,
        street.paint_cobbles,
        street.paint_houses,
        street.paint_lanterns,
    ),
    cutouts=(Cutout("float", Box(400, 500, 610, 210), parade.paint_float),),
    loops=[
        Loop(name, Box(x - 100, 20, 200, 200), 6, partial(parade.paint_firework, x, colours))
        for name, x, colours in parade.FIREWORKS
    ],
    style=Style(sun=(640, 330), rim="#ffc088", shadow="#4c3480"),
    lighting=Lighting(
        "#9484c0",
        lamps=(
            Lamp(640, 600, 480, "#d09838", 0.7, 0.45),
            Lamp(170, 330, 240, "#c08020", 0.6),
            Lamp(1110, 330, 240, "#c08020", 0.6),
        ),
        ceiling=1.05,
    ),
    grade=Grade(vignette=0.3, bloom=0.16, grain=0),
    tint=Tint(darkest=0.76),
)
build = ROOM.build
