"""Walls of books, a window full of afternoon, and a front door that is open at last."""

from itertools import pairwise

from tools.art.kit import (
    STENCIL,
    Box,
    Canvas,
    Jitter,
    Svg,
    blob,
    clip,
    ellipse,
    gradient,
    line,
    place,
    polygon,
    rectangle,
    ring,
    spline,
    star,
)
from tools.art.pieces.basics import CREAM, INK, OAK, both_sides, slab
from tools.art.pieces.bookish import BINDINGS, book_pile, open_book, spine
from tools.art.pieces.critters import mouse
from tools.art.pieces.distance import wooded_ridge
from tools.art.pieces.foliage import GREENS, vine
from tools.art.pieces.sky import cloud_bank
from tools.art.pieces.striped_ladder import striped_ladder
from tools.art.pieces.turrets import window_opening
from tools.art.pieces.vaulting import courses, flat
from tools.art.rooms.great_hall.glass import JEWELS
from tools.art.rooms.great_hall.nave import CRIMSON, GOLD, PALE_STONE
from tools.art.rooms.village.materials import FLAGS

SUN = (700, 250)
FLOOR = 520
WINDOW, DOOR = (640, 470), (110, FLOOR)
# Each bookcase's left side, width, top and foot.
BOOKCASES = ((240, 210, 40, FLOOR), (830, 210, 40, FLOOR), (1060, 230, -30, FLOOR + 14))
SHELF = 66


def paint_walls(canvas: Canvas) -> None:
    stones = courses(flat, Box(0, -10, 1280, FLOOR + 20), (84, 42), PALE_STONE)
    canvas.paint(rectangle(0, 0, 1280, 720, "#a87060") + stones, mottle=0.012)
    canvas.wash(rectangle(-60, -60, 1400, 150, STENCIL), softness=30, strength=0.6, grain=0)
    _paint_view(canvas, *WINDOW, 150, 400)
    bars = both_sides(line("50,0 50,-372", CREAM, 6)) + line("-150,-110 150,-110", CREAM, 6)
    jewels = "".join(
        place(star(0, 0, 22, JEWELS[index % len(JEWELS)], waist=0.7), x, -232)
        for index, x in enumerate(range(-132, 133, 44))
    )
    panes = clip(window_opening(150, 400, STENCIL), bars + jewels)
    canvas.paint(place(panes, *WINDOW), glowing=True, mottle=0)


def _paint_view(canvas: Canvas, x: float, y: float, half: float, height: float) -> None:
    frame = window_opening(half + 22, height + 26, PALE_STONE[2]) + window_opening(
        half + 7, height + 8, GOLD
    )
    canvas.paint(place(frame, x, y), form=6, drop=6, mottle=0.012)
    opening = window_opening(half, height, STENCIL)
    view = gradient(
        "-200,-420! 200,-420! 200,0! -200,0!",
        ("#68b8f0", "#b8e4f8", "#fff0b8"),
        (0, -height),
        (0, -80),
    )
    view += cloud_bank(-40, -height * 0.42, 200, "#ffffff", "#ffe8c8")
    view += wooded_ridge("-200,-70 -60,-90 80,-64 200,-84", 0, "#88bca0", 20)
    view += blob("-200,0! -200,-36 0,-50 200,-30 200,0!", "#b8d878")
    canvas.paint(place(clip(opening, view), x, y), glowing=True, mottle=0.006)


def paint_floor(canvas: Canvas) -> None:
    tiles = rectangle(0, FLOOR, 1280, 200, "#e8bc88")
    sizes = [1 / (1 - step * 0.085) for step in range(8)]
    for row, (far, near) in enumerate(pairwise(sizes)):
        for column in range(-9 + row % 2, 9, 2):
            corners = ((column, far), (column + 1, far), (column + 1, near), (column, near))
            tiles += polygon(
                [(640 + x * 84 * size, 370 + 150 * size) for x, size in corners], "#b05858"
            )
    canvas.paint(tiles, mottle=0.015)
    canvas.wash(rectangle(-20, FLOOR - 8, 1320, 24, STENCIL), softness=7, strength=0.6, grain=0)
    rug = ellipse(0, 0, 440, 440, "#246c74") + ring(0, 0, 410, 410, GOLD, 16)
    rug += ring(0, 0, 360, 360, "#58a8a0", 30, dashes="30 24") + star(
        0, 0, 280, "#2f8c8c", 1, 12, 0.7
    )
    canvas.paint(place(rug, 620, 636, squash=0.2), drop=2, mottle=0.012)


