"""Things to eat, or that were once."""

from dataclasses import replace

from tools.art.cast.rig.part import INK, Figure, flat, moved
from tools.art.climb_icons.parts import dots, lines, symmetric
from tools.art.kit import STENCIL, clip, ellipse, line, rectangle
from tools.art.props.climb_finds.faces import face
from tools.art.props.climb_finds.filming import Find
from tools.art.props.climb_finds.pen import (
    BLUE,
    DARK_WOOD,
    GOLD,
    PINK,
    RED,
    STINK,
    VIOLET,
    WATER,
    WHITE,
    beads,
    gleam,
    lumps,
    oval,
    patch,
    ropes,
    solid,
    sparkles,
    squashed,
)

CHEDDAR = "#fcc840"
SPONGE = "#f8d488"
WICKER = "#d8a458"
MOUSE = "#b8acc0"
FULL_CAKE = 80


def _trifle(lean: int, eyes: str, mouth: str, fly_x: int, squash: float = 1) -> Figure:
    mould = dots("-48,-14,7 -38,-4,4 46,-20,8 22,-58,5 -20,-62,4", "#88b858")
    cream = [
        lumps("-50,-8,24 -28,-34,28 0,-52,26 28,-34,28 50,-8,24 0,-10,40", "#e4f0b8", mould),
        ropes("2,-88 6,-104 16,-108", DARK_WOOD, 2),
        beads("0,-84,11", "#b83858"),
        ropes("48,-36 56,-54", WHITE, 5),
        patch("42,-58! 54,-70 68,-66 72,-48!", VIOLET, dots("54,-63,3 65,-57,2.4", WHITE)),
        face(0, -44, 0.9, eyes, mouth),
    ]
    layers = "".join(
        line([(x, y + 3 * (-1) ** (x // 20)) for x in range(-80, 81, 20)], colour, 22)
        for y, colour in ((-90, "#d4d858"), (-70, "#b85868"), (-52, "#c8b870"), (-34, "#68a060"))
    )
    fly = [lumps("-5,-7,5 5,-7,5", WHITE), beads("0,0,5", INK)]
    web = lines(
        "-66,-62 -46,-4|-50,-40 -14,-22|-60,-46 -44,-28 -34,-8|-54,-26 -30,-24 -20,-10", WHITE, 1.2
    )
    return [
        flat(web),
        patch(symmetric("0,-36! 10,-36! 10,-16 44,-6 44,0! 0,2"), "#c8e8e0"),
        *squashed(cream, squash, lean, -104),
        solid(
            symmetric("0,-96 74,-100! 68,-58 40,-34 0,-28"),
            "#c8e8e0",
            layers + gleam("-58,-86 -50,-56"),
        ),
        ropes("-76,-100 0,-95 76,-100", "#d8f4ec", 5),
        *moved(fly, fly_x, -176),
    ]


def trifle() -> Find:
    burp = lumps("-52,-120,10 -76,-130,17 -102,-142,22 -92,-164,17 -118,-164,14", STINK)
    whiff = ropes(
        "-84,-130 -94,-148 -84,-164 -94,-182|-104,-120 -114,-136 -106,-150 -114,-166", STINK, 5
    )
    return Find(
        [_trifle(-2, "boss", "wobbly", -58), _trifle(2, "sly", "wobbly", -70)],
        [
            _trifle(-12, "wide", "full", -66, 0.9),
            _trifle(12, "wide", "full", -50, 0.9),
            [*_trifle(0, "squeezed", "gape", 70, 1.2), burp],
            [*_trifle(0, "happy", "smile", 84), whiff],
        ],
        act_order=(0, 1, 0, 2, 2, 3),
    )


def _sword(x: float, y: float, angle: float) -> Figure:
    """Point down, with its guard at (x, y)."""
    sword = [
        patch("-12,0! 12,0! 11,84! 0,104! -11,84!", "#f0f4fc", rectangle(0, 0, 14, 110, "#b0bcdc")),
        ropes("0,-4 0,-32", RED, 10),
        ropes("-32,4 -18,-3 18,-3 32,4", GOLD, 8),
        beads("0,-39,9", GOLD),
        beads("0,-3,6", WATER),
    ]
    return moved(sword, x, y, angle=angle)


def _cheese(sword: Figure, eyes: str, mouth: str) -> Figure:
    holes = dots("-86,-30,13 -60,-8,9 62,-78,10 88,-88,8 28,-6,8 -66,-62,6", "#dc9428")
    mouse = [
        oval(66, -34, 20, 20, "#a86420"),
        lumps("66,-30,14 53,-45,9 79,-45,9", MOUSE, dots("53,-45,5 79,-45,5 66,-24,3.4", PINK)),
        flat(dots("60,-33,2.4 72,-33,2.4", INK)),
    ]
    return [
        patch(
            "-96,-76! 20,-132! 70,-124 96,-102!",
            "#ffe888",
            ellipse(52, -114, 12, 4, "#e8b040") + line("-6,-106 26,-108", DARK_WOOD, 5),
        ),
        *sword,
        solid("-96,-76! 96,-102! 99,-50 96,0! -96,0! -99,-40", CHEDDAR, holes, form=7),
        *mouse,
        face(-12, -54, 0.92, eyes, mouth),
    ]


def _stuck(y: float, angle: float) -> Figure:
    """The sword, with whatever is inside the cheese cut away."""
    above = rectangle(-100, -400, 200, 293, STENCIL)
    return [replace(part, svg=clip(above, part.svg)) for part in _sword(10 + angle, y, angle)]


def cheese() -> Find:
    goo = ropes("10,-108 4,-126 12,-150", "#ffe888", 5)
    pop = ropes("-22,-124 -42,-146|44,-138 62,-160", WHITE, 4)
    return Find(
        [
            _cheese(_stuck(-170, 5), "right", "frown"),
            [*_cheese(_stuck(-170, 8), "sly", "frown"), sparkles("48,-176,13")],
        ],
        [
            _cheese(_stuck(-196, -6), "squeezed", "wobbly"),
            _cheese([goo, pop, *_sword(12, -250, 0)], "wide", "gape"),
            [
                *_cheese(_sword(-4, -196, 196), "happy", "grin"),
                sparkles("50,-280,20 -40,-250,14 56,-220,10"),
            ],
        ],
        idle_fps=1.8,
    )


def _picnic(cake_left: int, eyes: str, mouth: str, steam: int = 0) -> Figure:
    """`cake_left` is the width of what remains of the cake."""
    weave = "".join(
        line([(x + y % 24, y), (x + y % 24 + 12, y)], "#b07838", 3)
        for y in range(-64, 0, 12)
        for x in range(-96, 90, 24)
        if abs(x + y % 24 + 6) > 42
    )
    gingham = "".join(rectangle(x, -100, 10, 60, RED, 0.5) for x in range(-95, 96, 20))
    gingham += "".join(rectangle(-100, y, 200, 8, RED, 0.5) for y in (-86, -70))
    mug = [
        ropes("16,-30 30,-28 30,-12 16,-9", BLUE, 5),
        solid("-19,-40! 19,-40! 17,0! -17,0!", BLUE, dots("0,-18,7", WHITE), form=3),
        oval(0, -40, 19, 5, WHITE, ellipse(0, -40, 15, 3, DARK_WOOD)),
    ]
    wisps = (
        [ropes(f"46,-138 {46 + steam},-148 {46 - steam},-158 46,-168", WHITE, 3)] if steam else []
    )
    return [
        ropes("-74,-80 -62,-156 0,-186 62,-156 74,-80", WICKER, 8),
        solid("-86,-80! 86,-80! 76,0! -76,0!", WICKER, weave),
        patch("-88,-86! 88,-86! 94,-54! 56,-68! -56,-68! -94,-54!", WHITE, gingham),
        ropes("-76,-89 16,-89", WHITE, 4),
        *_cake(cake_left),
        *(moved(mug, 48, -87) if cake_left else moved(mug, 66, -108, angle=-86)),
        *wisps,
        face(0, -46, 0.84, eyes, mouth),
    ]


def _cake(width: int) -> Figure:
    scattered = beads("-10,-95,3.4 4,-96,4 -24,-94,3 -52,-95,4 -66,-94,3", SPONGE)
    crumbs = [scattered] if width < FULL_CAKE else []
    if not width:
        return crumbs
    right = width - 70
    bitten = f"{right - 12},-134 {right},-120! {right - 13},-108" if crumbs else f"{right},-120!"
    layers = line("-80,-109 30,-109", RED, 6) + dots(
        "-62,-140,15 -40,-138,15 -18,-140,15 4,-138,15", PINK
    )
    return [
        *crumbs,
        solid(f"-70,-92! -70,-144! {right},-144! {bitten} {right},-92!", SPONGE, layers, form=3),
        lumps(f"{width / 2 - 78},-147,7 {width / 2 - 66},-147,7", WHITE),
        beads(f"{width / 2 - 72},-158,8", RED),
    ]


def picnic() -> Find:
    return Find(
        [_picnic(FULL_CAKE, "left", "smile", 5), _picnic(FULL_CAKE, "right", "smile", -5)],
        [
            [*_picnic(56, "wide", "oh"), beads("2,-146,4 14,-128,3 -2,-166,3", SPONGE)],
            [*_picnic(30, "wide", "gape"), beads("-22,-144,4 -6,-124,4 -16,-164,3", SPONGE)],
            _picnic(0, "happy", "grin"),
        ],
        idle_fps=1.8,
    )


FINDS = (trifle, cheese, picnic)
