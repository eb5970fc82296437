"""Mumble, a big, shy, mossy bridge troll who has outgrown his toll-keeper's waistcoat."""

from dataclasses import replace
from pathlib import Path

from tools.art.cast.mumble import deeds
from tools.art.cast.mumble.overgrowth import MOSS, fern, moss, toadstool
from tools.art.cast.rig import acting, clips
from tools.art.cast.rig.face import LIP, EyeStyle, blush, eyes, mouth
from tools.art.cast.rig.limbs import Legwear, Sleeve
from tools.art.cast.rig.moods import mood_clips, save_mood_portraits
from tools.art.cast.rig.part import CREAM, Figure, Part, darker, flat, inked, lighter, moved, skin
from tools.art.cast.rig.pose import Arm, Face, Pose, View
from tools.art.cast.rig.puppet import Joints, Layers, Puppet, Skeleton
from tools.art.cast.rig.sheets import Medallion, save_portrait, save_sheet
from tools.art.kit import Cell, Svg, blob, ellipse, gradient, limb, line, place, ring, spline

HIDE = "#94b8a0"
BELLY = "#cfdcb4"
NOSE = "#e0a094"
WAISTCOAT = "#a83450"
BRASS = "#f8c850"
BREECHES = "#80603c"
EYES = EyeStyle(9, 10.4, "#a86828", brow="#3c6440", iris=0.84, brow_width=6, brow_gap=6)

SKULL = "-40,-44 -28,-69 2,-80 32,-73 47,-50 54,-22 55,2 38,20 4,24 -30,15 -46,-10"
BODY = "-20,-126 -56,-108 -70,-66 -72,-22 -56,10 0,22 56,10 78,-24 72,-66 54,-104 26,-124"
RAGGED_SHORTS = (
    "-73,-20! -30,-12 24,-8 77,-18! 66,8 50,28! 42,23! 34,30! 24,24! 12,28! 2,20! -8,29! -20,24!"
    " -30,30! -42,24! -54,28! -68,4"
)


def _ear(x: float, y: float, angle: float, *, mirror: bool) -> Part:
    flap = blob("-4,-10 12,-13 27,-4 36,13! 18,15 2,10", HIDE)
    hollow = blob("4,-3 14,-6 24,1 28,9! 15,8", NOSE, 0.85)
    return Part(place(inked(flap, HIDE, hollow), x, y, angle=angle, mirror=mirror), depth=0.4)


def head(pose: Pose) -> Layers:
    flap = 22 * pose.flounce
    cheeks = ellipse(10, 12, 42, 18, BELLY, 0.55) + blush(-19, -17, 14) + blush(-19, -17, 10)
    cheeks += "".join(
        ellipse(x, y, 2, 1.7, darker(HIDE, 0.2)) for x, y in ((-30, -40), (-25, -47), (-33, -32))
    )
    tusks = "".join(
        place(
            inked(blob("-3.4,0! -3.2,-6 -.6,-11 2.4,-6 3.4,1!", CREAM), BREECHES, width=0.9),
            x,
            y,
            angle=tip,
        )
        for x, y, tip in ((0, 6.5, -10), (34, 7, 10))
    )
    grin = place(mouth(pose.face.mouth, teeth=False), 16, 4.5, 2.9, squash=0.6)
    if pose.face.mouth == "smile":
        grin = limb("-14,-3,1 -4,6,2.8 16,11,3.2 34,8,2.8 45,1,1", LIP)
        grin += line("-18,-1 -15,-4 -11,-5", LIP, 1.4)
    bulb = "15,-42 24,-42 36,-38 56,-37 69,-23 63,-7 43,-3 26,-8 14,-10 9,-18 14,-27"
    flesh = gradient(bulb, (HIDE, "#c4ac9c", NOSE), (18, -46), (44, -18))
    sheen = ellipse(50, -30, 8, 4, CREAM, 0.55, angle=22)
    sheen += ellipse(25, -10, 5, 2.6, darker(NOSE, 0.6), angle=18)
    sheen += "".join(
        ellipse(x, y, 1.1, 1.1, darker(NOSE, 0.2)) for x, y in ((38, -24), (44, -19), (36, -17))
    )
    # The bridge has no outline, so that the nose grows out of the face.
    nose = inked(flesh, HIDE, sheen) + ellipse(17, -38, 7.5, 9.5, HIDE)
    return Layers(
        [
            _ear(44, -46, -16 - flap, mirror=False),
            skin(inked(blob(SKULL, HIDE), HIDE, cheeks), form=9),
            _ear(-36, -38, flap, mirror=True),
            *moved([fern(pose)], 2, -78),
            moss("-34,-57 -20,-73 4,-80 30,-74", 7.5),
            flat(eyes(EYES, pose.face, (-3, -44), (35, -49), turn=0.8) + grin + tusks),
            Part(nose, form=6, depth=0.35, drop=2.4, mottle=0.01),
        ]
    )


