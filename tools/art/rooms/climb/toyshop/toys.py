"""Toys in trouble."""

import math

from tools.art.kit import (
    Box,
    Canvas,
    Loop,
    Svg,
    blob,
    ellipse,
    leaf,
    limb,
    line,
    place,
    polygon,
    ring,
    star,
)
from tools.art.pieces.basics import BRASS, CREAM, INK, SCARLET, both_sides, slab, strokes
from tools.art.pieces.critters import PINK, eyes, mouse
from tools.art.pieces.furnishings import droplet, heart
from tools.art.pieces.plants import blossom
from tools.art.pieces.slapstick import smile
from tools.art.pieces.solid import hang, paint_marks, stand
from tools.art.rooms.climb.toyshop.blocks import CANDY, block

FUR, HIDE, TIN = "#e0a060", "#b8c8e8", "#b0c8d8"


def teddy() -> Svg:
    """Centred on its tummy, 90 px tall, and surprised."""
    paws = (
        line("12,-12 29,-2", FUR, 12) + line("9,16 17,34", FUR, 14) + ellipse(18, 36, 5, 5, CREAM)
    )
    bear = both_sides(paws + ellipse(17, -48, 9, 9, FUR) + ellipse(17, -48, 5, 5, PINK))
    bear += ellipse(0, 3, 19, 22, FUR) + ellipse(0, 6, 11, 13, CREAM) + ellipse(0, -32, 22, 19, FUR)
    bear += eyes(0, -37, 5.4) + ellipse(0, -24, 10, 8, CREAM) + ellipse(0, -28, 4, 2.6, INK)
    return bear + ellipse(0, -21, 2.6, 3, INK) + both_sides(polygon("0,-12 12,-18 12,-6", SCARLET))


def paint_teddy(canvas: Canvas) -> None:
    """Carried off by one foot, above a robot with a butterfly net."""
    balloons = ""
    for x, y, colour in ((-19, -92, CANDY[2]), (20, -96, CANDY[1]), (0, -70, "#ff6888")):
        balloons += line([(x, y), (x * 0.5, -40), (0, -16)], CREAM, 1.2) + ellipse(
            x, y, 19, 23, colour
        )
        balloons += ellipse(x - 7, y - 9, 3.5, 6, "#ffffff", 0.7, 25)
    hang(canvas, balloons + place(teddy(), 6, 16, 0.9, 194), 530, 286)
    robot = both_sides(slab(5, -20, 8, 16, TIN) + slab(4, -5, 15, 5, SCARLET)) + slab(
        -17, -50, 34, 29, CANDY[3]
    )
    robot += (
        heart(0, -36) + slab(-14, -76, 28, 21, TIN) + eyes(0, -69, 5) + line("-7,-59 7,-59", INK)
    )
    robot += (
        line("0,-78 -3,-86", TIN)
        + ellipse(-3, -88, 4, 4, SCARLET)
        + line("-19,-46 -28,-54 -27,-68", TIN, 6)
    )
    robot += line("34,-40 30,-100", BRASS, 3) + line("19,-44 33,-54", TIN, 6)
    robot += blob("-4,-106! 4,-88 20,-86 30,-102!", CREAM, 0.55) + ring(
        13, -104, 18, 5, BRASS, 3, angle=8
    )
    stand(canvas, robot, 526, 486, 28)


def paint_elephant(canvas: Canvas) -> None:
    """On top of a stack whose bottom block a mouse is taking away."""
    stack = ""
    for level, (x, tilt) in enumerate(((13, 0), (-6, -7), (3, 6), (-7, -8), (1, 5))):
        stack += place(block(19, CANDY[level], level), x, -19 - level * 38, angle=tilt)
    jumbo = (
        line("0,-6 0,-26", HIDE, 17)
        + line("12,-34 30,-22", HIDE, 14)
        + ellipse(0, -44, 26, 24, HIDE)
    )
    jumbo += both_sides(line("18,-54 36,-60", HIDE, 12))
    jumbo += "".join(
        leaf(0, -38, 37, turn, CANDY[0], 0.22) for turn in (0, 22, 55, 90, 125, 158, 180)
    )
    jumbo += both_sides(
        ellipse(25, -88, 16, 21, HIDE, angle=15) + ellipse(26, -88, 10, 14, PINK, angle=15)
    )
    jumbo += ellipse(0, -82, 21, 20, HIDE) + eyes(0, -88, 6.5, 0.5)
    jumbo += limb("0,-79,13 0,-64,10 8,-56,8 16,-62,7", "#98a8d8") + place(
        droplet("#a8e8ff"), 22, -114, 1.2, 30
    )
    stand(canvas, stack + place(jumbo, 1, -188, 1, -7), 842, 484, 34)
    stand(canvas, line("-14,-16 0,-14", CREAM) + place(mouse(), angle=22), 882, 490, 12, 0.85)


