"""A close-up of Mrs Crumb's table, set out for measuring flour."""

from tools.art.kit import Cutout, Grade, Loop, Room, Style
from tools.art.rooms.measuring import kitchen, recipe, vessels
from tools.art.rooms.measuring.jugs import JUGS

ROOM = Room(
    "measuring",
    background=(
        kitchen.paint_wall,
        recipe.paint,
        kitchen.paint_table,
        kitchen.paint_flour_angel,
        vessels.paint_sack,
        vessels.paint_bowl,
        vessels.paint_bin,
    ),
    cutouts=(
        Cutout("first_flour", vessels.FLOUR_BOX, vessels.paint_first_flour),
        Cutout("pegged_crumb", kitchen.CRUMB_BOX, kitchen.paint_crumb),
        *(Cutout(f"{jug.name}_label", jug.label_box, jug.paint_label) for jug in JUGS),
    ),
    loops=(
        *(Loop(jug.name, jug.box, jug.cups + 1, jug.paint) for jug in JUGS),
        Loop("mouse", vessels.MOUSE_BOX, 4, vessels.paint_mouse),
    ),
    style=Style(shadow="#6c4c80"),
    grade=Grade(vignette=0.35, bloom=0.08),
    size=(1120, 600),
)
build = ROOM.build
