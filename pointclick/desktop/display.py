"""The real window. The screen is as large as fits in it, and has the window's own pixels."""

import math
import os

import pygame
from pygame import Rect, Surface

from pointclick.render.look import Look
from pointclick.render.painter import WHOLE_SCREEN, Painter
from pointclick.render.pictures import roughly_resized
from pointclick.render.prints import whole_multiple
from pointclick.render.surround import draw_surround
from pointclick.story.layout import SCREEN
from pointclick.story.media import Spot

_UNSEEN_DRIVERS = ("dummy", "offscreen", "evdev")
_PLAIN_DRIVERS = ("x11", "windows")
# The height that a title bar and a taskbar or dock take from a desktop.
_BARS = {"windows": 100, "cocoa": 100}
_STEADY_MILLISECONDS = 200
_SMALLEST = (480, 270)
_LEAST_OF_DESKTOP, _MOST_OF_DESKTOP = 2 / 3, 0.92


class NoDisplayError(Exception):
    """Nobody would see the window."""


class Display:
    """It must be dressed before it is drawn on."""

    painter: Painter

    def __init__(self, title: str, full_screen: bool = False, size: Spot | None = None) -> None:
        # Otherwise Windows blurs the window, and understates the desktop, at 125% and above.
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        # Otherwise a click made while the game loads is taken for one that only gives focus.
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")
        try:
            pygame.display.init()
            driver = pygame.display.get_driver()
            # With no display, SDL quietly falls back on a driver that shows nothing.
            if driver in _UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
                raise NoDisplayError
            if driver in _PLAIN_DRIVERS:
                # A plain copy is quick. Waking a graphics driver takes 0.2 s and 100 MB.
                os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
            size = size or _first_size()
            self.window = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
            self._last_size, self._resized_at = self._size, 0
        except pygame.error as error:
            raise NoDisplayError from error
        self.window.minimum_size = min(size[0], _SMALLEST[0]), min(size[1], _SMALLEST[1])
        self._is_full_screen = False
        self.set_full_screen(full_screen)
        self._pixel_zoom: float | None = None
        self._cursor: pygame.Cursor | None = None
        self._typing_place: tuple[Rect, Spot] | None = None

    def dress(self, look: Look, pixel_zoom: float | None) -> None:
        """Pixel art, drawn at that zoom, leaves a margin if that keeps its pixels all one size."""
        self._pixel_zoom = pixel_zoom
        self.painter = Painter(Surface((0, 0), 0, 32), look, self._scale).blank()
        self.window.set_icon(look.prints.picture(look.art("window_icon", 64), 1))

    @property
    def screen(self) -> Surface:
        return self.painter.surface

    @property
    def viewport(self) -> Rect:
        """Where the screen is, in the window's pixels. Drawing and clicks both go through this."""
        size = [round(side * self._scale) for side in SCREEN]
        return Rect((0, 0), size).move_to(center=Rect((0, 0), self._size).center)

    @property
    def pointer_scale(self) -> float:
        """The pointer is measured in points, which on a HiDPI screen are larger than pixels."""
        return self.painter.scale / self._density

    def to_screen(self, position: Spot) -> Spot:
        x, y = ((position[i] * self._density - self.viewport[i]) / self._scale for i in (0, 1))
        return math.floor(x + 1e-6), math.floor(y + 1e-6)

    def to_window(self, spot: Spot) -> Spot:
        x, y = ((self.viewport[i] + spot[i] * self._scale) / self._density for i in (0, 1))
        return math.ceil(x - 1e-6), math.ceil(y - 1e-6)

    def follow_the_window(self) -> None:
        """While its edge is dragged the picture is only stretched, as refitting is slow."""
        now = pygame.time.get_ticks()
        if self._size != self._last_size:
            self._last_size, self._resized_at = self._size, now
        if self._scale != self.painter.scale and now - self._resized_at > _STEADY_MILLISECONDS:
            self.dress(self.painter.look, self._pixel_zoom)

    def compose(self) -> Surface:
        """The whole window's picture."""
        whole, viewport = self.window.get_surface(), self.viewport
        if viewport.size != whole.size:
            draw_surround(whole, viewport, self.painter)
        whole.blit(roughly_resized(self.screen, viewport.size, is_hard=True), viewport)
        return whole

    def present(self) -> None:
        self.compose()
        self.window.flip()

    def set_cursor(self, cursor: pygame.Cursor) -> None:
        if cursor is not self._cursor:
            self._cursor = cursor
            pygame.mouse.set_cursor(cursor)

    def set_typing_place(self, place: Rect) -> None:
        """An input method shows its candidates beside it."""
        if (place, self._size) != self._typing_place:
            self._typing_place = place, self._size
            (left, top), (right, bottom) = map(self.to_window, (place.topleft, place.bottomright))
            pygame.key.set_text_input_rect((left, top, right - left, bottom - top))

    def set_full_screen(self, is_wanted: bool) -> None:
        if is_wanted and not self._is_full_screen:
            self.window.set_fullscreen(desktop=True)
        elif self._is_full_screen and not is_wanted:
            self.window.set_windowed()
        self._is_full_screen = is_wanted

    @property
    def _size(self) -> Spot:
        return self.window.get_surface().size

    @property
    def _scale(self) -> float:
        scale, zoom = min(self._size[i] / SCREEN[i] for i in (0, 1)), self._pixel_zoom
        return min(scale, whole_multiple(zoom * scale) / zoom) if zoom else scale

    @property
    def _density(self) -> float:
        return self._size[0] / self.window.size[0]


def _first_size() -> Spot:
    """The screen's own size, unless the desktop is smaller or very much larger."""
    if pygame.display.get_driver() in _UNSEEN_DRIVERS:
        return SCREEN
    desktop = Rect((0, 0), pygame.display.get_desktop_sizes()[0])
    desktop.height -= _BARS.get(pygame.display.get_driver(), 0)
    if not desktop.contains(WHOLE_SCREEN):
        return WHOLE_SCREEN.fit(desktop.scale_by(_MOST_OF_DESKTOP)).size
    return max(SCREEN, WHOLE_SCREEN.fit(desktop.scale_by(_LEAST_OF_DESKTOP)).size)
