"""Corinne: bold, freckled and gap-toothed, with pigtails that never keep still."""

from pathlib import Path

from tools.art.cast.child import HANGING, SKELETON, save_child, scarf
from tools.art.cast.rig.face import EyeStyle, blush, eyes, mouth
from tools.art.cast.rig.limbs import Legwear, Sleeve
from tools.art.cast.rig.part import Part, darker, flat, inked, lighter, skin
from tools.art.cast.rig.pose import Arm, Face, Pose, View
from tools.art.cast.rig.puppet import Layers, Puppet
from tools.art.cast.rig.sheets import Medallion
from tools.art.cast.staging.hero import Hero
from tools.art.kit import Svg, blob, ellipse, gradient, limb, line, place

SKIN = "#fdd3ae"
HAIR = "#cf5526"
SHINE = "#f59a48"
STRAND = "#96341f"
COAT = "#1f9fa6"
TRIM = "#fbe9bc"
YELLOW = "#fbc53a"
BOOT = "#dc3f3c"
EYES = EyeStyle(7.4, 8.8, "#3f9a5c", brow=STRAND, iris=0.82, brow_gap=4.6, lashes=True)

CHEEKS = {
    View.FRONT: "0,-68 26,-60 34,-42 35.5,-23 26,-7.5 0,1.5 -26,-7.5 -35.5,-23 -34,-42 -26,-60",
    View.SIDE: "2,-68 26,-61 34.5,-46 35,-33 37,-21 30,-7.5 11,1.5 -11,-3 -26,-15 -32,-36 -25,-60",
}
FRINGES = {
    View.FRONT: "-36,-24! -41,-48 -30,-71 0,-80 30,-71 41,-48 36,-24! 32,-41 23,-56! 22,-49! 13,-54"
    " 8,-63! 5,-51! -3,-56 -6,-64! -12,-55 -20,-50! -20,-57! -31,-43",
    View.SIDE: "-35,-33! -40,-50 -29,-72 0,-80 28,-73 40,-56 38,-40! 34,-49 30,-57! 29,-49! 22,-55"
    " 18,-63! 14,-51! 7,-56 4,-64! -2,-55 -9,-50! -8,-57! -17,-45 -20,-25! -25,-35",
}
CROWN = "-36,-26 -41,-50 -30,-71 0,-80 30,-71 41,-50 36,-26 23,-9 0,-3 -23,-9"
COPPER = (lighter(HAIR, 0.14), HAIR, darker(HAIR, 0.14))


def _pigtail(x: float, y: float, lift: float, *, mirror: bool, size: float = 0.88) -> Part:
    outline = "0,5 -2,-4 7,-14 20,-16 31,-7 34,7 34,18 41,24! 32,27 26,22! 27,35! 16,28 11,16 8,7"
    strands = (
        limb("5,-5,.5 15,-11,3.4 25,-6,3 29,4,.5", SHINE)
        + limb("5,0,.4 17,-3,1.4 23,8,1.4 26,22,.4", STRAND)
        + limb("9,4,.4 15,10,1.2 19,24,.4", STRAND)
        + limb("28,8,.4 30,17,1.6 35,23,.4", SHINE)
    )
    hair = inked(gradient(outline, COPPER, (10, -16), (24, 34)), HAIR, strands)
    tie = inked(ellipse(3, -2, 4, 7.5, YELLOW, angle=-28), YELLOW, width=0.9)
    return Part(place(hair + tie, x, y, size, lift if mirror else -lift, mirror=mirror), form=3.5)


def _ear(x: float, outward: int) -> Svg:
    hollow = ellipse(x + outward, -26, 2.6, 4, "#eb9c84")
    return inked(ellipse(x, -26, 6, 7.4, SKIN), "#c8705c", hollow)


