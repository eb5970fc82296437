"""The interface's pictures, shapes and words as surfaces, at the size that a window needs."""

import functools
from collections import OrderedDict
from collections.abc import Callable, Hashable
from pathlib import Path

import pygame
from msgspec import Struct
from pygame import BLEND_PREMULTIPLIED, Rect, Surface

from pointclick.render.fonts import Font
from pointclick.render.lettering import lettered
from pointclick.render.pictures import PIXEL_ART_ZOOM, canvas, decode, resized, with_alpha
from pointclick.story.media import Colour, Spot
from pointclick.story.theme import Ink

# For a window of 1280×720. It is a few screens' worth.
_PIXELS_KEPT = 3_000_000
_LARGEST_CORNER = 96


class Art(Struct, frozen=True, cache_hash=True):
    """A picture fitted into a `box` of the screen. It holds no pixels, so any window can draw it.

    `cell` is which of how many it is in a strip. `inks` take the place of red, green and blue.
    Unless `is_hard` says, it has hard edges if it is much enlarged.
    """

    file: Path
    box: Spot
    cell: tuple[int, int] = (0, 1)
    is_hard: bool | None = None
    mirrored: bool = False
    degrees: int = 0
    inks: tuple[Ink, Ink, Ink] | None = None
    dye: Ink | Colour | None = None
    lettering: tuple[str, Font, Ink] | None = None


class Prints:
    """All have premultiplied alpha. Those that were used last are kept."""

    def __init__(self) -> None:
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()
        self._pixels = 0
        self._decoded = functools.lru_cache(maxsize=4)(decode)

    def picture(self, art: Art, scale: float) -> Surface:
        return self._keeping((art, scale), scale, lambda: self._picture(art, scale))

    def whole(self, art: Art) -> Surface:
        """At its file's own size."""
        return _coloured(self._decoded(art.file), art)

    def frame(self, art: Art, size: Spot, corner: float, scale: float) -> Surface:
        """Its middle and edges are stretched to that many pixels, and its corners kept."""
        key = art, size, corner
        return self._keeping(key, scale, lambda: self._frame(art, size, corner, scale))

    def words(
        self, text: str, font: Font, inks: tuple[Ink, Ink], rim: int, scale: float
    ) -> Surface:
        """In the first ink, with a `rim` of that many pixels in the second."""
        key = text, font, inks, rim, scale
        return self._keeping(key, scale, lambda: _words(text, font, inks, rim, scale))

    def box(
        self, colour: Ink | Colour, size: Spot, edge: int, radius: int, scale: float
    ) -> Surface:
        key = colour, size, edge, radius
        return self._keeping(key, scale, lambda: _box(colour, size, edge, radius))

    def _keeping(self, key: Hashable, scale: float, make: Callable[[], Surface]) -> Surface:
        if (surface := self._kept.get(key)) is not None:
            self._kept.move_to_end(key)
            return surface
        surface = self._kept[key] = make()
        self._pixels += surface.width * surface.height
        while self._pixels > _PIXELS_KEPT * max(1, scale) ** 2:
            _, dropped = self._kept.popitem(last=False)
            self._pixels -= dropped.width * dropped.height
        return surface

    def _picture(self, art: Art, scale: float) -> Surface:
        whole, (index, count) = self._decoded(art.file), art.cell
        width = whole.width // count
        cell = whole.subsurface(index * width, 0, width, whole.height) if width else whole
        zoom = min(art.box[0] / cell.width, art.box[1] / cell.height)
        is_hard = zoom >= PIXEL_ART_ZOOM if art.is_hard is None else art.is_hard
        zoom *= scale
        zoom = whole_multiple(zoom) if is_hard else zoom
        surface = _coloured(resized(cell, (cell.width * zoom, cell.height * zoom), is_hard), art)
        surface = pygame.transform.flip(surface, art.mirrored, False)
        surface = pygame.transform.rotate(surface, art.degrees) if art.degrees else surface
        if art.lettering:
            letter = lettered(*art.lettering, scale)
            place = letter.get_rect(center=surface.get_rect().center)
            surface.blit(letter, place, special_flags=BLEND_PREMULTIPLIED)
        return surface

    def _frame(self, art: Art, size: Spot, corner: float, scale: float) -> Surface:
        source, frame = self._decoded(art.file), canvas(size)
        cut = corner_of(source.size)
        is_hard = corner >= PIXEL_ART_ZOOM * cut * scale if art.is_hard is None else art.is_hard
        corner = cut and min(corner, size[0] // 2, size[1] // 2)
        kept = round(cut * whole_multiple(corner / cut) if is_hard and cut else corner)
        for part, place in zip(_ninths(source.size, cut), _ninths(size, kept), strict=True):
            if place.width > 0 and place.height > 0:
                ninth = resized(source.subsurface(part), place.size, is_hard, is_quick=part.w > cut)
                frame.blit(_coloured(ninth, art), place, special_flags=BLEND_PREMULTIPLIED)
        return frame


def whole_multiple(zoom: float) -> float:
    """Pixel art is enlarged by a whole number, unless that would leave it much too small."""
    return int(zoom + 0.01) if zoom >= 1 and int(zoom + 0.01) >= 2 / 3 * zoom else zoom


def corner_of(size: Spot) -> int:
    """The part of a frame's picture that is not stretched."""
    return min(_LARGEST_CORNER, min(size) // 3)


def _coloured(picture: Surface, art: Art) -> Surface:
    picture = with_alpha(picture)
    if art.inks:
        channels = pygame.surfarray.pixels3d(picture)
        shares = channels / channels.sum(axis=2, keepdims=True).clip(1)
        channels[...] = (shares @ art.inks).round()
        del channels
    if art.dye:
        picture.fill(art.dye, special_flags=pygame.BLEND_RGBA_MULT)
    return picture.premul_alpha()


def _ninths(size: Spot, corner: int) -> list[Rect]:
    across, down = (
        [(0, corner), (corner, side - 2 * corner), (side - corner, corner)] for side in size
    )
    return [Rect(x, y, width, height) for y, height in down for x, width in across]


def _words(text: str, font: Font, inks: tuple[Ink, Ink], rim: int, scale: float) -> Surface:
    face = lettered(text, font, inks[0], scale)
    if not rim:
        return face
    edge = lettered(text, font, inks[1], scale)
    surface = canvas((face.width + 2 * rim, face.height))
    steps = 8 if rim < 4 else 16
    ring = (pygame.Vector2(rim, 0).rotate(360 * step / steps) for step in range(steps))
    places = [*((round(rim + x), round(y)) for x, y in ring), (rim, rim + rim // 2)]
    surface.fblits([*((edge, each) for each in places), (face, (rim, 0))], BLEND_PREMULTIPLIED)
    return surface


def _box(colour: Ink | Colour, size: Spot, edge: int, radius: int) -> Surface:
    """Its corners are drawn larger and reduced, since pygame's own are jagged."""
    box, radius = canvas(size), min(radius, size[0] // 2, size[1] // 2)
    pygame.draw.rect(box, colour, box.get_rect(), edge)
    if radius:
        disc = canvas((8 * radius, 8 * radius))
        pygame.draw.circle(disc, colour, disc.get_rect().center, 4 * radius, 4 * edge)
        disc = resized(disc, (2 * radius, 2 * radius))
        for part, place in zip(_ninths(disc.size, radius), _ninths(size, radius), strict=True):
            if part:
                box.fill((0, 0, 0, 0), place)
                box.blit(disc, place, part)
    return box.premul_alpha()
