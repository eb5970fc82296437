"""The troll's home-made barrier, and the sign that says he charges a riddle."""

from tools.art.kit import (
    STENCIL,
    Canvas,
    Svg,
    clip,
    ellipse,
    limb,
    line,
    place,
    polygon,
    ring,
    rounded,
)
from tools.art.pieces.masonry import dressed_stone
from tools.art.pieces.plants import tuft
from tools.art.pieces.trees import bark
from tools.art.rooms.bridge.stonework import GRAIN

PIVOT = (676, 424)
DOWN, UP = 27, -80
SIGN, TILT = (788, 309), -5
PAINT = "#c42c44"
IRON = "#34283f"


def paint_barrier_down(canvas: Canvas) -> None:
    paint_barrier(canvas, DOWN)


def paint_barrier_up(canvas: Canvas) -> None:
    paint_barrier(canvas, UP)


def paint_barrier(canvas: Canvas, angle: float) -> None:
    x, y = PIVOT
    canvas.shade(x - 4, 499, 28, 6, softness=2, strength=0.7)
    post = bark([(x, 500, 22), (x - 2, 460, 16), (x, y - 16, 17)], "#8a5444", GRAIN, 6, 1.2)
    canvas.paint(post + tuft(x - 8, 503, 17, "#6c8c54"), form=5, rim=2)
    spine = "-44,0,19 30,-2,18 100,2,16 166,-1,14"
    stripes = "".join(
        place(polygon("0,-14 21,-14 14,14 -7,14", "#e03c3c"), along)
        for along in range(-12, 170, 41)
    )
    pole = limb("-46,0,23 30,-2,22 100,2,20 168,-1,18", "#5c2c44") + limb(spine, "#fff2dc")
    pole += clip(limb(spine, STENCIL), stripes) + dressed_stone(-40, 0, 19, 20, "#a08ca4")
    pole += line("-46,-19 -43,0 -46,19", "#e8c088", 3) + line("-35,-19 -37,0 -34,19", "#e8c088", 3)
    canvas.paint(place(pole, x, y, 1, angle), form=5, rim=1.5, drop=2, form_strength=0.35)
    canvas.paint(ellipse(x, y, 5, 5, IRON) + ellipse(x + 1, y - 1, 2, 2, "#c8a8b0"))


def blank_sign() -> Svg:
    panel = rounded("-30,-29 31,-31 29,32 -31,30", "#f8dcac", 3)
    return panel + "".join(line([(-31, y), (30, y - 1)], "#c89870", 1.2) for y in (-10, 11))


def paint_sign(canvas: Canvas) -> None:
    timber = "#74464c"
    gallows = bark("836,452,15 842,370,12 834,290,12 840,232,10", timber, GRAIN, 10, 1.1)
    gallows += bark("884,256,6 836,250,10 790,252,9 742,244,7", timber, GRAIN, 6, 1)
    gallows += line("764,248 765,276", "#5c3848", 2.4) + line("812,252 810,272", "#5c3848", 2.4)
    gallows += line("874,256 874,270", IRON, 1.8)
    canvas.paint(gallows, rim=2.5, form=3)
    board = rounded("-34,-33 35,-35 33,36 -35,34", "#74464c", 8)
    board += blank_sign()
    board += limb("-14,-9,6 -11,-19,8 2,-23,9 13,-14,10 7,-3,9 0,4,8 0,11,7", PAINT)
    board += ellipse(0, 22, 5.4, 5.2, PAINT) + limb("12,-8,3 12.5,3,2", PAINT)
    canvas.paint(place(board, *SIGN, 1, TILT), form=4, rim=1.5, form_strength=0.3)
    canvas.paint(polygon("863,282 885,282 881,306 867,306", "#ffe694"), glowing=True)
    cage = polygon("858,283 874,269 890,283", IRON)
    cage += rounded("866,306 882,306 880,309 868,309", IRON)
    canvas.paint(cage + line("874,282 874,306", IRON, 1.4) + ring(874, 268, 3, 3, IRON, 1.4))
    canvas.glow(874, 295, 26, "#ffb048", 0.6)
