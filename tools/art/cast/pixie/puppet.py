"""How the pixie looks."""

from tools.art.cast.rig.face import EyeStyle, blush, eyes, mouth
from tools.art.cast.rig.feelings import STARLIGHT, twinkle
from tools.art.cast.rig.limbs import Legwear, Sleeve
from tools.art.cast.rig.monster import Beat
from tools.art.cast.rig.part import CREAM, Figure, Part, darker, flat, inked, skin
from tools.art.cast.rig.pose import Pose, View
from tools.art.cast.rig.puppet import Joints, Layers, Puppet, Skeleton
from tools.art.cast.rig.trimmings import frond
from tools.art.kit import Svg, blob, ellipse, fade, gradient, limb, line, place, star
from tools.art.pieces.basics import strokes

SKIN = "#a4d0f4"
FLAME = ("#e8407c", "#ff7c48", "#ffd058")
PETAL = "#d8409c"
VIOLET = "#6c3c9c"
SEPAL = "#48a868"
GOSSAMER = "#dcfcf4"
EYES = EyeStyle(7, 8.2, "#30a868", brow="#b02c60", brow_width=2.2, brow_gap=3.6, lashes=True)


def _ear(x: float, y: float, angle: float, *, mirror: bool) -> Part:
    flap = inked(
        blob("-2,-6 10,-9 28,-18! 17,0 7,6 -2,6", SKIN), SKIN, frond(2, 2, 22, -36, "#e8a0d0", 0.16)
    )
    return skin(place(flap, x, y, angle=angle, mirror=mirror), form=2)


def head(pose: Pose) -> Layers:
    flick = 5 * pose.sway
    tips = [(-40 + flick, -52), (-24, -50), (-33 + flick, -72), (-15, -62), (-12 + flick, -86)]
    outline = [
        (-20, -16),
        (-29, -34),
        *(tip for tip in tips for _ in range(2)),
        (4, -68),
        (16, -62),
    ]
    outline += [(22 + flick, -70)] * 2 + [(28, -48), (26, -28)]
    strands = line("-8,-48 -8,-62 -10,-72", FLAME[2], 1.4) + line("-16,-42 -21,-54", FLAME[2], 1.4)
    hair = inked(gradient(outline, FLAME, (0, -30), (-8, -84)), FLAME[0], strands)
    fringe = gradient(
        "-24,-24! -26,-42 -8,-54 16,-54 30,-44 32,-36! 20,-43! 14,-37! 6,-44! -6,-37! -9,-41!"
        " -18,-34",
        FLAME,
        (0, -30),
        (-8, -84),
    )
    cheeks = blush(-11, -13, 7.5, "#f860a8") + blush(23, -14, 5, "#f860a8")
    cheeks += "".join(
        ellipse(x, y, 0.8, 0.8, VIOLET) for x, y in ((-12, -15), (-8, -13), (-13, -11))
    )
    skull = blob("-23,-30 -14,-47 6,-50 23,-42 28,-24 24,-9 9,2 -10,-2 -22,-14", SKIN)
    features = eyes(EYES, pose.face, (-3, -24), (17, -25), turn=0.6)
    features += line("9,-17 14,-16 11,-13", darker(SKIN, 0.5), 1.2)
    features += place(mouth(pose.face.mouth, tooth_gap=True), 7, -8, 1.1, -8, squash=0.8)
    droop = -40 * min(0, pose.flounce)
    return Layers(
        [
            _ear(24, -22, droop, mirror=False),
            skin(inked(skull, SKIN, cheeks)),
            Part(fringe, form=0, drop=2),
            _ear(-20, -18, -droop, mirror=True),
            flat(features),
        ],
        behind=[Part(hair, form=4, depth=0.3)],
    )


def _wing(length: float, angle: float) -> Svg:
    membrane = blob("0,0! 22,-9 48,-12 62,-3 50,8 22,6", GOSSAMER)
    veins = ellipse(54, -2, 14, 12, "#f0c0f8", 0.8) + strokes(
        ("0,0 30,-2 58,-3", "20,-1 38,-10", "28,-2 44,7"), "#58b0c0", 0.8
    )
    return place(fade(inked(membrane, "#58b0c0", veins, 0.8), 0.88), -8, -22, length / 62, angle)


def torso(pose: Pose) -> Layers:
    """`flounce` beats her wings, and at -1 lets them hang."""
    flap = 20 * pose.flounce + 22 * min(0, pose.flounce)
    petals = "".join(
        inked(frond(x, -10, 27, angle + 5 * pose.sway, colour, 0.34), PETAL, width=0.8)
        for x, angle, colour in (
            (-4, 138, VIOLET),
            (4, 42, VIOLET),
            (-3, 114, PETAL),
            (4, 66, PETAL),
            (0, 90, "#f070b8"),
        )
    )
    bodice = inked(
        blob("-7,-31 -10,-20 -8,-7! 9,-7! 11,-20 7,-31", PETAL),
        PETAL,
        line("-9,-8 10,-8", STARLIGHT, 4),
    )
    collar = "".join(
        inked(frond(1, -31, 13, angle, SEPAL), SEPAL, width=0.7) for angle in (160, 20, 120, 62)
    )
    return Layers(
        [Part(petals + bodice)],
        behind=[flat(_wing(48, 168 + flap) + _wing(66, 196 + flap))],
        over=[Part(collar, form=1)],
    )


def _slipper(_view: View) -> Svg:
    felt = blob("-4,-3 3,-2 11,0 17,-6! 16,2 8,6 -4,5", SEPAL)
    return inked(felt, SEPAL) + inked(ellipse(17, -7, 2.4, 2.4, STARLIGHT), STARLIGHT, width=0.7)


def magic_wand() -> Figure:
    return [Part(inked(limb("0,7,2.6 0,-30,2", CREAM), VIOLET) + twinkle(0, -34, 9), form=1)]


def dust(beat: Beat, x: float, y: float, across: float, down: float) -> Figure:
    """Glitter that streams from (x, y) for the given distances."""
    motes = ""
    for index in range(6):
        age, spread = (index / 6 + beat.phase / 2) % 1, (-14, 4, 15)[index % 3]
        at = (x + across * age + spread * age, y + down * age - spread * age)
        motes += star(*at, 6.5 - 4 * age, (STARLIGHT, CREAM, "#ff9cd8")[index % 3])
    return [flat(motes)]


PUPPET = Puppet(
    Skeleton(46, {View.SIDE: Joints((1, -30), ((-8, -24), (9, -24)), (-4, 4), (-7, 6))}),
    Sleeve(SKIN, SKIN, length=32, widths=(6.4, 5.4, 5), hand_size=0.8),
    Legwear(STARLIGHT, (9, 7, 5.4), _slipper, stripes=VIOLET, ankle=5, heel=-4, toe=10),
    torso,
    head,
)
