"""Picture files as surfaces, cut, flipped, tinted and turned as their stamps ask."""

import functools
import logging
from pathlib import Path
from typing import cast

import pygame
from PIL import Image
from PIL.Image import Resampling
from pygame import Surface

from pointclick.story.layout import Picture, Stamp
from pointclick.story.media import WHITE, Point

PIXEL_ART_ZOOM = 2
"""A picture that is enlarged this much, on a screen of 1280×720, is taken for pixel art."""

_LONGEST_SIDE, _MOST_PIXELS = 50_000, 250_000_000
_BAND = 120

_log = logging.getLogger(__name__)


def canvas(size: tuple[int, int]) -> Surface:
    return Surface(size, pygame.SRCALPHA, 32)


def read_compactly(file: Path) -> Image.Image:
    """A PNG with a palette stays at a byte a pixel, where SDL would make it four."""
    if file.suffix.lower() != ".png":
        surface = with_alpha(decode(file))
        return Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))
    try:
        with Image.open(file) as picture:
            picture.load()
            return picture
    except (OSError, SyntaxError, ValueError) as error:
        _pass_over(file, error)
        return Image.new("RGBA", (1, 1))


def decode(file: Path) -> Surface:
    """In the screen's pixel format."""
    try:
        loaded = pygame.image.load(file)
    except (pygame.error, OSError) as error:
        _pass_over(file, error)
        return canvas((1, 1))
    if loaded.get_colorkey() is not None:
        return with_alpha(loaded)
    has_alpha = loaded.get_flags() & pygame.SRCALPHA
    return loaded.convert(canvas((1, 1)) if has_alpha else Surface((1, 1), 0, 32))


def _pass_over(file: Path, error: Exception) -> None:
    """Loading checked the file's header; damage past it should not end a game."""
    _log.warning("%s: cannot read this picture: %s", file, error)


class Pictures:
    """Keeps what it has read, for as long as its owner lives."""

    def __init__(self) -> None:
        self.file = functools.cache(decode)

    def part(self, picture: Picture) -> Surface:
        # Only a tileset is worth keeping, and each of its other tiles will ask for it.
        whole = (decode if picture.area[:2] == (0, 0) else self.file)(picture.file)
        area = whole.get_rect().clip(picture.area)
        if area == whole.get_rect():
            part = whole
        else:
            part = whole.subsurface(area) if area else canvas((1, 1))
        if picture.key is None:
            return part
        part = with_alpha(part)
        keyed = pygame.mask.from_threshold(part, picture.key[:3], (1, 1, 1, 255))
        return keyed.to_surface(part, setcolor=(0, 0, 0, 0), unsetcolor=None)

    def stamped(self, stamp: Stamp, picture: Picture, size: Point, is_hard: bool) -> Surface:
        surface = self.part(picture)
        flips = stamp.flips
        if flips.diagonal:
            surface = pygame.transform.flip(pygame.transform.rotate(surface, 90), False, True)
        if flips.horizontal or flips.vertical:
            surface = pygame.transform.flip(surface, flips.horizontal, flips.vertical)
        surface = resized(surface, size, is_hard)
        if stamp.tint != WHITE:
            surface = with_alpha(surface)
            surface.fill(stamp.tint, special_flags=pygame.BLEND_RGBA_MULT)
        if not stamp.rotation:
            return surface
        if stamp.rotation % 90 == 0 or is_hard:
            return pygame.transform.rotate(with_alpha(surface), -stamp.rotation)
        # A clear border, so that its own edges are smoothed too.
        bordered = canvas((surface.width + 2, surface.height + 2))
        bordered.blit(surface, (1, 1))
        tilted = _for_pillow(bordered).rotate(-stamp.rotation, Resampling.BICUBIC, expand=True)
        return pygame.image.frombytes(tilted.tobytes(), tilted.size, "BGRA")


