"""Things that lie in a room and also go in the bag, each drawn around the origin."""

import math
from itertools import pairwise

from tools.art.kit import (
    Points,
    Svg,
    blob,
    ellipse,
    gradient,
    leaf,
    limb,
    line,
    place,
    ramp,
    rounded,
)
from tools.art.kit.geometry import spline
from tools.art.pieces.basics import BRASS

RASPBERRY = ("#c81c5c", "#ec3c6c", "#ff7490")
# The y of each row of a berry's beads, and how many it has.
DRUPE_ROWS = ((18, 2), (10, 3), (1, 4), (-8, 4), (-16, 3))


def wooden_spoon() -> Svg:
    """Bowl uppermost, 130 px long."""
    return (
        limb("0,-22,12 0,0,9 0,34,12 0,59,14", "#d99c58")
        + ellipse(0, 59, 7, 7, "#d99c58")
        + blob("0,-65 16,-57 20,-39 12,-21 0,-14 -12,-21 -20,-39 -16,-57", "#eab570")
        + gradient(
            "0,-59 11,-53 14,-39 8,-26 0,-22 -8,-26 -14,-39 -11,-53",
            ("#a8663c", "#dca05c"),
            (-12, -52),
            (12, -28),
        )
        + line("9,-46 9,-36 4,-28", "#fbdc9c", 2.4)
        + line("-2,-8 -2,14 -3,34", "#f6d090", 2)
        + line("-5,41 5,41", "#d8483e", 3)
        + line("-5,47 5,47", "#d8483e", 2)
        + ellipse(0, 57, 2.6, 2.6, "#70402e")
    )


def crank(throw: float = 1) -> Svg:
    """The well's Z-shaped handle, socket at the bottom left and grip at the top right.

    As it turns, seen edge on, `throw` runs from 1 to -1 and back.
    """
    x = 30 * throw - 14
    bar = f"-14,44 -14,-2! {x},-6! {x},-30"
    grip = (
        limb("16,-24,14 16,-40,21 16,-56,17", "#d05c3c")
        + ellipse(16, -56, 8.6, 6, "#d05c3c")
        + line("11,-30 10,-41 11,-54", "#f8a878", 3)
        + line("9,-23 23,-23", BRASS, 4.5)
    )
    return (
        line(bar, "#505064", 14)
        + place(line(bar, "#88889c", 9), -1, -1)
        + place(line(bar, "#c8ccdc", 2), -2.5, -2.5)
        + rounded("-23,37 -5,37 -5,55 -23,55", "#80849a", 4)
        + line("-23,53 -23,37! -6,37", "#c8ccdc", 2)
        + rounded("-17,43 -10,43 -10,50 -17,50", "#2c2840", 2)
        + place(grip, x - 16)
    )


def bellows() -> Svg:
    """Handles up and nozzle down, 130 px long."""
    board = "-7,-36 -23,-29 -29,-11 -20,12 -7,34! 7,34! 16,12 23,-11 19,-29 7,-36"
    pleats = "".join(
        place(place(blob(board, colour), 0, -34), 2, 34, angle=reach)
        for reach, colour in (
            (24, "#a8683c"),
            (20, "#7c2838"),
            (16, "#e85840"),
            (11, "#7c2838"),
            (7, "#e85840"),
            (2, "#7c2838"),
        )
    )
    studs = (-19, -24), (-24, -10), (-17, 8), (-8, 23), (6, 23), (12, 8), (18, -10), (14, -24)
    return (
        limb("26,-22,11 34,-38,8 39,-49,11", "#a8683c")
        + ellipse(39, -49, 5.6, 5.6, "#a8683c")
        + limb("1,34,15 1,50,9 1,66,5", BRASS)
        + line("-2,42 -1,62", "#fff0b0", 1.8)
        + pleats
        + limb("0,-30,14 0,-46,9 0,-58,13", "#d99c58")
        + ellipse(0, -59, 7.5, 7, "#d99c58")
        + ellipse(0, -59, 2.8, 2.8, "#50302c")
        + gradient(board, ("#f0bc74", "#c88448"), (-20, -30), (20, 30))
        + "".join(ellipse(x, y, 2, 2, "#8a5034") for x, y in studs)
        + "".join(leaf(-3, -9, 16, turn, "#2f8a88") for turn in range(30, 390, 60))
        + ellipse(-3, -9, 4.5, 4.5, "#d8483e")
        + rounded("-8,32 11,32 10,38 -7,38", "#c88c30", 3)
    )


def raspberry() -> Svg:
    """About 40 px across and 48 tall."""
    crease = "#8c1448"
    berry = ellipse(0, 0, 17, 21, crease)
    for y, count in DRUPE_ROWS:
        for index in range(count):
            x = (index - (count - 1) / 2) * 9.6
            berry += (
                ellipse(x, y, 6.3, 6.3, crease)
                + ellipse(x - 0.3, y - 0.4, 5.5, 5.5, ramp(RASPBERRY, 0.6 - (x + y) / 55))
                + ellipse(x - 1.8, y - 2, 1.7, 1.4, "#ffe4dc", 0.9)
            )
    return berry


def bell_rope(path: Points, width: float) -> Svg:
    """Red and white strands, twisted at an even pitch however the points are spaced."""
    strands, travelled = "", 0.0
    curve = spline(path, closed=False, steps=60).tolist()
    for (x, y), (next_x, next_y) in pairwise(curve):
        travelled += math.hypot(next_x - x, next_y - y)
        if travelled > width * 1.25:
            travelled = 0
            heading = math.degrees(math.atan2(next_y - y, next_x - x))
            strands += ellipse(x, y, width * 0.66, width * 0.27, "#e03c3c", angle=heading + 48)
    return line(path, "#8c3c48", width + 1.8) + line(path, "#fff6e8", width) + strands
