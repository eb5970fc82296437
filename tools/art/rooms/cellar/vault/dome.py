"""The dome: its ribs, its oculus, and constellations that no astronomer would own to."""

import math
from collections.abc import Sequence

from tools.art.kit import (
    Box,
    Canvas,
    Point,
    Svg,
    blob,
    clip,
    ellipse,
    gradient,
    limb,
    line,
    parse_points,
    place,
    polygon,
    ring,
    spline,
    star,
)
from tools.art.pieces.basics import around, strokes
from tools.art.pieces.furnishings import glint
from tools.art.pieces.sky import starfield
from tools.art.rooms.cellar.vault.plan import CORNICE, GOLD, MIDDLE, OCULUS, at

SOCK = "-14,-34 12,-34 12,4 36,14 32,32 -2,30 -16,16"
TEAPOT = "-22,-14 0,-28 22,-14 26,2 48,-16 34,20 18,26 -18,26 -26,14 -44,6 -42,-12"
DUCK = "-46,-14 -30,-28 -12,-24 -10,-4 16,-2 38,-16 32,16 12,26 -22,24 -32,8 -28,-8"
FISH = "-42,0 -16,-20 14,-14 26,-4 44,-20 44,18 26,4 10,16 -16,18"
PANTS = "-34,-20 0,-17 34,-20 38,0 16,10 10,24 -10,24 -16,10 -38,0"
RABBIT = "-24,-38 -4,-8 4,-8 20,-40 28,-20 18,0 22,18 0,30 -22,18 -18,0 -30,-18"
# Each has its outline, the marks that make it plain, a place, a scale and a lean.
CONSTELLATIONS = (
    (FISH, ("-27,-4 -26,-4", "-14,-12 -10,0 -14,10"), 192, 122, 0.72, 6),
    (TEAPOT, ("-22,-12 22,-12", "-26,-6 -35,-2 -26,7", "-8,4 0,10 8,4"), 384, 142, 1.05, 10),
    (SOCK, ("-14,-22 12,-22", "-14,-10 12,-10", "22,11 18,29"), 534, 152, 0.95, 12),
    (DUCK, ("-25,-17 -24,-17", "-12,8 4,16 18,6"), 742, 156, 0.95, -4),
    (PANTS, ("-34,-11 0,-8 34,-11", "-16,0 -15,0", "0,10 1,10", "16,0 17,0"), 900, 142, 1.1, -12),
    (RABBIT, ("-9,8 -8,8", "8,8 9,8", "-7,16 0,21 7,16"), 1092, 112, 0.74, 6),
)
VELVET = ("#1c0c2c", "#341440")
OLD_GOLD = "#8c602c"


def _on_dome(bearing: float, up: float) -> Point:
    """`up` runs from 0 at the cornice to 1 at the crown."""
    x, y = at(bearing, 1, CORNICE)
    turn = up * math.pi / 2
    swell = 46 * math.sin(2 * turn) * abs(x - MIDDLE) / 600
    return MIDDLE + (x - MIDDLE) * math.cos(turn) ** 1.2, y + (OCULUS[1] - y) * (
        up + math.sin(turn)
    ) / 2 - swell


def constellation(outline: str, marks: Sequence[str]) -> Svg:
    corners = parse_points(outline)
    figure = polygon(corners, "#90b0ff", 0.4) + strokes(marks, GOLD[2], 3, 0.8)
    for start, end in zip(corners, [*corners[1:], corners[0]], strict=True):
        figure += line([start, end], GOLD[2], 1.2, 0.75)
    return figure + "".join(
        star(x, y, 4 if index % 3 else 7, GOLD[2]) for index, (x, y) in enumerate(corners)
    )


