"""The frog on the lily pad under the bridge."""

from tools.art.cast.cameos.features import (
    AMAZED,
    CALM,
    CROSS,
    HAPPY,
    Feeling,
    felt_mouth,
    round_eye,
)
from tools.art.cast.rig.part import Figure, Part, flat, inked
from tools.art.cast.rig.sheets import Medallion
from tools.art.kit import blob, ellipse, limb
from tools.art.pieces.basics import both_sides

SKIN, SHADE = "#8cc84c", "#4c9048"
MEDALLION = Medallion("#e890b0", (0, -21), 2.6)
MOODS = (CROSS, HAPPY, AMAZED)


def figure(gape: float, blinking: bool, feeling: Feeling = CALM) -> Figure:
    haunches = ellipse(19, -9, 9, 12, SHADE, angle=30) + ellipse(22, 0, 9, 3, SKIN)
    body = blob("-18,-3 -17,-22 0,-34 17,-22 18,-3 0,1", SKIN)
    arm = limb("14,-16,5 11,-7,4 10,0,4", SHADE) + ellipse(10, 1, 6, 2.2, SKIN)
    head = ellipse(0, -28, 21, 13, SKIN) + ellipse(-11, -40, 8, 8, SKIN)
    head += ellipse(11, -40, 8, 8, SKIN)
    throat = ellipse(0, -16, 11 + 3 * gape, 4 + 3 * gape, "#fff4c0")
    face = round_eye(11, -40, 5.8, SKIN, blinking, -0.4, feeling)
    face += ellipse(16, -28, 3.4, 2.2, "#ff9c8c") + ellipse(2.5, -32, 0.8, 0.6, SHADE)
    return [
        Part(ellipse(0, 5, 36, 10, "#38786c")),
        Part(both_sides(inked(haunches, SHADE, width=0.5)), form=2),
        Part(inked(body, SKIN, ellipse(0, -8, 11, 9, "#f4eca4"), 0.5), form=2),
        Part(both_sides(inked(arm, SHADE, width=0.4)), form=1, drop=0.6),
        Part(inked(head, SKIN, throat, 0.5), form=2, depth=0.35, drop=1),
        flat(both_sides(face) + felt_mouth(0, -28.5, 11, gape, feeling)),
    ]
