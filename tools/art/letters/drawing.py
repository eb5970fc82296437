"""What the letter shows: the tower, the books, and the wish."""

from tools.art.cast.rig.limbs import along
from tools.art.kit import Jitter, Svg, ellipse, place
from tools.art.letters.crayon import (
    BARE,
    BLUE,
    BROWN,
    DARK,
    GREEN,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    TEAL,
    YELLOW,
    box,
    oval,
    scribble,
    shape,
    stroke,
)

COVERS = (RED, TEAL, YELLOW, PURPLE, GREEN, ORANGE, BLUE)
STONE = "#b8a4d4"


def plea(royal: Svg) -> Svg:
    heaps = heap(372, 344, 8, -3.5) + heap(650, 344, 4, 3) + heap(392, 676, 3, 2)
    heaps += heap(612, 676, 4, -2) + heap(676, 678, 2, 3)
    tumbling = "".join(
        place(open_book(cover), x, y, 0.9, angle)
        for x, y, angle, cover in (
            (280, 330, -30, RED),
            (322, 432, 24, GREEN),
            (650, 548, -18, BLUE),
        )
    )
    return _land() + place(royal, 494, 240) + heaps + _tower() + tumbling + _wish()


def _land() -> Svg:
    """The sun and the clouds are far below the top, to show how high that is."""
    svg = scribble("170,672 400,660 800,664 1110,658 1112,690 640,694 168,692", GREEN, 5)
    for turn in range(0, 360, 36):
        svg += stroke([along((232, 520), turn, 38), along((232, 520), turn, 54)], ORANGE)
    svg += shape(oval(232, 520, 31, 31), YELLOW, ORANGE)
    svg += ellipse(226, 508, 3.4, 4, DARK) + ellipse(246, 506, 3.4, 4, DARK)
    svg += shape(oval(238, 527, 5, 7), RED, DARK, 2.6)
    for x in (214, 256, 298, 770, 812):
        svg += stroke([(x, 672), (x + 1, 648)], BROWN, 6) + shape(oval(x, 638, 16, 17, 5), GREEN)
    for index, x in enumerate(range(880, 1090, 46)):
        svg += stroke([(x, 672), (x + 2, 650)], GREEN, 3)
        svg += shape(oval(x + 2, 644, 9, 9, 5), (PINK, YELLOW)[index % 2], width=2.4)
    return svg


def _tower() -> Svg:
    svg = shape("452,372! 548,372! 556,470 540,580 536,676! 466,676! 472,580 472,470", STONE)
    for index, y in enumerate(range(430, 630, 24)):
        svg += stroke([*box(482 + 22 * (index % 2), y, 22, 10)], PURPLE, 2.2)
    svg += shape("490,676! 490,654 501,644 512,654 512,676!", BROWN)
    teeth = " ".join(
        f"{x},344! {x},326! {x + 30},326! {x + 30},344!" for x in (*range(326, 680, 54),)
    )
    svg += shape(f"{teeth} 676,370! 606,380 562,414! 446,414! 400,380 330,370!", STONE)
    for x, y, size in ((420, 536, 56), (590, 462, 60)):
        svg += shape(oval(x, y, size, 23, bumps=7), "#d4ecff", BLUE)
    return svg


def heap(x: float, y: float, count: int, lean: float) -> Svg:
    """A teetering pile, under a big tick: all read."""
    jitter, svg = Jitter("heap", x), ""
    for index in range(count):
        width = jitter.uniform(54, 74)
        book = shape(box(-width / 2, -10, width, 19), COVERS[(index + int(x)) % 7], width=3)
        book += stroke([(8 - width / 2, 0), (width / 2 - 4, 0)], BARE, 5)
        svg += place(
            book, x + lean * index + jitter.spread(6), y - 12 - 19 * index, 1, jitter.spread(6)
        )
    if count == 4:
        svg += place(stroke("-12,-10 -3,2! 18,-26", GREEN, 6.5), x + lean * 9, y - 19 * count - 12)
    return svg


def open_book(cover: str) -> Svg:
    pages = shape(
        "0,-10! -14,-18 -30,-14! -30,12! -14,9 0,16! 14,9 30,12! 30,-14! 14,-18", BARE, DARK, 2.6
    )
    rules = "".join(stroke([(x, y), (x + 16, y)], BLUE, 2) for x in (-24, 8) for y in (-7, 1))
    falling = stroke("-12,-28 -12,-44", DARK, 2) + stroke("10,-28 10,-48", DARK, 2)
    back = shape(box(-35, -11, 70, 31), cover, width=3)
    return back + pages + rules + stroke("0,-10 0,15", DARK, 2.4) + falling


def _wish() -> Svg:
    svg = "".join(
        shape(oval(x, y, size, size), BARE, BLUE)
        for x, y, size in ((574, 176, 6), (606, 160, 8), (656, 164, 11), (708, 186, 15))
    )
    svg += shape(oval(924, 354, 190, 200, bumps=10), BARE, BLUE, 5)
    rungs = "".join(stroke([(-26, y), (26, y - 2)], ORANGE, 8) for y in range(-116, 130, 34))
    rails = stroke("-26,-140 -28,0 -27,140", BROWN, 9) + stroke("26,-142 27,0 29,140", BROWN, 9)
    svg += place(rungs + rails, 850, 350, 0.96, 9)
    svg += shape(oval(988, 432, 74, 17), TEAL)
    for x, y, angle in ((956, 396, -14), (1024, 392, 12), (988, 338, 0), (984, 250, 16)):
        svg += place(_biscuit(), x, y, 1, angle)
    for x, y in ((928, 196), (1060, 306), (922, 296), (920, 496)):
        svg += place(stroke("-9,0 9,0", ORANGE) + stroke("0,-11 0,11", ORANGE), x, y)
    return svg


def _biscuit() -> Svg:
    jam = "0,-7! 8,-15 16,-8 12,4 0,16! -12,4 -16,-8 -8,-15"
    return shape(oval(0, 0, 37, 37, bumps=10), "#f4b858", BROWN) + shape(jam, RED, RED)
