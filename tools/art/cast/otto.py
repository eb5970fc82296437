"""Otto, an otter miller in no hurry, whose fishing rod has been dry long enough for a cobweb."""

from dataclasses import replace
from pathlib import Path

from tools.art.cast.rig.face import EyeStyle, blush, eyes
from tools.art.cast.rig.limbs import Legwear, Sleeve
from tools.art.cast.rig.moods import save_mood_portraits
from tools.art.cast.rig.motion import grip
from tools.art.cast.rig.part import CREAM, INK, Part, darker, flat, inked, lighter, skin
from tools.art.cast.rig.pose import Arm, Face, Foot, Mouth, Pose, View
from tools.art.cast.rig.puppet import Joints, Layers, Puppet, Skeleton
from tools.art.cast.rig.sheets import Medallion, save_portrait, save_sheet
from tools.art.cast.rig.trimmings import bead, frond, shape
from tools.art.cast.trades import miller, thrifty_clips
from tools.art.cast.villagers import Manner, heavy_lids, muzzle, repertoire
from tools.art.kit import Cell, Jitter, Svg, ellipse, limb, line, place, rectangle
from tools.art.pieces.basics import strokes

FUR = "#98705c"
PALE = "#f0dcbc"
SMOCK = "#9cbcc8"
FLOUR = "#fffcf4"
STRAW = "#f0cc68"
TROUSERS = "#6c7c48"
KERCHIEF = "#e86838"
CANE = "#c89450"
EYES = EyeStyle(7.6, 8.6, "#8c5830", brow=PALE, iris=0.84, brow_width=3, brow_gap=3)
EYE_CENTRES = ((4, -35), (27, -37))
SHOULDERS = ((-17, -92), (24, -92))

SKULL = "-29,-30 -20,-49 4,-56 27,-51 38,-37 44,-22 38,-6 22,3 16,16 -14,16 -19,0 -29,-12"
SMOCK_OUTLINE = (
    "-10,-108 -25,-96 -29,-62 -35,-24 -40,10! -16,17 14,15 44,9! 45,-20 37,-58 30,-94 18,-108"
)


def _straw_hat() -> Svg:
    weave = darker(STRAW, 0.25)
    plaits = strokes([[(-24, y), (0, y - 3), (24, y)] for y in (-11, -16, -21)], weave, 0.8)
    crown = shape(
        "-23,0! -20,-17 -6,-24 4,-21 14,-23 22,-14 24,0!",
        STRAW,
        plaits + line("-24,-4 0,-5 24,-4", TROUSERS, 7),
    )
    spokes = strokes([[(x * 0.75, -2), (x, 10)] for x in range(-48, 52, 7)], weave, 0.7)
    brim = shape(
        "-52,9! -44,1 -22,-3 20,-3 44,-4 56,0! 49,2! 53,6! 43,5! 24,6 -4,5 -30,8 -41,13! -43,9!",
        STRAW,
        spokes,
    )
    fly = frond(-13, -6, 15, -125, KERCHIEF, 0.22) + frond(-13, -6, 13, -95, "#38a0c8", 0.2)
    return crown + fly + brim


def _wheat() -> Svg:
    grains = "".join(
        frond(x, 9 - x * 0.1, 7, turn, STRAW) for x in range(-42, -22, 5) for turn in (140, 205)
    )
    return inked(limb("0,0,1.6 -14,8,1.4 -42,13,1", STRAW) + grains, STRAW, width=0.5)


