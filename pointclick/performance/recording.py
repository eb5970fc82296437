"""A recorded line, as far as it shows: when it is loud, and when each letter is reached."""

from bisect import bisect_right
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

TICK_SECONDS = 0.02
LOUDEST = 255


class Recording(Struct, frozen=True, eq=False):
    """`levels` has a byte for each tick: nought in a pause, and otherwise up to `LOUDEST`.

    `times` has one for each of the `letters_in` its words.
    """

    file: Path
    levels: bytes
    times: tuple[float, ...]

    @property
    def seconds(self) -> float:
        return len(self.levels) * TICK_SECONDS

    def time_of(self, letter: int) -> float:
        return self.times[letter] if letter < len(self.times) else self.seconds


class Moment(NamedTuple):
    """So many `seconds` into a recording."""

    recording: Recording
    seconds: float

    @property
    def level(self) -> float:
        """From 0 to 1."""
        levels, tick = self.recording.levels, int(self.seconds / TICK_SECONDS)
        return levels[tick] / LOUDEST if 0 <= tick < len(levels) else 0

    @property
    def letter(self) -> int:
        """In a pause, the last that was said."""
        return max(0, bisect_right(self.recording.times, self.seconds) - 1)


class Spoken(NamedTuple):
    """The `letters_in` a text that is being read, and which of them the voice is `at`."""

    letters: str
    at: int


def letters_in(text: str) -> str:
    """They stay the same however the text is set in lines and pages."""
    return "".join(filter(str.isalnum, text))
