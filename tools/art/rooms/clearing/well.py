"""The well, and the things that come and go on it: rope, crank, bucket and spectacles."""

import math
from collections.abc import Callable

from tools.art.kit import (
    STENCIL,
    Canvas,
    Jitter,
    Svg,
    blob,
    clip,
    ellipse,
    limb,
    line,
    place,
    polygon,
    ramp,
    ring,
    star,
)
from tools.art.pieces.belongings import crank
from tools.art.pieces.foliage import GREENS, foliage, vine
from tools.art.pieces.masonry import MORTAR, STONES, dressed_stone, shingles
from tools.art.rooms.clearing.materials import GROUND_SHADOW, IRON, MEADOW, MOSS, ROPE, timbers

# The middle of the well's mouth. Its parts are drawn around this point.
MOUTH = (1120, 520)


def _at_mouth(svg: Svg) -> Svg:
    return place(svg, *MOUTH)


def paint_well(canvas: Canvas) -> None:
    shadow = place(ellipse(14, 72, 104, 20, STENCIL), *MOUTH)
    canvas.wash(shadow, softness=5, strength=0.7, colour=GROUND_SHADOW)
    _paint_shaft(canvas)
    _paint_winch(canvas)
    canvas.paint(place(_coping(front=True), *MOUTH), drop=2.5, rim=2)
    _paint_roof(canvas)
    weeds = foliage(1190, 584, 28, 18, GREENS, 8)
    weeds += vine("1176,534 1184,552 1178,574", leaf_length=11, steps=4)
    weeds += "".join(
        MEADOW.grass(x, 601 - ((x - MOUTH[0]) / 20) ** 2, 20) for x in range(1040, 1180, 9)
    )
    canvas.paint(weeds, drop=1.5)


def _paint_shaft(canvas: Canvas) -> None:
    jitter = Jitter("well")
    drum = blob("-78,0! 0,14 78,0! 82,60! 48,75 0,79 -48,75 -82,60!", MORTAR)
    stones = ""
    for course in range(4):
        for index in range(8):
            turn = (index + course % 2 / 2) / 7.5 * math.pi
            x, y = -80 * math.cos(turn), 11 + course * 15.5 + 16 * math.sin(turn)
            stones += dressed_stone(
                x, y, 4 + 12.5 * math.sin(turn), 8, ramp(STONES, jitter.uniform(0.2, 1))
            )
    canvas.paint(place(drum + clip(drum, stones), *MOUTH), form=24, rim=3, form_strength=0.5)
    canvas.paint(place(ellipse(0, 0, 74, 16, "#1c1f3a") + _coping(front=False), *MOUTH), rim=2)


def _coping(*, front: bool) -> Svg:
    """The near or far half of the ring of stones around the mouth."""
    jitter = Jitter("coping", front)
    turns = [index * math.pi / 8 * (1 if front else -1) for index in (0, 8, 1, 7, 2, 6, 3, 5, 4)]
    return "".join(
        dressed_stone(
            73 * math.cos(turn),
            16 * math.sin(turn),
            11 + 5 * abs(math.sin(turn)),
            7.5,
            ramp(STONES, jitter.uniform(0.65, 1)),
        )
        for turn in turns
    )


def _paint_winch(canvas: Canvas) -> None:
    axle = polygon("-100,-98 -68,-98 -68,-86 -100,-86", "#4c4868")
    axle += polygon("-100,-98 -96,-102 -68,-102 -68,-98", "#a8a0b8")
    axle += polygon("-104,-99 -94,-98 -94,-86 -104,-87", "#a8a4c0")
    axle += polygon("-104,-99 -100,-103 -90,-102 -94,-98", "#f0e8e8")
    canvas.paint(place(axle, *MOUTH), wobble=0.1, drop=1.5)
    coil = "".join(
        line([(x, -102), (x + 2.5, -92), (x + 1, -82)], tone, width)
        for x in range(-22, 22, 6)
        for tone, width in (("#9c7050", 6.5), (ROPE, 4.2))
    )
    canvas.paint(
        place(timbers("-66,-92,17 0,-92,18 66,-92,17") + coil, *MOUTH), rim=2, form=4, wobble=0.3
    )
    posts = timbers("-68,0,15 -65,-70,13 -70,-140,14", "68,0,15 65,-70,13 71,-140,14")
    canvas.paint(place(posts, *MOUTH), rim=2.5, form=4, drop=1.5)