def head(pose: Pose) -> Layers:
    bib = ellipse(14, 1, 37, 26, PALE) + blush(-8, -16, 8)
    ear = inked(ellipse(-28, -36, 7, 7.4, FUR), FUR, ellipse(-27, -35, 3.4, 4, darker(FUR, 0.45)))
    nose = shape(
        "-9,-4 0,-7 9,-4 6,2 1,4! -6,2", "#40283c", ellipse(-2, -4, 4, 1.4, FLOUR, 0.8), 0.7
    )
    whiskers = strokes(
        ("-14,5 -30,3 -44,8", "-14,8 -28,10 -39,18", "12,4 23,2 32,6", "12,8 22,9 29,16"),
        FLOUR,
        0.9,
    )
    snout = (
        muzzle(pose.face.mouth, PALE, jaw=9)
        + nose
        + place(_wheat(), 8, 13, 0.8, -8 - 14 * pose.flounce, mirror=True)
    )
    looks = eyes(EYES, pose.face, *EYE_CENTRES, turn=1) + heavy_lids(
        EYES, pose.face, EYE_CENTRES, lighter(FUR, 0.35), -1.2
    )
    spots = "".join(
        ellipse(x, y, 1.2, 1.2, CREAM)
        for x, y in ((-12, 9), (-3, 13), (7, 12), (13, 22), (18, 10), (8, 19))
    )
    kerchief = shape("-18,3! 2,8 22,4! 22,14 14,29! 0,18 -19,12!", KERCHIEF, spots)
    return Layers(
        [
            skin(shape(SKULL, FUR, bib) + ear, form=5),
            Part(kerchief, 2),
            flat(looks),
            Part(place(_straw_hat(), 0, -53, 1, -10 + 12 * pose.sway), drop=2.4),
            skin(place(snout, 29, -24), form=2),
            flat(place(whiskers, 29, -24)),
        ]
    )


def _rod(pose: Pose) -> Part:
    """Over his shoulder, from the fist at the origin."""
    cane = limb("12,10,5 -40,-36,4 -78,-72,3 -108,-88,1.8", CANE)
    joints = strokes(
        [[(x - 2, y + 3), (x + 2, y - 3)] for x, y in ((-36, -32), (-58, -53), (-80, -73))],
        darker(CANE, 0.5),
        1.4,
    )
    threads = (
        "-108,-66 -99,-70 -92,-80",
        "-108,-54 -93,-60 -79,-72",
        "-108,-77 -104,-79 -101,-84",
        "-108,-88 -93,-60",
    )
    spider = (
        line("-93,-60 -93,-46", FLOUR, 0.6)
        + strokes(("-98,-47 -88,-41", "-98,-41 -88,-47", "-99,-44 -87,-44"), INK, 0.8)
        + ellipse(-93, -44, 2.8, 3, INK)
    )
    bobber = inked(
        ellipse(0, 64, 6, 7.5, FLOUR), KERCHIEF, rectangle(-7, 55, 14, 9, "#e03c38"), 0.8
    )
    hook = line("0,72 0,86 -3,90 -7,87 -7,83", "#504868", 1.4)
    tackle = (
        line("0,0 0,72", darker(SMOCK, 0.3), 1.6) + line("0,0 0,72", FLOUR, 0.7) + bobber + hook
    )
    rod = (
        strokes(threads, FLOUR, 0.7)
        + spider
        + place(tackle, -108, -88, angle=5 * pose.flounce - pose.lean)
        + inked(cane, CANE, joints, 0.8)
    )
    return Part(
        place(rod + bead(10, 15, 5.5, "#a8b0c8"), *grip(pose, 0, SLEEVE, SHOULDERS)), form=0, drop=1
    )


