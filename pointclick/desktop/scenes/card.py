"""A scene that is a headed panel of buttons, over a dimmed backdrop."""

from collections.abc import Sequence

from pygame import Rect

from pointclick.desktop.buttons import Action, column
from pointclick.desktop.scenes.panel import PanelScene
from pointclick.desktop.typesetting import draw_lines
from pointclick.render.lettering import wrapped
from pointclick.render.painter import Painter
from pointclick.story.layout import SCREEN

_ROW = 52
_GAP = 8
_HEADING = 88
_MARGIN = 36


class CardScene(PanelScene):
    def lay_out(
        self, heading: str, entries: Sequence[tuple[str, Action]], width: int, note: str = ""
    ) -> None:
        self._heading = heading
        self._font = self.shell.look.body(20)
        self._note = wrapped(note, self._font, width, most=8) if note else []
        top = _HEADING + len(self._note) * self._font.line_height + (_GAP if note else 0)
        height = top + len(entries) * (_ROW + _GAP) + _MARGIN - _GAP
        self._place = Rect(0, 0, width + 2 * _MARGIN, height).move_to(
            center=(SCREEN[0] // 2, SCREEN[1] // 2)
        )
        midtop = self._place.centerx, self._place.y + top
        self.set_buttons(column(entries, midtop, (width, _ROW), _GAP))
        self.shell.reader.read(note)

    def draw(self, painter: Painter) -> None:
        self.draw_page(painter, self._place, self._heading)
        draw_lines(painter, self._note, self._font, self._place.move(0, _HEADING - 6), centred=True)
        self.menu.draw(painter)
