"""The line that opens when the player types."""

from collections import deque

import pygame
from pygame import Rect

from pointclick.desktop.inputs import Input, Key
from pointclick.desktop.shell import Shell
from pointclick.desktop.text_field import TextField
from pointclick.parser.lines import LONGEST_LINE
from pointclick.render.painter import Painter

PLACE = Rect(200, 568, 880, 66)


class CommandLine:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self.is_open = False
        # One letter over the limit is kept, so that the parser says why it will not read the line.
        self._field = TextField(PLACE, LONGEST_LINE + 1)
        self._history: list[str] = []
        self._recalled = 0
        self._completions: deque[str] = deque()

    @property
    def text(self) -> str:
        return self._field.text

    def handle(self, event: Input) -> str:
        """Returns the line once it is entered."""
        self.is_open = True
        match event:
            case Key() if self._field.is_composing:
                pass
            case Key(pygame.K_RETURN):
                return self._take()
            case Key(pygame.K_ESCAPE):
                self.close()
            case Key(pygame.K_TAB):
                self._complete()
            case Key(pygame.K_UP | pygame.K_DOWN as key):
                self.recall(-1 if key == pygame.K_UP else 1)
            case _:
                self._field.handle(event)
        return ""

    def recall(self, step: int) -> None:
        self.is_open = True
        self._recalled = min(len(self._history), max(0, self._recalled + step))
        self._field.set([*self._history, ""][self._recalled])

    def close(self) -> None:
        self.is_open = False
        self._completions.clear()
        self._recalled = len(self._history)
        self._field.set("")

    def draw(self, painter: Painter) -> None:
        if self.is_open:
            self._field.draw(painter, self._shell.label("prompt"))

    def _take(self) -> str:
        line = self.text
        if line.strip() and self._history[-1:] != [line]:
            self._history.append(line)
        self.close()
        return line

    def _complete(self) -> None:
        """Tab again gives the next thing that the line could be."""
        if self.text not in self._completions:
            session = self._shell.session
            self._completions = deque(session.parser.completions(self.text, session.state))
        if self._completions:
            self._field.set(self._completions[0])
            self._completions.rotate(-1)
