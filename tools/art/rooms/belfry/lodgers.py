"""The belfry's pigeons and kite. Its other lodgers are painted with their antics."""

import math

from tools.art.kit import Canvas, Jitter, leaf, line, place, polygon
from tools.art.pieces.basics import CREAM, OAK, SCARLET, both_sides
from tools.art.pieces.rooftop_life import pigeon


def paint_pigeons(canvas: Canvas) -> None:
    for x, y, plumage, size in (
        (700, 174, "#a0a8cc", 0.9),
        (752, 172, "#e8e4ec", 0.85),
        (806, 170, "#8890b8", 0.95),
        (960, 164, "#c8a898", 0.9),
    ):
        canvas.paint(
            place(pigeon(plumage), x, y, size, mirror=x > 900), form=4, rim=1.5, wobble=0.2
        )


def paint_plump_pigeon(canvas: Canvas, phase: float) -> None:
    canvas.shade(562, 432, 26, 4, softness=2)
    bird = place(pigeon(nod=math.sin(math.tau * phase)), 560, 432, 1.35, mirror=True, squash=0.85)
    canvas.paint(bird, form=5, rim=1.5, wobble=0.15)


def paint_kite(canvas: Canvas, phase: float) -> None:
    kite = (
        polygon("0,-38 26,-8 0,42 -26,-8", "#ffd848")
        + polygon("0,-38 26,-8 0,-8", SCARLET)
        + polygon("0,42 -26,-8 0,-8", SCARLET)
    )
    kite += line("0,-38 0,42", OAK[0], 1.5) + line("-26,-8 26,-8", OAK[0], 1.5)
    tail = [
        (332 + 14 * step, 262 + step * 6 + step * 1.8 * math.sin(step - math.tau * phase))
        for step in range(7)
    ]
    bows = "".join(
        place(both_sides(polygon("0,0 8,-5 8,5", colour)), *tail[step], angle=100)
        for step, colour in ((2, SCARLET), (4, "#ffd848"), (6, SCARLET))
    )
    canvas.paint(
        line(tail, CREAM, 1.6) + bows + place(kite, 316, 224, angle=-22), drop=2, wobble=0.15
    )


def paint_feathers(canvas: Canvas) -> None:
    jitter = Jitter("feathers")
    spots = [
        (jitter.uniform(420, 1150), jitter.uniform(540, 670), jitter.spread(180)) for _ in range(16)
    ]
    canvas.paint("".join(leaf(x, y, 15, angle, "#dce0f0", 0.2) for x, y, angle in spots), drop=1.5)
