"""An empty suit of armour, held together by its haunting. Somebody has corked its mace."""

import math
from dataclasses import dataclass

from tools.art.cast.rig.feelings import bonk, dizzy, hearts, white_flag
from tools.art.cast.rig.limbs import along
from tools.art.cast.rig.monster import Acts, Beat, Minion
from tools.art.cast.rig.motion import tumbled
from tools.art.cast.rig.part import CREAM, Figure, Part, darker, flat, inked, lighter, moved
from tools.art.cast.rig.pose import Arm, Face
from tools.art.kit import Cell, Point, Svg, blob, ellipse, limb, line, place, polygon, rounded, star

STEEL = "#aebcd8"
IRON = "#68709c"
GOLD = "#f4c048"
PLUME = "#e44458"
CORK = "#dca468"
HOLLOW = "#201838"
SPIRIT = "#78f4cc"
HIPS = -88
BONE = 29


@dataclass(frozen=True)
class Stance:
    """`helmet` is how far the helmet has drifted from the collar, and `mace` is an angle."""

    arms: tuple[Arm, Arm]
    mace: float
    helmet: Point
    tilt: float = 0
    lean: float = 0
    hips: Point = (0, HIPS)
    ankles: tuple[Point, Point] = ((-24, -12), (20, -12))


def _eyes(face: Face) -> Svg:
    drawn = ""
    for x, inward in ((2, 1), (24, -1)):
        if face.eyes in ("shut", "happy"):
            arch = -6 if face.eyes == "happy" else 3
            drawn += line([(x - 6, -30), (x, -30 + arch), (x + 6, -30)], SPIRIT, 3.2)
            continue
        drawn += ellipse(x, -32, 10, 11.5, "#28687c") + ellipse(x, -32, 7, 8.8, SPIRIT)
        drawn += ellipse(x + 1.5, -31 + 3 * face.gaze[1], 3.6, 5, CREAM)
        if face.eyes == "open" or face.worry < 0:
            slant = face.worry * inward * 1.2
            lid = [(x - 11, -46), (x + 11, -46), (x + 11, -38 - slant), (x - 11, -38 + slant)]
            drawn += polygon(lid, HOLLOW)
    return drawn


def _helmet(face: Face, sway: float) -> Figure:
    feather = blob(
        "3,2! 6,-18 -4,-36 -26,-42 -48,-30 -58,-6! -48,-12! -47,0! -39,-13! -34,-4! -29,-17!"
        " -22,-9! -17,-19! -8,-12 -4,2!",
        PLUME,
    )
    quill = line("0,0 -4,-22 -24,-33 -46,-21", lighter(PLUME, 0.5), 1.6)
    plume = "".join(
        place(inked(feather, PLUME, quill), -5, -64, size, angle + 8 * sway)
        for size, angle in ((0.8, -42), (1.05, -4))
    )
    dome = blob("-34,2! -30,-10 -34,-34 -25,-57 0,-66 25,-57 36,-34 33,0! 0,5", STEEL)
    inside = blob("-14,-47! 40,-49! 40,-4! -10,-6!", HOLLOW) + _eyes(face)
    inside += limb("-27,-38,1 -22,-51,4 -10,-59,1", CREAM) + line("-35,0 0,3 34,-2", GOLD, 5)
    visor = blob("-4,2! 4,-17 30,-28 48,-24 70,-17! 52,-7 20,-6", STEEL)
    slits = "".join(line([(x, -20), (x + 2, -13)], HOLLOW, 2.2) for x in (28, 36, 44))
    bevor = blob("-4,-2! 16,12 40,15 66,11! 53,32! 22,33 2,22", STEEL)
    holes = "".join(ellipse(x, 23, 1.7, 2.6, HOLLOW) for x in (24, 32, 40, 48))
    holes += line("-4,-2 16,12 40,15 66,11", GOLD, 5)
    gape = 16 if face.mouth in ("laugh", "oh") else 0
    return [
        Part(plume + inked(rounded("-10,-62 -11,-70 0,-71 0,-62", GOLD), GOLD), form=5),
        Part(inked(dome, IRON, inside), form=4),
        Part(place(inked(bevor, IRON, holes), -19, -32, angle=gape)),
        Part(place(inked(visor, IRON, slits), -19, -38, angle=-gape * 0.7)),
        flat(inked(ellipse(-19, -34, 6, 6, GOLD), GOLD, ellipse(-20, -36, 2, 2, CREAM))),
    ]


