"""The cell itself: a stone dome with its front cut off, and its window."""

import math

import numpy as np

from tools.art.kit import (
    STENCIL,
    Box,
    Canvas,
    Jitter,
    Svg,
    blob,
    clip,
    ellipse,
    fade,
    gradient,
    line,
    mix,
    place,
    polygon,
    ramp,
    ring,
    spline,
)
from tools.art.pieces.basics import (
    BRASS,
    CREAM,
    INK,
    OAK,
    SCARLET,
    both_sides,
    slab,
    striped,
    timber,
)
from tools.art.pieces.critters import cobweb
from tools.art.pieces.foliage import foliage
from tools.art.pieces.furnishings import oval_rug
from tools.art.pieces.masonry import dressed_stone
from tools.art.pieces.plants import blossom
from tools.art.pieces.sky import starfield
from tools.art.pieces.solid import hang
from tools.art.pieces.vaulting import arch_stones, courses, cut_stone, flat
from tools.art.rooms.cellar.cell.earth import BURROW, SPOIL

DOME = "306,574! 306,450 330,330 402,238 512,190 640,176 768,190 878,238 950,330 974,450 974,574!"
# The prisoners have papered as far as they could, and left the rest for chalking on.
PAPERED = "584,160! 584,392! 622,392! 622,500! 990,500! 990,160!"
CUT_STONE = ("#9888a8", "#e0ccc4")
BUNTING = ("#d84858", "#389888", "#5878d0")
WINDOW = (838, 250)
WINDOW_SIZE = 0.84
MOLEHILL = (500, 556)


def _wallpaper() -> Svg:
    svg = blob(PAPERED, "#f4c878")
    for column, x in enumerate(range(560, 990, 30)):
        svg += line([(x, 160), (x, 500)], "#e8a860", 9)
        for y in range(170 + column % 2 * 20, 500, 40):
            svg += blossom(x + 15, y, 4.4, "#e07868")
    return line(spline(PAPERED), CREAM, 3) + clip(blob(PAPERED, STENCIL), svg)


def _floorboards() -> Svg:
    svg = polygon("300,492 980,492 980,580 300,580", OAK[0])
    for x in range(-400, 400, 40):
        tone = ramp(("#a86844", "#dca060"), Jitter("floorboard", x).random())
        corners = [
            (640 + x * 0.9 + 1, 493),
            (640 + x * 0.9 + 35, 493),
            (679 + x * 1.06, 580),
            (641 + x * 1.06, 580),
        ]
        svg += polygon(corners, tone) + line(
            [(652 + x * 0.92, 504), (654 + x * 1.02, 560)], OAK[1], 1, 0.5
        )
    return svg + line("300,490 980,490", OAK[1], 8)


def paint_chamber(canvas: Canvas) -> None:
    inside = blob(DOME, "#404068")
    canvas.wash(line(DOME, STENCIL, 80), softness=14, strength=0.7)
    wall = courses(flat, Box(300, 170, 420, 330), (50, 30), ("#586490", "#7078a0", "#8484a4"))
    canvas.paint(inside + clip(inside, wall + _wallpaper() + _floorboards()))
    canvas.wash(clip(inside, line(DOME, STENCIL, 56)), softness=12, strength=0.6)
    rug = oval_rug(116, ("#c85860", "#f0dcb0", "#58a098", "#f0dcb0"))
    canvas.paint(place(rug, 660, 534), drop=2)
    canvas.shade(716, 196, 52, 34, softness=16, strength=0.6, colour="#a05060")
    canvas.paint(place(cobweb(50), 716, 180, angle=52), glowing=True, wobble=0.2)
    _paint_cut_edge(canvas)
    x, y = MOLEHILL
    spoil = "".join(
        dressed_stone(x + 28 * math.cos(turn), y + 7 * math.sin(turn), 8, 5, ramp(SPOIL, turn % 1))
        for turn in np.linspace(0, math.tau, 14)
    )
    hole = line([(x, y + 4), (x + 2, y + 42)], BURROW, 19) + ellipse(x, y, 22, 6, BURROW)
    canvas.paint(spoil + hole, wobble=1)


