"""The limits past which analysis gives up instead of guessing, and where its time went."""

import time
from collections import defaultdict
from collections.abc import Callable
from typing import TypeVar

from pointclick.story.problems import Source

SECONDS = 120
MOST_NODES = 1 << 24
MOST_BITS = 3000
DEEPEST_JUMPS = 100

WHOLE_GAME = Source("scenes")

T = TypeVar("T")


class TooHardError(Exception):
    """Its message says which limit was met, and `source` is the script that cost most."""

    def __init__(self, message: str, source: Source = WHOLE_GAME) -> None:
        super().__init__(message)
        self.source = source


class Budget:
    """`bulk` says what makes the game's state as large as it is."""

    def __init__(
        self,
        seconds: float = SECONDS,
        report: Callable[[str, float], None] | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.bulk = ""
        self._seconds, self._report, self._clock = seconds, report, clock
        self._began = self._since = clock()
        self._doing, self._script = "reading the game", WHOLE_GAME
        self._by_task: defaultdict[str, float] = defaultdict(float)
        self._by_script: defaultdict[Source, float] = defaultdict(float)

    @property
    def left(self) -> float:
        return self._began + self._seconds - self._clock()

    def spend(self, doing: str, on: Source = WHOLE_GAME) -> None:
        """Begins another piece of work, if there is time for it."""
        self.go_on()
        self._book()
        self._doing, self._script = doing, on

    def go_on(self) -> None:
        if (left := self.left) < 0:
            raise self.overrun()
        if self._report:
            self._report(self._doing, self._seconds - left)

    def overrun(self) -> TooHardError:
        self._book()
        script = _costliest(self._by_script)
        sentences = [
            f"it took more than {self._seconds:g} seconds, mostly in {_costliest(self._by_task)}"
            + (", and this script cost most" if script != WHOLE_GAME else ""),
            self.bulk,
            f"`--seconds {max(SECONDS, 4 * self._seconds):g}` gives it more time",
        ]
        return TooHardError(". ".join(filter(None, sentences)), script)

    def _book(self) -> None:
        spent, self._since = (now := self._clock()) - self._since, now
        self._by_task[self._doing] += spent
        self._by_script[self._script] += 0 if self._script == WHOLE_GAME else spent


def _costliest(seconds: dict[T, float]) -> T:
    # A copy, since another thread may ask while the analysis goes on.
    return max(list(seconds.items()), key=lambda each: each[1])[0]
