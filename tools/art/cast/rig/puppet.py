"""Joining a head, a torso and four limbs into a posed figure."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from tools.art.cast.rig.limbs import Legwear, Sleeve, draw_arm, draw_leg, draw_shoulder
from tools.art.cast.rig.part import Figure, moved
from tools.art.cast.rig.pose import Mouth, Pose, View
from tools.art.kit import Clip, Point

PORTRAIT_MOUTHS: tuple[Mouth, ...] = ("eh", "ah", "oh", "ee")
# How far the hips of someone sitting are above the seat.
SEATED_HIPS = 11


@dataclass(frozen=True)
class Layers:
    """A head or a torso: `behind` the whole figure, its `main` mass, and `over` the arms."""

    main: Figure
    behind: Figure = field(default_factory=list)
    over: Figure = field(default_factory=list)


@dataclass(frozen=True)
class Joints:
    """Where things join on in one view. All but `stance`, the feet's x, are from the hips."""

    neck: Point
    shoulders: tuple[Point, Point]
    hips: tuple[float, float]
    stance: tuple[float, float]


@dataclass(frozen=True)
class Skeleton:
    hip_height: float
    joints: Mapping[View, Joints]


@dataclass(frozen=True)
class Puppet:
    """`torso` draws around the hips and `head` around the neck; the floor is at the origin."""

    skeleton: Skeleton
    sleeve: Sleeve
    legwear: Legwear
    torso: Callable[[Pose], Layers]
    head: Callable[[Pose], Layers]

    def figure(self, pose: Pose) -> Figure:
        joints = self.skeleton.joints[pose.view]
        hips = (pose.shift, -(SEATED_HIPS if pose.seated else self.skeleton.hip_height) - pose.rise)
        torso, head = self.torso(pose), self.head(pose)

        def on_hips(parts: Figure) -> Figure:
            return moved(moved(parts, y=-pose.breath), *hips, angle=pose.lean)

        def on_neck(parts: Figure) -> Figure:
            x, y = joints.neck
            return on_hips(moved(parts, x, y + pose.hunch * 0.5 - pose.breath * 0.4, 1, pose.tilt))

        far_arm, arms, top_arms = (on_hips(layer) for layer in self._arms(pose, joints))
        legs = self._legs(pose, joints, hips)
        body = on_hips(torso.main)
        return [
            *on_neck(head.behind),
            *on_hips(torso.behind),
            *far_arm,
            *(body + legs if pose.seated else legs + body),
            *arms,
            *on_hips(torso.over),
            *on_neck(head.main + head.over),
            *top_arms,
        ]

    def film(self, clips: Sequence[Clip[Pose]]) -> list[Clip[Figure]]:
        return [clip.redrawn(self.figure) for clip in clips]

    def portraits(self, rest: Pose) -> list[Figure]:
        """At rest, blinking, then talking."""
        lively = replace(rest, face=replace(rest.face, brows=rest.face.brows + 1))
        poses = [rest, rest.with_eyes("shut"), *map(lively.with_mouth, PORTRAIT_MOUTHS)]
        return [self.figure(pose) for pose in poses]

    def _arms(self, pose: Pose, joints: Joints) -> tuple[Figure, Figure, Figure]:
        """The arms that lie behind the torso, before it, and before the head."""
        layers: tuple[Figure, Figure, Figure] = ([], [], [])
        side_on = pose.view is View.SIDE
        for index, (arm, (x, y)) in enumerate(zip(pose.arms, joints.shoulders, strict=True)):
            shoulder = (x, y - pose.hunch)
            layers[0].append(draw_shoulder(self.sleeve, shoulder))
            part = draw_arm(self.sleeve, arm, shoulder, mirror=not (side_on or index))
            layers[2 if arm.on_top else 0 if side_on and index else 1].append(part)
        return layers

    def _legs(self, pose: Pose, joints: Joints, hips: Point) -> Figure:
        length = self.skeleton.hip_height - self.legwear.ankle
        floor = length * 0.85 if pose.seated else 0
        legs = [
            draw_leg(
                self.legwear,
                pose,
                index,
                hip=(hips[0] + joints.hips[index], hips[1]),
                standing=(joints.stance[index], floor),
                length=length,
            )
            for index in (0, 1)
        ]
        left_is_nearer = pose.view is View.SIDE or pose.feet[0].lift < pose.feet[1].lift
        return legs[::-1] if left_is_nearer else legs
