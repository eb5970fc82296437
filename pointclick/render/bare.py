"""A map's pictures alone, at their own size and unsmoothed, as Tiled draws them."""

import pygame
from pygame import Rect, Surface, surfarray

from pointclick.render.pictures import Pictures, canvas, with_alpha
from pointclick.render.stamps import blit_repeating, top_left
from pointclick.story.layout import Layout


def draw_bare(layout: Layout) -> Surface:
    box = Rect(layout.box)
    picture, pictures = canvas(box.size), Pictures()
    for layer in layout.behind:
        for stamp in layer.stamps:
            surface = pictures.stamped(stamp, stamp.frames[0].picture, stamp.size, is_hard=True)
            place = Rect(top_left(surface, stamp.centre), surface.size).move(-box.x, -box.y)
            # pygame's plain blend is wrong over pixels that are themselves see-through.
            ready = with_alpha(surface).premul_alpha()
            blit_repeating(picture, ready, place, layer.repeat, pygame.BLEND_PREMULTIPLIED)
    _undo_premultiplying(picture)
    return picture


def _undo_premultiplying(picture: Surface) -> None:
    colours, alphas = surfarray.pixels3d(picture), surfarray.pixels_alpha(picture)
    partial = (alphas > 0) & (alphas < 255)
    colours[partial] = (colours[partial] * (255 / alphas[partial])[:, None]).round().clip(0, 255)
