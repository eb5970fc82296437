"""A finger, as a mouse. A long press is a right click, so a tap is not known until it is over."""

import math
from collections.abc import Iterator

from pointclick.desktop.inputs import Click, Input, Move, Release, RightClick

_LONG_SECONDS = 0.5
_STEADY_FINGER = 18


class Touch:
    def __init__(self) -> None:
        self._down: Click | None = None
        self._held_for = 0.0
        self._was_long = False

    def inputs_from(self, event: Input) -> Iterator[Input]:
        """From the mouse's input that SDL makes of it."""
        match event, self._down:
            case Click(spot), _:
                self._down, self._held_for, self._was_long = event, 0, False
                yield Move(spot)
            case Move(spot), Click(start) if math.dist(spot, start) < _STEADY_FINGER:
                pass
            case Move() | Release(), Click() as down:
                self._down = None
                yield from (down, event)
            case _ if not (self._was_long and isinstance(event, Release)):
                yield event

    def wait(self, seconds: float) -> Iterator[Input]:
        self._held_for += seconds
        if (down := self._down) and self._held_for >= _LONG_SECONDS:
            self._down, self._was_long = None, True
            yield RightClick(down.spot)
