"""Furniture built of books: a winding stair, an arch with a bed on top, and an armchair."""

import math

from tools.art.kit import (
    Canvas,
    Haze,
    Jitter,
    Svg,
    blob,
    clip,
    ellipse,
    gradient,
    limb,
    line,
    place,
    polygon,
    ring,
    star,
)
from tools.art.pieces.basics import CREAM, INK, both_sides, slab
from tools.art.pieces.bookish import BINDINGS, GILT, book_pile, lying_book, open_book
from tools.art.pieces.critters import eyes
from tools.art.pieces.furnishings import lantern
from tools.art.pieces.nursery import plump_cushion

ALCOVE = 690
LANTERN = (ALCOVE, 348)
NEWEL = 452
STEPS = 14
CROWN = (NEWEL - 9, 150)
# Piles stand back in the shade, so that the desk and the fort show against them.
SHADE = Haze("#4c2c60", 200, 500, 0.1, 0.55)
SEA_GREENS = ("#2f8c8c", "#4470b0", "#78bcb0", "#38608c")


def paint_stair(canvas: Canvas) -> None:
    def paint_steps(*, in_front: bool) -> None:
        for step in range(STEPS):
            turn = math.radians(180 + step * 41)
            if (math.sin(turn) < 0) == in_front:
                jitter = Jitter("step", step)
                x, y = NEWEL + 58 * math.cos(turn), 506 - step * 20.4
                colour = BINDINGS[step % len(BINDINGS)]
                cover = polygon("-42,-11 -34,-19 38,-19 44,-11", colour) + polygon(
                    "-42,-11 -34,-19 38,-19 44,-11", CREAM, 0.45
                )
                book = cover + lying_book(88, 12, jitter, (colour,))
                canvas.paint(
                    place(book, x, y, 0.9, angle=jitter.spread(3)), rim=1.5, drop=5, wobble=0.3
                )

    canvas.shade(NEWEL + 20, 518, 100, 10)
    paint_steps(in_front=False)
    canvas.paint(
        book_pile(NEWEL, 512, 364, 30, -10, SEA_GREENS),
        haze=SHADE,
        form=9,
        rim=1.5,
        drop=6,
        wobble=0.3,
    )
    paint_steps(in_front=True)
    canvas.paint(_handrail(), drop=2, wobble=0.2)


def paint_crown(canvas: Canvas, lift: float = 0, angle: float = -12) -> None:
    crown = polygon("-18,0 -24,-28 -10,-15 0,-33 10,-15 24,-28 18,0", GILT) + slab(
        -18, -5, 36, 5, "#e09c38", 2
    )
    crown += "".join(
        ellipse(x, y, 3.6, 3.6, "#f05878") for x, y in ((-24, -28), (0, -33), (24, -28), (0, -11))
    )
    canvas.paint(
        place(crown, CROWN[0], CROWN[1] - lift, angle=angle), form=3, rim=1.5, drop=3, wobble=0.2
    )


def _handrail() -> Svg:
    """A red cord on pencil posts, which shows how the stair winds."""
    turns = [math.radians(180 + step * 41) for step in range(STEPS)]
    feet = [(NEWEL + 88 * math.cos(turn), 492 - step * 20.4) for step, turn in enumerate(turns)]
    posts = "".join(limb([(x, y, 4), (x, y - 26, 4), (x, y - 34, 1)], GILT) for x, y in feet)
    return posts + line([(x, y - 24) for x, y in feet], "#f06070", 3)


def paint_alcove(canvas: Canvas) -> None:
    niche = "590,506! 590,370 626,296 690,276 754,296 790,370 790,506!"
    stripes = "".join(
        limb(
            [(ALCOVE + x * 0.5, 270, 4), (ALCOVE + x, 400, 12), (ALCOVE + x, 510, 14)],
            "#28587c",
            0.5,
        )
        for x in range(-90, 91, 30)
    )
    curtain = gradient(niche, ("#2c4c78", "#4890a0"), (0, 280), (0, 480))
    canvas.paint(curtain + clip(blob(niche, INK), stripes))
    canvas.paint(
        line([(ALCOVE, 280), (ALCOVE, 304)], INK, 2) + place(lantern(), *LANTERN, 0.9), glowing=True
    )
    _paint_armchair(canvas)
    jitter = Jitter("book arch")
    wedges = ""
    for step in range(22):
        turn = 180 * (step + 0.5) / 22
        book = place(lying_book(jitter.vary(52, 0.1), 18, jitter, SEA_GREENS), -116, 9)
        wedges += place(book, ALCOVE, 392, angle=turn)
    piers = "".join(book_pile(ALCOVE + x, 512, 122, 58, 0, SEA_GREENS) for x in (-116, 116))
    canvas.shade(ALCOVE, 512, 160, 8)
    canvas.paint(
        piers + wedges,
        haze=Haze(SHADE.colour, 260, 500, 0.25, 0.35),
        form=6,
        rim=2,
        drop=8,
        wobble=0.3,
    )


