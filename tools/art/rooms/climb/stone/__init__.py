"""The Endless Tower's stone landings: torchlit and mossy."""

from functools import partial

from tools.art.kit import Lamp, Lighting, Room, Style, Tint, build_within
from tools.art.rooms.climb import landing
from tools.art.rooms.climb.stone import hall, tenants

LIGHTING = Lighting(
    ambient="#607090",
    lamps=(
        *(Lamp(x, hall.TORCH_Y, 190, "#ffb048", 0.72, 1.1) for x in landing.PIERS),
        Lamp(140, 320, 190, "#e8f8b0", 0.6),
        Lamp(1190, 290, 140, "#f8e8b0", 0.65, 1.6),
        Lamp(640, 560, 480, "#ffc070", 0.6, 0.2),
    ),
    glows=[Lamp(x, hall.TORCH_Y - 22, 46, "#ff9838", 0.5) for x in landing.PIERS],
    ceiling=1.15,
)
ROOM = Room(
    "climb_stone",
    background=(
        hall.paint_shell,
        hall.paint_daylight,
        hall.paint_overgrowth,
        hall.paint_torches,
        tenants.paint_portrait,
        tenants.paint_armour,
        tenants.paint_small_fry,
        partial(landing.paint_frame, dark="#101c2c", rim="#587850"),
    ),
    loops=(landing.flame_loop(landing.PIERS[0], hall.TORCH_Y, 1.1),),
    style=Style(sun=(690, 200), shadow="#3c4878"),
    lighting=LIGHTING,
    grade=landing.GRADE,
    tint=Tint(darkest=0.7),
)
build = partial(build_within, ROOM, 290_000)
