"""The Endless Tower's highest landings: open arcades above the clouds, under the aurora."""

from functools import partial

from tools.art.kit import Box, Lamp, Lighting, Loop, Room, Style, Tint, build_within
from tools.art.rooms.climb import landing
from tools.art.rooms.climb.sky import arcade, drifters, heavens

LIGHTING = Lighting(
    ambient="#8484c0",
    lamps=(
        *(Lamp(x, 300, 170, "#ffc870", 0.45, 1.2) for x in landing.PIERS),
        Lamp(140, 350, 170, "#f8f0a0", 0.3),
        Lamp(1200, 380, 140, "#e0e8b0", 0.45),
        Lamp(690, 120, 500, "#60ffb0", 0.25, 0.2),
        Lamp(660, 560, 460, "#f0e0a0", 0.3, 0.2),
    ),
    glows=[Lamp(x, drifters.STAR_Y, 36, "#ffc860", 0.45) for x in landing.PIERS],
    ceiling=1.1,
)
ROOM = Room(
    "climb_sky",
    background=(
        heavens.paint,
        drifters.paint_whale,
        arcade.paint_wall,
        arcade.paint_floor,
        drifters.paint_sheep,
        drifters.paint_telescope,
        partial(landing.paint_frame, dark="#141438", rim="#58a8a0"),
    ),
    loops=(Loop("star", Box(498, 204, 64, 104), 8, drifters.paint_hanging_star),),
    style=Style(sun=(140, 100), rim="#c8ffe0", shadow="#484090"),
    lighting=LIGHTING,
    grade=landing.GRADE,
    tint=Tint(darkest=0.68),
)
build = partial(build_within, ROOM, 290_000)
