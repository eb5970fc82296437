"""The journal: things to do, clues, and the scrapbook."""

from functools import partial

from pygame import Rect

from pointclick.desktop.buttons import Entry, draw_tick
from pointclick.desktop.scenes.booklet import Booklet
from pointclick.desktop.shell import Opener, Shell
from pointclick.desktop.typesetting import Passage, draw_fitted, draw_lines
from pointclick.render.painter import Painter
from pointclick.session.scrapbook import JournalEntry, clues

_PICTURE = 72


class JournalScene(Booklet):
    def __init__(self, shell: Shell) -> None:
        goals = shell.session.narrator.goals(shell.session.state)
        self._goals = sorted(goals, key=lambda goal: goal[1])
        texts = [text for text, _ in self._goals]
        super().__init__(shell, shell.label("to_do"), texts, tabs=_tabs(shell))

    def read_out(self, passage: Passage) -> None:
        """A listener cannot tell which are ticked."""
        if not self._goals[passage.index][1]:
            super().read_out(passage)

    def draw_passage(self, painter: Painter, passage: Passage, place: Rect) -> None:
        _, is_done = self._goals[passage.index]
        colour = painter.colours.faded if is_done else None
        draw_lines(painter, passage.lines, self.font, place, colour, spoken=self.shell.reader.lit())
        middle = place.x - 30, place.y + self.font.line_height // 2
        draw_tick(painter, Rect(0, 0, 24, 24).move_to(center=middle), is_done)


class _EntriesScene(Booklet):
    def __init__(self, shell: Shell, heading: str, entries: list[JournalEntry]) -> None:
        self._entries, texts = entries, [each.text for each in entries]
        super().__init__(shell, shell.label(heading), texts, least=_PICTURE, tabs=_tabs(shell))

    def draw_passage(self, painter: Painter, passage: Passage, place: Rect) -> None:
        entry, height = self._entries[passage.index], len(passage.lines) * self.font.line_height
        if entry.is_heading:
            font, row = painter.look.heading(28), place.move_to(height=_PICTURE)
            draw_fitted(painter, entry.text, font, row, centred=False)
            return
        super().draw_passage(painter, passage, place.move(0, max(0, _PICTURE - height) // 2))
        if entry.picture:
            first, *_ = painter.look.cells(painter.look.fitted(entry.picture, _PICTURE))
            painter.picture(first, topright=place.move(-8, 0).topleft)


class CluesScene(_EntriesScene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, "clues", clues(shell.session.story, shell.session.state))


class ScrapbookScene(_EntriesScene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, "scrapbook", shell.session.scrapbook())


def _tabs(shell: Shell) -> list[Entry]:
    def turn_to(screen: Opener) -> None:
        shell.pop()
        shell.push(screen)

    story = shell.session.story
    parts = {
        JournalScene: ("journal", story.goals),
        CluesScene: ("clues", story.clues),
        ScrapbookScene: ("scrapbook", story.scrapbook),
    }
    tabs: list[Entry] = [
        (shell.label(key), partial(turn_to, screen))
        for screen, (key, is_used) in parts.items()
        if is_used
    ]
    return tabs if tabs[1:] or not story.goals else []
