"""Writing pictures to files."""

import io
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import oxipng
from PIL import Image

from tools.art.kit.palette import index_colours

# Alpha below this counts as clear.
FAINTEST = 2
JPEG_QUALITY = 87


def strip(cells: Sequence[Image.Image]) -> Image.Image:
    """Equal cells, side by side."""
    width, height = cells[0].size
    row = Image.new("RGBA", (width * len(cells), height))
    for column, cell in enumerate(cells):
        row.paste(cell, (column * width, 0))
    return row


def as_saved(picture: Image.Image, *, indexed: bool = True) -> Image.Image:
    """An RGBA picture with exactly the colours that its PNG will have."""
    # Colour that nobody can see still costs bytes.
    pixels = np.array(picture)
    pixels[pixels[..., 3] < FAINTEST] = 0
    cleaned = Image.fromarray(pixels)
    return index_colours(cleaned) if indexed else cleaned


def save_png(picture: Image.Image, path: Path, *, indexed: bool = True) -> None:
    """An RGBA picture is given a palette, unless `indexed` is false."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if picture.mode == "RGBA":
        picture = as_saved(picture, indexed=indexed)
    draft = io.BytesIO()
    picture.save(draft, "PNG", compress_level=1)
    path.write_bytes(oxipng.optimize_from_memory(draft.getvalue(), level=2))


def save_jpeg(picture: Image.Image, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    # Chroma subsampling would smear thin red and blue lines. Progressive files decode slowly.
    picture.convert("RGB").save(path, quality=JPEG_QUALITY, subsampling=0, optimize=True)
