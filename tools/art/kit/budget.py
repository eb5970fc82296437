"""Saving within a number of bytes: the game has many pictures, and the wheel a limit."""

from dataclasses import replace
from pathlib import Path

from PIL import Image

from tools.art.kit.export import JPEG_QUALITY
from tools.art.kit.geometry import Box
from tools.art.kit.room import Room

# Below this, blocks show.
LOWEST_QUALITY = 60


def save_jpeg_within(picture: Image.Image, path: Path, most_bytes: int) -> None:
    """Save at the best quality that fits."""
    path.parent.mkdir(parents=True, exist_ok=True)
    opaque = picture.convert("RGB")
    for quality in range(JPEG_QUALITY, LOWEST_QUALITY - 1, -1):
        opaque.save(path, quality=quality, subsampling=0, optimize=True)
        if path.stat().st_size <= most_bytes:
            return
    raise ValueError(f"{path} has too much detail to fit in {most_bytes} bytes")


def build_within(room: Room, most_bytes: int, assets: Path) -> None:
    """`Room.build`, with a background of `most_bytes` at most."""
    replace(room, background=()).build(assets)
    background = room.picture(Box(0, 0, *room.size), room.background)
    save_jpeg_within(background, assets / "rooms" / room.name / "background.jpg", most_bytes)
