"""Deeds with something in hand. The script's `hold` supplies the thing itself."""

from dataclasses import replace

from tools.art.cast.rig.aiming import on_head
from tools.art.cast.rig.face import blush
from tools.art.cast.rig.part import CREAM, Figure, flat
from tools.art.cast.rig.pose import Arm, Face, Foot, Pose, View
from tools.art.cast.staging.hero import SPREAD, Hero, Moment
from tools.art.cast.staging.props import page, rays
from tools.art.kit import Clip, Point, ellipse

DOOR = (66, -138)
CRUMB = "#d8a058"


def clips(hero: Hero) -> list[Clip[Figure]]:
    return [
        hero.film(_pour(hero)),
        hero.film(_throw(hero), setback=4),
        hero.film(_blow(hero)),
        hero.film(_knock(hero)),
        hero.film(_eat(hero)),
        *hero.film_talking(_offer(hero)),
        *hero.film_talking(_read(hero)),
    ]


def _before_the_mouth(hero: Hero, pose: Pose) -> Point:
    """Where an item touches the lips, and leaves the face in view."""
    return on_head(hero.puppet, pose, 42, 0)


def _pour(hero: Hero) -> Clip[Moment]:
    """She tips it out at arm's length, on one leg; he measures every drop."""
    moments = []
    for tip in (0, 0.6, 1):
        face = Face("open", hero.either("ee", "oh"), 2 * tip, hero.either(0, 2), (0.8, 1.2))
        behind = hero.either(Foot(-30 * tip, 26 * tip, 80 * tip), Foot(-8, pitch=24 * tip))
        pose = Pose(View.SIDE, feet=(behind, Foot(2)), face=face, lean=14 * tip - 3, tilt=-4 * tip)
        x, y = 44 + 24 * tip, -96 - 20 * tip
        pose = hero.take_hold(pose, (x - 18, y + 12), (x, y), fingers=100 - 60 * tip)
        if hero.headlong:
            pose = pose.with_arm(0, Arm(-50 * tip, -14, "open", turned=True))
        moments.append(Moment(replace(pose, flounce=0.5 * tip)))
    return Clip("pour_right", moments, 6, holds=True)


def _throw(hero: Hero) -> Clip[Moment]:
    """She bowls it overarm, and nearly follows it; he lobs it underarm."""
    aiming, hoping = Face("glaring", "wry", 0, -2), Face("wide", hero.either("laugh", "oh"), 3)
    overarm = (
        ((-56, -150), -14, (Foot(-6), Foot(16, 24, -20)), aiming),
        ((52, -160), 8, (Foot(-22, pitch=40), Foot(14)), Face("screwed", "grit", 0, -2)),
        ((66, -98), 22, (Foot(-42, 34, 100), Foot(8)), hoping),
    )
    underarm = (
        ((-40, -78), 14, (Foot(-16), Foot(10)), aiming),
        ((50, -98), 4, (Foot(-16, pitch=20), Foot(10)), hoping),
        ((54, -152), -6, (Foot(-12, pitch=44), Foot(8, pitch=14)), hoping),
    )
    moments = []
    for frame, (hand, lean, feet, face) in enumerate(hero.either(overarm, underarm)):
        pose = Pose(View.SIDE, feet=feet, face=face, lean=lean, tilt=-6 - lean / 2, rise=-4)
        pose = replace(pose, flounce=frame * 0.6).with_arm(1, Arm(80 - 55 * frame, 14, "open"))
        arm = Arm(hand="open" if frame else "fist", bend=1 if frame else -1, on_top=True)
        pose = hero.aim(pose, 1 if frame else 0, hand, replace(arm, on_top=not frame))
        if frame:
            pose = pose.with_arm(0, Arm(-24 * frame, 30, "fist"))
        moments.append(Moment(pose, item=hand))
    return Clip("throw_right", moments, 10, (0, 0, 0, 0, 1, 2), holds=True)


