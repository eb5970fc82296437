"""What a player can do to a thing, and which way a door can lead."""

from enum import StrEnum, auto
from typing import NamedTuple


class Verb(StrEnum):
    LOOK = auto()
    TAKE = auto()
    OPEN = auto()
    CLOSE = auto()
    PUSH = auto()
    PULL = auto()
    READ = auto()
    SEARCH = auto()
    TALK = auto()
    USE = auto()
    GO = auto()
    GIVE = auto()
    DROP = auto()
    SET = auto()


REACTION_VERBS: tuple[Verb, ...] = tuple(
    verb for verb in Verb if verb not in (Verb.GIVE, Verb.DROP, Verb.SET)
)
"""The verbs that can stand alone as a reaction's key."""

CLICK_ORDER = (
    *(Verb.TALK, Verb.USE, Verb.OPEN, Verb.PUSH, Verb.PULL),
    *(Verb.TAKE, Verb.SEARCH, Verb.READ),
)
"""A left click does the first of these that a thing has, or else looks."""

HANDS_FREE = (Verb.LOOK, Verb.READ, Verb.TALK, Verb.GO)
"""The hero does not reach out for these, and the cursor is not a hand."""


class Trigger(NamedTuple):
    """The key of a reaction: `look`, or `give bread`. A `tool` is another thing of the room."""

    verb: Verb
    item: str | None = None
    tool: str | None = None


class Direction(StrEnum):
    """Listed in opposite pairs."""

    NORTH = auto()
    SOUTH = auto()
    EAST = auto()
    WEST = auto()
    NORTHEAST = auto()
    SOUTHWEST = auto()
    NORTHWEST = auto()
    SOUTHEAST = auto()
    UP = auto()
    DOWN = auto()
    IN = auto()
    OUT = auto()

    @property
    def opposite(self) -> "Direction":
        directions = list(Direction)
        return directions[directions.index(self) ^ 1]


class Facing(StrEnum):
    """Which way a figure looks on the screen."""

    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