def with_alpha(surface: Surface) -> Surface:
    """A copy that can be changed."""
    copy = canvas(surface.size)
    copy.blit(surface)
    return copy


def packed(surface: Surface) -> Surface:
    """Quick to draw where it is mostly empty or solid, and slow to read."""
    if not surface.get_flags() & pygame.SRCALPHA:
        return surface
    surface = surface.copy()
    surface.set_alpha(255, pygame.RLEACCEL)
    # SDL packs it, and frees the rest, when it is first drawn.
    Surface((1, 1), 0, 32).blit(surface)
    return surface


def resized(
    surface: Surface, size: Point, is_hard: bool = False, is_quick: bool = False
) -> Surface:
    """For straight alpha. Colours stay true, with no dark fringe beside what is clear."""
    pixels = _in_pixels(size)
    if pixels == surface.size or is_hard:
        return roughly_resized(surface, size, is_hard=True)
    is_reduced = pixels[0] * pixels[1] < surface.width * surface.height
    enlarging = Resampling.BILINEAR if is_quick else Resampling.BICUBIC
    how = Resampling.HAMMING if is_reduced else enlarging
    picture = _for_pillow(surface)
    result = Surface(pixels, surface.get_flags() & pygame.SRCALPHA, 32)
    step = picture.height / pixels[1]
    # In bands, since Pillow makes several copies of whatever it is given.
    for row in range(0, pixels[1], _BAND):
        rows = min(_BAND, pixels[1] - row)
        start, end, reach = row * step, min(picture.height, (row + rows) * step), 2 * step + 2
        top, bottom = max(0, int(start - reach)), min(picture.height, int(end + reach) + 1)
        band = picture.crop((0, top, picture.width, bottom))
        band = band.resize((pixels[0], rows), how, (0, start - top, band.width, end - top))
        result.get_buffer().write(band.tobytes(), row * result.get_pitch())
    return result


def roughly_resized(surface: Surface, size: Point, is_hard: bool = False) -> Surface:
    """For premultiplied alpha. It is quick enough for every frame, and up to 1% too dark."""
    if (pixels := _in_pixels(size)) == surface.size:
        return surface
    return (pygame.transform.scale if is_hard else pygame.transform.smoothscale)(surface, pixels)


def turned(surface: Surface, degrees: float, scale: float, is_hard: bool) -> Surface:
    """Clockwise, and for premultiplied alpha."""
    surface = roughly_resized(surface, (surface.width * scale, surface.height * scale), is_hard)
    if degrees % 360 == 0:
        return surface
    if is_hard:
        return pygame.transform.rotate(surface, -degrees)
    return pygame.transform.rotozoom(surface, -degrees, 1)


def _in_pixels(size: Point) -> tuple[int, int]:
    width, height = (min(_LONGEST_SIDE, max(1, round(abs(side)))) for side in size)
    return width, min(height, _MOST_PIXELS // width)


def _for_pillow(surface: Surface) -> Image.Image:
    """It shares the pixels. Red and blue are swapped, which no filter minds."""
    pixels = cast(bytes, (surface.copy() if surface.get_parent() else surface).get_buffer())
    mode = "RGBA" if surface.get_flags() & pygame.SRCALPHA else "RGBX"
    return Image.frombuffer(mode, surface.size, pixels, "raw", mode, 0, 1)


def stretch_over(source: Surface, target: Surface, is_hard: bool = False) -> None:
    """They may overlap. Done one way at a time, it asks for no memory, which halves its cost."""
    scale = pygame.transform.scale if is_hard else pygame.transform.smoothscale
    scratch = _scratch(target.width, max(source.height, target.height), target.get_masks())
    halfway = scratch.subsurface(0, 0, target.width, source.height)
    scale(scale(source, halfway.size, halfway), target.size, target)


@functools.lru_cache(maxsize=2)
def _scratch(width: int, height: int, masks: tuple[int, int, int, int]) -> Surface:
    return Surface((width, height), 0, 32, masks)