def _features(face: Face, view: View) -> Svg:
    if view is View.SIDE:
        cheeks, middle = (-7.0, 30.5), 14.0
        drawn = eyes(EYES, face, (0.5, -31), (25.5, -31.5), turn=1)
        nose = line("17,-24.5 20,-21.6 16.5,-19.4", "#cf7860", 1.4)
    else:
        cheeks, middle = (-23.0, 23.0), 0.0
        drawn = eyes(EYES, face, (-15.5, -31), (15.5, -31))
        nose = line("-2.8,-20.6 0,-19.2 2.8,-20.6", "#cf7860", 1.4)
    freckles = "".join(
        ellipse(x + dx * (0.7 if x > 30 else 1), y, 0.8, 0.8, "#c4683c")
        for x in cheeks
        for dx, y in ((-4, -19.5), (0.5, -20.2), (4.5, -19), (-1.6, -16.4), (2.8, -16))
    )
    rosy = blush(cheeks[0], -17.5, 7.5) + blush(cheeks[1], -17.5, 5.5 if middle else 7.5)
    tip = blush(middle * 1.25, -22, 3.2)
    lips = place(mouth(face.mouth, tooth_gap=True), middle, -11.5, 1.05)
    return rosy + freckles + tip + nose + drawn + lips


def head(pose: Pose) -> Layers:
    lift, trail = 22 * pose.flounce, 14 * pose.sway
    left = _pigtail(-32, -62, lift - trail, mirror=True)
    right = _pigtail(32, -62, lift + trail, mirror=False)
    if pose.view is View.BACK:
        return Layers([skin(_ear(-36, -1) + _ear(36, 1), 2), _back_of_head(), left, right])

    crown = Part(inked(blob(CROWN, darker(HAIR, 0.25)), HAIR))
    face = inked(blob(CHEEKS[pose.view], SKIN), "#c8705c")
    behind = [crown, left, right]
    if pose.view is View.SIDE:
        face += _ear(-27, -1)
        nape = blob("-36,-24 -41,-48 -28,-70 10,-70 10,-12 -20,-10", darker(HAIR, 0.12))
        far = _pigtail(24, -66, lift + trail * 1.4 + 6, mirror=False, size=0.78)
        behind = [far, Part(inked(nape, HAIR))]
    else:
        face = _ear(-36, -1) + _ear(36, 1) + face
    strands = (
        limb("-33,-55,.5 -24,-67,4 -11,-72,.5", SHINE)
        + limb("-6,-72,.5 0,-70,3 3,-63,.5", SHINE)
        + limb("10,-72,.5 21,-68,3.4 30,-58,.5", SHINE)
        + limb("-4,-79,.4 -7,-72,1.2 -6,-63,.4", STRAND)
        + limb("2,-78,.4 7,-71,1.2 8,-62,.4", STRAND)
        + limb("-10,-70,.4 -17,-64,1.1 -20,-56,.4", STRAND)
    )
    turned = 10 if pose.view is View.SIDE else 0
    hair = gradient(FRINGES[pose.view], COPPER, (0, -80), (0, -24))
    fringe = Part(inked(hair, HAIR, place(strands, turned)), depth=0.35, drop=2.2)
    main = [skin(face), fringe, flat(_features(pose.face, pose.view))]
    return Layers(main, behind, over=[left] if turned else [])


def _back_of_head() -> Part:
    combed = "".join(
        place(
            limb("2,-72,.4 16,-71,1.3 30,-64,.4", STRAND)
            + limb("2,-52,.4 17,-54,1.3 30,-60,.4", STRAND)
            + limb("4,-32,.4 20,-42,1.3 31,-57,.4", STRAND)
            + limb("12,-16,.4 28,-32,1.3 34,-54,.4", STRAND)
            + limb("5,-63,.5 15,-63,4 26,-62,.5", SHINE)
            + limb("7,-44,.5 16,-48,2.4 24,-54,.5", SHINE),
            mirror=mirror,
        )
        for mirror in (False, True)
    )
    parting = line("0,-80 -1.5,-62 1.5,-46 -1,-28 0,-8", darker(STRAND), 1.5)
    return Part(inked(gradient(CROWN, COPPER, (0, -80), (0, -8)), HAIR, combed + parting), form=6)


def _button(x: float, y: float) -> Svg:
    return inked(ellipse(x, y, 2.2, 2.2, YELLOW), YELLOW, width=0.6)


def _pocket(x: float, angle: float) -> Svg:
    cloth = blob("-6.5,-5! 6.5,-5! 6,4 0,7 -6,4", lighter(COAT, 0.14))
    return place(inked(cloth, COAT, line("-7,-4 7,-4", TRIM, 3), 0.6), x, -3, angle=angle)


