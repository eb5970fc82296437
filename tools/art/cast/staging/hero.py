"""A child as an actor: a puppet, a temperament, and ways to put hands on things."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from tools.art.cast.rig import aiming
from tools.art.cast.rig.part import Figure, flat, moved
from tools.art.cast.rig.pose import Arm, Hand, Mouth, Pose, View
from tools.art.cast.rig.puppet import Puppet
from tools.art.kit import Clip, Point, Svg, place

GRASP = Arm(hand="fist", on_top=True)
SPREAD = Arm(hand="open", on_top=True)
# The near hand at the cheek, side on, with its elbow clear of the mouth.
TO_CHEEK = Arm(34, 166, "open", on_top=True)

Manner = TypeVar("Manner")


class Moment(NamedTuple):
    """One drawing: a pose, the marks around its head, and whatever is drawn in its hands.

    An item that a script holds is in the far fist, unless `item` puts it elsewhere.
    """

    pose: Pose
    signs: Svg = ""
    held: Figure | None = None
    item: Point | None = None

    def saying(self, mouth: Mouth) -> "Moment":
        return self._replace(pose=self.pose.with_mouth(mouth))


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

    def either(self, headlong: Manner, careful: Manner) -> Manner:
        return headlong if self.headlong else careful

    def hands(self, poses: Iterable[Pose]) -> list[Point]:
        """Items go in the hand on the right of the screen, which reaches and gestures."""
        return [aiming.fist(self.puppet, pose, 1) for pose in poses]

    def aim(self, pose: Pose, index: int, target: Point, arm: Arm = GRASP) -> Pose:
        return aiming.aimed(self.puppet, pose, index, target, arm)

    def take_hold(
        self, pose: Pose, near: Point, far: Point, hand: Hand = "fist", fingers: float | None = None
    ) -> Pose:
        """Both hands on something. `fingers` is the bearing of both: 90 is ahead, and 180 is up."""
        for index, target in enumerate((near, far)):
            pose = self.aim(pose, index, target, Arm(hand=hand, on_top=not index))
            if fingers is not None:
                arm = pose.arms[index]
                wrist = fingers + pose.lean - arm.swing - arm.bend
                pose = pose.with_arm(index, replace(arm, wrist=wrist))
        return pose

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

    def film(self, clip: Clip[Moment], setback: float = 0) -> Clip[Figure]:
        """A deed that leans out of the cell is drawn `setback` further back in it."""
        items = [each.item or aiming.fist(self.puppet, each.pose, 1) for each in clip.drawings]
        clip = replace(clip, feet=(-setback, 0), hands=[(x - setback, y) for x, y in items])
        return clip.redrawn(
            lambda each: moved(self.figure(each.pose, each.held, each.signs), -setback)
        )

    def film_talking(self, clip: Clip[Moment], setback: float = 0) -> list[Clip[Figure]]:
        """The deed, and a clip for speaking in its last drawing."""
        last = clip.drawings[clip.played[-1]]
        name = clip.name.replace("_right", "_talk_right")
        talk = Clip(name, [last.saying("ah"), last], 8, (0, 1, 0, 0, 1))
        return [self.film(clip, setback), self.film(talk, setback)]
