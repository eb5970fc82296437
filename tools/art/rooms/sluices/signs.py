"""The pictures that say where each chute leads."""

from tools.art.kit import Canvas, Svg, ellipse, leaf, line, place, polygon, rectangle, ring
from tools.art.pieces.basics import CREAM, INK, SCARLET, around, slab
from tools.art.rooms.dam.materials import LEAVES, WATER, WET_WOOD
from tools.art.rooms.sluices.gates import COLUMNS


def _mill_wheel() -> Svg:
    spokes = around(line("0,0 0,-26", "#7c5040", 3.5) + slab(-5, -34, 10, 7, "#b87830", 1), 8, 22)
    wheel = spokes + ring(0, 0, 23, 23, "#7c5040", 6) + ellipse(0, 0, 7, 7, INK)
    return place(wheel, 0, -2) + line("-42,30 -28,25 -14,31 0,25 14,31 28,25 42,30", WATER[0], 5)


def _thirsty_sunflowers() -> Svg:
    head = around(leaf(0, -7, 12, -90, "#f0a818", 0.45), 11) + ellipse(0, 0, 10, 10, "#74401f")
    head += ellipse(-4, -3, 1.6, 1.6, CREAM) + ellipse(4, -3, 1.6, 1.6, CREAM)
    head += line("-4,5 0,2.5 4,5", CREAM, 1.5)
    flower = line("0,0 -2,-34 4,-58 18,-62 25,-48", LEAVES[1], 4)
    flower += leaf(-2, -26, 20, 120, LEAVES[2]) + leaf(-1, -20, 18, 55, LEAVES[2])
    flower += place(head, 25, -38, angle=25)
    return place(flower, 3, 34) + place(flower, -8, 34, 0.82, mirror=True)


def _village() -> Svg:
    houses = ""
    for x, top, wall, roof in (
        (0, -14, "#a8a0c0", "#485c94"),
        (-27, 6, "#f0b878", SCARLET),
        (27, 2, "#e898a0", "#7c5040"),
    ):
        house = rectangle(-13, top, 26, 33 - top, wall)
        house += polygon([(-18, top + 1), (0, top - 21), (18, top + 1)], roof)
        house += rectangle(-4, 21, 8, 12, INK) + ellipse(0, top + 8, 3.5, 3.5, INK)
        houses += place(house, x)
    return houses


def paint(canvas: Canvas) -> None:
    board = slab(-52, -41, 104, 82, WET_WOOD[1], 8) + slab(-47, -36, 94, 72, CREAM, 5)
    for x, picture in zip(COLUMNS, (_mill_wheel(), _thirsty_sunflowers(), _village()), strict=True):
        canvas.paint(
            place(board + picture, x, 547), rim=1.5, drop=4, wobble=0.15, mottle=0.02, glowing=True
        )
