"""How icons are painted and outlined."""

from PIL import Image

from tools.art.interface.ink import STYLE, outline
from tools.art.kit import DENSITY, Box, Canvas, Painter, Svg, star

SIZE = 128
OUTLINE = "#2a1428"


def blank_icon(density: float = DENSITY) -> Canvas:
    # An outline follows whole samples, so it needs more of them than there are pixels.
    return Canvas(Box(0, 0, SIZE, SIZE), STYLE, oversample=3, density=density)


def solid(canvas: Canvas, svg: Svg, drop: float = 0) -> None:
    canvas.paint(svg, form=3.5, form_strength=0.5, rim=1.2, drop=drop, wobble=0.18)


def sparkle(canvas: Canvas, *stars: tuple[float, float, float]) -> None:
    """Glints, each given as its centre and radius."""
    canvas.paint("".join(star(*each, "#fffbe8") for each in stars), wobble=0)


def icon(paint: Painter, density: float = DENSITY) -> Image.Image:
    canvas = blank_icon(density)
    paint(canvas)
    outline(canvas, 2.2, OUTLINE)
    return canvas.image()
