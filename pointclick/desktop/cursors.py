"""The pointer's pictures."""

import functools
from typing import NamedTuple

import pygame
from msgspec.structs import replace

from pointclick.render.look import Look
from pointclick.render.painter import Painter
from pointclick.story.media import Spot

_SIZE = 44
_TIP = 3 / _SIZE
_LEAST_SCALE, _MOST_SCALE = 0.75, 2


class Cursor(NamedTuple):
    name: str = "point"
    degrees: int = 0


@functools.lru_cache(maxsize=16)
def system_cursor(cursor: Cursor, look: Look, scale: float) -> pygame.Cursor:
    art = replace(look.art(f"cursor_{cursor.name}", _SIZE), degrees=cursor.degrees)
    picture = look.prints.picture(art, pygame.math.clamp(scale, _LEAST_SCALE, _MOST_SCALE))
    share = _TIP if cursor.name == "point" else 0.5
    return pygame.Cursor((int(share * picture.width), int(share * picture.height)), picture)


def draw_cursor(painter: Painter, cursor: Cursor, pointer: Spot) -> None:
    art = replace(painter.look.art(f"cursor_{cursor.name}", _SIZE), degrees=cursor.degrees)
    share = _TIP if cursor.name == "point" else 0.5
    if min(pointer) >= 0:
        painter.picture(art, topleft=[each - share * _SIZE for each in pointer])
