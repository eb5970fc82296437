"""Prince Barnaby, a round and comfortable author, who is expected to grow into his crown."""

from dataclasses import replace
from pathlib import Path

from tools.art.cast.rig import gait
from tools.art.cast.rig.face import EyeStyle, blush, eyes, mouth
from tools.art.cast.rig.limbs import Legwear, Sleeve
from tools.art.cast.rig.part import CREAM, INK, Part, darker, flat, inked, lighter, skin
from tools.art.cast.rig.pose import Arm, Face, Pose, View
from tools.art.cast.rig.puppet import Joints, Layers, Puppet, Skeleton
from tools.art.cast.rig.sheets import Medallion
from tools.art.cast.rig.trimmings import GILT
from tools.art.cast.royal import book, save_royal
from tools.art.cast.royal_manners import Royal
from tools.art.kit import Svg, blob, ellipse, gradient, leaf, limb, line, place, rounded

SKIN = "#ffdfc4"
SHADE = "#d0806c"
HAIR = "#f8dc84"
STRAND = "#c8943c"
GOWN = "#4c74cc"
SATIN = "#a8ccf4"
CAPE = "#c43450"
EYES = EyeStyle(5.4, 6.2, "#4c94dc", brow=STRAND, iris=0.86, brow_width=2.2, brow_gap=4)
CHEEKS = "2,-68 26,-62 35,-46 38,-33 43,-20 37,-5 16,4 -10,3 -29,-8 -35,-28 -29,-58"
GOWN_OUTLINE = "-10,-64 14,-64 28,-50 39,-26 41,-2 38,28! 4,33 -34,28! -35,-4 -32,-32 -24,-54"


def _crown(slip: float) -> Part:
    """It rests on one ear, and leaves his head when he jumps."""
    velvet = inked(blob("-34,-8 -28,-30 0,-39 28,-30 34,-8", CAPE), CAPE)
    tips = ((-46, -32), (-23, -37), (2, -40), (26, -37), (46, -32))
    gold = blob(
        "-40,3! -46,-32! -32,-16! -23,-37! -11,-17! 2,-40! 14,-17! 26,-37!"
        " 34,-16! 46,-32! 40,3! 0,1",
        GILT,
    )
    band = line("-43,-10 0,-12 43,-10", STRAND, 1.2) + line(
        "-42,1 0,-1 42,1", lighter(GILT, 0.6), 2
    )
    jewels = "".join(
        inked(ellipse(x, -6, size, 3.4, colour), colour, ellipse(x - 1, -7, 1.1, 1, CREAM), 0.6)
        for x, size, colour in (
            (-28, 3, "#38b088"),
            (-10, 3.4, GOWN),
            (9, 4.6, CAPE),
            (28, 3, "#38b088"),
        )
    )
    pearls = "".join(inked(ellipse(x, y, 3.4, 3.4, CREAM), GILT, width=0.7) for x, y in tips)
    crown = velvet + inked(gold, STRAND, band) + jewels + pearls
    return Part(
        place(crown, 0, -54 - 7 * max(0, slip), angle=-11 + 4 * slip), form=5, depth=0.35, drop=2
    )


def _quill() -> Part:
    vane = blob("0,-8! -7,-20 -8,-30! -5,-29! -8,-42 -2,-58! 6,-42 7,-30! 4,-30! 6,-20", CREAM)
    feather = inked(
        vane, SATIN, ellipse(-1, -56, 12, 13, "#38b088") + line("0,-6 -1,-50", SHADE, 0.9), 0.8
    )
    nib = inked(limb("0,-9,2.4 0,8,2.2 0,14,.5", CREAM), STRAND, ellipse(0, 13, 3, 4, INK), 0.7)
    return Part(place(feather + nib, -29, -32, angle=-50), form=2, depth=0.3)


def _features(face: Face) -> Svg:
    freckles = "".join(
        ellipse(x, y, 0.9, 0.9, "#d08444")
        for x, y in (
            (-12, -22),
            (-7, -24),
            (-3, -20),
            (-8, -18),
            (-14, -17),
            (3, -23),
            (9, -25),
            (14, -29),
            (18, -30),
            (30, -24),
            (35, -22),
            (32, -19),
            (37, -17),
        )
    )
    nose = (
        ellipse(19, -23, 5.6, 4.6, "#fcb8a0")
        + line("21,-27.4 24.6,-23.4 22,-19 16,-18.8", SHADE, 1.2)
        + ellipse(19, -25, 1.8, 1.1, CREAM)
    )
    teeth = inked(
        rounded("-2.4,1.6 3.4,1.6 3.2,4.4 -2.2,4.4", "#ffffff", 1), SHADE, width=0.9
    ) + line(".5,1.4 .5,4.6", SHADE, 0.6)
    lips = (teeth if face.mouth == "smile" else "") + mouth(face.mouth)
    chin = line("7,-.6 15,.6 23,-1.4", SHADE, 1, 0.7)
    rosy = blush(-9, -15, 11) + blush(35, -15, 6.5)
    return (
        rosy
        + freckles
        + chin
        + nose
        + place(lips, 16, -12, 1.05)
        + eyes(EYES, face, (3, -33), (27, -35), turn=1)
    )


