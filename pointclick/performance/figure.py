"""Someone or something on stage, at one instant."""

import math
from enum import Enum, auto
from typing import Literal, NamedTuple

from msgspec import Struct

from pointclick.story.layout import Depth
from pointclick.story.media import Point, Sprite
from pointclick.story.verbs import Facing

STAND_IN_SIZE = (100, 180)

# In pixels of the screen.
_SPEED, _STRIDE = 260, 150
_STAND_IN_SPEED, _STAND_IN_STRIDE = 300, 170


class Role(Enum):
    """In the order that a script's id is looked for."""

    HERO = auto()
    NPC = auto()
    FOE = auto()
    PROP = auto()
    """A prop, item or hotspot, for as long as a script has hold of it."""

    # Enum's own is written in Python, and figures are looked up by role all the time.
    __hash__ = object.__hash__


class Who(NamedTuple):
    role: Role
    id: str


class Figure(Struct, frozen=True):
    """It stands at `rest` unless a script holds it in a `pose`, which it has been in `since`.

    A `gesture` plays once, from the time `gestured`. `offset` lifts it off its position.
    """

    who: Who
    position: Point
    facing: Facing
    depth: Depth
    unit: float
    sprite: Sprite | None = None
    rest: str = "idle"
    mood: str = ""
    """How it feels while no script says."""
    pose: str = ""
    since: float = 0
    gesture: str = ""
    gestured: float = 0
    gait: Literal["", "walk", "leap"] = ""
    strides: float = 0
    is_talking: bool = False
    offset: Point = (0, 0)
    turn: float = 0
    size: float = 1
    fixed_scale: float | None = None
    fixed_baseline: float | None = None
    lifted_from: float = -math.inf
    """The baseline that a script took it off the floor at. It stays in front of all behind that."""
    waypoint: int = 0
    lingers_until: float = -math.inf
    """A prop stays on after its script, to finish a gesture."""

    @property
    def spot(self) -> Point:
        """Where its feet are drawn."""
        return self.position[0] + self.offset[0], self.position[1] + self.offset[1]

    @property
    def baseline(self) -> float:
        own = self.position[1] if self.fixed_baseline is None else self.fixed_baseline
        return max(own, self.lifted_from)

    @property
    def scale(self) -> float:
        """Map pixels to one of its picture's. A stand-in is sized for the screen."""
        return self._nearness(self.position) * self.size * (1 if self.sprite else self.unit)

    @property
    def span(self) -> float:
        """Map pixels to one of a default distance, such as a follower's gap."""
        return self._nearness(self.position) * self.unit

    @property
    def height(self) -> float:
        """Roughly, since no picture is read here."""
        return (self.sprite.height if self.sprite else STAND_IN_SIZE[1]) * self.scale

    @property
    def flies(self) -> bool:
        return self.sprite is not None and not self.sprite.shadow

    def pace_at(self, point: Point) -> tuple[float, float]:
        """Its speed there, and the length of its stride."""
        sprite, nearness = self.sprite, self._nearness(point)
        speed = (sprite.speed or _SPEED * self.unit) if sprite else _STAND_IN_SPEED * self.unit
        stride = (sprite.stride or _STRIDE * self.unit) if sprite else _STAND_IN_STRIDE * self.unit
        return speed * nearness, stride * nearness

    def facing_toward(self, point: Point, sideways: bool = False) -> Facing:
        return heading(self.position, point, sideways) or self.facing

    def _nearness(self, point: Point) -> float:
        return self.fixed_scale or self.depth.scale_at(point[1])


def heading(start: Point, end: Point, sideways: bool = False) -> Facing | None:
    across, down = end[0] - start[0], end[1] - start[1]
    # The floor is foreshortened and a profile reads best, so sideways wins a close call.
    if across and (sideways or abs(across) >= 0.75 * abs(down)):
        return Facing.RIGHT if across > 0 else Facing.LEFT
    if down and not sideways:
        return Facing.DOWN if down > 0 else Facing.UP
    return None


def between(start: Point, end: Point, share: float) -> Point:
    if share >= 1:
        return end
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
