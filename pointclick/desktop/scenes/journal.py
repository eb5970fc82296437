"""The list of things to do."""

from pygame import Rect

from pointclick.desktop.buttons import draw_tick
from pointclick.desktop.scenes.booklet import Booklet
from pointclick.desktop.shell import Shell
from pointclick.desktop.typesetting import Passage, draw_lines
from pointclick.render.painter import Painter


class JournalScene(Booklet):
    def __init__(self, shell: Shell) -> None:
        goals = shell.session.narrator.goals(shell.session.state)
        self._goals = sorted(goals, key=lambda goal: goal[1])
        super().__init__(shell, shell.label("to_do"), [text for text, _ in self._goals])

    def draw_passage(self, painter: Painter, passage: Passage, place: Rect) -> None:
        _, is_done = self._goals[passage.index]
        draw_lines(
            painter, passage.lines, self.font, place, painter.colours.faded if is_done else None
        )
        middle = place.x - 30, place.y + self.font.line_height // 2
        draw_tick(painter, Rect(0, 0, 24, 24).move_to(center=middle), is_done)