def _paint_cut_edge(canvas: Canvas) -> None:
    inner = [(x, y) for x, y in spline(DOME, closed=False, steps=4)]
    outer = [(640 + (x - 640) * 1.07, 574 + (y - 574) * 1.06) for x, y in inner]
    footing = "".join(
        cut_stone([(x, 576), (x + 40, 576), (x + 40, 593), (x, 593)], mix(*CUT_STONE, x % 7 / 9))
        for x in range(282, 990, 45)
    )
    canvas.paint(arch_stones(inner, outer, CUT_STONE) + footing, rim=1.5, drop=3)


def paint_decorating(canvas: Canvas) -> None:
    """The last strip is peeling, over the paste bucket. The picture is of the key."""
    curl = blob("584,392! 622,392! 604,408 598,436! 582,420", CREAM)
    pail = polygon("566,476 594,476 591,502 569,502", "#a8b4d0") + ellipse(580, 476, 14, 4, CREAM)
    hang(
        canvas,
        curl + line("582,476 592,452", OAK[2], 4) + pail + line("572,478 572,488", CREAM, 4),
        0,
        0,
    )
    key = (
        ring(-9, 0, 5, 5, BRASS, 3) + line("-4,0 14,0! 14,6", BRASS, 3) + line("8,0 8,5", BRASS, 3)
    )
    picture = (
        line("-14,-18 0,-30! 14,-18", INK, 1)
        + slab(-25, -18, 50, 36, OAK[1])
        + slab(-20, -13, 40, 26, "#387078", 1)
    )
    hang(canvas, picture + key, 722, 292, 0.9, -6)
    string = [(742 + step * 23, 334 + 16 * math.sin(math.pi * step / 9)) for step in range(10)]
    flags = line(string, OAK[0], 1.2)
    for index, (x, y) in enumerate(string[1:-1]):
        flags += place(polygon("-9,0 9,0 0,19", BUNTING[index % 3]), x, y, angle=(3.5 - index) * 4)
    canvas.paint(flags, drop=2)


def paint_window(canvas: Canvas) -> None:
    opening = "-52,46! -52,-20 0,-52 52,-20 52,46!"
    hang(canvas, place(blob(opening, CUT_STONE[1]), scale=1.2), *WINDOW, WINDOW_SIZE)
    night = gradient(opening, ("#a8ccff", "#3858b0"), (10, -50), (0, 40))
    night += clip(blob(opening, STENCIL), starfield(Box(-50, -40, 100, 80), 14))
    bars = both_sides(
        line("34,-34 34,46", INK, 5) + line("10,-50 13,-28 22,-4 13,24 10,46", INK, 5)
    )
    canvas.paint(place(night + bars, *WINDOW, WINDOW_SIZE), glowing=True, wobble=0.25)
    curtain = blob("36,-42! 72,-42! 70,10! 78,48! 52,48! 58,10! 44,-16", CREAM)
    gingham = (
        curtain
        + fade(striped(curtain, (SCARLET, "none"), 7), 0.55)
        + fade(striped(curtain, (SCARLET, "none"), 7, 90), 0.55)
    )
    drapes = both_sides(gingham + line("56,10 72,10", BRASS, 4) + timber("34,-43,5 78,-43,5"))
    hang(canvas, drapes, *WINDOW, WINDOW_SIZE)
    flowers = foliage(0, 44, 46, 11, ("#24544c", "#3f7f4c", "#8db04c"), 9, 0.5) + "".join(
        blossom(x, 36 + x % 7, 7, "#f85868") for x in range(-36, 40, 18)
    )
    hang(canvas, flowers + slab(-50, 52, 100, 14, "#c87850"), *WINDOW, WINDOW_SIZE)
    beam = polygon("806,270 866,270 810,550 690,550", STENCIL)
    canvas.wash(beam, softness=8, strength=0.24, mode="screen", colour="#a8c8ff")
