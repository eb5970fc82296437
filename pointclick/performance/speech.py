"""Leaves that put words on the screen."""

import math
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import ClassVar

from msgspec.structs import replace

from pointclick.performance.actions import Action, InTurn, Leaf, Listen, Pace
from pointclick.performance.figure import Who
from pointclick.performance.recording import Moment, Recording, letters_in
from pointclick.performance.tableau import Line, Tableau

_ECHO_SECONDS = 0.7
_BREATH_SECONDS = 0.5


class Speak(Leaf, frozen=True):
    """Shows a line a page at a time: typed out, or whole while its recording plays.

    A question stays beside its choices. An echo of a choice, read already, goes by itself.
    """

    line: Line
    who: Who | None = None
    is_question: bool = False
    is_echo: bool = False

    def begun(self, tableau: Tableau, pace: Pace) -> Action:
        recording = pace.recording_of(self.line)
        return InTurn((*(self._heard(recording, pace) if recording else self._typed(pace)),))

    def _typed(self, pace: Pace) -> Iterator[Action]:
        for page, letters in enumerate(pages := [*map(len, pace.pages(self.line.text))]):
            line, is_last = replace(self.line, page=page), page == len(pages) - 1
            yield Typing(line, letters, self.who, seconds=letters / pace.letters_a_second)
            if is_last and self.is_echo:
                yield ReadingPause(line, seconds=_ECHO_SECONDS)
            elif not (is_last and self.is_question):
                yield ReadingPause(
                    replace(line, is_waiting=True), seconds=pace.seconds_to_read(letters)
                )

    def _heard(self, recording: Recording, pace: Pace) -> Iterator[Action]:
        pages = pace.pages(self.line.text)
        turns = accumulate(len(letters_in(page)) for page in pages[:-1])
        times = [0.0, *map(recording.time_of, turns)]
        end = recording.seconds + (0 if self.is_question else _BREATH_SECONDS)
        stays = not (self.is_question or self.is_echo or pace.follows_the_voice)
        if stays:
            end = max(end, times[-1] + pace.seconds_to_read(len(pages[-1])))
        yield Listen()
        for page, (start, stop) in enumerate(pairwise([*times, end])):
            line = replace(self.line, page=page)
            yield Hearing(line, Moment(recording, start), self.who, stays, seconds=stop - start)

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


class Hearing(Leaf, frozen=True):
    """A page, from the `start` of its words. If it `stays` after them, it asks for a click."""

    line: Line
    start: Moment
    who: Who | None
    stays: bool
    is_clickable: ClassVar[bool] = True

    def during(self, tableau: Tableau, elapsed: float) -> Tableau:
        recording, seconds = self.start.recording, self.start.seconds + elapsed
        heard = Moment(recording, seconds) if seconds < recording.seconds else None
        line = replace(self.line, heard=heard, is_waiting=self.stays and not heard)
        tableau = tableau.changing(self.who, is_talking=line.is_sounding) if self.who else tableau
        return replace(tableau, line=line, remark="")


class ReadingPause(Leaf, frozen=True):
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
