"""Who has come for the cold, and who has had enough of it."""

from tools.art.kit import (
    STENCIL,
    Canvas,
    Svg,
    blob,
    ellipse,
    leaf,
    limb,
    line,
    place,
    polygon,
    rounded,
    star,
)
from tools.art.pieces.basics import BRASS, CREAM, INK, SCARLET, both_sides, slab, striped, strokes
from tools.art.pieces.critters import PINK, eyes
from tools.art.pieces.furnishings import droplet
from tools.art.pieces.slapstick import goldfish, smile
from tools.art.pieces.solid import hang, stand
from tools.art.rooms.climb.ice.hall import SNOW

COAT, BEAK, WOOD = "#383c68", "#ffa030", "#c88850"


def _penguin(flippers: float, glance: float) -> Svg:
    """60 px tall. `flippers` is their angle below the level."""
    svg = both_sides(leaf(14, -36, 26, flippers, COAT, 0.22)) + blob(
        "0,-61 15,-52 22,-20 15,-2 -15,-2 -22,-20 -15,-52", COAT
    )
    svg += ellipse(0, -20, 15, 17, SNOW) + both_sides(ellipse(9, -1, 9, 3.5, BEAK))
    return svg + eyes(0, -47, 5, glance) + polygon([(-6, -41), (6, -41), (glance * 6, -33)], BEAK)


def paint_penguins(canvas: Canvas) -> None:
    """A queue for a fish lolly, which has run out of floor and gone upwards."""
    lolly = (
        line("0,0 0,22", WOOD, 5)
        + slab(-15, -36, 30, 36, "#d8f8ff", 12)
        + place(goldfish(), 0, -18, 1.1, 90)
    )
    hang(canvas, lolly, 860, 204, 0.95, 10)
    tower = ""
    for x, y, size, tilt, flippers in (
        (0, 0, 1.4, 0, 50),
        (-5, -82, 1.18, -7, 5),
        (-6, -150, 1, 8, -20),
        (0, -208, 0.8, -6, -65),
    ):
        tower += place(_penguin(flippers, tilt / 8), x, y, size, tilt)
    stand(canvas, tower, 850, 488, 36)
    for x, size in ((104, 0.62), (150, 0.9), (204, 1.12)):
        stand(canvas, _penguin(70, 0.9), x, 494, 20 * size, size)
    # The last but one is a hare, who hopes that nobody will notice.
    fur = "#d8a878"
    hare = both_sides(leaf(5, -54, 42, -80, fur, 0.2) + leaf(6, -60, 28, -80, PINK, 0.14))
    hare += (
        ellipse(0, -47, 17, 15, fur)
        + eyes(0, -50, 5, -0.8)
        + line("-17,-44 0,-40 17,-44", INK, 1.2)
    )
    hare += slab(-3, -38, 6, 7, SNOW, 1) + polygon("-3,-45 18,-41 -3,-37", BEAK)
    hang(canvas, hare, 150, 494, 0.9)


def paint_bear(canvas: Canvas) -> None:
    """It was told not to lick the North Pole."""
    fur = "#fff8ec"
    bear = both_sides(line("12,-26 15,-6", fur, 17) + line("16,-58 34,-48", fur, 13)) + ellipse(
        0, -42, 24, 29, fur
    )
    head = both_sides(ellipse(17, -17, 8, 8, fur) + ellipse(17, -17, 4, 4, PINK)) + ellipse(
        0, 0, 24, 20, fur
    )
    head += eyes(0, -6, 6, 0.7) + ellipse(7, 11, 8, 6, INK) + ellipse(7, 2, 5, 3.4, INK)
    pole = place(
        striped(slab(-5, -140, 10, 140, INK), (SCARLET, SNOW), 12, 30)
        + ellipse(0, -144, 10, 10, BRASS),
        42,
    )
    tongue = (
        pole
        + limb("-2,-72,10 14,-75,5 28,-79,5 42,-84,13", "#f878a8")
        + ellipse(42, -84, 7, 9, "#f878a8")
    )
    bear += line("-18,-64 0,-60 18,-64", "#38a890", 7)
    stand(canvas, place(bear, angle=-7) + place(head, -12, -82, angle=-14) + tongue, 516, 490, 34)


def paint_sunbather(canvas: Canvas) -> None:
    lamp = line("54,0 56,-150 50,-250 20,-282", "#586898", 5) + ellipse(52, -2, 16, 5, "#586898")
    shade = (
        place(star(0, 0, 30, "#ffc030", tips=12, waist=0.6), 0, 24)
        + ellipse(0, 22, 14, 13, "#fff8b0")
        + blob("-34,20! -24,-4 0,-14 24,-4 34,20!", SCARLET)
    )
    canvas.paint(
        polygon("1178,232 1238,242 1268,490 1122,490", "#ffd860", 0.6), mottle=0, glowing=True
    )
    stand(canvas, lamp + place(shade, 10, -276, angle=10), 1198, 490, 0)
    canvas.paint(blob("1130,506 1170,490 1256,494 1262,514 1200,526", "#68c0f0"), mottle=0, rim=1.5)
    chair = both_sides(line("42,-170 48,-50 56,0", WOOD, 6)) + line("-46,-168 46,-168", WOOD, 7)
    chair += striped(polygon("-38,-170 38,-170 46,-36 -46,-36", INK), ("#f85878", CREAM), 11, 90)
    stand(canvas, chair, 1194, 504, 0)
    man = (
        ellipse(0, -62, 40, 36, SNOW)
        + ellipse(0, -100, 29, 26, SNOW)
        + ellipse(0, -138, 25, 22, SNOW)
    )
    man += strokes(("-22,-34 -23,-18", "-4,-30 -4,-10", "18,-34 19,-22"), SNOW, 8)
    man += striped(
        blob("-40,-64! 0,-58 40,-64! 34,-38! 8,-32! 0,-42! -8,-32! -34,-38!", INK),
        (BRASS, "#38b8a0"),
        7,
        90,
    )
    man += both_sides(
        blob("2,-149! 21,-149! 18,-137 6,-137", INK) + line("8,-146 12,-146", SNOW, 1.6)
    ) + line("-4,-147 4,-147", INK)
    man += (
        smile(0, -127, 10, 5)
        + rounded("0,-137 0,-131 -26,-127", BEAK, 2)
        + both_sides(ellipse(17, -130, 5, 3, PINK))
    )
    man += "".join(ellipse(0, y, 3.4, 3.4, INK) for y in (-104, -90, -76))
    man += strokes(("26,-106 48,-124! 26,-148", "-26,-104 -44,-92! -54,-106"), "#784838", 4)
    man += line("-52,-124 -48,-144! -38,-142", SCARLET, 2.4) + polygon(
        "-66,-130 -44,-130 -48,-102 -62,-102", "#ffd048"
    )
    man += "".join(
        place(droplet("#48a8e8"), x, y, 1.2)
        for x, y in ((16, -158), (24, -92), (-4, 2), (-26, -78))
    )
    hang(canvas, man, 1194, 504)
    canvas.wash(
        polygon("1176,232 1236,242 1268,420 1124,420", STENCIL),
        softness=8,
        strength=0.2,
        mode="screen",
        colour="#ffc850",
        grain=0,
    )
