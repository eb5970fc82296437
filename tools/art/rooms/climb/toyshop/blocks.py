"""The wall of building blocks, the awning and the railway."""

from tools.art.kit import (
    STENCIL,
    Canvas,
    Colour,
    Jitter,
    Svg,
    blob,
    ellipse,
    leaf,
    line,
    mix,
    place,
    polygon,
    rectangle,
    ring,
    rounded,
    star,
)
from tools.art.pieces.basics import BRASS, CREAM, INK, SCARLET, slab, striped
from tools.art.pieces.critters import mouse, shut_eyes
from tools.art.pieces.nursery import toy_duck
from tools.art.pieces.slapstick import puff
from tools.art.rooms.climb import landing

CANDY = ("#ff88b0", "#ffd058", "#68d8b8", "#70b8f8", "#b890f0", "#ff9c68")
PLUM = "#784888"


def block(half: float, colour: Colour, design: int) -> Svg:
    """Centred on the origin, with a shape on its face."""
    pale = mix(colour, CREAM, 0.62)
    shapes = (
        star(0, 1, 21, pale, tips=5, waist=0.5),
        ellipse(0, 0, 16, 16, pale),
        rounded("0,-15 16,13 -16,13", pale),
        blob("0,-8! 9,-16 18,-8 13,6 0,18! -13,6 -18,-8 -9,-16", pale),
        rounded("0,-18 14,0 0,18 -14,0", pale),
        blob("8,-18! -10,-13 -16,2 -6,16 14,14! 1,7 -1,-6", pale),
    )
    svg = slab(-32, -32, 64, 64, mix(colour, PLUM, 0.3), 8) + slab(
        -32, -32, 61, 60, mix(colour, CREAM, 0.25), 7
    )
    return place(
        svg + slab(-25, -25, 50, 50, colour) + shapes[design % len(shapes)], scale=half / 36
    )


def paint_wall(canvas: Canvas) -> None:
    jitter, wall = Jitter("blocks"), rectangle(*landing.WALL, "#a868a0")
    for row in range(6):
        for column in range(17):
            colour = mix(CANDY[(column + row * 2 + jitter.randrange(2)) % 6], "#f8c0d0", 0.3)
            x, y = column * 80 - row % 2 * 40 + 20, 431 - row * 79
            wall += place(block(39, colour, jitter.randrange(6)), x, y, angle=jitter.spread(2))
    canvas.paint(wall, mottle=0.012)
    # Plain, dark niches, so that the toys stand out from the blocks.
    canvas.paint(
        blob("116,470! 116,420 136,392 180,384 222,392 240,420 240,470!", "#6858b0"),
        rim=3,
        mottle=0.012,
    )
    for x, half in (*((x, 46) for x in landing.PIERS), (1200, 70)):
        niche = slab(x - half, 150, half * 2, 320, "#6858b0")
        niche += "".join(
            star(x + jitter.spread(half - 10), y, 5, "#9888d8") for y in range(180, 460, 24)
        )
        canvas.paint(niche, form=8, form_strength=0.3, mottle=0.012)
        cane = striped(rectangle(-5, -162, 10, 324, CREAM), (CREAM, "#f85878"), 10, 35)
        canvas.paint(
            place(cane, x - half, 312) + place(cane, x + half, 312), form=3, drop=4, mottle=0
        )


def paint_floor(canvas: Canvas) -> None:
    landing.paint_floorboards(canvas, ("#f0b880", "#f8d098"))
    rainbow = "".join(
        ellipse(650, 556, 400 - band * 44, 66 - band * 8, mix(CANDY[dye], CREAM, 0.25))
        for band, dye in enumerate((0, 5, 1, 2, 3, 4))
    )
    canvas.paint(rainbow + ring(650, 556, 380, 62, CREAM, 2, dashes="9 9"), drop=3, mottle=0.012)
    ball = ellipse(0, 0, 30, 30, CANDY[3]) + star(-3, -3, 22, CANDY[1], tips=5, waist=0.5)
    for x, y in ((1218, 616), (70, 668), (1130, 684)):
        canvas.shade(x, y, 34, 7)
    strays = place(ball, 1218, 588) + place(block(26, CANDY[4], 3), 70, 644, angle=-6)
    canvas.paint(
        strays + place(block(24, CANDY[5], 0), 1130, 662, angle=8), form=6, rim=1.5, mottle=0.012
    )


def _wheels(*xs: float) -> Svg:
    return "".join(ellipse(x, -8, 8, 8, INK) + ring(x, -8, 4, 4, BRASS, 2.5) for x in xs)


def paint_railway(canvas: Canvas) -> None:
    canvas.paint(rectangle(230, 60, 1060, 92, "#483c90"), mottle=0.012)
    engine = (
        place(mouse(), -20, -22, 0.8)
        + slab(-36, -28, 30, 18, SCARLET)
        + slab(-6, -34, 42, 22, CANDY[2], 8)
    )
    engine += rounded("20,-34 16,-50 32,-50 28,-34", BRASS) + polygon("36,-16 50,-2 36,-2", SCARLET)
    engine += _wheels(-24, 2, 24) + puff(22, -60, 7)
    train = line("400,138 800,138", BRASS, 2) + place(engine, 820, 150)
    for index, x in enumerate(range(740, 380, -68)):
        cargo = (
            place(block(13, CANDY[index % 6], index), 0, -38, angle=12)
            if index % 2
            else place(toy_duck(), 0, -34, 0.85)
        )
        train += place(
            cargo + slab(-26, -26, 52, 15, CANDY[(index + 3) % 6]) + _wheels(-15, 15), x, 150
        )
    # A dinosaur is asleep on the line.
    sleeper = "".join(
        leaf(x, y, 15, -90 + x, CANDY[1], 0.4)
        for x, y in ((-14, -28), (2, -33), (18, -28), (34, -14))
    )
    sleeper += blob("-34,0! -22,-28 4,-36 30,-20 76,-2!", "#88d868") + ellipse(
        -44, -13, 23, 13, "#88d868"
    )
    sleeper += (
        shut_eyes(-44, -17)
        + blob("-52,-24! -36,-44 -16,-42! -28,-20!", "#f85878")
        + ellipse(-15, -42, 5, 5, CREAM)
    )
    train += place(sleeper, 1000, 150)
    # One duck has missed it.
    train += place(toy_duck(), 310, 130, 0.85, -16) + "".join(
        line([(268, y), (284, y)], CREAM) for y in (124, 132, 140)
    )
    canvas.paint(train, form=3, form_strength=0.3, mottle=0)
    canvas.paint(
        slab(228, 151, 1060, 7, CREAM) + slab(226, 60, 7, 96, CREAM), form=3, drop=6, mottle=0
    )


def paint_awning(canvas: Canvas) -> None:
    awning = ""
    for index, x in enumerate(range(-8, 1320, 58)):
        colour, top = ("#f85878", CREAM)[index % 2], 690 + (x - 690) * 0.88
        awning += polygon([(top - 27, -10), (top + 27, -10), (x + 29, 68), (x - 29, 68)], colour)
        awning += ellipse(x, 68, 29, 21, colour)
    canvas.paint(awning, form=5, form_strength=0.3, drop=6, mottle=0.012)
    canvas.wash(rectangle(-10, -30, 1300, 60, STENCIL), softness=20, strength=0.6)
