"""The moods of the princess and the prince, and what they do with their hands."""

from dataclasses import dataclass, replace

from tools.art.cast.rig.aiming import aimed, fist, on_head
from tools.art.cast.rig.feelings import WATER, drop, twinkle
from tools.art.cast.rig.moods import Mood, posed
from tools.art.cast.rig.part import CREAM, Figure, Part, flat, inked, moved
from tools.art.cast.rig.pose import Arm, Face, Foot, Mouth, Pose
from tools.art.cast.rig.puppet import Puppet
from tools.art.kit import Clip, Point, Svg, blob, ellipse, limb, line, place
from tools.art.pieces.bakes import jam_biscuit

TO_FACE = Arm(bend=1, hand="fist", on_top=True)
SPARKLES = twinkle(58, -66, 7, 10) + twinkle(66, -46, 4.4, 30) + twinkle(-58, -14, 5, -14)
FUMES = "".join(
    inked(ellipse(x, y, size, size * 0.8, CREAM), "#b0a0b8", width=0.7)
    for x, y, size in ((54, -60, 4), (60, -68, 6), (69, -73, 5), (63, -77, 6))
)
PONDERING = "".join(
    inked(ellipse(x, y, size, size, CREAM), "#b0a0b8", width=0.7)
    for x, y, size in ((52, -50, 2.4), (59, -60, 3.8), (66, -75, 6.4))
)
SIGH = limb("40,-6,.5 52,-5,2.4 60,1,3 55,6,2 52,2,.5", CREAM, 0.9)


