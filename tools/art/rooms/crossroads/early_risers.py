"""The small creatures who are up at dawn, willingly or not."""

import math

from tools.art.kit import (
    SOLID,
    STENCIL,
    Box,
    Canvas,
    Jitter,
    Svg,
    Trouper,
    blob,
    ellipse,
    leaf,
    line,
    place,
    polygon,
    ring,
)
from tools.art.pieces.basics import BRASS, CREAM, INK, OAK, SCARLET, both_sides, slab, striped
from tools.art.pieces.critters import cobweb, eyes, snores
from tools.art.pieces.furnishings import glint
from tools.art.pieces.masonry import stone
from tools.art.rooms.crossroads.materials import HILLTOP
from tools.art.rooms.crossroads.post import PAPERS, envelope

SKIN = "#f4d8b0"
SLIPPERS = ellipse(-2, 0, 10, 4, "#f0a0b8") + ellipse(18, 0, 10, 4, "#f0a0b8")


def spines(angles: range, bristle: float = 1) -> Svg:
    return "".join(
        leaf(0, 0, length * bristle, angle, colour, 0.13 / bristle)
        for length, colour in ((42, "#54384c"), (34, "#8c6454"), (24, "#b88c68"))
        for angle in angles
    )


def nightcap() -> Svg:
    cloth = blob("-6,-38! 20,-42! 8,-60 -12,-66 -26,-54! -10,-54", STENCIL)
    return striped(cloth, ("#6c94dc", CREAM), 5, -15) + ellipse(-27, -53, 5, 5, CREAM)


def mug() -> Svg:
    return ring(39, -11, 5, 4.5, SCARLET, 2.5) + slab(23, -17, 13, 13, SCARLET, 3)


def hedgehog(fright: float = 0) -> Svg:
    """In a fright his spines stand on end and his cap flies off."""
    body = blob("-14,0! -14,-26 4,-42 20,-36 36,-29! 22,-20 20,0!", SKIN)
    body += ellipse(36, -29, 3.6, 3.2, INK) + ellipse(10, -24, 4, 2.6, "#f0a0a0")
    body += eyes(15, -34, 6) if fright else line("11,-31 15,-28 19,-31", INK, 1.8)
    coat = place(spines(range(-205, -40, 11), 1 + 0.6 * fright), -4, -22)
    cap = place(nightcap(), 0, -44 * fright, angle=14 * fright)
    return coat + body + cap + mug() + line("8,-14 22,-10", "#c89c78", 5) + SLIPPERS


def mole(pupils: float = 1.6) -> Svg:
    svg = blob("-20,0! -20,-30 0,-48 20,-30 20,0!", "#60587c") + ellipse(0, -26, 6, 4.5, "#f898a8")
    lens = ellipse(8, -35, 6.5, 6.5, "#e4f4fc") + ring(8, -35, 6.5, 6.5, BRASS, 1.8)
    svg += both_sides(lens + ellipse(7, -33, pupils, pupils, INK))
    svg += place(envelope(PAPERS[1]), 0, -10, angle=174)
    return svg + both_sides(ellipse(18, -11, 5, 6, "#f8b0b8"))


def molehill() -> Svg:
    jitter = Jitter("molehill")
    heap = blob("-48,16! -26,0 0,2 26,0 48,16! 0,21", "#8c6454")
    heap += "".join(
        stone(jitter.spread(32), jitter.uniform(4, 16), 5, 3, jitter.choice(OAK)) for _ in range(26)
    )
    grass = HILLTOP.grass(1036, 638) + HILLTOP.grass(1128, 640)
    return heap + place(place(grass, -1084, -614), scale=1 / MOLE.scale)


def early_bird(*, awake: bool = False) -> Svg:
    bird = leaf(-12, -12, 26, -150, "#3c74bc") + ellipse(0, -14, 18, 16, "#5494dc")
    bird += ellipse(6, -8, 11, 9, "#ffe070") + polygon("15,-21 26,-17 15,-14", "#f08838")
    return bird + (eyes(7, -24, 5.4, 0.5) if awake else line("4,-21 8,-18 12,-21", INK, 1.8))


def alarm_clock() -> Svg:
    return (
        both_sides(ellipse(9, -13, 6, 4, BRASS, angle=35))
        + ellipse(0, 0, 13, 13, SCARLET)
        + ellipse(0, 0, 9.5, 9.5, CREAM)
        + line("0,-7 0,0! -4,4", INK, 1.6)
    )


def nest() -> Svg:
    jitter = Jitter("nest")
    svg = blob("-30,-4! 50,-4! 36,14 8,19 -18,14", OAK[1])
    for _ in range(34):
        x, y = jitter.uniform(-18, 38), jitter.uniform(-4, 13)
        twig = [(x - 13, y + jitter.spread(4)), (x, y + 2), (x + 13, y + jitter.spread(4))]
        svg += line(twig, jitter.choice((*OAK, "#e8c480")), 1.6)
    return svg


def lie_in() -> Svg:
    """The early bird, fast asleep beside its alarm clock."""
    dreams = place(snores(0.5, "#3c548c"), 6, -30, 0.6)
    return early_bird() + place(alarm_clock(), 38, -16, angle=10) + nest() + dreams


def balloon(*, manned: bool = True) -> Svg:
    bag = blob("-6,24! -21,2 -17,-18 0,-26 17,-18 21,2 6,24!", STENCIL)
    svg = striped(bag, ("#f07c74", "#fff4d8"), 7, 90) + both_sides(line("6,24 6,36", OAK[0], 0.8))
    sheep = ellipse(0, 33, 7, 5, "#fffaf0") + ellipse(7, 31, 3.6, 2.8, INK)
    return place(svg + sheep * manned + slab(-6, 37, 12, 6, OAK[2], 2), angle=4)


def paint_web(canvas: Canvas) -> None:
    jitter = Jitter("dewdrops")
    beads = ""
    for share in (0.26, 0.49, 0.72, 0.95):
        for degrees in range(8, 90, 15):
            turn, size = math.radians(degrees), jitter.uniform(1, 2.2)
            beads += ellipse(
                58 * share * math.cos(turn), 58 * share * math.sin(turn), size, size, "#f4ffff"
            )
    canvas.paint(
        place(cobweb(58) + beads + glint(40, 38, 8), 156, 232, mirror=True), glowing=True, wobble=0
    )


HEDGEHOG = Trouper(
    "hedgehog_yawning",
    Box(164, 552, 126, 102),
    hedgehog,
    (226, 633),
    1.1,
    shadow=44,
    brush=SOLID,
    picture="hedgehog",
)
MOLE = Trouper(
    "mole_reading",
    Box(1014, 552, 140, 104),
    lambda: mole() + molehill(),
    (1084, 614),
    1.1,
    brush=SOLID,
    picture="mole",
)
NEST = Trouper(
    "early_bird", Box(208, 108, 104, 92), lie_in, (250, 172), brush=SOLID, picture="nest"
)
BALLOON = Trouper(
    "sheep_aloft", Box(660, 108, 60, 84), balloon, (690, 140), brush=SOLID, picture="balloon"
)
CUTOUTS = (HEDGEHOG.cutout, MOLE.cutout, NEST.cutout, BALLOON.cutout)
