"""The library's regulars, and the things that float about it."""

import math

from tools.art.kit import (
    Canvas,
    Svg,
    blob,
    ellipse,
    leaf,
    limb,
    line,
    mix,
    place,
    polygon,
    ring,
    rounded,
    spline,
)
from tools.art.pieces.basics import CREAM, INK, both_sides
from tools.art.pieces.bookish import GILT, book_pile, open_book
from tools.art.pieces.critters import eyes, mouse, shut_eyes
from tools.art.pieces.furnishings import flame
from tools.art.pieces.solid import paint_solid
from tools.art.rooms.climb.landing import PIERS

CANDLE_Y = 290
FAR_CANDLES = ((310, 146), (428, 136), (950, 138), (1076, 146), (1172, 214), (1232, 228))


def _taper(phase: float) -> Svg:
    wax = limb("0,0,14 0,-42,13", CREAM) + ellipse(0, 0, 7, 3, CREAM)
    wax += line("4,-38 4,-2", "#e8c098", 4) + line("-4,-41 -5,-26", "#ffffff", 4)
    return wax + line("-3,0 -3,8", CREAM, 3) + place(flame(phase), 0, -45, 0.52)


def paint_candle(canvas: Canvas, phase: float) -> None:
    y = CANDLE_Y + 5 * math.sin(math.tau * phase)
    canvas.paint(place(_taper(phase), PIERS[0], y), glowing=True, wobble=0, mottle=0)


def paint_far_candles(canvas: Canvas) -> None:
    tapers = "".join(place(_taper(x / 70), x, y, 0.7, x % 13 - 6) for x, y in FAR_CANDLES)
    canvas.paint(tapers, glowing=True, wobble=0, drop=5)


def paint_flying_book(canvas: Canvas, phase: float) -> None:
    beat = math.sin(math.tau * phase)
    wing = limb("0,2,7 24,-6,7 50,-2,6", "#e04858")
    for index in range(4):
        page = limb("0,-1,3 22,-11,7 46,-8,2", mix("#e8c8a0", "#fffaea", index / 3))
        wing += place(page, angle=-index * 7)
    book = both_sides(place(wing, angle=beat * 16)) + line("0,2 3,12 -2,20", GILT, 3)
    book += eyes(0, -6, 5.5)
    canvas.paint(place(book, 690, 130 - beat * 3), glowing=True, drop=3, wobble=0, mottle=0)


def paint_bookworm(canvas: Canvas) -> None:
    paint_solid(canvas, book_pile(0, 0, 62, 104), 1202, 498, 1, 66)
    worm = ""
    for index, (x, y) in enumerate(
        spline("1224,430 1234,398 1208,372 1188,344 1196,312", closed=False, steps=2)
    ):
        worm += ellipse(x, y, 22, 19, "#5c9c48") + ellipse(
            x, y - 2, 20, 16, ("#a4d058", "#c8e070")[index % 2]
        )
    head = ellipse(0, 0, 33, 29, "#b8dc68") + eyes(3, -3, 10, 0.5)
    head += place(both_sides(ring(13, -3, 13, 14, "#883858", 3)), 3) + line("-6,17 5,21 15,16", INK)
    head += rounded("-19,-21 -18,-34 18,-34 19,-21", INK) + rounded(
        "-42,-36 0,-48 42,-36 0,-28", "#504078"
    )
    head += line("0,-39 -33,-33 -36,-14", GILT, 2.5) + ellipse(-36, -11, 4, 7, GILT)
    canvas.paint(worm + place(head, 1200, 296, angle=8), form=6, form_strength=0.4, rim=1.5, drop=7)
    # It has eaten the ending.
    bites = "".join(ellipse(x, y, 9, 9, "#c09870") for x, y in ((35, -48), (24, -51), (36, -36)))
    book = open_book("#c8485c") + bites
    canvas.paint(place(book, 1212, 398, 0.9, 12), drop=4, rim=1)


def paint_owl(canvas: Canvas) -> None:
    owl = both_sides(leaf(12, -66, 32, -55, "#b07850")) + ellipse(0, -40, 34, 41, "#c88c58")
    owl += ellipse(0, -24, 22, 23, "#f8e0b0") + both_sides(ellipse(29, -32, 10, 25, "#905844"))
    owl += "".join(
        place(line("-4,0 0,4 4,0", "#c88c58"), x, y) for x, y in ((-9, -28), (9, -28), (0, -18))
    )
    owl += both_sides(ellipse(13, -56, 15, 14, CREAM) + ellipse(10, 0, 8, 4, "#f0a030"))
    owl += shut_eyes(0, -57, 1.8) + polygon("-5,-50 5,-50 0,-38", "#f0a030")
    hat = rounded("-40,-70 0,-100 40,-70 0,-90", CREAM) + line(
        "-42,-72 0,-102! 42,-72", "#4488c8", 7
    )
    paint_solid(canvas, owl + hat, 848, 409, 0.8)
    reader = mouse() + place(open_book("#2f8c8c"), 0, -4, 0.3)
    paint_solid(canvas, reader, 532, 434, 1.1)
    cup = ring(15, -12, 6, 6, CREAM, 3) + blob("-15,-22! 15,-22! 10,-3 -10,-3", CREAM)
    cup += ellipse(0, -1, 20, 3, CREAM) + line("-13,-15 13,-15", "#4488c8", 4)
    paint_solid(canvas, cup + line("0,-27 -4,-35 3,-43 -1,-51", CREAM, 2.5, 0.6), 200, 430)