def paint_door(canvas: Canvas) -> None:
    _paint_view(canvas, *DOOR, 78, 310)
    leaf = polygon("-80,0 -80,-230 -130,-270 -130,30", OAK[1])
    leaf += line("-96,8 -96,-240", OAK[0], 2) + line("-80,-60 -130,-50", INK, 7)
    canvas.paint(place(leaf, *DOOR), mottle=0.012)
    beam = polygon("32,520 188,520 420,720 60,720", STENCIL)
    canvas.wash(beam, softness=8, strength=0.3, mode="dodge", colour="#ffd080", grain=0)


def paint_shelves(canvas: Canvas) -> None:
    for left, width, top, foot in BOOKCASES:
        case = slab(left, top, width, foot - top, OAK[1], 8)
        case += rectangle(left + 10, top + 10, width - 20, foot - top - 24, "#54303c")
        for level in range(foot - 16, top + 50, -SHELF):
            case += _row_of_books(left + 12, left + width - 12, level)
            case += slab(left + 2, level, width - 4, 7, OAK[2], 3)
        canvas.paint(
            case + slab(left - 8, top - 8, width + 16, 14, OAK[2], 6),
            drop=8,
            mottle=0.01,
            wobble=0.25,
        )
        # In shadow, so that whoever stands in front can be seen.
        canvas.wash(slab(left, top, width, foot - top, STENCIL), softness=3, strength=0.5, grain=0)
    canvas.paint(striped_ladder((1220, 560), (1150, 60), (48, 0)), drop=5, mottle=0.01, wobble=0.2)
    ivy = vine("250,36 244,120 256,200", GREENS, 18) + vine("1030,36 1038,110 1028,170", GREENS, 18)
    canvas.paint(ivy, drop=3, mottle=0.01)
    # The smallest borrower has the best seat.
    reader = place(mouse(), 0, 0, 1.1) + place(open_book(CRIMSON), 0, 2, 0.34)
    piles = book_pile(40, 716, 110, 100, 6) + book_pile(1236, 720, 70, 104) + place(reader, 46, 606)
    canvas.paint(piles, form=4, drop=4, mottle=0.01, wobble=0.2)


def _row_of_books(left: float, right: float, level: float) -> Svg:
    jitter, books, x = Jitter("library shelf", left, level), "", left
    while x < right - 16:
        width = min(jitter.uniform(14, 24), right - x)
        is_borrowed = jitter.random() < 0.1
        if not is_borrowed:
            book = spine(width, jitter.uniform(40, 54), jitter.choice(BINDINGS), jitter)
            books += place(book, x + width / 2, level, 1, jitter.spread(2))
        x += width
    return books


def paint_banner(canvas: Canvas) -> None:
    """The map letters it."""
    for string in ("-10,30 120,110 260,132 390,96", "1290,30 1160,110 1020,132 890,96"):
        flags = "".join(
            place(polygon("-14,0 14,0 0,36", FLAGS[index % len(FLAGS)]), x, y)
            for index, (x, y) in enumerate(spline(string, closed=False, steps=4))
        )
        canvas.paint(line(string, INK, 1.6) + flags, drop=3, mottle=0, wobble=0.2)
    cloth = "0,58! 130,56 256,48! 236,92! 258,134! 130,140 0,142!"
    banner = both_sides(
        blob(cloth, CRIMSON)
        + line("0,66 130,64 236,58", GOLD, 3)
        + line("0,134 130,132 238,126", GOLD, 3)
    )
    canvas.paint(place(banner + rectangle(-2, 70, 4, 60, CRIMSON), 640), drop=7, mottle=0.01)
