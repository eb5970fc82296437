"""Text that runs over several pages."""

from collections.abc import Sequence
from functools import partial

from pygame import K_PAGEDOWN, K_PAGEUP, Rect

from pointclick.desktop.buttons import Button, Entry, column, draw_button, row
from pointclick.desktop.inputs import Input, Key, Wheel
from pointclick.desktop.reader import Said
from pointclick.desktop.scenes.panel import PanelScene
from pointclick.desktop.shell import Shell
from pointclick.desktop.typesetting import Passage, draw_lines, paged
from pointclick.render.painter import Painter

_PANEL = Rect(150, 24, 980, 672)
_TEXT = Rect(250, 112, 810, 490)
_EAR = 34


class Booklet(PanelScene):
    """Each text takes `least` of the height. `tabs` lead to the booklets beside it.

    A text that has a recording can be clicked, to hear it.
    """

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
        self._heading, self._texts = heading, texts
        self._pages = paged(texts, self.font, _TEXT.size, gap=11, least=least)
        self._page = page % len(self._pages)
        turns = [
            (shell.label(key), partial(self._turn, step))
            for key, step in (("page_before", -1), ("page_after", 1))
            if len(self._pages) > 1
        ]
        foot = row([self.back, *turns], (_PANEL.centerx, _PANEL.bottom - 84), (290, 58))
        self._buttons = [*foot, *column(tabs, (_PANEL.right + 68, _TEXT.top), (152, 58))]
        self._least = least
        self._turn(0)

    def handle(self, event: Input) -> None:
        if isinstance(event, Wheel):
            self._turn(1 if event.onward else -1)
        elif isinstance(event, Key) and event.key in (K_PAGEUP, K_PAGEDOWN):
            self._turn(1 if event.key == K_PAGEDOWN else -1)
        else:
            super().handle(event)

    def draw(self, painter: Painter) -> None:
        count = f"  {self._page + 1}/{len(self._pages)}" if len(self._pages) > 1 else ""
        self.draw_page(painter, _PANEL, self._heading + count)
        for button in self.menu.buttons:
            if not button.bare:
                draw_button(painter, button, button is self.menu.lit)
                continue
            if button is self.menu.lit:
                painter.box((*painter.colours.ink, 24), button.place, radius=10)
            painter.picture(painter.look.art("listen", _EAR), midright=button.place.midright)
        for passage in self._pages[self._page]:
            self.draw_passage(painter, passage, _TEXT.move(0, passage.top))
        self.menu.draw_focus(painter)

    def draw_passage(self, painter: Painter, passage: Passage, place: Rect) -> None:
        draw_lines(painter, passage.lines, self.font, place, spoken=self.shell.reader.lit())

    def said_in(self, passage: Passage) -> Said:
        return Said(text := self._texts[passage.index], (text,))

    def read_out(self, passage: Passage) -> None:
        """As its page is opened."""
        self.shell.reader.read(self._texts[passage.index])

    def _turn(self, step: int) -> None:
        self._page = min(len(self._pages) - 1, max(0, self._page + step))
        reader, page = self.shell.reader, self._pages[self._page]
        heard = (each for each in page if reader.can_repeat(self.said_in(each)))
        self.set_buttons([*self._buttons, *map(self._button_over, heard)])
        reader.hush()
        for passage in page:
            self.read_out(passage)

    def _button_over(self, passage: Passage) -> Button:
        height = max(self._least, len(passage.lines) * self.font.line_height)
        place = Rect(_TEXT.x - 8, _TEXT.y + passage.top - 4, _TEXT.width + _EAR + 12, height + 8)
        said = self.said_in(passage)
        return Button(place, partial(self.shell.reader.repeat, said), said.shows, bare=True)
