"""The humpbacked bridge, its rails, and the troll's front door in its pier."""

import math
from itertools import pairwise

import numpy as np

from tools.art.kit import (
    STENCIL,
    Canvas,
    Colour,
    Jitter,
    Svg,
    blob,
    clip,
    ellipse,
    gradient,
    limb,
    line,
    place,
    polygon,
    ramp,
    ring,
    rounded,
    spline,
)
from tools.art.pieces.foliage import foliage, vine
from tools.art.pieces.masonry import dressed_stone, stone_wall
from tools.art.pieces.trees import bark

WATERLINE = 594
# The two edges of the roadway.
NEAR = "790,556 880,500 980,446 1100,424 1220,444 1330,498 1430,560"
FAR = "690,496 800,458 920,408 1070,388 1210,404 1350,452 1490,512"
ARCH = "1004,594 1014,534 1056,486 1120,468 1184,486 1226,534 1236,594"
STONES = ("#5c5080", "#847090", "#b09098")
MOSS = ("#2c5458", "#5c8450", "#b4b860")
GRAIN = ("#4a2a3c", "#b07850")
KNOCKER = ring(961, 551, 5, 5, "#ffd060", 2.8)


def paint(canvas: Canvas) -> None:
    canvas.paint(_rail(FAR, 52, "#6c4054"), rim=2.5, form=3)
    _paint_roadway(canvas)
    canvas.paint(_course(FAR, 5, 16, 4), form=4, rim=2, drop=3)
    vault = f"1120,468 1184,486 1226,534 1236,{WATERLINE}! 1192,574! 1182,524 1150,486"
    canvas.paint(stone_wall(vault, 11, 7, ("#4c3868", "#8c5878"), "#382850"), rim=3)
    arch_leftwards = " ".join(reversed(ARCH.split()[1:-1]))
    face = f"790,556 {NEAR}! 1440,596! 1236,596! {arch_leftwards} 1004,596! 784,596!"
    canvas.paint(stone_wall(face, 18, 10, STONES, "#3c3058"), mottle=0.05)
    canvas.wash(polygon("790,570 1004,574 1004,596 790,596", STENCIL), colour="#48707c")
    canvas.wash(polygon("1236,574 1440,570 1440,596 1236,596", STENCIL), colour="#48707c")
    canvas.paint(_course(ARCH, 3, 13, 17), drop=3, rim=2)
    canvas.paint(place(_course(NEAR, 4, 16, 8), 0, 6), drop=5, rim=2.5, drop_strength=0.7)
    _paint_house(canvas)
    ivy = "".join(
        vine(stem, MOSS, 12)
        for stem in (
            "1262,470 1268,505 1260,540",
            "1286,482 1292,505 1290,524",
            "1186,446 1190,480 1186,516",
            "1030,442 1026,470 1032,500",
            "1048,440 1050,456 1048,474",
            "1370,530 1376,556 1368,584",
        )
    )
    cushions = ((1272, 474, 34), (1036, 441, 28), (1180, 441, 22), (1378, 532, 30), (836, 534, 20))
    canvas.paint(ivy + "".join(foliage(x, y, rx, 9, MOSS, 8) for x, y, rx in cushions), drop=3)


def paint_near_rail(canvas: Canvas) -> None:
    canvas.paint(_rail(NEAR, 58, "#744440"), rim=2.5, form=4, form_strength=0.5)
    canvas.paint(vine("1428,556 1432,520 1400,490 1350,462", MOSS, 12), drop=1.5)


def _paint_roadway(canvas: Canvas) -> None:
    near, far = spline(NEAR, closed=False), spline(FAR, closed=False)
    outline = np.vstack([near, far[::-1]])
    jitter = Jitter("cobbles")
    cobbles = ""
    for across in np.linspace(0.08, 0.94, 6):
        for x, y in far + (near - far) * across:
            colour = ramp(("#b88c8c", "#e4b494"), jitter.random())
            cobble = dressed_stone(0, 0, jitter.vary(8.5, 0.25), 4.6, colour)
            cobbles += place(cobble, x + jitter.spread(5), y, 1, (x - 1090) / 22)
    canvas.paint(polygon(outline, "#94707c") + cobbles, mottle=0.05)


