"""The great beehive oven, whose dials and mouth make a face."""

import math

from tools.art.kit import (
    STENCIL,
    Box,
    Canvas,
    Jitter,
    Point,
    Ramp,
    Svg,
    Trouper,
    blob,
    clip,
    ellipse,
    gradient,
    limb,
    line,
    place,
    polygon,
    ramp,
    ring,
    star,
)
from tools.art.pieces.bakes import CRUST, loaf
from tools.art.pieces.basics import CREAM, INK, SCARLET, both_sides, timber
from tools.art.pieces.critters import eyes, shut_eyes
from tools.art.pieces.furnishings import flame
from tools.art.pieces.vaulting import arch_curve, arch_stones, courses
from tools.art.rooms.bakery.plan import BEECH, COPPER, PINK

MIDDLE = 1128
BRICKS = ("#a8483c", "#cc6848", "#e8905c")
DRESSINGS = ("#e8c898", "#fff0cc")
DOME = "976,528! 976,400 992,306 1046,232 1128,204 1210,232 1264,306 1280,400 1280,528! 1128,552"
ARCH = arch_curve(MIDDLE, 428, 80, 104, 11)
MOUTH = polygon(ARCH, "#2c1c30")


def _bellied(x: float, y: float) -> Point:
    """Bricks crowd towards the dome's edges, and their courses bend round it."""
    turn = max(-1.57, min(1.57, x / 160))
    girth = 160 * math.sqrt(1 - min(0.9, (max(0, 420 - y) / 250) ** 2))
    return MIDDLE + girth * math.sin(turn), y + (y - 260) * 0.09 * math.cos(turn)


def paint_oven(canvas: Canvas) -> None:
    canvas.shade(MIDDLE, 540, 176, 26, softness=8)
    dome = blob(DOME, "#d8b090")
    bricks = courses(_bellied, Box(-250, 190, 500, 350), (38, 19), BRICKS)
    canvas.paint(dome + clip(dome, bricks), form=40, rim=3, drop=12, form_strength=0.55)
    _paint_hood(canvas)
    canvas.paint(arch_stones(ARCH, arch_curve(MIDDLE, 428, 103, 126, 11), DRESSINGS), drop=4)
    canvas.paint(
        MOUTH
        + clip(MOUTH, courses(_bellied, Box(-90, 320, 180, 110), (26, 14), ("#38202c", "#50303c")))
    )
    canvas.wash(line(ARCH[1:-1], STENCIL, 14), strength=0.5)
    for x, needle in ((1086, -40), (1170, 25)):
        canvas.paint(place(dial(needle), x, 280), form=3, rim=1.5, drop=3, wobble=0.2)
    store = arch_curve(MIDDLE, 544, 62, 62, 9)
    canvas.paint(
        polygon(store, "#402838")
        + arch_stones(store, arch_curve(MIDDLE, 544, 75, 75, 9), DRESSINGS),
        drop=2,
    )
    ledge = blob(
        "1008,428! 1248,428! 1256,438! 1254,452! 1128,462 1002,452! 1000,438!", DRESSINGS[0]
    )
    canvas.paint(
        ledge + blob("1008,427! 1248,427! 1256,438! 1128,446 1000,438!", DRESSINGS[1]),
        form=4,
        drop=7,
    )
    peel = timber("1232,566,8 1248,420,8 1258,330,8", BEECH) + blob(
        "1252,340! 1232,320 1238,256 1266,244 1290,262 1286,326 1264,342!", BEECH[1]
    )
    canvas.paint(peel, form=5, rim=2, drop=6)


