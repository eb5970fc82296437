"""What an action asks of the world outside the tableau."""

from typing import ClassVar, Literal

from pointclick.performance.actions import Await, Leaf
from pointclick.performance.tableau import Tableau
from pointclick.story.media import Sound, Sprite


class Effect(Leaf, frozen=True):
    """The player hands it on. One that `outlasts_a_skip` is handed on even then."""

    outlasts_a_skip: ClassVar[bool] = True


class Sounded(Effect, frozen=True):
    """A game's sound, or the built-in one of that name."""

    sound: Sound | str
    is_voice: bool = False
    outlasts_a_skip = False


class Told(Effect, frozen=True):
    """Words for the log, and to be read aloud.

    A `line` has a `Speak` to follow, which plays any recording. What is `unseen` has none.
    """

    text: str
    speaker: str | None = None
    kind: Literal["remark", "line", "unseen"] = "remark"


class Announced(Effect, frozen=True):
    """A room's name, and what it looks like."""

    name: str
    look: str


class Needed(Effect, frozen=True):
    """Pictures that will soon be shown, and can be read meanwhile. An `Await` follows."""

    room: Tableau | None = None
    sprites: tuple[Sprite, ...] = ()
    picture: Tableau | None = None
    outlasts_a_skip = False


class Quit(Effect, frozen=True):
    pass


def once_read(sprite: Sprite | None) -> tuple[Leaf, ...]:
    """Holds the action until the window has that sheet."""
    return (Needed(sprites=(sprite,)), Await()) if sprite else ()
