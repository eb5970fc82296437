"""The three colours that stand for a theme's own, and ruled shapes to draw with them."""

from typing import NamedTuple

from tools.art.kit import Colour, Svg, ellipse

INK = "#ff0000"
PAPER = "#00ff00"
ACCENT = "#0000ff"
EDGE = 2
LIT_EDGE = 5


class Design(NamedTuple):
    width: int
    height: int
    svg: Svg


def stroke(path: str, width: float = 4, colour: Colour = INK) -> Svg:
    """`path` is SVG path data, here and below."""
    return shape(path, "none", colour, width)


def shape(path: str, fill: Colour = INK, edge: Colour = "none", width: float = EDGE) -> Svg:
    return (
        f'<path d="{path}" fill="{fill}" stroke="{edge}" stroke-width="{width}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )


def dot(x: float, y: float, radius: float, colour: Colour = INK) -> Svg:
    return ellipse(x, y, radius, radius, colour)


def disc(size: int, edge: Colour, width: float) -> Svg:
    """Paper with an edge, to fill a square picture."""
    centre = size / 2
    return dot(centre, centre, centre - 1, edge) + dot(centre, centre, centre - 1 - width, PAPER)


def card(width: float, height: float, edge: Colour, thickness: float, radius: float = 4) -> Svg:
    """Paper with an edge. The edge lies on whole pixels, so that it stays crisp."""

    def oblong(inset: float, colour: Colour) -> Svg:
        return (
            f'<rect x="{inset}" y="{inset}" width="{width - 2 * inset}" '
            f'height="{height - 2 * inset}" rx="{max(1, radius + 1 - inset)}" fill="{colour}"/>'
        )

    return oblong(1, edge) + oblong(1 + thickness, PAPER)


def haloed(path: str) -> Svg:
    """Ink with a paper outline, which shows on any ground."""
    return shape(path, PAPER, PAPER, 4.5) + shape(path)
