"""What a move brought about, for a front end to show."""

from enum import StrEnum, auto
from typing import TypeAlias

from msgspec import Struct

from pointclick.tower.climb import Climb, Doorway
from pointclick.tower.rulebook import Risk


class Opened(Struct, frozen=True):
    """Unless it `is_fresh`, its joke has been told lately."""

    risk: Risk
    doorway: Doorway
    misled: bool
    is_fresh: bool


class Met(Struct, frozen=True):
    """`greeting` is the number of one that has not been heard lately, if any is left."""

    enemy: str
    greeting: int | None


class Used(Struct, frozen=True):
    trick: str


class Acted(Struct, frozen=True):
    """The foe does what it showed, unless that `is_spoilt`."""

    intent: str
    is_spoilt: bool = False


class Twist(StrEnum):
    DODGED = auto()
    TOPPLED = auto()
    YAWNED = auto()
    REASSEMBLED = auto()


class Recovered(Struct, frozen=True):
    """The foe has."""

    amount: int


class Cause(StrEnum):
    """Why a number changed."""

    ATTACK = auto()
    ECHO = auto()
    THORNS = auto()
    PONG = auto()
    ENEMY = auto()
    GUARDED = auto()
    PRICKLES = auto()
    FLAMES = auto()
    TALE = auto()
    REST = auto()
    POISON = auto()
    LINGERING = auto()
    HEAL = auto()
    TONIC = auto()
    MENDING = auto()
    REVIVAL = auto()
    COINS = auto()
    PURSE = auto()
    LOOT = auto()
    SPARE = auto()
    MILESTONE = auto()
    THEFT = auto()


class Struck(Struct, frozen=True):
    damage: int
    cause: Cause


class Hurt(Struct, frozen=True):
    damage: int
    cause: Cause


class Healed(Struct, frozen=True):
    amount: int
    cause: Cause


class Paid(Struct, frozen=True):
    amount: int
    cause: Cause
    floor: int


class Won(Struct, frozen=True):
    enemy: str
    has_last_word: bool


class Fled(Struct, frozen=True):
    got_away: bool


class Found(Struct, frozen=True):
    gear: tuple[str, ...]


class Wore(Struct, frozen=True):
    gear: str
    makes_a_set: bool


class Began(Struct, frozen=True):
    tale: str


class Chose(Struct, frozen=True):
    tale: str
    option: str
    is_lucky: bool


class Peddled(Struct, frozen=True):
    greeting: int | None


class Got(Struct, frozen=True):
    """A tonic, an artifact, a boon or a passing effect."""

    id: str


class Parted(Struct, frozen=True):
    """With a tonic or a piece of gear."""

    id: str


class WoreOff(Struct, frozen=True):
    effect: str


class Way(StrEnum):
    STAIRS = auto()
    RIDE = auto()
    FALL = auto()
    BACK = auto()
    """To the same floor's doors, which are dealt afresh."""


class Moved(Struct, frozen=True):
    floors: int
    way: Way


class Finished(Struct, frozen=True):
    gave_up: bool


Event: TypeAlias = (
    Opened
    | Met
    | Used
    | Acted
    | Twist
    | Recovered
    | Struck
    | Hurt
    | Healed
    | Paid
    | Won
    | Fled
    | Found
    | Wore
    | Began
    | Chose
    | Peddled
    | Got
    | Parted
    | WoreOff
    | Moved
    | Finished
)


class Beat(Struct, frozen=True):
    """An event, and the climb just after it."""

    event: Event
    climb: Climb


class Outcome(Struct, frozen=True):
    climb: Climb
    beats: tuple[Beat, ...]
