"""The near rock: the cliff at each end, the gargoyle's column, and the dark rim of the cave."""

from tools.art.kit import (
    Canvas,
    Haze,
    Jitter,
    Svg,
    blob,
    ellipse,
    line,
    place,
    polygon,
    ring,
    spline,
)
from tools.art.pieces.basics import CREAM, STEEL, strokes
from tools.art.pieces.critters import SILK, cobweb
from tools.art.pieces.foliage import vine
from tools.art.pieces.furnishings import droplet
from tools.art.pieces.solid import hang
from tools.art.rooms.cellar.well.rock import (
    FRAME,
    LIMESTONE,
    WATER,
    WEED,
    column,
    crystals,
    flowstone,
    fringe,
    paint_afloat,
    skirt,
    spike,
)

WEST_CLIFF = "-20,-20! 330,-20! 270,70 224,150 212,260 226,350 244,420! -20,440!"
EAST_CLIFF = "1300,-20! 1010,-20! 1070,90 1104,200 1088,330 1076,450 1050,560! 1300,600!"
ROOF = "-20,150 90,84 260,34 520,4 800,6 1040,34 1200,90 1300,170"
WEB = (1040, 156)
PAIL = (470, 622)
LAKELIGHT = "#48d8b0"


def paint_cliffs(canvas: Canvas) -> None:
    pillar = column(936, 452, 76, LIMESTONE, -14)
    paint_afloat(canvas, pillar, (936, 452), 82)
    canvas.paint(pillar, form=20, rim=3, haze=Haze(LAKELIGHT, 300, 460, 0, 0.2))
    roots = fringe("850,456 900,462 970,462 1020,454", -62, 24, LIMESTONE, 13)
    canvas.paint(roots, rim=2, haze=Haze(LAKELIGHT, 400, 470, 0.1, 0.3))
    west = flowstone(WEST_CLIFF, 40, LIMESTONE)
    for x, y, half in ((206, 340, 32), (196, 240, 28), (204, 150, 38), (236, 62, 48)):
        west += skirt(x, y, half, 64, LIMESTONE)
    canvas.paint(west, form=14, rim=3, drop=6, haze=Haze(LAKELIGHT, 100, 440, 0.04, 0.2))
    east = flowstone(EAST_CLIFF, 56, LIMESTONE)
    for x, y, half in ((1096, 480, 44), (1110, 370, 40), (1122, 250, 40), (1100, 90, 56)):
        east += skirt(x, y, half, 84, LIMESTONE)
    canvas.paint(east, form=16, rim=3, drop=6)
    weed = "".join(
        vine([(x, y), (x + 5, y + drop / 2), (x - 2, y + drop)], WEED, 11, drop // 18)
        for x, y, drop in ((246, 70, 130), (268, 50, 90), (1130, 60, 150), (1158, 90, 100))
    )
    canvas.paint(weed, drop=3)
    for x, y, size, turn in (
        (222, 392, 46, 14),
        (972, 104, 40, 70),
        (1090, 352, 44, -40),
        (28, 384, 34, 0),
    ):
        canvas.glow(x, y - 10, size, "#c060e0", 0.4)
        canvas.paint(crystals(x, y, size, turn), glowing=True, wobble=0.2)
    web = "".join(place(cobweb(44), *WEB, angle=turn) for turn in range(10, 360, 90))
    guys = ("1040,156 968,124", "1040,156 1104,130", "1040,156 1098,214", "1040,156 1030,40")
    canvas.paint(web + strokes(guys, SILK, 1, 0.6), glowing=True, wobble=0.2)


def paint_leak(canvas: Canvas) -> None:
    """Somebody has put out a bucket to catch the drips, and keep the lake dry."""
    pail = polygon("-17,-26 17,-26 13,2 -13,2", "#b0b8d0") + ellipse(0, -26, 17, 4.5, WATER[1])
    pail += ring(0, -26, 17, 4.5, CREAM) + line("-17,-24 -8,-10 8,-10 17,-24", STEEL, 2)
    paint_afloat(canvas, place(pail, *PAIL), PAIL, 16)
    hang(canvas, pail, *PAIL, 1, 7)
    canvas.paint(_drips((PAIL[0] + 3, PAIL[1] - 44)), glowing=True, wobble=0)


def _drips(*spots: tuple[int, int]) -> Svg:
    return "".join(place(droplet(WATER[1]), x, y, 0.8) for x, y in spots)


def _glow_worms() -> Svg:
    """Beads of light on threads, where the roof is darkest."""
    jitter = Jitter("glow-worms")
    svg = ""
    for x, y in spline(ROOF, closed=False, steps=7):
        if abs(x - 640) > 330:
            top, drop = y - jitter.uniform(10, 60), jitter.uniform(20, 76)
            svg += line([(x, top), (x, top + drop)], WATER[1], 0.8, 0.3)
            for share, size in ((0.45, 1), (0.75, 1.4), (1, 2.2)):
                svg += ellipse(x, top + drop * share, size * 3, size * 3, WATER[1], 0.12)
                svg += ellipse(x, top + drop * share, size, size, "#c0ffc0", 0.9)
    return svg


def paint_frame(canvas: Canvas) -> None:
    roof = blob(f"-20,-20! -20,150! {ROOF} 1300,170! 1300,-20!", FRAME[1])
    roof += place(fringe(ROOF, 92, 40, FRAME, 50), 0, -8)
    for x, length, width in ((22, 300, 60), (318, 170, 46), (812, 156, 44), (1262, 290, 56)):
        roof += spike(x, 0, length, width, FRAME)
    floor = blob(
        "-20,640! 80,672 300,706 640,726 1000,706 1180,684 1300,650! 1300,740! -20,740!", FRAME[1]
    )
    floor += fringe("0,700 300,726 640,740 1000,726 1280,700", -74, 40, FRAME, 40)
    for x, height, width in ((14, 230, 66), (66, 120, 46), (1268, 130, 56), (990, 96, 40)):
        floor += spike(x, 730, -height, width, FRAME)
    for rock in (roof, floor):
        canvas.paint(rock, rim=2, rim_colour="#30a090", glowing=True)
    canvas.paint(_glow_worms(), glowing=True, wobble=0)
    canvas.paint(_drips((318, 188), (319, 228), (812, 174)), glowing=True, wobble=0)
