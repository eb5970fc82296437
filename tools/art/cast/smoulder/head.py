"""Smoulder's head, drawn around the top of his neck."""

from tools.art.cast.rig.face import THROAT, TONGUE, EyeStyle, blush, eyes
from tools.art.cast.rig.limbs import along
from tools.art.cast.rig.motion import tumbled
from tools.art.cast.rig.part import CREAM, INK, Figure, Part, darker, flat, inked, lighter, skin
from tools.art.cast.rig.pose import Face, Mouth
from tools.art.cast.smoulder.palette import (
    BELLY,
    CREASE,
    GOLD,
    IVORY,
    LINEN,
    PLUM,
    RED,
    SCALE,
    TEAL,
    WHISKER,
)
from tools.art.kit import Colour, Svg, blob, clip, ellipse, limb, line, place, polygon, star
from tools.art.pieces.basics import strokes

SKULL = (
    "-54,-8 -50,-42 -28,-66 8,-74 42,-68 60,-50 66,-31 84,-26 98,-33 108,-44 124,-42 134,-28"
    " 146,-12 144,10 128,23 100,24 70,27 40,24 14,21! 2,36 -24,38 -46,22"
)
JAW = "-24,10 20,8 80,14 124,14 131,30 120,45 84,50 44,52 4,50 -24,36"
HINGE = (4, 20)
# How many degrees the jaw drops.
GAPES: dict[Mouth, float] = {
    "smile": 0,
    "wry": 0,
    "grit": 2,
    "fret": 3,
    "ee": 5,
    "eh": 8,
    "oh": 12,
    "ah": 16,
    "wail": 18,
    "laugh": 22,
    "gasp": 26,
}
# His eyebrows are too big for the rig to draw.
EYES = EyeStyle(14, 15, "#f0a424", brow=PLUM, iris=0.66, brow_width=0)
NEAR_EYE, FAR_EYE = (4, -28), (46, -35)
NOSTRIL = (108, -16)
ROSE = "#ff5c88"
GRIN = (
    blob("44,28! 14,21 -4,10 -12,-2! 2,8 20,15", THROAT)
    + limb("50,26,1 16,19,4.4 -3,9,4.4 -12,-2,2", INK)
    + limb("-22,2,.6 -14,-4,3.2 -3,-4,.6", CREASE)
)


def head(
    face: Face, cap_swing: float, heat: float = 0, *, beaming: bool = False, flush: float = 0
) -> Figure:
    """`heat` makes his nose glow and `flush` his cheeks. A `beaming` smile reaches his eyes."""
    gape = GAPES[face.mouth]
    throat = polygon(
        [HINGE, (122, 12), along(HINGE, 90 - gape * 0.5, 104), along(HINGE, 86 - gape, 116)], THROAT
    )
    tongue = place(limb("20,2,10 56,-5,19 88,-6,14 100,0,4", TONGUE), *HINGE, angle=gape)
    markings = _markings(heat) + (GRIN if beaming else _mouth_corner(face)) + _flush(flush)
    return [
        skin(_horn(34, -62, 0.8, 44), 3),
        flat(throat + tongue),
        *tumbled(_jaw(), HINGE, gape),
        flat(_fang(66, 24, 1, IVORY) + _fang(112, 21, 0.8, GOLD)),
        Part(inked(blob(SKULL, PLUM), PLUM, markings, 1.4), 8, 2.6, 0.45, mottle=0),
        *_nightcap(cap_swing),
        skin(_horn(-38, -52, 1, -16) + _ear(cap_swing), 3),
        flat(_smiling_eyes(face) if beaming else _eyes(face)),
        skin(_brows(face), 2.5),
    ]


