"""The letter's journey, on a golden afternoon: from the tower's balcony to Granny's chimney."""

from pathlib import Path

from tools.art.cutaways.opening import balcony, forest
from tools.art.kit import Box, Cutout, Grade, Lamp, Lighting, Rays, Room, Style

ROOM = Room(
    "opening",
    background=(forest.paint_sky, forest.paint_distance, forest.paint_woods, balcony.paint_tower),
    cutouts=(
        Cutout("balcony", Box(130, 500, 620, 220), balcony.paint_front),
        Cutout("treetop", Box(1200, 560, 420, 160), forest.paint_near_treetop),
    ),
    style=Style(sun=forest.SUN, rim="#ffd890"),
    lighting=Lighting(
        glows=(Lamp(*forest.SUN, 200, "#ffc070", 0.25),),
        rays=(Rays(*forest.SUN, 460, "#ffd090", 0.16),),
    ),
    grade=Grade(vignette=0.16, bloom=0.18, grain=0),
    size=(forest.WIDTH, 720),
)


def build(assets: Path) -> None:
    ROOM.build(assets)
    balcony.LETTER.save(ROOM, assets)
