"""The dam, its sluice, and the sprung lever that opens it."""

import math
from itertools import pairwise

from tools.art.kit import (
    STENCIL,
    Canvas,
    Jitter,
    Point,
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
)
from tools.art.pieces.basics import SCARLET, boards, slab, timber
from tools.art.pieces.foliage import fern, foliage
from tools.art.pieces.furnishings import chain
from tools.art.pieces.masonry import dressed_stone, shingles
from tools.art.pieces.millwork import gnawed_log, log_end, polar
from tools.art.pieces.plants import foxglove
from tools.art.pieces.torrent import froth, torrent
from tools.art.pieces.undergrowth import moss
from tools.art.pieces.waterside import boulder, reeds
from tools.art.rooms.dam.materials import IRON, LEAVES, MOSS, NEW_WOOD, WATER, WET_WOOD, posts

FACE = "176,372! 320,374 520,376 720,366 900,346! 920,420 900,478! 720,496 520,504 330,496 180,470!"

CHANNEL = "400,508,34 350,522,56 270,524,52 190,506,40 150,474,28 142,436,18 128,398,13"
GATE_X = 346
PIVOT = (446, 440)
PULLEY = (420, 262)
SPRING_TOP = (484, 254)
LEVER_LENGTH = 176
RAISED, LOWERED = -46, 20


def paint(canvas: Canvas) -> None:
    _paint_logs(canvas)
    _paint_channel(canvas)
    _paint_gantry(canvas)


def _paint_logs(canvas: Canvas) -> None:
    jitter = Jitter("dam")
    canvas.shade(560, 496, 370, 22, softness=8)
    canvas.paint(blob(FACE, "#30283c"))
    for row in reversed(range(8)):
        logs, x = "", 170 + jitter.spread(16)
        while x < 860:
            length = min(jitter.uniform(70, 150), 890 - x)
            y = 380 + row * 16 - max(0, x - 560) * 0.075 - max(0, 300 - x) * 0.024 * row
            tone = ramp(("#54404c", "#7c5848", "#a07850"), jitter.random() * 0.6 + 0.4 - row * 0.06)
            log = gnawed_log(length, jitter.uniform(13, 19), (WET_WOOD[0], tone, WET_WOOD[2]))
            logs += place(log, x, y, angle=jitter.spread(5) - (x > 560) * 3)
            x += length + jitter.uniform(-4, 14)
        canvas.paint(logs, form=5, rim=1, drop=3)
    ends = "".join(
        log_end(x, y, jitter.uniform(9, 14), WET_WOOD[1])
        for x, y in (
            (214, 410),
            (250, 446),
            (540, 462),
            (640, 398),
            (690, 456),
            (812, 392),
            (850, 440),
            (770, 470),
        )
    )
    stakes = "".join(
        place(gnawed_log(116, 12, WET_WOOD), x, y, angle=-90 + jitter.spread(7))
        for x, y in ((196, 478), (660, 500), (796, 488), (884, 474))
    )
    canvas.paint(ends + stakes, form=4, rim=1.2, drop=4)
    canvas.paint(
        moss("170,366 230,364 292,368", MOSS, 22)
        + moss("420,368 560,366 720,356 904,338", MOSS, 20),
        drop=3,
    )
    canvas.wash(
        line("190,474 330,496 520,502 720,494 900,474", STENCIL, 36), softness=12, strength=0.5
    )
    ferns = "".join(
        fern(x, y, height, LEAVES[1:])
        for x, y, height in ((520, 510, 44), (700, 502, 52), (830, 492, 46))
    )
    canvas.paint(ferns + foliage(196, 456, 34, 24, LEAVES, 10), drop=2)
    bank = ((900, 372, 40, 36), (912, 424, 36, 40), (900, 468, 40, 26), (172, 392, 26, 28))
    canvas.paint("".join(foliage(*bush, LEAVES, 10) for bush in bank), drop=4)
    canvas.paint(
        "".join(
            foxglove(x, y, height, "#e078c0")
            for x, y, height in ((778, 506, 76), (796, 504, 56), (668, 508, 60))
        ),
        drop=2,
        wobble=0.2,
    )


def _paint_channel(canvas: Canvas) -> None:
    jitter = Jitter("channel")
    bed = limb(CHANNEL, "#6c6468")
    pebbles = "".join(
        dressed_stone(
            jitter.uniform(110, 410),
            jitter.uniform(410, 550),
            jitter.uniform(4, 10),
            jitter.uniform(2.5, 5),
            ramp(("#84808c", "#b4b0a8"), jitter.random()),
        )
        for _ in range(170)
    )
    canvas.paint(bed + clip(bed, pebbles), form=9, sun=(300, 2000), wobble=1.2)
    rocks = ((412, 536, 24), (372, 556, 15), (246, 560, 17), (206, 546, 12))
    canvas.paint("".join(boulder(*rock, "#9094a0", MOSS[1]) for rock in rocks), form=4, drop=3)
    canvas.paint(reeds(176, 470, 56, LEAVES[1:], "#6c4038"), wobble=0.2)


