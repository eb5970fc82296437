"""Round buttons, the blank medallion, the stand-in parcel, the tick and the window's icon."""

from tools.art.interface.ink import CREAM, GOLD, INK, blank, outline
from tools.art.kit import Canvas, Colour, Svg, blob, ellipse, limb, line, ring, rounded, star


def _disc(size: int, face: Colour, rim_width: float) -> Canvas:
    canvas = blank(size, size)
    centre = size / 2
    outer = centre - 1.5
    inner = outer - rim_width
    canvas.paint(ellipse(centre, centre, outer, outer, INK), wobble=0.25)
    canvas.paint(
        ellipse(centre, centre, inner, inner, face),
        form=size / 16,
        form_strength=0.38,
        mottle=0.012,
        wobble=0.35,
    )
    return canvas


def round_button(symbol: Svg) -> Canvas:
    canvas = _disc(64, "#fce6b0", 3.2)
    canvas.paint(symbol, wobble=0.2)
    return canvas


def _medallion() -> Canvas:
    canvas = _disc(192, "#f8f6f2", 6)
    canvas.paint(ring(96, 96, 77, 77, "#cfc6c6", 2.5, dashes="7 6.07"), wobble=0.3)
    return canvas


def _parcel() -> Canvas:
    canvas = blank(128, 128)
    string = "#d8483e"
    canvas.paint(
        rounded("16,52 84,60 84,114 18,104", "#dcab6c", 5)
        + rounded("87,60 112,42 110,94 87,114", "#b37c50", 5)
        + rounded("16,50 48,34 112,40 85,58", "#f4d398", 5),
        form=5,
    )
    canvas.paint(
        line("50,110 49,55! 80,36", string, 5)
        + line("32,41 99,50! 99,105", string, 5)
        + line("65,45 46,34 43,20 56,23 65,45 76,22 90,20 87,34 65,45", "#f0604c", 5)
        + ellipse(65, 45, 6, 5, string),
        drop=1.5,
    )
    outline(canvas, 2.5)
    return canvas


def _tick() -> Canvas:
    canvas = blank(32, 32)
    mark = rounded("4.5,17 8,14 13,19.5 24.5,4.5 27.5,7 13.5,27", "#68b858", 1.6)
    canvas.paint(mark, form=1.6, form_strength=0.4, mottle=0.015, wobble=0.1)
    outline(canvas, 1.7)
    return canvas


def _window_icon() -> Canvas:
    canvas = _disc(64, "#2f7f7c", 2.5)
    canvas.paint(limb("32,53,17 33,44,13 32,30,12", CREAM), form=3, wobble=0.2)
    spots = ((22, 27, 4), (33, 19, 3.6), (43, 28, 4), (32, 30, 2.2))
    canvas.paint(
        blob("10,35! 16,19 32,11 48,19 54,35! 32,38", "#e6503e")
        + "".join(ellipse(x, y, size, size * 0.8, CREAM) for x, y, size in spots),
        form=3,
        drop=2,
        wobble=0.2,
    )
    canvas.paint(star(48, 45, 5, GOLD), wobble=0)
    return canvas


def emblems() -> dict[str, Canvas]:
    bars = (line([(20, y + 0.4), (32, y - 0.4), (44, y)], INK, 4.6) for y in (22, 32, 42))
    arrows = (rounded([(x, 22), (x + 13, 32), (x, 42)], INK) for x in (19, 35))
    return {
        "menu": round_button("".join(bars)),
        "skip": round_button("".join(arrows)),
        "more": round_button(rounded("17,28 32,28 32,19 48,32 32,45 32,36 17,36", INK, 4)),
        "medallion": _medallion(),
        "parcel": _parcel(),
        "tick": _tick(),
        "window_icon": _window_icon(),
    }
