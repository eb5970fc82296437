"""Things that somebody has mislaid."""

from tools.art.cast.crashed_bird import crashed_bird
from tools.art.icons.finish import solid, sparkle
from tools.art.kit import Canvas, blob, ellipse, limb, line, place, polygon, ring, rounded, star
from tools.art.pieces.basics import BRASS, CREAM, INK, SCARLET, both_sides, slab

SILVER = ("#7c88ac", "#c4d0e4", "#f4f8ff")
LINEN = ("#b4b0d4", "#dcdcf0", "#fffcf4")


def paint_whistle(canvas: Canvas) -> None:
    dark, silver, shine = SILVER
    cord = "103,58 114,36 100,14 66,11 38,20 42,35 74,33 103,58"
    solid(canvas, line(cord, SCARLET, 5.5))
    solid(canvas, ring(102, 62, 8, 8, BRASS, 4))
    body = ellipse(18, 10, 28, 28, silver) + rounded("-54,-16 18,-16 18,4 -54,-3", silver, 4)
    body += slab(-57, -16, 5, 13, dark, 2) + rounded("-10,-18 6,-18 4,-8 -8,-8", INK, 1)
    body += line("-46,-12 -18,-12", shine, 3) + ring(18, 11, 20, 20, dark, 2.2)
    envelope = slab(7, 4, 22, 14, shine, 2) + line("7,4 18,13! 29,4", dark, 2)
    solid(canvas, place(body + envelope, 66, 84, 1, -14), drop=2)
    sparkle(canvas, (20, 58, 11), (38, 113, 7))


def paint_white_sheet(canvas: Canvas) -> None:
    shade, fold, white = LINEN
    for y, colour in ((100, shade), (89, fold)):
        solid(canvas, limb([(22, y, 20), (62, y + 6, 22), (108, y, 20)], colour))
        solid(canvas, ellipse(21, y, 9, 10, colour) + line([(34, y + 4), (108, y + 3)], shade, 2))
    top = blob(
        "30,22 64,17 98,22 109,50 117,90! 102,84 90,96! 77,87 63,98! 50,87 36,95! 26,84 11,88! "
        "20,50",
        white,
    )
    creases = line("30,52 27,76", fold, 2.5) + line("99,52 102,76", fold, 2.5)
    patch = place(slab(-6, -6, 12, 12, "#f0a0a8", 1), 44, 76, angle=10)
    solid(canvas, top + creases + patch, drop=3)
    holes = both_sides(ellipse(15, 0, 8.5, 12, "#3c3054", angle=-8))
    canvas.paint(place(holes, 64, 50), wobble=0.5)


def paint_funny_bone(canvas: Canvas) -> None:
    knuckles = ellipse(42, -11, 15, 14, CREAM) + ellipse(42, 11, 15, 14, CREAM)
    bone = both_sides(knuckles + line("44,0 53,0", "#d0b48c", 2))
    bone += limb("-40,0,25 0,0,18 40,0,25", CREAM) + line("-28,-4 -12,-3", "#ffffff", 3)
    twine = line("-2,-10 0,10", SCARLET, 3) + line("3,-10 4,10", SCARLET, 3)
    solid(canvas, place(bone + twine, 62, 52, 1, -28))
    tag = rounded("-7,0 7,0 16,10 16,44 -16,44 -16,10", "#f0c060") + ellipse(0, 6, 3, 3, INK)
    query = line("-7,20 -1,14 7,19 0,28 0,31", SCARLET, 4) + ellipse(0, 38, 2.5, 2.5, SCARLET)
    solid(canvas, place(tag + query, 78, 73, angle=-24), drop=2)
    canvas.paint(line("68,59 72,70 80,78", SCARLET, 3) + polygon("68,60 58,70 62,73", SCARLET))


def paint_lost_letter(canvas: Canvas) -> None:
    canvas.paint(place(crashed_bird(), 61, 82, 1.62, 8), form=2, form_strength=0.3, wobble=0.15)
    stars = star(84, 22, 9, BRASS, tips=5, waist=0.5) + star(106, 17, 6, BRASS, tips=5, waist=0.5)
    canvas.paint(stars, wobble=0)


ICONS = {
    "whistle": paint_whistle,
    "white_sheet": paint_white_sheet,
    "funny_bone": paint_funny_bone,
    "lost_letter": paint_lost_letter,
}
