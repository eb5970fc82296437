"""Pointing, calling and gazing. Each winds up, and ends on a frame that can be held."""

from dataclasses import replace

from tools.art.cast.rig.part import CREAM, Figure
from tools.art.cast.rig.pose import Arm, Face, Foot, Pose, View
from tools.art.cast.staging.hero import SPREAD, TO_CHEEK, Hero
from tools.art.cast.staging.props import rays
from tools.art.kit import Clip

UPWARDS = (0.5, -1.3)


def point(hero: Hero) -> Clip[Figure]:
    """She lunges after her finger, on one leg; he leans away from his."""
    face = Face("wide", "oh", brows=3, gaze=UPWARDS)
    cocked = (Arm(-14, 40, "fist"), Arm(40, 118, "point"))
    frames = [hero.figure(Pose(View.SIDE, cocked, face=face, rise=-7, lean=-5, tilt=-5))]
    for force in (1.25, 1):
        pose = Pose(View.SIDE, face=face, tilt=-15, flounce=force * 3 - 2.7)
        if hero.headlong:
            feet = (Foot(-26, 14 * force, 65), Foot(2, pitch=14))
            pose = replace(pose, feet=feet, rise=2, shift=4, lean=7 * force, tilt=-21, sway=-0.7)
            pose = pose.with_arm(0, Arm(-58, 22, "open")).with_mouth("laugh")
        else:
            pose = replace(pose, feet=(Foot(-10), Foot(6)), rise=-1, lean=-4 * force, tilt=-11)
            pose = hero.aim(pose, 0, (8, -112)).with_mouth("gasp")
        finger = Arm(hand="point", wrist=8)
        frames.append(hero.figure(hero.aim(pose, 1, (58 + 10 * force, -142 - 16 * force), finger)))
    return Clip("point_right", frames, 10, (0, 0, 1, 2), holds=True)


def call(hero: Hero) -> Clip[Figure]:
    """A deep breath, then she bawls through cupped hands, and he reaches after the runaway."""
    breath = Pose(View.SIDE, face=Face("shut", "oh", 3, 2), lean=-9, tilt=-7, breath=3, hunch=3)
    frames = [hero.figure(replace(breath, arms=(Arm(10, 110, "open"), Arm(40, 96, "open"))))]
    for force in (1.25, 1):
        feet = (Foot(-24, pitch=34), Foot(4))
        pose = Pose(View.SIDE, feet=feet, shift=-5, rise=-3, lean=12 * force, tilt=-16, sway=-0.6)
        pose = replace(pose, flounce=force * 3 - 2.8)
        if hero.headlong:
            pose = replace(pose, face=Face("screwed", "gasp", 1, 3))
            pose = hero.touch_head(pose, 0, (-2, -7), replace(SPREAD, wrist=24))
            pose = hero.touch_head(pose, 1, (35, -8), replace(SPREAD, wrist=10))
        else:
            pose = replace(pose, face=Face("wide", "wail", 2, 4.5))
            pose = pose.with_arm(0, replace(TO_CHEEK, swing=26, bend=164))
            pose = hero.aim(pose, 1, (70 + 5 * force, -116), Arm(hand="open", wrist=24))
        shout = rays((20, -18), 24 + 6 * force, range(86, 131, 22), CREAM)
        frames.append(hero.figure(pose, signs=shout))
    return Clip("call_right", frames, 10, (0, 0, 0, 1, 2), holds=True)


def gaze(hero: Hero) -> Clip[Figure]:
    """The head goes slowly back. Her arms drift out; his hands meet."""
    frames = []
    for amount in (0.3, 0.7, 1):
        face = Face("starry" if amount > 0.5 else "wide", "oh", 3 * amount, 1.5, UPWARDS)
        pose = Pose(View.SIDE, face=face, lean=-5 * amount, tilt=-20 * amount, shift=4 * amount)
        if hero.headlong:
            toes = Foot(pitch=20 * amount)
            near = Arm(-44 * amount, -12, "open", turned=True)
            arms = (near, Arm(66 * amount, 34, "open"))
            pose = replace(pose, arms=arms, feet=(toes, toes), rise=4 * amount)
        else:
            height = -84 - 28 * amount
            pose = hero.aim(hero.aim(pose, 0, (22, height + 4)), 1, (31, height - 4))
        frames.append(hero.figure(pose.with_mouth("ah") if amount == 1 else pose))
    return Clip("gaze_right", frames, fps=6, holds=True)
