"""How the wolf looks."""

from tools.art.cast.rig.face import THROAT, TONGUE, EyeStyle, blush, eyes
from tools.art.cast.rig.limbs import Legwear, Sleeve
from tools.art.cast.rig.part import CREAM, INK, Figure, Part, darker, flat, inked, skin
from tools.art.cast.rig.pose import Face, Mouth, Pose, View
from tools.art.cast.rig.puppet import Joints, Layers, Puppet, Skeleton
from tools.art.cast.rig.trimmings import frond
from tools.art.kit import Points, Svg, blob, clip, ellipse, limb, line, place, spline, star

FUR = "#8088b0"
RUFF = "#ece4e0"
SOOT = "#484468"
CAP = "#f8b4c8"
RIBBON = "#d8407c"
ROSE = "#e8304c"
STALK = "#48984c"
GOLD = "#f8c440"
EYES = EyeStyle(6.8, 8.4, "#f0b020", brow=SOOT, iris=0.7, brow_width=3.4, brow_gap=3.4)
NEAR_EYE, FAR_EYE = (4, -33), (21, -35)
SKULL = (
    "-21,-36 -12,-51 8,-55 25,-47 31,-31 48,-28 68,-30 73,-20 62,-11 38,-8 18,-5 6,3 -10,3 -27,4!"
    " -22,-3! -36,-6! -27,-13! -37,-21! -24,-25!"
)
# How far the jaw swings open for each mouth, in degrees.
GAPE: dict[Mouth, float] = {
    "smile": 0,
    "wry": 0,
    "ee": 7,
    "eh": 13,
    "oh": 18,
    "ah": 25,
    "laugh": 32,
}


def _ear(x: float, y: float, angle: float) -> Part:
    flap = inked(
        blob("-10,4! -10,-16 -1,-36! 9,-18 10,4!", FUR),
        FUR,
        blob("-5,0! -5,-13 -1,-26! 4,-13 4,0!", "#c88494"),
    )
    return Part(place(flap, x, y, angle=angle))


def _lace(edge: Points) -> Svg:
    centres = spline(edge, closed=False)[::3]
    return inked("".join(ellipse(x, y, 4.6, 4.6, CREAM) for x, y in centres), RIBBON, width=0.7)


def _nightcap(pose: Pose) -> Part:
    x, y = -50 + 7 * pose.sway, -20 - 16 * pose.flounce
    cloth = blob(
        [
            (22, -53),
            (22, -53),
            (10, -70),
            (-14, -75),
            (-38, -61),
            (x, y),
            (x, y),
            (-34, -42),
            (-23, -33),
            (-23, -33),
            (-4, -48),
        ],
        CAP,
    )
    spots = "".join(
        ellipse(*at, 2.2, 2.2, CREAM)
        for at in ((6, -63), (-6, -68), (-20, -67), (-13, -57), (-29, -57), (-24, -47), (-39, -47))
    )
    lace = _lace("-24,-32 -13,-45 4,-53 23,-53")
    band = line("-26,-37 -15,-49 3,-57 21,-57", RIBBON, 3)
    bobble = inked(ellipse(x, y + 4, 7.5, 7.5, CREAM), RIBBON, width=0.8)
    return Part(inked(cloth, RIBBON, spots) + lace + band + bobble, form=4)


def _jaw(shape: Mouth) -> Part:
    gape = GAPE[shape]
    chin = inked(blob("-8,-4 24,-2 50,-4! 46,4 24,9 0,11", RUFF), FUR)
    tongue = ellipse(24, -3, 16, 4, TONGUE) + inked(
        blob("41,-3! 44,-9! 47,-3!", CREAM), FUR, width=0.6
    )
    throat = place(
        blob([(0, -4), (0, -4), (40, -4 - gape * 0.7), (34, -gape * 0.3), (40, 0), (0, 4)], THROAT),
        8,
        -9,
        angle=gape,
    )
    return skin(throat + place(tongue + chin, 8, -9, angle=gape), form=2)


def _eyelids(face: Face) -> Svg:
    """Half lowered, as befits a great actor."""
    if face.eyes != "open":
        return ""
    return "".join(
        clip(
            ellipse(x, y, rx, 8.8, INK),
            ellipse(x, y - 9, 12, 7.4, INK) + ellipse(x, y - 10.6, 12, 7.4, "#b088c0"),
        )
        for (x, y), rx in ((NEAR_EYE, 7.3), (FAR_EYE, 5.9))
    )


def head(pose: Pose) -> Layers:
    face = pose.face
    muzzle = blob("-40,-12 -14,-18 8,-20 34,-19 74,-21 70,0 0,12 -36,8", RUFF) + blush(-6, -15, 8)
    muzzle += "".join(ellipse(x, y, 0.8, 0.8, SOOT) for x, y in ((46, -16), (51, -17), (50, -13.5)))
    corner = "2,-1 6,-6 18,-6" if face.mouth == "wry" else "1,-16 7,-9 20,-6"
    fangs = "".join(
        inked(
            blob([(x - 3, y - 3)] * 2 + [(x, y + 7)] * 2 + [(x + 3, y - 3)] * 2, CREAM),
            FUR,
            width=0.7,
        )
        for x, y in ((28, -6), (54, -9))
    )
    nose = inked(
        blob("61,-31 70,-36 79,-32 77,-23 69,-21", "#382838"),
        SOOT,
        ellipse(68, -32, 4, 1.6, CREAM, 0.8),
    )
    flop = 24 * min(0, pose.flounce)
    return Layers(
        [
            _ear(17, -54, 14 - 2 * flop),
            _jaw(face.mouth),
            skin(fangs + inked(blob(SKULL, FUR), FUR, muzzle), form=4),
            flat(
                eyes(EYES, face, NEAR_EYE, FAR_EYE, turn=1)
                + _eyelids(face)
                + line(corner, SOOT, 1.5)
                + nose
            ),
            _nightcap(pose),
            _ear(-15, -58, -20 + 2 * flop),
        ]
    )


