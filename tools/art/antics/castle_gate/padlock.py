"""The padlock that snaps shut on the portcullis's chain, and stays there."""

from tools.art.kit import Act, Box, Performer, Svg, ellipse, line, place, polygon
from tools.art.pieces.basics import BRASS, INK, slab
from tools.art.pieces.slapstick import dashes


def _padlock(gap: float) -> Svg:
    hoop = "-16,0 -16,-22 0,-36 16,-22 16,0"
    shackle = place(line(hoop, INK, 11) + line(hoop, "#d8e0f0", 7), 0, -gap, angle=-2 * gap)
    keyhole = ellipse(0, 16, 6, 6, INK) + polygon("0,14 5,34 -5,34", INK)
    return shackle + slab(-28, -4, 56, 48, INK, 10) + slab(-26, -2, 52, 44, BRASS, 9) + keyhole


def performer() -> Performer:
    shut = _padlock(0)
    drawings = [shut, place(_padlock(12), scale=1.5), place(shut + dashes(46), scale=1.3)]
    snap = Act("snap", drawings, "1111 222 0", holds=True)
    return Performer(
        "chain_padlock", (464, 452), [snap], still=Box(428, 404, 72, 100), glowing=True
    )