def _paint_gantry(canvas: Canvas) -> None:
    canvas.paint(polygon("298,362 394,362 398,504 294,504", "#20283c"))
    frame = posts(
        "292,510,22 294,380,19 292,250,18",
        "402,512,22 400,380,19 402,250,18",
        "446,516,30 446,470,24 446,426,24",
        "274,250,18 400,248,18 530,248,17",
    )
    frame += posts("520,380,13 522,310,12 520,250,12")
    canvas.paint(frame, form=6, rim=1.5, drop=5)
    roof = shingles("296,206 400,212 506,204", "270,232 400,236 534,230", 3, 17, size=0.8)
    canvas.paint(roof + posts("286,194,9 400,199,9 516,192,9"), drop=5, rim=1.5)
    canvas.paint(moss("300,192 340,194 384,196", MOSS, 16))


def spring(start: Point, end: Point) -> Svg:
    across, down = end[0] - start[0], end[1] - start[1]
    length, coils = math.hypot(across, down), 11
    turns = ""
    for coil in range(coils):
        near, far = (8 + (length - 16) * step / coils for step in (coil, coil + 1))
        middle = (near + far) / 2
        turns += line([(middle, 13), (far, -13)], "#a0acc8", 3.2)
        turns += line([(near, -13), (near + 3, 0), (middle, 13)], IRON, 6) + line(
            [(near, -13), (near + 3, 0), (middle, 13)], "#e0e8f4", 3.6
        )
    ends = line("0,0 8,-13", IRON, 4) + line([(length - 8, -13), (length, 0)], IRON, 4)
    return place(ends + turns, *start, angle=math.degrees(math.atan2(down, across)))


def _paint_works(canvas: Canvas, angle: float, lift: float, *, sprung: bool) -> None:
    """The lever hauls on a chain that runs over two pulleys to the gate."""

    def along(reach: float) -> Point:
        across, down = polar(reach, angle)
        return PIVOT[0] + across, PIVOT[1] + down

    gate = boards(
        polygon("-44,-140 44,-140 44,0 -44,0", STENCIL), ("#1c4454", "#347880", "#60a8a0")
    )
    for y in (-124, -28):
        gate += slab(-43, y, 86, 9, IRON, 2) + "".join(
            ellipse(x, y + 4.5, 2.2, 2.2, "#b8c0d0") for x in (-32, 0, 32)
        )
    gate += line("-12,-82 -6,-87 0,-82 6,-77 12,-82", "#fff4dc", 3) + line(
        "-12,-70 -6,-75 0,-70 6,-65 12,-70", "#fff4dc", 3
    )
    canvas.paint(place(gate, GATE_X + 1, 500 - lift), form=6, rim=1.5, drop=3)
    run = ((GATE_X, 360 - lift), (GATE_X, 262), PULLEY, along(56))
    links = "".join(chain(start, end, "#c0c8d8", 7) for start, end in pairwise(run))
    links += "".join(
        ellipse(x, y, 11, 11, NEW_WOOD[1]) + ellipse(x, y, 3.5, 3.5, IRON)
        for x, y in ((GATE_X + 6, 266), (PULLEY[0], PULLEY[1] + 4))
    )
    canvas.paint(links + (spring(SPRING_TOP, along(92)) if sprung else ""), drop=2, wobble=0.15)
    arm = timber(
        [(-26, 0, 26), (70, 0, 20), (LEVER_LENGTH - 30, 0, 14)], ("#c88420", "#f8c838", "#ffe888")
    )
    arm += line([(LEVER_LENGTH - 40, 0), (LEVER_LENGTH, 0)], SCARLET, 17) + ellipse(
        LEVER_LENGTH, 0, 14, 14, SCARLET
    )
    arm += (
        slab(88, -10, 8, 20, IRON, 2) + ellipse(0, 0, 17, 17, IRON) + ring(0, 0, 8, 8, "#b8c0d0", 4)
    )
    canvas.paint(
        place(arm, *PIVOT, angle=angle), form=5, form_strength=0.45, rim=1.6, drop=4, wobble=0.25
    )


def paint_shut(canvas: Canvas) -> None:
    _paint_works(canvas, RAISED, 0, sprung=True)


def paint_open(canvas: Canvas) -> None:
    _paint_works(canvas, LOWERED, 78, sprung=False)


def paint_gush(canvas: Canvas, phase: float) -> None:
    canvas.paint(torrent(CHANNEL, WATER, phase, 90), mottle=0)
    canvas.paint(
        torrent("347,422,86 347,446,88 345,480,96 342,520,112", WATER[1:], phase, 60), mottle=0
    )
    splashes = ((346, 520, 62), (262, 526, 28), (190, 504, 17))
    canvas.paint("".join(froth(*splash, WATER[2], phase) for splash in splashes), mottle=0)