def _cuirass(beat: Beat) -> Figure:
    skirt = blob("-22,-16! 22,-16! 35,13! 2,19 -35,13!", STEEL)
    lames = line("-30,-2 2,3 30,-2", IRON, 1.5) + line("-36,12 2,17 36,12", GOLD, 5)
    chest = blob("-21,-14! -31,-40 -29,-68! 0,-75 27,-68! 40,-46 35,-28 22,-14! 0,-11", STEEL)
    trim = line("14,-68 22,-44 11,-12", IRON, 1.3) + limb("4,-62,1 10,-48,6 7,-30,1", CREAM)
    trim += line("-24,-16 0,-13 26,-16", PLUME, 8) + ellipse(9, -14, 5, 5, GOLD)
    collar = inked(ellipse(0, -72, 21, 8, GOLD), GOLD, ellipse(0, -73, 17, 5, HOLLOW))
    flicker = 3 * beat.wave()
    wisp = limb([(0, -74, 18), (flicker - 3, -81, 12), (3, -88, 7), (-flicker, -97, 1)], SPIRIT)
    wisp += ellipse(0, -73, 11, 3.6, SPIRIT) + ellipse(-1, -76, 4, 4, CREAM)
    return [
        Part(inked(skirt, IRON, lames), form=6),
        Part(inked(chest, IRON, trim) + collar, form=8),
        flat(wisp),
    ]


def _plate(start: Point, end: Point, widths: tuple[float, float]) -> Svg:
    """A tube that stops short of both joints, so that the haunting shows through."""
    length, (top, bottom) = math.dist(start, end), widths
    tube = rounded([(-top, 6), (top, 6), (bottom, length - 6), (-bottom, length - 6)], STEEL, 0)
    shine = line([(-top / 3, 10), (-bottom / 3, length - 11)], CREAM, 2.4)
    shine += line([(-12, length - 7), (12, length - 7)], GOLD, 3)
    heading = math.degrees(math.atan2(start[0] - end[0], end[1] - start[1]))
    return place(inked(tube, IRON, shine), *start, angle=heading)


def _jointed(root: Point, joint: Point, end: Point, width: float) -> Svg:
    cop = inked(ellipse(*joint, width, width, STEEL), IRON, ellipse(*joint, 2.6, 2.6, GOLD))
    plates = _plate(root, joint, (width + 1, width - 2)) + _plate(joint, end, (width - 2, width))
    return line([root, joint, joint, end], SPIRIT, 6) + plates + cop


def _sabaton(x: float, y: float, angle: float = 0) -> Svg:
    shoe = blob("-11,-3! 8,-3! 20,4 36,5 45,-1! 38,11! -12,11!", STEEL)
    lames = "".join(line([(u, -2), (u - 3, 5), (u - 2, 12)], IRON, 1.3) for u in (10, 18, 26))
    spur = inked(star(-17, 3, 6, GOLD, tips=6, waist=0.5), GOLD, width=0.7)
    return place(spur + inked(shoe, IRON, lames), x, y, angle=angle)


def _leg(hip: Point, ankle: Point) -> Part:
    bend = math.sqrt(max(9, 38**2 - math.dist(hip, ankle) ** 2 / 4))
    knee = ((hip[0] + ankle[0]) / 2 + bend, (hip[1] + ankle[1]) / 2)
    return Part(_jointed(hip, knee, ankle, 9.5) + _sabaton(*ankle))


def _arm(shoulder: Point, arm: Arm, held: Figure) -> Figure:
    elbow = along(shoulder, arm.swing, BONE + 4)
    wrist, fist = (along(elbow, arm.swing + arm.bend, BONE + reach) for reach in (0, 7))
    knuckles = "".join(line([(u, 1), (u, 10)], darker(IRON), 1.1) for u in (-4, 0.5, 5))
    gauntlet = inked(blob("-8,-8 8,-8 11,4 6,10 -7,10 -11,3", STEEL), IRON, knuckles)
    glove = place(gauntlet, *fist, angle=-arm.swing - arm.bend)
    shell = blob("-20,10! -17,-7 0,-15 17,-7 20,10! 0,13", STEEL)
    edging = line("-21,9 0,12 21,9", GOLD, 5) + limb("-12,-2,1 -7,-8,3.4 2,-10,1", CREAM)
    pauldron = place(inked(shell, IRON, edging), *shoulder, angle=-arm.swing * 0.4)
    return [*moved(held, *fist), Part(_jointed(shoulder, elbow, wrist, 7.5) + glove + pauldron)]


