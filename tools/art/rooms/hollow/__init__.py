"""The hollow: an old oak under a full moon, lit from below by glowing fungi."""

from tools.art.kit import Box, Cutout, Grade, Lamp, Lighting, Loop, Rays, Room, Style, Tint
from tools.art.rooms.hollow import distance, fungi, glade, hill_path, oak, owl, puffball
from tools.art.rooms.hollow.distance import MOON

BROKEN_BRANCH = Box(836, 520, 264, 124)
LIGHTING = Lighting(
    ambient="#5c6cac",
    lamps=(
        Lamp(520, 300, 400, "#c8e0d0", 0.5),
        Lamp(580, 560, 330, "#e8f0c8", 0.46, 0.4),
        Lamp(1120, 480, 190, "#40f0c8", 0.42),
        Lamp(900, 300, 130, "#ffc880", 0.3),
    ),
    rays=(Rays(*MOON, 430, "#a8d4ff", 0.05),),
    ceiling=1.1,
)
ROOM = Room(
    "hollow",
    background=(
        distance.paint,
        glade.paint_ground,
        glade.paint_way_back,
        oak.paint,
        owl.paint_hole,
        fungi.paint,
    ),
    foreground=glade.paint_frame,
    cutouts=(
        Cutout("broken_branch", BROKEN_BRANCH, oak.paint_broken_branch),
        Cutout("hill_path", hill_path.BOX, hill_path.paint),
        Cutout("puffball_flat", Box(460, 404, 310, 210), puffball.paint_flat),
        Cutout("puffball_full", Box(460, 404, 310, 210), puffball.paint_full),
    ),
    loops=(
        Loop("owl", Box(880, 180, 150, 164), 10, owl.paint_snoring),
        Loop("shimmer", Box(360, 452, 150, 62), 8, glade.paint_shimmer),
    ),
    style=Style(sun=MOON, rim="#b4e0ff", shadow="#343c80"),
    lighting=LIGHTING,
    grade=Grade(vignette=0.35, bloom=0.3, bloom_colour="#80c8ff"),
    # Only a little blue, because the same light falls on people in the morning.
    tint=Tint(darkest=0.74, colour="#ece8ff"),
)
build = ROOM.build
