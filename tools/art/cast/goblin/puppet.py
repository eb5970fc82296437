"""How the goblin looks."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tools.art.cast.rig.face import EyeStyle, blush, eyes, mouth
from tools.art.cast.rig.limbs import Legwear, Sleeve
from tools.art.cast.rig.part import CREAM, Figure, Part, darker, flat, inked, lighter, moved, skin
from tools.art.cast.rig.pose import Pose, View
from tools.art.cast.rig.puppet import Joints, Layers, Puppet, Skeleton
from tools.art.cast.rig.trimmings import frond
from tools.art.kit import Svg, blob, ellipse, gradient, limb, line, place, ring

HIDE = "#c4c058"
FLUSH = "#e88c64"
TIN = "#b4c4d4"
COPPER = "#e8904c"
COAT = "#38508c"
SCARLET = "#d83840"
MASK = "#40304c"
LEATHER = "#7c4830"
BRASS = "#f8c850"
EYES = EyeStyle(7.4, 8, "#e89420", brow="#d8d888", iris=0.72, brow_width=2.4, brow_gap=2.6)
SKULL = "-32,-34 -22,-56 4,-62 28,-54 37,-32 37,-12 24,2 0,5 -22,-2 -33,-16"
HOLES = ((-7, (-26, -15, -3, 9, 20, 29)), (-15, (-20, -9, 3, 14, 24)), (-23, (-12, -2, 8, 17)))


def _ear(x: float, y: float, angle: float, *, mirror: bool) -> Part:
    flap = blob("-3,-9 16,-14 46,-17! 36,-3 29,1! 26,-3! 23,5! 10,10 -3,8", HIDE)
    hollow = blob("4,-3 18,-8 36,-12! 22,-3 10,4", FLUSH, 0.85)
    return Part(place(inked(flap, HIDE, hollow), x, y, angle=angle, mirror=mirror), depth=0.4)


def _colander(pose: Pose) -> Part:
    """Too big for him: it jumps when he does, and slides over his eyes when he droops."""
    bowl = blob("-37,0! -33,-17 -18,-30 2,-33 21,-29 34,-16 38,0!", TIN)
    holes = "".join(ellipse(x, y - 1, 1.9, 2.1, darker(TIN, 0.75)) for y, xs in HOLES for x in xs)
    shine = limb("-29,-10,1 -24,-21,4 -13,-27,1", CREAM, 0.8)
    foot = inked(blob("-11,-30! -14,-38! 17,-38! 14,-30!", TIN), TIN)
    rim = inked(limb("-42,-1,4.6 0,1.5,6 43,-1,4.6", lighter(TIN)), TIN)
    handles = "".join(
        ring(x, -2, 7, 4.4, darker(TIN, 0.75), 4.2) + ring(x, -2, 7, 4.4, TIN, 2.2)
        for x in (-45, 46)
    )
    leek = "".join(
        inked(frond(0, -10, length, angle, colour, 0.2), "#3c7c44")
        for length, angle, colour in (
            (30, -150, "#4c9848"),
            (30, -118, "#70b850"),
            (20, -85, "#4c9848"),
        )
    ) + inked(limb("5,6,6 0,-12,6", "#eef4c8"), "#70b850")
    plume = place(leek, -20, -24, angle=-12 + 14 * pose.sway)
    helmet = plume + handles + foot + inked(bowl, TIN, shine + holes) + rim
    return Part(
        place(helmet, 0, -51 - 12 * pose.flounce, 0.96, -7 + 7 * pose.sway), form=5, drop=2.4
    )


def _toque(pose: Pose, growth: float) -> Figure:
    """A chef's hat, which throws the colander off as it comes up."""
    puffs = "".join(ellipse(x, y, 21, 20, CREAM) for x, y in ((-24, -44), (0, -54), (25, -44)))
    pleats = "".join(line([(x, -10), (x * 1.2, -36)], TIN, 1.6) for x in (-16, -4, 8, 19))
    linen = inked(puffs + blob("-28,0! -26,-40! 28,-40! 30,0!", CREAM), TIN, pleats)
    hat = Part(place(linen, 0, -52, 1, 5 * pose.sway - 6, squash=growth), form=5, depth=0.3)
    flying = moved([_colander(pose)], -30 * growth, -14 - 100 * growth, angle=-30 * growth)
    return [hat, *flying] if growth < 1 else [hat]


