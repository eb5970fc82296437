"""What can happen on stage, as a tree whose leaves each do one thing."""

from collections.abc import Callable, Iterator, Sequence
from typing import ClassVar, TypeAlias

from msgspec import Struct

from pointclick.performance.recording import Recording
from pointclick.performance.tableau import Line, Tableau


class Pace(Struct, frozen=True):
    """How this player likes things shown. It never changes how they end.

    `pages` gives what is on each page of a text, and `seconds_to_read` how long so many letters
    stay up by themselves. With `follows_the_voice`, a recorded line stays only while it is heard.
    """

    pages: Callable[[str], Sequence[str]]
    letters_a_second: float
    seconds_to_read: Callable[[int], float]
    is_calm: bool = False
    recording_of: Callable[[Line], Recording | None] = lambda _: None
    follows_the_voice: bool = False


class Leaf(Struct, frozen=True, kw_only=True):
    """It lasts that many `seconds`. One that `is_clickable` ends early at a click.

    What it leaves behind must not depend on how far it had got: that is why skipping works.
    """

    seconds: float = 0
    is_clickable: ClassVar[bool] = False

    def begun(self, tableau: Tableau, pace: Pace) -> "Action":
        """What is really played, now that its moment has come. It must end in the same way."""
        return self

    def during(self, tableau: Tableau, elapsed: float) -> Tableau:
        return tableau

    def over(self, tableau: Tableau) -> Tableau:
        return tableau


class Wait(Leaf, frozen=True):
    pass


class Await(Leaf, frozen=True):
    """Waits until the window is ready, as once it has read some pictures."""


class Listen(Leaf, frozen=True):
    """Waits until the window has finished reading something out, or for a click."""


class InTurn(Struct, frozen=True):
    parts: tuple["Action", ...] = ()


class Together(Struct, frozen=True):
    """If two parts disagree, the later one has the last word."""

    parts: tuple["Action", ...] = ()


Action: TypeAlias = Leaf | InTurn | Together


def leaves_of(action: Action) -> Iterator[Leaf]:
    if isinstance(action, Leaf):
        yield action
    else:
        for part in action.parts:
            yield from leaves_of(part)


def after(action: Action, tableau: Tableau) -> Tableau:
    """The tableau once it is over."""
    for leaf in leaves_of(action):
        tableau = leaf.over(tableau)
    return tableau
