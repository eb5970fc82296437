"""The bridge, let go."""

from tools.art.kit import STENCIL, Act, Performer, Svg, clip, line, place, rectangle
from tools.art.pieces.slapstick import puff
from tools.art.rooms.gorge import crossing

# Where the roll has got to, how far it has dipped, and how much of it is left.
STAGES = ((770, 14, 0.9), (670, 26, 0.74), (570, 24, 0.56), (480, 10, 0.36))


def performer() -> Performer:
    ribbon = line("20,-57 40,-84 58,-66 74,-92", crossing.RIBBON, 4)
    untied = place(crossing.roll(), 0, -crossing.ROLL_RADIUS, 1.06, -14) + ribbon
    landed = _laid(crossing.LEFT - 20) + puff(crossing.LEFT - crossing.ROLL[0] - 14, 6, 17)
    drawings = [untied, *(_rolling(*stage) for stage in STAGES), landed]
    unroll = Act("unroll", drawings, "00112233445", 9, holds=True)
    return Performer("bridge_rolled", crossing.ROLL, [unroll], feet=(861, 540))


def _laid(reach: float) -> Svg:
    """The planks to the right of `reach`."""
    planks = clip(rectangle(reach, 400, 500, 200, STENCIL), crossing.deck())
    return place(planks, -crossing.ROLL[0], -crossing.ROLL[1])


def _rolling(x: float, dip: float, size: float) -> Svg:
    middle = (x - crossing.ROLL[0], dip + 12 - crossing.ROLL_RADIUS * size)
    return _laid(x) + place(crossing.roll(), *middle, size, angle=x)
