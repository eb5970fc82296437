"""A close-up of five fireflies on a reed, at dusk by Mumble's bridge."""

from tools.art.kit import Cutout, Grade, Lamp, Lighting, Loop, Room, Style
from tools.art.rooms.reeds import fireflies, marsh, perch, restaurant

ROOM = Room(
    "reeds",
    background=(
        marsh.paint_distance,
        marsh.paint_reeds,
        perch.paint,
        restaurant.paint_jar,
        restaurant.paint_waiter,
        restaurant.paint_frog,
        marsh.paint_frame,
    ),
    cutouts=(Cutout("halo", fireflies.HALO_BOX, fireflies.paint_halo),),
    loops=(
        *(Loop(each.name, each.box, 2, each.paint) for each in fireflies.FIREFLIES),
        Loop("snores", fireflies.SNORE_BOX, 6, fireflies.paint_snores),
        Loop("flame", restaurant.FLAME_BOX, 4, restaurant.paint_flame),
    ),
    style=Style(sun=(300, -300), rim="#ffbe96", shadow="#503c86"),
    lighting=Lighting(
        "#a8a0d0",
        (Lamp(540, 240, 460, "#fff0b0", 0.45, 0.5), Lamp(620, 520, 300, "#ffc878", 0.35, 0.4)),
        ceiling=1.02,
    ),
    grade=Grade(vignette=0.35, bloom=0.15),
    size=(1120, 600),
)
build = ROOM.build
