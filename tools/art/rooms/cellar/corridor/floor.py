"""The chequered floor, the runner that the draught gets under, and the rope at the end of it."""

import math
from itertools import pairwise

from tools.art.kit import (
    STENCIL,
    Box,
    Canvas,
    Colour,
    Haze,
    Jitter,
    Point,
    Svg,
    ellipse,
    line,
    mix,
    place,
    polygon,
    ramp,
)
from tools.art.pieces.basics import BRASS, slab
from tools.art.pieces.critters import eyes
from tools.art.pieces.vaulting import JOINT
from tools.art.rooms.cellar.corridor.heirlooms import CRIMSON
from tools.art.rooms.cellar.corridor.perspective import (
    LEFT,
    MIST,
    RIBS,
    RIGHT,
    mistiness,
    project,
    size_at,
    steps,
)

TILES = (("#c8b0a8", "#e8d4b8"), ("#544c7c", "#6c5c8c"))
RUNNER_HALF = 128
# The stretch that flaps is a loop; the rest of the runner is in the background.
FLAPPING = (790, 1750)
FLAPPING_BOX = Box(672, 354, 344, 116)
ROPE = 850


def paint_chequers(canvas: Canvas) -> None:
    svg = polygon([project(x, y) for x, y in _corners(LEFT, RIGHT, -400, RIBS[-1])], JOINT)
    for row, (near, far) in enumerate(pairwise(steps(-400, RIBS[-1], 34))):
        for column, (left, right) in enumerate(pairwise(steps(LEFT, RIGHT, 13))):
            svg += _tile((left, right, near, far), TILES[(row + column) % 2])
    canvas.paint(svg, mottle=0.045, wobble=0.4, haze=Haze(MIST, 335, 450, 0.9, 0))
    for wall in (LEFT, RIGHT):
        skirting = [project(x, y) for x, y in _corners(wall - 70, wall + 70, -400, 1500)]
        canvas.wash(polygon(skirting, STENCIL), softness=9, strength=0.6)


def _corners(left: float, right: float, near: float, far: float) -> list[Point]:
    return [(left, near), (right, near), (right, far), (left, far)]


def _tile(edges: tuple[float, float, float, float], colours: tuple[Colour, Colour]) -> Svg:
    jitter, (left, right, near, far) = Jitter("tile", *edges), edges
    colour = ramp(colours, jitter.random())
    corners = [
        project(x + jitter.spread(1.5), y + jitter.spread(2.5))
        for x, y in _corners(left + 1.5, right - 1.5, near + 3, far - 3)
    ]
    svg = polygon(corners, colour) + line(corners[2:], mix(colour, "#ffffff", 0.3), size_at(near))
    if jitter.random() < 0.25:
        crack = [project(left + jitter.uniform(30, 70), y) for y in steps(near, far - 30, 4)]
        svg += line(crack, JOINT, 1.2 * size_at(near), 0.5)
    return svg


def _lift(along: float, phase: float) -> float:
    """Waves far off, and ripples near by. It lies nearly flat where people walk."""
    start, end = FLAPPING
    if start < along < end:
        swell = math.pow(math.sin(math.pi * (along - start) / (end - start)), 0.6)
        return 70 * swell * math.pow(0.5 + 0.5 * math.sin(along / 52 + math.tau * phase), 1.5)
    humps = ((-180, 34, 44), (-30, 30, 40), (150, 13, 36), (370, 14, 42), (610, 22, 48))
    return sum(high * math.exp(-(((along - at) / long) ** 2)) for at, high, long in humps)


def _on_runner(across: float, along: float, lift: float) -> Point:
    x, y = project(-370 + 26 * math.sin(along / 330) + along * 0.035 + across, along)
    # The draught gets under the east edge.
    return x, y - lift * size_at(along) * (0.95 + 0.4 * across / RUNNER_HALF)


def _weave(along: float) -> tuple[tuple[float, Colour], ...]:
    """The half-width of each colour, from the edge to the middle of the lozenges."""
    lozenge = 62 * abs(along / 75 % 2 - 1)
    return (
        (RUNNER_HALF, CRIMSON),
        (RUNNER_HALF - 10, BRASS),
        (RUNNER_HALF - 19, "#c43444"),
        (lozenge, "#e88850"),
        (max(0, lozenge - 18), "#8c2448"),
    )


def _paint_runner(canvas: Canvas, start: float, end: float, phase: float = 0) -> None:
    alongs = steps(end, start, int((end - start) / 5))
    svg = ""
    for far, near in pairwise(alongs):
        slope = (_lift(far, phase) - _lift(near, phase)) / (far - near)
        # Strips overlap, or hairlines would show between them.
        for layer in range(5):
            rear, fore = far + 3 * layer, near - 5
            (back, colour), (front, _) = _weave(rear)[layer], _weave(fore)[layer]
            lit = mix(mix(colour, "#ffa078", slope * 0.45), "#481c48", -slope * 1.6)
            corners = ((-back, rear), (back, rear), (front, fore), (-front, fore))
            strip = [_on_runner(x, y, _lift(y, phase)) for x, y in corners]
            svg += polygon(strip, mix(lit, MIST, mistiness(near) * 0.85))
    beneath = [_on_runner(-RUNNER_HALF, along, 0) for along in alongs]
    beneath += [_on_runner(RUNNER_HALF + 6, along, -2) for along in alongs[::-1]]
    canvas.paint(polygon(beneath, "#20142c", 0.8 * (1 - mistiness(start))), mottle=0, wobble=0)
    canvas.paint(svg, mottle=0 if start > 0 else 0.04, wobble=0)


def paint_runner(canvas: Canvas) -> None:
    _paint_runner(canvas, FLAPPING[1], RIBS[-1])
    _paint_runner(canvas, -380, FLAPPING[0] + 4)
    swept_under = eyes(*_on_runner(RUNNER_HALF + 4, -44, 7), 5, 1)
    canvas.paint(swept_under, glowing=True, wobble=0.1)


def paint_flapping(canvas: Canvas, phase: float) -> None:
    """The rope shows that the rest of the gallery is out of bounds."""
    _paint_runner(canvas, *FLAPPING, phase)
    posts = [project(across, ROPE) for across in (-560, -130, 110)]
    svg = ""
    for (left, y), (right, _) in pairwise(posts):
        swing = 5 * math.sin(math.tau * phase + left)
        rope = [
            (left, y - 50),
            ((left + right) / 2 - 14 + swing, y - 27 + swing / 2),
            (right, y - 50),
        ]
        svg += line(rope, "#6c3c50", 5.5) + line(rope, "#f0c878", 3.2)
    post = ellipse(0, 0, 12, 4, "#a86c30") + slab(-1.5, -54, 3, 52, "#d8a040", 2)
    svg += "".join(place(post + ellipse(0, -58, 6, 6, BRASS), *at) for at in posts)
    canvas.paint(svg, mottle=0, wobble=0)
