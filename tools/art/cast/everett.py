"""Everett: careful and curious, with a pencil behind his ear and a well-packed rucksack."""

from pathlib import Path

from tools.art.cast.child import HANGING, SKELETON, save_child, scarf
from tools.art.cast.rig.face import EyeStyle, blush, eyes, mouth
from tools.art.cast.rig.limbs import Legwear, Sleeve
from tools.art.cast.rig.part import INK, Part, darker, flat, inked, lighter, skin
from tools.art.cast.rig.pose import Arm, Face, Pose, View
from tools.art.cast.rig.puppet import Layers, Puppet
from tools.art.cast.rig.sheets import Medallion
from tools.art.cast.staging.hero import Hero
from tools.art.kit import Svg, blob, ellipse, gradient, limb, line, place, polygon, rectangle

SKIN = "#f4bd90"
CREASE = "#b8684a"
HAIR = "#503028"
SHINE = "#8c5c40"
STRAND = "#301c24"
JACKET = "#dc4a38"
WOOL = "#f8ecd0"
LEATHER = "#8c5430"
CANVAS = "#b4a04c"
DENIM = "#35588e"
EYES = EyeStyle(7, 7.8, "#94582c", HAIR, iris=0.82, brow_width=2.8, brow_gap=5.6)
CHESTNUT = (lighter(HAIR, 0.1), HAIR, darker(HAIR, 0.2))

JAWS = {
    View.FRONT: "0,-72 25,-65 32,-46 32,-26 25,-9 12,0 0,2 -12,0 -25,-9 -32,-26 -32,-46 -25,-65",
    View.SIDE: "2,-72 26,-65 34,-47 33,-32 34,-20 26,-6 12,1.5 -4,0 -19,-9 -28,-23 -30,-44 -23,-65",
}
MOP_TOP = "-38,-40 -45,-42! -41,-50 -40,-62 -29,-77 -8,-84 14,-83 30,-75 39,-66 47,-63! 41,-57!"
MOPS = {
    View.FRONT: f"-30,-30! {MOP_TOP} 41,-48 44,-41! 37,-39 31,-28! 29,-42 25,-53! 23,-47! 14,-50"
    " 9,-56! 9,-48! -3,-51 -9,-58! -10,-52! -16,-56 -19,-63! -26,-52 -30,-41",
    View.SIDE: f"-20,-10! -29,-14 -36,-13! -34,-21 -38,-32 {MOP_TOP} 40,-50"
    " 37,-43! 32,-53! 31,-47! 23,-50"
    " 19,-56! 19,-48! 8,-51 2,-58! 1,-52! -5,-56 -8,-63! -14,-52 -16,-41 -16,-28! -22,-34 -24,-24",
    View.BACK: f"-30,-26 {MOP_TOP} 41,-48 44,-41! 37,-38 31,-26 25,-15! 20,-17! 13,-9! 8,-13!"
    " 0,-6! -7,-13! -13,-9! -19,-17! -25,-15!",
}


def _ear(x: float, outward: int) -> Svg:
    whorl = line([(x, -31), (x + outward * 3.4, -30), (x + outward * 2.6, -24)], CREASE, 1.2)
    return inked(
        ellipse(x, -27, 7.6, 9, SKIN, angle=outward * 14), CREASE, blush(x, -27, 6) + whorl
    )


def _pencil(x: float, y: float, angle: float) -> Part:
    wood = polygon("-13,-2 9,-2 16,0 9,2 -13,2", "#fbc53a")
    ends = rectangle(-14, -3, 5, 6, "#f08c8c") + rectangle(9, -3, 8, 6, WOOL)
    lead = rectangle(13, -3, 4, 6, INK)
    return Part(place(inked(wood, LEATHER, ends + lead, 0.7), x, y, angle=angle), form=1)


