"""A close-up of the vault's mirrors, which steer starlight to the needle's case."""

from functools import partial

from tools.art.kit import Box, Cutout, Grade, Lamp, Lighting, Loop, Room, Style
from tools.art.rooms.mirrors import bystanders, case, glasses, starlight, vault
from tools.art.rooms.mirrors.plan import square

ROOM = Room(
    "mirrors",
    background=(
        vault.paint_tiles,
        vault.paint_stonework,
        vault.paint_shutter,
        glasses.paint_mounts,
        case.paint,
        bystanders.paint_dragon,
        bystanders.paint_chocolate,
        bystanders.paint_bat,
        bystanders.paint_bathroom,
    ),
    cutouts=(
        Cutout("blade", square(56), glasses.paint_blade),
        Cutout("rusty", square(56), glasses.paint_rusty),
        *(
            Cutout(name, square(30), partial(glasses.paint_pivot, emblem=emblem))
            for name, emblem in glasses.EMBLEMS.items()
        ),
        Cutout("beam", starlight.BEAM_BOX, starlight.paint_beam),
        Cutout("dart", square(18), starlight.paint_dart),
        Cutout("shutter_open", Box(270, 44, 100, 72), vault.paint_open_shutter),
        Cutout("lock_awake", Box(916, 276, 88, 88), case.paint_awake),
        Cutout("dragon_awake", Box(100, 276, 60, 44), bystanders.paint_dragon_awake),
        Cutout("melted", Box(940, 150, 130, 100), bystanders.paint_melted),
        Cutout("bat_awake", Box(460, 76, 40, 28), bystanders.paint_bat_awake),
        Cutout("sunglasses", Box(140, 448, 52, 28), bystanders.paint_sunglasses),
        Cutout("worm_caught", Box(556, 530, 168, 70), bystanders.paint_worm_caught),
    ),
    loops=(Loop("snores", Box(140, 220, 56, 70), 6, bystanders.paint_snores),),
    style=Style(sun=(320, -200), rim="#f0e0ff", shadow="#44348c"),
    lighting=Lighting(
        ambient="#a498c8",
        lamps=(
            Lamp(520, 300, 380, "#c8c0d0", 0.36),
            Lamp(110, 330, 150, "#ffd878", 0.5),
            Lamp(1010, 280, 170, "#ffe8b0", 0.5),
        ),
        ceiling=1.05,
    ),
    grade=Grade(vignette=0.3, bloom=0.16, grain=0.006),
    size=(1120, 600),
)
build = ROOM.build
