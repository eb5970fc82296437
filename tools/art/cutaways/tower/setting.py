"""The tower room's window and candle, by night."""

from tools.art.kit import (
    STENCIL,
    Box,
    Canvas,
    blob,
    clip,
    ellipse,
    gradient,
    line,
    place,
    polygon,
    rectangle,
)
from tools.art.pieces.basics import slab
from tools.art.pieces.bookish import book_pile
from tools.art.pieces.furnishings import candle, flame
from tools.art.pieces.nursery import sleepy_moon
from tools.art.pieces.sky import starfield

STONE, JOINT = "#b098b0", "#685078"
WINDOW = "1030,420! 1030,250 1060,176 1130,146 1200,176 1230,250 1230,420!"


def paint_gloom(canvas: Canvas) -> None:
    canvas.wash(rectangle(-90, -90, 1460, 620, STENCIL), softness=20, strength=0.55)
    canvas.wash(rectangle(-90, -90, 1460, 200, STENCIL), softness=28, strength=0.9)


def _paint_arch(canvas: Canvas, outline: str, width: int) -> None:
    stones = line(outline, STONE, width).replace('linecap="round"', 'dasharray="46 4"')
    canvas.paint(line(outline, JOINT, width + 4) + stones, form=6, rim=2, drop=5, mottle=0.015)


def paint_window(canvas: Canvas) -> None:
    sky = gradient(WINDOW, ("#182860", "#4868b0"), (0, 146), (0, 420))
    hills = blob("1000,430! 1020,380 1090,366 1160,390 1250,356 1260,430!", "#203868")
    view = starfield(Box(1030, 146, 200, 220), 30) + hills + place(sleepy_moon(), 1136, 256, 1.2)
    canvas.paint(sky + clip(blob(WINDOW, STENCIL), view), glowing=True, mottle=0.01)
    _paint_arch(canvas, WINDOW, 26)
    canvas.paint(slab(1006, 418, 248, 18, STONE, 8), form=5, rim=2, drop=5, mottle=0.015)


def paint_candle(canvas: Canvas, x: float, y: float) -> None:
    canvas.shade(x, y, 70, 10)
    canvas.paint(book_pile(x, y, 100, 104), form=5, rim=1.5, mottle=0.015)
    canvas.paint(place(candle(34), x, y - 102, 1.4), form=4)
    canvas.paint(place(flame(0.2), x, y - 150, 0.8), glowing=True)
    canvas.glow(x, y - 168, 44, "#ffb050", 0.5)


def paint_moonbeam(canvas: Canvas) -> None:
    beam = polygon("1040,190 1210,420 980,690 470,640", STENCIL)
    canvas.wash(beam, softness=22, strength=0.16, mode="screen", colour="#b8d0ff", grain=0)
    pool = ellipse(800, 664, 260, 30, STENCIL)
    canvas.wash(pool, softness=12, strength=0.3, mode="screen", colour="#b8d0ff", grain=0)