@dataclass(frozen=True)
class Royal:
    """`lips` and `eyelid`, which is the near eye's lower one, are points of the head."""

    puppet: Puppet
    rest: Pose
    lips: Point
    eyelid: Point

    def moods(self) -> list[tuple[Mood[Figure], Point]]:
        """Each with how far it moves the face, which a portrait must follow."""
        x, y = self.eyelid
        tear = limb([(x - 5, y, 1), (x, y + 1, 3), (x + 6, y, 1)], WATER) + drop(x - 4, y + 10, 1.3)
        bags = "".join(
            line([(left, y + 2), (left + 5, y + 4.4), (left + 10, y + 2)], "#6c4878", 1.6, 0.7)
            for left in (x - 5, x + 20)
        )
        return [
            self._mood("happy", self._happy(), "", ("laugh", "ah")),
            self._mood("sad", self._sad(), tear, ("wail", "oh")),
            self._mood("amazed", self._amazed(), SPARKLES, ("oh", "ah")),
            self._mood("cross", self._cross(), FUMES, ("wail", "eh")),
            self._mood("thinking", self._thinking(), PONDERING, ("oh", "eh")),
            self._mood("weary", self._weary(), bags + SIGH, ("oh", "eh")),
        ]

    def business(self) -> list[Clip[Figure]]:
        """Wolfing a biscuit, and folding one more paper bird out of habit."""
        return [
            Clip("eat_right", self._eating(), 7, (0, 0, 1, 2, 1, 2, 1, 2, 1, 2)),
            Clip("fidget_right", self._launching(), 6, (0, 0, 0, 1, 1, 2, 3, 3)),
        ]

    def _figure(self, pose: Pose, signs: Svg = "") -> Figure:
        """`signs` are drawn around the neck."""
        neck = on_head(self.puppet, pose, 0, 0)
        marks = moved([flat(signs)], *neck, angle=pose.lean + pose.tilt) if signs else []
        return self.puppet.figure(pose) + marks

    def _mood(
        self, name: str, pose: Pose, signs: Svg, mouths: tuple[Mouth, Mouth]
    ) -> tuple[Mood[Figure], Point]:
        (x, y), (rest_x, rest_y) = (on_head(self.puppet, at, 0, -30) for at in (pose, self.rest))
        mood = posed(name, pose, mouths).redrawn(lambda each: self._figure(each, signs))
        return mood, (x - rest_x, y - rest_y)

    def _touching(self, pose: Pose, across: float, down: float, arm: Arm = TO_FACE) -> Pose:
        """With the free hand that far from the lips."""
        target = on_head(self.puppet, pose, self.lips[0] + across, self.lips[1] + down)
        return aimed(self.puppet, pose, 1, target, arm)

    def _happy(self) -> Pose:
        pose = replace(self.rest, face=Face("happy", "ee", brows=2.6), tilt=-9, lean=-3, breath=1)
        pose = replace(pose, feet=(Foot(-14, 12, 50), Foot()), flounce=0.5)
        return pose.with_arm(1, Arm(84, 56, "open", length=1.2))

    def _sad(self) -> Pose:
        face = Face("wide", "fret", brows=0.5, worry=5, gaze=(-0.2, 1))
        pose = replace(self.rest, face=face, tilt=11, lean=5, hunch=3, rise=-2, flounce=-1)
        return pose.with_arm(1, Arm(24, -10))

    def _amazed(self) -> Pose:
        toes = Foot(pitch=22)
        face = Face("starry", "gasp", brows=4, worry=1)
        pose = replace(self.rest, face=face, tilt=-7, lean=-5, rise=5, flounce=1.3)
        return self._touching(replace(pose, feet=(toes, toes)), 28, 2, Arm(bend=1, hand="open"))

    def _cross(self) -> Pose:
        face = Face(mouth="grit", brows=-2.6, worry=-5)
        pose = replace(self.rest, face=face, lean=8, tilt=-3, hunch=5)
        pose = replace(pose, feet=(Foot(-10), Foot(8, pitch=-20)))
        return pose.with_arm(1, Arm(66, 70, "fist", length=1.2))

    def _thinking(self) -> Pose:
        face = Face(mouth="wry", brows=2, worry=-1.5, gaze=(0.7, -1.4))
        pose = replace(self.rest, face=face, tilt=-10, feet=(Foot(12, pitch=34), Foot()))
        return self._touching(pose, 8, 17)

    def _weary(self) -> Pose:
        face = Face("squint", "wry", brows=1, worry=3.6)
        pose = replace(self.rest, face=face, tilt=4, lean=12, hunch=5, rise=-7, shift=-5)
        return replace(pose, flounce=-1.2).with_arm(1, Arm(26, -6, length=1.2))

    def _eating(self) -> list[Figure]:
        figures = []
        bites = ((Face("starry", "gasp", 3), 30), (Face("happy", "ah", 2), 18))
        for beat, (face, gap) in enumerate((*bites, (Face("happy", "smile", 3), 21))):
            pose = self._touching(replace(self.rest, face=face, tilt=4 * beat - 6), gap, 12)
            x, y = fist(self.puppet, pose, 1)
            crumbs = "".join(
                ellipse(x + across * beat, y + down * beat, 1.8, 1.8, "#e8b468")
                for across, down in ((-12, 8), (10, -9), (13, 7), (-4, 15))
            )
            biscuit = Part(place(jam_biscuit(), x - 5, y - 11, 0.7) + crumbs)
            figures.append([*self._figure(pose), biscuit])
        return figures

    def _launching(self) -> list[Figure]:
        bird = blob("-13,-2! -2,0! -6,-13! 5,-2! 11,-8! 17,-5! 11,-3! 6,5! -6,5!", CREAM)
        beats = (
            (Arm(44, 50), Face(gaze=(0.8, 1)), (0, -7, 0)),
            (Arm(50, 96), Face(mouth="oh", gaze=(0.8, 0)), (0, -8, -10)),
            (Arm(100, 20, "open", length=1.2), Face("wide", "ee", 2, 0, (1, -1)), (14, -30, -30)),
            (Arm(84, 40, "open", length=1.2), Face("happy", "ee", 2), (22, -96, -50)),
        )
        figures = []
        for arm, face, (across, down, angle) in beats:
            pose = replace(self.rest.with_arm(1, arm), face=face, tilt=angle / 5)
            x, y = fist(self.puppet, pose, 1)
            paper = Part(place(inked(bird, "#b0a0b8"), x + across, y + down, 1.1, angle))
            figures.append([*self._figure(pose), paper])
        return figures
