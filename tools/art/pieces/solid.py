"""The usual ways to paint a small thing that is drawn around the origin."""

from tools.art.kit import FLAT, HUNG, SOLID, Canvas, Svg, place


def paint_solid(
    canvas: Canvas, thing: Svg, x: float = 0, y: float = 0, scale: float = 1, shadow: float = 0
) -> None:
    """Paint `thing` with its origin at (x, y), over a contact shadow of radius `shadow`."""
    SOLID.shadow.paint(canvas, (x, y), shadow)
    SOLID.paint(canvas, place(thing, x, y, scale))


def hang(
    canvas: Canvas, thing: Svg, x: float, y: float, scale: float = 1, angle: float = 0
) -> None:
    """Paint `thing` at (x, y), casting a shadow on the wall behind it."""
    HUNG.paint(canvas, place(thing, x, y, scale, angle))


def stand(canvas: Canvas, thing: Svg, x: float, y: float, radius: float, scale: float = 1) -> None:
    """The same, on the floor over a shadow of `radius`."""
    canvas.shade(x, y - 1, radius, 4 + radius * 0.08, strength=0.9)
    hang(canvas, thing, x, y, scale)


def paint_marks(canvas: Canvas, marks: Svg) -> None:
    """Paint a comic strip's `marks` where they are: flat, and bright in any light."""
    FLAT.paint(canvas, marks, glowing=True)
