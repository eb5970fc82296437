"""The castle's defences at work: the doors, the portcullis, and a tail that hates ladders."""

from tools.art.cast.rig.part import INK, darker, inked
from tools.art.cast.smoulder.palette import PLUM, SCALE, TEAL, WHISKER
from tools.art.kit import (
    TOON,
    Act,
    Box,
    Canvas,
    Performer,
    blob,
    ellipse,
    limb,
    line,
    painted,
    place,
    stroke_frame,
)
from tools.art.pieces.slapstick import bold_dashes, lumpy_puff
from tools.art.pieces.solid import paint_marks
from tools.art.pieces.turrets import window_opening
from tools.art.rooms.castle_gate import ARCHWAY, gateway, machinery, walls

LIFTS = (0, 40, 130, gateway.FULL_LIFT)
# How the tail curls out of the window: its middle, its tip, and the angle of its spade.
TAILS = (
    ((1012, 166), (994, 164), -70),
    ((976, 178), (948, 140), -34),
    ((984, 180), (964, 144), 22),
    ((1064, 168), (1104, 190), 130),
)


def _paint_doors(canvas: Canvas, ajar: float) -> None:
    if ajar < 1:
        gateway.paint_doors(canvas, ajar)


def _paint_wheels(canvas: Canvas, turn: float) -> None:
    machinery.paint_wheels(canvas, turn)
    bearings = [turn * 3 + quarter * 90 for quarter in range(4)]
    sparks = (bold_dashes(x, y, 21, bearings, "#ffe070") for x, y in machinery.CHAIN[1:-1])
    paint_marks(canvas, "".join(sparks))


def _paint_dust(canvas: Canvas, age: float) -> None:
    size = 30 - 44 * abs(age - 0.45)
    clouds = (
        lumpy_puff(640 + x * (1 + age * 0.7), 524 - 24 * age, size, "#e8d8d0")
        for x in (-88, -32, 32, 88)
    )
    TOON.paint(canvas, "".join(clouds))


def _paint_watchful_eye(canvas: Canvas) -> None:
    """There is no room in the window for any more of him."""
    eye = ellipse(0, -40, 20, 19, "#fff6e4") + ellipse(-3, -33, 11, 12, "#f0a424")
    eye += ellipse(-3, -32, 6, 7, INK) + blob("-23,-40! -14,-60 14,-60 23,-46!", SCALE)
    brow = line("-23,-40 23,-46", INK, 3) + limb("-26,-54,9 0,-62,13 28,-72,2", WHISKER)
    paint_marks(canvas, place(window_opening(31, 84, PLUM) + eye + brow, *walls.SILL))


def _paint_tail(canvas: Canvas, moment: int) -> None:
    middle, tip, angle = TAILS[moment]
    _paint_watchful_eye(canvas)
    joints = [(walls.SILL[0], 158, 24), (*middle, 22), (*tip, 12)]
    centres, offsets = stroke_frame(joints)
    bands = "".join(
        line([centres[n] - offsets[n], centres[n] + offsets[n]], SCALE, 3) for n in (3, 6, 9, 12)
    )
    spade = blob("0,4! -12,8 -21,-2 -13,-19 0,-38! 13,-19 21,-2 12,8", TEAL)
    spade = inked(spade, TEAL, limb("0,4,4 0,-28,1", darker(TEAL)))
    tail = inked(limb(joints, PLUM) + ellipse(*joints[0][:2], 12, 12, PLUM), PLUM, bands)
    TOON.paint(canvas, tail + place(spade, *tip, angle=angle), glowing=True)
    if moment == len(TAILS) - 1:
        paint_marks(canvas, bold_dashes(*tip, 36, (60, 100, 140, 180, 220)))


def performers() -> list[Performer]:
    return [
        Performer(
            "doors_shut",
            ARCHWAY.foot,
            [Act("swing", painted(_paint_doors, (0.12, 0.42, 0.7, 1)), "0001123", 6, holds=True)],
            ARCHWAY,
        ),
        Performer(
            "portcullis_down",
            ARCHWAY.foot,
            [
                Act("slam", painted(gateway.paint_portcullis, LIFTS), "32010", 14, holds=True),
                Act("twitch", painted(gateway.paint_portcullis, LIFTS[:2]), "110", 9),
                Act("rise", painted(gateway.paint_portcullis, LIFTS), "01112223", 6, holds=True),
            ],
            ARCHWAY,
        ),
        Performer(
            "chain_wheels",
            (462, 556),
            [Act("spin", painted(_paint_wheels, (6, 24)), "01" * 8, 12)],
            Box(426, 200, 82, 386),
        ),
        Performer(
            "gate_dust",
            (640, 540),
            [Act("billow", painted(_paint_dust, (0.1, 0.4, 0.7, 0.9)), fps=9)],
            Box(460, 470, 360, 80),
        ),
        Performer(
            "window_tail",
            (1030, 170),
            [
                Act("forbid", painted(_paint_tail, range(3)), "0011212121", 7),
                Act("flick", painted(_paint_tail, (0, 3)), "11110", 9),
            ],
            Box(904, 84, 264, 170),
        ),
    ]
