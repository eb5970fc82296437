"""The polished floor with its compass star, and the dais and pedestal in the middle of it."""

from tools.art.kit import (
    STENCIL,
    Canvas,
    Jitter,
    Svg,
    blob,
    clip,
    ellipse,
    fade,
    gradient,
    limb,
    line,
    place,
    polygon,
    ramp,
    rectangle,
    ring,
)
from tools.art.pieces.basics import both_sides, slab
from tools.art.pieces.solid import hang
from tools.art.rooms.cellar.vault.colonnade import BEARINGS, column
from tools.art.rooms.cellar.vault.plan import GOLD, LAPIS, MARBLE, MIDDLE, PRIZE, STARLIGHT, arc, at

POLISH = ("#2c3070", "#5860a8")
# From the lowest layer: first bearing, degrees between points, reach, half-width, and two tones.
COMPASS_POINTS = (
    (11.25, 22.5, 0.5, 11, ("#7c3878", "#b05890")),
    (22.5, 45, 0.6, 16, (LAPIS[2], MARBLE[0])),
    (0, 45, 0.71, 17, GOLD[:2]),
)
# From the lowest: each step's half-width, and the height in the picture of its tread's middle.
STEPS = ((176, 526), (138, 511), (100, 497))


def reflection(thing: Svg, x: float, y: float, depth: float, strength: float = 0.4) -> Svg:
    """Of something that stands on the origin, were it put at (x, y). It dies away by `depth`."""
    name = f"sheen{x:.0f}_{y:.0f}"
    sheen = gradient(
        f"-300,0! 300,0! 300,{depth}! -300,{depth}!", ("#ffffff", "#000000"), (0, 0), (0, depth)
    )
    mirrored = (
        f'<mask id="{name}">{sheen}</mask><g mask="url(#{name})">{place(thing, squash=-1)}</g>'
    )
    return place(fade(mirrored, strength), x, y)


def _slabs() -> Svg:
    svg = ""
    for row, (inner, outer) in enumerate(((0, 0.72), (0.72, 0.8), (0.8, 0.93), (0.93, 1.05))):
        width = 4 if row == 1 else 12
        for index, first in enumerate(range(-180, 180, width)):
            tone = ramp(
                POLISH,
                Jitter("slab", row, first).uniform(0, 0.35) + 0.6 * ((index + row) % 2) * (row > 0),
            )
            corners = [
                at(first + width * share, reach)
                for share, reach in ((0, inner), (0, outer), (0.5, outer), (1, outer), (1, inner))
            ]
            svg += polygon(corners, tone)
    return svg + "".join(line(arc(-180, 180, reach), GOLD[1], 2, 0.8) for reach in (0.72, 0.8))


def _compass_star() -> Svg:
    svg = ""
    for first, step, reach, half, tones in COMPASS_POINTS:
        for index in range(round(360 / step)):
            bearing = first + index * step
            for side, tone in zip((-1, 1), tones, strict=True):
                svg += polygon([at(0, 0), at(bearing + side * half, 0.3), at(bearing, reach)], tone)
    joints = "".join(
        line(arc(-180, 180, reach / 100), POLISH[0], 0.9, 0.4) for reach in range(24, 72, 3)
    )
    joints += "".join(
        line([at(turn, 0.2), at(turn, 0.71)], POLISH[0], 0.9, 0.25) for turn in range(0, 360, 4)
    )
    return svg + joints


def paint(canvas: Canvas) -> None:
    floor = polygon([*arc(-112, 112, 1.05), (1280, 720), (0, 720)], POLISH[0])
    canvas.paint(floor + clip(floor, _slabs() + _compass_star()), mottle=0.03, wobble=0.25)
    canvas.wash(line(arc(-112, 112, 1.05), STENCIL, 26), softness=8, strength=0.8)
    canvas.paint(
        "".join(reflection(column(bearing), *at(bearing), 210, 0.7) for bearing in BEARINGS),
        wobble=1.1,
    )


def _pedestal() -> Svg:
    """Its cushion's top is at the origin."""
    shaft = slab(-24, 30, 48, 62, MARBLE[1]) + "".join(
        line([(x, 34), (x, 88)], MARBLE[0], 3) for x in (-16, -5, 6, 17)
    )
    scroll = ellipse(32, 28, 10, 10, MARBLE[1]) + ring(32, 28, 5, 5, MARBLE[0], 2)
    foot = slab(-52, 104, 104, 12, MARBLE[0]) + slab(-40, 92, 80, 10, MARBLE[1])
    return (
        foot
        + shaft
        + both_sides(scroll)
        + slab(-42, 16, 84, 8, MARBLE[2])
        + line("-26,90 26,90", GOLD[1], 4)
    )


def paint_dais(canvas: Canvas) -> None:
    gleam = "".join(
        polygon([(-half, 0), (half, 0), (half, -200), (-half, -200)], STARLIGHT, 0.4)
        for half in (70, 44, 22)
    )
    canvas.paint(reflection(gleam, MIDDLE, 570, 150, 0.7), glowing=True, wobble=1.6)
    mirrored = ellipse(MIDDLE, 554, 176, 40, LAPIS[2]) + ring(MIDDLE, 554, 176, 40, GOLD[1], 3)
    canvas.paint(fade(mirrored, 0.55), wobble=0.9)
    for half, y in STEPS:
        depth = half * 0.22
        riser = ellipse(MIDDLE, y + 14, half, depth, LAPIS[2]) + rectangle(
            MIDDLE - half, y, 2 * half, 14, LAPIS[2]
        )
        studs = ring(MIDDLE, y + 8, half, depth, GOLD[2], 3.5, dashes="3.5 14")
        tread = ellipse(MIDDLE, y, half + 2, depth, MARBLE[0]) + ring(
            MIDDLE, y, half + 1, depth, GOLD[1], 3
        )
        canvas.paint(riser + clip(riser, studs) + tread, drop=3, wobble=0.25)
    canvas.wash(
        ellipse(MIDDLE, 499, 112, 24, STENCIL),
        softness=3,
        strength=0.6,
        mode="screen",
        colour=STARLIGHT,
    )


def paint_pedestal(canvas: Canvas) -> None:
    x, y = PRIZE
    canvas.shade(x, y + 118, 62, 8)
    hang(canvas, _pedestal(), x, y)
    cushion = blob("-46,-2! 0,-3 46,-2! 42,6 47,15! 0,17 -47,15! -42,6", "#a02858") + ellipse(
        0, 2, 34, 5, "#c84070"
    )
    hang(canvas, cushion + both_sides(limb("47,14,3 50,28,8", GOLD[1])), x, y)
