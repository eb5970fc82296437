"""Everything that ever slipped between the floorboards."""

from tools.art.kit import (
    STENCIL,
    Canvas,
    Jitter,
    Svg,
    ellipse,
    line,
    place,
    polygon,
    rectangle,
    ring,
    rounded,
    star,
)
from tools.art.pieces.basics import (
    BRASS,
    CREAM,
    INK,
    OAK,
    SCARLET,
    both_sides,
    slab,
    striped,
    timber,
)
from tools.art.pieces.bookish import book_pile
from tools.art.pieces.critters import eyes
from tools.art.pieces.furnishings import candle, open_chest, sock
from tools.art.pieces.nursery import toy_duck
from tools.art.pieces.solid import hang, stand
from tools.art.rooms.climb.toyshop.toys import teddy

DYES = ("#e85c50", "#48a8b0", "#f8c460", "#9870c0", "#e888a8", "#78b858")
GLASS = "#c8e8f0"


def _key() -> Svg:
    return (
        ring(0, 8, 7, 7, BRASS, 3.4)
        + line("0,15 0,42", BRASS, 3.6)
        + line("0,40 8,40", BRASS, 3.4)
        + line("0,33 6,33", BRASS, 3)
    )


def _jar(contents: Svg) -> Svg:
    return (
        rounded("-19,-46 19,-46 21,-3 -21,-3", "#789098", 6)
        + contents
        + slab(-18, -53, 36, 6, BRASS)
        + line("-16,-40 -17,-24", GLASS, 2.4)
    )


def paint_shelves(canvas: Canvas) -> None:
    jitter = Jitter("marbles")
    marbles = "".join(
        ellipse(x + jitter.spread(2), y, 6, 6, jitter.choice(DYES))
        for y in (-7, -18, -29)
        for x in (-12, 0, 12)
    )
    teeth = (
        ellipse(0, -22, 17, 14, "#f07888")
        + slab(-12, -28, 24, 12, "#ffffff")
        + line("-13,-22 13,-22", INK, 1.4)
    )
    teeth += "".join(line([(x, -29), (x, -15)], INK, 1) for x in (-7, 0, 7))
    specs = both_sides(ring(12, 0, 10, 10, SCARLET, 2.6))
    crown = polygon("-20,0 -24,-28 -11,-15 0,-32 11,-15 24,-28 20,0", BRASS) + ellipse(
        0, -8, 4, 4, SCARLET
    )
    upper = (
        place(candle(30), 716, 324)
        + place(_jar(marbles), 774, 324)
        + place(_jar(teeth) + place(eyes(0, 0, 6) + specs, 0, -62), 838, 324)
    )
    upper += (
        place(toy_duck(), 900, 308)
        + place(crown, 906, 290, 0.5, 10)
        + place(teddy(), 960, 292, 0.74, 10)
    )
    upper += timber("680,330,13 840,332,13 992,329,13")
    keys = "".join(
        place(_key(), x, 338, jitter.uniform(0.7, 1.2), jitter.spread(9))
        for x in (700, 724, 750, 930, 954, 978)
    )
    socks = line("660,206 830,222 996,206", CREAM, 1.6)
    for index, dye in enumerate(DYES):
        socks += place(
            sock((dye, DYES[index - 2])),
            750 + index * 42,
            221 - (index - 2) ** 2 * 1.2,
            jitter.uniform(0.6, 0.85),
            jitter.spread(10),
        )
    hang(canvas, keys + upper + socks, 0, 0)
    kite = (
        line("0,40 -10,62 8,84 -4,108", CREAM, 1.4)
        + polygon("0,-40 28,-10 0,40 -28,-10", DYES[1])
        + polygon("0,-40 28,-10 -28,-10 0,40", DYES[2])
    )
    hang(canvas, kite, 1196, 212, 0.9, 22)
    hang(
        canvas,
        ellipse(0, 0, 19, 23, SCARLET)
        + ellipse(-7, -8, 3, 6, CREAM, 0.7)
        + line("0,22 5,50 -3,80", CREAM, 1.2),
        292,
        226,
    )


def paint_hoard(canvas: Canvas) -> None:
    """Umbrellas, balls, and a sock's wanted poster for its other half."""
    poster = (
        slab(-30, -40, 60, 80, CREAM)
        + place(sock((DYES[0], DYES[2])), -6, -30, 1.1)
        + line("-18,29 18,29", OAK[1], 3)
    )
    hang(canvas, poster, 178, 300, 1, 6)
    hang(
        canvas,
        sock((DYES[0], DYES[2])) + eyes(0, 12, 4.4, 0.9) + ellipse(-9, 22, 2, 3.4, "#78c8f8"),
        110,
        280,
        1.3,
        -8,
    )
    brollies = "".join(
        place(
            line("0,0 0,-118 8,-126 15,-116", OAK[2], 4) + polygon("0,-10 -12,-96 12,-96", dye),
            70,
            484,
            angle=tilt,
        )
        for dye, tilt in zip(DYES[1:4], (-12, 3, 17), strict=True)
    )
    stand(canvas, brollies + slab(46, 436, 48, 56, "#486890", 8), 0, 0, 0)
    ball = (
        ellipse(0, 0, 20, 20, CREAM)
        + star(0, 0, 9, INK, tips=5, waist=0.8)
        + ring(0, 0, 17, 17, INK, 5, dashes="9 12.4")
    )
    tentacle = line("20,-60 50,-68 66,-56 62,-38 72,-30", "#78c868", 8) + eyes(20, -72, 5.4, 0.6)
    stand(canvas, open_chest(OAK, tentacle), 176, 498, 70, 0.95)
    stand(canvas, place(ball, 0, -20), 684, 490, 22)
    stand(canvas, book_pile(0, 0, 64), 744, 484, 36)


def paint_litter(canvas: Canvas) -> None:
    """Darts that never came down, and what has rolled into the corners."""
    jitter = Jitter("litter")
    dart = (
        polygon("0,0 -44,-16 -34,-2", CREAM)
        + polygon("0,0 -34,-2 -36,8", "#b8a8b8")
        + polygon("0,0 -34,2 -46,12", CREAM)
    )
    hang(
        canvas,
        "".join(
            place(dart, x, y, 0.9, turn)
            for x, y, turn in ((626, 290, 20), (626, 352, -12), (266, 350, 160))
        ),
        0,
        0,
    )
    mitten = (
        ellipse(0, 22, 11, 15, STENCIL)
        + ellipse(-12, 20, 5, 8, STENCIL, angle=-30)
        + rectangle(-8, 0, 16, 12, STENCIL)
    )
    hang(
        canvas,
        "".join(
            place(striped(mitten, (dye, CREAM), 7), 792 + index * 34, 338, 0.9, jitter.spread(10))
            for index, dye in enumerate(DYES[2:])
        ),
        0,
        0,
    )
    button = ring(0, 0, 8, 8, INK, 1.4, 0.3) + both_sides(ellipse(3, 0, 1.6, 1.6, INK))
    litter = ""
    for index in range(20):
        x, y, dye = (
            250 + index * 50 + jitter.spread(20),
            jitter.uniform(616, 680),
            jitter.choice(DYES),
        )
        things = (
            ellipse(0, 0, 12, 12, dye) + button,
            place(_key(), angle=jitter.uniform(50, 130)),
            line("-18,4 16,-6", dye, 9) + polygon("18,-11 30,-10 20,-2", CREAM),
        )
        litter += place(things[index % 3], x, y, squash=0.6)
    canvas.paint(litter, drop=2, rim=1, mottle=0)
