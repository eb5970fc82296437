"""The nearest column and its arch, almost black, and what is left of the one opposite."""

from tools.art.kit import Canvas, Svg, blob, leaf, line, place, rounded
from tools.art.pieces.basics import slab, strokes

DARK, EDGE = "#17152e", "#302a52"


def _column() -> Svg:
    svg = blob("1232,730! 1238,400 1226,110! 1170,50 1060,-6! 1290,-6! 1290,730!", DARK)
    svg += strokes(("1252,660 1256,400 1246,120", "1274,660 1277,400 1268,120"), EDGE, 5)
    svg += strokes(("1236,84 1186,38 1110,-4", "1262,80 1222,30 1174,-4"), EDGE, 5)
    svg += rounded("1204,92 1290,92 1290,146 1228,146", DARK, 8) + line(
        "1206,100 1290,100", EDGE, 4
    )
    svg += "".join(leaf(x, 148, 42, -118 + (x - 1230) / 2, EDGE) for x in (1232, 1252, 1272))
    svg += rounded("1222,664 1290,664 1290,730 1196,730 1200,690", DARK, 10)
    return svg


def _fallen_stones() -> Svg:
    """A drum of column and its capital."""
    drum = slab(-70, -30, 140, 70, DARK, 14) + strokes(
        ([(-62, y), (62, y)] for y in (-18, 0, 18)), EDGE, 5
    )
    capital = rounded("-50,-44 50,-44 50,-28 30,30 -30,30 -50,-28", DARK, 8) + line(
        "-48,-30 48,-30", EDGE, 4
    )
    capital += "".join(leaf(x, 24, 46, -90 + x, EDGE) for x in (-20, 0, 20))
    return place(drum, 150, 716, angle=9) + place(capital, 36, 680, 1.15, 12)


def paint_frame(canvas: Canvas) -> None:
    corner = blob("-6,-6! 190,-6! 90,40 30,100 -6,170!", DARK)
    corner += strokes(("140,-4 60,40 -4,116", "84,-4 34,28 -4,66"), EDGE, 5)
    near = _column() + corner + _fallen_stones()
    canvas.paint(
        near, rim=2.2, rim_colour="#8880c0", glowing=True, sun=(900, 320), drop=8, mottle=0.02
    )