def _jaw() -> Figure:
    beard = blob(
        "50,40 56,60 52,74! 66,66 70,84 64,98! 84,84 92,72 97,82! 108,66 112,54 120,58! 120,36",
        WHISKER,
    )
    combed = limb("74,52,.4 79,68,1.6 73,86,.4", "#b0a0c8") + limb(
        "98,50,.4 98,60,1.5 93,71,.4", "#b0a0c8"
    )
    chin = blob("-24,40 10,42 50,42 90,39 136,30 130,60 -20,60", BELLY)
    teeth = "".join(
        inked(blob([(x - 5, 17), (x, 7), (x, 7), (x + 5, 17)], IVORY), IVORY)
        for x in (88, 102, 116)
    )
    return [
        skin(inked(beard, "#9484b0", combed), 4),
        skin(teeth + inked(blob(JAW, PLUM), PLUM, chin, 1.4), 5),
    ]


def _markings(heat: float) -> Svg:
    muzzle = blob("46,30 52,2 74,-16 100,-30 122,-46 156,-14 150,30", lighter(PLUM, 0.16))
    wrinkles = "".join(
        limb([(x, y, 0.5), (x - 7, y + 5, 2.2), (x - 9, y + 13, 0.4)], CREASE)
        for x, y in ((72, -29), (82, -26), (92, -28))
    )
    nostrils = (
        limb("94,-10,.5 96,-24,2.2 108,-30,2.6 119,-22,.5", CREASE)
        + ellipse(*NOSTRIL, 6, 8.5, INK, angle=-28)
        + ellipse(136, -17, 3.4, 7, INK, angle=-24)
        + ellipse(117, -37, 7, 2.6, CREAM, 0.45, angle=10)
    )
    freckles = "".join(
        ellipse(x, y, size, size * 0.8, SCALE)
        for x, y, size in (
            (-34, 4, 5),
            (-24, 18, 4),
            (-38, 16, 3),
            (-28, -12, 3.4),
            (76, 8, 2.6),
            (87, 3, 2),
            (88, 12, 2),
        )
    )
    glow = blush(112, -8, 40 * heat, "#ff8030") if heat else ""
    return muzzle + glow + wrinkles + nostrils + freckles + blush(-16, 4, 15)


def _mouth_corner(face: Face) -> Svg:
    smiling = face.mouth in ("laugh", "ee")
    corner = "32,24,1 14,19,3.4 5,8,1" if smiling else "32,24,1 16,21,3.4 5,29,1"
    fold = "-4,12,.5 3,6,2.4 13,5,.5" if smiling else "14,11,.5 2,16,2.2 -3,28,.5"
    return limb(corner, CREASE) + limb(fold, CREASE)


def _flush(amount: float) -> Svg:
    if not amount:
        return ""
    hatching = "".join(line([(x + 3, -4), (x - 2, 5)], "#ffc0c8", 1.6) for x in (-26, -18, -10))
    return blush(-18, 0, 24 * amount, ROSE) * 3 + blush(62, -8, 18 * amount, ROSE) * 2 + hatching


def _smiling_eyes(face: Face) -> Svg:
    """The bags under them have gone, and his cheeks push up from below."""
    lids = cheeks = ""
    for (x, y), width in ((NEAR_EYE, 1.0), (FAR_EYE, 0.8)):
        lid = ellipse(0, -1, 17, 18, SCALE)
        if face.eyes == "happy":
            lid += limb("-14,6,2 -8,-4,4.4 0,-7,5 8,-4,4.4 14,6,2", INK)
        lids += place(lid, x, y, width, squash=1 / width)
        cheek = blob("-17,14! -9,10 0,9 9,10 17,14! 9,19 -9,19", SCALE)
        cheek += limb("-17,14,.6 -9,10,2 0,9,2.4 9,10,2 17,14,.6", CREASE)
        cheeks += place(cheek, x, y, width, squash=1 / width)
    if face.eyes == "happy":
        return lids
    return lids + eyes(EYES, face, NEAR_EYE, FAR_EYE, turn=1) + cheeks


