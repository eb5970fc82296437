"""Deeds of the whole body: bowing, falling, crouching, climbing, balancing and running."""

import math
from dataclasses import replace

from tools.art.cast.rig import gait
from tools.art.cast.rig.feelings import drop, twinkle
from tools.art.cast.rig.part import Figure, flat
from tools.art.cast.rig.pose import Arm, Face, Foot, Pose, View
from tools.art.cast.staging.hero import Hero, Moment
from tools.art.cast.staging.props import cloud
from tools.art.kit import Clip

DUST = "#ecd8b0"


def clips(hero: Hero) -> list[Clip[Figure]]:
    return [
        hero.film(_bow(hero), setback=29),
        *hero.film_talking(_plop(hero), setback=-16),
        *hero.film_talking(_crouch(hero), setback=8),
        hero.film(_climb(hero)),
        hero.film(_balance(hero)),
        hero.film(_stretch(hero)),
        hero.film(_perch(hero)),
        hero.film(_run(hero), setback=6),
    ]


def _bow(hero: Hero) -> Clip[Moment]:
    """She sweeps so low that a leg goes up behind; he folds in the middle, like a ruler."""
    moments = []
    for depth in (0, 0.5, 1):
        face = Face("shut", hero.either("ee", "smile"), brows=3)
        lean = 64 * depth
        pose = Pose(View.SIDE, face=face, lean=lean, shift=8 - 32 * depth, tilt=-8, rise=-3 * depth)
        if hero.headlong:
            kicked = Foot(-56 * depth, 26 * depth**2, 100 * depth)
            arms = (
                Arm(-50 - 30 * depth, -20, "open", turned=True),
                Arm(130 - 70 * depth, 24, "open"),
            )
            pose = replace(pose, arms=arms, feet=(kicked, Foot(-4)), flounce=1.4 * depth)
        else:
            pose = replace(pose, arms=(Arm(4, 92, "open"), Arm(-30, -50)), flounce=depth)
            pose = replace(pose, feet=(Foot(3), Foot(-3)))
        moments.append(Moment(pose))
    return Clip("bow_right", moments, 8, (0, 0, 1, 2, 2, 2, 2, 2, 1, 0))


def _plop(hero: Hero) -> Clip[Moment]:
    """The feet go, the ground arrives, and there they sit."""
    flailing = (Arm(-110, -30, "open", turned=True), Arm(110, 30, "open"))
    slip = Pose(View.SIDE, flailing, (Foot(26, 4, -40), Foot(40, 40, -70)), rise=-14, lean=-18)
    slip = replace(slip, face=Face("shocked", "gasp", 4, 3), shift=-6, flounce=1.8, tilt=4)
    boots_up = (Foot(58, hero.either(44, 22), -100), Foot(44, hero.either(66, 36), -110))
    bump = replace(
        slip, lean=-9, feet=boots_up, rise=-66, shift=-14, face=Face("screwed", "wail", 0, 3)
    )
    dust = [flat(cloud(-66, -9, 1.4, DUST) + cloud(26, -5, 1.2, DUST))]
    sitting = Pose(View.SIDE, feet=(Foot(70, 0, -72), Foot(58, 3, -62)), rise=-64, shift=-16)
    face = Face("wide", hero.either("oh", "wry"), 3, hero.either(0, 4))
    sitting = replace(sitting, face=face, lean=-9, tilt=hero.either(2, 9), flounce=-0.7)
    sitting = hero.aim(sitting.with_arm(1, Arm(40, 30)), 0, (-52, -8), Arm(hand="open", bend=1))
    stars = twinkle(-30, -92, 7, 20) + twinkle(8, -100, 9) + twinkle(42, -88, 6, 40)
    moments = [Moment(slip), Moment(bump, stars, dust), Moment(sitting)]
    return Clip("plop_right", moments, 10, (0, 0, 1, 1, 1, 2), holds=True)


def _crouch(hero: Hero) -> Clip[Moment]:
    """She gets her nose right down to it; he keeps his knees clean."""
    moments = []
    for depth in (0.5, 1):
        face = Face("open", hero.either("ee", "oh"), 2, hero.either(0, 1.5), (0.7, 1.2))
        feet = (Foot(-8, pitch=hero.either(40, 16) * depth), Foot(4))
        pose = Pose(View.SIDE, feet=feet, face=face, rise=-46 * depth, shift=-18 * depth)
        pose = replace(pose, lean=hero.either(36, 26) * depth, tilt=hero.either(-24, -10) * depth)
        height = -80 + 54 * depth
        knee = (hero.either(24, 12), height + hero.either(18, -16) * depth)
        moments.append(Moment(hero.take_hold(pose, knee, (54, height), "open")))
    return Clip("crouch_right", moments, 8, holds=True)


