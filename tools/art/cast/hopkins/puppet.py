"""Hopkins himself: ears, a uniform, a satchel and a watch."""

from tools.art.cast.rig.face import EyeStyle, blush, eyes
from tools.art.cast.rig.feelings import drop
from tools.art.cast.rig.limbs import Legwear, Sleeve
from tools.art.cast.rig.motion import grip
from tools.art.cast.rig.part import CREAM, Part, darker, flat, inked, lighter, skin
from tools.art.cast.rig.pose import Arm, Face, Pose, View
from tools.art.cast.rig.puppet import Joints, Layers, Puppet, Skeleton
from tools.art.cast.rig.trimmings import bead, shape
from tools.art.cast.villagers import GOLD, buck_teeth, muzzle
from tools.art.kit import (
    Colour,
    Svg,
    blob,
    ellipse,
    leaf,
    limb,
    line,
    place,
    rectangle,
    rounded,
)
from tools.art.pieces.basics import strokes

FUR = "#dca468"
PALE = "#fcecd0"
PINK = "#f0989c"
EAR_TIP = "#5c3c44"
UNIFORM = "#3c58a4"
RED = "#dc4440"
LEATHER = "#a86038"
BLUE_PAPER = "#c4e4f4"
PINK_PAPER = "#fcd0d8"
EYES = EyeStyle(8.2, 10.4, "#d08828", brow=EAR_TIP, iris=0.6, brow_width=2.4, brow_gap=3)
# With less flounce than this, his ears give up.
LIMP = -2
SHOULDERS = ((-13, -58), (19, -58))

SKULL = (
    "-21,-46 -11,-63 8,-67 25,-60 33,-44 39,-31 43,-20 36,-8 24,0 8,2 -8,0 -22,-1! -18,-7!"
    " -32,-9! -24,-16! -33,-22! -23,-28"
)
JACKET = "-8,-71 -21,-62 -20,-34 -21,-10 -31,12! -8,12 10,9! 14,2! 18,9! 27,6! 22,-18 26,-50 17,-69"


def letter(x: float, y: float, angle: float, paper: Colour = CREAM) -> Svg:
    flap = line("-11,-7 0,2! 11,-7", darker(paper, 0.4), 0.9) + ellipse(0, 1.6, 2.4, 2.4, RED)
    envelope = inked(rectangle(-11, -7.5, 22, 15, paper), paper, flap, 0.75)
    return place(envelope, x, y, angle=angle)


def _upright_ear() -> Svg:
    inside = blob("0,-4 -5,-26 -2,-48 4,-30", PINK) + blob(
        "-14,-50 -4,-55! 0,-50! 4,-56! 14,-52 0,-80", EAR_TIP
    )
    return shape("-5,6 -11,-24 -9,-50 0,-68! 9,-48 10,-22 5,6", FUR, inside)


def _bent_ear(flop: float) -> Svg:
    stalk = shape(
        "-5,6 -9,-20 -7,-42 2,-47 9,-38 9,-18 5,6", FUR, blob("1,-4 -3,-22 1,-38 5,-22", PINK)
    )
    tip = shape("-7,0 2,-7 20,-5 35,6! 16,9 2,7", FUR, ellipse(35, 3, 12, 14, EAR_TIP))
    return stalk + place(tip, 1, -41, angle=14 - 22 * flop)


def _cap() -> Svg:
    band = line("-19,-3 0,-2 19,-3", RED, 7)
    crown = shape("-16,1! -17,-9 -21,-18 0,-22 22,-20 18,-9 17,1! 0,2", UNIFORM, band)
    peak = shape("-2,1! 17,-2! 33,3 28,6 12,5", "#34304c", line("14,1 26,2.4", CREAM, 1, 0.6))
    return crown + peak + bead(8, -11, 4.2, GOLD)


def head(pose: Pose) -> Layers:
    markings = ellipse(16, -6, 34, 17, PALE) + blush(-7, -19, 9)
    markings += ellipse(5, -39, 10.6, 12.6, PALE) + ellipse(26, -41, 8, 12, PALE)
    markings += "".join(
        leaf(x, y, 8, 165, darker(FUR, 0.25), 0.12) for x, y in ((-12, -34), (-11, -41))
    )
    nose = shape("-5,-3 1,-4.6 7,-3 1.4,3!", PINK, ellipse(0, -2.6, 2.2, 1, CREAM), 0.8)
    whiskers = strokes(
        ("-14,4 -26,1 -36,2", "-14,6 -26,6 -35,10", "12,4 21,-1 28,0", "12,8 21,8 27,12"),
        EAR_TIP,
        0.7,
    )
    snout = muzzle(pose.face.mouth, PALE, buck_teeth(4.6, 9, "#ffffff"), jaw=13) + nose
    sweat = drop(-27, -50, 0.9, -35) if pose.face.worry > 2 else ""
    ears = place(_upright_ear(), -13, -56, angle=-15 - 12 * pose.flounce)
    ears += place(_bent_ear(pose.flounce), 20, -60, angle=13 + 5 * pose.flounce)
    if pose.flounce < LIMP:
        ears = place(_upright_ear(), -18, -56, angle=-150) + place(_bent_ear(-1), 20, -60, angle=62)
    return Layers(
        [
            Part(ears, depth=0.4),
            skin(shape(SKULL, FUR, markings), form=5),
            Part(place(_cap(), 3, -63 - 3 * max(0, pose.flounce), 0.92, -9)),
            flat(eyes(EYES, pose.face, (5, -38), (26, -40), turn=0.8) + sweat),
            skin(place(snout, 33, -25, 0.92), form=2),
            flat(place(whiskers, 33, -25, 0.92)),
        ]
    )


