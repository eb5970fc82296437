"""Two crooked walls that meet in a corner, the floor between them and the tent above."""

import math
from itertools import pairwise

from tools.art.kit import (
    Canvas,
    Colour,
    Jitter,
    Point,
    Svg,
    blob,
    clip,
    ellipse,
    leaf,
    line,
    mix,
    place,
    polygon,
    ramp,
    rounded,
    spline,
    star,
)
from tools.art.pieces.basics import BRASS, CREAM, INK, around, both_sides, strokes

CORNER = 500
LEFT, RIGHT = -520, 800
WALNUT = ("#48283c", "#84504c", "#b07860")
VELVET = ("#1c5868", "#2c8888", "#5cb8a4")
PLUM = ("#542850", "#884068", "#c06084")
BOARDS = ("#8c5858", "#b07860", "#cc9c6c")
APEX = (560, -70)


def on_wall(reach: float, up: float) -> Point:
    """`reach` is measured across the picture from the corner, and `up` runs from 0 to 1."""
    out = reach / (LEFT if reach < 0 else RIGHT)
    foot, top = 372 + 130 * out, 142 - 60 * out - 50 * out**2
    bow = math.sin(math.pi * up) * (reach / 46 - 9) + up * 12
    return CORNER + reach + bow, foot + (top - foot) * up


def _band(start: float, end: float, low: float, high: float) -> list[Point]:
    ups = [low + (high - low) * step / 6 for step in range(7)]
    return [on_wall(start, up) for up in ups] + [on_wall(end, up) for up in reversed(ups)]


def _strips(end: float, count: int) -> list[tuple[float, float]]:
    """They widen as the wall comes nearer."""
    shares = (step / count for step in range(count + 1))
    return list(pairwise(end * share * (0.66 + 0.36 * share) for share in shares))


def _paper(end: float, count: int, ground: Colour) -> Svg:
    """Stripes, and little bats."""
    ink = mix(ground, PLUM[1], 0.55)
    bat = both_sides(
        blob("0,-3! 5,-5 13,-6! 11,2! 6,0! 0,5!", ink) + polygon("0,-3 3,-8 3,-2", ink)
    )
    svg = ""
    for column, (start, stop) in enumerate(_strips(end, count)):
        width = stop - start
        svg += rounded(_band(start, stop, 0, 1), ground, 1)
        svg += polygon(_band(start, start + width * 0.3, 0, 1), mix(ground, CREAM, 0.36))
        for row in range(6):
            at = on_wall(start + width * 0.65, 0.3 + row * 0.125 + column % 2 * 0.06)
            svg += place(bat, *at, abs(width) / 50, 12 * (-1) ** row)
    return svg


def _wainscot(end: float, count: int) -> Svg:
    svg = ""
    for start, stop in _strips(end, count):
        inset = (stop - start) * 0.16
        panel = _band(start + inset, stop - inset, 0.065, 0.19)
        svg += rounded(_band(start, stop, 0, 0.24), PLUM[1], 1)
        svg += rounded(panel, PLUM[0], 5) + place(rounded(panel, PLUM[2], 2), 1, 1)
    for up, width in ((0.24, 7), (0.01, 10)):
        svg += line([on_wall(end * share, up) for share in (0, 0.5, 1.02)], "#f4d0c8", width)
    return svg


