"""What the people of Puddlewick share: their clips, and the features of furry faces."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tools.art.cast.rig import acting, clips
from tools.art.cast.rig.face import EyeStyle, mouth
from tools.art.cast.rig.part import darker, inked
from tools.art.cast.rig.pose import Arm, Face, Mouth, Pose
from tools.art.cast.rig.trimmings import shape
from tools.art.kit import Clip, Colour, Point, Svg, blob, clip, ellipse, limb, line, place

GOLD = "#f8c440"
# How far the jaw drops for each mouth, from 0 to 1.
GAPE: dict[Mouth, float] = {
    "smile": 0, "wry": 0, "ee": 0.35, "eh": 0.5, "oh": 0.75, "ah": 0.9, "laugh": 1,
}  # fmt: skip


class Manner(NamedTuple):
    """Frames a second for each clip, and the order of the idle one.

    There, drawings 0 to 2 breathe, 3 blinks, and the rest are the villager's habit.
    """

    idle: float
    talk: float
    reach: float
    cheer: float
    idle_order: Sequence[int]


def repertoire(
    rest: Pose, habit: Sequence[Pose], gesture: Arm, manner: Manner, *, laden: bool = False
) -> list[Clip[Pose]]:
    """Idle (with the `habit`), talk, reach and cheer. A `laden` near arm never waves."""
    cheer = acting.rejoice(rest)
    if laden:
        cheer = [replace(pose.with_arm(0, rest.arms[0]), hunch=2) for pose in cheer]
    return [
        clips.idle([*acting.idle(rest), *habit], manner.idle, manner.idle_order),
        clips.talk(acting.talk(rest, gesture), manner.talk),
        clips.reach(acting.reach(rest, stoop=6), manner.reach),
        clips.cheer(cheer, manner.cheer),
    ]


def heavy_lids(
    style: EyeStyle, face: Face, centres: tuple[Point, Point], colour: Colour, slant: float = 0
) -> Svg:
    """Lids half lowered over eyes drawn at a `turn` of 1. A positive `slant` scowls."""
    if face.eyes != "open":
        return ""
    drawn = ""
    for (x, y), inward, width in zip(centres, (1, -1), (1, 0.8), strict=True):
        rx, ry = style.rx * width, style.ry
        level = y - ry * 0.28 - face.brows * 0.4
        left, right = (x - rx - 1, level - slant * inward), (x + rx + 1, level + slant * inward)
        lid = blob([left, left, right, right, (x + rx, y - ry * 2), (x - rx, y - ry * 2)], colour)
        drawn += clip(ellipse(x, y, rx + 0.2, ry + 0.2, colour), lid)
        drawn += limb([(*left, 1.4), (x, level, 2.2), (*right, 1.4)], style.lid)
    return drawn


def muzzle(speech: Mouth, colour: Colour, teeth: Svg = "", jaw: float = 8) -> Svg:
    """Two whisker pads below the origin, over `teeth` and a chin that drops by up to `jaw`."""
    drop = jaw * GAPE[speech]
    chin = shape(
        [(-16, 9), (-12, 17 + drop * 0.8), (-2, 20 + drop), (8, 17 + drop * 0.7), (10, 9)], colour
    )
    opening = place(mouth(speech, teeth=False), -3, 14, 1.4, squash=0.5 + jaw / 18) if drop else ""
    pads = ellipse(-8, 7, 10.5, 7.6, colour, angle=8) + ellipse(6, 6.5, 7.6, 7.4, colour)
    crease = darker(colour, 0.6)
    freckles = ((-12, 6), (-8, 9), (-7, 5), (7, 8.6), (9, 5.6))
    marks = line("1,0 1,8 0,13", crease, 1.1)
    marks += "".join(ellipse(x, y, 0.7, 0.7, crease) for x, y in freckles)
    # The top of the pads has no outline, so that they grow out of the face.
    join = ellipse(-8, 2.6, 10.6, 5.4, colour)
    corner = "-15,11 -19,12 -21,15" if speech == "wry" else "-16,11 -21,8 -23,3"
    return (
        chin
        + opening
        + teeth
        + inked(pads, colour, width=0.85)
        + join
        + marks
        + line(corner, crease, 1.4)
    )


def buck_teeth(width: float, length: float, colour: Colour) -> Svg:
    """A pair that hangs from a `muzzle`."""
    left, right, end = -0.5 - width, width * 0.85 - 0.5, 12 + length
    outline = [(left, 9), (left, 9), (right, 9), (right, 9), (right, end - 1), (right - 1, end)]
    outline += [(left + 1, end), (left, end - 1)]
    return shape(outline, colour, line([(-0.5, 9), (-0.5, end)], darker(colour, 0.5), 0.8), 0.8)
