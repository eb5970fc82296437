"""Smoulder from the neck down, and his bedding. The floor is at the origin."""

from collections.abc import Sequence

import numpy as np

from tools.art.cast.rig.limbs import Joint
from tools.art.cast.rig.part import CREAM, Figure, Part, darker, inked, lighter, moved, skin
from tools.art.cast.smoulder.palette import (
    BELLY,
    CREASE,
    GOLD,
    HIDE,
    IVORY,
    LINEN,
    PLUM,
    RED,
    SCALE,
    TEAL,
)
from tools.art.kit import (
    Colour,
    Point,
    Svg,
    blob,
    ellipse,
    gradient,
    limb,
    line,
    place,
    polygon,
    ring,
    spline,
    star,
    stroke_frame,
)

BACK = "-196,-8 -202,-62 -172,-124 -112,-168 -44,-180 20,-160 70,-110 84,-40 60,-2! -170,-2!"
QUILT = (
    "-160,-138! -112,-174 -48,-187 12,-168! 10,-124 -4,-80 -4,-22! -30,-28 -54,-20"
    " -80,-30 -104,-26! -130,-84"
)
DENIM = "#4c6cb4"
PATCHES = (RED, LINEN, GOLD, DENIM, "#f09c78")
STEEL = "#b8c4d8"


def trunk() -> Part:
    belly = blob("-170,4 -110,-26 -30,-36 70,-40 70,6", BELLY)
    belly += "".join(
        line([(x, -38), (x - 5, -18), (x, 2)], darker(BELLY), 1.5) for x in range(-110, 70, 20)
    )
    spines = _spine(-190, -92, -66, 0.8) + _spine(-172, -122, -48, 0.95)
    hide = gradient(BACK, HIDE, (0, -180), (0, 0))
    return Part(spines + inked(hide, PLUM, belly, 1.4), form=14)


def quilt() -> Part:
    def corner(column: int, row: int) -> Point:
        """The squares spread as they hang down his round side."""
        return -62 + column * (27 + 9 * row - 1.3 * row**2), -196 + row * 35 + column**2 * (
            3.4 - row * 0.8
        )

    patches = ""
    for column in range(-4, 3):
        for row in range(-1, 6):
            square = [
                corner(column + right, row + down)
                for right, down in ((0, 0), (1, 0), (1, 1), (0, 1))
            ]
            x, y = np.mean(square, axis=0)
            kind = (column + 2 * row) % len(PATCHES)
            motifs = (
                ring(x, y, 6, 6, CREAM, 1.6, dashes="3 2.4"),
                place(blob("0,-3! 4,-7 8,-3 0,7! -8,-3 -4,-7", RED), x, y),
                "".join(
                    ellipse(x + dx, y + dy, 2.2, 2.2, CREAM) for dx in (-7, 7) for dy in (-7, 7)
                ),
                star(x, y, 9, GOLD, tips=5, waist=0.5),
                "",
            )
            seam = line(square[:2], CREASE, 1.2, 0.6) + line(square[::3], CREASE, 1.2, 0.6)
            patches += polygon(square, PATCHES[kind]) + motifs[kind] + seam
    folds = limb("-40,-130,1 -30,-80,7 -30,-26,14", CREASE, 0.22) + limb(
        "-86,-140,1 -84,-80,6 -80,-28,12", CREASE, 0.22
    )
    hem = line(np.vstack([spline(QUILT)[24:], spline(QUILT)[:1]]), CREAM, 11)
    return Part(
        inked(blob(QUILT, RED), RED, patches + folds + hem, 1.2), form=12, drop=4, depth=0.45
    )


