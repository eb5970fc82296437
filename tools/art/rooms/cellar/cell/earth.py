"""The ground, cut through: night above, then soil, clay and gravel, and the mole's long detour."""

import math

import numpy as np

from tools.art.kit import (
    STENCIL,
    Box,
    Canvas,
    Colour,
    Jitter,
    Point,
    Svg,
    blob,
    clip,
    ellipse,
    gradient,
    limb,
    line,
    mix,
    place,
    ramp,
    spline,
)
from tools.art.pieces.basics import INK, both_sides
from tools.art.pieces.critters import eyes
from tools.art.pieces.foliage import foliage
from tools.art.pieces.masonry import dressed_stone
from tools.art.pieces.plants import blossom, tuft
from tools.art.pieces.sky import starfield
from tools.art.pieces.slapstick import puff
from tools.art.pieces.trees import bark, pine

TURF = "-20,104 140,92 360,84 640,72 860,88 1040,98 1300,86"
# The depth of each layer's top, and its colour.
STRATA = (
    (150, "#84503c"),
    (228, "#a8683c"),
    (290, "#8c4444"),
    (372, "#b07c54"),
    (452, "#784458"),
    (560, "#8c5850"),
    (640, "#4c3458"),
)
TUNNEL = (
    "356,318 296,292 220,290 120,288 54,252 66,196 136,190 166,230 128,252 104,216 128,156 "
    "184,118 226,142 236,206 284,244 342,214 372,152 450,128 540,134 640,116 760,130 880,150 "
    "960,150 1040,134 1150,128 1230,166 1244,264 1190,332 1084,330 1040,384 1084,480 1070,590 "
    "1000,630 900,616 800,640 700,618 600,640 520,628 500,570"
)
BURROW = "#2c1830"
SPOIL = ("#b87c58", "#e0b078")
ROOT = ("#6c4440", "#c89868", "#ecc890")
GRASS = ("#1c4450", "#347060", "#70a880")
MOON = (968, 30)


def paint_night(canvas: Canvas) -> None:
    sky = gradient("-9,-9! 1290,-9! 1290,130! -9,130!", ("#1c2860", "#5078b8"), (0, 0), (0, 100))
    canvas.paint(sky + starfield(Box(0, 0, 1280, 70), 70), glowing=True)
    canvas.glow(*MOON, 70, "#a8c8ff", 0.6)
    moon = (
        ellipse(0, 0, 22, 22, "#fffbe0")
        + ellipse(-7, -6, 5, 4, "#e4e4d0")
        + ellipse(8, 7, 4, 3, "#e4e4d0")
    )
    jitter = Jitter("wood")
    wood = "".join(
        pine(x, 104, jitter.uniform(34, 66), "#2c4884")
        for x in (*range(0, 560, 22), *range(1120, 1290, 22))
    )
    canvas.paint(place(moon, *MOON) + wood, glowing=True)


def paint_strata(canvas: Canvas) -> None:
    canvas.paint(blob(f"-20,740! -20,104! {TURF} 1300,86! 1300,740!", "#68444c"), mottle=0.07)
    for depth, colour in STRATA:
        edge = [(x, _folded(x, depth)) for x in range(-40, 1340, 40)]
        layer = blob([(-40, 760), *edge, (1340, 760)], colour) + line(
            edge, mix(colour, ROOT[2], 0.3), 3
        )
        canvas.paint(layer + _grit(depth, colour), mottle=0.05, wobble=1.6)
    canvas.paint(_grit(96, "#64404c"))


def _folded(x: float, depth: float) -> float:
    return depth + 15 * math.sin(x / 130 + depth / 90) + 6 * math.sin(x / 47 + depth)


def _grit(depth: int, colour: Colour) -> Svg:
    jitter = Jitter("grit", depth)
    svg = ""
    for index in range(190):
        x = jitter.uniform(0, 1280)
        y = _folded(x, depth) + jitter.uniform(14, 80)
        if index % 5:
            tone = mix(colour, jitter.choice((BURROW, ROOT[2])), 0.25)
            svg += ellipse(x, y, jitter.uniform(1.5, 7), 1.4, tone, angle=jitter.spread(14))
        else:
            size = 4 + 11 * jitter.random() ** 3
            svg += dressed_stone(
                x, y, size, size * 0.7, mix(colour, "#c0b0c0", jitter.uniform(0.2, 0.6))
            )
    return svg


