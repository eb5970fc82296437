"""What a climber can do."""

from enum import StrEnum, auto
from typing import TypeAlias

from msgspec import Struct

from pointclick.tower.rulebook import Risk


class Open(Struct, frozen=True):
    risk: Risk


class Use(Struct, frozen=True):
    trick: str


class Wear(Struct, frozen=True):
    gear: str


class Choose(Struct, frozen=True):
    option: str


class Buy(Struct, frozen=True):
    ware: str


class Deed(StrEnum):
    FLEE = auto()
    DRINK = auto()
    MOVE_ON = auto()
    GIVE_UP = auto()


Move: TypeAlias = Open | Use | Wear | Choose | Buy | Deed
