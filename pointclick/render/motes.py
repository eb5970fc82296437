"""Glowing specks: pollen, dust or fireflies. Their places follow from the time alone."""

import functools
import math
import random

import pygame
from pygame import Surface

from pointclick.render.lens import Lens
from pointclick.story.layout import Motes
from pointclick.story.media import Colour

_BRIGHTNESSES = 12


def draw_motes(screen: Surface, motes: Motes, lens: Lens, seconds: float) -> None:
    left, top, width, height = motes.box
    sway_x, sway_y = min(40, width / 4), min(26, height / 4)
    zoom, (origin_x, origin_y), specks = lens.camera.zoom, lens.camera.origin, []
    for across, down, phase, pace in _habits(motes):
        angle = phase * math.tau + seconds * (0.25 + 0.35 * pace)
        x = left + sway_x + across * (width - 2 * sway_x) + sway_x * math.sin(angle)
        y = top + sway_y + down * (height - 2 * sway_y) + sway_y * math.sin(1.7 * angle + 9 * pace)
        brightness = int(_BRIGHTNESSES * (0.54 + 0.5 * math.sin(3.1 * angle + 20 * phase)))
        if lens.is_pixel_art:
            glow = _speck(motes.colour, round(max(2 * lens.scale, zoom)), brightness)
        else:
            glow = _glow(motes.colour, int((6.5 + 4 * phase) * lens.scale) or 1, brightness)
        half = glow.width // 2
        specks.append((glow, (x * zoom + origin_x - half, y * zoom + origin_y - half)))
    screen.fblits(specks, pygame.BLEND_RGB_ADD)


@functools.lru_cache(maxsize=32)
def _habits(motes: Motes) -> list[list[float]]:
    chance = random.Random(str(motes.box))
    return [[chance.random() for _ in range(4)] for _ in range(motes.count)]


@functools.lru_cache(maxsize=64)
def _speck(colour: Colour, side: int, brightness: int) -> Surface:
    speck = Surface((side, side), 0, 32)
    speck.fill([round(part * brightness / _BRIGHTNESSES * colour[3] / 255) for part in colour[:3]])
    return speck


@functools.lru_cache(maxsize=512)
def _glow(colour: Colour, radius: int, brightness: int) -> Surface:
    glow = Surface((2 * radius, 2 * radius), 0, 32)
    for ring in range(radius, 0, -1):
        strength = (1 - (ring - 1) / radius) ** 3.2 * brightness / _BRIGHTNESSES * colour[3] / 255
        pygame.draw.circle(
            glow, [round(part * strength) for part in colour[:3]], (radius, radius), ring
        )
    return glow
