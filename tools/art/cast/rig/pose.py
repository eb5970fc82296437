"""What one frame of a character is doing, apart from who the character is."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Literal

Eyes = Literal[
    "open", "wide", "shut", "happy", "squint", "starry", "screwed", "shocked", "glaring", "drooping"
]
Mouth = Literal[
    "smile", "wry", "eh", "ah", "oh", "ee", "laugh", "gasp", "fret", "wail", "grit", "frown"
]
Hand = Literal["rest", "open", "point", "fist"]


class View(Enum):
    FRONT = auto()
    SIDE = auto()  # three-quarters, facing right
    BACK = auto()


@dataclass(frozen=True)
class Face:
    """`brows` lifts both eyebrows and `worry` their inner ends; `gaze` runs from -1 to 1."""

    eyes: Eyes = "open"
    mouth: Mouth = "smile"
    brows: float = 0
    worry: float = 0
    gaze: tuple[float, float] = (0, 0)


@dataclass(frozen=True)
class Arm:
    """Degrees from hanging straight: forwards in the side view, outwards in the other two.

    A `length` under 1 foreshortens. `turned` puts the thumb on the other side of the hand, and
    `on_top` draws the arm over the head.
    """

    swing: float = 0
    bend: float = 0
    hand: Hand = "rest"
    wrist: float = 0
    length: float = 1
    turned: bool = False
    on_top: bool = False


@dataclass(frozen=True)
class Foot:
    """An offset from where the foot stands. A positive `pitch` raises the heel, in degrees."""

    x: float = 0
    lift: float = 0
    pitch: float = 0


@dataclass(frozen=True)
class Pose:
    """Pairs run left to right on the screen, so in the side view the near limb comes first.

    `shift` and `rise` move the hips, `lean` turns the body and `tilt` the head. `hunch` lifts the
    shoulders. Hair and cloth trail behind the body: `sway` across and `flounce` up, from -1 to 1.
    """

    view: View
    arms: tuple[Arm, Arm] = (Arm(), Arm())
    feet: tuple[Foot, Foot] = (Foot(), Foot())
    face: Face = field(default_factory=Face)
    shift: float = 0
    rise: float = 0
    lean: float = 0
    tilt: float = 0
    breath: float = 0
    hunch: float = 0
    sway: float = 0
    flounce: float = 0
    seated: bool = False

    def with_arm(self, index: int, arm: Arm) -> "Pose":
        return replace(self, arms=(self.arms[0], arm) if index else (arm, self.arms[1]))

    def with_eyes(self, eyes: Eyes) -> "Pose":
        return replace(self, face=replace(self.face, eyes=eyes))

    def with_mouth(self, mouth: Mouth) -> "Pose":
        return replace(self, face=replace(self.face, mouth=mouth))


def between(start: Arm, end: Arm, amount: float) -> Arm:
    """An arm part of the way to `end`, whose hand it already has."""
    return replace(
        end,
        swing=start.swing + (end.swing - start.swing) * amount,
        bend=start.bend + (end.bend - start.bend) * amount,
        wrist=start.wrist + (end.wrist - start.wrist) * amount,
        length=start.length + (end.length - start.length) * amount,
    )
