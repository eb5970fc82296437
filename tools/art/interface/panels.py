"""Oblong pieces. All but the slots are stretched as nine-slices.

A corner is a third of the shorter side, and at most 32 units. Curves and ornament stay inside it.
"""

import math

from tools.art.interface.ink import CREAM, GOLD, INK, PLUM, blank
from tools.art.kit import Canvas, Colour, Point, Svg, ellipse, leaf, line, place, polygon


def _border(width: float, height: float, inset: float, radius: float) -> list[Point]:
    """The outline of a round-cornered card, `inset` from the picture's edge."""
    near = inset + radius
    centres = (
        (width - near, height - near),
        (near, height - near),
        (near, near),
        (width - near, near),
    )
    return [
        (x + radius * math.cos(turn), y + radius * math.sin(turn))
        for quarter, (x, y) in enumerate(centres)
        for turn in (math.radians(quarter * 90 + step * 10) for step in range(10))
    ]


def _card(canvas: Canvas, inset: float, radius: float, colour: Colour) -> Svg:
    return polygon(_border(canvas.box.width, canvas.box.height, inset, radius), colour)


def _inked(width: int, height: int, radius: float, rim: Colour, face: Colour) -> Canvas:
    """Rim and face waver by different amounts, so the ink line swells and thins."""
    canvas = blank(width, height)
    canvas.paint(_card(canvas, 1.5, radius, rim), wobble=0.3)
    canvas.paint(
        _card(canvas, 4.5, radius - 3, face),
        form=3.5,
        form_strength=0.4,
        rim=2,
        mottle=0.012,
        wobble=0.45,
        sun=(width / 2, -2000),
    )
    return canvas


def _panel() -> Canvas:
    canvas = blank(360, 120)
    canvas.paint(_card(canvas, 2.5, 22, INK), wobble=0.35)
    canvas.paint(_card(canvas, 6, 19, "#f0d8a4"), wobble=0.45, mottle=0.02)
    canvas.paint(_card(canvas, 10, 16, CREAM), wobble=0.6, mottle=0.004)
    sprig = (
        line("0,13 3,3 13,0", "#d9b678", 1.2)
        + leaf(3, 3, 9, 45, "#d9b678")
        + ellipse(0, 14, 1.6, 1.6, "#d9b678")
        + ellipse(14, 0, 1.6, 1.6, "#d9b678")
    )
    corners = ((15, 15), (345, 15), (345, 105), (15, 105))
    sprigs = (place(sprig, x, y, angle=90 * turn) for turn, (x, y) in enumerate(corners))
    canvas.paint("".join(sprigs), wobble=0.15)
    return canvas


def _tray() -> Canvas:
    canvas = blank(620, 84)
    # Drawn taller than the picture, so that the bottom corners fall off the screen.
    canvas.paint(polygon(_border(620, 130, 1.5, 24), INK), wobble=0.4)
    canvas.paint(polygon(_border(620, 130, 4.5, 21), "#94583a"), rim=2, form=6, mottle=0.03)
    # Stitches would stretch, so the seam is a tooled line, with a rivet in each corner.
    seam = " ".join(f"{x:.1f},{y:.1f}" for x, y in _border(620, 130, 9, 17))
    canvas.paint(
        f'<polygon points="{seam}" fill="none" stroke="#d8a470" stroke-width="1.2"/>', wobble=0.15
    )
    rivets = "".join(ellipse(x, 19, 2.8, 2.8, GOLD) for x in (19, 601))
    canvas.paint(rivets, form=1.4, drop=0.8, wobble=0.1)
    return canvas


def _slot(rim: Colour, rim_width: float, face: Colour) -> Canvas:
    canvas = blank(68, 68)
    canvas.paint(_card(canvas, 1, 14, rim), wobble=0.25)
    canvas.paint(_card(canvas, 1 + rim_width, 14 - rim_width, face), wobble=0.3)
    canvas.glow(34, 36, 17, "#c080a0", 0.14)
    return canvas


def panels() -> dict[str, Canvas]:
    return {
        "panel": _panel(),
        "button": _inked(360, 64, 19.5, INK, "#eccb96"),
        "button_lit": _inked(360, 64, 19.5, INK, "#ffd655"),
        "tag": _inked(200, 48, 14, "#77707a", "#f6f6f6"),
        "tray": _tray(),
        "slot": _slot("#2a172c", 2, PLUM),
        "slot_lit": _slot(GOLD, 3.5, "#643c5c"),
    }
