"""What happened, with its words."""

from enum import Enum, auto

from msgspec import Struct

from pointclick.engine.events import Event
from pointclick.engine.state import State


class Notice(Enum):
    """The session's own events."""

    TOLD = auto()
    HINTED = auto()
    DRAWN = auto()
    """Text that is a picture, for a terminal."""
    FAILED = auto()
    JUMPED = auto()
    """The state was replaced, by a new game, a load or an undo."""
    RELOADED = auto()
    """The story was replaced, and the state fitted to it."""
    QUIT = auto()


class Cue(Struct, frozen=True):
    """`text` is the bare words; `lines` is how a terminal prints them."""

    event: Event | Notice
    state: State
    text: str = ""
    lines: tuple[str, ...] = ()
