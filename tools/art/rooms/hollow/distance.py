"""The night sky, the moon, and the castle with its one lit window."""

from typing import NamedTuple

from tools.art.kit import Box, Canvas, Colour, Haze, Jitter, blob, clip, ellipse, gradient, ring
from tools.art.pieces.castle import castle
from tools.art.pieces.distance import mountains, wooded_ridge
from tools.art.pieces.foliage import foliage
from tools.art.pieces.sky import cloud_bank, starfield
from tools.art.pieces.trees import forest_tree, pine

MOON = (440, 192)
SKY = ("#141c50", "#20387c", "#3468a4", "#6cb0c8")
CRATERS = ((-30, -24, 17), (-8, -42, 9), (28, 14, 21), (-34, 26, 10), (6, 46, 8), (38, -30, 7))


class Hour(NamedTuple):
    """The colours of the distance, and the `gloom` of the wood behind the oak."""

    mist: Colour
    peaks: tuple[Colour, Colour]
    keep: tuple[Colour, Colour, Colour]
    hill: Colour
    firs: tuple[Colour, Colour]
    gloom: float


NIGHT = Hour(
    mist="#78b4d0",
    peaks=("#4070ac", "#4c7cb8"),
    keep=("#4c70b0", "#283c80", "#20306c"),
    hill="#2c4c88",
    firs=("#386498", "#28507c"),
    gloom=0.8,
)


def paint(canvas: Canvas) -> None:
    sky = gradient("0,0! 1280,0! 1280,720! 0,720!", SKY, (0, 0), (0, 430))
    canvas.paint(sky, mottle=0.025, wobble=0, glowing=True)
    canvas.paint(starfield(Box(100, 20, 760, 330), 170, "#e4f0ff"), wobble=0, glowing=True)
    _paint_moon(canvas)
    for cloud in ((690, 176, 150, "#3c60a8", "#6c9ccc"), (310, 160, 190, "#3c60a8", "#84b0d8")):
        canvas.paint(cloud_bank(*cloud), rim=2, mottle=0.02, wobble=0.6, glowing=True)
    paint_land(canvas, NIGHT)


def paint_land(canvas: Canvas, hour: Hour) -> None:
    peaks = mountains("120,380 400,330 500,366 640,318 860,390", 440, *hour.peaks, MOON[0])
    canvas.paint(peaks, haze=Haze(hour.mist, 320, 410, 0.1, 0.8), mottle=0.015, glowing=True)
    _paint_castle(canvas, hour)

    jitter = Jitter("firs")
    for foot, colour, shortest in zip((432, 452), hour.firs, (36, 44), strict=True):
        firs = "".join(
            pine(x, foot, jitter.vary(shortest + max(0, x - 600) * 0.3, 0.35), colour, 4)
            for x in range(0, 1300, 13)
        )
        canvas.paint(firs, haze=Haze(hour.mist, foot - 70, foot, 0.05, 0.5), glowing=True)
    canvas.shade(1160, 240, 260, 300, softness=50, strength=hour.gloom)
    leaves = ("#1c3460", "#2c5478", "#4c8498")
    trees = "".join(forest_tree(x, 470, 22, "#2c4474", leaves) for x in (1080, 1170, 1250))
    canvas.paint(trees, haze=Haze("#4c84b0", 200, 470, 0, 0.5))
    bushes = "".join(foliage(x, 452, 52, jitter.vary(28), leaves, 10) for x in range(620, 1300, 62))
    canvas.paint(bushes, haze=Haze(NIGHT.mist, 420, 480, 0.1, 0.3))


def _paint_moon(canvas: Canvas) -> None:
    x, y = MOON
    canvas.glow(x, y, 210, "#70b0e0", 0.5)
    canvas.glow(x, y, 105, "#e0f4ff", 0.75)
    halo = ring(x, y, 112, 112, "#ffffff", 7)
    canvas.wash(halo, softness=4, strength=0.2, mode="screen", colour="#c8e8ff")
    disc = ellipse(x, y, 74, 74, "#fffbdc")
    craters = "".join(
        ellipse(x + across, y + down, radius, radius * 0.9, "#d4dcc8", 0.6)
        for across, down, radius in CRATERS
    )
    canvas.paint(disc + clip(disc, craters), form=9, form_strength=0.14, mottle=0.015, glowing=True)


def _paint_castle(canvas: Canvas, hour: Hour) -> None:
    keep = castle(280, 346, 0.7, *hour.keep)
    canvas.paint(keep, rim=1, wobble=0.2, mottle=0.02, glowing=True)
    hill = wooded_ridge("150,420 210,366 280,354 340,364 400,400 480,424", 440, hour.hill, 15, 14)
    canvas.paint(hill, haze=Haze(hour.mist, 350, 420, 0, 0.55), glowing=True)
    canvas.glow(296, 272, 15, "#ffa020", 0.95)
    window = blob("293,277! 293,270 296,266 299,270 299,277!", "#fff0a0")
    canvas.paint(window, wobble=0, glowing=True)
