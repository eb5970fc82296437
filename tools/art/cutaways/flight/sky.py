"""The whole country from above, from the castle to Puddlewick, as the sun comes up."""

from itertools import pairwise

from tools.art.kit import (
    Box,
    Canvas,
    Haze,
    Jitter,
    Point,
    Ramp,
    Svg,
    ellipse,
    gradient,
    limb,
    line,
    place,
    polygon,
    rectangle,
)
from tools.art.pieces.castle import castle, crag
from tools.art.pieces.distance import grove, mountains
from tools.art.pieces.sky import cloud_bank, far_bird, starfield
from tools.art.pieces.townscape import gabled_house

WIDTH, HORIZON = 2400, 500
SUN = (2130, 470)
AIR = "#ffd8b8"
FIELDS = ("#88c068", "#b8d470", "#ecd478", "#68a870", "#d8b070", "#a0cc88")
WOODS = ("#4c8c78", "#2c6068")
CASTLE = (250, 470, 1.7)
PUFF = "0,-100 80,-70 114,0 80,70 0,100 -80,70 -114,0 -80,-70"
CLOUD = ("#c8acdc", "#fcd8e0", "#fff8ec")


def paint_air(canvas: Canvas) -> None:
    colours = ("#383c94", "#5c74cc", "#88b4ec", "#f8c4d0", "#ffe4a8")
    whole = f"-9,-9! {WIDTH + 9},-9! {WIDTH + 9},730! -9,730!"
    canvas.paint(gradient(whole, colours, (900, -120), (980, 600)), mottle=0.006, wobble=0)
    canvas.paint(starfield(Box(0, 0, 900, 200), 70), wobble=0)
    canvas.glow(*SUN, 300, "#ffd080", 0.75, squash=0.6)
    canvas.paint(ellipse(*SUN, 74, 74, "#fffce0"), mottle=0)
    banks = (
        (700, 250, 360),
        (1200, 130, 280),
        (1330, 400, 300),
        (2000, 130, 340),
        (2300, 400, 220),
    )
    far = "".join(cloud_bank(*bank, "#f0d0e4", "#fff0d0") for bank in banks)
    canvas.paint(far, rim=3, mottle=0.006, wobble=0.8)
    flock = ((2250, 330, 1.5), (2290, 312, 1.2), (2306, 346, 1.0))
    canvas.paint("".join(far_bird(x, y, size, "#9c6c98") for x, y, size in flock), wobble=0)


def _ground(across: float, depth: float) -> Point:
    """`depth` runs from 0 at the horizon to 1 at the bottom. The world is a little round."""
    x = 1500 + across * (0.4 + depth)
    return x, HORIZON + 8 + 230 * depth**1.7 + ((x - 1500) / 320) ** 2


def paint_land(canvas: Canvas) -> None:
    peaks = "-20,520 120,420 420,510 620,440 820,510 1020,462 1300,512"
    peaks += " 1560,476 1900,514 2130,500 2420,520"
    canvas.paint(
        mountains(peaks, 580, "#9888c4", "#ecb4c4", SUN[0]),
        haze=Haze(AIR, 440, 540, 0.1, 0.7),
        mottle=0.008,
    )
    fields, woods = "", ""
    for row, (far, near) in enumerate(pairwise(step / 8 for step in range(10))):
        for column in range(-26, 16):
            jitter, left = Jitter("field", row, column), column * 150 + row * 47 % 150
            corners = [_ground(left, far), _ground(left + 150, far)]
            corners += [_ground(left + 150, near), _ground(left, near)]
            fields += polygon(corners, jitter.choice(FIELDS))
            fields += line([corners[0], corners[1], corners[1], corners[2]], WOODS[0], 1 + 3 * far)
            x, y = _ground(left + 75, near)
            if row and jitter.random() < (0.8 if x < 1300 else 0.14):
                woods += grove(x, y, 30 + 50 * far, 10 + 22 * far, WOODS)
    river = limb("1700,512,3 1560,530,7 1720,556,12 1600,596,20 1800,650,32 1700,730,54", "#a8dcf8")
    air = Haze(AIR, HORIZON, 680, 0.7, 0.04)
    canvas.paint(fields + river + woods, haze=air, mottle=0.01, wobble=0.5)
    canvas.paint(_puddlewick(), haze=air, rim=1, mottle=0.008, wobble=0.2)
    stronghold = castle(*CASTLE, "#a890c4", "#a04888", "#ffe088")
    stronghold += crag(*CASTLE, "#786ca4", "#c8a0c0", "#34587c")
    canvas.paint(stronghold, rim=1.5, haze=Haze(AIR, 470, 700, 0, 0.4), mottle=0.01, wobble=0.2)


def _puddlewick() -> Svg:
    belfry = rectangle(-13, -110, 26, 110, "#e8d8d0") + rectangle(4, -110, 9, 110, "#b0a4c0")
    belfry += polygon("-19,-108 0,-150 19,-108", "#6474b8") + ellipse(-3, -88, 7, 7, "#fff8e0")
    homes = (
        (-120, 0),
        (110, 2),
        (-60, 8),
        (56, 12),
        (170, 24),
        (-150, 32),
        (-20, 40),
        (96, 48),
        (-90, 58),
    )
    village = "".join(gabled_house(2130 + x, 640 + y, 0.8, AIR, 0) for x, y in homes)
    return place(belfry, 2130, 644, 0.8) + village


def billow(x: float, y: float, width: float, colours: Ramp = CLOUD) -> Svg:
    """A round heap of cloud about (x, y). `colours` are its shadow, its body and its lit tops."""
    jitter, heap = Jitter("billow", x, y), ellipse(x, y, width * 0.42, width * 0.17, colours[1])
    for rise, count in ((0.16, 3), (0.05, 5), (-0.08, 4)):
        for index in sorted(range(count), key=lambda index: -abs(index - count / 2)):
            across = (index - (count - 1) / 2) * width * 0.19
            radius = jitter.vary(width * 0.15, 0.2) - abs(across) * 0.12
            puff = gradient(PUFF, colours[::-1], (30, -80), (-20, 100))
            heap += place(puff, x + across, y - width * rise + abs(across) * rise, radius / 100)
    return heap


def paint_clouds(canvas: Canvas) -> None:
    heaps = ((40, 690, 420), (480, 700, 460), (860, 640, 260), (1240, 710, 420), (2420, 720, 320))
    for heap in heaps:
        canvas.paint(billow(*heap), mottle=0.008, wobble=0.7)


def paint_wisp(canvas: Canvas) -> None:
    """The map repeats it on a layer that rushes by."""
    canvas.paint(billow(1120, 720, 330), mottle=0, wobble=0.7)