def _root(start: Point, angle: float, length: float, width: float) -> Svg:
    """It wanders, and forks until it is as fine as hair."""
    jitter = Jitter("root", *start, angle)
    (x, y), spine, forks = start, [], ""
    for step in range(6):
        girth = width * (1 - step / 5.4)
        spine.append((x, y, girth))
        if step and girth > 1.6:
            turn = angle + jitter.uniform(30, 60) * (-1) ** step
            forks += _root((x, y), turn, length * 0.42, girth * 0.55)
        angle += jitter.spread(26)
        x += length / 5 * math.cos(math.radians(angle))
        y += length / 5 * math.sin(math.radians(angle))
    return forks + limb(spine, ramp(ROOT, 0.45))


def paint_roots(canvas: Canvas) -> None:
    roots = "".join(
        _root((x, 92), angle, length, width)
        for x, angle, length, width in (
            (20, 100, 300, 22), (50, 50, 170, 16), (366, 100, 110, 6),
            (1010, 80, 120, 7), (1180, 100, 90, 6), (1270, 96, 260, 14),
        )
    )  # fmt: skip
    canvas.paint(roots, form=3, rim=1, drop=2)


def paint_tunnel(canvas: Canvas) -> None:
    """It turns back an inch from the open air, and steers neatly round the treasure."""
    jitter = Jitter("tunnel")
    course = [
        (x, y, 21 + 3.5 * math.sin(step * 0.7) + jitter.spread(2))
        for step, (x, y) in enumerate(spline(TUNNEL, closed=False))
    ]
    # In lengths, so that it passes over itself where it loops.
    for start in range(0, len(course) - 1, 48):
        bore = course[max(0, start - 5) : start + 49]
        spoil = "".join(
            ellipse(
                x + jitter.spread(3),
                y + jitter.spread(3),
                girth * 0.72,
                girth * 0.72,
                ramp(SPOIL, jitter.random()),
            )
            for x, y, girth in course[start : start + 49]
        )
        floor = limb(
            [(x, y + 8, girth * 0.8) for x, y, girth in course[max(0, start - 7) : start + 52]],
            "#40243c",
        )
        hollow = limb(bore, BURROW)
        canvas.paint(spoil + hollow + clip(hollow, floor), wobble=1.2)


def _sheep(glance: float) -> Svg:
    legs = both_sides(line("8,-10 9,0", INK, 3))
    head = both_sides(ellipse(8, -3, 5, 2.4, INK, angle=20)) + ellipse(0, 0, 6.5, 8, INK)
    return legs + puff(0, -17, 13, "#e8ecff") + place(head + eyes(0, -2, 2.5, glance), -17, -22)


def paint_turf(canvas: Canvas) -> None:
    """The sheep are queuing to be counted."""
    edge = spline(TURF, closed=False, steps=30)
    jitter = Jitter("turf")
    grass = line(edge, GRASS[0], 13) + place(line(edge, GRASS[1], 6), 0, -4)
    for index, (x, y) in enumerate(edge):
        grass += tuft(x, y, jitter.uniform(8, 19), ramp(GRASS, jitter.uniform(0.3, 1)))
        if index % 11 == 4:
            grass += blossom(x, y - 12, 4, "#d8e0ff")
    trunk = bark("34,104,84 32,70,54 26,30,46 30,-20,50", "#403858", ("#282444", "#60608c"), 14)
    trunk += foliage(40, -6, 130, 40, ("#142444", "#204860", "#3c7880"), 13)
    flock = "".join(
        place(_sheep(glance), x, y, 1, angle)
        for x, y, angle, glance in ((930, 86, -24, -1), (982, 91, 0, -1), (1030, 93, 0, 1))
    )
    canvas.paint(trunk + grass + flock, glowing=True, wobble=0.25)


def paint_shaft(canvas: Canvas) -> None:
    """It brings the moon down to the window."""
    well = "846,82! 904,86! 880,226! 804,220!"
    canvas.paint(gradient(well, ("#98c0f8", "#4868b8"), (0, 80), (0, 220)), glowing=True)
    lining = "".join(
        dressed_stone(top + (foot - top) * down, 92 + 124 * down, 10, 8, "#b8c0e0")
        for top, foot in ((840, 800), (908, 886))
        for down in np.linspace(0, 1, 9)
    )
    canvas.paint(lining, drop=2)
    canvas.wash(limb("890,50,30 866,130,26 842,220,40", STENCIL), mode="screen", colour="#d8e8ff")


def paint_bedrock(canvas: Canvas) -> None:
    jitter = Jitter("bedrock")
    rocks = ""
    for row, colour in enumerate(("#2c2044", "#181430")):
        for x in range(-20, 1320, 58):
            y = 716 + row * 30 - abs(x - 640) ** 2 / 7000 + jitter.spread(10)
            rocks += dressed_stone(
                x + row * 29, y, jitter.uniform(32, 50), jitter.uniform(26, 38), colour
            )
    canvas.paint(rocks, rim=2, rim_colour="#805060", drop=5)