def _features(face: Face, view: View) -> Svg:
    if view is View.SIDE:
        drawn = blush(-7, -15.5, 6.5) + eyes(EYES, face, (0.5, -29.5), (24, -30), turn=1)
        nose = blush(16, -20, 4.4) + line("16,-23.6 19.6,-21 18.6,-17.8 14.5,-17.2", CREASE, 1.3)
        return drawn + nose + place(mouth(face.mouth), 11, -9.5, 0.86, -3)
    drawn = blush(-20, -16, 6) + blush(20, -16, 6) + eyes(EYES, face, (-14, -29.5), (14, -29.5))
    nose = blush(0, -20, 4.4) + line("-3.6,-19.4 -2,-17.4 1,-17 3.8,-19 3.2,-21.6", CREASE, 1.3)
    return drawn + nose + place(mouth(face.mouth), 0.5, -9.5, 0.9, -4)


def head(pose: Pose) -> Layers:
    from_behind = pose.view is View.BACK
    strands = (
        limb("-12,-73,.5 3,-75,4.4 19,-70,3.4 33,-60,.5", SHINE)
        + limb("-10,-67,.5 2,-65,2.4 13,-59,.5", SHINE)
        + limb("-35,-58,.5 -31,-68,3 -23,-75,.5", SHINE)
        + limb("-19,-65,1.2 -20,-73,1.2 -16,-83,.4", STRAND)
        + limb("-6,-70,.4 14,-65,1.2 25,-53,.6", STRAND)
    )
    if from_behind:
        strands += "".join(
            limb([(x * 0.5, -60, 0.4), (x, -42, width), (x * 0.85, -18, 0.4)], colour)
            for x, width, colour in (
                (-23, 1.3, STRAND),
                (-11, 2, SHINE),
                (2, 1.3, STRAND),
                (21, 1.3, STRAND),
            )
        )
    tufts = blob("0,4 -5,-4 -13,-8! -4,-9 1,-5! 1,-11 6,-16! 8,-7 7,4", HAIR)
    cowlick = place(inked(tufts, HAIR), -18, -80, 0.85, -14 + 16 * pose.flounce + 10 * pose.sway)
    mop = cowlick + inked(gradient(MOPS[pose.view], CHESTNUT, (0, -85), (0, -20)), HAIR, strands)
    hair = Part(place(mop, mirror=from_behind), form=4, depth=0.45, drop=2.2)
    ears = _ear(-35, -1) + _ear(35, 1)
    if from_behind:
        neck = inked(blob("-22,-24 22,-24 16,-2 -16,-2", SKIN), CREASE)
        return Layers([skin(ears + neck, 2), _pencil(38, -45, 115), hair])

    face = inked(blob(JAWS[pose.view], SKIN), CREASE)
    features = flat(_features(pose.face, pose.view))
    if pose.view is View.SIDE:
        return Layers([skin(face), hair, _pencil(-31, -39, 38), skin(_ear(-25, -1), 2), features])
    return Layers([skin(ears + face), hair, _pencil(-37, -45, 62), features])


def _toggle(x: float, y: float) -> Svg:
    cord = line([(x - 6, y), (x + 6, y)], darker(LEATHER, 0.4), 1.4)
    return cord + inked(ellipse(x + 1, y, 1.6, 3.6, WOOL, angle=14), LEATHER, width=0.6)


def _rucksack(width: float) -> Svg:
    """The bag, `width` times as wide as it is from behind, with a rolled map sticking out."""
    scroll = inked(limb("11,-8,7 19,-29,8", WOOL), LEATHER, line("10,-22 22,-18", JACKET, 2), 0.8)
    bag = blob("-15,-17 0,-19 15,-17 19,2 17,17 0,19 -17,17 -19,2", CANVAS)
    pocket = inked(
        blob("-11,5! 11,5! 10,14 0,15.5 -10,14", lighter(CANVAS, 0.2)), CANVAS, width=0.6
    )
    flap = inked(
        blob("-16,-17 0,-20 16,-17 16,-4 0,1 -16,-4", darker(CANVAS, 0.16)), CANVAS, width=0.8
    )
    buckles = "".join(
        line([(x, -17), (x, 4)], LEATHER, 3) + rectangle(x - 2.2, -3, 4.4, 3.6, "#fbd870")
        for x in (-8, 8)
    )
    return place(
        scroll + inked(bag, CANVAS, pocket) + flap + buckles, scale=width, squash=1 / width
    )