def paint_jack(canvas: Canvas) -> None:
    """He has sprung up under a shelf."""
    spring = "".join(
        ring(7 * math.sin(y / 22), y, 17, 6, "#e0e4f4", 3.4, angle=-8)
        for y in range(-92, -176, -11)
    )
    box = place(slab(0, -7, 56, 7, CANDY[2]), -44, -88, angle=-108) + place(
        block(47, "#f85878", 0), 0, -47
    )
    box += line("47,-46 58,-46! 58,-28! 64,-28", BRASS, 4)
    skin = "#ffe0c0"
    head = both_sides(line("10,34 36,42 48,26", CANDY[2], 10) + ellipse(50, 20, 8, 8, CREAM))
    head += place(star(0, 0, 38, CANDY[1], tips=11, waist=0.7), 0, 30, squash=0.45)
    head += ellipse(0, 0, 34, 27, skin)
    for side, colour in ((-1, CANDY[2]), (1, "#f85878")):
        horn = limb("0,-24,18 28,-25,17 48,-18,10 54,-2,3", colour) + ellipse(54, 2, 6, 6, BRASS)
        head += place(horn, mirror=side < 0)
    head += both_sides(ellipse(12, -5, 9, 9, "#ffffff") + ellipse(23, 9, 6, 4, PINK))
    head += ellipse(-8, -8, 3.6, 3.6, INK) + ellipse(9, -1, 3.6, 3.6, INK)
    head += (
        ellipse(4, 21, 5, 7, "#f87888")
        + line("-13,16 -5,19 4,16 13,18", INK)
        + ellipse(0, 7, 7, 6, SCARLET)
    )
    stand(canvas, spring + box + place(head, 0, -212), 1198, 496, 56)
    shelf = line("-66,3 0,-4! 66,4", CREAM, 9) + line("-2,-8 3,-4! -2,0", INK, 1.4)
    hang(
        canvas,
        shelf
        + place(block(14, CANDY[3], 1), -38, -32, angle=-24)
        + place(block(12, CANDY[5], 2), 34, -46, angle=30),
        1199,
        249,
    )
    paint_marks(
        canvas, strokes(("1166,236 1168,242", "1226,222 1223,234", "1236,224 1233,236"), CREAM, 2)
    )


def _paint_stars(canvas: Canvas, phase: float) -> None:
    turns = ((phase + index) * math.tau / 3 for index in range(3))
    paint_marks(
        canvas,
        "".join(
            star(
                1198 + 44 * math.cos(turn),
                262 + 9 * math.sin(turn),
                8 + 2 * math.sin(turn),
                "#fff078",
                tips=5,
                waist=0.5,
            )
            for turn in turns
        ),
    )


STARS = Loop("stars", Box(1142, 242, 112, 42), 6, _paint_stars)


def paint_courtship(canvas: Canvas) -> None:
    """A real mouse has fallen for a clockwork one."""
    suitor = (
        mouse() + line("8,-12 20,-26", "#48a058") + blossom(21, -29, 7, SCARLET) + heart(22, -54)
    )
    key = line("0,-24 0,-36", BRASS, 3) + both_sides(ring(6, -39, 5, 4, BRASS, 3))
    toy = (
        key
        + line("20,-8 30,-12 32,-24", INK, 1.6)
        + blob("-26,-8! -8,-24 12,-24 22,-6!", "#78a8c8")
    )
    toy += (
        ellipse(-8, -25, 7, 7, PINK)
        + ellipse(-15, -14, 2, 2, INK)
        + ellipse(-26, -8, 3, 3, SCARLET)
    )
    toy += smile(-17, -9, 3, 1) + both_sides(ellipse(10, -5, 5, 5, SCARLET))
    stand(canvas, suitor, 150, 490, 18, 1.25)
    stand(canvas, toy, 214, 490, 26, 1.15)
