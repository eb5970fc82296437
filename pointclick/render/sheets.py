"""A sprite's sheet. Cells are cut out only as needed, as each then takes four times the memory."""

import threading
import weakref
from collections import OrderedDict

from pygame import Rect, Surface

from pointclick.render.pictures import canvas, read_picture
from pointclick.story.media import Cell, Point, Sprite

_PIXELS_KEPT = 2_500_000
_IN_USE: "weakref.WeakValueDictionary[int, Sheet]" = weakref.WeakValueDictionary()


class Sheet:
    def __init__(self, sprite: Sprite) -> None:
        # Held so that no other sprite can take its id.
        self._sprite = sprite
        self._whole = read_picture(sprite.sheet)
        self._kept: OrderedDict[Cell, tuple[Surface, Point]] = OrderedDict()
        # The next room is read on another thread, and has the same heroes.
        self._lock = threading.Lock()

    def cut(self, cell: Cell) -> tuple[Surface, Point]:
        """Trimmed, with premultiplied alpha; and where its feet then are."""
        with self._lock:
            if cell not in self._kept:
                while sum(e.width * e.height for e, _ in self._kept.values()) > _PIXELS_KEPT:
                    self._kept.popitem(last=False)
                self._kept[cell] = self._trimmed(cell)
            self._kept.move_to_end(cell)
            return self._kept[cell]

    def _trimmed(self, cell: Cell) -> tuple[Surface, Point]:
        nothing = canvas((1, 1))
        area = self._whole.get_rect().clip(Rect(cell.area))
        picture = self._whole.subsurface(area).convert(nothing) if area else nothing
        part = picture.get_bounding_rect()
        feet = cell.feet[0] - part.x, cell.feet[1] - part.y
        return picture.subsurface(part).premul_alpha() if part else nothing, feet


def sheet_of(sprite: Sprite) -> Sheet:
    """Shared while anyone holds it, so a hero's is read once and not in every room."""
    sheet = _IN_USE.get(id(sprite)) or Sheet(sprite)
    _IN_USE[id(sprite)] = sheet
    return sheet
