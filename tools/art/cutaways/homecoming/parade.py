"""The champions' float, which is pulled by the snail, and the fireworks."""

import math

from tools.art.cast.cameos import snail
from tools.art.cast.cameos.features import HAPPY
from tools.art.cast.rig.likeness import paint_figure
from tools.art.cast.rig.part import Part, inked, moved
from tools.art.kit import Canvas, Ramp, Svg, blob, ellipse, fade, limb, line, place, ring, star
from tools.art.pieces.bakes import jam_biscuit
from tools.art.pieces.basics import BRASS, CREAM, OAK, SCARLET, around, slab, striped
from tools.art.pieces.plants import blossom

FIREWORKS = (
    ("gold_rocket", 440, ("#ffd050", "#fff4c0")),
    ("pink_rocket", 850, ("#ff70a8", "#90f0e0")),
)
BLUE = "#3c74c4"


def paint_float(canvas: Canvas) -> None:
    canvas.shade(690, 690, 270, 8)
    side = blob("-220,-44! 0,-36 220,-44! 204,30! -204,30!", CREAM)
    swags = "".join(
        limb([(x - 52, -36, 6), (x, -6, 20), (x + 52, -36, 6)], BLUE) for x in range(-156, 157, 104)
    )
    rosettes = "".join(blossom(x, -36, 17, BRASS, SCARLET) for x in range(-208, 209, 104))
    cart = inked(side, SCARLET, striped(side, (SCARLET, CREAM), 22, 90), 1.6)
    rail = inked(slab(-222, -50, 444, 10, BRASS, 5), BRASS)
    reins = line("850,580 884,640 930,652", SCARLET, 3)
    _stump, *steed = snail.figure(0.3, False, HAPPY)
    paint_figure(
        canvas,
        [
            Part(place(cart + rail + inked(swags, BLUE) + inked(rosettes, BRASS), 640, 612), 8),
            *(Part(place(_wheel(), x, 650), 5, 3) for x in (520, 760)),
            Part(reins, 0, 0),
            *moved(steed, 922, 692, 2.1),
        ],
    )


def _wheel() -> Svg:
    """Mrs Crumb has done the hubcaps."""
    spokes = around(line("0,0 0,-38", OAK[2], 5), 10)
    return spokes + ring(0, 0, 38, 38, OAK[0], 10) + ring(0, 0, 38, 38, BRASS, 4) + jam_biscuit()


def paint_firework(x: float, colours: Ramp, canvas: Canvas, phase: float) -> None:
    reach, droop = 24 + 62 * math.sqrt(phase / 0.84), 10 * phase**2
    streak = limb([(0, -reach * (0.2 + 0.7 * phase), 0.5), (0, -reach, 4.4)], colours[0])
    spark = star(0, -reach * 0.62, 7 - 3 * phase, colours[1]) + ellipse(
        0, -reach, 2.4, 2.4, colours[1]
    )
    burst = around(streak, 18) + around(spark, 9, 20)
    canvas.paint(fade(place(burst, x, 116 + droop), 1 - phase**3), glowing=True, mottle=0, wobble=0)
