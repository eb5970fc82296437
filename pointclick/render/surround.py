"""The margins of a window that is not the screen's shape."""

import pygame
from pygame import Rect, Surface

from pointclick.render.painter import Painter
from pointclick.render.stamps import blit_repeating
from pointclick.story.theme import mixed

_TILE = 160


def draw_surround(window: Surface, screen: Rect, painter: Painter) -> None:
    """A book's endpapers and a gilt line; or else the theme's own tile, or its colour."""
    look, colours, (width, height) = painter.look, painter.colours, window.size
    is_storybook = not (look.theme.colours or look.theme.pixel_art or look.theme.pictures)
    is_tiled = is_storybook or "surround" in look.theme.pictures
    for margin in (
        Rect(0, 0, width, screen.top),
        Rect(0, screen.bottom, width, height - screen.bottom),
        Rect(0, screen.top, screen.left, screen.height),
        Rect(screen.right, screen.top, width - screen.right, screen.height),
    ):
        window.set_clip(margin)
        window.fill(colours.fade)
        if is_tiled and margin:
            tile = painter.print_of(look.art("surround", _TILE))
            blit_repeating(window, tile, tile.get_rect(), (True, True), pygame.BLEND_PREMULTIPLIED)
    window.set_clip(None)
    if is_storybook:
        line = max(1, round(2 * painter.scale))
        gilt = mixed(colours.bright, colours.fade, 0.45)
        pygame.draw.rect(window, gilt, screen.inflate(2 * line, 2 * line), line)