def _waistcoat() -> Part:
    near = blob(
        "-24,-128 -58,-110 -71,-70 -72,-52! -40,-48 -8,-42! 6,-58 22,-70! 10,-92 2,-120", WAISTCOAT
    )
    far = blob("36,-122 56,-103 71,-70 75,-54! 62,-48! 52,-62 42,-71! 44,-92", WAISTCOAT)
    braid = line("-72,-56 -40,-52 -10,-46 3,-60 18,-71 7,-92", BRASS, 2.2)
    braid += line("75,-58 63,-52 55,-63 46,-72 47,-92", BRASS, 2.2)
    strain = line("2,-79 13,-73", darker(WAISTCOAT), 1.2)
    strain += line("-4,-63 11,-68", darker(WAISTCOAT), 1.2)
    thread = line("20,-72 44,-73", CREAM, 1.2) + line("20,-69 44,-71", CREAM, 1.2)
    button = inked(
        ellipse(22, -70, 5, 5, BRASS), BRASS, ring(22, -70, 2.6, 2.6, darker(BRASS), 0.8)
    )
    ticket = inked(blob("-17,-72! -19,-85! -9,-87! -7,-72!", CREAM), BREECHES, width=0.6)
    pocket = ticket + line("-21,-73 -12,-72 -3,-74", BRASS, 3.4)
    return Part(inked(near + far, WAISTCOAT, braid + strain) + thread + button + pocket, form=5)


def torso(pose: Pose) -> Layers:
    tummy = ellipse(28, -44, 44, 50, BELLY) + line("33,-30 37,-27 41,-30", darker(HIDE), 1.6)
    cloth = blob(RAGGED_SHORTS, BREECHES)
    patch = place(
        inked(blob("-9,-8! 9,-8! 9,8! -9,8!", "#d09c48"), BREECHES, width=0.7), 36, 10, angle=-10
    )
    patch += (
        line("25,6 30,5", CREAM, 1) + line("42,14 47,13", CREAM, 1) + line("34,-1 35,4", CREAM, 1)
    )
    belt = "-72,-20 -30,-12 24,-8 76,-18"
    twists = "".join(
        line([(x - 1.5, y + 2.4), (x + 1.5, y - 2.4)], BREECHES, 1)
        for x, y in spline(belt, closed=False)
    )
    rope = line(belt, darker(BREECHES, 0.6), 7.4) + line(belt, "#e8c888", 5.4) + twists
    tail = inked(limb("6,0,10 -12,8,7 -26,2,6 -30,-12,5", HIDE), HIDE)
    tail += inked(
        blob("-30,-8 -38,-16 -38,-28! -33,-24! -29,-35! -26,-25! -21,-27! -22,-15", MOSS[1]),
        MOSS[0],
    )
    return Layers(
        [
            Part(inked(blob(BODY, HIDE), HIDE, tummy), form=13, depth=0.45),
            Part(inked(cloth, BREECHES, patch) + rope, form=8),
            _waistcoat(),
        ],
        behind=[Part(place(tail, -66, 2, angle=16 * pose.flounce))],
        over=[moss("-68,-90 -60,-106 -44,-114 -28,-114", 8.5), flat(toadstool(-60, -113))],
    )


def _foot(_view: View) -> Svg:
    toes = ((31, 5, 6.5), (22, 6, 6), (12.5, 6.6, 5.4))
    sole = inked(blob("-16,-6 12,-8 28,-2 30,11! -18,11!", HIDE), HIDE)
    sole += ellipse(-1, -7, 13, 5, HIDE)
    return sole + "".join(
        inked(
            ellipse(x, y, size, size, HIDE),
            HIDE,
            ellipse(x + 2, y - 2, 3, 2.4, lighter(BELLY)),
            0.8,
        )
        for x, y, size in toes
    )


PUPPET = Puppet(
    Skeleton(
        54,
        {View.SIDE: Joints((14, -112), ((-53, -91), (58, -88)), hips=(-30, 28), stance=(-33, 30))},
    ),
    Sleeve(HIDE, HIDE, length=78, widths=(31, 26, 21), hand_size=2.4),
    Legwear(HIDE, (38, 32, 28), _foot, ankle=12, heel=-16, toe=30),
    torso,
    head,
)
REST = Pose(View.SIDE, (Arm(-18, 62), Arm(30, -22)), face=Face(worry=3), tilt=3)
CELL = Cell(380, 340, feet=(170, 332))
MEDALLION = Medallion("#e8b4c0", (21, -203), 1.03)


def _sitting_still(pose: Pose) -> Figure:
    return PUPPET.figure(replace(REST, face=pose.face, flounce=pose.flounce))


def build(assets: Path) -> None:
    acts = [
        clips.idle(acting.idle(REST), fps=4),
        clips.talk(acting.talk(REST, Arm(32, 62, "open", wrist=-10)), fps=6),
        clips.cheer(acting.rejoice(REST), fps=9),
        deeds.think(REST),
        deeds.roar(REST),
        deeds.giggle(REST),
        *deeds.examine(PUPPET, REST),
    ]
    moods = [mood.redrawn(PUPPET.figure) for mood in deeds.moods(REST)]
    film = [*PUPPET.film(acts), deeds.fidget(PUPPET, REST), *mood_clips(moods)]
    save_sheet(assets, "mumble", CELL, film)
    save_portrait(assets, "mumble", MEDALLION, PUPPET.portraits(REST))
    faces = [mood.redrawn(_sitting_still) for mood in deeds.moods(REST)]
    save_mood_portraits(assets, "mumble", MEDALLION, faces)
