"""The millstones, and what comes out of them."""

import math

from tools.art.kit import Canvas, Jitter, blob, ellipse, limb, line, place, star
from tools.art.pieces.basics import slab, timber
from tools.art.pieces.millwork import FLOUR, polar, wheat_ear
from tools.art.pieces.solid import hang
from tools.art.rooms.mill_loft.materials import HONEY, IRON

SPOUT = (790, 552)


def paint_millstones(canvas: Canvas) -> None:
    canvas.shade(700, 580, 110, 9)
    for y in (546, 520):
        stone = blob("-86,0! 86,0! 86,22! 50,33 0,36 -50,33 -86,22!", "#aca4c0")
        stone += ellipse(0, 0, 86, 14, "#e4dce8")
        jitter = Jitter("grit", y)
        for _ in range(40):
            stone += ellipse(jitter.spread(78), jitter.uniform(15, 27), 2, 1.2, "#7c7498")
        furrows = "".join(
            line([polar(16, angle), polar(80, angle + 24)], "#948cb0", 4)
            for angle in range(0, 360, 30)
        )
        hang(canvas, stone + place(furrows, squash=0.16), 700, y)
    hang(canvas, slab(-9, -60, 18, 60, "#687090") + slab(-16, -8, 32, 8, IRON), 700, 520)
    spout = timber("-30,-8,20 0,0,22 16,6,24", HONEY) + ellipse(16, 6, 5, 11, IRON, angle=16)
    hang(canvas, spout, *SPOUT)


def paint_wheat(canvas: Canvas, phase: float) -> None:
    """Ears of wheat, delighted to be themselves again."""
    ears = ""
    for index in range(3):
        age = (phase + index) / 3
        ear = line("0,0 0,-30", "#70402c", 4) + wheat_ear("#ffdc58")
        rise = 74 * math.sin(math.pi * age * 0.9)
        ears += place(ear, 766 + 58 * age, 556 - rise, 1.25, 80 * age - 30)
    canvas.paint(ears, drop=2, wobble=0.1, glowing=True)


def paint_flour(canvas: Canvas, phase: float) -> None:
    x, y = SPOUT
    jitter, under, over = Jitter("flour"), "", ""
    for _ in range(18):
        across, down = x + 26 + jitter.spread(38), y - 16 + jitter.spread(26)
        size = jitter.uniform(12, 19) + 3 * math.sin(math.tau * (phase + jitter.random()))
        under += ellipse(across, down + 3, size, size, "#d8cce4")
        over += ellipse(across - 1, down - 1, size - 2, size - 3, FLOUR)
    heap = limb([(x - 10, 586, 4), (x + 26, 580, 22), (x + 66, 586, 4)], FLOUR)
    sparks = star(x + 70, y - 72, 6 + 8 * phase, FLOUR) + star(x - 6, y - 72, 13 - 8 * phase, FLOUR)
    canvas.paint(heap + under + over + sparks, wobble=0.3, mottle=0.01, glowing=True)
