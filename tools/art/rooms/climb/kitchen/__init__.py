"""The Endless Tower's kitchen landings: copper and checked tiles, in the glow of the range."""

from functools import partial

from tools.art.kit import Box, Lamp, Lighting, Loop, Room, Style, Tint, build_within
from tools.art.rooms.climb import landing
from tools.art.rooms.climb.kitchen import cooks, fittings

LIGHTING = Lighting(
    ambient="#988488",
    lamps=(
        *(Lamp(x, 290, 200, "#ffd088", 0.45, 1.2) for x in landing.PIERS),
        Lamp(140, 320, 180, "#fff0c0", 0.5),
        Lamp(1200, 360, 160, "#ffc878", 0.65, 1.4),
        Lamp(660, 560, 480, "#ffc880", 0.42, 0.2),
    ),
    glows=[Lamp(fittings.RANGE_X, 440, 44, "#ff8830", 0.4)],
    ceiling=1.08,
)
ROOM = Room(
    "climb_kitchen",
    background=(
        fittings.paint_walls,
        fittings.paint_floor,
        fittings.paint_rafters,
        fittings.paint_range,
        cooks.paint_pancake_toss,
        cooks.paint_escape,
        cooks.paint_pot,
        cooks.paint_larder,
        partial(landing.paint_frame, dark="#301420", rim="#c87038"),
    ),
    loops=(Loop("lid", Box(1154, 258, 96, 66), 4, cooks.paint_lid),),
    style=Style(sun=(690, 160), shadow="#783850"),
    lighting=LIGHTING,
    grade=landing.GRADE,
    tint=Tint(darkest=0.74),
)
build = partial(build_within, ROOM, 260_000)
