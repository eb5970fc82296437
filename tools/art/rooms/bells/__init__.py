"""The four bells, close enough to ring."""

from tools.art.kit import Box, Cutout, Grade, Lamp, Lighting, Loop, Room, Style
from tools.art.rooms.bells import audience, ringing, setting

ROOM = Room(
    "bells",
    background=(
        setting.paint_outdoors,
        setting.paint_arch,
        setting.paint_oak_frame,
        setting.paint_music_box,
        audience.paint_conductor,
        audience.paint_pigeon,
        audience.paint_sandwich,
        audience.paint_carved_owl,
    ),
    foreground=setting.paint_frame,
    cutouts=(*ringing.CUTOUTS, Cutout("way_back", Box(12, 424, 240, 168), setting.paint_sign)),
    loops=(*ringing.LOOPS, Loop("spider", Box(62, 164, 84, 184), 8, audience.paint_spider)),
    style=Style(sun=(100, -200), rim="#fff0c0", shadow="#3c4888"),
    lighting=Lighting("#8890b8", [Lamp(690, 380, 640, "#ffecb0", 0.66, 0.52)], ceiling=1.03),
    grade=Grade(vignette=0.36, bloom=0.14),
)
build = ROOM.build
