"""What a typed line can turn out to be, besides a command for the engine."""

from enum import StrEnum, auto
from typing import TypeAlias

from msgspec import Struct

from pointclick.engine.commands import Command
from pointclick.parser.grammar import MetaCommand
from pointclick.story.world import Target


class Request(Struct, frozen=True):
    """`name` is a save's name or a language's code."""

    kind: MetaCommand
    name: str = ""


class Travel(Struct, frozen=True):
    room: str


class Trouble(StrEnum):
    BLANK = auto()
    TOO_LONG = auto()
    UNKNOWN_WORD = auto()
    NO_VERB = auto()
    INCOMPLETE = auto()
    NOT_SEEN = auto()
    NOT_IN_BAG = auto()
    NO_SUCH_HERO = auto()
    NO_WAY = auto()
    NO_IT = auto()
    NEGATED = auto()
    UNASKED = auto()
    MUDDLED = auto()
    NOTHING_THERE = auto()


class Misread(Struct, frozen=True):
    trouble: Trouble
    words: str = ""


class WhichOne(Struct, frozen=True):
    candidates: tuple[Target, ...]


Reading: TypeAlias = Command | Request | Travel | Misread | WhichOne
