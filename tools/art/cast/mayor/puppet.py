"""Mayor Honk herself: a goose, a robe and a chain of office."""

from tools.art.cast.mayor.hat import BILL, hat
from tools.art.cast.rig.face import THROAT, TONGUE, EyeStyle, blush, eyes
from tools.art.cast.rig.limbs import Legwear, Sleeve, along
from tools.art.cast.rig.part import (
    CREAM,
    INK,
    Figure,
    Part,
    darker,
    flat,
    inked,
    lighter,
    moved,
    skin,
)
from tools.art.cast.rig.pose import Arm, Face, Mouth, Pose, View
from tools.art.cast.rig.puppet import Joints, Layers, Puppet, Skeleton
from tools.art.cast.rig.trimmings import bead, frond, shape
from tools.art.cast.villagers import GAPE, GOLD, heavy_lids
from tools.art.kit import Point, Svg, blob, ellipse, limb, line, place, ring, spline, star
from tools.art.pieces.basics import strokes

DOWN = "#fffaf0"
QUILL = "#b4a8c4"
ROBE = "#b82c48"
EYES = EyeStyle(6.6, 8.2, "#4890c8", brow="#74688c", iris=0.72, brow_width=2.6, brow_gap=3)
EYE_CENTRES = ((1, -73), (18, -75))

BODY = (
    "-76,-46! -62,-37! -64,-50! -46,-34 -24,-44 -2,-66 26,-73 52,-58 62,-30 51,0 18,16 -22,14"
    " -52,-4 -72,-28! -65,-29!"
)
NECK_AND_SKULL = (
    "-20,8 -15,-16 -15,-40 -19,-62 -16,-82 2,-93 21,-88 29,-74"
    " 28,-58 16,-48 10,-34 14,-14 24,8 2,14"
)


def _wing(arm: Arm, shoulder: Point) -> Part:
    """Flight feathers fan out from the wrist as far as a hand would open."""
    elbow = along((0, 0), arm.swing, 18 * arm.length)
    heading = arm.swing + arm.bend
    wrist = along(elbow, heading, 10 * arm.length)
    fan = 17 if arm.hand == "open" else 11
    feathers = "".join(
        inked(
            frond(
                *wrist, (46 - 4 * abs(index)) * arm.length, 90 - heading - fan * index, DOWN, 0.19
            ),
            QUILL,
            width=0.85,
        )
        for index in (-2, -1, 0, 1)
    )
    arm_shape = limb([(0, 0, 21), (*elbow, 28), (*wrist, 24)], DOWN) + ellipse(
        0, 0, 10.5, 10.5, DOWN
    )
    coverts = ellipse(*wrist, 11.6, 11.6, DOWN)
    return Part(place(inked(arm_shape, QUILL) + feathers + coverts, *shoulder), 4, 2, depth=0.35)


class Goose(Puppet):
    """A puppet with wings for arms."""

    def _arms(self, pose: Pose, joints: Joints) -> tuple[Figure, Figure, Figure]:
        near, far = map(_wing, pose.arms, joints.shoulders)
        return [far], [near], []


def _bill(speech: Mouth) -> Svg:
    gape = 30 * GAPE[speech]
    lower = shape("-4,0! 16,1 33,1! 28,7 10,10 -2,7", darker(BILL, 0.12))
    throat = blob(
        [(-3, 0), (-3, 0), (28, -1), along((0, 0), 90 - gape, 20), along((0, 0), 86 - gape, 28)],
        THROAT,
    )
    tongue = place(ellipse(13, 0, 9, 2.6, TONGUE), angle=gape * 0.85)
    marks = ellipse(17, -8, 2.4, 1.1, darker(BILL, 0.6), angle=15) + ellipse(
        38, -1, 4, 5, darker(BILL, 0.3)
    )
    marks += line("8,-13 14,-12", lighter(BILL, 0.6), 1.6)
    upper = shape("-7,0! 0,-6 7,-16 17,-12 29,-7 39,-4 39,3! 28,2 10,3", BILL, marks)
    return (throat + tongue if gape else "") + place(lower, angle=gape) + upper


