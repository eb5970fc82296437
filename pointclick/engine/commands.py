"""What a player asks of the world, by click or by typing."""

from typing import Literal, TypeAlias

from msgspec import Struct

from pointclick.story.verbs import Verb
from pointclick.story.world import Hero, Item, Target


class LookAround(Struct, frozen=True, tag=True):
    pass


class Act(Struct, frozen=True):
    """`open chest`"""

    verb: Verb
    target: Target


class Apply(Struct, frozen=True):
    """`use key on chest`, or `give bread to gull`"""

    verb: Literal[Verb.USE, Verb.GIVE]
    item: Item
    target: Target


class SwitchTo(Struct, frozen=True):
    hero: Hero


class Choose(Struct, frozen=True, tag=True):
    """Counts from 1, among the choices on offer."""

    number: int


class SetGentle(Struct, frozen=True, tag=True):
    """A setting that is a command, so that a seed and its commands still give one game."""

    gentle: bool


Command: TypeAlias = LookAround | Act | Apply | SwitchTo | Choose | SetGentle
