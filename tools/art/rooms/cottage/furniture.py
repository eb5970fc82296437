"""Granny's armchair, her reading stand and the tea table."""

import math

from tools.art.kit import (
    Canvas,
    Svg,
    blob,
    clip,
    ellipse,
    gradient,
    leaf,
    limb,
    line,
    place,
    polygon,
    rectangle,
    ring,
    rounded,
)
from tools.art.pieces.basics import BRASS, both_sides
from tools.art.pieces.plants import blossom
from tools.art.rooms.cottage.materials import CHINA, DELFT, IRON, oak, pine_wood

WOOLS = ("#e8b040", "#3f9c98", "#f6e4c0", "#e06848")


def _upholstery(outline: str, colour: str) -> Svg:
    """Rose-sprigged cloth."""
    sprigs = "".join(
        blossom(x + row % 2 * 10, y, 3.4, "#e89880", "#f8d090")
        for row, y in enumerate(range(346, 510, 16))
        for x in range(620, 800, 20)
    )
    shape = blob(outline, colour)
    return shape + clip(shape, sprigs)


def paint_armchair(canvas: Canvas) -> None:
    canvas.shade(700, 514, 88, 13)
    feet = ("646,494,18 643,508,15 640,519,10", "758,494,18 761,508,15 764,519,10")
    canvas.paint("".join(limb(foot, "#48282c") for foot in feet), rim=1.5)
    wings = "646,450 634,404 636,374 660,372 744,372 768,374 770,404 758,450"
    canvas.paint(_upholstery(wings, "#903444"), form=8, drop=7, rim=2)
    back = "658,466! 654,392 666,354 702,342 738,354 750,392 746,466!"
    canvas.paint(_upholstery(back, "#b8484c"), form=12, drop=3, rim=2)
    doily = blob("678,348! 702,342 726,348! 720,366 702,376 684,366", CHINA)
    doily += "".join(
        ring(702 + 23 * math.cos(step * 0.39), 350 + 25 * math.sin(step * 0.39), 3, 3, CHINA, 2)
        for step in range(9)
    )
    canvas.paint(doily + blossom(702, 358, 8, "#dcbca8", CHINA), drop=1.5, wobble=0.25)
    cushion = blob("-26,-22! 0,-19 26,-22! 23,0 26,22! 0,20 -26,22! -23,0", WOOLS[0])
    cushion += blossom(0, 0, 14, CHINA, "#c8603c")
    canvas.paint(place(cushion, 694, 434, angle=-10), form=7, drop=3)
    canvas.paint(_upholstery("640,476! 764,476! 762,500! 702,504 642,500!", "#903444"), form=5)
    seat = "652,464 672,453 732,453 752,464 748,481 702,485 656,481"
    canvas.paint(_upholstery(seat, "#cc6058"), form=7, rim=2, drop=3)
    for x in (641, 763):
        arm = limb([(x, 446, 28), (x, 470, 22), (x, 500, 20)], "#ac4048")
        arm += ellipse(x, 444, 18, 17, "#c05450") + ring(x, 444, 10, 9.5, BRASS, 2, dashes="2 3")
        canvas.paint(arm, form=7, rim=2, drop=3)
    _paint_knitting(canvas)


def _paint_knitting(canvas: Canvas) -> None:
    scarf = limb("730,456,22 728,474,24 726,500,23 718,520,19 690,529,14 654,528,14", IRON)
    stripes = "".join(
        rectangle(706, 450 + row * 8, 50, 8.5, WOOLS[row % 4]) for row in range(11)
    ) + "".join(rectangle(698 - row * 11, 510, 11.5, 30, WOOLS[row % 4]) for row in range(5))
    needles = line("712,458 752,440", "#e8e0d8", 2.2) + line("746,460 716,436", "#e8e0d8", 2.2)
    canvas.paint(clip(scarf, stripes) + needles, form=3, drop=2, form_strength=0.4)
    strands = "".join(
        line([(-9 + n, -6 + n * 5), (0, -9 + n * 5), (9, -5 + n * 4)], "#24686c", 1)
        for n in range(4)
    )
    ball = ellipse(0, 0, 11, 11, WOOLS[1]) + strands
    canvas.shade(612, 523, 13, 3)
    yarn = line("654,528 638,533 626,524 610,520", WOOLS[1], 1.6)
    canvas.paint(yarn + place(ball, 611, 512, angle=-30), form=4, wobble=0.25)


