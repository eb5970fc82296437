"""The Endless Tower's greenhouse landings: a jungle on a trellis, under steamed-up glass."""

from functools import partial

from tools.art.kit import Box, Lamp, Lighting, Loop, Room, Style, Tint, build_within
from tools.art.rooms.climb import landing
from tools.art.rooms.climb.greenhouse import hothouse, specimens

LIGHTING = Lighting(
    ambient="#709890",
    lamps=(
        *(Lamp(x, 290, 190, "#fff0a0", 0.45, 1.3) for x in landing.PIERS),
        Lamp(150, 340, 170, "#fff0b0", 0.5),
        Lamp(1200, 320, 150, "#ffe0b0", 0.62, 1.5),
        Lamp(690, 80, 520, "#f0ffa0", 0.3, 0.2),
        Lamp(660, 560, 480, "#ffe090", 0.42, 0.2),
    ),
    ceiling=1.1,
)
ROOM = Room(
    "climb_greenhouse",
    background=(
        hothouse.paint_trellis,
        hothouse.paint_roof,
        hothouse.paint_floor,
        hothouse.paint_jungle,
        specimens.paint_fly_trap,
        specimens.paint_sloth,
        specimens.paint_cactus,
        specimens.paint_bather,
        partial(landing.paint_frame, dark="#082420", rim="#58a048"),
    ),
    loops=(Loop("fly", Box(1140, 158, 72, 44), 6, specimens.paint_fly),),
    style=Style(sun=(600, -100), rim="#f0ffa8", shadow="#205060"),
    lighting=LIGHTING,
    grade=landing.GRADE,
    tint=Tint(darkest=0.74),
)
build = partial(build_within, ROOM, 260_000)