def _course(edge: str, steps: int, rx: float, ry: float) -> Svg:
    """Cut stones laid end to end along a curve."""
    curve = spline(edge, closed=False, steps=steps)
    jitter = Jitter("course", *curve[0])
    svg = ""
    for x, y, right, down in np.hstack([curve, np.gradient(curve, axis=0)]).tolist():
        half, depth = min(rx, math.hypot(right, down) / 2 - 2.5), jitter.vary(ry - 3)
        block = [(-half, -depth), (half, -depth), (half * 0.9, depth), (-half * 0.9, depth)]
        colour = ramp(("#94809c", "#d0ac9c"), jitter.random())
        shape = rounded(block, "#3c3058", 7) + rounded(block, colour, 4)
        svg += place(shape, x, y, 1, math.degrees(math.atan2(down, right)))
    return svg


def _rail(edge: str, height: float, colour: Colour) -> Svg:
    """Crooked posts under a handrail, with a rope swagged between them."""
    feet = spline(edge, closed=False, steps=4)[::3]
    jitter = Jitter("rail", *feet[0])
    tops = [(x + jitter.spread(4), y - jitter.vary(height, 0.06)) for x, y in feet]
    svg = ""
    for (left, high), (right, low) in pairwise(tops):
        sag = ((left + right) / 2, (high + low) / 2 + height * 0.56)
        svg += line([(left, high + 18), sag, (right, low + 18)], "#c89c74", 2.4)
    svg += bark([(x, y + 4, jitter.vary(height / 7)) for x, y in tops], colour, GRAIN, 22, 0.9)
    for (x, y), (top_x, top) in zip(feet, tops, strict=True):
        width = height / 5.4
        post = [(x, y + 3, width * 1.15), (x, (y + top) / 2, width * 0.9), (top_x, top - 6, width)]
        svg += bark(post, colour, GRAIN, 3, 0.9) + ellipse(top_x, top - 7, width * 0.6, 4, colour)
        svg += line([(top_x - 4, top + 17), (top_x + 4, top + 19)], "#c89c74", 3.5)
    return svg


def door() -> Svg:
    disc = ellipse(940, 548, 37, 37, "#2c9088")
    planks = "".join(line([(x, 508), (x, 590)], "#1c5868", 1.6) for x in range(916, 975, 16))
    planks += limb("902,535,6 922,535,4 934,536,1", "#2b2438")
    planks += limb("902,562,6 922,562,4 934,561,1", "#2b2438")
    return disc + clip(disc, planks)


def _paint_house(canvas: Canvas) -> None:
    surround = "".join(
        place(
            dressed_stone(0, -43, 10, 7.5, ramp(STONES, 0.6 + angle % 7 / 15)), 940, 548, 1, angle
        )
        for angle in range(-135, 136, 27)
    )
    canvas.paint(surround, drop=3, rim=1.5)
    canvas.paint(door(), form=9, sun=(940, 900), drop=2)
    canvas.paint(KNOCKER, drop=1.5)
    canvas.paint(dressed_stone(940, 591, 48, 8, STONES[2]), drop=3, rim=2)
    canvas.paint(ellipse(862, 556, 21, 21, "#5c3440"), drop=2, rim=1.5)
    pane = gradient("846,556 862,540 878,556 862,572", ("#ffa040", "#fff4b0"), (0, 540), (0, 570))
    canvas.paint(ellipse(862, 556, 16, 16, "#ffb850") + pane, glowing=True)
    canvas.paint(line("862,540 862,572", "#5c3440", 2.4) + line("846,556 878,556", "#5c3440", 2.4))
    canvas.glow(862, 556, 38, "#ff9c38", 0.55)
    bottle = blob("-5,0! -5,-13 -2.6,-18 -2.6,-23! 2.6,-23! 2.6,-18 5,-13 5,0!", "#fff8ec")
    canvas.paint(place(bottle + line("-2,-23 2,-23", "#d9483b", 3), 980, 589), form=3, drop=2)
