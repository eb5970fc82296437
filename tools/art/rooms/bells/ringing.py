"""The bells at rest, and the brass birds asleep and in voice."""

import math
from functools import partial

from tools.art.kit import Box, Canvas, Cutout, Loop, fade, line, place
from tools.art.pieces.carillon import (
    BELLS,
    GOLD,
    Bell,
    clapper,
    hung_bell,
    quaver,
    singing_bird,
    sleeping_bird,
)
from tools.art.pieces.critters import snores

BELL_XS = (350, 606, 836, 1040)
PIVOT_Y = 168
BIRD_XS = (450, 570, 690, 810, 930)
PERCH_Y = 576


def paint_bell(
    canvas: Canvas, bell: Bell, x: float, angle: float = 0, clapper_angle: float = 0
) -> None:
    canvas.paint(place(clapper(), x, PIVOT_Y, bell.size, clapper_angle), form=4, wobble=0.2)
    canvas.paint(
        place(hung_bell(bell), x, PIVOT_Y, bell.size, angle),
        form=9,
        rim=2.5,
        wobble=0.25,
        mottle=0.025,
        form_strength=0.45,
    )


def _paint_asleep(x: float, canvas: Canvas) -> None:
    canvas.paint(place(sleeping_bird(), x, PERCH_Y, 1.25), form=4, rim=1.5, wobble=0.15)
    canvas.paint(place(snores(0.6, "#c8d4f0"), x + 28, PERCH_Y - 46, 0.6), wobble=0)


def _paint_singing(x: float, canvas: Canvas, phase: float) -> None:
    lift = 22 + 2 * math.sin(math.tau * phase)
    spring = line(
        [(x + 7 * (-1) ** coil, PERCH_Y - coil * lift / 6) for coil in range(8)], GOLD[2], 2.5
    )
    canvas.glow(x, PERCH_Y - 52, 27, "#ffd060", 0.5)
    canvas.paint(
        spring + place(singing_bird(phase), x, PERCH_Y - lift, 1.2),
        form=3,
        rim=1.5,
        wobble=0.15,
        glowing=True,
        form_strength=0.4,
    )
    note = fade(quaver("#fff8d0"), math.sin(math.pi * (0.15 + 0.75 * phase)))
    canvas.paint(place(note, x - 30, PERCH_Y - 74 - 14 * phase, 0.9), glowing=True, wobble=0)


def still_box(bell: Bell, x: int) -> Box:
    half = round(106 * bell.size)
    return Box(x - half, PIVOT_Y - 10, 2 * half, round(240 * bell.size) + 10)


HUNG = tuple(zip(BELLS, BELL_XS, strict=True))
CUTOUTS = (
    *(
        Cutout(f"{bell.name}_still", still_box(bell, x), partial(paint_bell, bell=bell, x=x))
        for bell, x in HUNG
    ),
    *(
        Cutout(
            f"bird_{number}_asleep", Box(x - 56, PERCH_Y - 80, 116, 84), partial(_paint_asleep, x)
        )
        for number, x in enumerate(BIRD_XS, 1)
    ),
)
LOOPS = tuple(
    Loop(
        f"bird_{number}_singing",
        Box(x - 58, PERCH_Y - 114, 116, 120),
        4,
        partial(_paint_singing, x),
    )
    for number, x in enumerate(BIRD_XS, 1)
)
