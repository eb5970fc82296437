"""Draws in the units of a 1280×720 screen, on a surface of any size."""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeAlias

import pygame
from pygame import BLEND_PREMULTIPLIED, Rect, Surface
from pygame.typing import Point

from pointclick.render import highlight
from pointclick.render.fonts import Font
from pointclick.render.lettering import OVERHANG, width_of
from pointclick.render.look import FRAME_CORNERS, Look
from pointclick.render.pictures import canvas, stretch_over, turned
from pointclick.render.prints import Art
from pointclick.story.layout import SCREEN
from pointclick.story.media import Colour, Spot
from pointclick.story.theme import Ink

WHOLE_SCREEN = Rect((0, 0), SCREEN)

_VEIL_HEIGHT = 30

Strokes: TypeAlias = list[tuple[Surface, Spot]]


class Painter:
    """Its surface has `scale` pixels to a unit. A method's `anchor` is one such as `center=`."""

    def __init__(
        self, surface: Surface, look: Look, scale: float = 1, origin: Spot = (0, 0)
    ) -> None:
        self.surface = surface
        self.look = look
        self.colours = look.colours
        self.scale = scale
        self._origin = origin
        self._strokes: Strokes | None = None

    def picture(self, art: Art, is_lit: bool = False, **anchor: Point) -> Rect:
        place, surface = Rect((0, 0), art.box).move_to(**anchor), self.print_of(art)
        pixels = surface.get_rect(center=self._pixels(place).center)
        if is_lit:
            highlight.draw_rim(self.surface, surface, pixels, self.colours.bright, self.scale)
        self._blend(surface, pixels)
        return place

    def print_of(self, art: Art) -> Surface:
        return self.look.prints.picture(art, self.scale)

    def frame(self, name: str, place: Rect, art: Art | None = None) -> None:
        """A panel, a button or the like, in its own `art` or the theme's."""
        pixels, corner = self._pixels(place), FRAME_CORNERS[name] * self.scale
        art = art or self.look.art(name, 0)
        self._blend(self.look.prints.frame(art, pixels.size, corner, self.scale), pixels)

    def text(
        self, text: str, font: Font, colour: Ink | None = None, rim: int = 0, **anchor: Point
    ) -> Rect:
        """In ink; or, with a `rim` to be read over any picture, in the light colour."""
        place = Rect(0, 0, width_of(text, font), font.line_height).move_to(**anchor)
        inks = colour or (self.colours.light if rim else self.colours.ink), self.colours.dark
        edge, pixels = math.ceil(rim * self.scale), self._pixels(place)
        words = self.look.prints.words(text, font, inks, edge, self.scale)
        # Set at another size, a line is a little longer or shorter than it was measured.
        side, spare = next(iter(anchor)), pixels.width + 2 * edge - words.width
        slip = 0 if "left" in side else spare if "right" in side else spare // 2
        self._blend(words, pixels.move(slip - edge, -round(OVERHANG * font.points * self.scale)))
        return place

    def box(self, colour: Ink | Colour, place: Rect, edge: int = 0, radius: int = 0) -> None:
        """Filled, or else only an `edge` of that width."""
        pixels = self._pixels(place)
        if len(colour) == 3 and not (edge or radius):
            self.surface.fill(colour, pixels.clip(self.surface.get_rect()))
        elif pixels.width > 0 and pixels.height > 0:
            edge, radius = self._length(edge), self._length(radius)
            self._blend(self.look.prints.box(colour, pixels.size, edge, radius, self.scale), pixels)

    def disc(self, colour: Ink, centre: Point, radius: int) -> None:
        place = Rect(0, 0, 2 * radius, 2 * radius).move_to(center=centre)
        self.box(colour, place, radius=radius)

    def ring(self, colour: Ink, place: Rect, edge: int) -> None:
        pygame.draw.ellipse(self.surface, colour, self._pixels(place), self._length(edge))

    def lines(self, colour: Ink, points: Iterable[Point], width: int, closed: bool = False) -> None:
        pixels = [*map(self._pixel, points)]
        pygame.draw.lines(self.surface, colour, closed, pixels, self._length(width))

    def polygon(self, colour: Ink, points: Iterable[Point]) -> None:
        pygame.draw.polygon(self.surface, colour, [*map(self._pixel, points)])

    def dim(self, darkness: float) -> None:
        """Toward the theme's `fade`: 0 leaves the picture as it is, and 1 hides it."""
        if darkness > 0:
            # SDL is several times slower with one opacity for a whole surface.
            veil = canvas((self.surface.width, _VEIL_HEIGHT))
            veil.fill((*self.colours.fade, round(255 * min(1, darkness))))
            self.surface.blits((veil, (0, y)) for y in range(0, self.surface.height, veil.height))

    def scroll(self, across: float, down: float) -> None:
        self.surface.scroll(round(across * self.scale), round(down * self.scale))

    def blank(self, size: Spot = SCREEN, zoom: float = 1) -> "Painter":
        """For a picture of its own, which may then be pasted."""
        scale = self.scale * zoom
        return Painter(Surface([round(side * scale) for side in size], 0, 32), self.look, scale)

    def stretch(self, other: "Painter", place: Rect) -> None:
        """All of the other's picture is fitted to that place."""
        pixels = self._pixels(place).clip(self.surface.get_rect())
        stretch_over(other.surface, self.surface.subsurface(pixels))

    def paste(self, other: "Painter", corner: Point = (0, 0)) -> None:
        self.surface.blit(other.surface, self._pixel(corner))

    def moved(self, across: float, down: float) -> "Painter":
        moved = Painter(self.surface, self.look, self.scale, self._pixel((across, down)))
        moved._strokes = self._strokes
        return moved

    def recorded(self, draw: Callable[["Painter"], None]) -> Strokes:
        """Its pictures, frames and words, to be replayed at less cost for as long as they hold."""
        recorder = self.moved(0, 0)
        recorder._strokes = strokes = Strokes()
        draw(recorder)
        return strokes

    def replay(self, strokes: Strokes) -> None:
        self.surface.fblits(strokes, BLEND_PREMULTIPLIED)

    @contextmanager
    def clipped(self, area: Rect) -> Iterator[None]:
        self.surface.set_clip(self._pixels(area))
        try:
            yield
        finally:
            self.surface.set_clip(None)

    @contextmanager
    def layer(
        self, area: Rect, opacity: float = 1, zoom: float = 1, soft_edge: int = 0
    ) -> Iterator["Painter"]:
        """What is drawn in that area is then faded, zoomed, or faded only at its top and bottom."""
        if (opacity, zoom, soft_edge) == (1, 1, 0):
            yield self
            return
        pixels = self._pixels(area)
        sheet = canvas(pixels.size)
        origin = (self._origin[0] - pixels.x, self._origin[1] - pixels.y)
        yield Painter(sheet, self.look, self.scale, origin)
        rows = self._length(soft_edge)
        for row in range(rows):
            for y in (row, sheet.height - 1 - row):
                _fade(sheet, row / rows, Rect(0, y, sheet.width, 1))
        if opacity < 1:
            _fade(sheet, opacity, sheet.get_rect())
        sheet = turned(sheet, 0, zoom, self.look.theme.pixel_art)
        self._blend(sheet, sheet.get_rect(center=pixels.center))

    def _blend(self, surface: Surface, pixels: Rect) -> None:
        if self._strokes is None:
            self.surface.blit(surface, pixels, special_flags=BLEND_PREMULTIPLIED)
        else:
            self._strokes.append((surface, pixels.topleft))

    def _length(self, units: int) -> int:
        return units and max(1, round(units * self.scale))

    def _pixel(self, point: Point) -> Spot:
        x, y = self._origin
        return x + round(point[0] * self.scale), y + round(point[1] * self.scale)

    def _pixels(self, place: Rect) -> Rect:
        """The same size wherever it is, so that what slides is made only once."""
        return Rect(self._pixel(place.topleft), [round(side * self.scale) for side in place.size])


def _fade(sheet: Surface, opacity: float, area: Rect) -> None:
    sheet.fill((round(255 * max(0, opacity)),) * 4, area, pygame.BLEND_RGBA_MULT)
