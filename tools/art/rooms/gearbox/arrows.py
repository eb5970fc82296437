"""Arrows that show which way a cog goes round."""

import numpy as np

from tools.art.kit import Canvas, Colour, Svg, line, place, rounded
from tools.art.pieces.basics import INK, both_sides
from tools.art.pieces.millwork import FLOUR, polar
from tools.art.rooms.gearbox.plan import MIDDLE, STONE


def curved_arrow(
    radius: float, start: float, end: float, colour: Colour, edge: Colour, width: float
) -> Svg:
    """Round the origin, between two angles in degrees clockwise from the right."""
    arc = [polar(radius, angle) for angle in np.linspace(start, end, 12)]
    reach = 2.4 * width if end > start else -2.4 * width
    head = [(radius - 1.5 * width, 0), (radius + 1.5 * width, 0), (radius - 0.4 * width, reach)]
    return "".join(
        line(arc, tone, width + grown) + place(rounded(head, tone, 1 + grown), angle=end)
        for tone, grown in ((edge, 6), (colour, 0))
    )


def paint_turning(canvas: Canvas, *, clockwise: bool) -> None:
    arrow = curved_arrow(52, 100, 305, FLOUR, INK, 13)
    canvas.paint(place(arrow, *MIDDLE, mirror=not clockwise), drop=2, wobble=0.15, glowing=True)


def paint_backwards(canvas: Canvas) -> None:
    """Outside the stone's cog, where it can be compared with the arrow painted on it."""
    arrow = place(curved_arrow(106, -42, -116, FLOUR, INK, 12), *STONE)
    cross = "".join(
        both_sides(line("-17,-17 17,17", tone, width))
        for tone, width in ((INK, 16), ("#ff5048", 10))
    )
    canvas.paint(arrow + place(cross, 720, 294), drop=2, wobble=0.15, glowing=True)