def _paint_hood(canvas: Canvas) -> None:
    hood = "1030,244! 1076,200 1100,150 1102,-10! 1156,-10! 1156,150 1180,200 1226,244! 1128,250"
    svg = gradient(hood, COPPER, (1050, 0), (1206, 0))
    for y, reach in ((60, 28), (146, 30), (240, 98)):
        svg += line([(MIDDLE - reach, y), (MIDDLE, y + 5), (MIDDLE + reach, y)], COPPER[4], 10)
        svg += "".join(
            ellipse(MIDDLE + x, y + 5 - 5 * (x / reach) ** 2, 2, 2, COPPER[2])
            for x in range(6 - reach, reach, 14)
        )
    seams = both_sides(line("10,158 22,200 44,238", COPPER[4], 1.5, 0.6))
    canvas.paint(svg + place(seams, MIDDLE), form=8, rim=2, drop=7)


def dial(needle: float) -> Svg:
    return (
        ellipse(0, 0, 21, 21, COPPER[1])
        + ellipse(0, 0, 16, 16, "#fffaf0")
        + ring(0, 0, 13, 13, INK, 3, dashes="1 5.8")
        + place(limb("0,0,4 0,-14,1", SCARLET), angle=needle)
        + ellipse(0, 0, 5, 5, INK)
    )


def cat_head(*, awake: bool = False) -> Svg:
    ears = both_sides(polygon("3,-8 12,-18 13,-2", CRUST[1]) + polygon("7,-8 11,-14 11,-5", PINK))
    whiskers = both_sides(line("7,4 18,3", CREAM, 0.7) + line("7,6 17,8", CREAM, 0.7))
    return (
        ears
        + ellipse(0, 0, 14, 11, CRUST[0])
        + (eyes(0, -3, 4.6, 1) if awake else shut_eyes(0, -2, 0.8))
        + ellipse(0, 4, 2, 1.4, SCARLET)
        + whiskers
    )


def loaf_of_cat(*, awake: bool = False) -> Svg:
    tail = line("29,-6 22,-1 4,-1", CRUST[0], 5)
    return place(loaf(), 5) + place(cat_head(awake=awake), -17, -14) + tail


CAT = Trouper("toasty_cat", Box(1068, 490, 122, 68), loaf_of_cat, (MIDDLE, 546), 1.45)


def _coals(colours: Ramp) -> Svg:
    jitter = Jitter("coals")
    heap = (
        (MIDDLE + jitter.spread(62 - rise * 2.2), 424 - rise)
        for rise in range(14, -1, -1)
        for _ in range(3)
    )
    return "".join(
        ellipse(x, y, 8, 4.5, ramp(colours, jitter.random() ** 2), angle=jitter.spread(25))
        for x, y in heap
    )


def paint_embers(canvas: Canvas) -> None:
    canvas.shade(MIDDLE, 420, 60, 8)
    canvas.paint(_coals(("#483444", "#6c4850", "#b84430")), glowing=True, form=2)
    canvas.paint(limb("1120,408,1 1114,390,5 1126,372,4 1120,350,1", "#a898a8", 0.4))
    canvas.glow(MIDDLE, 416, 26, "#c83820", 0.3, 0.4)


def paint_fire(canvas: Canvas, phase: float) -> None:
    blaze = gradient(
        "1040,320! 1220,320! 1220,430! 1040,430!",
        ("#48142c", "#a82824", "#f07028"),
        (0, 320),
        (0, 430),
    )
    for index, (across, size) in enumerate(((-58, 1.1), (58, 1.2), (-34, 1.6), (34, 1.7), (0, 2))):
        blaze += place(flame(phase + index * 0.37), MIDDLE + across, 424, size)
    for spark in range(7):
        age = (phase + spark * 0.29) % 1
        blaze += star(
            1074 + spark * 18 + 5 * math.sin(age * 7), 400 - age * 70, 4 * (1 - age), "#fff4c0"
        )
    canvas.paint(
        clip(MOUTH, blaze + _coals(("#a82c20", "#ff8428", "#ffe070"))), glowing=True, mottle=0
    )


def paint_firelight(canvas: Canvas) -> None:
    canvas.glow(MIDDLE, 400, 72, "#ff9030", 0.55, 0.85)
    canvas.glow(MIDDLE - 10, 590, 70, "#ffa040", 0.4, 0.3)
