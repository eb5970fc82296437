"""The pictures of the game that `pointclick new` writes."""

from dataclasses import replace
from pathlib import Path

from tools.art.icons.finish import icon
from tools.art.kit import Box, save_png
from tools.art.starter import garden, icons, pond

# Its maps show their pictures as image layers, which Tiled cannot scale.
DENSITY = 1
# Lower than a room's usual quality, because every new game gets a copy.
JPEG_QUALITY = 82


def build(assets: Path) -> None:
    folder = assets / "starter"
    folder.mkdir(parents=True, exist_ok=True)
    for room in (garden.ROOM, pond.ROOM):
        picture = replace(room, density=DENSITY).picture(Box(0, 0, *room.size), room.background)
        picture.convert("RGB").save(
            folder / f"{room.name}.jpg", quality=JPEG_QUALITY, subsampling=0, optimize=True
        )
    for item, paint in icons.ICONS.items():
        save_png(icon(paint, DENSITY), folder / "icons" / f"{item}.png")
