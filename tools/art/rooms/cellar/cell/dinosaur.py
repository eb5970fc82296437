"""A fossil on roller skates, in parts that can come to pieces."""

from tools.art.kit import FLAT, Box, Svg, Trouper, blob, ellipse, leaf, limb, line, place, spline
from tools.art.pieces.basics import BRASS, INK, SCARLET
from tools.art.rooms.cellar.cell.earth import BURROW

BONE = "#f4e4c4"


def bone(points: str, width: float) -> Svg:
    ends = spline(points, closed=False)[[0, -1]]
    knuckles = "".join(ellipse(x, y, width * 0.85, width * 0.85, BONE) for x, y in ends)
    return line(points, BONE, width) + knuckles


def skate() -> Svg:
    boot = blob("-6,-12! 6,-12! 7,4! -20,4! -17,-3 -7,-5", SCARLET)
    wheels = "".join(ellipse(x, 9, 5, 5, BRASS) + ellipse(x, 9, 1.6, 1.6, INK) for x in (-14, 3))
    return place(boot + wheels, scale=1.1)


def skull() -> Svg:
    teeth = "".join(
        leaf(x, 5, 8, 90, BONE) + leaf(x + 4, 17 - x / 5, 7, -90, BONE) for x in range(-40, -8, 8)
    )
    svg = blob("14,-6 4,-20 -18,-16 -44,-12 -46,4! -6,6 8,10", BONE) + teeth
    svg += limb("8,6,9 -10,21,7 -40,27,5", BONE) + ellipse(-4, -8, 6.5, 7, BURROW)
    return svg + ellipse(-37, -6, 2.4, 2, BURROW)


def _backbone() -> Svg:
    back = spline("-62,-34 -44,-14 -10,-18 26,-10 58,4 88,-4 104,-30", closed=False, steps=4)
    svg = line(back, BONE, 2.5)
    for index, (x, y) in enumerate(back):
        size = 6 - abs(index - 9) * 0.26
        svg += ellipse(x, y, size * 0.55, size, BONE)
        if 5 <= index <= 11:
            drop = 36 - abs(index - 8) * 4
            svg += limb([(x, y, 4), (x + 4, y + drop * 0.6, 4), (x - 3, y + drop, 1.5)], BONE)
    fingers = line("-54,8 -64,2", BONE, 2.5) + line("-54,8 -64,11", BONE, 2.5)
    return svg + bone("-42,-6 -54,8", 3) + fingers


def dinosaur(splits: float = 0, lean: float = -4, *, has_head: bool = True) -> Svg:
    """Its legs are that many degrees further apart than it meant."""
    fore = bone("0,0 -12,32", 6) + bone("-12,32 -36,54", 4.5) + place(skate(), -42, 60, angle=36)
    hind = bone("0,0 10,30", 6) + bone("10,30 32,46", 4.5) + place(skate(), 38, 54, angle=-40)
    legs = place(fore, 28, -6, angle=splits) + place(hind, 34, -4, angle=-splits)
    head = place(skull(), -68, -42, angle=10) if has_head else ""
    return place(_backbone() + legs + head, angle=lean)


DINOSAUR = Trouper("cell_dinosaur", Box(984, 170, 238, 142), dinosaur, (1108, 234), brush=FLAT)
