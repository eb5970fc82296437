"""The children's moods: standing, talking and in portrait."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from tools.art.cast.rig.face import blush
from tools.art.cast.rig.feelings import drop
from tools.art.cast.rig.moods import Mood
from tools.art.cast.rig.part import CREAM, Figure, inked
from tools.art.cast.rig.pose import Arm, Face, Foot, Mouth, Pose, View
from tools.art.cast.staging.hero import GRASP, SPREAD, TO_CHEEK, Hero
from tools.art.cast.staging.props import cloud, rays, shivers
from tools.art.kit import Clip, Svg, ellipse

FEELING = (*(0, 1, 2, 1) * 3, 0, 3)
EXCLAIMING = (0, 1, 2, 3, 1, 2, 1, 3)

# Takes a beat from 0 to 1, and gives a pose and the marks around its head.
Manner = Callable[[Hero, View, float], tuple[Pose, Svg]]


class Demeanour(NamedTuple):
    """How a child carries a mood. Unlike the rest of the cast, they keep moving in it."""

    name: str
    manner: Manner
    speech: tuple[Mouth, Mouth, Mouth, Mouth]


def _amazed(hero: Hero, view: View, beat: float) -> tuple[Pose, Svg]:
    """She goes up on her toes with her arms flung out; he claps his cheeks."""
    face = Face("starry", "gasp", brows=3.5 + beat, worry=0.6)
    pose = Pose(view, face=face, breath=beat * 1.3, flounce=0.8 + 0.4 * beat)
    burst = rays((2, -42), 52 + 3 * beat, range(112, 150, 17))
    if view is View.FRONT:
        cheek = replace(SPREAD, bend=1, length=0.9, turned=True)
        return hero.touch_head(hero.touch_head(pose, 0, (-31, -7), cheek), 1, (31, -7), cheek), ""
    if hero.headlong:
        toes = Foot(pitch=24 + 8 * beat)
        arms = (Arm(-66 - 6 * beat, -34, "open", turned=True), Arm(82 + 6 * beat, 36, "open"))
        pose = replace(pose, arms=arms, feet=(toes, toes), rise=5 + 2 * beat, shift=5, lean=6)
        return replace(pose, tilt=-9), rays((6, -30), 46 + 3 * beat, range(76, 115, 19))
    pose = replace(pose, feet=(Foot(-9), Foot(7, pitch=-18)), shift=-4, rise=-2, lean=-7, hunch=3)
    pose = pose.with_arm(0, TO_CHEEK)
    return hero.touch_head(pose, 1, (37, -9), SPREAD), burst


def _worried(hero: Hero, view: View, beat: float) -> tuple[Pose, Svg]:
    """He shrinks and wrings his hands; she droops, with a knuckle at her chin."""
    face = Face("wide", "fret", brows=0.6, worry=4.6, gaze=(0.2 - 0.7 * beat, 0.1))
    pose = Pose(view, face=face, hunch=5, flounce=-0.9, tilt=4)
    if view is View.FRONT:
        pose = replace(pose, hunch=2, face=replace(face, gaze=(0, 0)))
        chin = replace(GRASP, bend=-1)
        pose = hero.touch_head(hero.touch_head(pose, 0, (-9, 9), chin), 1, (9, 9), chin)
        return pose, drop(29, -43, 1.15)
    sweat = drop(-17, -47 + 6 * beat, 1.25)
    if hero.headlong:
        pose = replace(pose, feet=(Foot(-9, pitch=30 + 12 * beat), Foot()), rise=-2, lean=3)
        pose = hero.touch_head(pose, 0, (3, 5 + beat))
        return hero.aim(pose, 1, (27, -96), Arm(hand="fist")), sweat
    pose = replace(pose, rise=-6, shift=-4 + beat, lean=5, tilt=0, feet=(Foot(3), Foot(-1)))
    pose = hero.aim(pose, 0, (27 + 2 * beat, -103 + 3 * beat))
    return hero.aim(pose, 1, (37 - beat, -109 - 3 * beat)), sweat


def _happy(hero: Hero, view: View, beat: float) -> tuple[Pose, Svg]:
    """She bounces and punches the air; he rocks on his heels, holding his straps."""
    face = Face("happy", "laugh" if hero.headlong else "ee", brows=2.4)
    pose = Pose(view, face=face, breath=beat, tilt=-7 + 3 * beat, flounce=0.7 - beat * 0.8)
    if view is View.FRONT:
        return replace(pose, arms=hero.front.arms, tilt=-5, flounce=0.3), ""
    if hero.headlong:
        toes = Foot(pitch=28 * beat)
        arms = (Arm(-46, 96, "fist"), Arm(84 + 16 * beat, 62 - 16 * beat, "fist", length=1.15))
        return replace(pose, arms=arms, feet=(toes, toes), rise=9 * beat - 4, lean=-4), ""
    heels = Foot(pitch=-15 * beat)
    pose = replace(pose, feet=(heels, heels), lean=-3 - 3 * beat, shift=2)
    return hero.aim(pose.with_arm(1, Arm(48, 78 + 12 * beat, "fist")), 0, (6, -110)), ""


def _frightened(hero: Hero, view: View, beat: float) -> tuple[Pose, Svg]:
    """She rears back on one leg, pigtails on end; he bites his nails, with his knees knocking."""
    face = Face("shocked", "grit", brows=3, worry=4.5)
    quake = 1.6 if beat == 0.5 else -1.6
    pose = Pose(view, face=face, hunch=6, flounce=2.1 + 0.1 * quake)
    if view is View.FRONT:
        pose = replace(pose, hunch=3, flounce=0.5)
        cheek = replace(GRASP, bend=-1)
        pose = hero.touch_head(hero.touch_head(pose, 0, (-20, 2), cheek), 1, (20, 2), cheek)
        return pose, shivers(-47, -26, -1) + shivers(47, -26, 1)
    trembling = shivers(-50, 2 * quake, -1) + shivers(50, -34 - 2 * quake, 1)
    if hero.headlong:
        feet = (Foot(-6, pitch=16), Foot(10, 26 + quake, 30))
        pose = replace(pose, feet=feet, shift=quake - 2, lean=-11, tilt=5)
        return hero.take_hold(pose, (8, -112), (42, -136), "open", fingers=175), trembling
    feet = (Foot(-4, pitch=14), Foot(2, pitch=14))
    pose = replace(pose, feet=feet, shift=quake - 7, rise=-13, lean=4, tilt=-6)
    return hero.touch_head(hero.touch_head(pose, 0, (1, 1)), 1, (24, 0)), trembling


def _cross(hero: Hero, view: View, beat: float) -> tuple[Pose, Svg]:
    """She stamps, with her fists down; he folds his arms and taps his foot. Both steam."""
    face = Face("glaring", "frown", brows=-1.5, worry=-4.5)
    pose = Pose(view, face=face, hunch=4, flounce=0.9 - 0.7 * beat)
    if view is View.FRONT:
        flush = blush(-21, -16, 9) + blush(21, -16, 9)
        return replace(pose, arms=hero.front.arms, flounce=0.3), flush + cloud(-48, -30) + cloud(
            48, -30
        )
    steam = blush(-6, -16, 9) + cloud(-52 - 6 * beat, -26 - 12 * beat, 0.7 + 0.5 * beat)
    if hero.headlong:
        arms = (Arm(-22, 4, "fist", wrist=-30), Arm(40, 6 + 8 * beat, "fist", wrist=30))
        feet = (Foot(-8), Foot(8, 20 * beat**2))
        return replace(pose, arms=arms, feet=feet, lean=9 - 3 * beat, tilt=-6, shift=-4), steam
    pose = replace(pose, feet=(Foot(-3), Foot(9, pitch=-26 * beat)), lean=-5, tilt=-3, shift=2)
    return hero.aim(hero.aim(pose, 1, (10, -104)), 0, (24, -108)), steam


def _sad(hero: Hero, view: View, beat: float) -> tuple[Pose, Svg]:
    """Everything droops. She scuffs a boot; he wipes his eye."""
    face = Face("drooping", "frown", brows=0.5, worry=5, gaze=(0, 0.7))
    pose = Pose(view, face=face, hunch=-2, flounce=-1.5)
    if view is View.FRONT:
        return replace(pose, arms=hero.rests[View.BACK].arms, tilt=5), drop(-18, -16, 1.1)
    pose = replace(pose, rise=-3, shift=-4, lean=9, tilt=9 + 2 * beat, breath=-beat)
    pose = replace(pose, arms=(Arm(9, 3), Arm(20, 3)))
    tear = drop(-3, -17 + 8 * beat, 1.1)
    if hero.headlong:
        return replace(pose, feet=(Foot(-22 + 14 * beat, pitch=48), Foot())), tear
    return hero.touch_head(pose, 1, (30, -22 + 3 * beat)), tear


def _thinking(hero: Hero, view: View, beat: float) -> tuple[Pose, Svg]:
    """She scratches her head; he taps his chin. Bubbles rise."""
    face = Face("open", "wry", brows=2, worry=-1.5, gaze=(0.9, -1.5))
    pose = Pose(view, face=face, tilt=-7)
    finger = Arm(hand="point", on_top=True)
    if view is View.FRONT:
        pose = replace(pose, arms=hero.front.arms)
        return hero.touch_head(pose, 1, (15, 11), replace(finger, bend=-1)), _bubbles(46, -30, 1)
    pose = replace(pose, lean=-3, feet=(Foot(), Foot(4, pitch=-12 * beat)))
    if hero.headlong:
        pose = replace(pose, arms=hero.rests[View.SIDE].arms, flounce=0.4 * beat)
        pose = hero.touch_head(pose, 0, (-36, -36 - 6 * beat), replace(SPREAD, bend=-1, wrist=-30))
    else:
        pose = hero.touch_head(hero.aim(pose, 0, (26, -102)), 1, (27, 6 + 2 * beat), finger)
    return pose, _bubbles(54, -56, beat)


def _bubbles(x: float, y: float, beat: float) -> Svg:
    rising = [(x + 6 * step, y - 9 * step - step**2, 2.4 + 1.5 * step) for step in range(3)]
    shown = rising[: 1 + round(2 * beat)]
    return inked(
        "".join(ellipse(x, y, size, size, CREAM) for x, y, size in shown), CREAM, width=0.7
    )


MOODS = (
    Demeanour("amazed", _amazed, ("oh", "ah", "gasp", "eh")),
    Demeanour("worried", _worried, ("grit", "wail", "oh", "fret")),
    Demeanour("happy", _happy, ("eh", "laugh", "ah", "ee")),
    Demeanour("frightened", _frightened, ("wail", "gasp", "fret", "wail")),
    Demeanour("cross", _cross, ("grit", "wail", "oh", "fret")),
    Demeanour("sad", _sad, ("fret", "oh", "wail", "frown")),
    Demeanour("thinking", _thinking, ("eh", "oh", "ah", "wry")),
)


def film(hero: Hero, mood: Demeanour) -> list[Clip[Figure]]:
    """Three beats and a blink, then four mouths."""
    beats = [mood.manner(hero, View.SIDE, beat) for beat in (0, 0.5, 1, 0.5)]
    feeling = [*beats[:3], (_blinking(beats[0][0]), beats[0][1])]
    said = zip(beats, mood.speech, strict=True)
    talking = [(pose.with_mouth(mouth), signs) for (pose, signs), mouth in said]
    hands = hero.hands(pose for pose, _ in beats)
    acts = (
        Clip(f"{mood.name}_right", feeling, 6, FEELING, hands=[*hands[:3], hands[0]]),
        Clip(f"{mood.name}_talk_right", talking, order=EXCLAIMING, hands=hands),
    )
    return [act.redrawn(lambda beat: hero.figure(beat[0], signs=beat[1])) for act in acts]


def in_portrait(hero: Hero, mood: Demeanour) -> Mood[Figure]:
    rest, signs = mood.manner(hero, View.FRONT, 0)
    poses = [rest, _blinking(rest), *map(rest.with_mouth, mood.speech)]
    return Mood(mood.name, [hero.figure(pose, signs=signs) for pose in poses])


def _blinking(pose: Pose) -> Pose:
    return pose if pose.face.eyes == "happy" else pose.with_eyes("shut")
