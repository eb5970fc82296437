"""The Endless Tower's three doors, each a strip of cells from shut to wide open."""

from pathlib import Path

from PIL import Image

from tools.art.kit import Box, Canvas, Style, save_png, strip
from tools.art.rooms.climb.doors import high, low, medium
from tools.art.rooms.climb.doors.door import Door

# The origin is the bottom centre of a cell.
CELL = Box(-120, -320, 240, 320)
SWINGS = (0, 0.28, 0.6, 0.86)
DOORS = {"low": low.DOOR, "medium": medium.DOOR, "high": high.DOOR}


def _cell(door: Door, swing: float) -> Image.Image:
    canvas = Canvas(CELL, Style(sun=(-300, -600)))
    door.paint(canvas, swing)
    return canvas.image()


def build(assets: Path) -> None:
    for name, door in DOORS.items():
        cells = [_cell(door, swing) for swing in SWINGS]
        save_png(strip(cells), assets / "rooms" / "climb_doors" / f"{name}.png")
