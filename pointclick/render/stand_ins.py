"""Pictures that go with any figure: its shadow, and a doll for one that has no sprite yet."""

import functools
import math

import pygame
from pygame import Rect, Surface

from pointclick.performance.figure import STAND_IN_SIZE
from pointclick.render.fonts import Font
from pointclick.render.lettering import lettered
from pointclick.render.pictures import canvas, roughly_resized
from pointclick.story.theme import Ink, Palette, mixed
from pointclick.story.verbs import Facing

DOLL_DENSITY, DOLL_FEET = 2, (100, 352)

_FLATNESS = 0.27


@functools.lru_cache(maxsize=128)
def shadow(width: int, colour: Ink, grain: float | None) -> Surface:
    """With a `grain`, it has hard edges, in steps of that many pixels."""
    if grain:
        oval = canvas((max(1, round(width / grain)), max(1, round(width * _FLATNESS / grain))))
        pygame.draw.ellipse(oval, (*colour, 90), oval.get_rect())
        return roughly_resized(oval, (oval.width * grain, oval.height * grain), is_hard=True)
    return roughly_resized(_blot(colour), (width, width * _FLATNESS))


@functools.lru_cache(maxsize=2)
def _blot(colour: Ink) -> Surface:
    disc = canvas((64, 64))
    disc.fill((*colour, 0))
    for radius in range(32, 0, -1):
        strength = round(130 * (1 - (radius / 32) ** 2) ** 1.5)
        pygame.draw.circle(disc, (*colour, strength), (32, 32), radius)
    return disc


@functools.lru_cache(maxsize=32)
def peg_doll(coat: Ink, initial: str, facing: Facing, font: Font, colours: Palette) -> Surface:
    """Premultiplied."""
    doll = canvas((DOLL_DENSITY * STAND_IN_SIZE[0], DOLL_DENSITY * STAND_IN_SIZE[1]))
    dark = colours.dark
    for grow, body, head in (
        (6, dark, dark),
        (0, coat, mixed(colours.light, colours.accent, 0.14)),
    ):
        place = Rect(32, 130, 136, 220).inflate(2 * grow, 2 * grow)
        pygame.draw.rect(doll, body, place, 0, 18 + grow, 64 + grow, 64 + grow)
        pygame.draw.circle(doll, head, (100, 78), 66 + grow)
    glance = {Facing.LEFT: -20, Facing.RIGHT: 20}.get(facing, 0)
    if facing is not Facing.UP:
        for eye in (78, 122):
            pygame.draw.circle(doll, dark, (eye + glance, 74), 8)
        pygame.draw.arc(doll, dark, (80 + glance, 80, 40, 34), 1.15 * math.pi, 1.85 * math.pi, 5)
    letter = lettered(initial, font, colours.light, DOLL_DENSITY)
    doll.blit(letter, letter.get_rect(center=(100, 245)), special_flags=pygame.BLEND_PREMULTIPLIED)
    return doll
