"""The Great Escape: down the ladder by moonlight, past the end of a sleeping dragon's nose."""

from pathlib import Path

from tools.art.cutaways.escape import night, sleeper
from tools.art.kit import Box, Cutout, Grade, Lamp, Lighting, Loop, Room, Style, Tint

ROOM = Room(
    "escape",
    background=(night.paint_sky, night.paint_castle, night.paint_hill, night.paint_ladder),
    foreground=night.paint_frame,
    cutouts=(Cutout("sleeper", sleeper.BOX, sleeper.paint_asleep),),
    loops=(Loop("snores", Box(250, 240, 110, 150), 4, sleeper.paint_snores),),
    style=Style(sun=night.MOON, rim="#d8e8ff", shadow="#342c78"),
    lighting=Lighting(
        "#8088c8",
        lamps=(
            Lamp(860, 560, 420, "#909070", 0.8, 0.6),
            Lamp(*night.SILL, 130, "#e0a040", 0.6),
            Lamp(250, 470, 220, "#c09050", 0.65),
        ),
        ceiling=1.05,
    ),
    grade=Grade(vignette=0.28, bloom=0.14, bloom_colour="#c0d0ff", grain=0),
    tint=Tint(darkest=0.66),
)


def build(assets: Path) -> None:
    ROOM.build(assets)
    sleeper.SLEEPER.save(ROOM, assets)
