"""The pool of light around a hero who has a glowing item."""

import functools

import pygame
from pygame import Surface

from pointclick.performance.cels import hand_of
from pointclick.performance.tableau import Tableau
from pointclick.render.lens import Lens
from pointclick.story.media import Colour

_REACH = 300
_HAZE = 0.3
_DRAWN_RADIUS = 48
_SIZE_STEP = 32


def draw_lamplight(screen: Surface, tableau: Tableau, lens: Lens) -> None:
    for id, item in tableau.lights.items():
        glow, figure = tableau.stage.story.items[item].glow, tableau.find(id)
        if glow and figure and not tableau.stage.is_close_up:
            steps = round(_REACH * figure.span * lens.camera.zoom / _SIZE_STEP)
            radius = _SIZE_STEP * min(max(1, steps), screen.height // _SIZE_STEP)
            pool, haze = _pool(glow, radius), _pool(glow, radius // 3, _HAZE)
            middle = lens.camera.to_screen(hand_of(figure, tableau))
            place = pool.get_rect(center=middle)
            # Light brings out what is there: each pixel gains a share of itself.
            lit = pool.copy()
            lit.blit(screen, (0, 0), place, pygame.BLEND_RGB_MULT)
            screen.blit(lit, place, special_flags=pygame.BLEND_RGB_ADD)
            screen.blit(haze, haze.get_rect(center=middle), special_flags=pygame.BLEND_RGB_ADD)


@functools.lru_cache(maxsize=6)
def _pool(colour: Colour, radius: int, strength: float = 1) -> Surface:
    small, middle = Surface((2 * _DRAWN_RADIUS,) * 2, 0, 32), (_DRAWN_RADIUS,) * 2
    for ring in range(_DRAWN_RADIUS, 0, -1):
        share = strength * (1 - (ring / _DRAWN_RADIUS) ** 2) ** 2 * colour[3] / 255
        pygame.draw.circle(small, [round(part * share) for part in colour[:3]], middle, ring)
    return pygame.transform.smoothscale(small, (2 * radius, 2 * radius))
