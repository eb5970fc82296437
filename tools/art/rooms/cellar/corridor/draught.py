"""What the draught carries west: flames, cobwebs and a flock of socks."""

import math
from itertools import pairwise

from tools.art.kit import (
    Box,
    Canvas,
    Colour,
    Jitter,
    Point,
    Ramp,
    Svg,
    blob,
    clip,
    ellipse,
    leaf,
    limb,
    line,
    place,
)
from tools.art.pieces.basics import CREAM, INK, SCARLET, STEEL, slab, timber
from tools.art.pieces.critters import SILK, eyes
from tools.art.rooms.cellar.corridor.perspective import RIBS, air, shell, size_at, steps

WOOLS = (
    (SCARLET, CREAM),
    ("#f0c040", "#58a060"),
    ("#58b8d8", CREAM),
    ("#f088b0", "#8858b0"),
)
# Each loop is painted once, and the map repeats it at other sizes.
FLAME_BOX = Box(540, 366, 96, 56)
FLAME_ROOT = (618, 408)
SOCK_BOX = Box(596, 298, 76, 68)
TORCHES = tuple((*shell(-1, along, 372, 34), size_at(along)) for along in RIBS[1:7])
# The stragglers, too far off to be seen flapping.
FAR_SOCKS = ((1002, 262, 0.36), (972, 236, 0.42), (1010, 214, 0.46), (936, 252, 0.3))


def streaming_flame(phase: float) -> Svg:
    svg = ""
    for size, lag, colour in ((1, 0, "#ff7028"), (0.74, 0.7, "#ffb840"), (0.44, 1.4, "#fff4c0")):
        turn = math.tau * phase + lag
        spine = [
            (
                4 - reach * (70 + 6 * math.cos(2 * turn)),
                -8 - reach * (18 + 7 * math.sin(turn - 6 * reach)),
                width,
            )
            for reach, width in ((0, 20), (0.2, 27), (0.45, 20), (0.72, 10), (1, 0.5))
        ]
        svg += place(limb(spine, colour) + ellipse(1, -8, 12, 12, colour), scale=size)
    return svg + ellipse(-40 - 32 * phase, -30 - 6 * phase, 2.6 - 2 * phase, 1.5, "#ffd060")


def paint_flame(canvas: Canvas, phase: float) -> None:
    canvas.paint(place(streaming_flame(phase), *FLAME_ROOT), glowing=True, mottle=0, wobble=0.2)


def paint_torches(canvas: Canvas) -> None:
    torch = slab(-8, 30, 16, 26, INK, 6) + timber("0,0,15 0,36,10 0,68,6")
    torch += line("-7,42 7,42", STEEL, 5) + blob("-15,-3! 15,-3! 9,17! -9,17!", "#4c4058")
    torch += "".join(line([(x, -7), (x * 0.6, 17)], STEEL, 2) for x in (-15, -5, 5, 15))
    for along, (x, y, size) in zip(RIBS[1:], TORCHES, strict=False):
        canvas.paint(place(torch, x, y, size * 1.15), form=3, drop=4 * size, haze=air(along))


def flying_sock(wool: Ramp, phase: float) -> Svg:
    """Toe first, on a pair of small wings."""
    beat = math.cos(math.tau * phase + 0.4)
    shape = blob("30,-9! 30,9! 2,8 -6,18 -18,27 -29,22 -27,10 -16,-2 -8,-9", wool[0])
    darns = ellipse(-26, 24, 12, 12, wool[1]) + ellipse(-14, -9, 10, 10, wool[1])
    darns += "".join(slab(x, -12, 2, 24, wool[1], 2) for x in (4, 13))
    body = shape + clip(shape, darns) + slab(24, -9, 7, 18, CREAM, 3)
    body = place(
        body + place(eyes(0, 0, 4.4, -1), -18, 5, angle=-40), 0, 2 * beat, 1, 14 + 5 * beat
    )

    def wing(x: float, colour: Colour) -> Svg:
        feathers = "".join(
            leaf(0, 0, 30 - 5 * index, -80 + 22 * index, colour, 0.26) for index in range(3)
        )
        return place(feathers, x, 2 * beat - 5, 0.85, 40 - 40 * beat)

    return wing(-2, "#b8b4d0") + wing(5, "#f4f0f8") + body


def paint_sock(wool: Ramp, canvas: Canvas, phase: float) -> None:
    canvas.paint(place(flying_sock(wool, phase), 634, 334), mottle=0, wobble=0, glowing=True)


def paint_far_socks(canvas: Canvas) -> None:
    for index, (x, y, size) in enumerate(FAR_SOCKS):
        bird = place(flying_sock(WOOLS[index], index % 2 * 0.15), x, y, size, 14)
        canvas.paint(bird, haze=air(1300), wobble=0.1)


def _torn_web(corner: Point, size: float) -> Svg:
    """It hangs on by one corner, and its ends fly."""
    jitter = Jitter("web", *corner)

    def at(spoke: float, reach: float) -> Point:
        turn = math.radians(96 + 21 * spoke)
        return 78 * reach * math.cos(turn) - 26 * reach**2, 72 * reach * math.sin(turn)

    svg = ""
    for spoke in range(5):
        x, y = at(spoke, 1)
        tail = [(x - 18, y + jitter.spread(6)), (x - 36, y - 6), (x - jitter.vary(56), y - 2)]
        svg += line([at(spoke, 0), at(spoke, 0.5), (x, y), *tail], SILK, 1.3, 0.8)
    for reach in steps(0.26, 1, 4):
        for first, last in pairwise(range(5)):
            strand = [at(first, reach), at(first + 0.5, reach * 0.88), at(last, reach)]
            svg += line(strand, SILK, 1.2, 0.7)
    return place(svg, *corner, size)


def paint_webs(canvas: Canvas) -> None:
    webs = _torn_web((1218, 112), 1) + _torn_web((204, 96), 0.8)
    canvas.paint(webs, glowing=True, wobble=0.2)


def paint_gusts(canvas: Canvas) -> None:
    gusts = (
        "1030,330,0 960,300,3 880,306,4 830,290,3 836,268,2 856,276,0",
        "1010,540,0 930,520,3 850,530,4 800,516,3 806,498,2 824,504,0",
        "700,70,0 620,50,3 540,66,4 480,52,3 486,32,2 504,40,0",
        "470,590,0 390,572,3 300,590,4 240,578,0",
    )
    canvas.paint("".join(limb(gust, "#e8fcff", 0.34) for gust in gusts), glowing=True, wobble=0.3)
