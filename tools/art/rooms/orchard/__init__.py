"""The orchard: apple blossom on a spring morning, with a hive, sunflowers and some idle crows."""

from functools import partial

from tools.art.kit import Box, Cutout, Grade, Lamp, Lighting, Loop, Rays, Room, Style, Tint
from tools.art.rooms.orchard import allotment, bees, crows, frame, land, old_tree, sunflowers

BED = Box(30, 170, 370, 400)
ROOM = Room(
    "orchard",
    background=(
        land.paint_distance,
        land.paint_ground,
        land.paint_rows,
        land.paint_hedges,
        land.paint_gate,
        old_tree.paint,
        bees.paint_hive,
        allotment.paint,
        crows.paint,
    ),
    foreground=frame.paint,
    cutouts=(
        Cutout("honeycomb", Box(606, 208, 90, 96), bees.paint_honeycomb),
        Cutout("sunflowers_wilted", BED, partial(sunflowers.paint, watered=False)),
        Cutout("sunflowers_beaming", BED, partial(sunflowers.paint, watered=True)),
        *allotment.CUTOUTS,
        crows.CUTOUT,
        old_tree.CUTOUT,
    ),
    loops=(
        Loop("bees", Box(530, 100, 240, 210), 12, bees.paint_swarm),
        Loop("happy_bees", Box(60, 130, 330, 170), 12, bees.paint_foragers),
        Loop("petals", Box(430, 130, 400, 480), 20, frame.paint_petals),
    ),
    style=Style(sun=land.SUN, rim="#fff0b8", shadow="#48589c"),
    lighting=Lighting(
        ambient="#d0d8ec",
        lamps=(Lamp(820, 330, 520, "#403410", 0.9), Lamp(220, 340, 200, "#302408", 0.8)),
        rays=(Rays(*land.SUN, 620, "#ffe070", 0.15),),
        ceiling=1.04,
    ),
    grade=Grade(vignette=0.2, bloom=0.1, grain=0.009),
    tint=Tint(darkest=0.7),
)
build = ROOM.build
