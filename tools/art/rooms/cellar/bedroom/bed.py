"""The four-poster on its step, and its sleeper."""

import math
from functools import partial
from itertools import pairwise

from tools.art.kit import (
    HUNG,
    Canvas,
    Point,
    Svg,
    blob,
    ellipse,
    limb,
    line,
    mix,
    place,
    polygon,
    rounded,
    star,
)
from tools.art.pieces.basics import BRASS, CREAM, INK, SCARLET, boards, both_sides, striped, strokes
from tools.art.pieces.critters import PINK, shut_eyes, snores
from tools.art.rooms.cellar.bedroom.walls import PLUM, VELVET, WALNUT

PATCHES = ("#e8607c", "#f4c860", "#78b8d0", CREAM, "#a878c8")
SLEEPER = (808, 484)


def _on_quilt(across: float, down: float) -> Point:
    """`down` is 0 at the sleeper's chin, 1 at the foot of the bed and 1.8 at the hem."""
    flat, hanging = min(down, 1), max(0, down - 1)
    plump = math.sin(math.pi * across) * (16 + 12 * math.sin(math.pi * flat))
    flare = hanging * (across - 0.5) * 18
    x = 688 - 88 * flat**0.8 + across * (240 + 46 * flat) + flare
    ripple = hanging * 5 * math.sin(across * 28)
    return x, 342 + 52 * flat + across * (24 + 10 * flat) + 88 * hanging - plump / (
        1 + 3 * hanging
    ) + ripple


def _quilt() -> Svg:
    svg = blob("926,364! 936,400 938,440! 892,498! 884,428!", mix(PATCHES[4], PLUM[0], 0.4))
    svg += line("912,398 916,466", PATCHES[0], 13, 0.6) + line(
        "930,380 932,440", PATCHES[2], 8, 0.5
    )
    for row, (top, bottom) in enumerate(pairwise((0, 0.2, 0.44, 0.7, 1, 1.27, 1.54, 1.8))):
        for column in range(9):
            left, right = column / 9, (column + 1) / 9
            corners = ((left, top), (right, top), (right, bottom), (left, bottom))
            colour = mix(PATCHES[(column + row * 2) % len(PATCHES)], PLUM[1], 0.2 * (top >= 1))
            svg += rounded([_on_quilt(*corner) for corner in corners], colour, 2)
            middle = _on_quilt((left + right) / 2, (top + bottom) / 2)
            svg += star(*middle, 3 + top * 2, "#ffffff", 0.55)
    return svg + line([_on_quilt(step / 4, 0) for step in range(5)], "#fff8f0", 15)


def _sleeper() -> Svg:
    white = "#f0f8ff"
    return (
        blob("-36,-126! -34,-170 -14,-196 16,-196 35,-170 38,-126!", white)
        + shut_eyes(0, -168, 1.5)
        + both_sides(ellipse(22, -157, 6, 4, PINK))
        + ellipse(0, -153, 4.5, 6, INK)
        + striped(
            blob("-30,-186! -16,-214 16,-226 48,-210 58,-180! 36,-200 30,-186!", INK),
            (SCARLET, CREAM),
            8,
            50,
        )
        + line("-30,-185 0,-191 31,-185", CREAM, 8)
        + ellipse(58, -176, 7, 7, CREAM)
    )


def _post(x: float, foot: float, top: float, lean: float) -> Svg:
    """Twisted like barley sugar."""
    height = foot - top
    svg = limb([(0, 0, 15), (0, -height / 2, 12), (0, -height, 10)], WALNUT[1])
    svg += strokes(
        ([(-5, -y), (5, -y - 8)] for y in range(110, int(height) - 10, 13)), WALNUT[2], 4
    )
    svg += "".join(ellipse(0, y, 12, 9, WALNUT[2]) for y in (-8, -52, -96))
    return place(svg + ellipse(0, -height - 10, 9, 11, BRASS), x, foot, angle=lean)


def _drape() -> Svg:
    """Hanging from the origin, and tied back to the post on its right."""
    cloth = blob("-62,0! 10,0! 8,130! 16,240! -18,240! -8,130! -40,76", VELVET[1])
    folds = "".join(
        line([(x, 2), (x * 0.62, 76), (x * 0.16, 130), (x * 0.4 + 8, 236)], colour, 2.6)
        for x, colour in zip(range(-50, 6, 10), VELVET[::2] * 3, strict=True)
    )
    return cloth + folds + line("-11,130 11,134", BRASS, 6)


def _canopy() -> Svg:
    def eave(share: float) -> Point:
        return 578 + 324 * share, 116 - 14 * share + 9 * math.sin(math.pi * share)

    roof = blob(
        "578,116! 660,88 740,34! 830,76 902,102! 956,128! 956,156! 902,136! 740,150 578,146!",
        VELVET[0],
    )
    roof += blob("578,116! 660,88 740,34! 820,80 902,102! 902,134! 740,148 578,146!", VELVET[1])
    roof += strokes(
        (
            [(740, 36), (740 + (x - 740) * 0.4, 86), (x, y)]
            for x, y in map(eave, (0.2, 0.4, 0.6, 0.8))
        ),
        VELVET[0],
        2,
    )
    for step in range(8):
        x, y = eave((step + 0.5) / 8)
        roof += ellipse(x, y + 30, 21, 18, BRASS) + ellipse(x, y + 26, 21, 18, VELVET[1])
        roof += star(x, y + 22, 8, "#fce8a0", tips=5, waist=0.45)
    braid = line([eave(0), eave(0.5), eave(1), eave(1), (956, 128)], BRASS, 5)
    return roof + braid + star(740, 28, 15, BRASS, tips=5, waist=0.5)


def paint_bed(canvas: Canvas) -> None:
    paint = partial(HUNG._replace(mottle=0.025).paint, canvas)
    canvas.shade(770, 500, 220, 30, softness=10)
    paint(rounded("556,468 672,402 964,446 964,462 906,540 556,486", WALNUT[0], 8))
    paint(
        rounded("556,468 672,402 964,446 906,522", PLUM[2], 8)
        + line("556,472 906,526! 964,450", BRASS, 2.5)
    )
    hangings = "".join(
        limb([(x, 130, 15), (x + 2, 280, 15), (x, 420, 15)], (VELVET[0], "#246c78")[x // 14 % 2])
        for x in range(686, 940, 14)
    )
    paint(hangings + polygon("600,400 890,430 934,440 888,506 604,466", "#281838"))
    headboard = boards(
        blob("-98,-90! -98,-186! -50,-204 0,-236 50,-204 98,-186! 98,-90!", INK), WALNUT
    )
    pillow = blob("-74,-176! 0,-182 74,-176! 70,-150 76,-112! -76,-112! -70,-150", "#f4c0d0")
    paint(_post(684, 412, 130, -1) + _post(938, 450, 124, 1.5))
    paint(place(_drape(), 944, 146, 0.9) + place(_drape(), 680, 146, 0.8, mirror=True))
    for part in (headboard, pillow, _sleeper()):
        paint(place(part, SLEEPER[0] - 12, SLEEPER[1], 1.16, 4))
    paint(_quilt())
    paint(place(both_sides(ellipse(34, 0, 10, 9, "#f0f8ff")), 806, 336, angle=5))
    paint(_post(598, 474, 112, -2) + _post(892, 514, 100, 1))
    paint(place(_drape(), 588, 140, 0.95, -2, mirror=True))
    paint(_canopy())


def paint_snores(canvas: Canvas, phase: float) -> None:
    canvas.paint(place(snores(phase), SLEEPER[0] - 50, 276, 1.3, -30), glowing=True, wobble=0.1)
