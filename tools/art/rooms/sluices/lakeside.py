"""The lake, the logs that hold it back, and the bank below them."""

from tools.art.kit import (
    Box,
    Canvas,
    Haze,
    Jitter,
    ellipse,
    fade,
    gradient,
    place,
    ramp,
    rectangle,
    ring,
)
from tools.art.pieces.distance import mountains, wooded_ridge
from tools.art.pieces.foliage import fern, foliage
from tools.art.pieces.millwork import gnawed_log, log_end
from tools.art.pieces.plants import flower_patch
from tools.art.pieces.undergrowth import moss
from tools.art.pieces.water import ripples
from tools.art.pieces.waterside import lily_pad, reeds
from tools.art.rooms.dam.materials import LEAVES, MEADOW, MIST, MOSS, WET_WOOD
from tools.art.rooms.dam.valley import SPECTRUM


def paint_lake(canvas: Canvas) -> None:
    sky = gradient(
        "-9,-9! 1130,-9! 1130,610! -9,610!", ("#6c88ac", "#b8d4d0", "#f0f0cc"), (0, 0), (0, 130)
    )
    bands = "".join(
        ring(610, 300, 420 - index * 7, 280 - index * 7, colour, 7.5)
        for index, colour in enumerate(SPECTRUM)
    )
    canvas.paint(sky + fade(bands, 0.55), mottle=0.015)
    skyline = "-10,120 120,60 300,110 460,76 620,116 780,70 900,104 1020,50 1130,110"
    canvas.paint(
        mountains(skyline, 160, "#7c9cb4", "#a4c0c4", 200),
        haze=Haze(MIST, 50, 140, 0.1, 0.6),
        mottle=0.012,
    )
    jitter = Jitter("low cloud")
    for level, colour in ((2, "#7c90b0"), (-16, "#5c7098")):
        billows = "".join(
            ellipse(x, level + jitter.spread(9), jitter.uniform(40, 70), 26, colour)
            for x in range(0, 1150, 56)
        )
        canvas.paint(billows, rim=3, sun=(560, 300), wobble=1)
    canvas.paint(wooded_ridge("-10,112 300,128 700,130 1130,110", 170, "#58948c", 22), mottle=0.02)
    lake = gradient(
        "-9,140! 1130,140! 1130,340! -9,340!", ("#b8dcdc", "#68acc4", "#4084ac"), (0, 140), (0, 300)
    )
    pads = lily_pad(524, 262, 16) + lily_pad(696, 232, 13) + lily_pad(690, 280, 17)
    canvas.paint(
        lake + ripples(Box(0, 146, 1120, 160), ("#d8f0ec", "#5898b8"), 200, 40) + pads, mottle=0.015
    )
    crowns = ((20, 30, 110, 60), (150, 0, 100, 40), (1110, 14, 90, 50))
    canvas.paint("".join(foliage(*crown, LEAVES, 13) for crown in crowns), drop=4)


def paint_dam(canvas: Canvas) -> None:
    canvas.paint(rectangle(-9, 312, 1140, 200, WET_WOOD[0]))
    jitter = Jitter("dam logs")
    for y in range(486, 310, -24):
        logs = ""
        for x in range(-150 + y * 7 % 130, 1120, 170):
            wood = (WET_WOOD[0], ramp(WET_WOOD, jitter.uniform(0.4, 0.9)), WET_WOOD[2])
            log = gnawed_log(jitter.uniform(130, 170), jitter.uniform(18, 25), wood)
            logs += place(log, x, y, angle=jitter.spread(3))
        canvas.paint(logs, form=6, rim=1.4, drop=4)
    ends = "".join(
        log_end(
            jitter.uniform(0, 1120), jitter.uniform(340, 470), jitter.uniform(9, 14), WET_WOOD[1]
        )
        for _ in range(16)
    )
    canvas.paint(ends, drop=3)
    tufts = "".join(
        moss([(x, 309), (x + 80, 303), (x + 164, 309)], MOSS) for x in range(0, 1120, 160)
    )
    canvas.paint(tufts, drop=3)


def paint_bank(canvas: Canvas) -> None:
    canvas.paint(
        MEADOW.turf("-10,496! 200,488 560,478 900,486 1130,480! 1130,610! -10,610!"), rim=2
    )
    jitter = Jitter("bank")
    grass = "".join(MEADOW.grass(jitter.uniform(0, 1120), y / 2, 20) for y in range(984, 1220))
    canvas.paint(grass, rim=1, wobble=0.2)
    ferns = "".join(
        fern(x, y, size, LEAVES[1:]) for x, y, size in ((330, 510, 60), (1100, 510, 70))
    )
    canvas.paint(ferns + reeds(24, 610, 150, LEAVES[:3], WET_WOOD[1]), drop=3)
    patches = ((110, 576, "#fff4e0"), (300, 572, "#ffe060"), (1060, 590, "#b8a0f0"))
    canvas.paint(
        "".join(flower_patch(x, y, 50, colour, 1.2) for x, y, colour in patches), wobble=0.2
    )