def _satchel(flounce: float) -> Part:
    post = (
        (-14, -20, -62, BLUE_PAPER),
        (11, -20, 58, PINK_PAPER),
        (-2, -23, -96, CREAM),
        (-23, -10, -28, CREAM),
    )
    letters = "".join(letter(*each) for each in post)
    bag = shape("-22,-15! 22,-15! 25,6 19,20 -19,20 -25,6", LEATHER)
    flap = shape("-23,-16! 23,-16! 22,1 0,7 -22,1", lighter(LEATHER, 0.15))
    crown = rounded("-7,-2 -9,-10 -3,-6 0,-12 3,-6 9,-10 7,-2", GOLD, 1)
    strap = line("0,4 0,14", darker(LEATHER), 4.4) + bead(0, 9, 2.6, GOLD)
    escaping = letter(-15, 22, 52, PINK_PAPER)
    return Part(
        place(letters + escaping + bag + flap + crown + strap, -30, 2, angle=8 + 6 * flounce), 4
    )


def _watch(x: float, y: float) -> Svg:
    dial = ellipse(0, 0, 6.4, 6.4, CREAM) + line("0,-5 0,0! 3,2", EAR_TIP, 1.1)
    return place(bead(0, -10, 2.2, GOLD) + bead(0, 0, 8.6, GOLD) + dial, x + 5, y - 9, angle=15)


def torso(pose: Pose) -> Layers:
    piping = line("-31,10 -8,10 9,7! 14,0! 16,-30 13,-62", RED, 2.4) + line(
        "14,0 18,7! 27,4", RED, 2.4
    )
    buttons = "".join(bead(x, y, 2.4, GOLD) for x, y in ((19, -47), (20, -33), (19, -12)))
    shorts = shape("-19,-4 22,-4 24,26! 6,28! 2,18! -1,29! -21,27!", darker(UNIFORM, 0.2))
    collar = shape("-10,-74! 18,-74! 21,-64! 12,-61! 6,-65 -12,-64!", RED, width=0.8)
    strap = inked(limb("19,-66,6 4,-38,6.5 -22,-10,6", LEATHER), LEATHER, width=0.8)
    tail = shape("0,-8 -8,-15! -10,-10! -19,-11! -16,-4! -22,2! -14,4! -14,11! 0,7", PALE)
    return Layers(
        [
            Part(shorts),
            Part(shape(JACKET, UNIFORM, piping) + buttons + collar, 7),
            Part(strap),
            _satchel(pose.flounce),
            Part(_watch(*grip(pose, 0, SLEEVE, SHOULDERS)), 1),
        ],
        behind=[Part(place(tail, -16, -24))],
    )


def _foot(_view: View) -> Svg:
    toes = ellipse(42, 3, 13, 12, PALE) + strokes(
        ("39,3 42,6 42,10", "33,4 36,7 36,10"), darker(FUR, 0.5)
    )
    return shape("-7,-5 4,-5 18,-2 36,-5 47,1 46,9! -9,9!", FUR, toes)


SOCK = shape("-6,0! -7,-19! 7,-21! 6,0!", RED, line("-8,-15 8,-17", CREAM, 2.4), 0.8)
SLEEVE = Sleeve(UNIFORM, FUR, length=58, widths=(14, 12, 11), cuff=RED, hand_size=1.15)
PUPPET = Puppet(
    Skeleton(88, {View.SIDE: Joints((7, -68), SHOULDERS, hips=(-9, 12), stance=(-27, 23))}),
    SLEEVE,
    Legwear(FUR, (14, 11, 9), _foot, SOCK, heel=-9, toe=42),
    torso,
    head,
)
REST = Pose(
    View.SIDE,
    (Arm(-8, 84, "fist"), Arm(22, 24)),
    face=Face(mouth="wry", worry=3.5),
    rise=-2,
    lean=4,
    tilt=-4,
)
