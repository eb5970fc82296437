"""The Endless Tower's clockwork landings: brass in a teal dusk, all driven by one hamster."""

from functools import partial

from tools.art.kit import Box, Lamp, Lighting, Loop, Room, Style, Tint, build_within
from tools.art.rooms.climb import landing
from tools.art.rooms.climb.clockwork import crew, works

LIGHTING = Lighting(
    ambient="#507888",
    lamps=(
        *(Lamp(x, works.BULB_Y, 180, "#ffb058", 0.7, 1.2) for x in landing.PIERS),
        Lamp(140, 330, 170, "#ffc898", 0.62, 1.2),
        Lamp(1200, 340, 140, "#ffc070", 0.75, 1.5),
        Lamp(690, 100, 440, "#ffa050", 0.3, 0.16),
        Lamp(660, 560, 480, "#ffb868", 0.45, 0.2),
    ),
    glows=[Lamp(x, works.BULB_Y, 40, "#ffb048", 0.5) for x in landing.PIERS],
    ceiling=1.15,
)
ROOM = Room(
    "climb_clockwork",
    background=(
        works.paint_shell,
        works.paint_gears,
        works.paint_pipes,
        crew.paint_robot,
        crew.paint_cuckoo,
        crew.paint_wheel_stand,
        partial(landing.paint_frame, dark="#0c2030", rim="#a08048"),
    ),
    loops=(
        Loop("hamster", Box(1138, 344, 128, 128), 6, crew.paint_hamster),
        Loop("cog", Box(646, 70, 88, 88), 6, works.paint_turning_cog),
    ),
    style=Style(sun=(600, 120), shadow="#304870"),
    lighting=LIGHTING,
    grade=landing.GRADE,
    tint=Tint(darkest=0.72),
)
build = partial(build_within, ROOM, 290_000)
