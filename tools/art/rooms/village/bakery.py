"""The bakery's shop front."""

from tools.art.kit import STENCIL, Canvas, Svg, blob, ellipse, gradient, line, mix, place, polygon
from tools.art.pieces.bakes import cupcake, layer_cake, loaf, pretzel
from tools.art.pieces.basics import BRASS, CREAM, INK, SCARLET, boards, both_sides, slab, striped
from tools.art.pieces.critters import shut_eyes
from tools.art.pieces.masonry import stone_wall
from tools.art.pieces.townhouses import House
from tools.art.rooms.village.materials import SANDSTONE, SANDSTONE_JOINTS

BAKERY = House(320, (268, 132), 170, "#fcc4c4", "#48a0a8", lean=-1.8, flank=30)
PAINTWORK = ("#1c5464", "#2c94a0", "#58bcb8")
GINGER = "#f09840"
CAT = (278, 494)


def paint(canvas: Canvas) -> None:
    BAKERY.paint(canvas, 352, 502, shop=True)
    canvas.paint(
        stone_wall("192,504! 192,456! 512,456! 512,504!", 14, 8, SANDSTONE, SANDSTONE_JOINTS),
        drop=2,
    )
    _paint_window(canvas)
    _paint_door(canvas)
    bracket = (
        line("512,196 612,196", INK, 4)
        + line("516,236 540,206 566,202 570,212 560,214", INK, 3)
        + line("572,196 572,224", INK, 2)
        + line("600,196 600,224", INK, 2)
    )
    board = ellipse(586, 262, 46, 44, BRASS) + ellipse(586, 262, 41, 39, PAINTWORK[0])
    canvas.paint(bracket + board + place(pretzel(), 586, 262, 1.25), rim=1.5, drop=4, wobble=0.2)
    _paint_cat(canvas)


def _paint_window(canvas: Canvas) -> None:
    canvas.paint(
        slab(212, 296, 168, 146, PAINTWORK[1], 6)
        + gradient(
            "220,304! 372,304! 372,436! 220,436!", ("#54303c", "#a85c3c"), (0, 304), (0, 436)
        ),
        drop=3,
    )
    bun = (
        ellipse(0, -9, 14, 11, "#e8a450")
        + ellipse(0, -14, 10, 5.5, "#fff4e4")
        + ellipse(0, -20, 3, 3, SCARLET)
    )
    buns = "".join(
        place(bun, x, y)
        for x, y in ((238, 436), (266, 436), (294, 436), (252, 419), (280, 419), (266, 402))
    )
    shelf = (
        slab(220, 376, 152, 3, CREAM, 2)
        + place(loaf(), 250, 374, 0.9)
        + place(cupcake("#f8a0c0"), 312, 374, 0.85)
        + place(cupcake("#b8ecd8"), 346, 374, 0.85)
    )
    canvas.paint(
        shelf + buns + place(layer_cake("#f8a0c0"), 340, 436, 0.85),
        form=2,
        form_strength=0.3,
        wobble=0.15,
    )
    shine = polygon("300,304 326,304 240,436 220,436 220,426", "#ffffff", 0.1)
    canvas.paint(shine + slab(204, 438, 184, 7, PAINTWORK[2]), wobble=0.2)
    awning = ""
    for index in range(9):
        top, hem, colour = 212 + index * 18.6, 194 + index * 22.6, ("#e85468", CREAM)[index % 2]
        awning += polygon([(top, 268), (top + 19, 268), (hem + 23, 312), (hem, 312)], colour)
        awning += ellipse(hem + 11.3, 313, 11.4, 12, mix(colour, "#8c5c9c", 0.18))
    canvas.paint(awning, drop=7, wobble=0.25)


def _paint_door(canvas: Canvas) -> None:
    doorway = blob("-48,0! -49,-160 -36,-212 0,-228 36,-212 49,-160 48,0!", CREAM)
    door = place(doorway, scale=1.16, squash=0.9) + boards(doorway, PAINTWORK, 16)
    door += (
        ellipse(0, -164, 29, 29, CREAM)
        + ellipse(0, -164, 24, 24, "#ffc868")
        + line("-24,-164 24,-164", CREAM, 3)
        + line("0,-188 0,-140", CREAM, 3)
    )
    door += ellipse(34, -98, 6, 6, BRASS) + slab(-20, -76, 40, 8, BRASS)
    canvas.paint(place(door, 448, 498), drop=3, form=4, wobble=0.3)
    canvas.paint(slab(390, 498, 118, 11, SANDSTONE[1], 7), form=4, drop=3)


def cat(risen: float = 1, face: Svg = "") -> Svg:
    """Asleep in the bread basket, and very like a loaf."""
    body = blob("-34,0! -30,-22 0,-30 26,-22 30,0!", GINGER) + "".join(
        line([(x, -27), (x + 5, -15)], "#c06430", 3.5) for x in (-20, -8, 4)
    )
    head = (
        both_sides(polygon("4,-10 15,-21 16,-3", GINGER) + polygon("8,-10 13,-16 14,-7", "#f8b8b0"))
        + ellipse(0, 0, 18, 14, "#f8ac54")
        + (face or shut_eyes(0, -3))
        + ellipse(0, 4, 2.4, 1.8, "#d85870")
    )
    basket = striped(
        polygon("-46,-2 50,-2 42,24 -38,24", STENCIL), ("#c89458", "#9c6440"), 4
    ) + line("-46,-2 50,-2", "#e4b870", 5)
    tail = line("-30,-6 -42,2 -40,18 -32,22", GINGER, 7)
    if risen != 1:
        body = place(body, scale=risen**0.5, squash=risen**0.5) + ellipse(
            26, -17, 21, 18, "#c06430"
        )
    return body + place(head, 26, -15) + basket + tail


def _paint_cat(canvas: Canvas) -> None:
    canvas.shade(282, 518, 54, 7)
    canvas.paint(place(cat(), *CAT), form=4, rim=1.5, drop=2, wobble=0.2)
