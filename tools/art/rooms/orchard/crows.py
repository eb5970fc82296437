"""Crows on holiday in the vegetable patch."""

from tools.art.kit import (
    SOLID,
    Box,
    Canvas,
    Svg,
    Trouper,
    blob,
    ellipse,
    leaf,
    limb,
    line,
    place,
    polygon,
    ring,
)
from tools.art.pieces.basics import CREAM, INK, OAK, SCARLET, slab, striped, timber
from tools.art.pieces.critters import eyes
from tools.art.pieces.solid import paint_solid

FEATHERS, SHEEN, BEAK = "#302c54", "#585c94", "#ffb838"
CANVAS = ("#f05860", CREAM)
DRINK = polygon("38,-18 52,-18 50,0 40,0", "#ffe870") + line("45,-8 47,-24! 40,-28", SCARLET, 1.8)


def paint(canvas: Canvas) -> None:
    paint_solid(canvas, _sign(), 776, 494)
    paint_solid(canvas, _legs() + place(_crow(_half_shut_eye()), 0, -8), 780, 384, 0.85)
    diner = _legs() + place(_crow(eyes(9, -42, 3.6, 0.8)) + _dinner(), 0, -8)
    paint_solid(canvas, place(diner, mirror=True), 1040, 452, 0.9)


def _crow(eye: Svg) -> Svg:
    """Plump, 54 px tall and facing right, without its legs."""
    svg = "".join(leaf(-8, -10, 28, angle, FEATHERS, 0.2) for angle in (150, 166, 182))
    svg += ellipse(0, -16, 17, 18, FEATHERS) + ellipse(7, -39, 13, 12, FEATHERS)
    svg += "".join(leaf(4, -47, 12, angle, FEATHERS) for angle in (-140, -108, -76))
    svg += leaf(4, -26, 30, 132, SHEEN, 0.34) + line("-2,-17 -11,-8", FEATHERS, 1.2)
    return (
        svg + blob("16,-42! 27,-41 37,-33! 16,-32!", BEAK) + line("17,-36 32,-35", OAK[1], 1) + eye
    )


def _legs() -> Svg:
    return "".join(line([(x, -10), (x, 0), (x, 0), (x + 6, 0)], BEAK, 2.4) for x in (-5, 4))


def _half_shut_eye() -> Svg:
    return (
        ellipse(9, -41, 5, 5, CREAM)
        + ellipse(10, -40, 2.4, 2.4, INK)
        + blob("3,-41! 9,-47 15,-41!", SHEEN)
    )


def _dinner() -> Svg:
    """A napkin round the neck, and a fork."""
    fork = line("22,-8 27,-22", "#e0e8f0", 2.4) + line(
        "23,-30 24,-22 30,-20 34,-27", "#e0e8f0", 1.8
    )
    return (
        polygon("-2,-31 18,-29 12,-8", CREAM)
        + ellipse(10, -22, 2.4, 2.4, SCARLET)
        + fork
        + line("27,-22 29,-29", "#e0e8f0", 1.8)
        + limb("12,-10,7 24,-12,5", SHEEN)
    )


def _sign() -> Svg:
    """No crows."""
    board = slab(-25, -108, 50, 46, CREAM) + place(_crow(""), -1, -72, 0.46)
    board += ring(0, -85, 19, 19, SCARLET, 3.6) + line("-13,-98 13,-72", SCARLET, 3.6)
    return place(timber("0,0,8 0,-40,7 0,-80,7") + board, angle=2)


def sunbather() -> Svg:
    """In a deckchair and dark glasses, with a cold drink."""
    frame = (
        line("-38,-66 26,0", OAK[2], 4)
        + line("-34,0 32,-24", OAK[2], 4)
        + line("-28,-54 -36,0", OAK[1], 3.4)
    )
    cloth = striped(limb("-35,-66,15 -22,-32,17 0,-17,15 32,-25,10", CREAM), CANVAS, 6, 50)
    glasses = ellipse(6, -42, 6.4, 5.4, "#ff78a8") + ellipse(17, -44, 5.4, 5, "#ff78a8")
    glasses += (
        ellipse(6, -42, 4.4, 3.6, INK)
        + ellipse(17, -44, 3.6, 3.2, INK)
        + line("4,-43 6,-44", CREAM, 1.2)
    )
    legs = line("12,-28 28,-42! 40,-30! 45,-36", BEAK, 2.6) + line(
        "12,-32 42,-46! 44,-54", BEAK, 2.6
    )
    return frame + cloth + legs + place(_crow(glasses), 8, -20, 0.95, -34) + DRINK


DECKCHAIR = Trouper("sunbather", Box(630, 456, 130, 112), sunbather, (690, 548), 1.1, 46, SOLID)
CUTOUT = DECKCHAIR.cutout
