"""What exploring turns up when it is not a monster: a chest, or a quiet patch of sun."""

import math

from tools.art.kit import (
    STENCIL,
    Canvas,
    Colour,
    Jitter,
    Svg,
    blob,
    ellipse,
    gradient,
    line,
    place,
    polygon,
    ramp,
    rounded,
    star,
)
from tools.art.pieces.basics import BRASS, both_sides
from tools.art.pieces.plants import flower_patch

CHEST = (810, 586)
SUNNY = (760, 584)
GOLD = ("#e89c28", "#ffd048", "#fff4a8")
BUTTERFLIES = (
    (704, 500, "#ff8c3c"),
    (790, 446, "#68b8ff"),
    (852, 520, "#ff80b8"),
    (764, 540, "#b890ff"),
)


def paint_chest(canvas: Canvas) -> None:
    def placed(svg: Svg) -> Svg:
        return place(svg, *CHEST)

    x, y = CHEST
    canvas.shade(x - 6, y, 88, 11)
    lid = "-62,-66! -70,-118 -56,-140 0,-146 56,-140 70,-118 62,-66!"
    lining = gradient(lid, ("#70284c", "#c84c54"), (0, -140), (0, -70))
    canvas.paint(
        placed(
            blob(lid, BRASS)
            + place(lining, 0, -13, 0.87)
            + rounded("-7,-148 7,-148 6,-132 -6,-132", BRASS)
        ),
        form=5,
        rim=2,
    )
    canvas.glow(x, y - 80, 42, "#ffc040", 0.7)
    jitter = Jitter("hoard")
    hoard = blob("-60,-60! -36,-82 0,-94 36,-82 60,-60!", GOLD[0])
    for _ in range(70):
        across = jitter.spread(52)
        hoard += _coin(across, -62 - jitter.random() * (32 - abs(across) * 0.5), jitter)
    hoard += polygon("-34,-88 -24,-96 -14,-88 -24,-74", "#f04068") + polygon(
        "18,-84 27,-92 36,-84 27,-72", "#40d0c0"
    )
    canvas.paint(placed(hoard), wobble=0.15, glowing=True)
    box = rounded("-66,-62 66,-62 60,-2 -60,-2", "#a86038", 4)
    box += "".join(
        line([(-62, seam), (0, seam + 1), (62, seam)], "#68383c", 1.6) for seam in (-42, -22)
    )
    canvas.paint(placed(box), form=12, rim=2, mottle=0.07)
    bands = line("-66,-61 66,-61", BRASS, 8) + line("-60,-3 60,-3", BRASS, 6)
    for side in (-1, 1):
        bands += line([(side * 46, -60), (side * 42, -3)], BRASS, 10)
        bands += "".join(ellipse(side * 44, up, 1.8, 1.8, "#8a5034") for up in (-48, -32, -16))
    bands += blob("-13,-60! 13,-60! 12,-36 0,-26 -12,-36", BRASS)
    bands += ellipse(0, -47, 4, 4, "#40243c") + polygon("0,-48 3.4,-36 -3.4,-36", "#40243c")
    spilt = "".join(_coin(*at, jitter) for at in ((-76, 4), (-60, 10), (70, 7), (84, 2), (30, 11)))
    canvas.paint(placed(bands + spilt), form=2, rim=1, drop=1.5, wobble=0.2)
    glints = ((-40, -108, 11), (30, -116, 8), (84, -96, 9), (-88, -80, 7), (4, -92, 7))
    canvas.paint(
        placed("".join(star(*glint, "#fffbe0") for glint in glints)), wobble=0, glowing=True
    )


def _coin(x: float, y: float, jitter: Jitter) -> Svg:
    tilt, face = jitter.spread(25), ramp(GOLD, jitter.uniform(0.4, 1))
    return ellipse(x, y + 1.5, 7, 4, "#c07820", angle=tilt) + ellipse(
        x, y, 7, 3.8, face, angle=tilt
    )


def paint_sunny_patch(canvas: Canvas, _phase: float) -> None:
    x, y = SUNNY
    # The beam is a slanting run of halos, so that it fades out before the picture's edge.
    for rise in range(0, 150, 25):
        canvas.glow(
            x + rise * 0.3, y - 40 - rise * 0.8, 50 - rise * 0.1, "#ffd870", 0.26 - rise / 1100
        )
    canvas.wash(
        ellipse(x, y, 128, 27, STENCIL),
        softness=7,
        strength=0.9,
        mode="screen",
        colour="#ffd860",
        grain=0,
    )
    daisies = "".join(
        flower_patch(x + across, y + down, 30, "#ffffff", 1.3, 6)
        for across, down in ((-84, 8), (80, 12))
    )
    canvas.paint(daisies, drop=1.2, wobble=0.15, glowing=True)


def paint_butterflies(canvas: Canvas, phase: float) -> None:
    flock = ""
    for index, (at_x, at_y, colour) in enumerate(BUTTERFLIES):
        turn = math.tau * phase + index * 1.7
        spread = 0.68 + 0.32 * math.cos(turn)
        flock += place(
            butterfly(colour, spread),
            at_x + 2 * math.cos(turn),
            at_y + 3 * math.sin(turn),
            1.1,
            24 * math.sin(index * 2 + 5),
        )
    canvas.paint(flock, mottle=0, wobble=0.1, glowing=True)


def butterfly(colour: Colour, spread: float) -> Svg:
    """Seen from above, with its wings open by `spread`, from 0 to 1."""
    edge = "#48284c"
    wing = ""
    for x, y, rx, ry in ((10, -6, 9, 8), (7, 6, 6.5, 6.5)):
        wing += ellipse(x * spread, y, rx * spread + 1.2, ry + 1.2, edge)
        wing += ellipse(x * spread, y, rx * spread, ry, colour)
    wing += ellipse(12 * spread, -7, 3 * spread, 3, "#fffbe8") + line("0,-7 2,-14 5,-17", edge, 1)
    return both_sides(wing) + ellipse(0, 0, 1.9, 9, edge)
