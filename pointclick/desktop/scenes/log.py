"""What has been said, opened at its latest page."""

from pointclick.desktop.reader import Said
from pointclick.desktop.scenes.booklet import Booklet
from pointclick.desktop.shell import Shell
from pointclick.desktop.typesetting import Passage


class LogScene(Booklet):
    def __init__(self, shell: Shell) -> None:
        self._said = [*shell.transcript]
        super().__init__(shell, shell.label("log"), [each.shows for each in self._said], page=-1)

    def said_in(self, passage: Passage) -> Said:
        return self._said[passage.index]

    def read_out(self, passage: Passage) -> None:
        """Recordings wait for a click."""
        if not self.shell.reader.reads_everything:
            super().read_out(passage)
