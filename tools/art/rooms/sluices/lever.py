"""The lever that lets the lake go, and its enormous spring."""

import math

from tools.art.kit import Box, Canvas, Point, Svg, blob, ellipse, limb, line, place, ring
from tools.art.pieces.basics import BRASS, CREAM, SCARLET, slab, timber
from tools.art.pieces.millwork import polar
from tools.art.pieces.solid import hang, stand
from tools.art.rooms.dam.materials import IRON, NEW_WOOD, WET_WOOD

BOX = Box(856, 284, 264, 312)
PIVOT, ANCHOR = (930, 536), (1068, 556)


def _spring(start: Point, end: Point) -> Svg:
    length = math.dist(start, end)
    back = front = ""
    for turn in range(7):
        x, step = length * (0.1 + turn * 0.115), length * 0.115
        back += line([(x, 21), (x + step * 0.5, -21)], IRON, 8)
        coil = [(x - step * 0.5, -21), (x - step * 0.05, -6), (x, 21)]
        front += line(coil, IRON, 11) + line(coil, "#b8c4dc", 7) + line(coil[:2], "#ffffff", 2)
    angle = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    return place(line([(0, 0), (length, 0)], IRON, 7) + back + front, *start, angle=angle)


def paint(canvas: Canvas, *, pulled: bool) -> None:
    angle = -40 if pulled else -76
    across, down = polar(146, angle)
    stand(canvas, timber("-100,0,32 0,1,32 108,0,32", WET_WOOD, 14), 982, 566, 110)
    hook = (PIVOT[0] + across, PIVOT[1] + down)
    hang(canvas, _spring(hook, ANCHOR) + ellipse(*ANCHOR, 11, 11, IRON), 0, 0)
    arm = timber("0,0,34 90,0,28 170,0,24", NEW_WOOD) + slab(138, -15, 16, 30, IRON)
    arm += limb("164,0,26 200,0,24", "#a82c38") + ellipse(206, 0, 28, 28, SCARLET)
    arm += ellipse(216, -10, 5, 9, CREAM, 0.8, -30)
    hang(canvas, arm, *PIVOT, angle=angle)
    bearing = blob("-48,20! -36,-18 0,-38 36,-18 48,20!", "#585c7c") + ellipse(0, -2, 15, 15, BRASS)
    hang(
        canvas,
        bearing + ring(0, -2, 25, 25, "#a8b0cc", 4, dashes="4 9") + line("-8,-6 8,2", IRON, 3),
        *PIVOT,
    )
