"""What happened, for a front end to show. A line or staging step that ran is its own event."""

from enum import Enum, StrEnum, auto
from typing import TypeAlias

from msgspec import Struct

from pointclick.engine.state import State
from pointclick.story.fighting import Result, Tactic
from pointclick.story.steps import Showing
from pointclick.story.world import Target


class Reason(StrEnum):
    NO_REACTION = auto()
    NOT_HERE = auto()
    NOT_CARRIED = auto()
    ALREADY_CARRIED = auto()
    KEPT = auto()
    LOCKED = auto()
    JUST_GO = auto()
    TRY_GIVING = auto()
    TRY_USING = auto()
    ALREADY_ACTIVE = auto()
    NOT_PLAYABLE = auto()
    CHOOSE_FIRST = auto()
    NO_SUCH_CHOICE = auto()
    NOTHING_TO_CHOOSE = auto()
    GAME_OVER = auto()
    UNHURT = auto()
    OUT_OF_RANGE = auto()
    NOT_DROPPED_HERE = auto()
    NO_VIEW = auto()


class Strand(Enum):
    """These bracket the events of a `together`, and part its strands."""

    FIRST = auto()
    NEXT = auto()
    JOINED = auto()


class Refused(Struct, frozen=True):
    """`about` is what the reason speaks of."""

    reason: Reason
    about: Target | None = None


class Barred(Struct, frozen=True):
    """A door stayed shut. Its own words follow."""


class Chose(Struct, frozen=True):
    say: str


class Gained(Struct, frozen=True):
    item: str


class Dropped(Struct, frozen=True):
    item: str


class Handed(Struct, frozen=True):
    item: str
    hero: str


class Arrived(Struct, frozen=True):
    """The active hero came into a room by a door or `go`."""


class Viewed(Struct, frozen=True):
    """A close-up was opened or closed."""


class Waited(Struct, frozen=True):
    """Time passed, and no timer was running."""


class Switched(Struct, frozen=True):
    pass


class Described(Struct, frozen=True):
    """The room's `look`, in passing."""

    lines: tuple[str, ...]


class Surveyed(Struct, frozen=True):
    """Time to list what is in sight, for a player who cannot see it."""


class Changed(Struct, frozen=True):
    """The state changed, and there is nothing to say about it."""


class Rolled(Struct, frozen=True):
    stat: str
    die: int
    bonus: int
    target: int

    @property
    def passed(self) -> bool:
        return self.die + self.bonus >= self.target


class Overlooked(Struct, frozen=True):
    """A search missed what is hidden there."""

    thing: Target


class Met(Struct, frozen=True):
    monster: str


class Foiled(Struct, frozen=True):
    monster: str
    tactic: Tactic


class Struck(Struct, frozen=True):
    """The hero hit the monster."""

    monster: str
    damage: int


class Hurt(Struct, frozen=True):
    """The monster hit the hero."""

    monster: str
    damage: int


class Settled(Struct, frozen=True):
    """If it `is_scripted`, then the script has said how."""

    monster: str
    result: Result
    is_scripted: bool = False


class Woke(Struct, frozen=True):
    lost: tuple[str, ...]


class Healed(Struct, frozen=True):
    amount: int


class Ended(Struct, frozen=True):
    ending: str


Adventure: TypeAlias = Rolled | Overlooked | Met | Foiled | Struck | Hurt | Settled | Woke | Healed
"""The events of dice and fights."""

Event: TypeAlias = (
    Showing
    | Strand
    | Refused
    | Barred
    | Chose
    | Gained
    | Dropped
    | Handed
    | Arrived
    | Viewed
    | Waited
    | Switched
    | Described
    | Surveyed
    | Changed
    | Ended
    | Adventure
)


class Beat(Struct, frozen=True):
    """An event and the state just after it, so that the picture can keep pace with the words."""

    event: Event
    state: State


class Outcome(Struct, frozen=True):
    state: State
    beats: tuple[Beat, ...]
