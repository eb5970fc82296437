"""The hill cut open, to show the chute that loops from the mill down to the bakery."""

import math

from tools.art.kit import (
    Canvas,
    Grade,
    Jitter,
    Room,
    Style,
    Svg,
    blob,
    clip,
    ellipse,
    gradient,
    limb,
    line,
    place,
    polygon,
    ring,
    spline,
)
from tools.art.pieces.bakes import pretzel
from tools.art.pieces.basics import (
    BRASS,
    CREAM,
    INK,
    OAK,
    SCARLET,
    around,
    both_sides,
    slab,
    striped,
    strokes,
)
from tools.art.pieces.critters import PINK, eyes, snores
from tools.art.pieces.distance import wooded_ridge
from tools.art.pieces.foliage import foliage
from tools.art.pieces.plants import flower_patch
from tools.art.rooms.mill.materials import GOLD, RUSSET, TEAL

# The map's `mark_chute` points follow this line.
CHUTE = (
    "700,115 690,215 610,335 460,381 350,335 330,245 420,187"
    " 510,245 490,335 380,385 250,355 160,301 96,335 84,360"
)
GROUND = (
    "820,127! 660,115 520,101 380,109 260,155 212,265 200,385 160,439 -20,445! -20,470! 820,470!"
)
COPPER = ("#5c2830", "#c8683c", "#f0a868", "#fcd098")


def _mill() -> Svg:
    wheel = around(line("0,0 0,-36", OAK[1], 4) + slab(-6, -42, 12, 6, OAK[1], 1), 8) + ring(
        0, 0, 30, 30, OAK[2], 7
    )
    walls = slab(-46, -60, 92, 60, CREAM) + slab(-46, -26, 92, 26, "#d8b090", 2)
    walls += strokes(("-46,-27 46,-27", "-20,-27 -20,-58", "20,-27 20,-58"), OAK[0], 3.4)
    walls += both_sides(slab(28, -48, 9, 12, "#f8b850", 3)) + blob(
        "-13,1! -13,-30 0,-42 13,-30 13,1!", TEAL[1]
    )
    thatch = blob("-62,-52! -34,-84 0,-108! 34,-84 62,-52! 0,-58", GOLD[2])
    straw = strokes([[(x / 4, -104), (x, -52)] for x in range(-60, 61, 8)], GOLD[1], 1.4)
    return (
        place(wheel, 62, -34) + walls + thatch + clip(thatch, straw) + ellipse(0, -74, 8, 9, OAK[0])
    )


def _bakery() -> Svg:
    awning = striped(polygon("-54,-52 54,-52 60,-36 -60,-36", INK), (CREAM, "#f08890"), 10, 90)
    shop = (
        slab(-54, -80, 108, 80, "#9cdcbc")
        + slab(-42, -34, 46, 24, "#fff0b8")
        + slab(18, -36, 24, 36, SCARLET)
    )
    return (
        shop
        + awning
        + polygon("-68,-76 -44,-116 44,-116 68,-76", "#c4533f")
        + place(pretzel(), 0, -68, 0.6)
    )


def _bedroom() -> Svg:
    """A mole's."""
    burrow = ellipse(0, -20, 62, 42, "#f8d890")
    mole = (
        ellipse(-24, -24, 16, 14, "#605068")
        + ellipse(-18, -20, 5, 4, PINK)
        + place(both_sides(line("3,0 6,2 9,0", CREAM, 1.6)), -24, -29)
    )
    bed = (
        slab(-46, -24, 6, 34, OAK[1])
        + slab(38, -12, 6, 22, OAK[1])
        + slab(-40, -14, 78, 14, TEAL[2], 6)
    )
    return burrow + mole + bed + place(snores(0.5, INK), -8, -30, 0.6)


def _fossil() -> Svg:
    """A dinosaur, with its cup of tea."""
    ribs = strokes(
        [[(x, -8 + x * x / 200), (x - 3, 18 - abs(x) / 3)] for x in range(-20, 25, 9)], CREAM, 3
    )
    spine = line("-62,14 -30,-2 0,-9 28,-6 42,-30", CREAM, 5) + line("26,0 40,10 52,4", CREAM, 3)
    skull = blob("34,-30 40,-46 68,-42 70,-30", CREAM) + ellipse(47, -38, 3.4, 3.4, INK)
    legs = strokes(("-22,4 -18,28! -8,30", "14,6 18,30! 28,30"), CREAM, 4)
    return (
        ribs + spine + skull + legs + slab(52, -6, 13, 10, TEAL[2], 3) + ring(68, -1, 4, 4, TEAL[2])
    )


