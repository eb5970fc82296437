"""Steps on counters, spelt out in `add` and `if`, so that the rules and proof need no more."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from pointclick.story.conditions import And, Compare, Or
from pointclick.story.problems import Source
from pointclick.story.staging import Wait
from pointclick.story.steps import Add, If, Script

INNER = "#"
"""Starts the id of a counter that the engine keeps for a code, a cycle or a swap."""

SPARE = f"{INNER}spare"
_LAST_KEY_SHOWS = Wait(0.3)


class Code(Struct, frozen=True):
    """`keys` counts those pressed so far, and `slip` is 1 if any of them was wrong."""

    order: tuple[str, ...]
    keys: str
    slip: str
    right: Script
    wrong: Script
    hints: Script = ()


class Counting:
    """Its steps are all said to be written at one `source`."""

    def __init__(self, highest: Mapping[str, int], source: Source) -> None:
        self._highest = highest
        self._source = source

    def put(self, counter: str, number: int) -> Script:
        return self._add(counter, -self._highest[counter]) + self._add(counter, number)

    def pour(self, giver: str, taker: str) -> Script:
        """As much as the one has and the other has room for, in powers of two."""
        most = min(self._highest[giver], self._highest[taker])
        return tuple(
            If(
                And(
                    (Compare(giver, ">=", dose), Compare(taker, "<=", self._highest[taker] - dose))
                ),
                self._add(giver, -dose) + self._add(taker, dose),
                (),
            )
            for dose in (1 << power for power in reversed(range(most.bit_length())))
        )

    def swap(self, one: str, other: str) -> Script:
        there = self.put(SPARE, 0) + self.pour(one, SPARE)
        return there + self.pour(other, one) + self.pour(SPARE, other)

    def cycle(self, counter: str, scripts: Sequence[Script], first: int = 0) -> Script:
        """By halves, so that a long cycle is not a deep one."""
        if half := len(scripts) // 2:
            earlier = self.cycle(counter, scripts[:half], first)
            later = self.cycle(counter, scripts[half:], first + half)
            return (If(Compare(counter, "<", first + half), earlier, later),)
        return self.put(counter, (first + 1) % (self._highest[counter] + 1)) + scripts[0]

    def press(self, code: Code, key: str) -> Script:
        is_due = Or(
            tuple(Compare(code.keys, "==", n) for n, e in enumerate(code.order) if e == key)
        )
        verdict = If(Compare(code.slip, "==", 0), code.right, self.put(code.slip, 0) + code.wrong)
        return (
            *code.hints,
            If(Compare(code.keys, "==", 0), self.put(code.slip, 0), ()),
            If(is_due, (), self._add(code.slip, 1)),
            *self._add(code.keys, 1),
            If(
                Compare(code.keys, "==", len(code.order)),
                (_LAST_KEY_SHOWS, *self.put(code.keys, 0), verdict),
                (),
            ),
        )

    def start_afresh(self, code: Code) -> Script:
        return self.put(code.keys, 0) + self.put(code.slip, 0)

    def _add(self, counter: str, amount: int) -> Script:
        return (Add(counter, amount, self._source),) if amount else ()
