"""Hard work: pushing, pulling, carrying, turning and being stood on.

Both children put their hands in the same places, so that one mark serves either.
"""

import math
from dataclasses import replace

from tools.art.cast.rig import gait
from tools.art.cast.rig.aiming import turned
from tools.art.cast.rig.face import blush
from tools.art.cast.rig.feelings import drop
from tools.art.cast.rig.part import Figure
from tools.art.cast.rig.pose import Face, Foot, Pose, View
from tools.art.cast.staging.hero import Hero, Moment
from tools.art.cast.staging.props import cloud, shivers
from tools.art.kit import Clip, Svg

WHEEL, WHEEL_RADIUS = (50, -108), 15


def clips(hero: Hero) -> list[Clip[Figure]]:
    return [
        hero.film(_push(hero)),
        hero.film(_pull(hero), setback=-26),
        hero.film(_carry(hero)),
        hero.film(_turn(hero)),
        *hero.film_talking(_lift(hero), setback=22),
        hero.film(_puff(hero), setback=26),
    ]


def _straining(hero: Hero) -> Face:
    return Face("screwed", "grit", -1, hero.either(-3, 3))


def _sweat(age: float) -> Svg:
    return blush(-6, -16, 9) + drop(-40 - 12 * age, -74 + 8 * age**2, 1.2, 120 - 40 * age)


def _push(hero: Hero) -> Clip[Moment]:
    """Her boots scrabble; he digs his in."""
    scrabbling = (
        (Foot(-62, pitch=50), Foot(-22, 10, 30)),
        (Foot(-50, 18, 80), Foot(-40, pitch=30)),
        (Foot(-14, 6, 20), Foot(-74, pitch=56)),
    )
    moments = []
    for effort, feet in zip((0, 0.5, 1), scrabbling, strict=True):
        planted = (Foot(-62, pitch=40 + 10 * effort), Foot(-14))
        pose = Pose(View.SIDE, feet=hero.either(feet, planted), face=_straining(hero), hunch=4)
        pose = replace(pose, shift=-20 + 5 * effort, rise=-12 - 2 * effort, lean=29 + 2 * effort)
        pose = replace(pose, tilt=-26, flounce=effort)
        pose = hero.take_hold(pose, (58, -96), (64, -108), "open", fingers=165)
        moments.append(Moment(pose, _sweat(effort)))
    return Clip("push_right", moments, hero.either(9, 6), hero.either((0, 1, 2), (0, 1, 2, 2, 1)))


def _pull(hero: Hero) -> Clip[Moment]:
    """Leaning back on their heels. She gets a boot up for more purchase."""
    moments = []
    for effort in (0, 0.6, 1):
        braced = hero.either(Foot(36, 30 * effort, -30 - 45 * effort), Foot(30, pitch=-32))
        face = _straining(hero) if effort else Face("open", "oh", 2, hero.either(-2, 3))
        pose = Pose(View.SIDE, feet=(Foot(12, pitch=-20 * effort), braced), face=face, hunch=3)
        pose = replace(pose, shift=-4 - 7 * effort, rise=-9 - 9 * effort, lean=-6 - 19 * effort)
        pose = replace(pose, tilt=5 * effort, flounce=effort)
        x = 40 - 10 * effort
        pose = hero.take_hold(pose, (x - 10, -98), (x + 3, -102))
        moments.append(Moment(pose, _sweat(0) if effort == 1 else ""))
    return Clip("pull_right", moments, 7, (0, 1, 2, 2, 2, 1))


def _carry(hero: Hero) -> Clip[Moment]:
    """She marches with it; he does not take his eyes off it."""
    face = hero.either(Face("open", "ee", 1, -1), Face("wide", "oh", 2, 3, (0.7, 1)))
    moments = []
    for pose in gait.walk(replace(hero.rests[View.SIDE], face=face), hero.either(110, 76))[::2]:
        y = -88 - pose.rise
        pose = replace(pose, lean=-6, tilt=hero.either(-3, 8))
        pose = hero.take_hold(pose, (28, y), (48, y - 3), "open", fingers=100)
        moments.append(Moment(pose, item=(44, y - 22)))
    return Clip("carry_right", moments, 7)


def _turn(hero: Hero) -> Clip[Moment]:
    """Round and round at chest height, with the whole body following."""
    moments = []
    for frame in range(4):
        x, y = turned((0, -WHEEL_RADIUS), 90 * frame, WHEEL)
        ahead, high = math.sin(math.pi * frame / 2), math.cos(math.pi * frame / 2)
        face = (
            _straining(hero) if frame > 1 else Face("open", hero.either("ee", "oh"), 2, 0, (1, 1))
        )
        feet = (Foot(-18, hero.either(16, 0) * max(0, ahead), 20 + 16 * ahead), Foot(6))
        pose = Pose(View.SIDE, feet=feet, face=face, rise=-7 + 4 * high, shift=3 * ahead - 2)
        pose = replace(pose, lean=7 + 6 * ahead * hero.verve, tilt=-8, flounce=ahead * 0.7)
        moments.append(Moment(hero.take_hold(pose, (x - 6, y + 4), (x + 4, y - 4))))
    return Clip("turn_right", moments, 8)


def _lift(hero: Hero) -> Clip[Moment]:
    """Hands on wobbling knees. Head forward, so that whoever stands on top hides no face."""
    face = Face("wide", "grit", 1, hero.either(-3, 4), (-0.7, -1.5))
    moments = []
    for wobble in (-1, 1):
        pose = Pose(View.SIDE, feet=(Foot(-16), Foot(6)), face=face, rise=-8, lean=36, tilt=-6)
        pose = replace(pose, shift=-12 + 1.5 * wobble, flounce=-0.5 + 0.2 * wobble)
        pose = hero.take_hold(pose, (0, -52), (22, -54))
        knees = shivers(-8 + 2 * wobble, 84, 1) if wobble > 0 else ""
        moments.append(Moment(pose, blush(-6, -16, 9) + drop(-17, -45 + 2 * wobble, 1.2) + knees))
    return Clip("lift_right", moments, 7)


def _puff(hero: Hero) -> Clip[Moment]:
    """Out of breath, with hands on knees."""
    moments = []
    for out in (0, 1):
        face = Face("shut", "gasp" if out else "oh", 2, hero.either(1, 4))
        pose = Pose(View.SIDE, feet=(Foot(-12), Foot(2)), face=face, rise=-9 - 3 * out, shift=-14)
        pose = replace(pose, lean=30 + 8 * out, tilt=-22, hunch=5 - 5 * out, flounce=-out)
        breath = cloud(52, -6, 1.2) if out else ""
        moments.append(Moment(hero.take_hold(pose, (2, -50), (20, -52)), _sweat(out) + breath))
    return Clip("puff_right", moments, 4)
