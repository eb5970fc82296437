"""The sunset, and the hills that the river comes down from."""

from tools.art.kit import STENCIL, Box, Canvas, Haze, Jitter, Svg, ellipse, gradient
from tools.art.pieces.distance import mountains, wooded_ridge
from tools.art.pieces.sky import cloud_bank, far_bird, starfield
from tools.art.pieces.trees import pine

SUN = (1075, 262)
HORIZON = 384
SKY = ("#403a84", "#7f54a0", "#d86e9c", "#ff9c8c", "#ffc890", "#ffdca0")
CLOUDS = (
    (1400, 118, 380, "#9858a4", "#e884a4"),
    (700, 112, 400, "#cc70a8", "#ffa8a4"),
    (1040, 62, 230, "#7850a0", "#d87ca8"),
    (1270, 196, 260, "#f094a4", "#ffc49c"),
    (870, 196, 220, "#ffb0a4", "#ffdca8"),
    (470, 200, 250, "#ffaca4", "#ffd0a4"),
    (1160, 284, 130, "#ffb494", "#ffe6b0"),
    (990, 252, 110, "#ffb89c", "#ffe6b0"),
)
PEAKS = (
    "200,330 440,226 530,280 650,204 760,276 846,262 1070,346 1270,252 1310,272 1390,196 1700,320"
)


def paint(canvas: Canvas) -> None:
    _paint_sky(canvas)
    paint_peaks(canvas)
    hills = wooded_ridge("200,322 400,314 620,326 840,350 1030,384", HORIZON + 4, "#8c5c9c", 13, 30)
    hills += wooded_ridge("1120,384 1260,346 1420,312 1700,296", HORIZON + 4, "#84569a", 13, 30)
    _paint_far(canvas, hills, Haze("#f8a09c", 310, 390, 0.15, 0.65))
    jitter = Jitter("far shore")
    firs = "".join(
        pine(x + jitter.spread(4), HORIZON + 3, jitter.vary(height, 0.35), "#624888", 3.8)
        for x in range(200, 1700, 8)
        if (height := abs(x - SUN[0]) * 0.09 - 12) > 6
    )
    _paint_far(canvas, firs, Haze("#e48ca0", 320, 390, 0.1, 0.45))
    canvas.glow(*SUN, 120, "#ffb060", 0.4)


def paint_peaks(canvas: Canvas) -> None:
    peaks = mountains(PEAKS, HORIZON + 4, "#a068a8", "#b874ac", SUN[0])
    _paint_far(canvas, peaks, Haze("#ffb49c", 220, 370, 0.05, 0.85))


def _paint_far(canvas: Canvas, shapes: Svg, haze: Haze) -> None:
    canvas.paint(shapes, rim=1.5, haze=haze, mottle=0.015, glowing=True)


def _paint_sky(canvas: Canvas) -> None:
    sky = gradient("0,0! 1920,0! 1920,720! 0,720!", SKY, (0, -10), (0, HORIZON))
    canvas.paint(sky, mottle=0.014, wobble=0, glowing=True)
    nightfall = ellipse(1860, 150, 480, 420, STENCIL)
    canvas.wash(nightfall, softness=90, strength=0.9, colour="#6858b4", grain=0.02)
    canvas.glow(*SUN, 230, "#ffb060", 0.7, 0.6)
    stars = starfield(Box(1150, 0, 700, 170), 50) + starfield(Box(400, 0, 750, 70), 22)
    canvas.paint(stars, wobble=0, glowing=True)
    canvas.paint(ellipse(*SUN, 50, 50, "#fff6d4"), mottle=0, glowing=True)
    for cloud in CLOUDS:
        canvas.paint(
            cloud_bank(*cloud), form=7, form_strength=0.12, mottle=0.018, wobble=0.6, glowing=True
        )
    skein = ((960, 140, 1.3), (992, 128, 1.1), (988, 156, 1), (1020, 120, 0.9), (1016, 168, 0.8))
    geese = "".join(far_bird(x, y, size, "#6a3c74") for x, y, size in skein)
    canvas.paint(geese, wobble=0, glowing=True)
