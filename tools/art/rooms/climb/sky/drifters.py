"""Passers-by at this height: a whale, and a sheep who thinks it is a cloud."""

import math

from tools.art.kit import Canvas, blob, clip, ellipse, leaf, line, place, star
from tools.art.pieces.basics import CREAM, INK, both_sides, slab
from tools.art.pieces.critters import eyes, shut_eyes
from tools.art.pieces.rooftop_life import pigeon
from tools.art.pieces.solid import paint_solid
from tools.art.rooms.climb.landing import PIERS
from tools.art.rooms.climb.sky.arcade import GOLD
from tools.art.rooms.climb.window.daytime import sheep

STAR_Y = 280


def paint_whale(canvas: Canvas) -> None:
    body = blob("-46,0 -36,-24 -4,-28 24,-10 42,-14 48,-26! 50,-4 30,18 -6,26 -36,20", "#68b0e8")
    whale = leaf(47, -20, 24, -140, "#68b0e8") + leaf(47, -20, 22, -30, "#68b0e8") + body
    whale += clip(body, ellipse(-14, 26, 44, 16, "#e0f0fc")) + leaf(-2, 8, 24, 50, "#4880c8")
    whale += eyes(-26, -8, 4.6, -0.6) + line("-44,5 -32,10 -18,6", INK, 1.6)
    for x, y, dye in ((-26, -78, "#ff8098"), (12, -76, "#88e8b0"), (-6, -92, GOLD)):
        whale += line([(-6, -28), (x, y)], CREAM, 1) + ellipse(x, y, 13, 16, dye)
        whale += ellipse(x - 4, y - 6, 3, 4, CREAM)
    canvas.paint(place(whale, 1210, 290, 0.95), glowing=True, form=5, form_strength=0.3, wobble=0.2)


def paint_sheep(canvas: Canvas) -> None:
    canvas.shade(196, 492, 36, 6, strength=0.5)
    canvas.paint(place(sheep(), 196, 428, 0.75), form=5, form_strength=0.3, drop=6, glowing=True)


def paint_telescope(canvas: Canvas) -> None:
    tripod = both_sides(line("0,-84 32,0", "#a86848", 7)) + line("0,-84 2,6", "#c88858", 7)
    tube = (
        slab(-62, -6, 26, 12, GOLD)
        + slab(-38, -10, 40, 20, "#c84868")
        + slab(0, -14, 48, 28, "#c84868")
    )
    tube += slab(-3, -15, 5, 30, GOLD) + slab(46, -17, 9, 34, GOLD)
    scope = tripod + place(tube, 0, -96, angle=-24) + ellipse(0, -86, 8, 8, GOLD)
    paint_solid(canvas, scope + place(pigeon(), 26, -119, 0.7, mirror=True), 1206, 500, 1, 44)


def paint_hanging_star(canvas: Canvas, phase: float) -> None:
    drop = STAR_Y - 206
    lamp = star(0, 0, 23, "#ffd060", tips=5, waist=0.56) + star(
        0, 0, 17, "#fff4c0", tips=5, waist=0.6
    )
    lamp += shut_eyes(0, -3, 0.7) + line("-3,4 0,6 3,4", INK, 1.3)
    hung = line([(0, 0), (0, drop)], GOLD, 1.5) + place(lamp, 0, drop)
    swung = place(hung, PIERS[0], 206, angle=5 * math.sin(math.tau * phase))
    canvas.paint(swung, glowing=True, wobble=0, mottle=0)
