"""What is shown in place of a crash."""

from pointclick.desktop.scenes.card import CardScene
from pointclick.desktop.shell import Screen, Shell
from pointclick.render.painter import Painter


class CrashScene(CardScene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        entries = [(shell.label("to_title"), self.close), (shell.label("quit"), shell.quit)]
        self.lay_out(shell.label("oops"), entries, 1000, "\n".join(shell.session.latest.lines))

    def close(self) -> None:
        self.shell.switch_to(Screen.TITLE)

    def draw(self, painter: Painter) -> None:
        painter.dim(1)
        super().draw(painter)
