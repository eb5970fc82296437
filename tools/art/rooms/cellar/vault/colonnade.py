"""The ring of columns, the dark aisle behind it, and the strong wall on its west side."""

import math
from itertools import pairwise

from tools.art.kit import (
    Canvas,
    Haze,
    Jitter,
    Point,
    Svg,
    blob,
    clip,
    ellipse,
    leaf,
    line,
    place,
    polygon,
    ramp,
    rounded,
    star,
)
from tools.art.pieces.basics import SCARLET, slab
from tools.art.pieces.critters import cobweb, mouse
from tools.art.rooms.cellar.vault.coins import drift
from tools.art.rooms.cellar.vault.plan import (
    CORNICE,
    GOLD,
    LAPIS,
    MARBLE,
    NIGHT,
    SPRING,
    arc,
    at,
    nearness,
)

BEARINGS = range(-56, 105, 16)
AISLE = "#181848"
DIM_FOIL = ("#402c44", "#644438", "#8c6438")
# Each is a bearing, a radius and a height.
FAR_DRIFTS = ((-40, 170, 150), (-17, 130, 80), (15, 150, 110), (34, 170, 170), (62, 190, 200))
LAMPS = [at(bearing, 1.04, 240) for bearing in (-32, -16, 16, 32)]


def bay(left: float, right: float, reach: float = 1, spring: float = SPRING) -> list[Point]:
    """The opening between two bearings, with a point to its arch."""
    head = []
    for step in range(13):
        across = -math.cos(math.pi * step / 12)
        rise = 0.7 * math.sin(math.pi * step / 12) + 0.3 * (1 - abs(across))
        head.append(at((left + right + across * (right - left)) / 2, reach, spring + 62 * rise))
    return [at(left, reach), *head, at(right, reach)]


def column(bearing: float) -> Svg:
    """Standing on the origin."""
    size = nearness(bearing)
    top = (at(bearing, 1, SPRING)[1] - at(bearing)[1]) / size
    shaft = polygon([(-12, -20), (-9, top + 24), (9, top + 24), (12, -20)], MARBLE[1])
    twist = "".join(
        line([(-13, y), (0, y - 6), (13, y - 18)], GOLD[1], 3.4) for y in range(-20, int(top), -30)
    )
    capital = blob("-9,32! -13,14 -22,4! 22,4! 13,14 9,32!", GOLD[0])
    capital += slab(-23, -2, 46, 5, GOLD[1])
    capital += "".join(leaf(angle / 5, 32, 27, angle - 90, GOLD[1]) for angle in (-28, 28, 0))
    base = slab(-21, -10, 42, 10, MARBLE[0]) + slab(-15, -19, 30, 5, GOLD[1], 6)
    return place(shaft + clip(shaft, twist) + place(capital, 0, top) + base, scale=size)


def _mountaineer() -> Svg:
    """The first mouse to climb it."""
    flag = line("20,4 22,-62", MARBLE[2], 2.4) + polygon("22,-62 50,-52 22,-42", SCARLET)
    return flag + line("8,-14 21,-24", "#b4a0ac", 4) + mouse()


def paint_aisle(canvas: Canvas) -> None:
    band = [*arc(-110, 110, 1, CORNICE - 10), (1280, 620), (0, 620)]
    far_arches = "".join(
        polygon(bay(left + 1, left + 9, 1.5, 250), NIGHT, 0.7) for left in range(-75, 90, 10)
    )
    canvas.paint(polygon(band, AISLE) + far_arches, glowing=True, mottle=0.05)
    heaps = "".join(
        place(drift(radius, height, DIM_FOIL), *at(bearing, 1.16), 0.56)
        for bearing, radius, height in FAR_DRIFTS
    )
    canvas.paint(heaps, glowing=True, wobble=0.2)
    canvas.paint(place(_mountaineer(), 516, 404, 0.62), wobble=0.1)
    for x, y in LAMPS:
        canvas.paint(
            line([(x, y - 80), (x, y)], GOLD[0], 1.2) + star(x, y, 11, GOLD[2], tips=5, waist=0.5),
            glowing=True,
            wobble=0.1,
        )


def paint_arcade(canvas: Canvas) -> None:
    spandrels, mouldings, mirrors = "", "", ""
    for left, right in pairwise(BEARINGS):
        head = bay(left + 0.9, right - 0.9)[1:-1]
        above = [
            at(right, 1, SPRING),
            *arc(right + 0.1, left - 0.1, 1, CORNICE),
            at(left, 1, SPRING),
        ]
        spandrels += polygon([*head, *above], LAPIS[2])
        mouldings += line([*head[:7], *head[6:]], GOLD[1], 5 * nearness(left + 8))
    for bearing in BEARINGS:
        glass = (
            ellipse(0, 0, 13, 13, GOLD[1])
            + ellipse(0, 0, 10, 10, "#a8c8f8")
            + line("-5,4 4,-5", "#ffffff", 3)
        )
        mirrors += place(glass, *at(bearing, 1, SPRING + 46), nearness(bearing))
    canvas.paint(spandrels, mottle=0.06)
    _paint_strong_wall(canvas)
    canvas.paint(mouldings + mirrors, drop=2, wobble=0.2)
    frieze = polygon([*arc(-110, 110, 1, CORNICE - 22), *arc(110, -110, 1, CORNICE)], "#6c2c68")
    frieze += "".join(
        line(arc(-110, 110, 1, CORNICE - down), GOLD[1], width) for down, width in ((0, 5), (22, 3))
    )
    frieze += "".join(
        star(*at(bearing, 1, CORNICE - 11), 4.5, GOLD[2], waist=0.5)
        for bearing in range(-108, 109, 3)
    )
    canvas.paint(frieze, drop=4, rim=1, wobble=0.2)
    for bearing in BEARINGS:
        # The farthest are dim, so that the pedestal stands out from them.
        dimness = max(0, 0.66 - abs(bearing) / 70)
        air = Haze(LAPIS[0], 240, 460, dimness * 0.6, dimness)
        pillar = place(column(bearing), *at(bearing))
        canvas.paint(pillar, form=6, form_strength=0.75, rim=1.5, wobble=0.25, haze=air)
    canvas.paint(place(cobweb(86) * 2, 42, 154, angle=8), glowing=True, wobble=0.1)


def _paint_strong_wall(canvas: Canvas) -> None:
    """Glazed tiles, as in the close-up."""
    tiles = polygon([*arc(-110, -56), *arc(-56, -110, 1, CORNICE)], GOLD[0])
    for bearing in range(-110, -56, 6):
        for height in range(0, CORNICE - 30, 45):
            jitter = Jitter("tile", bearing, height)
            corners = [
                at(bearing + across, 1, height + up)
                for across, up in ((0.4, 3), (5.6, 3), (5.6, 42), (0.4, 42))
            ]
            tiles += rounded(corners, ramp(LAPIS, jitter.uniform(0.45, 0.9)), 2)
            tiles += star(*at(bearing + 3, 1, height + 22), 7, GOLD[1], 0.6, tips=5, waist=0.45)
    canvas.paint(tiles, mottle=0.04, wobble=0.2)
