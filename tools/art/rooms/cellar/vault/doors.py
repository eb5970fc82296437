"""The ways out: a round strongroom door to the west, and lamplit bays between the columns."""

import math
from functools import partial

from tools.art.kit import (
    STENCIL,
    Box,
    Canvas,
    Point,
    Svg,
    clip,
    ellipse,
    gradient,
    line,
    mix,
    place,
    polygon,
    ramp,
    ring,
)
from tools.art.pieces.basics import INK, SCARLET, around, slab, strokes
from tools.art.pieces.furnishings import lantern
from tools.art.rooms.cellar.vault.colonnade import bay
from tools.art.rooms.cellar.vault.plan import GOLD, LAPIS, MARBLE
from tools.art.rooms.cellar.ways import GLOOM, LAMPLIGHT, Way, front_steps, gate, ways_out

STEEL = ("#444c80", "#8490c0", "#c4d0f0")
LAMPLIT = (GLOOM, "#884858", LAMPLIGHT, "#ffd888")
DOORWAY = (138, 414)
# The doorway is a circle, seen aslant.
RADIUS, SLANT = 134, 0.74


def _aslant(disc: Svg, x: float, y: float, width: float = SLANT) -> Svg:
    return place(disc, x, y, width, squash=1 / width)


def _passage() -> Svg:
    svg = ""
    for size, lit in ((1, 0.02), (0.8, 0.1), (0.62, 0.24), (0.47, 0.46), (0.34, 0.85)):
        wall = ramp(LAMPLIT, lit)
        hoop = ellipse(0, 0, RADIUS, RADIUS, wall)
        hoop += ring(0, 0, RADIUS, RADIUS, mix(wall, STEEL[0], 0.5), 16)
        hoop += around(ellipse(RADIUS - 2, 0, 3, 3, mix(wall, GOLD[1], 0.4)), 18)
        svg += place(hoop, -44 * (1 - size), 24 * (1 - size), size)
    return clip(ellipse(0, 0, RADIUS, RADIUS, STENCIL), svg)


def _carpet() -> Svg:
    left, right = "-38,58 -44,100 -40,140 -44,172", "-4,58 26,100 58,138 96,166"
    outline = "-38,58! -44,100 -40,140 -44,172! 96,166! 58,138 26,100 -4,58!"
    pile = gradient(outline, ("#f09058", "#b83850", "#80204c"), (0, 56), (0, 160))
    return pile + strokes((left, right), GOLD[1], 2.4) + line("-44,173 96,167", GOLD[0], 5)


def _leaf() -> Svg:
    """Its inner face, with the works that shoot the bolts."""
    face = ellipse(0, 0, 128, 128, STEEL[1]) + ellipse(0, 0, 114, 114, STEEL[0])
    bolt = slab(-7, -RADIUS - 12, 14, 74, STEEL[2]) + slab(-12, -112, 24, 10, GOLD[1])
    cog = around(slab(-6, -80, 12, 14, GOLD[0], 2), 20) + ellipse(0, 0, 70, 70, GOLD[0])
    cog += ellipse(0, 0, 60, 60, LAPIS[1])
    spoke = line("0,0 0,-58", GOLD[1], 8) + ellipse(0, -60, 9, 9, GOLD[2])
    hub = ellipse(0, 0, 15, 15, GOLD[1]) + ellipse(0, 0, 8, 8, SCARLET)
    wheel = around(spoke, 6, 10) + ring(0, 0, 40, 40, GOLD[2], 9) + hub
    return face + around(bolt, 10, 18) + cog + place(wheel, -8)


def _paint_strongroom_door(canvas: Canvas) -> None:
    x, y = DOORWAY
    canvas.shade(x + 10, y + 156, 100, 10)
    canvas.shade(x + 196, y + 138, 56, 8)
    face = ellipse(0, 0, 160, 160, STEEL[1]) + ring(0, 0, 158, 158, GOLD[1], 6)
    face += around(ellipse(146, 0, 4.5, 4.5, GOLD[2]), 22)
    frame = _aslant(ellipse(0, 0, 160, 160, STEEL[0]), x - 12, y) + _aslant(face, x, y)
    canvas.paint(frame, form=5, rim=1.5, mottle=0.02, wobble=0.25)
    lamp = place(lantern(), -20, 10, 0.55) + line("-20,-42 -20,-14", INK, 1.2)
    beyond = _aslant(_passage(), x, y) + place(lamp + _carpet(), x, y)
    canvas.paint(beyond, glowing=True, mottle=0.015, wobble=0.25)
    door = ""
    for back, radius, tone in ((22, 136, STEEL[0]), (14, 136, GOLD[1]), (7, 132, STEEL[2])):
        door += _aslant(ellipse(0, 0, radius, radius, tone), x + 196 + back, y, 0.56)
    door += _aslant(_leaf(), x + 196, y, 0.56)
    hinge = slab(96, 0, 44, 20, GOLD[1]) + slab(112, -7, 11, 34, GOLD[0])
    door += place(hinge, x, y - 58) + place(hinge, x, y + 38)
    canvas.paint(door, form=4, rim=1.5, mottle=0.02, wobble=0.2)


def _paint_bay(mouth: list[Point], canvas: Canvas) -> None:
    x, y = (mouth[0][0] + mouth[-1][0]) / 2, (mouth[0][1] + mouth[-1][1]) / 2 - 50
    inside = "".join(
        place(polygon(mouth, ramp(LAMPLIT, lit)), x * (1 - size), y * (1 - size), size)
        for size, lit in ((1, 0.08), (0.8, 0.2), (0.62, 0.4), (0.46, 0.75))
    )
    canvas.paint(inside + place(lantern(), x, y - 44, 0.5), glowing=True, mottle=0.015, wobble=0.25)
    canvas.paint(line([mouth[0], *mouth, mouth[-1]], GOLD[1], 4), mottle=0.02, wobble=0.2)


def _between_columns(left: int, box: Box, padlock: Point) -> Way:
    mouth = bay(left + 1.6, left + 14.4, spring=260)
    return Way(box, partial(_paint_bay, mouth), gate(mouth, padlock))


_ROUND = [
    (DOORWAY[0] + RADIUS * SLANT * math.cos(turn), DOORWAY[1] + RADIUS * math.sin(turn))
    for turn in (math.tau * step / 32 for step in range(32))
]
CUTOUTS = tuple(
    ways_out(
        north=_between_columns(-24, Box(464, 226, 122, 238), (524, 350)),
        south=front_steps(640, 604, (MARBLE[0], MARBLE[1])),
        east=_between_columns(72, Box(1140, 176, 122, 374), (1200, 430)),
        west=Way(Box(2, 248, 440, 344), _paint_strongroom_door, gate(_ROUND, DOORWAY)),
    )
)
