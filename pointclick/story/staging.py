"""The steps that only show something. No rule reads them, and the proof passes over them."""

from typing import TypeAlias

from msgspec import Struct

from pointclick.story.layout import Layout
from pointclick.story.media import Sound, Sprite
from pointclick.story.problems import Source
from pointclick.story.verbs import Facing


class Walk(Struct, frozen=True):
    actor: str
    mark: str
    source: Source


class Leap(Struct, frozen=True):
    actor: str
    mark: str
    source: Source


class Move(Struct, frozen=True):
    """Slides or throws a figure, item or prop. It ends `turn` degrees round, at that `scale`."""

    actor: str
    mark: str | None
    source: Source
    seconds: float = 1
    arc: float = 0
    turn: float = 0
    scale: float | None = None


class Face(Struct, frozen=True):
    actor: str
    facing: Facing
    source: Source


class Animate(Struct, frozen=True):
    """Unless the script `waits`, it is a `play`: it goes on beside whatever comes next."""

    actor: str
    pose: str
    source: Source
    waits: bool = True


class Pose(Struct, frozen=True):
    """With no `pose`, they stand at rest again."""

    actor: str
    pose: str
    source: Source


class Mood(Struct, frozen=True):
    actor: str
    mood: str
    source: Source


class Hold(Struct, frozen=True):
    actor: str
    item: str | None
    source: Source


class Burst(Struct, frozen=True):
    mark: str
    sprite: Sprite
    source: Source


class Aim(Struct, frozen=True):
    """`camera`. With no `seconds`, a longer way takes longer."""

    target: str
    source: Source
    zoom: float = 1
    seconds: float | None = None


class Shake(Struct, frozen=True):
    seconds: float


class ShowPicture(Struct, frozen=True):
    picture: Layout | None


class Describe(Struct, frozen=True):
    """Narration for wherever nothing is acted out."""

    text: str


class Wait(Struct, frozen=True):
    seconds: float


class PlaySound(Struct, frozen=True):
    sound: Sound


class PlayMusic(Struct, frozen=True):
    music: Sound


class Fade(Struct, frozen=True):
    to_black: bool


Acting: TypeAlias = Walk | Leap | Move | Face | Animate | Pose | Mood | Hold
"""These have an `actor`."""

Seen: TypeAlias = Acting | Burst | Aim | Shake | ShowPicture | Fade

Staging: TypeAlias = Seen | Describe | Wait | PlaySound | PlayMusic


def subject_of(step: Staging) -> str | None:
    """What it acts on or looks at. A mood and a held item go with someone into any picture."""
    match step:
        case Walk() | Leap() | Move() | Face() | Animate() | Pose():
            return step.actor
        case Burst():
            return step.mark
        case Aim():
            return step.target
    return None