def paint_sky(canvas: Canvas) -> None:
    sky = gradient(
        "-9,-9! 810,-9! 810,460! -9,460!", ("#58a0a8", "#f8d890", "#f8b078"), (0, -40), (0, 400)
    )
    clouds = "".join(ellipse(x, y, 44, 9, "#fff0d8") for x, y in ((90, 95), (124, 84), (300, 60)))
    canvas.paint(sky + ellipse(60, 170, 30, 30, "#fff8dc") + clouds, mottle=0.015, wobble=1)
    canvas.paint(wooded_ridge("-10,290 120,270 260,300", 460, "#dc9c80", 22), mottle=0.02)
    for x, y, leaves in ((300, 84, GOLD), (390, 58, RUSSET), (530, 52, GOLD)):
        canvas.paint(
            limb([(x, y + 64, 13), (x + 2, y, 7)], OAK[0]) + foliage(x, y, 46, 34, leaves, 9),
            rim=1.5,
        )


def paint_earth(canvas: Canvas) -> None:
    jitter, earth = Jitter("hill"), blob(GROUND, "#80503c")
    canvas.paint(place(blob(GROUND, "#98a840"), -8, -11), rim=3, wobble=1.6)
    strata = strokes(
        [[(160, y), (400, y - 24), (620, y + 14), (820, y - 10)] for y in (225, 335, 445)],
        "#684038",
        46,
    )
    strata += "".join(
        limb(
            [(x, 90, 11), (x + jitter.spread(14), 135, 6), (x + jitter.spread(34), 175, 1)],
            "#c09868",
        )
        for x in (296, 306, 384, 396, 524)
    )
    canvas.paint(earth + clip(earth, strata), form=14, mottle=0.06, wobble=1.2)
    pebbles = "".join(
        ellipse(
            jitter.uniform(200, 800),
            jitter.uniform(135, 450),
            jitter.uniform(4, 10),
            4.5,
            jitter.choice(("#b08868", "#84686c")),
            angle=jitter.spread(30),
        )
        for _ in range(80)
    )
    canvas.paint(clip(earth, pebbles), form=3, rim=1, drop=2)
    canvas.paint(
        flower_patch(450, 98, 40, "#fff4e0", 0.7) + flower_patch(600, 103, 24, "#ffe060", 0.7)
    )
    worm = limb("0,0,8 12,-10,9 24,0,9 36,-14,10", PINK) + eyes(37, -20, 3.6, 1)
    lodgers = place(_bedroom(), 726, 395) + place(_fossil(), 570, 165, 0.8) + place(worm, 236, 250)
    canvas.paint(lodgers, form=3, drop=3, wobble=0.2)


def paint_chute(canvas: Canvas) -> None:
    """In two lengths, so that the loop crosses itself."""
    course = spline(CHUTE, closed=False).tolist()
    middle = len(course) // 2
    for length in (course[: middle + 2], course[middle:]):
        pipe = "".join(
            limb([(x, y, width) for x, y in length], colour)
            for colour, width in zip(COPPER, (76, 71, 58, 40), strict=True)
        )
        for (x, y), (next_x, next_y) in zip(length[3::5], length[4::5], strict=False):
            joint = (
                line("0,-29 3,0 0,29", COPPER[1], 1.4, 0.5)
                + slab(-3, -39, 6, 9, BRASS, 2)
                + slab(-3, 30, 6, 9, BRASS, 2)
            )
            pipe += place(joint, x, y, angle=math.degrees(math.atan2(next_y - y, next_x - x)))
        canvas.paint(pipe, wobble=0.2)
    canvas.paint(
        place(_mill(), 700, 121) + place(_bakery(), 86, 441), form=5, rim=2, drop=4, wobble=0.3
    )


ROOM = Room(
    "chute_ride",
    background=(paint_sky, paint_earth, paint_chute),
    style=Style(sun=(60, 100), shadow="#5c4080"),
    grade=Grade(vignette=0.3, bloom=0.12, grain=0.004),
    size=(800, 450),
    density=1.8,
)
build = ROOM.build
