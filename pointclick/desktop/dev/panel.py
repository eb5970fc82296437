"""The debug panel: pages of rows, some of which change the game when clicked."""

from collections.abc import Callable, Iterable

from pygame import Rect

from pointclick.desktop.dev import pages
from pointclick.desktop.dev.pages import Row
from pointclick.desktop.inputs import Click, Input, RightClick, Wheel
from pointclick.desktop.shell import Shell
from pointclick.render.lettering import shortened
from pointclick.render.painter import Painter
from pointclick.story.media import Spot
from pointclick.story.steps import Script
from pointclick.story.theme import Ink

_PLACE = Rect(900, 0, 380, 636)
_TAB_HEIGHT = 32
_ROW = 21
_LIST = Rect(_PLACE.x, _TAB_HEIGHT + 6, _PLACE.width, 28 * _ROW)
# These are an author's tools, and must be readable whatever their theme.
SHADE, PALE, GOLD, _LIT = (18, 16, 40, 225), (255, 243, 212), (255, 214, 110), (84, 72, 140)


class Panel:
    def __init__(self, shell: Shell, run: Callable[[Script], None]) -> None:
        self._shell = shell
        self._run = run
        log, session = pages.RecentLog(), shell.session
        self._pages: dict[str, Callable[[], Iterable[Row]]] = {
            "State": lambda: pages.state_rows(session),
            "Flags": lambda: pages.flag_rows(session),
            "Items": lambda: pages.item_rows(session),
            "Rooms": lambda: pages.room_rows(session),
            "Log": lambda: log.rows,
        }
        self._page = "State"
        self._scrolled = 0

    def tabs(self) -> dict[str, Rect]:
        width = _PLACE.width // len(self._pages)
        return {
            name: Rect(_PLACE.x + index * width, 0, width, _TAB_HEIGHT)
            for index, name in enumerate(self._pages)
        }

    def rows(self) -> list[tuple[Row, Rect]]:
        """Those in view. The log scrolls from its newest end."""
        rows, count = list(self._pages[self._page]()), _LIST.height // _ROW
        hidden = max(0, len(rows) - count)
        self._scrolled = min(hidden, max(0, self._scrolled))
        first = hidden - self._scrolled if self._page == "Log" else self._scrolled
        return [
            (row, Rect(_LIST.x, _LIST.y + index * _ROW, _LIST.width, _ROW))
            for index, row in enumerate(rows[first : first + count])
        ]

    def handle(self, event: Input) -> bool:
        """Whether the panel took it."""
        if not (isinstance(event, Click | RightClick | Wheel) and self.covers(self._shell.pointer)):
            return False
        if isinstance(event, Wheel):
            self._scrolled += 3 if event.onward != (self._page == "Log") else -3
        else:
            self._click(event.spot)
        return True

    def covers(self, spot: Spot) -> bool:
        return _PLACE.collidepoint(spot)

    def draw(self, painter: Painter) -> None:
        painter.box(SHADE, _PLACE)
        for name, place in self.tabs().items():
            if name == self._page:
                painter.box(_LIT, place)
            draw_text(painter, name, place.move(10, 0), GOLD)
        for row, place in self.rows():
            if row.script and place.collidepoint(self._shell.pointer):
                painter.box(_LIT, place)
            draw_text(painter, row.text, place.inflate(-20, 0), GOLD if row.is_on else PALE)

    def _click(self, spot: Spot) -> None:
        for name, place in self.tabs().items():
            if place.collidepoint(spot):
                self._page, self._scrolled = name, 0
        for row, place in self.rows():
            if row.script and place.collidepoint(spot):
                self._run(row.script)


def draw_text(painter: Painter, text: str, place: Rect, colour: Ink = PALE) -> None:
    font = painter.look.body(16, grows=False)
    painter.text(shortened(text, font, place.width), font, colour, midleft=place.midleft)
