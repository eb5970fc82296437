"""A sprite's sheet. Cells are cut out only as needed, as each then takes four times the memory."""

import weakref
from collections import OrderedDict

from pygame import Rect, Surface

from pointclick.render.pictures import canvas, read_picture
from pointclick.story.media import Cell, Point, Sprite

_CELLS_KEPT = 24
_IN_USE: "weakref.WeakValueDictionary[int, Sheet]" = weakref.WeakValueDictionary()


class Sheet:
    def __init__(self, sprite: Sprite) -> None:
        # Held so that no other sprite can take its id.
        self._sprite = sprite
        self._whole = read_picture(sprite.sheet)
        self._kept: OrderedDict[Cell, tuple[Surface, Point]] = OrderedDict()

    def cut(self, cell: Cell) -> tuple[Surface, Point]:
        """Trimmed, with premultiplied alpha; and where its feet then are."""
        self._kept[cell] = self._kept.pop(cell) if cell in self._kept else self._trimmed(cell)
        if len(self._kept) > _CELLS_KEPT:
            self._kept.popitem(last=False)
        return self._kept[cell]

    def _trimmed(self, cell: Cell) -> tuple[Surface, Point]:
        nothing = canvas((1, 1))
        area = self._whole.get_rect().clip(Rect(cell.area))
        picture = self._whole.subsurface(area).convert(nothing) if area else nothing
        part = picture.get_bounding_rect()
        feet = cell.feet[0] - part.x, cell.feet[1] - part.y
        return picture.subsurface(part).copy().premul_alpha() if part else nothing, feet


def sheet_of(sprite: Sprite) -> Sheet:
    """Shared while anyone holds it, so a hero's is read once and not in every room."""
    sheet = _IN_USE.get(id(sprite)) or Sheet(sprite)
    _IN_USE[id(sprite)] = sheet
    return sheet
