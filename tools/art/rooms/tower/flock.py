"""Paper birds, circling under the roof and wheeling outside the window."""

import math

from tools.art.kit import Canvas, Point, Svg, ellipse, line, place, polygon

PAPER, FOLD, UNDERSIDE = "#fffaec", "#f4d8c4", "#d0a8b8"


def paper_bird(lift: float) -> Svg:
    """Facing right, 50 px long. `lift` runs from 1, wings up, to -1."""
    return (
        polygon([(-6, 0), (4, -2 - 24 * lift), (10, -1)], UNDERSIDE)
        + polygon("-26,-10 -8,-1 8,-2 0,10 -10,5", FOLD)
        + polygon("5,-1 14,-13 18,-9 12,4 0,10", PAPER)
        + polygon("14,-13 26,-7 17,-7", "#f4b860")
        + polygon([(-10, 0), (-12, -28 * lift), (7, -1)], PAPER)
        + line([(-8, -7 * lift), (0, -7 * lift)], "#7868a8", 0.9)
        + line([(-9, -13 * lift), (-4, -13 * lift)], "#7868a8", 0.9)
        + ellipse(7, 2, 2.2, 2.2, "#d03438")
    )


def _circle(middle: Point, radii: Point, count: int, size: float, phase: float) -> Svg:
    """In one loop each bird flies to the place of the next, so few frames make a whole circuit."""
    turns = (math.tau * (index + phase) / count for index in range(count))
    svg = ""
    for turn in sorted(turns, key=math.sin):
        near = math.sin(turn)
        x = middle[0] + radii[0] * math.cos(turn)
        y = middle[1] + radii[1] * near + radii[1] * 0.25 * math.sin(turn * 3)
        bird = paper_bird(0.2 + 0.8 * math.sin(math.tau * phase * 2 + turn * 5))
        svg += place(
            bird, x, y, size * (0.85 + 0.3 * near), 10 * math.cos(turn * 3), mirror=near > 0
        )
    return svg


def paint_indoors(canvas: Canvas, phase: float) -> None:
    birds = _circle((640, 52), (220, 20), 9, 0.7, phase)
    birds += _circle((640, 104), (340, 50), 13, 1.05, phase)
    canvas.paint(birds, glowing=True, drop=2, wobble=0, mottle=0)


def paint_outdoors(canvas: Canvas, phase: float) -> None:
    canvas.paint(_circle((1050, 250), (76, 20), 6, 0.42, phase), glowing=True, wobble=0, mottle=0)