def hind_leg() -> Figure:
    thigh = gradient(
        "-196,-40 -188,-90 -150,-114 -108,-100 -88,-62 -100,-22 -140,-4 -180,-10",
        HIDE,
        (0, -114),
        (0, 0),
    )
    scales = _scales(
        (-160, -92), (-138, -94), (-172, -74), (-150, -74), (-127, -76), (-161, -56), (-138, -56)
    )
    sock = blob(
        "-150,-44! -128,-32 -100,-30 -80,-46 -60,-40 -57,-14 -72,2 -120,2 -160,2"
        " -176,-10 -177,-28!",
        LINEN,
    )
    knit = "".join(line([(x, -46), (x + 4, -16), (x, 6)], RED, 9) for x in (-158, -136, -114, -92))
    cuff = inked(limb("-181,-25,13 -166,-38,15 -146,-45,13", RED), RED)
    # He has worn a hole in his bed sock.
    toe = inked(ellipse(-64, -30, 11, 11, PLUM), PLUM) + _claw(-58, -33, -50)
    return [
        Part(inked(thigh, PLUM, scales, 1.4), 10, 3),
        Part(inked(sock, RED, knit, 1.2) + cuff + toe, 6, depth=0.4),
    ]


def tail(wag: float) -> Part:
    tip = (-226 + 12 * wag, -158 + 3 * abs(wag))
    joints = [
        (-170, -30, 56),
        (-212, -34, 42),
        (-236, -68, 30),
        (-232 + 3 * wag, -114, 19),
        (*tip, 10),
    ]
    centres, offsets = stroke_frame(joints)
    bands = "".join(
        line([centres[n] - offsets[n], centres[n] + (0, 3), centres[n] + offsets[n]], SCALE, 3)
        for n in range(8, 31, 4)
    )
    spade = inked(
        blob("0,4! -12,8 -21,-2 -13,-19 0,-38! 13,-19 21,-2 12,8", TEAL),
        TEAL,
        limb("0,4,4 0,-28,1", darker(TEAL)),
        1.2,
    )
    return skin(
        inked(limb(joints, PLUM), PLUM, bands, 1.4) + place(spade, *tip, angle=12 + 20 * wag), 8
    )


def neck(top: Point) -> Part:
    """From his chest on the floor up to his head, wherever that is."""
    x, y = top
    bend = (44 + (x - 84) * 0.3, min(-150, -78 + y * 0.42), 92)
    joints = [(72, -8, 84), (62, -76, 130), bend, (x - 14, y + 4, 74)]
    centres, offsets = stroke_frame(joints)
    throat = polygon(np.vstack([centres - offsets * 1.1, (centres + offsets * 0.02)[::-1]]), BELLY)
    plates = "".join(
        line(
            [centre, centre - offset * 0.5 + (0, 5), centre - offset * 1.05],
            darker(BELLY, 0.4),
            1.7,
        )
        for centre, offset in zip(centres[::2], offsets[::2], strict=True)
    )
    scales = _scales(
        *(tuple(centres[n] + offsets[n] * (0.35 + 0.3 * (n % 4 > 1))) for n in range(9, 22, 2))
    )
    nape = centres + offsets * 0.94
    outward = np.degrees(np.arctan2(offsets[:, 0], -offsets[:, 1]))
    spines = "".join(_spine(nape[n, 0], nape[n, 1], outward[n], 0.85) for n in (15, 18, 21))
    hide = inked(limb(joints, PLUM), PLUM, throat + plates + scales, 1.4)
    return Part(spines + hide, form=11, depth=0.4, mottle=0)


def wings(flap: float) -> Figure:
    """They would suit a duck."""
    web = blob("0,0! 6,-24 0,-50! -22,-58 -52,-50! -40,-40 -46,-24! -30,-22 -28,-6! -14,-9", TEAL)
    fingers = "".join(
        limb([(0, -48, 3.4), (x * 0.6, y * 0.4 - 30, 2.4), (x, y, 1.2)], darker(TEAL, 0.4))
        for x, y in ((-45, -25), (-27, -7))
    )
    arm = limb("0,0,12 6,-24,7 1,-52,7", PLUM) + limb("3,-51,7 -22,-57,4.6 -53,-50,1.6", PLUM)
    arm += ellipse(0, 0, 8, 7, PLUM)
    wing = [skin(_claw(2, -56, -80) + inked(web, TEAL, fingers) + inked(arm, PLUM), 3)]
    return moved(wing, -30, -178, 0.8, 26 + 20 * flap) + moved(wing, -60, -160, 1, 4 - 26 * flap)


