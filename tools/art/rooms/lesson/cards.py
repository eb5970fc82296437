"""The picture cards. Like the blocks, each has a stripe along its bottom edge."""

from tools.art.cast.rig.likeness import paint_figure
from tools.art.cast.rig.monster import Beat
from tools.art.cast.rig.part import Figure, inked, moved, skin
from tools.art.cast.rig.pose import Face
from tools.art.cast.smoulder import idle
from tools.art.cast.smoulder.palette import GOLD, LINEN, RED, TEAL
from tools.art.kit import Canvas, Colour, blob, ellipse, place, rectangle, star
from tools.art.pieces.basics import CREAM, slab
from tools.art.rooms.lesson.figures import teddy

PINE = "#b87440"


def _paint_card(canvas: Canvas, picture: Figure, ground: Colour, angle: float) -> None:
    card = place(slab(-104, -84, 208, 168, "#fff8e4", 18), angle=angle)
    canvas.paint(card, form=3, form_strength=0.3, drop=5, mottle=0.012, wobble=0.2)
    panel = slab(-99, -79, 198, 140, ground, 10) + slab(-101, 72, 202, 10, "#d03840", 6)
    panel += "".join(star(x, 77, 5.5, CREAM, tips=5, waist=0.48) for x in range(-80, 81, 40))
    canvas.paint(place(panel, angle=angle), mottle=0.015, wobble=0.3)
    paint_figure(canvas, moved(picture, angle=angle))


def paint_bed(canvas: Canvas) -> None:
    headboard = slab(-84, -48, 8, 104, PINE) + ellipse(-80, -56, 10, 10, PINE)
    footboard = slab(76, -14, 8, 70, PINE) + ellipse(80, -22, 10, 10, PINE)
    patches = "".join(
        rectangle(
            -34 + 23 * across, -26 + 22 * down, 23, 22, (RED, GOLD, TEAL)[(across + down) % 3]
        )
        for across in range(5)
        for down in range(3)
    )
    quilt = blob("-30,-18! 10,-23 58,-18 73,-8 74,34! 48,38 22,34 -4,38 -30,34!", RED)
    bed = [
        skin(inked(slab(-78, 24, 156, 12, PINE), PINE) + inked(slab(-72, 0, 144, 18, LINEN), PINE)),
        skin(inked(blob("-74,-32! -52,-28 -28,-22! -30,-10 -32,2! -54,0 -76,0!", "#ffffff"), PINE)),
        skin(inked(quilt, RED, patches) + inked(slab(-34, -19, 13, 53, "#ffffff", 6), PINE), 5),
        skin(inked(headboard + footboard, PINE), 3),
    ]
    _paint_card(canvas, bed, "#c0dcf0", -4)


def paint_bear(canvas: Canvas) -> None:
    _paint_card(canvas, moved(teddy(), 0, -8, 0.6), "#c8e8cc", 3)


def paint_dragon(canvas: Canvas) -> None:
    dragon = idle(Beat(Face("wide", "ee"), 0, 0))
    _paint_card(canvas, moved(dragon, 2, 62, 0.36), "#ffe4a0", 176)