def head(pose: Pose, hat_lift: float = 0, wilt: float = 0) -> Layers:
    marks = (
        limb("24,-52,10 11,-36,9 13,-14,8 24,8,2", QUILL, 0.35)
        + blush(-5, -58, 8)
        + (blush(4, -62, 24) if pose.face.worry < -2 else "")
        + strokes(("-8,-36 -6,-31", "-2,-30 0,-25", "-8,-22 -6,-17"), QUILL, 0.9)
    )
    # The neck's outline stops short, so that it grows out of the breast.
    neck = inked(blob(NECK_AND_SKULL, DOWN), QUILL, marks) + ellipse(2, 10, 23, 9, DOWN)
    looks = eyes(EYES, pose.face, *EYE_CENTRES, turn=1) + heavy_lids(
        EYES, pose.face, EYE_CENTRES, "#cdb8e0", slant=3.4 if pose.face.worry < -2 else 0
    )
    monocle = ring(1, -73, 10, 10.6, darker(GOLD, 0.6), 3) + ring(1, -73, 10, 10.6, GOLD, 1.7)
    monocle += line("-7,-66 -13,-48 -9,-28 -12,-8", darker(GOLD, 0.25), 0.9)
    return Layers(
        [
            Part(neck, form=0, drop=0, depth=0.3, mottle=0.006),
            flat(looks + monocle),
            skin(place(_bill(pose.face.mouth), 19, -57, angle=-4), form=2),
            *moved(
                hat(pose, wilt), 1, -93 - 2 * pose.flounce - hat_lift, angle=5 * pose.flounce - 5
            ),
            _chain(),
        ]
    )


def _chain() -> Part:
    path = spline("-21,-2 -12,14 4,27 19,31 27,17 23,1", closed=False)[::4]
    links = "".join(
        bead(x, y, 2.8 if index % 2 else 4.4, GOLD) for index, (x, y) in enumerate(path)
    )
    badge = inked(star(18, 43, 16, GOLD, tips=12, waist=0.78), GOLD, width=0.8) + bead(
        18, 43, 8.6, "#38a0b8"
    )
    egg = blob("18,37 22,44 18,48.6 14,44", CREAM)
    return Part(links + badge + egg, form=1.5)


def torso(pose: Pose) -> Layers:
    scallops = strokes(
        [[(x - 4, y), (x, y + 3), (x + 4, y)] for x, y in ((28, -6), (40, -3), (22, 4), (52, -12))],
        QUILL,
    )
    flare = 4 * pose.flounce
    hem = [(-60 - flare, 8 - flare), (-34, 17), (-6, 16), (10, 8)]
    robe = shape(
        [(6, -70), (-20, -56), (-44, -30), hem[0], *hem, hem[-1], (8, -30)],
        ROBE,
        strokes(("-30,-24 -42,8", "-14,-12 -20,12"), darker(ROBE), 1.4),
    )
    edging = spline([*hem, hem[-1], (11, -22), (7, -48), (4, -68)], closed=False)
    ermine = inked("".join(ellipse(x, y, 6, 6, CREAM) for x, y in edging), QUILL, width=0.8)
    ermine += "".join(frond(x, y - 3, 6.5, 90, INK, 0.25) for x, y in edging[3::5])
    return Layers(
        [
            Part(inked(blob(BODY, DOWN), QUILL, scallops), 10, depth=0.35),
            Part(robe, 7),
            Part(ermine, 2, depth=0.35),
        ]
    )


def _webbed_foot(_view: View) -> Svg:
    toes = strokes(("2,0 22,7", "3,-2 28,1"), darker(BILL, 0.35))
    return shape("-5,-4 4,-5 31,-1! 26,3! 31,7! 21,6! 19,10! -7,8!", BILL, toes)


PUPPET = Goose(
    Skeleton(
        40, {View.SIDE: Joints((24, -64), ((-10, -42), (38, -46)), hips=(-8, 20), stance=(-18, 24))}
    ),
    Sleeve(DOWN, DOWN, length=48, widths=(21, 25, 20)),
    Legwear(BILL, (9, 8, 7), _webbed_foot, toe=26),
    torso,
    head,
)
REST = Pose(
    View.SIDE, (Arm(-34, -34), Arm(20, 10, length=0.3)), face=Face(brows=1, worry=-1), tilt=-4
)
