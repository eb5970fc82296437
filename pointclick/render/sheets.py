"""A sprite's sheet. Cells are cut out only as needed, as each then takes far more memory."""

import threading
import weakref
from collections import OrderedDict
from collections.abc import Iterable
from itertools import islice

import pygame
from PIL import Image
from pygame import Surface

from pointclick.render.pictures import canvas, read_compactly
from pointclick.render.squeezed import Squeezed
from pointclick.story.media import Cell, Point, Sprite

_CELLS_KEPT, _LARGEST_KEPT = 48, 150_000
_IN_USE: "weakref.WeakValueDictionary[int, Sheet]" = weakref.WeakValueDictionary()


class Sheet:
    def __init__(self, sprite: Sprite) -> None:
        # Held so that no other sprite can take its id.
        self._sprite = sprite
        self._whole = Squeezed(_ready_to_blend(read_compactly(sprite.sheet)))
        self._kept: OrderedDict[Cell, tuple[Surface, Point]] = OrderedDict()
        # The next room is read on another thread, and has the same heroes.
        self._lock = threading.Lock()

    def cut(self, cell: Cell) -> tuple[Surface, Point]:
        """Trimmed, with premultiplied alpha; and where its feet then are."""
        if not _is_worth_keeping(cell):
            return self._trimmed(cell)
        with self._lock:
            if cell not in self._kept:
                if len(self._kept) >= _CELLS_KEPT:
                    self._kept.popitem(last=False)
                self._kept[cell] = self._trimmed(cell)
            self._kept.move_to_end(cell)
            return self._kept[cell]

    def cut_ahead(self, cells: Iterable[Cell]) -> None:
        for cell in islice(filter(_is_worth_keeping, cells), _CELLS_KEPT):
            self.cut(cell)

    def _trimmed(self, cell: Cell) -> tuple[Surface, Point]:
        picture = self._whole.part(cell.area).convert("RGBA")
        if not (part := picture.getbbox()):
            return canvas((1, 1)), cell.feet
        picture = picture if part == (0, 0, *picture.size) else picture.crop(part)
        surface = pygame.image.frombuffer(picture.tobytes(), picture.size, "BGRA")
        return surface, (cell.feet[0] - part[0], cell.feet[1] - part[1])


def _is_worth_keeping(cell: Cell) -> bool:
    return cell.area[2] * cell.area[3] <= _LARGEST_KEPT


def _ready_to_blend(sheet: Image.Image) -> Image.Image:
    """Premultiplied and blue first, though it says RGBA. With a palette, only that need change."""
    if sheet.mode != "P":
        return Image.frombytes("RGBA", sheet.size, _premultiplied(sheet))
    swatches = sheet.crop((0, 0, 256, 1))
    swatches.putdata(range(256))
    sheet.info.pop("transparency", None)
    sheet.putpalette(_premultiplied(swatches), "RGBA")
    return sheet


def _premultiplied(picture: Image.Image) -> bytes:
    return picture.convert("RGBA").convert("RGBa").tobytes("raw", "BGRa")


def sheet_of(sprite: Sprite) -> Sheet:
    """Shared while anyone holds it, so a hero's is read once and not in every room."""
    sheet = _IN_USE.get(id(sprite)) or Sheet(sprite)
    _IN_USE[id(sprite)] = sheet
    return sheet
