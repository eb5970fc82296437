"""What the dragon's visit leaves in Puddlewick's square, in the village's own light."""

from functools import partial
from pathlib import Path

from tools.art.kit import Box, Canvas, Cutout, Loop, save_png
from tools.art.rooms import village
from tools.art.rooms.village_alarm import damage, defences, poster

CUTOUTS = (
    Cutout("claw_prints_west", Box(130, 530, 410, 116), damage.paint_west_prints),
    Cutout("claw_prints_east", Box(1110, 540, 560, 112), damage.paint_east_prints),
    Cutout("singed_roof", Box(640, 76, 100, 100), damage.paint_singed_roof),
    Cutout("planks", Box(184, 316, 220, 140), defences.paint_planks),
    Cutout("cat_saucepan", Box(272, 436, 88, 52), defences.paint_cat_saucepan),
    Cutout("barricade", Box(1070, 340, 260, 210), defences.paint_barricade),
    Cutout("wanted_poster", Box(296, 108, 144, 172), poster.paint),
)
LOOPS = (
    Loop("smoke", Box(650, 0, 120, 136), 8, damage.paint_smoke),
    Loop("puddle", Box(680, 490, 250, 150), 6, damage.paint_puddle),
)


def build(assets: Path) -> None:
    folder = assets / "rooms" / "village_alarm"
    for name, box, paint in CUTOUTS:
        save_png(village.ROOM.picture(box, [paint]), folder / f"{name}.png")
    for loop in LOOPS:
        for frame in range(loop.frames):
            still = partial(_paint_frame, loop, frame)
            save_png(village.ROOM.picture(loop.box, [still]), folder / f"{loop.name}_{frame}.png")


def _paint_frame(loop: Loop, frame: int, canvas: Canvas) -> None:
    loop.paint(canvas, frame / loop.frames)
