"""The tanks, the iron that holds them, and what has got out on to the floor."""

import math

from tools.art.kit import (
    STENCIL,
    Box,
    Canvas,
    Colour,
    Jitter,
    Loop,
    Svg,
    blob,
    ellipse,
    gradient,
    limb,
    line,
    place,
    polygon,
    rectangle,
    ring,
    star,
)
from tools.art.pieces.basics import CREAM, slab
from tools.art.pieces.critters import eyes
from tools.art.pieces.nursery import toy_duck
from tools.art.pieces.solid import paint_marks
from tools.art.pieces.vaulting import flat
from tools.art.pieces.water import reflect
from tools.art.rooms.climb import landing
from tools.art.rooms.climb.laundry.tiles import tiles

IRON, TRIM, GLEAM = "#1c6070", "#ffb060", "#d0fff0"
# The uprights stand behind the doors' edges, so that each pier is a pane of glass.
UPRIGHTS = (240, 472, 588, 792, 908, 1120)


def _kelp(x: float, height: float, colour: Colour) -> Svg:
    return limb(
        [
            (x + 8 * math.sin(step * 1.7 + x), 456 - height * step / 6, width)
            for step, width in enumerate((6, 13, 15, 14, 12, 9, 1))
        ],
        colour,
    )


def _coral(x: float, colour: Colour) -> Svg:
    boughs = (
        "0,0 0,-24 -4,-52",
        "0,-12 -16,-22 -20,-42",
        "0,-18 15,-30 17,-48",
        "12,-27 28,-30",
        "-2,-38 6,-46",
    )
    return place(
        "".join(line(bough, colour, 7) for bough in boughs), x, 450, Jitter("coral", x).vary(1, 0.3)
    )


def paint_water(canvas: Canvas) -> None:
    jitter = Jitter("seabed")
    water = gradient(
        "0,0! 1290,0! 1290,480! 0,480!", ("#68e8d0", "#20b0b8", "#147898"), (0, 60), (0, 460)
    )
    water += "".join(_kelp(x, jitter.uniform(120, 290), "#188c98") for x in range(250, 1290, 38))
    canvas.paint(water, mottle=0.012)
    bed = "".join(
        _kelp(x, jitter.uniform(80, 190), jitter.choice(("#48c078", "#88d068")))
        for x in (262, 290, 446, 612, 640, 770, 930, 1090, 1140, 1262)
    )
    bed += "".join(
        _coral(x, jitter.choice(("#ff8898", "#ffb060", "#d890e8")))
        for x in (330, 410, 670, 740, 970, 1050, 1244)
    )
    bed += blob(
        "230,480! 230,440! 380,446 530,438 700,446 850,438 1040,446 1290,436! 1290,480!", "#f8dc98"
    )
    canvas.paint(bed, form=4, form_strength=0.3, rim=1.2, mottle=0.012)


def paint_ironwork(canvas: Canvas) -> None:
    glints = "".join(
        polygon([(x + 20, 250), (x + 100, 130), (x + 116, 130), (x + 20, 276)], GLEAM, 0.16)
        for x in UPRIGHTS
    )
    canvas.paint(glints, mottle=0, wobble=0)
    wall = rectangle(-10, -10, 250, 482, "#184c60") + tiles(
        flat, Box(-8, 80, 240, 380), (62, 64), ("#389098", "#48a8a4")
    )
    iron = rectangle(-10, -10, 1300, 92, IRON) + rectangle(-10, 456, 1300, 20, IRON)
    canvas.paint(wall + iron, drop=6, mottle=0.015)
    trim = (
        "".join(slab(x - 4, 84, 8, 372, TRIM) for x in UPRIGHTS)
        + slab(-10, 76, 1300, 9, TRIM)
        + slab(-10, 453, 1300, 6, TRIM)
    )
    for left, right in zip(UPRIGHTS, (*UPRIGHTS[1:], 1280), strict=True):
        middle, inset = (left + right) / 2, (right - left) * 0.16
        trim += line(
            [(left, 136), (left + inset, 100), (middle, 86), (right - inset, 100), (right, 136)],
            TRIM,
            6,
        )
        trim += ring(middle, 42, 20, 20, TRIM, 6) + ellipse(middle, 42, 17, 17, "#48c8c0")
        trim += eyes(middle, 42, 5, (690 - middle) / 330)
        trim += "".join(ellipse(left, y, 2.2, 2.2, "#885838") for y in range(150, 450, 32))
    canvas.paint(trim, form=3, rim=1.2, drop=3, mottle=0.012)
    starfish = star(0, 0, 22, "#ff9068", tips=5, waist=0.5) + eyes(0, -2, 4, 0.6)
    canvas.paint(place(starfish, 62, 420, 1.1, -16), form=3, drop=3, mottle=0)
    plaster = slab(-17, -5, 34, 10, "#f8c8a0", 6) + slab(-5, -4, 10, 8, CREAM, 1)
    crack = line("-22,-20 -8,-10! -10,-2! 10,6! 12,16! 24,22", GLEAM, 1.5)
    canvas.paint(
        place(crack + place(plaster, angle=-40) + place(plaster, angle=40), 1160, 416, 0.9),
        mottle=0,
    )


def _caustics() -> Svg:
    """The net of light that ripples throw on a floor."""
    jitter, net = Jitter("caustics"), ""
    for row, forward in enumerate(range(20, 400, 44)):
        for x in range(row % 2 * 45, 1300, 90):
            turns = (step * math.tau / 6 for step in range(6))
            cell = [
                landing.on_floor(
                    x + jitter.vary(46, 0.2) * math.cos(turn),
                    forward + jitter.vary(23, 0.3) * math.sin(turn),
                )
                for turn in turns
            ]
            net += limb([(*at, jitter.uniform(0.5, 4.5)) for at in (*cell, cell[0])], STENCIL)
    return net


def paint_flood(canvas: Canvas) -> None:
    flood = gradient(
        "-10,472! 1290,472! 1290,730! -10,730!", ("#28a8a8", "#146888"), (0, 470), (0, 720)
    )
    canvas.paint(flood, mottle=0.012)
    reflect(canvas, landing.FLOOR, landing.FLOOR_Y + 2, 0.3)
    canvas.wash(_caustics(), softness=1.6, strength=0.3, mode="screen", colour="#90ffe0", grain=0)
    leak = limb("1160,426,2 1170,436,4 1180,468,5 1184,520,7", GLEAM, 0.8)
    for x, y in ((1184, 522), (1216, 600), (190, 492)):
        leak += ring(x, y, 30, 6, GLEAM, 2, 0.7) + ring(x, y, 50, 11, GLEAM, 1.5, 0.4)
    snorkel = (
        eyes(9, -11, 4.4, 0.5)
        + ring(9, -11, 11, 7, "#f85868", 2.4)
        + line("14,-2 -4,-4 -6,-30 -12,-33", "#f85868", 3.4)
    )
    canvas.paint(leak + place(toy_duck() + snorkel, 1216, 586, 1.15, mirror=True), mottle=0)


def _paint_bubbles(canvas: Canvas, phase: float) -> None:
    ages = [(index + phase) / 4 for index in range(4)]
    paint_marks(
        canvas,
        "".join(
            ring(
                562 + 4 * math.sin(age * 9),
                274 - age * 110,
                2 + age * 4,
                2 + age * 4,
                GLEAM,
                1.4,
                math.sin(math.pi * age) ** 0.5,
            )
            for age in ages
        ),
    )


BUBBLES = Loop("bubbles", Box(548, 154, 28, 126), 8, _paint_bubbles)