def far_paw() -> Part:
    return skin(_foreleg([(80, -50, 46), (124, -28, 42), (170, -24, 38)], darker(PLUM, 0.18), 0), 7)


def near_paw(lift: float) -> Part:
    wrist = (112 + 66 * lift, -20 - 76 * lift, 38)
    joints = [(24, -92, 66), (34 + 56 * lift, -32 - 26 * lift, 52), wrist]
    return Part(_foreleg(joints, PLUM, -34 * lift), form=9, drop=3, depth=0.45, mottle=0)


def raised_paw(wrist: Point, angle: float) -> Part:
    """His near paw, brought up to his face."""
    joints = [(24, -92, 66), (wrist[0] * 0.5 + 30, wrist[1] * 0.25 - 34, 50), (*wrist, 38)]
    return Part(_foreleg(joints, PLUM, angle), form=9, drop=3, depth=0.45, mottle=0)


def toy_knight() -> Figure:
    """He cannot sleep without it, and would rather that you had not noticed."""
    plume = inked(blob("0,-40 -2,-54 -16,-58 -26,-46! -14,-47 -7,-38", RED), RED)
    arms = inked(limb("-24,6,10 0,-6,11 25,2,10", STEEL), STEEL)
    tunic = inked(
        blob("-13,-12 13,-12 16,26 -16,26", DENIM), STEEL, star(0, 2, 8, GOLD, tips=5, waist=0.5)
    )
    visor = blob("-11,-32! 12,-32! 11,-15 -10,-15", "#fcd0a8") + "".join(
        ellipse(x, -26, 2, 2, CREASE) for x in (-4, 6)
    )
    helmet = inked(
        ellipse(0, -26, 17, 17, STEEL), STEEL, visor + line("-3,-20 1,-18 5,-20", RED, 1.2)
    )
    helmet += inked(
        blob("-16,-31! -8,-41 8,-42 19,-36!", STEEL), STEEL, line("-4,-36 10,-37", CREASE, 1.4)
    )
    return moved([skin(plume + arms + tunic, 3), skin(helmet, 3)], 88, -54, 1, 14)


def _foreleg(joints: Sequence[Joint], colour: Colour, angle: float) -> Svg:
    (x, y, width), elbow, wrist = joints
    arm = limb(joints, colour) + ellipse(x, y, width / 2, width / 2, colour)
    arm += ellipse(elbow[0], elbow[1], elbow[2] * 0.55, elbow[2] * 0.55, colour)
    arm += ellipse(wrist[0] + 6, wrist[1], 28, 21, colour, angle=angle)
    toes = "".join(
        inked(
            blob(
                [
                    (dx - 14, dy - 8),
                    (dx + 4, dy - 9),
                    (dx + 12, dy),
                    (dx + 4, dy + 8),
                    (dx - 14, dy + 7),
                ],
                colour,
            ),
            colour,
        )
        + ellipse(dx - 14, dy - 1, 9, 8.4, colour)
        + _claw(dx + 9, dy, 0)
        for dx, dy in ((26, -10), (27, 2), (20, 13))
    )
    scales = _scales((x - 10, y - 10), (x + 12, y - 8), (x, y + 8))
    return inked(arm, colour, scales, 1.4) + place(toes, wrist[0], wrist[1], angle=angle)


def _claw(x: float, y: float, angle: float) -> Svg:
    return place(inked(blob("-2,-5 8,-3 15,7! 5,5 -2,4", IVORY), "#b08858"), x, y, angle=angle)


def _spine(x: float, y: float, angle: float, size: float) -> Svg:
    plate = blob("-15,6! -13,-12 -5,-27! 8,-14 15,6!", TEAL)
    return place(inked(plate, TEAL, limb("-4,-18,1 -4,2,6", lighter(TEAL)), 1.3), x, y, size, angle)


def _scales(*centres: Point) -> Svg:
    return "".join(
        place(limb("-9,-2,.6 -5,5,3 0,7,3.6 5,5,3 9,-2,.6", SCALE), x, y) for x, y in centres
    )
