"""The signs that the dragon loves stories and cannot read them."""

from tools.art.kit import (
    Canvas,
    Jitter,
    Svg,
    blob,
    ellipse,
    line,
    place,
    polygon,
    rectangle,
    ring,
    star,
)
from tools.art.pieces import equipment
from tools.art.pieces.basics import CREAM, INK, OAK, both_sides, slab, timber
from tools.art.pieces.bookish import GILT, open_book
from tools.art.pieces.castle import castle
from tools.art.pieces.critters import mouse
from tools.art.pieces.furnishings import heart
from tools.art.pieces.inscriptions import glyph
from tools.art.pieces.nursery import sleepy_moon, toy_duck
from tools.art.pieces.plants import toadstool
from tools.art.pieces.trees import pine
from tools.art.rooms.great_hall.nave import GOLD

SHELF = (540, 546)
CHALK = "#f4f8e8"


def _picture_books() -> list[Svg]:
    """Covers the right way up, centred on the origin, with pictures that plainly have a top."""
    boat = polygon("-14,8 14,8 9,16 -9,16", "#c84838") + polygon("0,-12 12,6 0,6", CREAM)
    house = rectangle(-10, 0, 20, 17, CREAM) + polygon("-15,1 0,-12 15,1", "#c84838")
    covers = (
        ("#3c68b0", "S", boat + polygon("-2,-6 -2,6 -11,6", CREAM)),
        ("#b83050", "A", place(equipment.heart(CREAM), 1, 4, 0.5)),
        ("#2f8c8c", "B", house + rectangle(-3, 7, 6, 10, INK)),
        ("#7858a8", "C", castle(0, 19, 0.2, CREAM, GILT)),
        ("#3c80b8", "D", place(toy_duck(), -1, 6, 0.66)),
        ("#d89038", "T", pine(0, 19, 32, "#28604c", 3)),
        ("#488858", "R", toadstool(0, 18, 0.78)),
        ("#c85848", "M", place(mouse(CREAM), -1, 18, 0.66)),
        ("#5850a0", "G", place(sleepy_moon(), 2, 5, 0.36)),
    )
    return [
        slab(-19, -25, 38, 50, colour, 3)
        + rectangle(-20, -26, 4, 52, INK, 0.3)
        + place(glyph(letter, CREAM, 3.8), 1, -16, 0.62)
        + picture
        for colour, letter, picture in covers
    ]


def paint_bookshelf(canvas: Canvas) -> None:
    canvas.shade(SHELF[0], SHELF[1], 96, 10)
    case = blob("-80,0! -82,-214! -50,-220 0,-240 50,-220 82,-214! 80,0!", OAK[1])
    case += rectangle(-71, -204, 142, 192, "#40202c") + place(heart(0, 0), 0, -222)
    canvas.paint(place(case, *SHELF), form=6, rim=2, drop=7)
    books = ""
    for index, cover in enumerate(_picture_books()):
        angle = 180 + Jitter("upside down", index).spread(5)
        books += place(cover, (index % 3 - 1) * 46, -172 + index // 3 * 64, angle=angle)
    canvas.paint(place(books, *SHELF), drop=2, wobble=0.15)
    shelves = "".join(timber([(-80, y, 9), (0, y + 1, 9), (80, y, 9)]) for y in (-141, -77, -13))
    canvas.paint(place(shelves, *SHELF), rim=1.5, drop=2)


def paint_slate(canvas: Canvas) -> None:
    canvas.shade(690, 544, 54, 7)
    legs = both_sides(timber("40,0,8 24,-90,8 8,-178,7"))
    board = slab(-54, -156, 108, 100, OAK[2], 6) + slab(-47, -149, 94, 86, "#2c4048", 2)
    for index, letter in enumerate("ABCDES"):
        jitter = Jitter("chalk", index)
        x, y = (index % 3 - 1) * 29, -127 + index // 3 * 41 + jitter.spread(4)
        board += place(
            glyph(letter, CHALK, 2.3), x, y, jitter.vary(1.3), jitter.spread(17), mirror=True
        )
    ledge = slab(-58, -56, 116, 5, OAK[1]) + slab(18, -61, 16, 3, CHALK, 2)
    canvas.paint(place(legs, 690, 544), form=3, rim=1.5, drop=3)
    canvas.paint(place(board + ledge, 690, 544, angle=-2), rim=2, drop=4, wobble=0.6)


def paint_mended_slate(canvas: Canvas) -> None:
    """He has had another go, and been given a star."""
    board = slab(-47, -149, 94, 86, "#2c4048", 2)
    board += "".join(
        place(glyph(letter, CHALK, 2.4), x, -128, 1.3)
        for letter, x in zip("ABC", (-29, 0, 29), strict=True)
    )
    board += star(16, -86, 19, "#ffd848", tips=5, waist=0.5) + line(
        "-34,-88 -26,-76! -10,-100", "#88e8a0", 3.4
    )
    canvas.paint(place(board, 690, 544, angle=-2), wobble=0.6)


def paint_open_abc(canvas: Canvas) -> None:
    letters = place(glyph("A", "#d03840", 3.6), -23, -32, 1.5) + place(
        glyph("B", "#2c7c80", 3.6), 24, -32, 1.5
    )
    book = open_book("#3878c8", written=False) + letters
    canvas.paint(place(book, 1188, 582, 1.15, -8), drop=4, wobble=0.2, glowing=True)


def paint_reading_chair(canvas: Canvas) -> None:
    velvet, dark = "#48a898", "#2c7478"
    canvas.shade(1078, 602, 42, 7)
    back = both_sides(line("22,-14 25,0", GOLD, 5)) + blob(
        "-24,-24! -27,-66 0,-84 27,-66 24,-24!", velvet
    )
    back += "".join(ellipse(x, y, 2, 2, GOLD) for x, y in ((-11, -66), (11, -66), (0, -74)))
    arms = both_sides(
        slab(23, -40, 8, 24, dark, 6)
        + ellipse(28, -41, 8, 7, velvet)
        + ring(28, -41, 3, 3, GOLD, 1.5)
    )
    seat = slab(-24, -22, 48, 8, dark) + ellipse(0, -27, 25, 8, "#78c8b0")
    for part in (back, seat + arms, place(open_book("#b83050"), 0, -29, 0.42, -5)):
        canvas.paint(place(part, 1078, 602), form=4, rim=1.5, drop=2, wobble=0.25)