def torso(pose: Pose) -> Layers:
    side_on = pose.view is View.SIDE
    chest, hem = (16.5, 28.0) if side_on else (20.0, 32.0)
    hem += 3 * pose.flounce
    drift, y = 4 * pose.sway, (9 if pose.seated else 13) - 3 * pose.flounce
    edge = [(hem + drift, y), (hem / 2 + drift, y + 5), (drift - hem / 2, y + 5), (drift - hem, y)]
    right = [(9, -60), (chest, -52), (chest + 1, -34), (chest + 6, -11)]
    outline = [*right, edge[0], *edge, edge[-1], *((-x, y) for x, y in right[::-1])]
    cloth = gradient(outline, (lighter(COAT, 0.1), COAT, darker(COAT, 0.1)), (0, -50), (0, 18))
    markings = line([(x * 1.05, y - 1.5) for x, y in edge], TRIM, 5.5)
    seam = darker(COAT, 0.45)
    if pose.view is View.BACK:
        markings += line([(0, -20), (drift - 5, 13)], seam, 1)
        markings += line([(0, -20), (drift + 5, 13)], seam, 1)
        belt = blob("-15,-25! 0,-24 15,-25! 15,-18! 0,-17 -15,-18!", lighter(COAT, 0.14))
        markings += inked(belt, COAT, width=0.7) + _button(-10, -21) + _button(10, -21)
    else:
        middle = 9 if side_on else 0
        markings += line(
            [(middle - 8, -50), (middle - 9, -18), (middle * 1.6 - 8 + drift, 13)], seam, 1
        )
        markings += "".join(_button(middle + x, y) for x in (-4, 5) for y in (-38, -27, -16))
        markings += _pocket(-12, 6) if side_on else _pocket(-19, 10) + _pocket(19, -10)
    coat = Part(inked(cloth, COAT, markings), form=7)
    return Layers([coat], over=scarf(pose, YELLOW, "#f09a2c").over)


def _wellington(view: View) -> Svg:
    outline = {
        View.SIDE: "-6.5,-5 6,-5 9,-.5 16,1.5 18,8.5! -7.5,8.5!",
        View.FRONT: "-6.5,-5 6.5,-5 10,1 11.5,8! 2,9.5 -7.5,8!",
        View.BACK: "-6.5,-5 6.5,-5 9,2 9,8.5! -7,8.5!",
    }[view]
    markings = line("-10,8.2 2,8.8 20,8.2", TRIM, 4)
    if view is not View.BACK:
        markings += ellipse(
            11 if view is View.SIDE else 3, 2.6, 3, 1.3, lighter(BOOT, 0.6), angle=12
        )
    return inked(blob(outline, BOOT), BOOT, markings)


BOOT_LEG = inked(
    blob("-8.2,-19! 0,-18 8.2,-19! 6.6,-4! -6.6,-4!", BOOT),
    BOOT,
    line("-9,-18 0,-17 9,-18", TRIM, 3.4) + line("-3.5,-12.5 -3,-6", lighter(BOOT, 0.5), 1.6),
) + ellipse(0, -2.5, 6.3, 3.2, BOOT)

PUPPET = Puppet(
    SKELETON,
    Sleeve(COAT, SKIN, length=42, widths=(14, 12.5, 13), cuff=TRIM),
    Legwear("#5c3a7c", (15, 12, 10), _wellington, BOOT_LEG, stripes="#9468b0"),
    torso,
    head,
)
HAND_ON_HIP = Arm(46, -92, "fist", turned=True)
RESTS = {
    View.FRONT: Pose(View.FRONT, (HAND_ON_HIP, HANGING), tilt=-2),
    View.SIDE: Pose(View.SIDE, (Arm(-42, 84, "fist"), Arm(14, 12)), tilt=-2),
    View.BACK: Pose(View.BACK, (HANGING, HANGING)),
}
MEDALLION = Medallion("#8fd0d4", (0, -171), 1.3)
HERO = Hero(PUPPET, RESTS, Arm(50, 66, "open", wrist=-14), verve=1.2, headlong=True)


def build(assets: Path) -> None:
    save_child(assets, "corinne", HERO, MEDALLION)
