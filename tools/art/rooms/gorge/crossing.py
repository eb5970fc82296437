"""The rope bridge, rolled up or hung, and the ladder that stands in for it."""

import math

from tools.art.kit import (
    Canvas,
    Jitter,
    Point,
    Points,
    Svg,
    ellipse,
    line,
    place,
    polygon,
    ramp,
    ring,
)
from tools.art.pieces.basics import OAK, both_sides, slab, timber
from tools.art.pieces.solid import paint_solid
from tools.art.pieces.striped_ladder import ROPE, ROPE_SHADE, striped_ladder

PLANKS = ("#a87050", "#d09c64", "#e8c088")
LEFT, RIGHT = 456, 824
# The deck's far and near edges at its ends, and how far its middle sags.
FAR_EDGE, NEAR_EDGE, SAG = 498, 532, 20
RAIL_HEIGHT = 66
ROLL, ROLL_RADIUS = (852, 512), 42
RIBBON = "#e84858"


def paint_posts(canvas: Canvas) -> None:
    for x in (LEFT - 10, RIGHT + 10):
        paint_solid(canvas, _post(), x, FAR_EDGE - 4, shadow=14)


def paint_roll(canvas: Canvas) -> None:
    paint_solid(canvas, place(roll() + binding(), 0, -ROLL_RADIUS), *ROLL, shadow=44)


def roll() -> Svg:
    """The bridge, rolled like a carpet around the origin."""
    svg = ellipse(0, 0, 41, 41, OAK[0])
    for depth in (16, 8):
        svg += "".join(
            place(
                slab(-5, -43, 10, 10, ramp(PLANKS, 0.5 - depth / 40), 2),
                depth,
                -depth * 0.3,
                1,
                angle,
            )
            for angle in range(-30, 170, 18)
        )
    svg += ellipse(0, 0, 40, 40, "#40243c")
    turn, spiral = 0.0, []
    while (radius := 6 + turn * 1.9) < 41:
        plank = slab(-4.4, -2.6, 8.8, 5.2, ramp(PLANKS, Jitter("roll", turn).uniform(0.3, 1)), 2)
        spiral.append((radius * math.sin(turn), -radius * math.cos(turn)))
        svg += place(plank, *spiral[-1], 1, math.degrees(turn))
        turn += 12.5 / radius
    return svg + line(spiral, ROPE_SHADE, 1.4)


def binding() -> Svg:
    """The rope and the bow that keep it so."""
    bow = both_sides(ring(11, -5, 11, 6, RIBBON, 4.4, angle=-25) + line("0,0 8,10 7,20", RIBBON, 4))
    knot = ellipse(0, 0, 4.4, 4.4, "#ff8080")
    return _rope("-30,-26 -10,-14 20,-14 54,-20") + place(bow + knot, 20, -15)


def paint_deck(canvas: Canvas) -> None:
    canvas.paint(_rail(FAR_EDGE, 10) + deck(), rim=1.2, wobble=0.25)


def deck() -> Svg:
    jitter = Jitter("deck")
    planks = ""
    for x in range(LEFT - 6, RIGHT, 17):
        far, near = (
            _sagging(x, FAR_EDGE + jitter.spread(2)),
            _sagging(x, NEAR_EDGE + jitter.spread(3)),
        )
        splay = (x - 640) * 0.035
        corners = [far, (x + 13, far[1]), (x + 14 + splay, near[1]), (x + splay, near[1])]
        planks += place(polygon(corners, OAK[0]), 0, 5) + polygon(
            corners, ramp(PLANKS, jitter.random())
        )
        planks += line(
            [(x + 6, far[1] + 7), (x + 7 + splay, near[1] - jitter.uniform(5, 18))], OAK[1], 1, 0.6
        )
    return planks


def paint_near_rail(canvas: Canvas) -> None:
    canvas.paint(_rail(NEAR_EDGE, 18), rim=1, wobble=0.25)
    for x in (LEFT - 18, RIGHT + 18):
        paint_solid(canvas, _post(), x, NEAR_EDGE + 10, shadow=14)


def paint_ladder(canvas: Canvas) -> None:
    for x in (452, 830):
        canvas.shade(x, 526, 22, 9)
    canvas.paint(striped_ladder((444, 502), (846, 502), (-10, 27)), rim=1, wobble=0.2)


def _sagging(x: float, level: float) -> Point:
    return x, level + SAG * max(0, 1 - ((2 * x - LEFT - RIGHT) / (RIGHT - LEFT)) ** 2)


def _rail(edge: float, overhang: float) -> Svg:
    xs = [LEFT - overhang, *range(LEFT + 22, RIGHT - 10, 27), RIGHT + overhang]
    hand, foot = ([_sagging(x, level) for x in xs] for level in (edge - RAIL_HEIGHT + 6, edge))
    lacing = "".join(
        _rope([hand[index], foot[index + side]], 2)
        for index in range(1, len(xs) - 1, 2)
        for side in (-1, 1)
    )
    return lacing + _rope(foot, 3) + _rope(hand)


def _rope(points: Points, width: float = 4) -> Svg:
    return line(points, ROPE_SHADE, width + 1.6) + line(points, ROPE, width)


def _post() -> Svg:
    lashing = "".join(_rope([(-8, y), (0, y + 2), (8, y)], 3) for y in (-58, -63, -68))
    return timber("0,2,17 1,-40,14 0,-80,15") + ellipse(0, -80, 7.5, 3, OAK[2]) + lashing
