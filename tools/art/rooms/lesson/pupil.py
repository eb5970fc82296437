"""Smoulder at the table: beside the player, and then across from them."""

import math

from tools.art.cast.rig.feelings import drop
from tools.art.cast.rig.part import Figure, Part, darker, flat, inked, moved, skin
from tools.art.cast.rig.pose import Face
from tools.art.cast.smoulder.breath import SMOKE
from tools.art.cast.smoulder.head import head
from tools.art.cast.smoulder.palette import BELLY, PLUM, SCALE, TEAL
from tools.art.kit import Canvas, blob, ellipse, fade, limb, line, place, star
from tools.art.rooms.lesson.figures import paint_figure, paw, scales

# Where his head lies when he is beside the player, and how large it is.
BESIDE = (212, 470, 1.6)


def _head_and_neck(face: Face, cap: float, nod: float) -> Figure:
    throat = limb("30,20,50 16,80,56 10,170,60", BELLY) + "".join(
        line([(-16, y), (14, y + 7), (50, y + 2)], darker(BELLY), 1.6) for y in range(40, 170, 15)
    )
    neck = limb("-10,0,80 -26,70,104 -40,170,130", PLUM)
    spine = inked(blob("-15,6! -13,-12 -5,-27! 8,-14 15,6!", TEAL), TEAL)
    spines = "".join(place(spine, x, y, 0.9, -72) for x, y in ((-68, 46), (-80, 76), (-90, 106)))
    markings = throat + scales((-46, 52), (-34, 68), (-56, 76), (-46, 94))
    return [
        Part(spines + inked(neck, PLUM, markings, 1.4), 10, depth=0.4),
        *moved(head(face, cap), angle=nod),
    ]


def paint_anxious(canvas: Canvas) -> None:
    """He is biting his claws."""
    face = Face("wide", "wry", brows=2, worry=4.5, gaze=(0.6, -0.2))
    sweat = flat(drop(-26, -30, 1.7, 10) + drop(76, -70, 1.5, 40) + drop(92, -60, 1.1, 60))
    figure = [*_head_and_neck(face, -0.4, -6), sweat, *moved(paw(), 118, 60, 0.9, -24)]
    paint_figure(canvas, moved(figure, *BESIDE), shadow=9)


def paint_hopeful(canvas: Canvas) -> None:
    face = Face("starry", "laugh", brows=4, worry=1.5, gaze=(0.6, -0.3))
    sparkles = flat(star(84, -96, 11, "#fff0a0") + star(104, -110, 6, "#fff0a0"))
    figure = [*moved(paw(), 140, 66, 0.8, 24), *_head_and_neck(face, 0.8, -13)]
    paint_figure(canvas, moved(figure, *BESIDE), shadow=9)
    paint_figure(canvas, moved([sparkles], *BESIDE))


def paint_opposite(canvas: Canvas) -> None:
    face = Face("wide", "ee", brows=3, worry=2, gaze=(0.1, -0.9))
    figure = [
        *moved(paw(150), -122, 4, 0.92, 8),
        *moved(paw(150), 162, 4, 0.92, -8),
        *_head_and_neck(face, 0.3, -14),
    ]
    paint_figure(canvas, moved(figure, 620, 132, 1.48, 180), shadow=9)


def paint_ear_smoke(canvas: Canvas, phase: float) -> None:
    for index in range(4):
        age = (phase + index) / 4
        puff = "".join(ellipse(x, y, 11, 10, SMOKE) for x, y in ((-9, 2), (0, -6), (9, 1), (0, 5)))
        x, y = 92 - 56 * math.sin(age * 1.9), 470 - 170 * age**1.3
        cloud = place(inked(puff, SMOKE, width=0.8), x, y, 0.55 + 0.9 * age, 90 * age)
        canvas.paint(fade(cloud, min(0.9, 2.4 * (1 - age))), wobble=0.3)


def paint_tail(canvas: Canvas, phase: float) -> None:
    wag = math.sin(math.tau * phase)
    tip = (530 + 34 * wag, 544 + 8 * abs(wag))
    tail = limb([(530, 640, 44), (530 - 4 * wag, 590, 30), (*tip, 16)], PLUM)
    band = line([(500, 590), (530, 594), (560, 590)], SCALE, 4)
    spade = blob("0,4! -12,8 -21,-2 -13,-19 0,-38! 13,-19 21,-2 12,8", TEAL)
    spade = inked(spade, TEAL, limb("0,4,4 0,-28,1", darker(TEAL)))
    wagging = inked(tail, PLUM, band, 2) + place(spade, *tip, 1.4, 42 * wag)
    paint_figure(canvas, [skin(wagging, 8)], shadow=4)
