"""An enormous yeti who feels the cold, and has been knitted a very small hat."""

import numpy as np

from tools.art.cast.rig.face import EyeStyle, blush, eyes, mouth
from tools.art.cast.rig.feelings import WATER, bonk, hearts, tears
from tools.art.cast.rig.limbs import Legwear, Sleeve, along
from tools.art.cast.rig.monster import Acts, Beat, Minion
from tools.art.cast.rig.motion import tumbled, wielding
from tools.art.cast.rig.part import CREAM, Figure, Part, flat, inked, moved, skin
from tools.art.cast.rig.pose import Arm, Face, Foot, Pose, View
from tools.art.cast.rig.puppet import Joints, Layers, Puppet, Skeleton
from tools.art.kit import (
    Cell,
    Point,
    Points,
    Svg,
    blob,
    ellipse,
    line,
    place,
    polygon,
    spline,
    star,
)

FUR = "#f4f8fc"
FROST = "#a4b4e0"
HIDE = "#78b0e4"
WOOL = "#e44850"
CANE = "#d09450"
EYES = EyeStyle(7.6, 8.6, "#4858b0", brow=FUR, iris=0.68, brow_width=6, brow_gap=3)
SHOULDERS = ((-42, -82), (42, -82))
SLEEVE = Sleeve(FUR, HIDE, length=72, widths=(22, 20, 18), hand_size=2.2)


def _shag(outline: Points, markings: Svg = "", tuft: float = 6) -> Svg:
    """A clockwise outline, broken into locks that hang downwards."""
    edge = spline(outline, steps=3)
    locks = []
    for index, (root, end) in enumerate(zip(edge, np.roll(edge, -1, axis=0), strict=True)):
        run = end - root
        outward = np.array((run[1], -run[0])) / np.hypot(*run)
        tip = (root + end) / 2 + outward * tuft * (0.7, 1.2, 0.9, 1.3)[index % 4] + (0, tuft)
        locks += [root, tip, tip]
    return inked(blob(np.array(locks), FUR), FROST, markings)


def _curls(*centres: Point) -> Svg:
    curl = line("-7,-3 -4,5! -1,-1! 3,7! 7,-3", FROST, 1.4)
    return "".join(place(curl, *centre) for centre in centres)


def _bobble_hat(pose: Pose) -> Part:
    knit = line("-26,-14 -17,-21! -9,-14! 0,-22! 9,-14! 17,-21! 26,-14", CREAM, 3)
    crown = inked(blob("-24,0! -21,-20 0,-32 21,-20 24,0!", WOOL), WOOL, knit)
    ribs = "".join(line([(x, -9), (x, 6)], WOOL, 1.4) for x in range(-21, 25, 7))
    band = inked(blob("-27,4! -27,-6! 0,-9 27,-6! 27,4! 0,2", "#f8c850"), WOOL, ribs)
    bobble = inked(star(5 * pose.sway, -39, 12, "#f8c850", tips=11, waist=0.76), WOOL)
    return Part(place(crown + band + bobble, -2, -60 - 16 * max(0, pose.flounce), angle=-10))


def head(pose: Pose) -> Layers:
    face = pose.face
    mane = _shag("-38,-20 -30,-50 2,-64 34,-52 45,-20 32,8 2,14 -26,6")
    mask = blob("-17,-28 -12,-46 4,-47 12,-43 22,-48 36,-43 39,-24 40,-8 28,4 4,5 -16,-6", HIDE)
    nose = inked(ellipse(15, -21, 8, 5.4, "#f47880"), WOOL, ellipse(13, -23, 3, 1.5, CREAM), 0.8)
    grin = place(mouth(face.mouth), 12, -9, 2, squash=0.7)
    fangs = polygon("-1,-3 1,-13 6,-2", CREAM) + polygon("20,-2 25,-13 27,-4", CREAM)
    features = (
        eyes(EYES, face, (1, -32), (26, -33), turn=0.6) + grin + inked(fangs, HIDE, width=0.7)
    )
    return Layers(
        [
            skin(mane, form=6),
            skin(inked(mask, HIDE, blush(-9, -17, 8))),
            flat(features + nose),
            _bobble_hat(pose),
        ]
    )


def _furry_arm(arm: Arm, shoulder: Point) -> Part:
    """A coat for the rig's smooth arm."""
    elbow, wrist = SLEEVE.elbow(arm, shoulder), SLEEVE.wrist(arm, shoulder, -9)
    forearm = arm.swing + arm.bend
    joints = ((shoulder, arm.swing), (elbow, arm.swing + arm.bend / 2), (wrist, forearm))
    front, back = ([along(at, turn + side, 15) for at, turn in joints] for side in (90, -90))
    cap = along(shoulder, arm.swing, -14)
    return skin(_shag([cap, *front, *back[::-1]], _curls(elbow), tuft=4.4), form=7)


def torso(pose: Pose) -> Layers:
    tummy = ellipse(14, -26, 32, 36, "#d4e4f8") + _curls((4, -36), (26, -24), (8, -8), (-34, -4))
    body = _shag("-54,-66 -36,-104 6,-114 44,-100 58,-58 58,-14 34,14 -6,18 -44,8 -58,-26", tummy)
    stripes = "".join(line([(x, -110), (x - 3, -50)], CREAM, 5) for x in range(-20, 60, 16))
    scarf = inked(blob("-30,-94! 10,-86 56,-94! 52,-66 14,-53 -24,-64", WOOL), WOOL, stripes)
    bands = "".join(line([(-12, y), (12, y)], CREAM, 5) for y in (14, 28))
    fringe = "".join(line([(x, 40), (x, 48)], WOOL, 2.6) for x in (-7, -2, 3, 8))
    end = fringe + inked(blob("-6,0! 7,0! 10,42! -9,42!", WOOL), WOOL, bands)
    return Layers(
        [
            _furry_arm(pose.arms[1], SHOULDERS[1]),
            skin(body, form=12),
            Part(place(end, 36, -66, angle=-8 - 6 * pose.sway) + scarf),
        ],
        over=[_furry_arm(pose.arms[0], SHOULDERS[0])],
    )


