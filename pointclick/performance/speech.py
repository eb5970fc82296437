"""Leaves that put words on the screen."""

import math
from typing import ClassVar

from msgspec.structs import replace

from pointclick.performance.actions import Action, InTurn, Leaf, Pace
from pointclick.performance.figure import Who
from pointclick.performance.tableau import Line, Tableau

_ECHO_SECONDS = 0.7


class Speak(Leaf, frozen=True):
    """Types a line out, a page at a time.

    A question stays beside its choices. An echo of a choice, read already, goes by itself.
    """

    line: Line
    who: Who | None = None
    is_question: bool = False
    is_echo: bool = False

    def begun(self, tableau: Tableau, pace: Pace) -> Action:
        parts: list[Action] = []
        for page, letters in enumerate(pages := pace.pages(self.line.text)):
            line, is_last = replace(self.line, page=page), page == len(pages) - 1
            parts.append(Typing(line, letters, self.who, seconds=letters / pace.letters_a_second))
            if is_last and self.is_echo:
                parts.append(Reading(line, seconds=_ECHO_SECONDS))
            elif not (is_last and self.is_question):
                parts.append(
                    Reading(replace(line, is_waiting=True), seconds=pace.seconds_to_read(letters))
                )
        return InTurn(tuple(parts))

    def over(self, tableau: Tableau) -> Tableau:
        tableau = tableau.changing(self.who, is_talking=False) if self.who else tableau
        return replace(tableau, line=self.line if self.is_question else None, remark="")


class Typing(Leaf, frozen=True):
    line: Line
    letters: int
    who: Who | None
    is_clickable: ClassVar[bool] = True

    def during(self, tableau: Tableau, elapsed: float) -> Tableau:
        line = replace(self.line, letters=math.floor(self.letters * elapsed / self.seconds))
        tableau = tableau.changing(self.who, is_talking=True) if self.who else tableau
        return replace(tableau, line=line, remark="")

    def over(self, tableau: Tableau) -> Tableau:
        tableau = tableau.changing(self.who, is_talking=False) if self.who else tableau
        return replace(tableau, line=self.line, remark="")


class Reading(Leaf, frozen=True):
    line: Line
    is_clickable: ClassVar[bool] = True

    def during(self, tableau: Tableau, elapsed: float) -> Tableau:
        return replace(tableau, line=self.line)


class Ask(Leaf, frozen=True):
    """Shows a question whole, or with no line takes it down."""

    line: Line | None

    def over(self, tableau: Tableau) -> Tableau:
        return replace(tableau, line=self.line)


class Remark(Leaf, frozen=True):
    """Shows words whole. Play goes on beneath them."""

    text: str

    def over(self, tableau: Tableau) -> Tableau:
        return replace(tableau, remark=self.text)
