"""What cannot be helped: jumping with fright, laughing and sneezing."""

from dataclasses import replace

from tools.art.cast.rig.face import blush
from tools.art.cast.rig.feelings import drop
from tools.art.cast.rig.part import CREAM, Figure
from tools.art.cast.rig.pose import Arm, Face, Foot, Pose, View
from tools.art.cast.staging.hero import SPREAD, Hero, Moment
from tools.art.cast.staging.props import cloud, rays
from tools.art.kit import Clip


def clips(hero: Hero) -> list[Clip[Figure]]:
    return [
        hero.film(_startle(hero)),
        hero.film(_laugh(hero)),
        hero.film(_sneeze(hero), setback=22),
    ]


def _startle(hero: Hero) -> Clip[Moment]:
    """A flinch and a leap. She lands with her fists up; he lands holding his heart."""
    flinch = Pose(View.SIDE, face=Face("screwed", "grit", 0, 3), rise=-16, hunch=7, flounce=-1)
    flinch = hero.take_hold(flinch, (16, -100), (32, -104))
    flung = (Arm(-104, -30, "open", turned=True, length=1.1), Arm(100, 34, "open", length=1.1))
    feet = hero.either((Foot(-30, 36, 70), Foot(32, 44, -40)), (Foot(8, 44, 40), Foot(12, 52, 30)))
    aloft = Pose(View.SIDE, flung, feet, Face("shocked", "gasp", 5, 3), rise=20, lean=-7)
    landed = Pose(View.SIDE, feet=(Foot(-14), Foot(8, pitch=-18)), rise=-7, shift=-6, lean=-8)
    landed = replace(landed, face=Face("shocked", "oh", 4, 3), hunch=4, tilt=4, flounce=0.9)
    landed = hero.take_hold(
        landed, (4, -104), hero.either((38, -124), (34, -96)), hero.either("fist", "open")
    )
    shock = rays((4, -36), 54, range(86, 131, 22))
    moments = [Moment(flinch), Moment(replace(aloft, flounce=1.9), shock), Moment(landed)]
    return Clip("startle_right", moments, 10, (0, 1, 1, 1, 1, 0, 2, 2, 2), holds=True)


def _laugh(hero: Hero) -> Clip[Moment]:
    """She roars and holds her sides; he tries to keep it in."""
    moments = []
    for shake in (0, 0.5, 1):
        face = Face("happy", "laugh" if shake != 0.5 else "ah", 3, 1.5)
        pose = Pose(View.SIDE, face=face, hunch=5 * shake, flounce=1.2 * shake - 0.2)
        if hero.headlong:
            feet = (Foot(-4), Foot(12, 14 * shake, -30))
            pose = replace(pose, feet=feet, lean=-7 - 7 * shake, tilt=-8 - 4 * shake, shift=9)
            pose = hero.take_hold(pose, (14, -88), (32, -92), "open")
        else:
            pose = replace(pose, lean=14 - 7 * shake, tilt=-5, rise=-8 + 5 * shake, shift=-6)
            pose = hero.touch_head(hero.aim(pose, 0, (12, -80)), 1, (32, -2), SPREAD)
        tear = drop(-14 - 14 * shake, -30 - 5 * shake, 0.6 + 0.4 * shake, 100)
        moments.append(Moment(pose, tear + rays((20, -22), 34 + 4 * shake, range(96, 131, 30))))
    return Clip("laugh_right", moments, 10, (0, 1, 2, 1) * 3)


def _sneeze(hero: Hero) -> Clip[Moment]:
    """Ah, ah, CHOO, and a sniff. Hers lifts her off the floor; his goes into his hands."""
    moments = []
    for tickle, face in ((0.4, Face("drooping", "oh", 3, 4)), (1, Face("shut", "gasp", 5, 4))):
        arms = (Arm(10, 100 * tickle, "open"), Arm(40 + 20 * tickle, 80, "open"))
        pose = Pose(
            View.SIDE, arms, face=face, lean=-8 * tickle, tilt=-14 * tickle, shift=14 * tickle
        )
        moments.append(Moment(replace(pose, hunch=5 * tickle), blush(18, -21, 6)))
    choo = Pose(View.SIDE, face=Face("screwed", "wail", 0, 2), lean=30, tilt=-8, flounce=2.2)
    if hero.headlong:
        arms = (Arm(-50, -10, "open", turned=True), Arm(-20, -10, "open"))
        choo = replace(
            choo, arms=arms, feet=(Foot(6, 22, -20), Foot(12, 30, -30)), shift=-14, rise=6
        )
    else:
        choo = replace(choo, shift=-14, rise=-10)
        choo = hero.touch_head(hero.touch_head(choo, 0, (6, 4), SPREAD), 1, (28, -2), SPREAD)
    spray = cloud(56, -8, 1.5) + rays((24, -10), 26, range(46, 140, 86), CREAM)
    sniff = Pose(View.SIDE, face=Face("drooping", "wry", 1, 3), tilt=3, flounce=-0.8)
    sniff = hero.touch_head(sniff, 1, (31, -12), Arm(hand="point", on_top=True, wrist=50))
    moments += [Moment(choo, spray), Moment(sniff, blush(18, -21, 6) * 2)]
    return Clip("sneeze_right", moments, 8, (0, 0, 1, 0, 1, 1, 2, 2, 2, 3, 3, 3))
