"""What a player asks of the world, by click or by typing."""

from typing import Literal, TypeAlias

from msgspec import Struct

from pointclick.story.verbs import Verb
from pointclick.story.world import Hero, Item, Target, Thing


class LookAround(Struct, frozen=True, tag=True):
    pass


class CloseView(Struct, frozen=True, tag=True):
    pass


class Wait(Struct, frozen=True, tag=True):
    """For that timer to run out, or else for the next."""

    timer: str | None = None


class Act(Struct, frozen=True):
    """`open chest`, or `set clock to 4`"""

    verb: Verb
    target: Target
    number: int = 0


class Apply(Struct, frozen=True):
    """`use key on chest`, or `give bread to gull`"""

    verb: Literal[Verb.USE, Verb.GIVE]
    item: Item | Thing
    target: Target


class SwitchTo(Struct, frozen=True):
    hero: Hero


class Choose(Struct, frozen=True, tag=True):
    """Counts from 1, among the choices on offer."""

    number: int


class SetGentle(Struct, frozen=True, tag=True):
    """A setting that is a command, so that a seed and its commands still give one game."""

    gentle: bool


Command: TypeAlias = LookAround | CloseView | Wait | Act | Apply | SwitchTo | Choose | SetGentle