def _field_guide() -> Svg:
    """Open at a brown-capped mushroom: a hint for the troll's riddle."""
    page = "0,-32! 26,-41 58,-37! 64,30! 30,27 0,36!"
    leaves = place(blob(page, "#d0b488"), 2, 4)
    leaves += gradient(page, ("#e0c89c", CHINA, CHINA), (0, 0), (36, 0))
    writing = "".join(
        line([(12, y), (30, y - 5), (length, y - 4)], "#8c6c58", 1.6)
        for y, length in ((-22, 50), (-14, 46), (-6, 52), (2, 34), (10, 32), (18, 34))
    )
    return (
        rounded("-63,-33 63,-33 70,37 0,41 -70,37", "#2f6c58", 5)
        + both_sides(leaves)
        + writing
        + leaf(43, 20, 21, -68, "#6ca04c", 0.4)
        + line("-48,21 -32,19 -14,22", "#6ca04c", 3)
        + blob("-38,-6! -24,-6! -20,13 -25,22 -37,22 -42,13", "#dcac70")
        + line("-34,0 -37,12 -35,18", "#f8dca8", 3)
        + ellipse(-31, -4, 20, 4.5, "#70402e")
        + blob("-53,-5! -47,-21 -31,-29 -15,-21 -9,-5! -31,-2", "#9c5830")
        + line("-45,-13 -40,-20 -32,-23", "#dc9c5c", 3)
        + polygon("-2,34 5,34 7,58 2,53 -3,58", "#d8483e")
    )


def paint_lectern(canvas: Canvas) -> None:
    canvas.shade(316, 511, 46, 9)
    canvas.paint(
        oak("316,486,12 294,496,10 280,512,8")
        + oak("316,486,12 338,496,10 352,512,8")
        + pine_wood("316,430,12 316,452,11 316,466,22 316,480,11 316,494,18 316,516,8"),
        form=4,
        rim=1.5,
        drop=3,
    )
    book = place(_field_guide(), 316, 404, angle=-3)
    canvas.paint(book, drop=5, wobble=0.25, mottle=0.02)


def teacup() -> Svg:
    return (
        ellipse(0, 0, 16, 4, DELFT)
        + ring(12, -9, 4.5, 4, CHINA, 2.2)
        + blob("-11,-15! 11,-15! 8,-4 0,-1 -8,-4", CHINA)
        + line("-9,-9 0,-7 9,-9", DELFT, 2)
        + ellipse(0, -15, 10, 2.8, "#a05c34")
    )


def paint_table(canvas: Canvas) -> None:
    x = 470
    canvas.shade(x, 601, 80, 13)
    canvas.paint(oak([(x + 4, 550, 13), (x + 4, 570, 12), (x + 5, 592, 9)]), form=8)
    for side in (-1, 1):
        leg = [(44, 550, 15), (50, 574, 17), (53, 594, 10), (60, 607, 12)]
        canvas.paint(pine_wood([(x + side * out, y, width) for out, y, width in leg]), form=5)
    hem = [
        (x + 84 * math.cos(n * math.pi / 14), 548 + 20 * math.sin(n * math.pi / 14))
        for n in range(15)
    ]
    skirt = polygon([(x - 80, 522), (x + 80, 522), *hem], "#e8dcc0")
    lace = "".join(
        ellipse(across, down, 7.5 if 1 < n < 13 else 4, 6, "#e8dcc0")
        for n, (across, down) in enumerate(hem)
    )
    folds = "".join(
        limb([(x + (at - x) * 0.93, y - 26, 1), (at, y + 3, 6)], "#b0a0a8", 0.55)
        for at, y in hem[1::2]
    )
    border = line([(at, y - 6) for at, y in hem], DELFT, 3.4)
    canvas.paint(skirt + lace + folds + border, form=8, form_strength=0.4, drop=4, wobble=0.3)
    canvas.paint(ellipse(x, 522, 80, 19, CHINA) + ring(x, 522, 68, 14.5, DELFT, 1.6, dashes="4 4"))
    cups = place(teacup(), x - 48, 527) + place(teacup(), x + 46, 532, 0.9)
    canvas.paint(cups, form=2.5, form_strength=0.4, drop=2, wobble=0.15)