def _snowshoe(_view: View) -> Svg:
    frame = blob("-44,11! -16,3 18,0 42,3 45,11 20,17 -14,16", CANE)
    mesh = ellipse(13, 9, 28, 5.6, "#68442c") + "".join(
        line([(x - lean, 3), (x + lean, 15)], CREAM, 1)
        for x in range(-10, 42, 8)
        for lean in (-4, 4)
    )
    toes = line("19,1 20,8", FROST, 1.2) + line("8,-9 5,10", WOOL, 5)
    foot = inked(blob("-13,-8 6,-9 22,-4 27,5 20,9 -12,9", HIDE), HIDE, toes)
    return inked(frame, CANE, mesh) + foot


def _icicle(length: float = 100) -> Figure:
    edge = [(-10, -14), (-9, -0.35 * length), (-5, -0.42 * length), (-5, -0.66 * length)]
    blade = polygon([*edge, (0, -length - 14), (6, -0.6 * length), (11, -14)], WATER)
    guard = blob(
        "-20,-20 0,-23 21,-20 19,-3! 14,-12! 10,-7! 5,-12! 4,20! -4,20! -6,-12! -12,-9! -17,0!",
        WATER,
    )
    glint = polygon([(-5, -22), (0, -length), (1, -22)], CREAM)
    return [skin(inked(blade + guard, HIDE, glint), form=4)]


PUPPET = Puppet(
    Skeleton(66, {View.SIDE: Joints((12, -92), SHOULDERS, (-24, 22), (-42, 38))}),
    SLEEVE,
    Legwear(
        FUR,
        (38, 30, 24),
        _snowshoe,
        _shag("-15,-30 15,-30 15,-12 -15,-12", tuft=4),
        ankle=15,
        toe=40,
    ),
    torso,
    head,
)


def idle(beat: Beat) -> Figure:
    pose = Pose(
        View.SIDE,
        (Arm(-24, 22), Arm(40, 44, "fist")),
        face=beat.face,
        breath=round(2 * beat.wave()),
        sway=beat.wave(0.25),
    )
    return wielding(PUPPET, pose, _icicle(), 10 + 5 * beat.wave())


def attack(beat: Beat) -> Figure:
    pose = Pose(
        View.SIDE,
        (
            Arm(beat.lunge(0, -24, -70), beat.lunge(60, 22, 30), "fist"),
            Arm(beat.lunge(116, 40, 70), beat.lunge(30, 44, 14), "fist"),
        ),
        (Foot(), Foot(16 * beat.strike, 20 * beat.wind_up, -26 * beat.wind_up)),
        beat.face,
        shift=beat.lunge(-8, 0, 8),
        rise=-8 * beat.strike,
        lean=beat.lunge(-12, 0, 14),
        tilt=beat.lunge(6, 0, -10),
        sway=-beat.effort,
        flounce=beat.strike,
    )
    return wielding(PUPPET, pose, _icicle(), beat.lunge(-30, 10, 76))


def hurt(beat: Beat) -> Figure:
    reel = beat.effort
    pose = Pose(
        View.SIDE,
        (Arm(-24 - 20 * reel, 22 - 20 * reel, "open"), Arm(40 + 34 * reel, 34, "fist")),
        (Foot(), Foot(16 * reel, 18 * reel, -40 * reel)),
        beat.face,
        tilt=-8 * reel,
        sway=2 * reel,
        flounce=1.5 * reel,
    )
    figure = wielding(PUPPET, pose, _icicle(), 10 + 30 * reel)
    return tumbled(figure, (-40, 0), -7 * reel) + bonk(beat, 44, -170)


def sulk(beat: Beat) -> Figure:
    """His sword has melted."""
    sob = beat.wave()
    pose = Pose(
        View.SIDE,
        (Arm(-26, 8), Arm(76, 44, "fist")),
        (Foot(96, 28, -76), Foot(54, 28, -66)),
        Face("shut", "oh" if sob > 0 else "wry", worry=5),
        rise=-42,
        tilt=-5,
    )
    puddle = flat(inked(ellipse(112, 0, 36, 6, WATER), WATER))
    figure = wielding(PUPPET, pose, _icicle(30), 20)
    return [puddle, *figure, *tears(beat, 48, -152, 56), *tears(beat, 0, -150, -80)]


def cheer(beat: Beat) -> Figure:
    hop = beat.hop
    pose = Pose(
        View.SIDE,
        (Arm(-90 - 16 * hop, -44, "open", turned=True), Arm(76 + 14 * hop, 30, "fist")),
        (Foot(0, 8 * hop, 14 * hop), Foot(8 * hop, 16 * hop, -24 * hop)),
        beat.face,
        rise=8 * hop - 8,
        tilt=-6 * hop,
        sway=beat.wave(),
        flounce=hop,
    )
    figure = wielding(PUPPET, pose, _icicle(), 16 + 8 * beat.wave())
    return moved(figure, y=-10 * hop) + hearts(beat, (-62, -232), (68, -240))


MINION = Minion(
    "yeti",
    Cell(402, 339, feet=(141, 327)),
    Face(mouth="ee", worry=-2),
    Acts(idle, attack, hurt, sulk, cheer),
    idle_fps=4,
)
build = MINION.build
