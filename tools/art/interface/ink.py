"""The interface's colours, and the inked outline that lifts a small picture off any ground."""

from scipy import ndimage

from tools.art.kit import Box, Canvas, Colour, Style, rgb
from tools.art.kit.pixels import smoothstep

# Pixels to a unit: enough for a screen of 3840 by 2160.
DENSITY = 3
INK = "#43222f"
CREAM = "#fcefcd"
GOLD = "#f8c850"
PLUM = "#3d2440"
STYLE = Style(rim="#fff4d0", shadow="#a06a6c")


def blank(width: int, height: int) -> Canvas:
    return Canvas(Box(0, 0, width, height), STYLE, oversample=2 * DENSITY, density=DENSITY)


def outline(canvas: Canvas, width: float, colour: Colour = INK) -> None:
    """Slip an even band of ink under everything painted so far."""
    distance = ndimage.distance_transform_edt(canvas.alpha < 0.5) / canvas.oversample
    band = (1 - smoothstep(distance, width - 0.3, width + 0.3)) * (1 - canvas.alpha)
    canvas.colour += band[..., None] * rgb(colour)
    canvas.alpha += band