def _climb(hero: Hero) -> Clip[Moment]:
    """From behind. She swarms up; he takes one rung at a time."""
    moments = []
    for frame in range(4):
        side = math.cos(math.tau * (frame + 0.25) / 4)
        step = hero.either(19, 13)
        left, right = step * (1 + side), step * (1 - side)
        feet = (Foot(-3, left, left), Foot(3, right, right))
        pose = Pose(View.BACK, feet=feet, rise=2 * (frame % 2), shift=3 * side * hero.verve)
        pose = replace(
            pose, lean=-4 * side * hero.verve, tilt=2 * side, sway=side, flounce=-side / 2
        )
        for index, outward in enumerate((-1, 1)):
            rung = (outward * 50, -158 - outward * 20 * side)
            pose = hero.aim(pose, index, rung, Arm(hand="fist"))
        moments.append(Moment(pose))
    return Clip("climb", moments, hero.either(9, 6))


def _balance(hero: Hero) -> Clip[Moment]:
    """Heel to toe. She shows off; he watches his feet."""
    face = hero.either(Face("open", "ee", 2), Face("wide", "grit", 2, 4.5, (0.5, 1.4)))
    high = hero.either(26, 12)
    steps = (
        (Foot(22), Foot(-22, pitch=20)),
        (Foot(9), Foot(4, high, 10)),
        (Foot(-6, pitch=20), Foot(6)),
        (Foot(20, high, 10), Foot(-8)),
    )
    moments = []
    for feet, wobble in zip(steps, (0.3, 1, -0.3, -1), strict=True):
        near = Arm(-88 + 18 * wobble, -10, "open", turned=True, length=1.1)
        far = Arm(88 + 18 * wobble, 10, "open", length=1.1)
        pose = Pose(View.SIDE, (near, far), feet, face, rise=-3, lean=2 - 5 * wobble)
        pose = replace(pose, tilt=hero.either(-5, 5) + 4 * wobble, flounce=wobble / 2)
        moments.append(Moment(pose, hero.either("", drop(-17, -45 + 3 * wobble, 1.2))))
    return Clip("balance_right", moments, hero.either(6, 4))


def _stretch(hero: Hero) -> Clip[Moment]:
    """A dip, then up on tiptoe, and a little further still."""
    upwards = Face("open", "oh", 2, 0, (0.6, -1.4))
    dip = Pose(View.SIDE, (Arm(-20, 20), Arm(50, 90, "open")), face=upwards, rise=-9, tilt=-14)
    moments = [Moment(dip)]
    for effort, face in ((0, upwards), (1, Face("screwed", "grit", 1, hero.either(-2, 3)))):
        toes = Foot(pitch=44 + 14 * effort)
        feet = (hero.either(Foot(-26, 22 + 10 * effort, 90), toes), toes)
        pose = Pose(View.SIDE, feet=feet, face=face, rise=9 + 3 * effort, shift=9, hunch=4)
        pose = replace(pose, lean=-2, tilt=-24, flounce=0.5 * effort)
        pose = pose.with_arm(0, Arm(hero.either(-62, -24), -10, "open", turned=True))
        moments.append(Moment(hero.aim(pose, 1, (55, -194 - 8 * effort), Arm(hand="open"))))
    return Clip("stretch_right", moments, 7, (0, 1, 2, 1, 2, 2, 1), holds=True)


def _perch(hero: Hero) -> Clip[Moment]:
    """Swaying on a friend's shoulders, with a hand up."""
    face = hero.either(Face("open", "laugh", 2), Face("wide", "grit", 3, 4.5))
    moments = []
    for wobble in (-1, 0, 1):
        pose = Pose(View.SIDE, feet=(Foot(-4), Foot(-8)), face=replace(face, gaze=(0.6, -1.2)))
        pose = replace(pose, rise=hero.either(-1, -7), shift=-3 * wobble, lean=5 * wobble)
        pose = replace(pose, tilt=-14 - 3 * wobble, sway=-wobble / 2, flounce=wobble / 2)
        pose = pose.with_arm(0, Arm(-80 - 22 * wobble, -14, "open", turned=True))
        moments.append(Moment(hero.aim(pose, 1, (56 + 2 * wobble, -176), Arm(hand="open"))))
    return Clip("perch_right", moments, 6, (0, 1, 2, 1))


def _run(hero: Hero) -> Clip[Moment]:
    """She pelts along head first; he runs bolt upright, with his knees high."""
    leaping = (Foot(40, 22, -30), Foot(-50, 30, 100))
    passing = (Foot(4, pitch=14), Foot(-14, 36, 70))
    face = hero.either(Face("open", "laugh", 0, -2), Face("wide", "oh", 3, 2))
    rest = replace(hero.rests[View.SIDE], face=face)
    strides = gait.walk(rest, 0, verve=2)[::2]
    moments = []
    for frame, feet in enumerate((leaping, passing, leaping[::-1], passing[::-1])):
        is_aloft = frame % 2 == 0
        near, far = (replace(arm, bend=84) for arm in strides[frame].arms)
        pose = replace(strides[frame], arms=(near, far), feet=feet, rise=6 if is_aloft else -5)
        pose = replace(pose, lean=hero.either(20, -3), tilt=hero.either(-15, -2), sway=-1.3)
        dust = cloud(-58, -8, 1, DUST) if is_aloft else cloud(-66, -14, 1.5, DUST)
        moments.append(Moment(replace(pose, flounce=1.2 if is_aloft else 0), held=[flat(dust)]))
    return Clip("run_right", moments, 12)
