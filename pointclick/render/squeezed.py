"""A large picture of which only small parts are wanted, kept in a fifth of the memory."""

import zlib
from collections.abc import Iterator
from itertools import product

from PIL import Image

# Sheets are read on a thread, which may wait for the frame loop after each tile.
_TILE = 384


class Squeezed:
    def __init__(self, whole: Image.Image) -> None:
        # A crop keeps the palette, and which of its colours are clear.
        self._sample, self._size = whole.crop((0, 0, 1, 1)), whole.size
        self._tiles = {
            (x, y): zlib.compress(whole.crop((x, y, x + _TILE, y + _TILE)).tobytes(), 1)
            for x, y in self._corners((0, 0, *whole.size))
        }

    def part(self, area: tuple[int, int, int, int]) -> Image.Image:
        left, top, width, height = area
        part = self._sample.crop((0, 0, width, height))
        for x, y in self._corners(area):
            pixels = zlib.decompress(self._tiles[x, y])
            part.paste(Image.frombytes(part.mode, (_TILE, _TILE), pixels), (x - left, y - top))
        return part

    def _corners(self, area: tuple[int, int, int, int]) -> Iterator[tuple[int, int]]:
        across, down = (
            range(max(0, start - start % _TILE), min(start + length, whole), _TILE)
            for start, length, whole in zip(area[:2], area[2:], self._size, strict=True)
        )
        return product(across, down)
