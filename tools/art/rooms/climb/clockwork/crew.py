"""Who keeps the clock going: a hamster, a worn-out cuckoo and a robot on its tea break."""

import math

from tools.art.kit import (
    Canvas,
    blob,
    ellipse,
    leaf,
    limb,
    line,
    place,
    polygon,
    ring,
    rounded,
    spline,
)
from tools.art.pieces.basics import CREAM, INK, around, both_sides, slab
from tools.art.pieces.critters import PINK, eyes
from tools.art.pieces.solid import paint_solid
from tools.art.rooms.climb.clockwork.works import BRASS, COPPER, IRON

WHEEL = (1202, 408)
TIN = "#c0d0d4"


def paint_wheel_stand(canvas: Canvas) -> None:
    stand = both_sides(line("0,0 42,78", COPPER, 9)) + slab(-56, 74, 112, 9, BRASS)
    canvas.shade(WHEEL[0], 492, 66, 8)
    canvas.paint(place(stand + ellipse(0, 0, 58, 58, IRON), *WHEEL), rim=1.5, drop=5)


def paint_hamster(canvas: Canvas, phase: float) -> None:
    spokes = "".join(place(line("0,-56 0,56", "#b88848", 2.5), angle=at * 30) for at in range(6))
    studs = around(ellipse(0, 57, 2, 2, IRON), 12)
    wheel = place(spokes + ring(0, 0, 57, 57, BRASS, 9) + studs, angle=-phase * 30)
    stride = 9 * math.sin(math.tau * phase)
    feet = "".join(
        line([(x, 10), (x + side * stride, 25)], PINK, 5) for x in (-14, 16) for side in (-1, 1)
    )
    body = (
        ellipse(5, 0, 29, 20, "#f0a050")
        + ellipse(0, 9, 21, 11, CREAM)
        + ellipse(34, -2, 5, 4, CREAM)
    )
    body += ellipse(-9, -26, 7, 8, "#f0a050") + ellipse(-9, -26, 4, 5, PINK)
    body += ellipse(-20, -8, 18, 17, "#f0a050") + ellipse(-22, 1, 15, 9, CREAM)
    body += line("-35,-18 -20,-21 -4,-14", "#e04848", 5) + eyes(-24, -10, 4.4, -0.8)
    body += ellipse(-37, -3, 3, 2.5, "#d85870") + ellipse(-28, 5, 3.5, 3, "#a03850")
    runner = place(feet + body, 2, 25 - 2 * math.cos(2 * math.tau * phase))
    canvas.paint(place(wheel + runner, *WHEEL), wobble=0, mottle=0)


def paint_cuckoo(canvas: Canvas) -> None:
    house = rounded("-30,0 -30,-48 0,-72 30,-48 30,0", "#b87048")
    house += line("-39,-44 0,-77! 39,-44", "#d84850", 9) + ellipse(0, -36, 15, 17, INK)
    coils = "".join(
        ring(x, y, 9, 4, TIN, 2, angle=20)
        for x, y in spline("0,-36 -10,-20 -12,6 -8,28", closed=False, steps=3)
    )
    bird = leaf(8, 2, 30, -20, "#4888c8") + ellipse(0, 4, 19, 16, "#68b0e8")
    bird += leaf(2, 4, 22, 70, "#4888c8") + polygon("-15,0 -32,9 -14,10", BRASS)
    bird += eyes(-7, -4, 5.5, -0.4) + slab(-19, -10, 24, 3, "#4888c8")
    canvas.paint(place(house + coils + place(bird, -6, 42, angle=-18), 1202, 256), rim=1.2, drop=5)


def paint_robot(canvas: Canvas) -> None:
    key = (
        line("-30,-56 -52,-56", BRASS, 6)
        + ring(-56, -67, 7, 9, BRASS, 5)
        + ring(-56, -45, 7, 9, BRASS, 5)
    )
    legs = both_sides(line("14,-30 16,-6", IRON, 7) + blob("4,0! 12,-12 26,-11 34,0!", "#e04848"))
    body = slab(-30, -80, 60, 50, TIN, 10) + slab(-17, -68, 34, 24, IRON)
    body += "".join(
        ellipse(x, -56, 4, 4, dye) for x, dye in ((-10, "#ff7060"), (0, BRASS), (10, "#88e890"))
    )
    teapot = ring(-30, -112, 12, 13, COPPER, 5) + limb("22,-102,14 40,-108,9 52,-122,6", COPPER)
    teapot += (
        ellipse(0, -110, 31, 25, COPPER)
        + ellipse(0, -134, 15, 5, BRASS)
        + ellipse(0, -141, 5, 5, BRASS)
    )
    teapot += eyes(3, -114, 8, 0.8) + line("-6,-98 4,-94 13,-99", INK, 2)
    tea = line("54,-122 64,-110 66,-78", "#f0c078", 3) + line("32,-66 48,-52 64,-62", IRON, 6)
    tea += blob("54,-82! 78,-82! 73,-66 59,-66", CREAM) + ellipse(66, -64, 15, 3, CREAM)
    paint_solid(canvas, key + legs + body + teapot + tea, 188, 498, 0.85, 40)