def paint(canvas: Canvas) -> None:
    sky = gradient(
        "0,0! 1280,0! 1280,240! 0,240!", ("#14184c", "#242c74", "#44489c"), (0, 0), (0, 220)
    )
    canvas.paint(sky, mottle=0.04)
    canvas.paint(starfield(Box(100, 0, 1080, 230), 260, GOLD[2]), wobble=0)
    canvas.paint(
        "".join(
            place(constellation(outline, marks), *where)
            for outline, marks, *where in CONSTELLATIONS
        ),
        wobble=0.1,
        glowing=True,
    )
    ribs = ""
    for bearing in (-88, -56, -24, 24, 56, 88):
        spine = [(*_on_dome(bearing, step / 10), 13 - step * 0.7) for step in range(10)]
        ribs += limb(spine, GOLD[0]) + limb(
            [(x, y - 1, width * 0.55) for x, y, width in spine], GOLD[1]
        )
    canvas.paint(ribs, rim=1.2, drop=4, wobble=0.25)
    _paint_oculus(canvas)


def _paint_oculus(canvas: Canvas) -> None:
    flames = around(polygon("-13,-86 0,-132 13,-86", GOLD[1]), 14) + around(
        polygon("-9,-86 0,-114 9,-86", GOLD[0]), 14, 180 / 14
    )
    collar = ellipse(0, 0, 92, 92, GOLD[1]) + ring(0, 0, 83, 83, GOLD[0], 5, dashes="4 7")
    canvas.paint(place(flames + collar, *OCULUS, squash=0.42), rim=1.5, drop=4, wobble=0.2)
    x, y = OCULUS
    night = ellipse(x, y, 72, 29, "#5878e0")
    night += clip(
        night, ellipse(x, y, 46, 20, "#a0bcff", 0.7) + starfield(Box(x - 72, y - 28, 144, 70), 30)
    )
    canvas.paint(night + glint(x, y, 34), glowing=True, wobble=0.15)


def paint_beam(canvas: Canvas) -> None:
    """Glazes would be dimmed with the dark behind them, so this is thin, glowing paint."""
    x, y = OCULUS
    beam = ""
    for half in (66, 62, 50, 46, 28, 24, 10):
        outline = [
            (x - half, y + 8),
            (x + half, y + 8),
            (x + half * 1.7, 496),
            (x - half * 1.7, 496),
        ]
        beam += gradient(
            [corner for corner in outline for _ in range(2)],
            ("#d8e4ff24", "#78a0ff20", "#a0b8ff14"),
            (0, y),
            (0, 496),
        )
    canvas.paint(beam, glowing=True, mottle=0, wobble=0.6)


def _swag(left: Point, right: Point, sag: float) -> Svg:
    def fold(drop: float) -> list[Point]:
        across, down = right[0] - left[0], right[1] - left[1]
        return [
            (
                left[0] + across * step / 8,
                left[1] + down * step / 8 + drop * math.sin(math.pi * step / 8),
            )
            for step in range(9)
        ]

    cloth = polygon([(left[0], -20), *spline(fold(sag), closed=False), (right[0], -20)], VELVET[0])
    for share in (0.78, 0.42, 0.05, -0.4):
        cloth += limb(
            [
                (x, y, 8 * math.sin(math.pi * index / 8))
                for index, (x, y) in enumerate(fold(sag * share))
            ],
            VELVET[1],
        )
    return cloth + line(fold(sag), OLD_GOLD, 4)


def paint_drapes(canvas: Canvas) -> None:
    drape = _swag((150, 14), (340, -30), 42) + _swag((-20, 96), (156, 6), 56)
    drape += blob("-10,60! 40,80! 44,150! 28,160! 30,200! 12,208! 12,250! -10,262!", VELVET[0])
    drape += line("44,110 44,150! 28,160! 30,200! 12,208! 12,250! -10,262", OLD_GOLD, 3)
    drape += (
        line("154,8 156,50", OLD_GOLD, 3)
        + ellipse(156, 54, 7, 7, OLD_GOLD)
        + limb("156,56,8 156,70,14 156,86,17", OLD_GOLD)
    )
    canvas.paint(
        drape + place(drape, 2 * MIDDLE, mirror=True), glowing=True, drop=7, mottle=0.02, wobble=0.3
    )