def _mace() -> Figure:
    spike = inked(polygon("-5,-12 0,-29 5,-12", STEEL), IRON)
    cork = inked(polygon("-3.6,-22 -4.8,-31 4.8,-31 3.6,-22", CORK), CORK)
    spikes = "".join(place(spike + cork, 0, -56, angle=turn) for turn in range(-120, 121, 60))
    ball = inked(ellipse(0, -56, 15, 15, IRON), IRON, ellipse(-5, -62, 4.4, 3, STEEL, angle=-35))
    return [Part(inked(limb("0,18,6 0,-44,5", CORK), CORK) + spikes + ball)]


def _suit(beat: Beat, stance: Stance) -> Figure:
    (x, y), (drift, lift) = stance.hips, stance.helmet
    mace = moved(_mace(), angle=stance.mace - stance.lean)
    helmet = _helmet(beat.face, beat.wave(0.2) - beat.effort)
    upper = [
        *_arm((29, -60), stance.arms[1], mace),
        *_cuirass(beat),
        *_arm((-29, -59), stance.arms[0], []),
        *moved(helmet, drift, -90 - lift, angle=stance.tilt),
    ]
    legs = [_leg((x + 13, y), stance.ankles[1]), _leg((x - 14, y), stance.ankles[0])]
    return legs + moved(upper, x, y, angle=stance.lean)


def idle(beat: Beat) -> Figure:
    arms = (Arm(-42, 84), Arm(34 + 3 * beat.wave(), 56))
    drift = (2, 2 + 4 * beat.wave())
    return _suit(beat, Stance(arms, 16 + 3 * beat.wave(0.2), drift))


def attack(beat: Beat) -> Figure:
    """The helmet is always a moment behind the rest."""
    stance = Stance(
        (Arm(beat.lunge(10, -42, -80), 70), Arm(beat.lunge(120, 34, 84), beat.lunge(36, 56, 10))),
        beat.lunge(-4, 16, 104),
        (beat.lunge(10, 2, -22), beat.lunge(-8, 2, 8)),
        beat.lunge(14, 0, -24),
        beat.lunge(-14, 0, 16),
        (beat.lunge(-8, 0, 14), HIPS + 12 * beat.strike),
        ((-24, -12), (beat.lunge(22, 20, 48), -12 - 24 * beat.wind_up)),
    )
    return _suit(beat, stance)


def hurt(beat: Beat) -> Figure:
    reel = beat.effort
    stance = Stance(
        (Arm(-42 - 30 * reel, 84 - 110 * reel), Arm(34 + 40 * reel, 56 - 20 * reel)),
        16 + 30 * reel,
        (-4 * reel, 22 * reel),
        -24 * reel,
        -9 * reel,
        ankles=((-24, -12), (20 + 20 * reel, -12 - 22 * reel)),
    )
    return _suit(beat, stance) + bonk(beat, 36, -150)


def sulk(beat: Beat) -> Figure:
    """A heap of scrap, with one arm left to surrender."""
    flag = moved(white_flag(beat), angle=8 + 10 * beat.wave())
    return [
        Part(_jointed((-20, -20), (-52, -46), (-66, -78), 9.5) + _sabaton(-68, -82, 200)),
        *_arm((36, -22), Arm(104, 56), flag),
        *tumbled(_cuirass(Beat(beat.face))[:2], (0, -30), -88, -2, -6),
        Part(_jointed((14, -10), (50, -12), (84, -10), 9.5) + _sabaton(90, -18, -70)),
        *moved(_helmet(beat.face, -3), 0, -70, angle=10),
        *dizzy(beat, 14, -158, 42),
    ]


def cheer(beat: Beat) -> Figure:
    """It throws its hat in the air, with its head still in it."""
    hop = beat.hop
    stance = Stance(
        (Arm(-90 - 20 * hop, -46), Arm(80 + 20 * hop, 40)),
        22 + 12 * beat.wave(),
        (0, 20 * hop),
        -10 * hop,
        hips=(0, HIPS + 10 - 12 * hop),
        ankles=((-24, -12), (20, -12 - 26 * hop)),
    )
    return _suit(beat, stance) + hearts(beat, (-84, -210), (64, -250))


MINION = Minion(
    "armour",
    Cell(336, 315, feet=(123, 307)),
    Face(worry=-2),
    Acts(idle, attack, hurt, sulk, cheer),
)
build = MINION.build