def head(pose: Pose, hat: Callable[[Pose], Figure] = lambda pose: [_colander(pose)]) -> Layers:
    mask = blob(
        "-34,-40! -10,-46 14,-44 38,-48! 38,-27! 27,-23 15,-28 0,-22 -14,-26 -34,-32!", MASK
    )
    mask += ellipse(-1, -34, 9, 8.6, HIDE) + ellipse(24, -35, 7.8, 8.6, HIDE)
    stubble = "".join(
        line([(x, y), (x + 0.4, y + 2)], LEATHER, 0.8) for x, y in ((8, 0), (13, 1), (18, -1))
    )
    snout = "13,-28 24,-28 42,-25 55,-19 50,-13 32,-14 18,-15 12,-20"
    nose = inked(
        gradient(snout, (HIDE, FLUSH), (22, -24), (54, -16)),
        HIDE,
        ellipse(42, -22, 5, 1.6, CREAM, 0.6, 16),
    )
    grin = place(mouth(pose.face.mouth, tooth_gap=True), 7, -9, 1.65, 4, squash=0.75)
    droop = -26 * pose.flounce
    return Layers(
        [
            _ear(30, -32, droop * 0.8, mirror=False),
            skin(inked(blob(SKULL, HIDE), HIDE, blush(-16, -15, 10) + mask + stubble), form=6),
            _ear(-28, -26, -droop, mirror=True),
            flat(eyes(EYES, pose.face, (-1, -34), (24, -35), turn=0.7) + grin),
            Part(nose, form=3, depth=0.35, mottle=0.01),
            *hat(pose),
        ]
    )


def torso(pose: Pose) -> Layers:
    coat = blob("-12,-42 -21,-28 -23,-6 -27,12! -6,10 6,2! 14,10 26,9! 24,-12 20,-30 10,-42", COAT)
    trim = line("-28,10 -6,8 6,0 14,8 27,7", BRASS, 2) + line("-25,-7 2,-4 26,-7", LEATHER, 7)
    trim += ring(9, -5, 4.4, 4.4, BRASS, 2.2) + ellipse(12, -17, 2, 2, BRASS)
    kerchief = blob("-17,-42! 20,-42! 18,-31 9,-19! -6,-28", SCARLET)
    spots = "".join(
        ellipse(x, y, 1.6, 1.6, CREAM) for x, y in ((-5, -33), (3, -30), (9, -25), (12, -32))
    )
    flare = 8 * pose.sway
    hem = [(-52 + flare, 14 + flare)] * 2 + [(-38, 17), (-32 + flare, 25), (-18, 20), (4, 22)]
    towel = blob([(6, -42), (-16, -40), (-34, -16), *hem], CREAM)
    stripes = "".join(
        line([(-60, y + flare), (-28, y + 9), (8, y + 10)], SCARLET, width)
        for y, width in ((3, 4), (-4, 1.6))
    )
    return Layers(
        [Part(inked(coat, COAT, trim), form=6)],
        behind=[Part(inked(towel, LEATHER, stripes), form=6)],
        over=[Part(inked(kerchief, SCARLET, spots))],
    )


def _boot(_view: View) -> Svg:
    leather = blob("-8,-6 6,-6 14,-2 23,-4 28,2 24,9! -9,9!", LEATHER)
    details = line("-10,9 27,9", MASK, 3.4) + ellipse(20, 0, 4, 1.8, CREAM, 0.35)
    return inked(leather, LEATHER, details) + ring(5, 0, 2.8, 2.8, BRASS, 1.6)


def ladle() -> Figure:
    handle = inked(limb("0,14,4.6 0,-20,3.6 1,-48,4", COPPER), COPPER)
    hollow = ellipse(8, -58, 8, 11.5, darker(COPPER, 0.45)) + limb(
        "-5,-52,1 -7,-59,3 -4,-66,1", CREAM, 0.8
    )
    return [Part(handle + inked(ellipse(3, -58, 13.5, 14, COPPER), COPPER, hollow), form=2)]


TURN_DOWN = inked(blob("-8,-3! -12,-14! 12,-14! 8,-3!", lighter(LEATHER, 0.25)), LEATHER)
PUPPET = Puppet(
    Skeleton(42, {View.SIDE: Joints((3, -39), ((-15, -30), (17, -30)), (-9, 9), (-16, 13))}),
    Sleeve(COAT, HIDE, length=36, widths=(12, 11, 11), cuff=BRASS, hand_size=1.05),
    Legwear(CREAM, (11, 8, 8), _boot, TURN_DOWN, stripes=SCARLET, heel=-8, toe=24),
    torso,
    head,
)


def promoted(growth: float = 1) -> Puppet:
    return replace(PUPPET, head=partial(head, hat=partial(_toque, growth=growth)))