def paint_walls(canvas: Canvas) -> None:
    for end, count, ground in ((LEFT, 9, "#c47498"), (RIGHT, 15, "#f8a8b0")):
        canvas.paint(_paper(end, count, ground), mottle=0.04)
        canvas.paint(_wainscot(end, count * 2 // 3), drop=3, mottle=0.02)
    canvas.wash(polygon(_band(-70, -8, 0, 1), INK), softness=14, strength=0.5)
    canvas.paint(line([on_wall(0, step / 6) for step in range(7)], PLUM[0], 2.5, 0.7))


def paint_floor(canvas: Canvas) -> None:
    jitter = Jitter("floorboards")
    ground = polygon(
        [on_wall(LEFT, 0), on_wall(0, 0), on_wall(RIGHT, 0), (1300, 730), (-20, 730)], WALNUT[0]
    )

    def at(board: float, along: float) -> Point:
        """The boards run out from the right-hand wall, and fan towards the viewer."""
        x, y = on_wall(board * 40 + board**2 * 1.1, 0)
        return x - along * (470 - board * 9), y + along * (130 + board * 7)

    planks = ""
    for board in range(30):
        start = -jitter.random() * 0.6
        while start < 2.4:
            stop = start + jitter.uniform(0.5, 0.9)
            corners = [
                at(board, start),
                at(board + 0.92, start),
                at(board + 0.92, stop - 0.006),
                at(board, stop - 0.006),
            ]
            planks += polygon(corners, ramp(BOARDS, jitter.random()))
            lane = board + jitter.uniform(0.2, 0.7)
            planks += line([at(lane, start + 0.1), at(lane, stop - 0.2)], WALNUT[0], 1, 0.25)
            start = stop
    canvas.paint(ground + clip(ground, planks), mottle=0.03)
    skirting = [on_wall(LEFT, 0), on_wall(0, 0), on_wall(0, 0), on_wall(RIGHT, 0)]
    canvas.wash(line(skirting, INK, 20), softness=8)


def paint_rug(canvas: Canvas) -> None:
    def at(radius: float, degrees: float) -> Point:
        turn = math.radians(degrees)
        return radius * math.cos(turn), radius * math.sin(turn) * 0.29

    rug = strokes(([at(270, turn), at(292, turn + 1)] for turn in range(0, 360, 3)), CREAM, 2)
    for radius, colour in (
        (278, VELVET[0]),
        (264, VELVET[1]),
        (206, BRASS),
        (198, "#f4d0c8"),
        (160, PLUM[2]),
        (148, "#e890a8"),
    ):
        rug += ellipse(0, 0, radius, radius * 0.29, colour)
    rug += "".join(
        place(star(0, 0, 15, "#fce8a0", tips=5, waist=0.45), *at(236, turn), squash=0.4)
        for turn in range(0, 360, 15)
    )
    daisy = around(leaf(20, 0, 116, 0, "#fce0d8", 0.2), 12) + ellipse(0, 0, 30, 30, BRASS)
    canvas.paint(place(rug + place(daisy, squash=0.29), 560, 572, angle=1), drop=2, mottle=0.04)


def _swag(start: Point, end: Point) -> Svg:
    (left, high), (right, low) = start, end
    width = abs(right - left)

    def curve(sag: float) -> list[Point]:
        return [start, ((left + right) / 2, (high + low) / 2 + sag * width), end]

    cloth = polygon(
        [*spline(curve(0.3), closed=False), *spline(curve(-0.03), closed=False)[::-1]], PLUM[2]
    )
    folds = strokes((curve(sag) for sag in (0.06, 0.14, 0.22)), PLUM[1], 2.4)
    return cloth + folds + line(curve(0.3), BRASS, 3)


def paint_tent(canvas: Canvas) -> None:
    hem = sorted(
        {
            on_wall(reach, 1)
            for end, count in ((LEFT, 5), (RIGHT, 8))
            for strip in _strips(end, count)
            for reach in strip
        }
    )

    def seam(x: float, y: float) -> list[Point]:
        return [(x, y), ((x + APEX[0]) / 2, (y + APEX[1]) / 2 + abs(x - APEX[0]) / 16), APEX]

    cloth = polygon([(-40, -10), *hem, (1330, -10)], PLUM[2])
    for start, end in pairwise(hem):
        middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        for first, last, colour in ((start, middle, "#f8d8d0"), (middle, end, PLUM[2])):
            edges = [*spline(seam(*first), closed=False), *spline(seam(*last), closed=False)[::-1]]
            cloth += polygon(edges, colour)
    canvas.paint(cloth, drop=12, mottle=0.03)
    tassel = (
        line("0,0 0,20", BRASS, 2)
        + blob("0,17 5,24 6,38! -6,38! -5,24", BRASS)
        + ellipse(0, 0, 6, 6, BRASS)
    )
    swags = "".join(_swag(*ends) for ends in pairwise(hem)) + "".join(
        place(tassel, *at) for at in hem
    )
    canvas.paint(swags, form=4, rim=1.2, drop=5, mottle=0.02)
