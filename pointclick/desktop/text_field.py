"""One line of text that the player edits."""

import pygame
from pygame import Rect

from pointclick.desktop.inputs import Composing, Input, Key, Typed, types_text
from pointclick.render.lettering import printable, runs_leftward, width_of
from pointclick.render.painter import Painter
from pointclick.render.writing import is_right_to_left


class TextField:
    def __init__(self, place: Rect, longest: int) -> None:
        self.text = ""
        self.place = place
        self._longest = longest
        self._caret = 0
        self._composing = ""

    def set(self, text: str, caret: int | None = None) -> None:
        self.text, self._composing = text, ""
        self._caret = len(text) if caret is None else min(len(text), max(0, caret))

    @property
    def is_composing(self) -> bool:
        """While an input method is at work, keys such as Enter are meant for it."""
        return bool(self._composing)

    def handle(self, event: Input) -> bool:
        """Whether it was typing or editing."""
        text, caret = self.text, self._caret
        match event:
            case Composing(composing):
                self._composing = printable(composing)
            case Typed(typed):
                typed = printable(typed)[: max(0, self._longest - len(text))]
                self.set(text[:caret] + typed + text[caret:], caret + len(typed))
            case Key() if self.is_composing:
                pass
            case Key(pygame.K_BACKSPACE):
                self.set(text[: max(0, caret - 1)] + text[caret:], caret - 1)
            case Key(pygame.K_DELETE):
                self.set(text[:caret] + text[caret + 1 :], caret)
            case Key(pygame.K_LEFT | pygame.K_RIGHT as key):
                is_onward = (key == pygame.K_RIGHT) != is_right_to_left(text)
                self.set(text, caret + (1 if is_onward else -1))
            case Key(pygame.K_HOME | pygame.K_END as key):
                self.set(text, 0 if key == pygame.K_HOME else None)
            case Key(key):
                # Its text follows, so it must not act as a control.
                return types_text(key)
            case _:
                return False
        return True

    def draw(self, painter: Painter, prompt: str, has_caret: bool = True) -> None:
        font, inside, ink = painter.look.body(25), self.place.inflate(-68, -14), painter.colours.ink
        before = self.text[: self._caret]
        shown = before + self._composing + self.text[self._caret :]
        settled, caret = width_of(before, font), width_of(before + self._composing, font)
        is_leftward, hidden = runs_leftward(shown or prompt, font), max(0, caret + 4 - inside.width)

        def x_of(along: int) -> int:
            return inside.right - along + hidden if is_leftward else inside.x + along - hidden

        painter.frame("panel", self.place)
        with painter.clipped(inside):
            anchor = {"midright" if is_leftward else "midleft": (x_of(0), inside.centery)}
            painter.text(
                shown or prompt, font, ink if shown else painter.colours.faded, 0, **anchor
            )
            underline = Rect(0, inside.centery + font.points // 2, caret - settled, 2)
            painter.box(ink, underline.move_to(x=min(x_of(settled), x_of(caret))))
            if has_caret:
                bar = Rect(x_of(caret) - (2 if is_leftward else 0), 0, 2, font.points + 4)
                painter.box(ink, bar.move_to(centery=inside.centery))