def _blow(hero: Hero) -> Clip[Moment]:
    """A huge breath, and a blast that turns the cheeks red. He stops one ear."""
    breath = Pose(View.SIDE, face=Face("shut", "gasp", 3), lean=-10, tilt=-6, breath=3, hunch=4)
    moments = [Moment(hero.aim(breath.with_arm(0, Arm(-30, 10)), 1, (42, -116), Arm(hand="fist")))]
    for force in (0, 1):
        toes = Foot(pitch=20 + 14 * force)
        feet = (hero.either(Foot(-26, 20, 80), toes), toes)
        pose = Pose(View.SIDE, feet=feet, face=Face("screwed", "oh", 1, 2), rise=4 + 2 * force)
        pose = replace(pose, lean=8 + 2 * force, tilt=-14, flounce=1.4 + 0.6 * force)
        pose = hero.touch_head(pose, 1, (29, -4))
        if hero.headlong:
            pose = pose.with_arm(0, Arm(-54, -8, "fist"))
        else:
            pose = hero.touch_head(pose, 0, (-30, -24), replace(SPREAD, bend=-1))
        signs = blush(-5, -14, 11) * 2 + rays((30, -14), 28 + 5 * force, range(80, 141, 28), CREAM)
        moments.append(Moment(pose, signs, item=_before_the_mouth(hero, pose)))
    return Clip("blow_right", moments, 10, (0, 0, 0, 0, 1, 2, 1, 2, 1, 2, 1, 2))


def _knock(hero: Hero) -> Clip[Moment]:
    """Three times. She hammers; he taps, with the other hand behind his back."""
    moments = []
    for struck in (0, 1):
        face = hero.either(Face("glaring", "ee", 0, -2), Face("open", "oh", 3, 2))
        pose = Pose(View.SIDE, hero.rests[View.SIDE].arms, (Foot(-12, pitch=22), Foot(4)), face)
        pose = replace(pose, lean=hero.either(11, 4) * struck - 1, tilt=-6, flounce=struck * 0.8)
        pose = hero.aim(pose, 1, DOOR if struck else (48, -146), Arm(hand="fist"))
        bang = [flat(rays(DOOR, 13, range(30, 181, 50)))] if struck else None
        moments.append(Moment(pose, held=bang))
    return Clip("knock_right", moments, 10, (0, 0, 1, 0, 0, 1, 0, 0, 1, 1))


def _eat(hero: Hero) -> Clip[Moment]:
    """A bite, a chew and a rub of the tummy. She sprays crumbs."""
    ready = Pose(View.SIDE, face=Face("starry", "gasp", 3, 0, (1, 0.6)), lean=-3, tilt=-4)
    bite = Pose(View.SIDE, face=Face("screwed", "grit", 1), lean=8, tilt=-4, flounce=0.8)
    crumbs = "".join(
        ellipse(x, y, 2, 1.6, CRUMB) for x, y in ((20, 8), (10, 14), (30, 18), (44, -30), (50, -20))
    )
    bite = hero.touch_head(bite, 1, (32, -2))
    moments = [
        Moment(hero.aim(ready, 1, (52, -126), Arm(hand="fist"))),
        Moment(bite, hero.either(crumbs, ""), item=_before_the_mouth(hero, bite)),
    ]
    for chew in (0, 1):
        pose = Pose(View.SIDE, face=Face("happy", "smile" if chew else "oh", 2), lean=-4)
        pose = replace(pose, tilt=-6 + 4 * chew, flounce=0.4 * chew)
        pose = hero.take_hold(pose, (10, -92 + 7 * chew), (46, -104), "open")
        moments.append(Moment(pose, blush(-5, -14, 9 + 2 * chew)))
    return Clip("eat_right", moments, 7, (0, 0, 1, 1, 2, 3, 2, 3, 2, 3))


def _offer(hero: Hero) -> Clip[Moment]:
    """She thrusts it out; he presents it on both palms."""
    moments = []
    for far in (0.4, 1):
        face = Face("open", hero.either("ee", "smile"), 3 * far, hero.either(0, 2))
        feet = (Foot(-16 * far, pitch=26 * far), Foot(4))
        pose = Pose(View.SIDE, feet=feet, face=face, lean=9 * far, tilt=-11 * far, flounce=far / 2)
        x = 30 + 34 * far
        pose = hero.take_hold(pose, (x - 16, -98), (x, -104), "open", fingers=96)
        if hero.headlong:
            pose = pose.with_arm(0, hero.rests[View.SIDE].arms[0])
        moments.append(Moment(pose, item=(x + 4, -122)))
    return Clip("offer_right", moments, 8, holds=True)


def _read(hero: Hero) -> Clip[Moment]:
    """The eyes go along the lines. She frowns at it from close to; he is at home."""
    moments = []
    for along in (-1, 0, 1):
        gaze = (0.3 + 0.6 * along, 1.3)
        face = hero.either(Face("open", "wry", 0, -2.5, gaze), Face("open", "smile", 2, 1, gaze))
        pose = Pose(View.SIDE, face=face, lean=hero.either(6, -2), tilt=6 - 2 * along)
        pose = hero.take_hold(pose, (32, -98), (58, -108))
        moments.append(Moment(pose, held=[page((46, -112), 14)], item=(48, -108)))
    return Clip("read_right", moments, 3)
