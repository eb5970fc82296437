"""The card that says what came of a door, a line and an icon for each thing."""

from msgspec import Struct
from pygame import Rect

from pointclick.desktop.shell import Shell
from pointclick.desktop.tower.pieces import icon
from pointclick.desktop.typesetting import draw_lines, paged
from pointclick.render.lettering import width_of
from pointclick.render.painter import Painter
from pointclick.story.layout import SCREEN

_ICON = 58
_WIDEST, _TALLEST = 820, 440
_MARGIN = 26
_GAP = 4
_TOP = (SCREEN[0] // 2, 112)


class News(Struct, frozen=True):
    """A line with no icon is an aside."""

    text: str
    icon: str | None = None


class Report:
    def __init__(self, shell: Shell, news: list[News]) -> None:
        self._shell = shell
        self._news = news
        self._font = shell.look.body(24)
        self._pages = paged(
            [each.text for each in news], self._font, (_WIDEST, _TALLEST), _GAP, _ICON
        )
        self._age = 0.0

    @property
    def is_read(self) -> bool:
        return not self._pages

    def turn_page(self) -> None:
        self._pages, self._age = self._pages[1:], 0

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self._shell.settings.auto_advance and self._pages and not self._shell.reader.busy:
            letters = sum(len(line) for passage in self._pages[0] for line in passage.lines)
            if self._age > self._shell.settings.seconds_to_read(letters):
                self.turn_page()

    def draw(self, painter: Painter) -> None:
        if self.is_read:
            return
        font, page = self._font, self._pages[0]
        heights = [max(_ICON, len(passage.lines) * font.line_height) for passage in page]
        indent = _ICON + 16
        width = indent + max(width_of(line, font) for passage in page for line in passage.lines)
        inside = Rect(0, 0, width, page[-1].top + heights[-1]).move_to(midtop=_TOP)
        panel = inside.inflate(2 * _MARGIN + 20, 2 * _MARGIN)
        painter.frame("panel", panel)
        for passage, height in zip(page, heights, strict=True):
            middle = inside.y + passage.top + height // 2
            top = middle - len(passage.lines) * font.line_height // 2
            if id := self._news[passage.index].icon:
                painter.picture(icon(self._shell, id, _ICON), midleft=(inside.x, middle))
            draw_lines(
                painter,
                passage.lines,
                font,
                Rect(inside.x + indent * bool(id), top, width - indent, 0),
            )
        nudge = 3 * self._shell.settings.sway(5 * self._age) - 16
        painter.picture(painter.look.art("more", 44), center=panel.move(nudge, -12).bottomright)
