"""The Endless Tower's ice hall, in a pink light."""

from functools import partial

from tools.art.kit import Grade, Lamp, Lighting, Room, Style, Tint, build_within
from tools.art.rooms.climb import landing
from tools.art.rooms.climb.ice import hall, holidaymakers

LIGHTING = Lighting(
    ambient="#b0c4e4",
    lamps=(
        *(Lamp(x, 320, 200, "#ffc0a0", 0.36, 1.3) for x in landing.PIERS),
        Lamp(150, 420, 190, "#ffe0c0", 0.3),
        Lamp(1196, 350, 130, "#ffc870", 0.5, 1.3),
        Lamp(660, 560, 460, "#ffc0b0", 0.3, 0.2),
    ),
    glows=(
        Lamp(690, 130, 330, "#ff60b0", 0.5, 0.36),
        Lamp(640, 560, 340, "#ff70b0", 0.45, 0.2),
        Lamp(530, 226, 50, "#ff9860", 0.4),
    ),
    ceiling=1.03,
)
ROOM = Room(
    "climb_ice",
    background=(
        hall.paint_wall,
        hall.paint_rink,
        hall.paint_frost,
        hall.paint_torch,
        holidaymakers.paint_penguins,
        holidaymakers.paint_bear,
        holidaymakers.paint_sunbather,
        partial(landing.paint_frame, dark="#2c2868", rim="#ff98d8"),
    ),
    loops=(hall.FLAME,),
    style=Style(sun=(690, 120), rim="#ffc0e0", shadow="#7068c0"),
    lighting=LIGHTING,
    grade=Grade(vignette=0.34, bloom=0.2, bloom_colour="#ff98c8", grain=0),
    tint=Tint(darkest=0.8),
)
build = partial(build_within, ROOM, 256_000)
