"""Bodger, a gruff beaver carpenter who suspects that the world is not quite straight."""

from dataclasses import replace
from pathlib import Path

from tools.art.cast.rig.face import EyeStyle, eyes
from tools.art.cast.rig.limbs import Legwear, Sleeve
from tools.art.cast.rig.moods import save_mood_portraits
from tools.art.cast.rig.motion import grip
from tools.art.cast.rig.part import CREAM, INK, Part, darker, flat, inked, lighter, skin
from tools.art.cast.rig.pose import Arm, Face, Pose, View
from tools.art.cast.rig.puppet import Joints, Layers, Puppet, Skeleton
from tools.art.cast.rig.sheets import Medallion, save_portrait, save_sheet
from tools.art.cast.rig.trimmings import bead, shape
from tools.art.cast.trades import carpenter, thrifty_clips
from tools.art.cast.villagers import GOLD, Manner, buck_teeth, heavy_lids, muzzle, repertoire
from tools.art.kit import Cell, Svg, ellipse, leaf, limb, line, place, polygon, rectangle
from tools.art.pieces.basics import strokes

FUR = "#b06838"
PALE = "#ecc490"
TAIL = "#68485c"
SHIRT = "#3c8860"
DENIM = "#40506c"
LEATHER = "#d09850"
STEEL = "#b8c4d8"
PENCIL = "#e84838"
EYES = EyeStyle(7, 7.6, "#68883c", brow="#48282c", iris=0.74, brow_width=6, brow_gap=2.6)
EYE_CENTRES = ((6, -42), (31, -44))
SHOULDERS = ((-33, -74), (44, -74))

SKULL = (
    "-32,-48 -22,-68 4,-75 30,-69 42,-52 48,-34 51,-16 42,0 16,8 -14,6 -33,2! -30,-3! -43,-8!"
    " -36,-14! -44,-22! -35,-28"
)
BODY = "-14,-98 -42,-84 -50,-50 -52,-14 -40,12 4,18 46,12 60,-16 57,-52 48,-82 28,-98"


def _goggles() -> Svg:
    strap = inked(limb("-33,-52,7 -16,-63,7 10,-68,7 36,-68,6", DENIM), DENIM, width=0.8)
    lenses = ""
    for x, y, rx in ((33, -72, 9), (11, -71, 11.5)):
        glass = ellipse(x, y, rx - 3.2, 7.6, "#90d8e4") + line(
            [(x - 4, y + 1), (x + 1, y - 4)], CREAM, 2
        )
        lenses += inked(ellipse(x, y, rx, 10.8, GOLD), GOLD) + glass
    return strap + lenses


def _pencil() -> Svg:
    marks = (
        rectangle(16, -4, 12, 8, PALE)
        + rectangle(23, -4, 6, 8, INK)
        + line("-22,-1 15,-1", lighter(PENCIL), 1)
    )
    return inked(polygon("-22,-3.2 16,-3.2 27,0 16,3.2 -22,3.2", PENCIL), PENCIL, marks, 0.8)


def head(pose: Pose) -> Layers:
    jowl = ellipse(22, -8, 36, 22, PALE, 0.55)
    jowl += "".join(
        leaf(x, y, 9, 170, darker(FUR), 0.11) for x, y in ((-20, -24), (-17, -15), (-14, -6))
    )
    ear = inked(ellipse(-30, -46, 9, 10, FUR), FUR, ellipse(-29, -45, 4.6, 5.6, darker(FUR, 0.5)))
    nose = shape(
        "-8,-4 0,-7 8,-5 8,1 1,4 -6,2", "#44283c", ellipse(-1, -4, 3.6, 1.3, CREAM, 0.7), 0.6
    )
    bristles = strokes(("-14,5 -26,3", "-14,8 -25,10", "12,4 20,2", "12,8 19,9"), INK, 0.6)
    snout = muzzle(pose.face.mouth, PALE, buck_teeth(6.4, 12, "#fff0c0"), jaw=12) + nose + bristles
    looks = eyes(EYES, pose.face, *EYE_CENTRES, turn=1) + heavy_lids(
        EYES, pose.face, EYE_CENTRES, darker(FUR, 0.12), 1.4
    )
    return Layers(
        [
            skin(shape(SKULL, FUR, jowl), form=7),
            Part(_goggles(), 2),
            Part(place(_pencil(), -33, -56, angle=-152) + ear, 2),
            flat(looks),
            skin(place(snout, 34, -29, 1.25), form=2.4),
        ]
    )


def _tool_belt() -> Part:
    belt = inked(limb("-53,-16,10 -20,-9,10 24,-7,10 60,-15,10", LEATHER), LEATHER)
    buckle = inked(
        rectangle(27, -15, 14, 14, GOLD), GOLD, rectangle(30.5, -11.5, 7, 7, darker(LEATHER)), 0.8
    )
    hammer = inked(limb("0,-6,5 0,30,6", PALE), LEATHER, width=0.8) + shape(
        "-12,-2! -7,-10 10,-10! 10,-2! -4,-3", STEEL, width=0.8
    )
    chisel = inked(limb("0,-20,6 0,-8,4.6", PENCIL), PENCIL, width=0.8)
    rule = inked(
        rectangle(-3, -24, 7, 20, GOLD),
        GOLD,
        strokes([[(-3, y), (0, y)] for y in range(-21, -4, 3)], INK, 0.7),
        0.8,
    )
    pouch = shape(
        "-13,-8! 13,-8! 12,10 0,14 -12,10", darker(LEATHER, 0.15), line("-12,-3 12,-3", PALE, 0.8)
    ) + bead(0, 3, 2, GOLD)
    kit = place(chisel, -5, 0, angle=-8) + place(rule, 5, 0, angle=8) + pouch
    return Part(belt + buckle + place(kit, 6, -2) + place(hammer, -28, -10, angle=8))


