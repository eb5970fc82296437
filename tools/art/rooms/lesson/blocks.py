"""The toy blocks, which the engine letters, and the tray that they sit in."""

from tools.art.kit import STENCIL, Canvas, Svg, clip, limb, rectangle, star
from tools.art.pieces.basics import BRASS, CREAM, around, slab

PITCH = 142


def _square(x: float, side: float, colour: str, blunt: float) -> Svg:
    inner = side - blunt
    return slab(x - inner / 2, -inner / 2, inner, inner, colour, blunt)


def paint_block(canvas: Canvas) -> None:
    """It has no lit side, as it is turned over."""
    grain = around(limb("-46,-56,.4 -10,-55,1.6 40,-56,.4", "#b87c40"), 4)
    canvas.paint(
        _square(0, 126, "#582c28", 24) + _square(0, 121, "#e8b468", 20) + grain, wobble=0.2
    )
    canvas.paint(_square(0, 105, "#b87c40", 12) + _square(0, 101, "#fff4d8", 10), mottle=0.012)
    stars = "".join(star(x, 46, 7, CREAM, tips=5, waist=0.48) for x in (-32, 0, 32))
    stripe = clip(rectangle(-70, 31, 140, 40, STENCIL), _square(0, 121, "#d03840", 20) + stars)
    canvas.paint(stripe, wobble=0.2)


def paint_slots(canvas: Canvas, count: int) -> None:
    half = count * PITCH / 2
    canvas.paint(slab(-half, -70, 2 * half, 140, "#2c7c80", 26), form=5, rim=2.5, drop=6)
    for index in range(count):
        x = (index + 0.5) * PITCH - half
        canvas.paint(_square(x, 136, "#58b0a4", 22) + _square(x, 132, "#183444", 20), wobble=0.2)
        floor = slab(x - 50, -48, 107, 105, "#245460", 14)
        canvas.paint(floor + star(x + 2, 3, 26, "#2c6c74", tips=5, waist=0.5))
    for index in range(count + 1):
        studs = (star(index * PITCH - half, y, 7, BRASS, waist=0.5) for y in (-71, 71))
        canvas.paint("".join(studs), wobble=0.1)
