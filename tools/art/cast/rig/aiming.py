"""Finding points on a posed puppet, and bending its arms to reach them."""

import cmath
import math
from dataclasses import replace

from tools.art.cast.rig.limbs import PALM
from tools.art.cast.rig.pose import Arm, Pose, View
from tools.art.cast.rig.puppet import Puppet
from tools.art.kit import Point


def turned(point: Point, angle: float, about: Point = (0, 0)) -> Point:
    """Where `point` of a shape lands, when the shape is placed at `about` and `angle`."""
    landed = complex(*about) + complex(*point) * cmath.rect(1, math.radians(angle))
    return landed.real, landed.imag


def on_body(puppet: Puppet, pose: Pose, x: float, y: float) -> Point:
    """A point of a standing puppet's torso, from its feet."""
    hips = (pose.shift, -puppet.skeleton.hip_height - pose.rise)
    return turned((x, y - pose.breath), pose.lean, hips)


def on_head(puppet: Puppet, pose: Pose, x: float, y: float) -> Point:
    across, down = puppet.skeleton.joints[pose.view].neck
    neck = (across, down + pose.hunch * 0.5 - pose.breath * 0.4)
    return on_body(puppet, pose, *turned((x, y), pose.tilt, neck))


def fist(puppet: Puppet, pose: Pose, index: int) -> Point:
    """The middle of a hand, from the feet."""
    x, y = puppet.skeleton.joints[pose.view].shoulders[index]
    across, down = puppet.sleeve.fist(pose.arms[index], (0, 0))
    return on_body(puppet, pose, x + across * _facing(pose, index), y - pose.hunch + down)


def aimed(puppet: Puppet, pose: Pose, index: int, target: Point, arm: Arm) -> Pose:
    """Put a hand on `target`, stretching if need be. The elbow bends the way that `arm` does."""
    x, y = puppet.skeleton.joints[pose.view].shoulders[index]
    shoulder = on_body(puppet, pose, x, y - pose.hunch)
    across, down = turned((target[0] - shoulder[0], target[1] - shoulder[1]), -pose.lean)
    span, palm = math.hypot(across, down), PALM * puppet.sleeve.hand_size
    upper = max(puppet.sleeve.length * arm.length, span - palm + 0.5) / 2
    lower = upper + palm
    cosine = (span**2 - upper**2 - lower**2) / (2 * upper * lower)
    bend = math.copysign(math.acos(max(-1, min(1, cosine))), arm.bend)
    swing = math.atan2(across * _facing(pose, index), down)
    swing -= math.atan2(lower * math.sin(bend), upper + lower * math.cos(bend))
    length = 2 * upper / puppet.sleeve.length
    solved = replace(arm, swing=math.degrees(swing), bend=math.degrees(bend), length=length)
    return pose.with_arm(index, solved)


def _facing(pose: Pose, index: int) -> int:
    return 1 if index or pose.view is View.SIDE else -1