def torso(pose: Pose) -> Layers:
    jitter = Jitter("flour")
    dust = "".join(
        ellipse(
            x + jitter.spread(8),
            y + jitter.spread(6),
            jitter.uniform(3, 9),
            jitter.uniform(2, 6),
            FLOUR,
            0.3,
        )
        for x, y in ((-24, 4), (32, -2), (-4, 10), (30, -48), (-22, -30))
        for _ in range(7)
    )
    dust += "".join(
        ellipse(jitter.uniform(-35, 44), jitter.uniform(-70, 14), 0.9, 0.9, FLOUR)
        for _ in range(50)
    )
    paw_print = ellipse(16, -22, 6, 5, FLOUR) + "".join(
        ellipse(x, y, 2.2, 3, FLOUR) for x, y in ((8, -28), (13, -32), (19, -32), (24, -28))
    )
    smocking = strokes(
        [[(x, y + 3 * (x % 2)) for x in range(-5, 38, 3)] for y in (-78, -71)], FLOUR, 0.9
    )
    folds = strokes(("-20,-40 -25,12", "-2,-14 -3,14", "34,-30 35,10"), darker(SMOCK, 0.25), 1.2)
    tail = shape(
        "6,-16 -18,-2 -42,20 -68,26 -90,16! -76,37 -44,42 -12,28 10,10",
        FUR,
        ellipse(-80, 26, 12, 8, FLOUR, 0.45),
    )
    return Layers(
        [
            Part(shape(SMOCK_OUTLINE, SMOCK, folds + dust + paw_print + smocking), 9, depth=0.45),
            _rod(pose),
        ],
        behind=[Part(place(tail, -20, 4, angle=6 * pose.flounce), 5)],
    )


def _paw(_view: View) -> Svg:
    toes = strokes(("20,2 25,9", "13,3 17,9"), darker(FUR, 0.6))
    return shape("-7,-6 5,-6 18,-1 29,3 29,9! -9,9!", FUR, toes)


def _yawn(rest: Pose) -> list[Pose]:
    """He stretches, yawns, and nods off under his hat."""
    yawn: tuple[tuple[float, Mouth], ...] = ((0.2, "eh"), (0.7, "oh"), (1, "laugh"))
    stretching = [
        replace(
            rest.with_arm(1, Arm(50 + 75 * size, 60 - 25 * size, "fist")),
            face=Face("shut", mouth, brows=3 * size, worry=2),
            tilt=-12 * size,
            breath=3 * size,
            flounce=size,
        )
        for size, mouth in yawn
    ]
    dozing = [
        replace(rest.with_eyes("shut"), tilt=8 * depth, sway=depth, hunch=2 * depth)
        for depth in (0.5, 1)
    ]
    return stretching + dozing


TURN_UP = shape("-11,-7! -11,-15! 11,-15! 11,-7!", lighter(TROUSERS), width=0.8)
SLEEVE = Sleeve(SMOCK, FUR, length=54, widths=(20, 19, 16), cuff=FLOUR, hand_size=1.25)
PUPPET = Puppet(
    Skeleton(54, {View.SIDE: Joints((5, -110), SHOULDERS, hips=(-13, 18), stance=(-12, 28))}),
    SLEEVE,
    Legwear(TROUSERS, (25, 22, 12), _paw, TURN_UP, heel=-9, toe=24),
    torso,
    head,
)
REST = Pose(
    View.SIDE,
    (Arm(-4, 104, "fist"), Arm(24, -6)),
    (Foot(), Foot(pitch=-16)),
    Face(brows=2),
    shift=4,
    lean=-5,
    tilt=1,
)
RESTING = (0, 0, 1, 2, 2, 2, 1, 0, 3, 0, 0, 1, 2, 2, 2, 1, 0)
HABIT = (4, 5, 6, 6, 6, 5, 4, 3, 7, 8, 8, 8, 8, 8, 7)
MANNER = Manner(idle=4, talk=6, reach=6, cheer=8, idle_order=RESTING + HABIT)
CELL = Cell(268, 290, feet=(136, 266))
MEDALLION = Medallion("#b8d488", (6, -193), 1.55)


def build(assets: Path) -> None:
    acts = repertoire(REST, _yawn(REST), Arm(48, 62, "open", wrist=-24), MANNER, laden=True)
    moods = miller.moods(PUPPET, REST)
    staged = thrifty_clips(moods) + miller.business(PUPPET, REST)
    save_sheet(assets, "otto", CELL, PUPPET.film(acts) + staged)
    save_portrait(assets, "otto", MEDALLION, PUPPET.portraits(REST))
    save_mood_portraits(assets, "otto", MEDALLION, moods)
