"""Picture files as surfaces, cut, flipped, tinted and turned as their stamps ask."""

import functools
import logging
from collections.abc import Callable
from pathlib import Path

import pygame
from PIL import Image
from PIL.Image import Resampling
from pygame import Surface

from pointclick.story.layout import Picture, Stamp
from pointclick.story.media import WHITE, Point

PIXEL_ART_ZOOM = 2
"""A picture that is enlarged this much, on a screen of 1280×720, is taken for pixel art."""

_LONGEST_SIDE, _MOST_PIXELS = 50_000, 250_000_000

_log = logging.getLogger(__name__)


def canvas(size: tuple[int, int]) -> Surface:
    return Surface(size, pygame.SRCALPHA, 32)


def read_picture(file: Path) -> Surface:
    """In the file's own pixel format."""
    try:
        loaded = pygame.image.load(file)
    except (pygame.error, OSError) as error:
        # Loading checked the file's header; damage past it should not end a game.
        _log.warning("%s: cannot read this picture: %s", file, error)
        return canvas((1, 1))
    return loaded if loaded.get_colorkey() is None else with_alpha(loaded)


def decode(file: Path) -> Surface:
    """In the screen's pixel format."""
    loaded = read_picture(file)
    has_alpha = loaded.get_flags() & pygame.SRCALPHA
    return loaded.convert(canvas((1, 1)) if has_alpha else Surface((1, 1), 0, 32))


class Pictures:
    """Keeps what it has read, for as long as its owner lives."""

    def __init__(self) -> None:
        self.file = functools.cache(decode)

    def part(self, picture: Picture) -> Surface:
        # Only a tileset is worth keeping, and each of its other tiles will ask for it.
        whole = (decode if picture.area[:2] == (0, 0) else self.file)(picture.file)
        area = whole.get_rect().clip(picture.area)
        part = (
            whole
            if area == whole.get_rect()
            else whole.subsurface(area)
            if area
            else canvas((1, 1))
        )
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
        return _through_pillow(
            bordered, lambda each: each.rotate(-stamp.rotation, Resampling.BICUBIC, expand=True)
        )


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
    how = (
        Resampling.HAMMING
        if is_reduced
        else Resampling.BILINEAR
        if is_quick
        else Resampling.BICUBIC
    )
    return _through_pillow(surface, lambda picture: picture.resize(pixels, how))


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


def _through_pillow(surface: Surface, change: Callable[[Image.Image], Image.Image]) -> Surface:
    """Red and blue go through swapped, which no filter minds."""
    has_alpha = surface.get_flags() & pygame.SRCALPHA
    pixels = (surface.copy() if surface.get_parent() else surface).get_buffer().raw
    mode = "RGBA" if has_alpha else "RGBX"
    picture = change(Image.frombuffer(mode, surface.size, pixels, "raw", mode, 0, 1))
    changed = Surface(picture.size, has_alpha, 32)
    changed.get_buffer().write(picture.tobytes())
    return changed
