"""The vegetable patch. The scarecrow stands in the middle of it."""

from tools.art.kit import (
    SOLID,
    Box,
    Canvas,
    Jitter,
    Svg,
    Trouper,
    blob,
    clip,
    ellipse,
    leaf,
    limb,
    line,
    place,
    polygon,
    ramp,
    star,
)
from tools.art.pieces.basics import CREAM, INK, SCARLET, both_sides, slab, timber
from tools.art.pieces.critters import PINK
from tools.art.pieces.foliage import frond
from tools.art.pieces.solid import paint_solid

PLOT = "770,492 900,486 1046,490 1086,530 1060,560 900,566 766,562 748,530"
CABBAGE = ("#2c7068", "#58a884", "#a8dc9c", "#e0f4b8")
WILLOW = ("#70483c", "#b88858", "#e0b878")


def paint(canvas: Canvas) -> None:
    _paint_hurdle(canvas)
    soil = blob(PLOT, "#80544c")
    jitter = Jitter("clods")
    marks = "".join(
        line([(700, y + 3), (900, y - 2), (1100, y + 2)], "#583850", 5)
        + line([(700, y - 4), (900, y - 9), (1100, y - 5)], "#a87458", 4)
        for y in (508, 528, 550)
    )
    for _ in range(160):
        tone = jitter.choice(("#583850", "#b88868"))
        marks += ellipse(
            jitter.uniform(716, 1086), jitter.uniform(486, 566), jitter.vary(3, 0.5), 1.4, tone
        )
    canvas.paint(soil + clip(soil, marks), wobble=1.2)
    paint_solid(canvas, "".join(carrot(x, 504) for x in range(772, 1050, 24)))
    for x, y, size in (
        (826, 528, 0.8),
        (866, 524, 0.7),
        (968, 526, 0.8),
        (838, 560, 1),
        (784, 552, 0.95),
    ):
        paint_solid(canvas, cabbage(), x, y, size, shadow=20)


def _paint_hurdle(canvas: Canvas) -> None:
    jitter = Jitter("hurdle")
    svg = "".join(
        timber([(x, 494, 7), (x, 466, 7), (x + jitter.spread(3), 440, 6)], WILLOW, 2)
        for x in range(770, 1060, 40)
    )
    for row, y in enumerate(range(486, 450, -5)):
        weave = [(x, y + 2 * (-1) ** (row + index)) for index, x in enumerate(range(762, 1070, 37))]
        svg += line(weave, WILLOW[0], 6) + line(weave, ramp(WILLOW, jitter.uniform(0.4, 1)), 3.6)
    canvas.paint(svg, rim=1.2)


def carrot(x: float, y: float) -> Svg:
    tops = "".join(frond(x, y - 6, 26, lean - 90, "#88c850", lean) for lean in (-28, 2, 30))
    return tops + blob([(x - 5, y + 2), (x - 5, y - 6), (x + 5, y - 6), (x + 5, y + 2)], "#f88830")


def cabbage() -> Svg:
    svg = "".join(leaf(0, -3, 30, angle, CABBAGE[0], 0.5) for angle in (-170, -130, -50, -10))
    svg += ellipse(0, -16, 15, 14, CABBAGE[2]) + line("-6,-28 4,-20 6,-8", CABBAGE[3], 1.6)
    return svg + both_sides(
        leaf(-2, 0, 29, -42, CABBAGE[1], 0.42) + line("0,-2 14,-14", CABBAGE[2], 1.2)
    )


def prize_marrow() -> Svg:
    """Tucked up with a pillow and a blanket, and wearing its rosette."""
    body = blob("-50,-16 -36,-38 10,-38 44,-44 56,-24 36,-2 -30,0", "#389048")
    stripes = "".join(
        line([(-52, -18), (-20, y), (30, y - 3), (56, -28)], "#c8e070", 3) for y in (-32, -20, -8)
    )
    blanket = blob("-56,2! -52,-28 -32,-43 2,-42! 0,-20 6,2!", "#f8e8d8")
    checks = "".join(
        line([(x, -46), (x - 3, -20), (x, 4)], SCARLET, 6, 0.6) for x in range(-48, 6, 13)
    )
    checks += "".join(line([(-58, y + 3), (8, y)], SCARLET, 6, 0.6) for y in range(-38, 4, 13))
    rosette = polygon("-2,0 -9,20 -3,17 0,4 4,18 10,19 3,0", "#3868d0") + star(
        0, 0, 12, "#4880e8", tips=12, waist=0.78
    )
    rosette += ellipse(0, 0, 6, 6, "#ffdc58") + line("0,-3 0,3", INK, 1.6)
    return (
        slab(26, -14, 36, 12, CREAM, 9)
        + limb("52,-30,9 62,-36,6 64,-44,5", "#88783c")
        + body
        + clip(body, stripes)
        + blanket
        + clip(blanket, checks)
        + place(rosette, 24, -26)
    )


def miner() -> Svg:
    """Up for a look round, in a miner's helmet."""
    fur = "#605070"
    svg = blob("-15,-6! -15,-32 0,-44 15,-32 15,-6!", fur) + ellipse(0, -26, 5, 4, PINK)
    svg += both_sides(line("4,-32 7,-34 10,-32", CREAM, 1.4)) + slab(-2, -21, 4, 3, CREAM, 1)
    svg += blob("-16,-39! -10,-51 0,-54 10,-51 16,-39!", "#ffc830") + ellipse(
        0, -46, 4.5, 4.5, "#fffce8"
    )
    return svg


def molehill(*, paws: bool = True) -> Svg:
    earth = blob("-32,2! -20,-10 -6,-13 10,-14 22,-8 32,2! 0,5", "#885850")
    return earth + both_sides(
        ellipse(14, -13, 6, 4.4, PINK) * paws + ellipse(19, -2, 3, 1.6, "#b88868")
    )


MARROW = Trouper(
    "marrow_in_bed",
    Box(946, 506, 148, 76),
    prize_marrow,
    (1016, 562),
    shadow=54,
    brush=SOLID,
    picture="marrow",
)
MINER = Trouper(
    "lost_mole",
    Box(612, 398, 80, 72),
    lambda: miner() + molehill(),
    (652, 452),
    0.85,
    shadow=26,
    brush=SOLID,
    picture="mole",
)
CUTOUTS = (MARROW.cutout, MINER.cutout)
