"""The panels at the top: a line as it types out, and beneath it any passing remark."""

import functools
import math

from pygame import Rect, Surface
from pygame.font import Font

from pointclick.desktop.shell import Shell
from pointclick.desktop.typesetting import draw_lines, line_height
from pointclick.engine.scope import costume_of, worded
from pointclick.performance.tableau import Line, Tableau
from pointclick.render.figures import colour_of
from pointclick.render.lettering import width_of, wrapped
from pointclick.story.layout import SCREEN
from pointclick.story.text import capitalised

_WIDEST_TEXT = 860
_LINES_A_PAGE = 3
_MOST_REMARK_LINES = 12
_PORTRAIT = 112
_SYLLABLE_SECONDS = 0.11
_BLINK_EVERY, _BLINK_SECONDS = 3.2, 0.14


class Speech:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell

    def pages(self, text: str) -> list[int]:
        return [sum(map(len, page)) for page in _paged(text, self._font, _LINES_A_PAGE)]

    def name_of(self, speaker: str, tableau: Tableau) -> str:
        story, state = tableau.stage.story, tableau.state
        return capitalised(worded(story.speaker(speaker, state.room).name, story, state))

    def line_place(self, tableau: Tableau) -> Rect | None:
        if (line := tableau.line) is None:
            return None
        top = self._shell.skin.sized(26) if line.speaker else 14
        return self._place(self._page(line), top, has_speaker=bool(line.speaker))

    def remark_place(self, tableau: Tableau) -> Rect | None:
        if not tableau.remark:
            return None
        above = self.line_place(tableau)
        return self._place(
            self._remark(tableau), above.bottom + 8 if above else 14, has_speaker=False
        )

    def lowest(self, tableau: Tableau) -> Rect | None:
        return self.remark_place(tableau) or self.line_place(tableau)

    def draw(self, screen: Surface, tableau: Tableau) -> None:
        if place := self.remark_place(tableau):
            self._draw_panel(screen, place, self._remark(tableau), Line(""))
        if (line := tableau.line) and (place := self.line_place(tableau)):
            self._draw_panel(screen, place, self._page(line), line)
            if line.speaker:
                self._draw_speaker(
                    screen, line.speaker, place, tableau, is_talking=line.letters is not None
                )
            if line.is_waiting:
                arrow, sway = (
                    self._shell.skin.picture("more", 36),
                    self._shell.skin.sway(5 * tableau.clock),
                )
                screen.blit(
                    arrow, arrow.get_rect(center=place.bottomright).move(3 * sway - 16, -10)
                )

    @property
    def _font(self) -> Font:
        return self._shell.skin.body(25)

    def _page(self, line: Line) -> list[str]:
        # The text may have been made smaller since the line began.
        pages = _paged(line.text, self._font, _LINES_A_PAGE)
        return pages[min(line.page, len(pages) - 1)]

    def _remark(self, tableau: Tableau) -> list[str]:
        return _paged(tableau.remark, self._font, _MOST_REMARK_LINES)[0]

    def _place(self, lines: list[str], top: int, has_speaker: bool) -> Rect:
        width = max([300, *(width_of(line, self._font) for line in lines)]) + 96 + 40 * has_speaker
        height = max(70, len(lines) * line_height(self._font) + 40)
        return Rect(0, 0, width, height).move_to(midtop=(SCREEN[0] // 2 + 28 * has_speaker, top))

    def _draw_panel(self, screen: Surface, place: Rect, page: list[str], line: Line) -> None:
        font = self._font
        self._shell.skin.draw_panel(screen, place)
        top = place.centery - len(page) * line_height(font) // 2 + (3 if line.speaker else 0)
        widest = max(width_of(each, font) for each in page or [""])
        left = place.x + 72 if line.speaker else place.centerx - widest // 2
        shown = _first_letters(page, math.inf if line.letters is None else line.letters)
        draw_lines(screen, shown, font, Rect(left, top, 0, 0))

    def _draw_speaker(
        self, screen: Surface, id: str, place: Rect, tableau: Tableau, is_talking: bool
    ) -> None:
        skin, character = self._shell.skin, tableau.stage.story.speaker(id, tableau.state.room)
        tag = skin.tag(self.name_of(id, tableau), colour_of(character))
        screen.blit(tag, tag.get_rect(bottomleft=(place.x + 62, place.y + 17)))
        costume = costume_of(character, tableau.state).in_mood(tableau.moods.get(id, ""))
        face, *others = skin.faces(character, costume, _PORTRAIT)
        if is_talking:
            mouths = [*others[1:], face]
            face = mouths[int(tableau.clock / _SYLLABLE_SECONDS) % len(mouths)]
        elif others and tableau.clock % _BLINK_EVERY > _BLINK_EVERY - _BLINK_SECONDS:
            face = others[0]
        screen.blit(face, face.get_rect(center=(place.x + 2, place.y + 36)))


@functools.lru_cache(maxsize=8)
def _paged(text: str, font: Font, lines_a_page: int) -> list[list[str]]:
    lines = wrapped(text, font, _WIDEST_TEXT)
    return [lines[top : top + lines_a_page] for top in range(0, len(lines), lines_a_page)] or [[]]


def _first_letters(lines: list[str], count: float) -> list[str]:
    shown = []
    for line in lines:
        shown.append(line[: int(min(max(0, count), len(line)))])
        count -= len(line)
    return shown