def _paint_armchair(canvas: Canvas) -> None:
    canvas.paint(place(open_book("#a03c64"), ALCOVE, 462, 1.15), drop=5)
    seat = book_pile(ALCOVE, 508, 38, 92) + place(
        plump_cushion("#e88088"), ALCOVE, 464, 0.62, squash=0.7
    )
    canvas.paint(seat, form=4, drop=3)
    canvas.paint(
        book_pile(ALCOVE - 56, 510, 66, 34) + book_pile(ALCOVE + 56, 510, 66, 34), form=4, drop=3
    )


def paint_bed(canvas: Canvas) -> None:
    """One huge volume for a mattress, and another, half open, for a roof."""
    props = book_pile(596, 300, 44, 50) + book_pile(790, 304, 48, 50)
    canvas.paint(props, haze=Haze(SHADE.colour, 0, 720, 0.5, 0.5), form=5, drop=4)
    inside = polygon("568,228 690,122 812,228", "#f8dcc0")
    inside += _mirrored_about(
        ALCOVE,
        "".join(
            line([(8, y), (8 + (y - 140) * 0.95, y)], "#b8909c", 2) for y in range(156, 226, 9)
        ),
    )
    canvas.paint(inside, form=16, drop=7)
    leaves = polygon("0,128 124,230 136,222 0,112", CREAM) + line("0,121 128,226", "#d8b898", 1.4)
    roof = (
        leaves
        + line("0,108 142,220", "#c8485c", 9)
        + line("22,125 34,135", GILT, 9)
        + line("112,196 124,206", GILT, 9)
    )
    canvas.paint(
        _mirrored_about(ALCOVE, roof) + ellipse(ALCOVE, 110, 13, 10, "#a03c64"), rim=2, drop=5
    )
    mattress = slab(-136, -28, 272, 28, "#7858a8", 6) + slab(-124, -23, 262, 18, CREAM, 1)
    mattress += "".join(line([(-116, y), (134, y)], "#d8b898", 1) for y in (-19, -14, -9))
    canvas.paint(place(mattress, ALCOVE, 258), form=4, rim=2, drop=6)
    canvas.paint(place(plump_cushion("#fff4ec"), 626, 214, 0.6, -14), form=6, drop=3)
    quilt = blob(
        "650,230! 660,204 716,198 770,208 800,230 796,262! 760,256 724,268 690,258 654,264!",
        "#48989c",
    )
    patches = "".join(
        slab(x, y, 19, 17, BINDINGS[(x // 22 * 3 + y // 20) % len(BINDINGS)], 1)
        + star(x + 10, y + 9, 4, CREAM)
        for x in range(646, 806, 22)
        for y in range(194, 270, 20)
    )
    canvas.paint(
        quilt + clip(quilt, patches) + line("660,204 651,230 654,263", CREAM, 9),
        form=9,
        rim=2,
        drop=4,
    )


def _mirrored_about(x: float, half: Svg) -> Svg:
    return place(both_sides(half), x)


def paint_piles(canvas: Canvas) -> None:
    for x, y, height, length, lean in ((262, 524, 330, 50, 40), (1250, 560, 250, 56, -14)):
        canvas.shade(x, y, length * 0.7, 7)
        canvas.paint(
            book_pile(x, y, height, length, lean), haze=SHADE, form=9, rim=2, drop=7, wobble=0.3
        )


def paint_bookworm(canvas: Canvas, worm: Svg = "") -> None:
    """`worm` takes the place of his usual self."""
    canvas.paint(place(worm or bookworm(), 298, 196), form=3, rim=1.5, drop=3, wobble=0.2)


def bookworm(gape: float = 0, nod: float = 0, girth: float = 9) -> Svg:
    """Stout, bespectacled and about 60 px tall."""
    segments = ((-22, -6), (-11, -9), (0, -8), (8, -15), (9, -27))
    body = "".join(
        ellipse(x, y, girth, girth, "#88c858") + ring(x, y, girth, girth, "#58984c", 1)
        for x, y in segments
    )
    glasses = both_sides(ring(6.4, 0, 6.4, 6.4, INK, 1.6))
    head = (
        ellipse(0, 2, 15, 14, "#a0d868")
        + eyes(0, 0, 5, 0.4)
        + glasses
        + (ellipse(0, 12, 7 * gape, 5 * gape, INK) if gape else line("-5,10 0,12 5,10", INK, 1.4))
    )
    mortarboard = polygon("-19,-13 0,-20 19,-13 0,-8", INK) + line("14,-13 17,-2", GILT, 2)
    return body + place(head + mortarboard, 10 + nod / 4, -44 + abs(nod) / 3, angle=nod)
