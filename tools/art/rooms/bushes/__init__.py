"""Twelve bushes in the misty Wilds, seen from above. The path is hiding under one of them."""

from tools.art.kit import Box, Cutout, Grade, Loop, Room, Style
from tools.art.rooms.bushes import glade, markers, sidelines

ROOM = Room(
    "bushes",
    background=(
        glade.paint_ground,
        glade.paint_stones,
        glade.paint_edges,
        glade.paint_shadows,
        sidelines.paint_lamps,
        sidelines.paint_stump,
        sidelines.paint_diagram,
    ),
    cutouts=(
        *glade.bushes(),
        Cutout("bubble", Box(-46, -40, 92, 80), markers.paint_bubble),
        Cutout("flag", Box(-34, -40, 68, 80), markers.paint_flag),
    ),
    loops=(
        Loop("compass", Box(-42, -42, 84, 84), 6, markers.paint_compass),
        Loop("firefly", Box(-50, -50, 100, 100), 4, sidelines.paint_firefly),
    ),
    style=Style(sun=(-600, -1400), rim="#ffe498", shadow="#30507c"),
    # The map moves the cut-outs about, so no light may depend on where they are painted.
    grade=Grade(vignette=0, bloom=0, grain=0.006),
    size=(1120, 600),
)
build = ROOM.build
