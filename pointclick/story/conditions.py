"""Questions that a game asks about its state."""

from collections.abc import Iterator
from typing import Generic, Literal, TypeAlias, TypeVar

from msgspec import Struct

Comparison: TypeAlias = Literal["==", "!=", "<", "<=", ">", ">="]


OWN_FLAG = "./"
"""Starts the id of a template's flag, of which each room made from it has its own."""


class Flag(Struct, frozen=True):
    flag: str


class Has(Struct, frozen=True):
    item: str


class IsHero(Struct, frozen=True):
    hero: str


class IsLead(Struct, frozen=True):
    hero: str


class Here(Struct, frozen=True):
    hero: str


class At(Struct, frozen=True):
    hero: str
    room: str


class Following(Struct, frozen=True):
    """That hero is in the party that goes everywhere together."""

    hero: str


class Visited(Struct, frozen=True):
    room: str


class CameFrom(Struct, frozen=True):
    room: str


class Compare(Struct, frozen=True):
    """With a number, or with another counter."""

    counter: str
    comparison: Comparison
    other: int | str


class Not(Struct, frozen=True):
    condition: "Condition"


class And(Struct, frozen=True):
    conditions: tuple["Condition", ...]


class Or(Struct, frozen=True):
    conditions: tuple["Condition", ...]


Condition: TypeAlias = (
    Flag
    | Has
    | IsHero
    | IsLead
    | Here
    | At
    | Following
    | Visited
    | CameFrom
    | Compare
    | Not
    | And
    | Or
)

ALWAYS = And(())
NEVER = Or(())


def every_part(condition: Condition) -> Iterator[Condition]:
    yield condition
    if isinstance(condition, Not):
        yield from every_part(condition.condition)
    for part in condition.conditions if isinstance(condition, And | Or) else ():
        yield from every_part(part)


T = TypeVar("T")


class Variant(Struct, Generic[T], frozen=True):
    """One of a list of values, such as a room's tunes. The first whose condition holds is used."""

    value: T
    when: Condition = ALWAYS
