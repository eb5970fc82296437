"""The Wilds: the heart of the forest on a misty morning, under a tree that stands on its roots."""

from tools.art.kit import Box, Cutout, Grade, Lamp, Lighting, Loop, Rays, Room, Style, Tint
from tools.art.rooms.wilds import (
    brambles,
    creatures,
    depths,
    finds,
    floor,
    frame,
    great_tree,
    oddments,
    stones,
    thicket,
    waterfall,
)
from tools.art.rooms.wilds.materials import SUN

LIGHTING = Lighting(
    ambient="#90b4cc",
    lamps=(
        Lamp(650, 400, 330, "#806028", 0.95),
        Lamp(640, 580, 380, "#504018", 0.7, 0.3),
        Lamp(1110, 330, 220, "#705020", 0.85),
        Lamp(110, 520, 210, "#604c20", 0.7),
    ),
    rays=(Rays(*SUN, 680, "#ffd870", 0.14),),
    ceiling=1.1,
)
ROOM = Room(
    "wilds",
    background=(
        depths.paint,
        floor.paint,
        waterfall.paint_cliff,
        great_tree.paint,
        thicket.paint,
        brambles.paint_closed,
        stones.paint,
        oddments.paint,
        creatures.paint_hive,
        depths.paint_shafts,
    ),
    foreground=frame.paint,
    cutouts=(
        Cutout("boot", Box(190, 512, 150, 140), oddments.paint_boot),
        Cutout("frog", Box(322, 424, 76, 88), creatures.paint_frog),
        Cutout("snail", Box(408, 112, 84, 100), creatures.paint_snail),
        Cutout("chest_open", Box(690, 410, 240, 200), finds.paint_chest),
        Cutout("hidden_path", Box(1010, 270, 270, 320), brambles.paint_parted),
    ),
    loops=(
        Loop("thicket", Box(440, 230, 400, 280), 8, thicket.paint_rustle),
        Loop("waterfall", Box(226, 214, 170, 296), 6, waterfall.paint_flow),
        # A palette would band the sunbeam, so it is one unindexed frame.
        Loop("sunny_patch", Box(606, 350, 310, 284), 1, finds.paint_sunny_patch, indexed=False),
        Loop("butterflies", Box(670, 412, 216, 160), 4, finds.paint_butterflies),
    ),
    style=Style(sun=SUN, rim="#ffe498", shadow="#30507c"),
    lighting=LIGHTING,
    grade=Grade(vignette=0.34, bloom=0.24),
    tint=Tint(darkest=0.6),
)
build = ROOM.build
