"""The way across: down from the west ledge, over a humped bridge and along a shoal."""

from itertools import pairwise

import numpy as np

from tools.art.kit import (
    STENCIL,
    Canvas,
    Haze,
    Jitter,
    Points,
    Svg,
    blob,
    clip,
    ellipse,
    fade,
    limb,
    line,
    mix,
    place,
    ramp,
    spline,
)
from tools.art.pieces.basics import INK, timber
from tools.art.pieces.foliage import fern
from tools.art.pieces.furnishings import lantern
from tools.art.pieces.masonry import dressed_stone
from tools.art.pieces.water import wavelet
from tools.art.pieces.waterside import boulder, lily_pad, water_lily
from tools.art.rooms.cellar.well.rock import LIMESTONE, WATER, WEED, fringe, glowcaps, spike

SAND = ("#9c809c", "#c8a8a4", "#ecd0b0")
ROPE = "#e0c890"
LEDGE = (
    "-20,380! 100,382 220,390 286,414 290,448 252,474 270,498 350,514! 346,556! 250,548 "
    "168,514 150,474 186,444 150,426 60,424 -20,428!"
)
SHOAL = (
    "530,520! 590,506 636,488 720,484 780,496 850,500 900,522 970,520 1060,536 1300,540! "
    "1300,650! 1170,644 1090,622 1010,628 940,600 870,592 790,606 700,602 640,582 580,584 534,562!"
)
DECK = "318,536 376,516 440,502 504,516 562,542"
LANTERNS = ((306, 404), (1046, 486))


def paint_shelf(canvas: Canvas, outline: Points, height: float) -> None:
    """A flat-topped rock that stands `height` out of the lake."""
    top, edge = blob(outline, SAND[1]), spline(outline, steps=10)
    canvas.wash(place(top, 0, height + 22), softness=7, strength=0.6, colour="#285878")
    foam = line([*edge, edge[0]], WATER[1], 9, 0.7)
    canvas.paint(place(foam, 0, height + 1), glowing=True, wobble=1.6)
    jitter = Jitter("shelf", *edge[0])
    side = "".join(place(blob(outline, LIMESTONE[0]), 0, y) for y in np.arange(0, height, 4))
    for x, y in sorted(edge.tolist(), key=lambda point: point[1]):
        girth = jitter.uniform(7, 17)
        tone = ramp(LIMESTONE, jitter.uniform(0.25, 0.7))
        side += dressed_stone(x, y + height * 0.56, girth, jitter.vary(height * 0.5, 0.3), tone)
    canvas.paint(side, haze=Haze(WATER[0], 380, 680, 0.15, 0.1))
    lobes = "".join(
        ellipse(x, y, jitter.uniform(12, 22), jitter.uniform(5, 9), SAND[1]) for x, y in edge[::6]
    )
    canvas.paint(
        lobes + top + clip(top, _worn(outline)), form=5, rim=2, drop=3, mottle=0.06, wobble=1
    )


def _worn(outline: Points) -> Svg:
    """Scallops left by the water, and grit."""
    edge = spline(outline)
    (left, top), (right, bottom) = edge.min(axis=0), edge.max(axis=0)
    jitter = Jitter("worn", left, top)
    svg = ""
    for _ in range(int((right - left) * (bottom - top) / 900)):
        x, y = jitter.uniform(left, right), jitter.uniform(top, bottom)
        size = jitter.vary(y / 17, 0.5)
        plate = dressed_stone(x, y, size, size * 0.22, ramp(SAND, jitter.uniform(0.3, 1)))
        svg += fade(plate, 0.7) + ellipse(x + size, y + 9, 2.4, 1.3, jitter.choice(SAND))
    return svg


