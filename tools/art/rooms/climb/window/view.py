"""The view, from meadow to space. The ground is at y = 0, and x = 0 is the window's middle."""

from itertools import pairwise

import numpy as np

from tools.art.kit import Box, Canvas, Jitter, ellipse, gradient, mix, place, ramp, star
from tools.art.pieces.sky import cloud_bank, far_bird
from tools.art.pieces.slapstick import lumpy_puff
from tools.art.rooms.climb.window import daytime, evening, ground, space

# One window's height, and 40 for each of a hundred floors.
HEIGHT = 214 + 40 * 100
BOX = Box(-72, -HEIGHT, 144, HEIGHT)
# The sky's colour at each height.
SKY = (
    (-10, "#fff4b8"), (130, "#f4f4b8"), (280, "#b4e8cc"), (520, "#84d4e4"), (1000, "#5cb4ec"),
    (1500, "#5498e4"), (1850, "#88b4ec"), (2080, "#d8dcdc"), (2260, "#ffdc88"), (2460, "#ffac58"),
    (2660, "#f47470"), (2860, "#b05c9c"), (3060, "#604898"), (3300, "#2c3078"),
    (3700, "#1c1c50"), (HEIGHT + 10, "#181038"),
)  # fmt: skip
FIRST_STARS, LAST_CLOUDS = 2800, 3120
# From the bottom up, each with its x, height and scale.
SIGHTS = (
    (daytime.kite, 0, 770, 1), (daytime.window_cleaner, 0, 930, 1), (daytime.geese, 0, 1105, 1),
    (daytime.goat_on_peak, 0, 1275, 1), (daytime.balloon, 0, 1465, 1),
    (daytime.sheep_cloud, -4, 1640, 1), (daytime.giants_slipper, 0, 1810, 1),
    (evening.flying_pig, 0, 1985, 1.1), (evening.wet_rainbow, 0, 2125, 1),
    (evening.penguin, 0, 2275, 1.1), (evening.sun, -8, 2430, 1), (evening.dragon, 0, 2575, 1),
    (evening.stork, 0, 2735, 1), (evening.learner_witch, 0, 2895, 1),
    (space.star_in_bed, 0, 3030, 1), (space.cow_over_moon, 0, 3200, 1),
    (space.washing_line, 0, 3360, 1), (space.fishing_mouse, 0, 3500, 1),
    (space.teapot, 0, 3655, 1), (space.saucer, 0, 3820, 1), (space.goldfish_comet, 0, 3960, 1),
    (space.planet, 0, 4090, 1),
)  # fmt: skip


def _sky_at(height: float) -> str:
    heights, colours = zip(*SKY, strict=True)
    return ramp(colours, float(np.interp(height, heights, np.linspace(0, 1, len(SKY)))))


def paint_sky(canvas: Canvas) -> None:
    bands = "".join(
        gradient(
            f"-80,{-high - 2}! 80,{-high - 2}! 80,{2 - low}! -80,{2 - low}!",
            (below, above),
            (0, -low),
            (0, -high),
        )
        for (low, below), (high, above) in pairwise(SKY)
    )
    canvas.paint(bands, mottle=0.01, wobble=0)
    jitter, stars = Jitter("view's stars"), ""
    for index, height in enumerate(range(FIRST_STARS, HEIGHT, 4)):
        x, brightness = jitter.spread(70), min(1, (height - FIRST_STARS) / 450)
        radius = jitter.uniform(0.5, 1.2)
        if index % 9:
            stars += ellipse(x, -height, radius, radius, "#fff4dc", brightness * jitter.random())
        else:
            stars += star(x, -height, radius * 4.5, "#fff4dc", brightness)
    for height, colour in (
        (3330, "#208878"),
        (3600, "#603090"),
        (3880, "#204898"),
        (4120, "#803070"),
    ):
        canvas.glow(jitter.spread(50), -height, 90, colour, 0.5, 1.3)
    canvas.paint(stars, mottle=0, wobble=0)


def paint_clouds(canvas: Canvas) -> None:
    """They thicken with height, then take the sunset's colours and thin out."""
    jitter, clouds = Jitter("view's clouds"), ""
    for index, height in enumerate(range(250, LAST_CLOUDS, 58)):
        sky, x = _sky_at(height), (-1) ** index * jitter.uniform(30, 66)
        light = "#ffffff" if height < 2200 else "#ffe4c0"
        pallor = float(np.interp(height, (250, 1600, 2500, LAST_CLOUDS), (0.6, 0.7, 0.55, 0.12)))
        width = float(np.interp(height, (250, 1700, LAST_CLOUDS), (60, 150, 90)))
        top, belly = mix(sky, light, pallor), mix(sky, light, pallor * 0.55)
        if 1150 < height < 2300:
            clouds += lumpy_puff(x * 1.3, -height - 16, 24, belly)
        clouds += cloud_bank(x, -height, jitter.vary(width), top, belly)
    for x, height in ((-44, 540), (-30, 552), (-52, 560), (46, 690), (34, 700), (50, 1385)):
        clouds += far_bird(x, -height, 0.6, "#4878a8")
    canvas.paint(clouds, mottle=0.008, wobble=0.2)


def paint_sights(canvas: Canvas) -> None:
    for draw, x, height, scale in SIGHTS:
        for layer in draw():
            ground.BRUSH.paint(canvas, place(layer, x, -height, scale))


PAINTERS = (
    paint_sky,
    paint_clouds,
    ground.paint_land,
    ground.paint_steeple,
    ground.paint_tree,
    ground.paint_giraffe,
    ground.paint_meadow,
    paint_sights,
)
