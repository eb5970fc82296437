"""A leaflet of text that runs over several pages."""

from collections.abc import Sequence
from functools import partial

from pygame import K_PAGEDOWN, K_PAGEUP, Rect

from pointclick.desktop.buttons import Entry, column, row
from pointclick.desktop.inputs import Input, Key, Wheel
from pointclick.desktop.scenes.leaflet import Leaflet
from pointclick.desktop.shell import Shell
from pointclick.desktop.typesetting import Passage, draw_lines, paged
from pointclick.render.painter import Painter

_PANEL = Rect(150, 24, 980, 672)
_TEXT = Rect(250, 112, 830, 490)


class Booklet(Leaflet):
    """Each text takes `least` of the height. `tabs` lead to the booklets beside it."""

    def __init__(
        self,
        shell: Shell,
        heading: str,
        texts: Sequence[str],
        page: int = 0,
        least: int = 0,
        tabs: Sequence[Entry] = (),
    ) -> None:
        super().__init__(shell)
        self.font = shell.look.body(23)
        self._heading = heading
        self._pages = paged(texts, self.font, _TEXT.size, gap=11, least=least)
        self._page = page % len(self._pages)
        turns = [
            (shell.label(key), partial(self._turn, step))
            for key, step in (("page_before", -1), ("page_after", 1))
            if len(self._pages) > 1
        ]
        foot = row([self.back, *turns], (_PANEL.centerx, _PANEL.bottom - 84), (290, 58))
        self.set_buttons([*foot, *column(tabs, (_PANEL.right + 68, _TEXT.top), (152, 58))])
        self._turn(0)

    def handle(self, event: Input) -> None:
        if isinstance(event, Wheel):
            self._turn(1 if event.onward else -1)
        elif isinstance(event, Key) and event.key in (K_PAGEUP, K_PAGEDOWN):
            self._turn(1 if event.key == K_PAGEDOWN else -1)
        else:
            super().handle(event)

    def draw(self, painter: Painter) -> None:
        count = f"  {self._page + 1}/{len(self._pages)}" * (len(self._pages) > 1)
        self.draw_page(painter, _PANEL, self._heading + count)
        for passage in self._pages[self._page]:
            self.draw_passage(painter, passage, _TEXT.move(0, passage.top))
        self.menu.draw(painter)

    def draw_passage(self, painter: Painter, passage: Passage, place: Rect) -> None:
        draw_lines(painter, passage.lines, self.font, place)

    def _turn(self, step: int) -> None:
        self._page = min(len(self._pages) - 1, max(0, self._page + step))
        lines = (line for passage in self._pages[self._page] for line in passage.lines)
        self.shell.read_aloud(" ".join(lines), at_once=True)
