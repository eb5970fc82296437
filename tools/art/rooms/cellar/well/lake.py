"""The lake, and the cavern that fades away behind it."""

import math

from tools.art.kit import (
    STENCIL,
    Box,
    Canvas,
    Haze,
    Jitter,
    Svg,
    blob,
    fade,
    gradient,
    leaf,
    limb,
    mix,
    place,
    polygon,
    rectangle,
)
from tools.art.pieces.torrent import froth, torrent
from tools.art.pieces.water import reflect, ripples
from tools.art.rooms.cellar.well.rock import (
    LIMESTONE,
    MIST,
    WATER,
    column,
    fringe,
    paint_afloat,
    skirt,
    spike,
)

HORIZON = 318
FALL = "668,114,9 670,160,14 673,240,17 673,336,24"
NEAR_HALL = ("#204870", "#2c708c", "#58a8a8")
# Each hall of the cavern, farthest first: its roof, its colour, and its columns' x, foot and width.
HALLS = (
    (
        "200,300 420,230 600,190 720,176 850,210 1080,290",
        "#68c8a0",
        ((590, 320, 13), (756, 320, 16), (826, 320, 11), (470, 320, 16), (330, 320, 14)),
    ),
    (
        "150,240 380,170 560,128 700,104 860,150 1120,230",
        "#34948c",
        ((536, 330, 22), (812, 332, 24), (384, 332, 20), (1030, 330, 24)),
    ),
    (
        "100,170 300,110 520,66 700,52 900,84 1160,160",
        "#245c7c",
        ((282, 356, 36), (1062, 366, 40)),
    ),
)


def paint_cavern(canvas: Canvas) -> None:
    canvas.paint(rectangle(-9, -9, 1300, 740, "#409c94"), glowing=True)
    canvas.glow(700, 280, 230, "#e8ff98", 0.95, 0.6)
    lake = f"-9,{HORIZON}! 1290,{HORIZON}! 1290,730! -9,730!"
    depths = ("#98f0a8", "#2cc898", "#149084", "#145c74", "#182c5c")
    for depth, (roof, colour, columns) in enumerate(HALLS):
        tones = (mix(colour, LIMESTONE[0], 0.1 + depth * 0.12), colour, mix(colour, MIST, 0.3))
        mist = Haze(MIST, 130, 350, 0, 0.56 - depth * 0.15)
        ends = roof.split()
        vault = blob(f"-9,-9! -9,300! {ends[0]}! {roof} {ends[-1]}! 1290,300! 1290,-9!", colour)
        vault += fringe(roof, 60 + depth * 20, 16 + depth * 7, tones, 60 - depth * 8)
        pillars = "".join(column(x, foot, width, tones, 8) for x, foot, width in columns)
        if depth == 0:
            shore = fringe("180,320 640,320 1120,320", -54, 15, tones, 56)
            canvas.paint(vault + pillars + shore, haze=mist, glowing=True)
            canvas.paint(gradient(lake, depths, (0, HORIZON), (0, 720)), glowing=True)
            reflect(canvas, blob(lake, STENCIL), HORIZON, 0.22)
            continue
        for x, foot, width in columns:
            paint_afloat(canvas, column(x, foot, width, tones, 8), (x, foot), width)
        canvas.paint(vault + pillars, haze=mist, glowing=True, drop=5, drop_strength=0.2)


def paint_lake(canvas: Canvas) -> None:
    spout = limb("664,-9,96 666,50,48 668,110,26", NEAR_HALL[1])
    for y, half in ((96, 20), (70, 24), (44, 32), (16, 44)):
        spout += skirt(666, y, half, 24, NEAR_HALL)
    canvas.paint(spout, glowing=True, drop=3, drop_strength=0.3)
    canvas.glow(673, 330, 44, "#ffffff", 0.5, 0.5)
    canvas.glow(690, 400, 170, "#b8ff90", 0.45, 0.4)
    canvas.wash(limb("673,336,26 673,400,34 673,470,10", STENCIL), mode="screen", colour=MIST)
    waves = ripples(Box(60, 326, 1160, 170), ("#38b8a4", *WATER[1:]), 170, 40)
    waves += ripples(Box(-200, 520, 1500, 190), ("#143c64", "#28a8a0", "#70f0c0"), 150, 60)
    shoal = ((410, 596), (432, 612), (404, 622), (770, 452), (742, 444), (736, 464), (150, 600))
    fish = "".join(place(_minnow(), x, y, y / 600, x % 20 - 10) for x, y in shoal)
    canvas.paint(fish + waves, glowing=True, wobble=0.3)
    for x, y, height in ((618, 372, 40), (636, 376, 22), (852, 392, 58), (832, 396, 28)):
        stump = spike(x, y, -height, height * 0.36, ("#347088", "#58a4a8", "#a0e0c8"))
        paint_afloat(canvas, stump, (x, y), height * 0.2)
        canvas.paint(stump, glowing=True)


def _minnow() -> Svg:
    return fade(leaf(10, 0, 22, 180, MIST, 0.24) + polygon("-8,0 -17,-5 -17,5", MIST), 0.45)


def paint_waterfall(canvas: Canvas, phase: float) -> None:
    water = torrent(FALL, ("#88dcd0", "#c8f8e8", "#ffffff"), phase, 36)
    canvas.paint(water + froth(673, 334, 22, "#98e4d0", phase), glowing=True, wobble=0, mottle=0)


def paint_ripples(canvas: Canvas, phase: float) -> None:
    """The water's light, wavering on the roof."""
    jitter = Jitter("caustics")
    light = ""
    for index in range(18):
        x = 250 + index % 6 * 52 + jitter.spread(12)
        y = 92 + index // 6 * 17 - index % 6 * 8 + jitter.spread(3)
        turn = math.tau * (phase + jitter.random())
        wave = [
            (x + step * 13, y - step * 2 + 4 * math.sin(turn + step * 1.5), width)
            for step, width in enumerate((0.2, 2.4, 3.4, 2.4, 0.2))
        ]
        light += limb(wave, "#90ffc8", 0.3 + 0.24 * math.sin(turn))
    canvas.paint(light, glowing=True, wobble=0, mottle=0)
