"""A child as an actor: a puppet, a temperament, and ways to put hands on things."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from tools.art.cast.rig import aiming
from tools.art.cast.rig.part import Figure, flat
from tools.art.cast.rig.pose import Arm, Pose, View
from tools.art.cast.rig.puppet import Puppet
from tools.art.kit import Point, Svg, place

GRASP = Arm(hand="fist", on_top=True)
SPREAD = Arm(hand="open", on_top=True)
# The near hand at the cheek, side on, with its elbow clear of the mouth.
TO_CHEEK = Arm(34, 166, "open", on_top=True)


@dataclass(frozen=True)
class Hero:
    """`gesture` is what a hand does while talking. One who is not `headlong` is careful."""

    puppet: Puppet
    rests: Mapping[View, Pose]
    gesture: Arm
    verve: float
    headlong: bool

    @property
    def front(self) -> Pose:
        return self.rests[View.FRONT]

    def hands(self, poses: Iterable[Pose]) -> list[Point]:
        """Items go in the hand on the right of the screen, which reaches and gestures."""
        return [aiming.fist(self.puppet, pose, 1) for pose in poses]

    def aim(self, pose: Pose, index: int, target: Point, arm: Arm = GRASP) -> Pose:
        return aiming.aimed(self.puppet, pose, index, target, arm)

    def touch_head(self, pose: Pose, index: int, spot: Point, arm: Arm = GRASP) -> Pose:
        return self.aim(pose, index, aiming.on_head(self.puppet, pose, *spot), arm)

    def by_head(self, pose: Pose, signs: Svg) -> Figure:
        """Comic-strip marks, drawn around the neck, that keep their place beside the head."""
        neck = aiming.on_head(self.puppet, pose, 0, 0)
        return [flat(place(signs, *neck, angle=pose.lean + pose.tilt))] if signs else []

    def figure(self, pose: Pose, held: Figure | None = None, signs: Svg = "") -> Figure:
        """What is `held` lies over the body, and under the arms that are on top."""
        parts = self.puppet.figure(pose)
        under = len(parts) - sum(arm.on_top for arm in pose.arms)
        return [*parts[:under], *(held or []), *parts[under:], *self.by_head(pose, signs)]
