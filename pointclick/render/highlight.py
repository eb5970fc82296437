"""The glow on whatever the pointer is over. Its measures are in pixels."""

import functools

import pygame
from pygame import Rect, Surface

from pointclick.render.pictures import packed, roughly_resized
from pointclick.story.media import Spot
from pointclick.story.theme import Ink, mixed

_REACH = 3
_BLUR_MARGIN = 12
_BLACK = (0, 0, 0)


def draw_rim(screen: Surface, surface: Surface, place: Rect, colour: Ink, scale: float) -> None:
    """A bright line around a picture that is about to be drawn at `place`."""
    reach = max(1, round(_REACH * scale))
    screen.blit(_rim(surface, colour, reach), place.move(-reach, -reach))


@functools.lru_cache(maxsize=8)
def _rim(surface: Surface, colour: Ink, reach: int) -> Surface:
    shape = pygame.mask.from_surface(surface, 170)
    rim = pygame.Mask((surface.width + 2 * reach, surface.height + 2 * reach))
    for step in range(8):
        offset = pygame.Vector2(reach, 0).rotate(45 * step)
        rim.draw(shape, (reach + round(offset.x), reach + round(offset.y)))
    rim.erase(shape, (reach, reach))
    return packed(rim.to_surface(setcolor=(*colour, 215), unsetcolor=(0, 0, 0, 0)))


def draw_glow(
    screen: Surface, points: list[Spot], colour: Ink, grain: float, is_hard: bool
) -> None:
    """Lights up a part of the background, most at its edge. It is worked out in coarse `grain`s."""
    xs, ys = zip(*points, strict=True)
    box, margin = Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)), _BLUR_MARGIN * grain
    if box := box.inflate(margin, margin).clip(screen.get_rect().scale_by(2)):
        within = tuple((x - box.x, y - box.y) for x, y in points)
        glow = _glow(within, box.size, colour, grain, is_hard)
        screen.blit(glow, box, special_flags=pygame.BLEND_RGB_ADD)


@functools.lru_cache(maxsize=4)
def _glow(
    points: tuple[Spot, ...], size: Spot, colour: Ink, grain: float, is_hard: bool
) -> Surface:
    small = Surface([int(side / grain) + 1 for side in size], 0, 32)
    reduced = [(x / grain, y / grain) for x, y in points]
    pygame.draw.polygon(small, mixed(_BLACK, colour, 0.13), reduced)
    pygame.draw.lines(small, mixed(_BLACK, colour, 0.46), True, reduced, 1 if is_hard else 2)
    small = small if is_hard else pygame.transform.box_blur(small, 2)
    return roughly_resized(small, (small.width * grain, small.height * grain), is_hard)
