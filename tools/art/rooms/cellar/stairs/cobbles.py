"""The floor: a disc of cobbles, laid in rings."""

import math

from tools.art.kit import (
    STENCIL,
    Canvas,
    Jitter,
    Svg,
    blob,
    clip,
    ellipse,
    line,
    mix,
    place,
    polygon,
    ramp,
)
from tools.art.pieces.plants import tuft
from tools.art.rooms.cellar.stairs.plan import (
    BRICKS,
    COBBLES,
    MORTAR,
    MOSS,
    SUNLIGHT,
    TRIM,
    arc,
    at,
)

RINGS = 17
# Round a cobble: each pair is a share of its length and of its ring's width.
COBBLE = (
    (0.05, 0.5), (0.14, 0.06), (0.5, 0), (0.86, 0.06),
    (0.95, 0.5), (0.86, 0.94), (0.5, 1), (0.14, 0.94),
)  # fmt: skip


def _cobble_ring(index: int) -> Svg:
    jitter, svg = Jitter("cobbles", index), ""
    inner, outer = index / RINGS + 0.004, (index + 1) / RINGS - 0.004
    count, start = round(5.2 * (index + 0.5)), jitter.uniform(0, 30)
    for number in range(count):
        first, span = start + 360 * number / count, 360 / count
        outline = [
            at(
                first + span * (along + jitter.spread(0.04)),
                inner + (outer - inner) * (out + jitter.spread(0.08)),
            )
            for along, out in COBBLE
        ]
        colour = ramp(BRICKS if index in (2, 6, 11) else COBBLES, jitter.random())
        if outline[0][1] < 760:
            svg += place(blob(outline, mix(colour, MORTAR, 0.55)), 0, 2) + blob(outline, colour)
            far_edge = outline[5:] if math.cos(math.radians(first)) > 0 else outline[1:4]
            svg += line(far_edge, SUNLIGHT, 1, 0.25)
    return svg


def paint(canvas: Canvas) -> None:
    disc = polygon([*arc(-125, 125), (1280, 760), (0, 760)], MORTAR)
    rings = "".join(_cobble_ring(index) for index in range(1, RINGS))
    canvas.paint(disc + clip(disc, rings + ellipse(*at(0, 0), 32, 10, TRIM[1])), mottle=0.06)
    canvas.wash(line(arc(-120, 120), STENCIL, 44), softness=14, strength=0.6, colour="#386060")
    jitter, weeds = Jitter("weeds"), ""
    for _ in range(70):
        root = at(jitter.spread(150), jitter.triangular(0.4, 1, 0.95))
        weeds += tuft(*root, jitter.uniform(6, 13), ramp(MOSS, jitter.uniform(0.2, 0.8)))
    canvas.paint(weeds, wobble=0.2)
