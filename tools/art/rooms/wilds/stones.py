"""The leaning standing stones, one of which is asleep."""

import math

from tools.art.kit import Canvas, Haze, Jitter, Svg, blob, clip, ellipse, line, place
from tools.art.pieces.foliage import fern
from tools.art.pieces.plants import blossom, toadstool
from tools.art.pieces.undergrowth import moss
from tools.art.rooms.wilds.materials import FLOOR, LEAVES, MIST, MOSS

GRANITE = "#a8b0b0"
CARVED = "#48546c"
SLAB = "-44,4! -50,-60 -44,-140 -28,-186 6,-198 34,-180 46,-120 48,-50 44,4! 0,8"
# Foot, scale and lean of each stone that bears a glowing spiral, and how much mist hides it.
MARKED = ((978, 500, 1.16, 6, 0.05), (46, 496, 0.62, -12, 0.25), (84, 486, 0.36, 14, 0.3))
SLEEPER = (966, 528)
SLEEPER_SCALE, SLEEPER_LEAN = 0.92, -7


def paint(canvas: Canvas) -> None:
    for x, y, scale, lean, mist in MARKED:
        stone = place(
            _slab(x) + moss("-36,-170 -10,-198 30,-184", MOSS, 22),
            x,
            y,
            scale * 0.66,
            lean,
            squash=1.6,
        )
        canvas.paint(stone, form=12, rim=2.5, haze=Haze(MIST, y - 200, y, mist * 0.4, mist * 1.5))
        rune = place(place(_spiral(), 0, -166), x, y, scale, lean)
        canvas.wash(rune, softness=4, strength=0.9, mode="screen", colour="#30e0c8")
        canvas.paint(rune, wobble=0.2, glowing=True)
    canvas.shade(994, 420, 26, 90, softness=10, strength=0.6)
    canvas.paint(fern(70, 504, 40, LEAVES[1:]) + fern(28, 504, 32, LEAVES[1:]), drop=2)
    _paint_sleeper(canvas)


def _slab(seed: float) -> Svg:
    jitter = Jitter("slab", seed)
    body = blob(SLAB, GRANITE)
    lichen = "".join(
        ellipse(
            jitter.spread(50),
            jitter.uniform(-190, 0),
            jitter.uniform(2, 7),
            jitter.uniform(1.5, 4),
            jitter.choice(("#d8d8a8", "#8494a0")),
            0.6,
        )
        for _ in range(46)
    )
    cracks = line("46,-44 30,-36! 32,-22! 22,-12", CARVED, 1.4, 0.6) + line(
        "-46,-150 -32,-146! -28,-154", CARVED, 1.4, 0.6
    )
    return body + clip(body, lichen + cracks)


def _spiral() -> Svg:
    coil = [
        (step * math.cos(step * 0.8), step * 1.15 * math.sin(step * 0.8)) for step in range(1, 18)
    ]
    return line(coil, "#d0fff0", 2.8) + "".join(
        ellipse(0, y, 2.6, 2.6, "#d0fff0") for y in (32, 44)
    )


def _paint_sleeper(canvas: Canvas) -> None:
    """His face is a sprite, so that it can talk."""

    def placed(svg: Svg) -> Svg:
        return place(svg, *SLEEPER, SLEEPER_SCALE, SLEEPER_LEAN)

    canvas.shade(SLEEPER[0] - 12, SLEEPER[1] + 2, 64, 10)
    canvas.paint(placed(_slab(0)), form=18, rim=3, drop=4)
    hair = moss("-44,-156 -28,-190 6,-202 34,-184 44,-150", MOSS, 28)
    hair += toadstool(14, -196, 0.8, lean=14) + blossom(-26, -184, 8, "#fff4dc")
    canvas.paint(placed(hair), drop=2.5)
    canvas.paint("".join(FLOOR.grass(x, 538 - (x - 920) * 0.08, 30) for x in range(922, 1016, 8)))
