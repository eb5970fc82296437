"""A sprite's cells, cut out and trimmed. A whole sheet is mostly empty, and tens of megabytes."""

import weakref

from pygame import Rect, Surface

from pointclick.render.pictures import canvas, read_picture
from pointclick.story.media import Sprite

_IN_USE: "weakref.WeakValueDictionary[int, Sheet]" = weakref.WeakValueDictionary()


class Sheet:
    def __init__(self, sprite: Sprite) -> None:
        # Held so that no other sprite can take its id.
        self._sprite = sprite
        whole, (width, height) = read_picture(sprite.sheet), sprite.cell
        used = {cell for each in sprite.animations.values() for cell in each.cells}
        self.cells = {
            (column, row): _trimmed(whole, Rect(column * width, row * height, width, height))
            for column, row in used
        }
        """By column and row: each with premultiplied alpha, and its place within its cell."""


def sheet_of(sprite: Sprite) -> Sheet:
    """Shared while anyone holds it, so a hero's is read once and not in every room."""
    sheet = _IN_USE.get(id(sprite)) or Sheet(sprite)
    _IN_USE[id(sprite)] = sheet
    return sheet


def _trimmed(whole: Surface, area: Rect) -> tuple[Surface, Rect]:
    area = area.clip(whole.get_rect())
    part = whole.subsurface(area).get_bounding_rect() if area else area
    if not part:
        return canvas((1, 1)), Rect(0, 0, 1, 1)
    return whole.subsurface(part.move(area.topleft)).convert(canvas((1, 1))).premul_alpha(), part