def paint_causeway(canvas: Canvas) -> None:
    paint_shelf(canvas, "-20,420! 160,424 170,452 90,470 -20,474!", 44)
    paint_shelf(canvas, LEDGE, 30)
    paint_shelf(canvas, SHOAL, 24)
    puddles = "".join(
        ellipse(x, y, half, half * 0.15, WATER[0]) + wavelet(x - 4, y, half, WATER[2], 0.7)
        for x, y, half in ((650, 512, 26), (1000, 600, 30), (1022, 609, 16))
    )
    canvas.paint(puddles, wobble=1.2)
    _paint_bridge(canvas)
    for x, y in LANTERNS:
        _paint_lamp_post(canvas, x, y)
    stumps = fringe("10,452 60,462 130,452", -62, 24, LIMESTONE, 7)
    stumps += spike(1062, 548, -70, 26, LIMESTONE) + spike(1040, 544, -36, 18, LIMESTONE)
    rocks = "".join(
        boulder(x, y, radius, LIMESTONE[2], WEED[2])
        for x, y, radius in ((590, 508, 15), (612, 503, 9), (876, 604, 16), (900, 610, 10))
    )
    canvas.paint(stumps + rocks, rim=2, drop=3)
    ferns = ((160, 478, 34), (574, 584, 34), (1012, 534, 36), (930, 612, 30))
    canvas.paint("".join(fern(x, y, height, WEED) for x, y, height in ferns), drop=2)
    pads = ((566, 640, 24), (606, 656, 17), (412, 664, 22), (860, 660, 22), (330, 476, 12))
    lilies = "".join(lily_pad(*pad) for pad in pads) + water_lily(566, 636, 15, "#ff98c8")
    canvas.paint(lilies, glowing=True)
    for x, y in ((96, 468), (604, 590), (1046, 628)):
        canvas.glow(x, y - 16, 28, "#ff9860", 0.35)
        canvas.paint(glowcaps(x, y, y / 600, "#ffb070"), glowing=True, wobble=0.15)


def _paint_bridge(canvas: Canvas) -> None:
    """Planks bent over two bowed beams, with a handrail on the far side only."""
    canvas.wash(limb("340,584,20 440,604,16 540,590,20", STENCIL), colour="#285878", strength=0.7)
    deck = spline(DECK, closed=False, steps=5)
    wood = ("#68384c", "#b87850", "#e8b070")
    posts = [(x + 6, y - 18) for x, y in deck[1::6]]
    tops = [(x + (x - 440) / 14, y - 44) for x, y in posts]
    rail = "".join(timber([(*a, 8), (*b, 6)], wood, 3) for a, b in zip(posts, tops, strict=True))
    for (x, y), (next_x, next_y) in pairwise(tops):
        slack = ((x + next_x) / 2, (y + next_y) / 2 + 15)
        rail += line([(x, y + 6), slack, (next_x, next_y + 6)], ROPE, 3)
    piles = "".join(
        timber([(x, 540, 13), (x - lean, 590, 12)], wood) for x, lean in ((352, 4), (528, -4))
    )
    canvas.paint(rail + piles, form=3, rim=1.5)
    planks = timber([(x - 5, y + 23, 15) for x, y in deck[::5]], (INK, wood[0], wood[1]), 14)
    for x, y in deck:
        jitter = Jitter("plank", x)
        ends = [(x + 5, y - 18 + jitter.spread(2), 10.5), (x - 5, y + 18 + jitter.spread(2), 12)]
        tone = ramp(wood, jitter.uniform(0.55, 1))
        planks += place(limb(ends, wood[0]), 1, 3) + timber(ends, (wood[1], tone, wood[2]), 2)
        planks += ellipse(x - 4, y + 13, 1.2, 1.2, mix(wood[0], INK, 0.5))
    canvas.paint(planks, drop=3)


def _paint_lamp_post(canvas: Canvas, x: int, y: int) -> None:
    post = timber("-26,44,8 -30,-20,7 -26,-62,6 -10,-72,4 2,-64,3") + line("0,-64 0,-44", INK, 1.4)
    canvas.paint(place(post, x, y), rim=1.5, drop=2)
    canvas.glow(x, y - 24, 38, "#ffa040", 0.6)
    canvas.paint(place(lantern(), x, y - 8, 0.8), glowing=True, wobble=0.2)