def _plumb_line(pose: Pose) -> Part:
    bob = shape("-3,30! 3,30! 7,36 0,51! -7,36", GOLD, line("-3,35 -1,43", CREAM, 1.4), 0.8)
    cord = line("0,0 0,30", TAIL, 2) + line("0,0 0,30", CREAM, 0.9)
    return Part(
        place(cord + bob, *grip(pose, 1, SLEEVE, SHOULDERS), angle=20 * pose.sway - pose.lean), 1.5
    )


def torso(pose: Pose) -> Layers:
    plaid = strokes(
        [[(x * 0.8, -100), (x, -50), (x, 0)] for x in range(-48, 62, 15)],
        darker(SHIRT, 0.5),
        5,
        0.45,
    )
    plaid += strokes(
        [[(-54, y), (4, y + 4), (62, y)] for y in range(-92, -10, 15)], lighter(SHIRT, 0.5), 4, 0.35
    )
    dungarees = shape(
        "-56,-30! -8,-28! -2,-62! 46,-63! 54,-32! 64,-30! 60,30 -56,30",
        DENIM,
        line("0,-58 46,-59", STEEL, 0.7),
    )
    braces = (
        strokes(("3,-60 -6,-82 -16,-98", "42,-61 40,-82 34,-98"), DENIM, 7)
        + bead(3, -57, 3, GOLD)
        + bead(42, -58, 3, GOLD)
    )
    pocket = shape("13,-50! 35,-50! 34,-36 24,-33 14,-36", lighter(DENIM, 0.12), width=0.7)
    scales = strokes(
        [[(x - 26 * way, -30), (x + 26 * way, 30)] for x in range(-110, 10, 11) for way in (-1, 1)],
        darker(TAIL, 0.45),
    )
    tail = shape("4,-7 -18,-9 -40,-21 -68,-22 -82,-4 -72,16 -42,18 -18,8 4,8", TAIL, scales)
    return Layers(
        [Part(shape(BODY, SHIRT, plaid + dungarees + braces + pocket), 10), _tool_belt()],
        behind=[
            Part(place(tail, -40, 10, angle=-5 + 22 * max(0, pose.flounce)), 5),
            _plumb_line(pose),
        ],
    )


def _boot(_view: View) -> Svg:
    marks = (
        ellipse(24, 3, 10, 11, STEEL)
        + line("-14,9 30,9", INK, 4)
        + strokes(("5,-6 3,-2", "10,-4 8,0"), PALE)
    )
    return shape("-11,-8 4,-8 14,-4 25,-3 29,9! -13,9!", darker(LEATHER, 0.35), marks)


def _check_plumb(rest: Pose) -> list[Pose]:
    """He holds the line up, glares until it hangs still, and slaps his tail."""
    sighting = Face(mouth="wry", brows=-1, worry=-3.5, gaze=(1, 0.2))
    beats = (
        # The arm's swing and bend, the line's sway, and the tail's lift.
        (56, 50, 0.8, 0),
        (84, 52, -0.7, 0),
        (84, 52, 0.5, 0.2),
        (84, 52, 0, 0.5),
        (84, 52, 0, 1.5),
        (82, 52, 0, -0.2),
    )
    return [
        replace(
            rest.with_arm(1, Arm(swing, bend, "fist")),
            face=sighting,
            lean=2,
            tilt=2,
            sway=sway,
            flounce=lift,
        )
        for swing, bend, sway, lift in beats
    ]


SLEEVE = Sleeve(SHIRT, FUR, length=52, widths=(25, 22, 18), cuff=lighter(SHIRT), hand_size=1.5)
PUPPET = Puppet(
    Skeleton(44, {View.SIDE: Joints((8, -92), SHOULDERS, hips=(-20, 24), stance=(-22, 26))}),
    SLEEVE,
    Legwear(DENIM, (32, 27, 23), _boot, heel=-13, toe=25),
    torso,
    head,
)
REST = Pose(
    View.SIDE, (Arm(-48, 92, "fist"), Arm(34, 22, "fist")), face=Face(mouth="wry", worry=-2.5)
)
RESTING = (0, 0, 0, 1, 2, 2, 2, 1, 0, 3, 0, 0, 1, 2, 2, 2, 1, 0)
HABIT = (4, 5, 6, 5, 6, 7, 7, 7, 8, 9, 8, 9, 4)
MANNER = Manner(idle=6, talk=7, reach=7, cheer=9, idle_order=RESTING + HABIT)
CELL = Cell(296, 262, feet=(140, 254))
MEDALLION = Medallion("#f0d078", (12, -169), 1.5)


def build(assets: Path) -> None:
    acts = repertoire(REST, _check_plumb(REST), Arm(62, 66, "point"), MANNER)
    moods = carpenter.moods(PUPPET, REST)
    staged = thrifty_clips(moods) + carpenter.business(PUPPET, REST)
    save_sheet(assets, "bodger", CELL, PUPPET.film(acts) + staged)
    save_portrait(assets, "bodger", MEDALLION, PUPPET.portraits(REST))
    save_mood_portraits(assets, "bodger", MEDALLION, moods)
