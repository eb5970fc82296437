"""The Endless Tower's toyshop, which is built of its own stock."""

from functools import partial

from tools.art.kit import Grade, Lamp, Lighting, Room, Style, Tint, build_within
from tools.art.rooms.climb import landing
from tools.art.rooms.climb.toyshop import blocks, toys

LIGHTING = Lighting(
    ambient="#b090c0",
    lamps=(
        *(Lamp(x, 280, 210, "#fff0a0", 0.42, 1.2) for x in landing.PIERS),
        Lamp(140, 400, 190, "#fff0b0", 0.42),
        Lamp(1190, 320, 160, "#fff0b0", 0.5, 1.5),
        Lamp(640, 560, 480, "#fff0a8", 0.36, 0.2),
    ),
    ceiling=1.05,
)
ROOM = Room(
    "climb_toyshop",
    background=(
        blocks.paint_wall,
        blocks.paint_floor,
        blocks.paint_railway,
        blocks.paint_awning,
        toys.paint_teddy,
        toys.paint_elephant,
        toys.paint_jack,
        toys.paint_courtship,
        partial(landing.paint_frame, dark="#381c50", rim="#f890b8"),
    ),
    loops=(toys.STARS,),
    style=Style(sun=(690, 120), shadow="#704898"),
    lighting=LIGHTING,
    grade=Grade(vignette=0.36, bloom=0.16, grain=0),
    tint=Tint(darkest=0.8),
)
build = partial(build_within, ROOM, 256_000)