def _pinny(sway: float) -> Part:
    """The rest of the disguise, several sizes too small."""
    hem = [(x + 2 * sway, y) for x, y in ((27, 12), (12, 20), (-8, 20), (-25, 13))]
    cloth = blob([(-14, -16), (-14, -16), (16, -16), (16, -16), hem[0], *hem, hem[-1]], CAP)
    spots = "".join(
        ellipse(x, y, 2.2, 2.2, CREAM) for x, y in ((-9, -4), (8, -5), (0, 4), (-14, 8), (15, 7))
    )
    sash = line("-15,-14 1,-12 17,-14", RIBBON, 5)
    return Part(_lace(hem) + inked(cloth, RIBBON, spots + sash), form=4)


def torso(pose: Pose) -> Layers:
    body = blob(
        "-4,-86 -15,-66 -17,-44 -11,-22 -18,-2 -10,12 10,12 16,-4 14,-24 27,-48 25,-68 16,-86", FUR
    )
    tummy = blob("4,-60 34,-60 26,-18 8,-14 -2,-30", RUFF)
    ruff = blob(
        "0,-80 20,-82 30,-68 39,-58! 32,-57! 36,-44! 28,-47! 24,-32! 18,-42!"
        " 10,-36! 8,-48! 1,-47! 2,-62",
        RUFF,
    )
    loops = blob("0,0! -13,-8 -16,1 -11,7", RIBBON) + blob("0,0! 13,-8 16,1 11,7", RIBBON)
    ends = frond(0, 0, 18, 112, RIBBON, 0.2) + frond(0, 0, 16, 66, RIBBON, 0.2)
    bow = inked(ends + loops, RIBBON) + inked(ellipse(0, 0, 3.4, 3.8, CAP), RIBBON)
    brush = blob(
        "4,-4 -18,-2 -32,-14 -36,-36 -46,-56 -68,-66! -64,-54! -74,-52! -68,-38"
        " -74,-28! -66,-26! -66,-8! -58,-11! -50,6! -45,2! -26,13 2,8",
        FUR,
    )
    tip = blob("-30,-48! -44,-40! -48,-48! -56,-34! -60,-42! -76,-30! -84,-74 -40,-76", RUFF)
    tip += line("-24,5 -42,-6 -50,-24", darker(FUR), 1.2)
    tail = place(
        inked(brush, FUR, tip), -14, 0, angle=-8 + 10 * pose.sway + 8 * min(0, pose.flounce)
    )
    return Layers(
        [Part(inked(body, FUR, tummy), form=6), skin(inked(ruff, FUR)), _pinny(pose.sway)],
        behind=[Part(tail, form=7)],
        over=[Part(place(bow, 16, -69), form=2)],
    )


def _paw(_view: View) -> Svg:
    toes = line("22,3 24,9", SOOT, 1) + line("28,2 30,8", SOOT, 1)
    return inked(blob("-6,-5 3,-4 14,0 28,-2 35,4 33,9! -7,9!", RUFF), FUR, toes)


def hand_mirror() -> Figure:
    frame = (
        limb("0,12,5 0,-14,3.4", GOLD) + ellipse(0, -28, 12, 16, GOLD) + ellipse(0, -45, 3, 3, GOLD)
    )
    glass = ellipse(-1, -28, 8.4, 12.4, "#bce8f4") + line("-5,-27 1,-35", CREAM, 2.2)
    return [Part(inked(frame, GOLD, glass), form=2)]


def rose() -> Svg:
    """Its stalk ends at the origin."""
    stalk = limb("0,8,2.6 0,-34,2.4", STALK) + frond(0, -14, 15, -40, STALK)
    petals = line("-4,-40 0,-45 5,-40 0,-36", darker(ROSE), 1.4)
    return inked(stalk, STALK) + inked(ellipse(0, -40, 9, 9, ROSE), ROSE, petals)


def rosette() -> Svg:
    tails = frond(0, 0, 38, 105, GOLD, 0.2) + frond(0, 0, 38, 72, GOLD, 0.2)
    frill = inked(tails + star(0, 0, 19, GOLD, tips=12, waist=0.78), GOLD)
    return frill + ellipse(0, 0, 11, 11, "#4878e0") + star(0, 0, 9, CREAM, tips=5, waist=0.45)


PUPPET = Puppet(
    Skeleton(96, {View.SIDE: Joints((8, -82), ((-9, -62), (19, -62)), (-7, 6), (-20, 14))}),
    Sleeve(FUR, RUFF, length=68, widths=(13, 9, 9), hand_size=1.3),
    Legwear(FUR, (23, 11, 8), _paw, toe=30),
    torso,
    head,
)