def torso(pose: Pose) -> Layers:
    side_on = pose.view is View.SIDE
    half = 18.5 if side_on else 22
    right = [(9, -60), (half - 2, -52), (half - 1, -28), (half + 1.5, 7), (half + 1.5, 7)]
    outline = [*right, (0, 11), *((-x, y) for x, y in right[::-1])]
    cloth = gradient(
        outline, (lighter(JACKET, 0.1), JACKET, darker(JACKET, 0.1)), (0, -50), (0, 10)
    )
    seam = darker(JACKET, 0.45)
    markings = line("-26,5 0,9 26,5", darker(JACKET, 0.22), 6)
    wrap = scarf(pose, WOOL, "#dcc49c").over
    bounce = -24 - 2 * pose.flounce
    if pose.view is View.BACK:
        bag = Part(place(_rucksack(1), 0, bounce), form=4, drop=2.5)
        return Layers([Part(inked(cloth, JACKET, markings), form=6)], over=[bag, *wrap])

    middle = 9 if side_on else -1
    markings += line([(middle, -50), (middle + 1, -20), (middle + 1, 11)], seam, 1.1)
    markings += "".join(_toggle(middle + 1, y) for y in (-33, -21, -9))
    for x in (-7,) if side_on else (-14, 14):
        markings += line([(x - 5, -5), (x + 5, -5)], seam, 1.1)
        markings += line([(x - 5, -5), (x - 4, 2), (x + 4, 2), (x + 5, -5)], seam, 0.7)
    straps = (
        ("0,-54 3,-40 -3,-24 -19,-15",)
        if side_on
        else ("-11,-54 -11,-36 -19,-16", "11,-54 11,-36 19,-16")
    )
    markings += "".join(
        line(strap, darker(CANVAS, 0.5), 5.4) + line(strap, CANVAS, 3.8) for strap in straps
    )
    jacket = Part(inked(cloth, JACKET, markings), form=6)
    bag = Part(place(_rucksack(0.72), -25, bounce - 2, angle=4, mirror=True), form=4)
    return Layers([jacket], behind=[bag] if side_on else [], over=wrap)


def _boot(view: View) -> Svg:
    outline, laces = {
        View.SIDE: ("-6,-7 6,-7 9,-1.5 17,.5 19,8.5! -8,8.5!", "3,-3 7,-4 6,0 10,-1.5"),
        View.FRONT: ("-6,-7 6,-7 10.5,1 12,8! 2,9.5 -8,8!", "-2,-3 4,-1.5 -1.5,0 5,1.5"),
        View.BACK: ("-6,-7 6,-7 9.5,2 9.5,8.5! -7.5,8.5!", "0,-6 0,3"),
    }[view]
    markings = line("-10,8.4 2,9 21,8.4", darker(LEATHER, 0.6), 4)
    markings += line(laces, lighter(LEATHER, 0.7), 1)
    return inked(blob(outline, LEATHER), LEATHER, markings)


TURN_UP = inked(blob("-8,-13! 8,-13! 8,-6! 0,-5 -8,-6!", "#9cb8d8"), DENIM, width=0.9)
PUPPET = Puppet(
    SKELETON,
    Sleeve(JACKET, SKIN, length=43, widths=(15, 13.5, 12.5), cuff=WOOL),
    Legwear(DENIM, (19, 15, 13.5), _boot, TURN_UP),
    torso,
    head,
)
THOUGHTFUL = Face(brows=0.6, worry=0.8)
RESTS = {
    View.FRONT: Pose(View.FRONT, (HANGING, HANGING), face=THOUGHTFUL, tilt=2),
    View.SIDE: Pose(View.SIDE, (Arm(-6, 16), Arm(12, 12)), face=THOUGHTFUL),
    View.BACK: Pose(View.BACK, (HANGING, HANGING)),
}
MEDALLION = Medallion("#f4c46c", (0, -172), 1.42)
HERO = Hero(PUPPET, RESTS, Arm(44, 104, "point", wrist=16), verve=0.9, headlong=False)


def build(assets: Path) -> None:
    save_child(assets, "everett", HERO, MEDALLION)