def _paint_roof(canvas: Canvas) -> None:
    roof = blob("-94,-130! -66,-160 -50,-194! 0,-188 50,-196! 66,-160 96,-130! 0,-124", "#34304c")
    roof += shingles(
        "-44,-178 0,-174 44,-180",
        "-88,-133 0,-128 90,-134",
        4,
        9,
        ("#8cc4ac", "#489498", "#35607a"),
        1.05,
    )
    roof += timbers("-64,-202,6 -40,-195,11 0,-191,12 40,-197,11 64,-206,6")
    roof += foliage(34, -186, 22, 7, MOSS, 6)
    canvas.paint(place(roof, *MOUTH), drop=4, drop_strength=0.35, rim=3)


def paint_rope(canvas: Canvas) -> None:
    canvas.paint(place(rope(bottom=8), *MOUTH), wobble=0.2, form=1.5)


def rope(bottom: int) -> Svg:
    twists = "".join(line([(-2, y), (2, y + 3)], "#9c7050", 1.2) for y in range(-80, bottom - 3, 6))
    return limb([(0, -84, 5), (0, bottom, 5)], ROPE) + twists


def paint_crank(canvas: Canvas, throw: float = 1) -> None:
    fitted = place(crank(throw), -129, -84, 0.62, -90, mirror=True)
    canvas.paint(place(fitted, *MOUTH), rim=1.5, drop=1.5, wobble=0.15)


def paint_bucket(canvas: Canvas, hang: Callable[[Svg], Svg] = _at_mouth) -> None:
    pail = blob("-26,-42! 0,-37 26,-42! 21,-4! 0,0 -21,-4!", "#b47c48")
    staves = "".join(line([(x, -42), (x * 0.8, 0)], "#7c4c38", 1.2) for x in (-16, -6, 5, 15))
    hoops = line("-26,-33 0,-28 26,-33", "#4c4460", 3.6)
    hoops += line("-23,-13 0,-8 23,-13", "#4c4460", 3.6)
    water = ellipse(0, -42, 26, 6.5, "#d8a468") + ellipse(0, -42, 22, 4.2, "#4c94b4")
    handle = line("-25,-42 -18,-62 0,-70 18,-62 25,-42", IRON, 2.6) + ellipse(0, -70, 4.5, 4, ROPE)
    canvas.paint(
        hang(rope(bottom=-70) + handle + pail + clip(pail, staves + hoops) + water),
        form=7,
        form_strength=0.4,
        rim=2,
        wobble=0.2,
    )


def paint_spectacles(canvas: Canvas, hang: Callable[[Svg], Svg] = _at_mouth) -> None:
    svg = ""
    for colour, width in (("#6c3c34", 5.4), ("#ffd050", 3)):
        svg += line("-4,-2 0,-5 4,-2", colour, width)
        for side in (-1, 1):
            svg += line([(side * 25, -2), (side * 30, -9), (side * 27, -14)], colour, width * 0.8)
            svg += ellipse(side * 14.5, 0, 10, 10, "#d8f4ff", 0.7)
            svg += ring(side * 14.5, 0, 11, 11, colour, width)
    svg += "".join(line([(x - 5, 1), (x + 1, -5)], "#ffffff", 2.2) for x in (-14, 15))
    svg += star(24, -11, 11, "#ffffff", waist=0.22)
    canvas.paint(hang(place(svg, 0, -42, 1, -7)), wobble=0, mottle=0, drop=1.2, glowing=True)
