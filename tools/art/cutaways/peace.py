"""What is held up at the castle gate, where the Mayor's army meets a dragon who can read.

The map letters the note and the banner.
"""

from pathlib import Path

from tools.art.cast.rig.part import Figure, inked, skin
from tools.art.cast.smoulder.palette import LINEN, RED
from tools.art.cutaways.cutouts import cutout_of
from tools.art.kit import Box, Grade, Room, blob, ellipse, line, place, star
from tools.art.pieces.basics import OAK, STEEL, slab
from tools.art.rooms.village_alarm.defences import saucepan

INK = "#303c9c"


def _note() -> Figure:
    """It took all the ink."""
    sheet = blob("-74,-48! 0,-52 76,-46! 72,0 76,48! 0,44 -76,50! -72,0", "#fffaea")
    blots = "".join(
        star(x, y, size, INK, tips=8, waist=0.6) + ellipse(x + size, y - size, 2, 2, INK)
        for x, y, size in ((-58, -34, 11), (60, 34, 14), (-40, 38, 7), (48, -38, 6))
    )
    return [skin(place(inked(sheet, "#b08858", blots), 100, 70), 3)]


def _banner() -> Figure:
    poles = "".join(inked(slab(x, 10, 7, 380, OAK[2]), OAK[1]) for x in (14, 300))
    sheet = blob("20,22! 160,36 302,22! 298,124! 160,134 24,124!", LINEN)
    patch = slab(262, 96, 26, 22, "#88b0d8", 2) + line("24,112 160,124 298,112", RED, 3)
    return [skin(poles), skin(inked(sheet, "#b08858", patch), 6)]


ROOM = Room(
    "peace",
    background=(),
    cutouts=(
        cutout_of("note", Box(10, 10, 180, 120), _note()),
        cutout_of("banner", Box(0, 0, 320, 400), _banner()),
        cutout_of("saucepan", Box(0, 0, 130, 50), [skin(place(saucepan(STEEL), 42, 40, 1.6))]),
    ),
    grade=Grade(vignette=0, bloom=0, grain=0),
)


def build(assets: Path) -> None:
    ROOM.save_cutouts(ROOM.cutouts, assets)
