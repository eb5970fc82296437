"""Granny Bramble, a stout old badger in a shawl and apron, with and without her spectacles."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from tools.art.cast.granny import deeds
from tools.art.cast.rig import acting, clips
from tools.art.cast.rig.face import EyeStyle, blush, eyes, mouth
from tools.art.cast.rig.limbs import Legwear, Sleeve
from tools.art.cast.rig.moods import mood_clips, save_mood_portraits
from tools.art.cast.rig.part import CREAM, Figure, Part, darker, flat, inked, lighter, skin
from tools.art.cast.rig.pose import Arm, Face, Pose, View
from tools.art.cast.rig.puppet import Joints, Layers, Puppet, Skeleton
from tools.art.cast.rig.sheets import Medallion, save_portrait, save_sheet
from tools.art.kit import (
    Cell,
    Colour,
    Points,
    Svg,
    blob,
    ellipse,
    gradient,
    leaf,
    limb,
    line,
    place,
    ring,
    spline,
)

FUR = "#fbf2e2"
STRIPE = "#463c56"
GREY = "#8c8498"
EYELID = "#c8b8c8"
DRESS = "#5870b0"
SHAWL = "#c8486c"
CAP = "#d8bce8"
GOLD = "#f8c440"
BERRY = "#5c2c68"
EYES = EyeStyle(7.2, 8, "#b87430", brow="#a498b0", iris=0.82, brow_width=3.8, brow_gap=7.5)
NEAR_EYE, FAR_EYE = (3, -42), (32, -45)

SKULL = (
    "-38,-52 -26,-71 2,-79 28,-72 41,-54 46,-41 60,-32 61,-21 49,-12 38,-2 14,5 -14,3 -30,0 -40,2!"
    " -37,-6! -50,-8! -43,-16! -53,-23! -43,-30! -48,-38! -41,-42"
)
SKIRT = (
    "-22,-116 -48,-98 -58,-62 -64,-22 -70,14 -68,32! -36,39 4,41 44,38 70,30! 70,-2 62,-42"
    " 54,-78 34,-112"
)


def _frill(edge: Points, radius: float, colour: Colour, spacing: int) -> Svg:
    """A row of scallops along a curve."""
    centres = spline(edge, closed=False)[::spacing]
    scallops = "".join(ellipse(x, y, radius, radius, colour) for x, y in centres)
    eyelets = "".join(ellipse(x, y + radius * 0.4, 0.9, 0.9, darker(colour)) for x, y in centres)
    return inked(scallops, colour, eyelets, 0.8)


def _ear(x: float, y: float, size: float) -> Svg:
    hollow = ellipse(1, 2, 9, 9.5, STRIPE) + ellipse(2, 3, 4.6, 5.4, "#c88494")
    return place(inked(ellipse(0, 0, 12, 12.5, FUR), GREY, hollow), x, y, size)


def _mob_cap(flounce: float) -> Part:
    puff = blob("-28,-2 -33,-16 -20,-28 2,-31 22,-26 30,-13 25,-1 0,-5", CAP)
    gathers = "".join(
        limb([(x * 0.8, -5, 1.4), (x, -13, 1), (x * 1.02, -21, 0.3)], darker(CAP))
        for x in (-22, -10, 4, 17)
    )
    band = line("-27,-4 0,-9 25,-4", SHAWL, 4.4)
    lace = _frill("-28,2 -14,-2 0,-4 14,-2.6 26,2", 5, CREAM, 4)
    cap = inked(puff, CAP, gathers) + lace + band
    return Part(place(cap, -1, -70 - 3 * flounce, 0.95, -7), form=4)


def _spectacles() -> Svg:
    def frames(colour: Colour, width: float) -> Svg:
        return (
            ring(4, -41, 13, 13, colour, width)
            + ring(35, -44, 10.4, 12.4, colour, width)
            + line("17,-43 21,-46 24.6,-44.6", colour, width)
            + line("-9,-43 -22,-49 -33,-55", colour, width * 0.8)
        )

    glass = ellipse(4, -41, 13, 13, "#d8f0ff", 0.08) + ellipse(35, -44, 10, 12, "#d8f0ff", 0.08)
    glints = line("9,-50 12,-47.6 13.6,-44", CREAM, 1.3) + line("39,-52.4 42,-48", CREAM, 1.3)
    return glass + frames("#74401c", 3.8) + frames(GOLD, 2.2) + glints


def head(pose: Pose, *, spectacles: bool) -> Layers:
    stripes = (
        blob("47,-28! 24,-37 9,-55 -6,-72 -24,-78 -38,-60 -22,-43 -6,-30 18,-27", STRIPE)
        + blob("52,-35! 36,-35 26,-43 25,-58 24,-78 40,-70 50,-48", STRIPE)
        + "".join(leaf(x, y, 11, 195, STRIPE, 0.2) for x, y in ((-23, -47), (-15, -39), (-6, -32)))
        + "".join(leaf(x, y, 9, 170, GREY, 0.1) for x, y in ((-30, -22), (-26, -13), (-20, -5)))
        + ellipse(*NEAR_EYE, 9.6, 9.4, EYELID)
        + ellipse(*FAR_EYE, 7.4, 9, EYELID)
        + blush(-6, -17, 11)
    )
    face = pose.face
    if not spectacles:
        # She cannot blink what is already shut, so her eyebrows knit instead.
        face = replace(face, eyes="squint", brows=face.brows - (2.5 if face.eyes == "shut" else 0))
    nose = inked(blob("48,-33 57,-37 66,-33 64,-24 57,-21 51,-25", "#382838"), STRIPE)
    muzzle = (
        line("56,-22 52,-16 42,-13.5", GREY, 1.2)
        + place(mouth(face.mouth, teeth=False), 30, -13, 1.5, 5, squash=0.9)
        + nose
        + ellipse(55.5, -33, 3.6, 1.7, CREAM, 0.75)
        + "".join(ellipse(x, y, 0.8, 0.8, GREY) for x, y in ((41, -22), (45, -20), (36, -21)))
    )
    features = eyes(EYES, face, NEAR_EYE, FAR_EYE, turn=1) + (_spectacles() if spectacles else "")
    return Layers(
        [
            Part(_ear(33, -70, 0.85), form=2),
            skin(inked(blob(SKULL, FUR), GREY, stripes), form=7),
            _mob_cap(pose.flounce),
            Part(_ear(-35, -62, 1), form=2),
            flat(features + muzzle),
        ]
    )


def _blackberry(x: float, y: float, size: float) -> Svg:
    leaves = leaf(0, -3, 10, -150, "#5c9448") + leaf(0, -3, 10, -35, "#78ac50")
    drupes = ((-2.4, -1), (2.4, -1), (-2.4, 3), (2.4, 3), (0, 6), (0, 1))
    fruit = "".join(
        ellipse(dx, dy, 2.7, 2.7, BERRY) + ellipse(dx - 0.8, dy - 0.8, 0.8, 0.8, CAP)
        for dx, dy in drupes
    )
    return place(leaves + fruit, x, y, size)


def _apron() -> Part:
    cloth = blob("-12,-56! 24,-52 59,-56! 67,-20 66,14! 30,25 -8,23 -24,15! -22,-22", CREAM)
    check = "#e8a848"
    gingham = "".join(
        line([(x * 0.8 + 4, -58), (x, -20), (x, 28)], check, 4.6, 0.3) for x in range(-16, 70, 11)
    ) + "".join(
        line([(-26, y - 4), (24, y + 2), (70, y - 5)], check, 4.6, 0.3) for y in range(-44, 30, 11)
    )
    pocket = inked(blob("16,-20! 46,-21! 45,-2 31,5 17,-1", CREAM), check, width=0.8)
    lace = _frill("-22,17 -6,24 14,26 32,25 50,21 64,15", 5, CREAM, 3)
    sash = inked(limb("-59,-58,7 -20,-52,8 24,-51,8 59,-56,7", CREAM), check, width=0.8)
    return Part(lace + inked(cloth, check, gingham) + pocket + _blackberry(31, -10, 1) + sash, 6)


def _shawl(pose: Pose) -> Part:
    # Raised arms push it up onto her shoulders.
    hem = [(-58, -76), (-34, -68), (-4, -72), (28, -84), (44, -74), (58, -80)]
    hem = [(x, y - round(pose.hunch)) for x, y in hem]
    outline = [(-18, -122), (-44, -108), hem[0], *hem, hem[-1], (48, -104), (30, -120)]
    border = [(x, y - 7) for x, y in hem]
    knit = line(border, GOLD, 2.4)
    knit += "".join(
        ring(x * shrink + 3, y - up, 2.4, 2.4, lighter(SHAWL, 0.45), 1)
        for up, shrink in ((15, 0.92), (25, 0.82))
        for x, y in spline(hem, closed=False)[::3]
    )
    fold = line("6,-112 20,-96 29,-86 38,-98 42,-112", darker(SHAWL, 0.45), 1.2)
    tassels = "".join(
        limb([(x, y - 2, 2.4), (x + pose.sway, y + 4, 3.4), (x + 2 * pose.sway, y + 9, 1.2)], SHAWL)
        for x, y in spline(hem, closed=False)[::2]
    )
    brooch = inked(ellipse(29, -88, 6, 6.6, GOLD), GOLD, ellipse(29, -88, 3.6, 4.2, "#3ca898"), 0.8)
    return Part(inked(blob(outline, SHAWL) + tassels, SHAWL, knit + fold) + brooch, 5, drop=2.6)


def torso(pose: Pose) -> Layers:
    sprigs = "".join(
        ellipse(x + (y % 2) * 7, y, 1.7, 1.7, lighter(DRESS, 0.6))
        for y in range(-85, 30, 13)
        for x in range(-70, 70, 14)
    )
    folds = limb("-42,-40,.3 -50,0,1.6 -50,36,2", darker(DRESS))
    folds += line("-72,26 -36,34 4,36 44,33 72,24", darker(DRESS, 0.25), 7)
    cloth = gradient(SKIRT, (lighter(DRESS, 0.1), darker(DRESS, 0.1)), (0, -100), (0, 40))
    petticoat = _frill("-63,33 -36,39 4,41 42,38 65,31", 4.6, CREAM, 2)
    bow = blob("0,0! -10,-15 -20,-10 -15,-1", CREAM) + blob("0,0! -18,3 -17,14 -7,11", CREAM)
    tail = blob("4,-9 -10,-12 -22,-8! -17,-4! -25,2! -17,3! -19,10! -6,9 4,6", GREY)
    behind = [
        Part(place(inked(tail, GREY), -64, 6, angle=20 * pose.flounce)),
        Part(place(inked(bow, GOLD), -57, -56), form=2),
    ]
    dress = Part(petticoat + inked(cloth, DRESS, sprigs + folds), form=13)
    return Layers([dress, _apron()], behind, over=[_shawl(pose)])


def _slipper(_view: View) -> Svg:
    felt = blob("-12,-4 4,-6 18,-3 26,4 24,9! -13,9!", SHAWL)
    sole = line("-14,9 26,9", darker(SHAWL, 0.5), 3.4)
    return inked(felt, SHAWL, sole) + inked(ellipse(17, -2, 4.4, 4.4, GOLD), GOLD, width=0.8)


SKELETON = Skeleton(
    56, {View.SIDE: Joints((8, -106), ((-34, -88), (42, -88)), hips=(-20, 18), stance=(-22, 20))}
)
SLEEVE = Sleeve(DRESS, "#6c6480", length=56, widths=(25, 24, 18), cuff=CREAM, hand_size=1.45)
LEGWEAR = Legwear(STRIPE, (22, 20, 17), _slipper, heel=-12, toe=22)
REST = Pose(View.SIDE, (Arm(-10, 78), Arm(30, -8)), face=Face(worry=1))
CELL = Cell(310, 300, feet=(140, 292))
MEDALLION = Medallion("#a8c878", (14, -203), 1.32)


def _sitting_still(puppet: Puppet, pose: Pose) -> Figure:
    return puppet.figure(replace(REST, face=pose.face, flounce=pose.flounce / 2))


def build(assets: Path) -> None:
    seeing, squinting = (
        Puppet(SKELETON, SLEEVE, LEGWEAR, torso, partial(head, spectacles=spectacles))
        for spectacles in (True, False)
    )
    peering = replace(REST, lean=3, tilt=-5)
    with_spectacles = [
        clips.cheer(acting.rejoice(REST), fps=10).redrawn(seeing.figure),
        deeds.knit(seeing, REST),
        *deeds.offer(seeing, REST),
    ]
    without = [
        *(deed(squinting, peering) for deed in (deeds.grope, deeds.peer, deeds.tug, deeds.compare)),
        deeds.put_on(squinting, seeing, REST, _spectacles()),
    ]
    for name, puppet, rest, own in (
        ("granny", seeing, REST, with_spectacles),
        ("granny_squinting", squinting, peering, without),
    ):
        moods = [mood.redrawn(puppet.figure) for mood in deeds.moods(REST)]
        acts = [
            clips.idle(acting.idle(rest), fps=5),
            clips.talk(acting.talk(rest, Arm(52, 66, "open", wrist=-16)), fps=7),
        ]
        save_sheet(assets, name, CELL, [*puppet.film(acts), *mood_clips(moods), *own])
        save_portrait(assets, name, MEDALLION, puppet.portraits(REST))
        faces = [mood.redrawn(partial(_sitting_still, puppet)) for mood in deeds.moods(REST)]
        save_mood_portraits(assets, name, MEDALLION, faces)
