"""The old page, and the mouse who is eating it."""

import math
from itertools import pairwise

import numpy as np

from tools.art.kit import (
    STENCIL,
    Canvas,
    Jitter,
    Point,
    blob,
    ellipse,
    gradient,
    line,
    place,
    polygon,
    rgb,
    spline,
)
from tools.art.kit.pixels import MOTTLE, TOOTH, blur
from tools.art.pieces.basics import CREAM, INK, both_sides
from tools.art.pieces.carillon import quaver
from tools.art.pieces.critters import PINK, eyes
from tools.art.rooms.song_sheet import pen

PAGE, TAN, FUR = "#fdf2d4", "#d8a468", "#b4a0ac"
# Clockwise, from the end of the nibbled corner round to its start.
TORN = (
    "874,150! 868,230 875,300! 856,311! 873,316! 870,390 874,448! 842,496 782,532! 640,527 "
    "520,535 452,529! 446,514! 437,530! 300,533 160,526 44,534! 26,516! 31,420 24,330 29,236! "
    "41,229! 27,222! 30,120 22,30! 150,22 300,27 470,19 620,25 742,21!"
)
BITES = (
    (742, 21),
    (748, 48),
    (746, 78),
    (760, 106),
    (786, 122),
    (816, 126),
    (846, 132),
    (874, 150),
)
MOUSE = (812, 84)


def _edge() -> list[Point]:
    jitter = Jitter("torn edge")
    edge = [
        (x + jitter.spread(1.1), y + jitter.spread(1.1))
        for x, y in spline(TORN, closed=False).tolist()
    ]
    for (x, y), (next_x, next_y) in pairwise(BITES):
        across, down = next_x - x, next_y - y
        for step in range(8):
            along, deep = (
                (1 - math.cos(math.pi * step / 8)) / 2,
                0.36 * math.sin(math.pi * step / 8),
            )
            edge.append((x + across * along - down * deep, y + down * along + across * deep))
    return edge


def paint_page(canvas: Canvas) -> None:
    outline = polygon(_edge(), PAGE)
    page = Canvas(canvas.box)
    page.paint(outline, wobble=0)
    canvas.paint(outline, drop=6, drop_strength=0.8, mottle=0.011, wobble=0.5)
    # Age creeps in from the edges, and leaves the middle clean for the words.
    age = sum(
        share * (1 - blur(page.alpha, reach)) for reach, share in ((4, 0.8), (16, 0.6), (50, 0.55))
    )
    age = age * (1 + 0.25 * canvas.noise(MOTTLE) + 0.1 * canvas.noise(TOOTH)) * page.alpha
    canvas.colour *= 1 - np.clip(age, 0, 1)[..., None] * (1 - rgb(TAN))
    jitter = Jitter("foxing")
    for x, y in ((70, 480), (130, 150), (840, 200), (330, 506), (690, 44), (740, 420)):
        spots = "".join(
            ellipse(x + jitter.spread(26), y + jitter.spread(16), size, size, STENCIL)
            for size in (1.5, 2, 2.5, 4, 7)
        )
        canvas.wash(spots, softness=1, strength=0.22, colour=TAN)


def paint_curl(canvas: Canvas) -> None:
    """The wind has got under one corner."""
    flap = "875,447! 843,497 781,533! 800,500 796,456! 836,462"
    canvas.wash(
        blob("868,450! 836,496 776,528! 786,496 784,456! 830,462", STENCIL),
        softness=4,
        strength=0.4,
        colour="#8c6058",
    )
    back = gradient(flap, ("#fffae8", "#f8e8c0", "#e0b880", "#a87450"), (802, 456), (842, 500))
    canvas.paint(
        back + line("875,447 836,462 796,456! 800,500 781,533", "#b88858", 1.2),
        mottle=0.015,
        wobble=0.3,
    )


def paint_mouse(canvas: Canvas) -> None:
    """Behind the page, with its cheeks full and a note still sticking out of its mouth."""
    ears = both_sides(ellipse(29, -35, 21, 21, FUR) + ellipse(29, -34, 14, 14, PINK))
    body = ellipse(0, 50, 38, 40, FUR) + ellipse(0, 54, 24, 32, CREAM)
    head = ellipse(0, -8, 29, 27, FUR) + both_sides(ellipse(21, 9, 21, 17, FUR))
    for piece in (body, ears, head):
        canvas.paint(
            place(piece, *MOUSE, angle=8), form=5, form_strength=0.4, rim=1.5, drop=2, wobble=0.2
        )
    face = both_sides(ellipse(26, 9, 8, 6, PINK, 0.8) + line("5,-27 15,-24", INK, 1.8))
    face += ellipse(0, 11, 14, 11, CREAM) + eyes(0, -12, 7.5, 0.9)
    face += place(quaver(pen.INK), -11, 43, 1.35, 4)
    face += line("-9,13 -4,15 0,13! 4,15 9,13", INK, 1.8) + polygon(
        "-3.5,15 3.5,15 3,22 -3,22", "#ffffff"
    )
    face += line("0,14 0,22", FUR, 0.8) + ellipse(0, 4, 5.5, 4, "#d85870")
    face += both_sides(line("14,4 34,-2 52,-2", CREAM, 1) + line("15,8 36,8 53,12", CREAM, 1))
    canvas.paint(place(face, *MOUSE, angle=8), wobble=0.1, mottle=0.02)


def paint_paws(canvas: Canvas) -> None:
    toes = "".join(ellipse(x, 2, 3.4, 7, PINK) for x in (-5.6, 0, 5.6))
    paw = ellipse(0, -3, 9, 6, PINK) + toes + both_sides(line("2.8,2 2.8,8", "#c06c80", 1))
    canvas.paint(
        place(paw, 774, 122, angle=24) + place(paw, 836, 138, angle=8),
        form=2,
        form_strength=0.3,
        drop=2,
        wobble=0.1,
    )
