"""The Endless Tower's laundry: blue tiles, copper pipes and far too much soap."""

from functools import partial

from tools.art.kit import Grade, Lamp, Lighting, Room, Style, Tint, build_within
from tools.art.rooms.climb import landing
from tools.art.rooms.climb.laundry import washhouse, washing

LIGHTING = Lighting(
    ambient="#a8b0c8",
    lamps=(
        *(Lamp(x, 290, 210, "#ffe8a0", 0.42, 1.2) for x in landing.PIERS),
        Lamp(140, 380, 200, "#fff4d0", 0.45),
        Lamp(1190, 320, 170, "#ffe8b8", 0.52, 1.5),
        Lamp(640, 560, 480, "#ffe8a8", 0.38, 0.2),
    ),
    glows=[Lamp(x, 150, 110, "#ffd070", 0.3, 0.7) for x in landing.PIERS],
    ceiling=1.04,
)
ROOM = Room(
    "climb_laundry",
    background=(
        washhouse.paint_shell,
        washhouse.paint_pipes,
        washing.paint_lines,
        washing.paint_ghost,
        washing.paint_long_johns,
        washhouse.paint_machine,
        washhouse.paint_tub,
        washhouse.paint_suds,
        washing.paint_sheep,
        washing.paint_sock_eater,
        partial(landing.paint_frame, dark="#1c2c58", rim="#88b8e8"),
    ),
    loops=(washhouse.DRUM,),
    style=Style(sun=(690, 120), rim="#fff4d8", shadow="#6070a0"),
    lighting=LIGHTING,
    grade=Grade(vignette=0.34, bloom=0.14, bloom_colour="#fff0e0", grain=0),
    tint=Tint(darkest=0.8),
)
build = partial(build_within, ROOM, 256_000)