def _eyes(face: Face) -> Svg:
    bags = lids = ""
    for (x, y), width in ((NEAR_EYE, 1.0), (FAR_EYE, 0.8)):
        bag = (
            blob("-17,0 -16,18 -2,28 13,21 17,0", darker(PLUM, 0.34))
            + limb("-17,12,.5 -10,25,2 2,28,2.2 15,19,.5", CREASE)
            + limb("-14,11,.5 -1,20,2 13,12,.5", CREASE)
            + ellipse(0, -1, 16, 16, SCALE)
        )
        bags += place(bag, x, y, width, squash=1 / width)
        if face.eyes == "open":
            slope = face.worry * (0.7 if width == 1 else -0.7)
            edge = [(-16, -4 + slope), (0, -3), (16, -4 - slope)]
            lid = polygon([*edge, (16, -20), (-16, -20)], SCALE) + line(edge, INK, 2.8)
            lids += place(
                clip(ellipse(0, -0.5, 15.6, 16.6, INK), lid), x, y, width, squash=1 / width
            )
    return bags + eyes(EYES, face, NEAR_EYE, FAR_EYE, turn=1) + lids


def _brows(face: Face) -> Svg:
    tuft = blob(
        "18,6! 17,-5 4,-12 -10,-13 -25,-21! -21,-10! -35,-10! -25,-2! -33,5! -14,4 2,3", WHISKER
    )
    brow = inked(tuft, "#9484b0", limb("10,-2,.4 -4,-5,1.4 -18,-6,.4", "#b0a0c8"))
    lift, knit = 21 + 1.8 * face.brows, -4 * face.worry
    return place(brow, FAR_EYE[0] + 3, FAR_EYE[1] - lift, 0.8, -knit, mirror=True) + place(
        brow, NEAR_EYE[0], NEAR_EYE[1] - lift, 1, knit
    )


def _nightcap(swing: float) -> Figure:
    tip = (-104 - 8 * swing, -50 - 22 * swing)
    cloth = limb(
        [(-2, -66, 78), (-16, -94, 56), (-50, -110, 36), (-86, -94 - 8 * swing, 22), (*tip, 7)],
        LINEN,
    )
    stripes = strokes(
        (
            "-46,-70 -10,-88 34,-88",
            "-42,-84 -22,-104 6,-120",
            "-50,-88 -48,-110 -40,-134",
            "-62,-88 -72,-104 -80,-126",
            "-76,-78 -90,-90 -108,-104",
            "-84,-64 -100,-70 -122,-78",
        ),
        RED,
        9,
    )
    band = limb("-46,-50,13 -26,-66,17 6,-74,17 36,-72,13", LINEN)
    tassel = star(*tip, 17, GOLD, tips=5, waist=0.55)
    return [
        skin(inked(cloth, RED, stripes, 1.2), 7),
        skin(inked(band, RED) + inked(tassel, GOLD), 3),
    ]


def _horn(x: float, y: float, size: float, angle: float) -> Svg:
    horn = blob("12,2 4,-16 -10,-28 -16,-42 -12,-58! -28,-44 -29,-24 -20,-6 -8,9", IVORY)
    rings = strokes(
        ("-20,-3 -6,-5 6,-14", "-28,-16 -15,-17 -5,-25", "-30,-32 -22,-31 -13,-35"), "#c8a478", 1.6
    )
    return place(inked(horn, "#b08858", rings), x, y, size, angle)


def _ear(swing: float) -> Svg:
    fin = blob("4,-12 -18,-22 -44,-20! -33,-8 -48,4! -31,8 -36,26! -16,18 4,10", TEAL)
    ribs = "".join(
        limb([(0, 0, 3.4), (x, y, 1)], darker(TEAL)) for x, y in ((-42, -19), (-46, 4), (-35, 24))
    )
    return place(inked(fin, TEAL, ribs), -46, -14, angle=-14 + 16 * swing)


def _fang(x: float, y: float, size: float, colour: Colour) -> Svg:
    return place(inked(blob("-7,-4! 7,-4! 5,8 -1,18! -5,8", colour), "#b08858"), x, y, size)
