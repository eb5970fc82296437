"""Chocolate coins, singly and in drifts."""

import math

from tools.art.kit import Colour, Jitter, Ramp, Svg, blob, ellipse, place, polygon, ramp, star
from tools.art.pieces.basics import SCARLET
from tools.art.rooms.cellar.vault.plan import GOLD

COCOA = "#784830"
GEMS = (SCARLET, "#48d0b0", "#68a0f8", "#e868c0")


def coin(x: float, y: float, face: Colour, angle: float = 0, edge: Colour = GOLD[0]) -> Svg:
    return ellipse(x, y + 2, 8, 4.4, edge, angle=angle) + ellipse(x, y, 8, 4, face, angle=angle)


def _summit(x: float, radius: float, height: float) -> float:
    return height * math.pow(math.cos(math.pi / 2 * x / radius), 1.4)


def drift(radius: float, height: float, foil: Ramp = GOLD) -> Svg:
    """A heap that stands on the origin."""
    jitter = Jitter("coins", radius, height)
    xs = [radius * step / 10 for step in range(-9, 10)]
    heap = polygon(
        [(-radius, 0), *((x, -_summit(x, radius, height)) for x in xs), (radius, 0)], foil[0]
    )
    for _ in range(int(radius * (height + 20) / 34)):
        x, up = jitter.triangular(-radius, radius), jitter.uniform(-0.08, 1)
        face = ramp(foil, 0.3 + up * 0.35 + jitter.random() * 0.35)
        heap += coin(x, -_summit(x, radius, height) * up, face, jitter.spread(26), foil[0])
    return heap


def gems(radius: float, height: float) -> Svg:
    """To scatter over the `drift` of that size."""
    jitter, svg = Jitter("gems", radius, height), ""
    for colour in GEMS * 2:
        x = jitter.spread(radius * 0.7)
        gem = polygon("-8,-2 -4,-7 4,-7 8,-2 0,8", colour) + polygon(
            "-8,-2 -4,-7 4,-7 0,-2", "#ffffff", 0.5
        )
        svg += place(
            gem, x, -_summit(x, radius, height) * jitter.uniform(0.1, 0.7), angle=jitter.spread(30)
        )
    return svg


def bitten_coin() -> Svg:
    """On edge, with half of its foil peeled back."""
    chocolate = blob(
        "-20,0 -14,-14 0,-20! 1,-13 7,-12! 8,-6 14,-6! 15,-1 20,0! 14,14 0,20 -14,14", COCOA
    )
    foil = blob("-16,-14! -10,-4! -4,-6! 0,3! 7,2! 10,9! 19,8! 12,17 0,21 -15,15 -21,0", GOLD[1])
    return (
        chocolate
        + foil
        + star(-6, 9, 6, GOLD[0], tips=5, waist=0.5)
        + polygon("-16,-14 -27,-17 -23,-9 -28,-4 -19,-3", GOLD[2])
    )
