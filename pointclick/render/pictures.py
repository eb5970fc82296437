"""Picture files as surfaces, cut, flipped, tinted and turned as their stamps ask."""

import functools
import logging
from pathlib import Path

import pygame
from pygame import Surface

from pointclick.story.layout import Picture, Stamp
from pointclick.story.media import WHITE

_LONGEST_SIDE = 16_384
_PIXEL_ART_ZOOM = 2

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
        self._fitted: dict[tuple[Path, tuple[int, int]], Surface] = {}

    def part(self, picture: Picture) -> Surface:
        # Only a tileset is worth keeping, and each of its other tiles will ask for it.
        whole = (decode if picture.area[:2] == (0, 0) else self.file)(picture.file)
        area = whole.get_rect().clip(picture.area)
        part = whole.subsurface(area) if area else canvas((1, 1))
        if picture.key is None:
            return part
        part = with_alpha(part)
        keyed = pygame.mask.from_threshold(part, picture.key[:3], (1, 1, 1, 255))
        return keyed.to_surface(part, setcolor=(0, 0, 0, 0), unsetcolor=None)

    def stamped(
        self, stamp: Stamp, picture: Picture, zoom: float = 1, smooth: bool = True
    ) -> Surface:
        surface = self.part(picture)
        flips = stamp.flips
        if flips.diagonal:
            surface = pygame.transform.flip(pygame.transform.rotate(surface, 90), False, True)
        if flips.horizontal or flips.vertical:
            surface = pygame.transform.flip(surface, flips.horizontal, flips.vertical)
        surface = resized(
            surface, (stamp.size[0] * zoom, stamp.size[1] * zoom), smooth and zoom < _PIXEL_ART_ZOOM
        )
        if stamp.tint != WHITE:
            surface = with_alpha(surface)
            surface.fill(stamp.tint, special_flags=pygame.BLEND_RGBA_MULT)
        if stamp.rotation % 90 and smooth:
            return pygame.transform.rotozoom(with_alpha(surface), -stamp.rotation, 1)
        return (
            pygame.transform.rotate(with_alpha(surface), -stamp.rotation)
            if stamp.rotation
            else surface
        )

    def fitted(self, file: Path, size: tuple[int, int]) -> Surface:
        if (file, size) not in self._fitted:
            surface = self.file(file)
            fit = surface.get_rect().fit(pygame.Rect((0, 0), size))
            self._fitted[file, size] = resized(surface, fit.size)
        return self._fitted[file, size]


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


def resized(surface: Surface, size: tuple[float, float], smooth: bool = True) -> Surface:
    width, height = (min(_LONGEST_SIDE, max(1, round(abs(side)))) for side in size)
    if (width, height) == surface.size:
        return surface
    scale = pygame.transform.smoothscale if smooth else pygame.transform.scale
    return scale(surface, (width, height))


def turned(surface: Surface, degrees: float, scale: float) -> Surface:
    """Clockwise."""
    surface = zoomed(surface, scale)
    return pygame.transform.rotozoom(with_alpha(surface), -degrees, 1) if degrees % 360 else surface


def zoomed(surface: Surface, zoom: float) -> Surface:
    return resized(surface, (surface.width * zoom, surface.height * zoom), zoom < _PIXEL_ART_ZOOM)