def head(pose: Pose) -> Layers:
    locks = blob(
        "-38,-12! -44,-22! -39,-25 -43,-40 -32,-64 0,-72 30,-68 42,-58 47,-49! 39,-50 35,-46!"
        " 30,-55 22,-50! 18,-55 9,-49! 5,-53 -6,-45! -8,-50 -18,-40 -21,-27! -27,-30 -30,-16",
        HAIR,
    )
    ear = inked(ellipse(-32, -24, 8, 9, SKIN), SHADE, ellipse(-33, -24, 4, 5.4, "#f4a490"))
    face = skin(inked(blob(CHEEKS, SKIN), SHADE))
    hair = skin(inked(locks, STRAND), 3)
    return Layers(
        [face, hair, flat(_features(pose.face)), _crown(pose.flounce), _quill(), skin(ear, 2)]
    )


def _ermine(edge: str, spots: tuple[tuple[float, float], ...]) -> Svg:
    tails = "".join(leaf(x, y - 2, 5.5, 90, INK) for x, y in spots)
    return inked(limb(edge, CREAM), "#b0a0b8", tails, 0.9)


def _cape(flounce: float) -> Part:
    cloth = blob("-4,-62 -26,-56 -42,-24 -52,14 -64,46! -24,50 20,44! 20,-40", CAPE)
    folds = limb("-32,-30,.4 -40,10,2 -46,44,3", darker(CAPE))
    hem = _ermine(
        "-65,44,8 -44,48,10 -16,48,10 20,44,8", ((-56, 46), (-42, 48), (-28, 48), (0, 47))
    )
    return Part(
        place(place(inked(cloth, CAPE, folds) + hem, 0, 56), 0, -56, angle=5 * abs(flounce)), 7
    )


def torso(pose: Pose) -> Layers:
    quilting = "".join(
        line([(x, -64), (x + lean * 26, -14), (x + lean * 46, 34)], lighter(GOWN, 0.25), 0.9)
        for x in range(-80, 90, 15)
        for lean in (-1, 1)
    )
    lapels = line("30,-52 27,-32 20,-14 22,8 20,32", SATIN, 6) + line(
        "2,-58 14,-40 25,-27", SATIN, 6
    )
    pyjamas = blob("4,-62! 30,-58! 25,-30!", CREAM)
    cloth = gradient(GOWN_OUTLINE, (lighter(GOWN, 0.1), darker(GOWN, 0.08)), (0, -60), (0, 30))
    gown = inked(cloth, GOWN, quilting + pyjamas + lapels + line("-36,27 4,31 40,27", SATIN, 7))
    cord = limb("-35,-12,3.6 4,-6,4 41,-11,3.6", GILT) + ellipse(25, -8, 4, 4, GILT)
    cord += limb("25,-8,2.4 28,4,2.4 29,8,5 30,15,6", GILT) + limb(
        "24,-8,2.4 18,0,2.4 17,4,5 15,11,6", GILT
    )
    collar = _ermine(
        "-28,-48,9 -14,-52,15 6,-52,13 18,-52,10 29,-54,7", ((-20, -49), (-9, -51), (3, -50))
    )
    clasp = inked(ellipse(19, -50, 4.4, 4.4, GILT), STRAND, ellipse(19, -50, 2, 2, CAPE), 0.8)
    return Layers(
        [Part(gown + inked(cord, STRAND, width=0.7), form=9), book(-9, -19, -14, "#38945c")],
        [_cape(pose.flounce)],
        over=[skin(place(collar + clasp, y=-pose.hunch / 2), 3)],
    )


def _slipper(_view: View) -> Svg:
    felt = blob("-8,-2 5,-3 15,-1 23,-5! 22,5 15,9! -9,9!", CAPE)
    return inked(felt, CAPE, line("-10,9 20,9", GILT, 3)) + inked(
        ellipse(23, -5, 3.4, 3.4, CREAM), GILT, width=0.7
    )


PUPPET = Puppet(
    Skeleton(
        68, {View.SIDE: Joints((3, -60), ((-17, -43), (23, -43)), hips=(-11, 12), stance=(-15, 14))}
    ),
    Sleeve(GOWN, SKIN, length=40, widths=(17, 16, 15), cuff=SATIN, hand_size=1.08),
    Legwear(CREAM, (19, 17, 15), _slipper, stripes="#f08c94"),
    torso,
    head,
)
REST = Pose(View.SIDE, (Arm(-16, 66), Arm(36, 10)), face=Face(worry=1.5))
ROYAL = Royal(PUPPET, REST, lips=(16, -12), eyelid=(3, -26))
STRIDE = 100


def _waddling() -> list[Pose]:
    """Tummy first, rolling from slipper to slipper, while the crown hops at every step."""
    # His body moves on every other frame, because repeated pixels cost the sheet almost nothing.
    rolls = ((-4, -2, 0, 70), (0, -1, 1.3, 52), (-4, -6, 0, 34), (0, -5, 1.3, 52))
    poses = []
    for frame, pose in enumerate(gait.walk(REST, STRIDE)):
        rise, lean, flounce, swing = rolls[frame // 2]
        near, far = pose.feet
        poses.append(
            replace(
                REST.with_arm(1, Arm(swing, 24, "open")),
                # He stands wide, so his feet draw further in.
                feet=(replace(near, x=near.x + 5), replace(far, x=far.x - 5)),
                face=Face(brows=2, worry=1.5, gaze=(0.6, 0)),
                rise=rise,
                lean=lean,
                tilt=-lean / 2 - 1,
                flounce=flounce,
            )
        )
    return poses


def build(assets: Path) -> None:
    reciting = Arm(58, 54, "open", wrist=-18)
    save_royal(
        assets, "barnaby", ROYAL, reciting, _waddling(), Medallion("#b8a0dc", (3, -166), 1.28)
    )
