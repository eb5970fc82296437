"""A prisoner's pastimes: the desk, the globe, the telescope and the last of the biscuits."""

from tools.art.kit import (
    Canvas,
    Jitter,
    blob,
    clip,
    ellipse,
    limb,
    line,
    place,
    polygon,
    ring,
    star,
)
from tools.art.pieces.basics import BRASS, CREAM, INK, OAK, slab, timber
from tools.art.pieces.bookish import book_pile, open_book
from tools.art.pieces.furnishings import candle, flame

CANDLE = (236, 424)


def paint_desk(canvas: Canvas) -> None:
    canvas.shade(316, 556, 112, 11)
    canvas.paint(book_pile(254, 556, 86, 58) + book_pile(378, 552, 82, 58), form=8, rim=2, drop=4)
    top = polygon("228,452 404,452 418,468 214,468", "#58b0a8") + slab(214, 469, 204, 12, "#2f7c84")
    top += slab(226, 472, 192, 6, CREAM, 1)
    canvas.paint(top, rim=2, drop=5)
    canvas.paint(place(candle(32), CANDLE[0], CANDLE[1] + 36), form=2, drop=2)
    canvas.paint(place(flame(0.2), CANDLE[0], CANDLE[1] + 3, 0.36), glowing=True)
    feather = blob("0,-12! -3,-40 8,-68 26,-84! 24,-56 12,-30", "#f86c90") + line(
        "-2,4 6,-38 24,-80", CREAM, 1.6
    )
    pot = blob("-12,0! -12,-13 -6,-17! -6,-22! 6,-22! 6,-17! 12,-13 12,0!", "#384888") + ellipse(
        -5, -10, 2, 4, CREAM
    )
    canvas.paint(place(place(feather, 0, -16) + pot, 386, 462), rim=1.5, drop=3, wobble=0.25)


def paint_blank_book(canvas: Canvas) -> None:
    ribbon = limb("0,-52,4 3,-20,5 1,12,6", "#e03858")
    book = open_book("#a03c64", written=False) + ribbon
    canvas.paint(place(book, 312, 460, 1.05), drop=4, wobble=0.2, mottle=0.015)


def paint_telescope(canvas: Canvas) -> None:
    canvas.shade(918, 556, 56, 8)
    legs = "".join(
        timber([(918, 446, 9), ((918 + x) / 2, 500, 8), (x, y, 6)])
        for x, y in ((924, 542), (880, 556), (956, 558))
    )
    canvas.paint(legs + ring(918, 506, 22, 4, BRASS, 2.5), form=3, rim=1.5, drop=3)
    tube = (
        slab(-76, -5, 26, 10, BRASS, 2)
        + slab(-52, -9, 40, 18, BRASS, 2)
        + slab(-14, -13, 74, 26, "#38508c", 2)
    )
    tube += (
        slab(-16, -14, 6, 28, BRASS, 2)
        + slab(56, -17, 14, 34, BRASS)
        + ellipse(72, 0, 4, 15, "#d0f0ff")
    )
    tube += "".join(
        star(x, y, 5, BRASS, tips=5, waist=0.45) for x, y in ((6, -2), (24, 4), (42, -3))
    )
    tube += line("-48,-5 54,-9", CREAM, 2, 0.5)
    canvas.paint(
        ellipse(918, 444, 11, 11, BRASS) + place(tube, 918, 426, angle=-22),
        form=5,
        rim=2,
        drop=4,
        wobble=0.25,
    )


def paint_globe(canvas: Canvas, spin: float = 0) -> None:
    """`spin` is how far its lands have gone round, in units."""
    canvas.shade(1176, 604, 50, 8)
    stand = blob("-26,0! -8,-10 -5,-24 -9,-32 -4,-44! 4,-44! 9,-32 5,-24 8,-10 26,0!", OAK[1])
    canvas.paint(book_pile(1176, 604, 28, 76) + place(stand, 1176, 577), form=4, rim=1.5, drop=2)
    sea = ellipse(0, 0, 42, 42, "#58b0c8")
    lands = (
        "-36,-24 -12,-34 -4,-18 -16,-6 -8,10 -16,32 -26,10 -24,-4",
        "8,-30 34,-28 44,-4 28,2 22,24 10,10 4,-10",
    )
    chart = (
        "".join(place(blob(land, "#e8d078"), spin - lap) for land in lands for lap in (0, 90))
        + ring(0, 0, 20, 42, CREAM, 0.8, 0.6)
        + ring(0, 0, 42, 12, CREAM, 0.8, 0.6)
    )
    pins = "".join(
        line([(x, y), (x, y - 12)], INK, 1.2)
        + polygon([(x, y - 13), (x + 9, y - 10), (x, y - 6)], "#e03858")
        for x, y in ((-20, -18), (22, -12), (-17, 18), (18, 14), (2, -38))
    )
    meridian = line("0,-52 -35,-37 -50,0 -35,37 0,52", BRASS, 5) + ellipse(0, -50, 5, 6, BRASS)
    canvas.paint(
        place(sea + clip(sea, chart) + ("" if spin else pins) + meridian, 1176, 486, angle=16),
        form=12,
        rim=2,
        drop=3,
        wobble=0.25,
    )


def paint_biscuit_tin(canvas: Canvas) -> None:
    canvas.shade(900, 624, 58, 7)
    biscuit = (
        ellipse(0, 0, 10, 10, "#f0c478")
        + ring(0, 0, 10, 10, "#f0c478", 3, dashes="3 2")
        + ellipse(0, 0, 4, 4, "#d82c48")
    )
    lid = (
        ellipse(0, 0, 25, 27, BRASS) + ellipse(0, 0, 21, 23, "#3c60b0") + place(biscuit, scale=1.3)
    )
    canvas.paint(place(lid, 928, 596, angle=14), form=3, rim=1.5, drop=2, wobble=0.2)
    tin = blob("-32,-30! 32,-30! 32,-4! 0,4 -32,-4!", "#3c60b0") + line(
        "-32,-4 0,3 32,-4", BRASS, 3
    )
    tin += "".join(place(biscuit, x, y, 0.55) for x, y in ((-20, -11), (0, -8), (20, -11)))
    tin += (
        ellipse(0, -31, 33, 13, BRASS)
        + ellipse(0, -31, 30, 10.5, "#8884a0")
        + ellipse(0, -27, 24, 6, "#e0e0ec")
    )
    jitter = Jitter("crumbs")
    crumbs = "".join(
        ellipse(jitter.uniform(-48, 10), jitter.uniform(4, 11), 2, 1.4, "#f8d898") for _ in range(7)
    )
    canvas.paint(
        place(tin + ellipse(6, -27, 2, 1.5, "#b87838") + crumbs, 886, 620),
        form=4,
        rim=1.5,
        wobble=0.2,
    )
