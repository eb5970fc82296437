"""The bent reed that the fireflies sit along."""

from tools.art.kit import Canvas, Svg, leaf, limb, line, place
from tools.art.pieces.basics import CREAM


def height_at(x: float) -> float:
    return 286 + ((x - 560) / 100) ** 2 * 2.2


def stem() -> Svg:
    arch = [(x, height_at(x), 23 - x / 110) for x in range(160, 1001, 120)]
    spine = [(-14, 470, 27), (50, 366, 25), *arch]
    shine = [(x, y - width * 0.22, width * 0.25) for x, y, width in spine]
    edge = [(x, y + 1, width + 4) for x, y, width in spine]
    return limb(edge, "#24443c") + limb(spine, "#74a850") + limb(shine, "#c4dc78")


def paint(canvas: Canvas) -> None:
    blades = limb("40,380,8 70,290,22 130,226,14 176,232,1", "#4c8850")
    blades += leaf(120, 332, 96, 70, "#5c9850", 0.13)
    canvas.paint(blades, form=5, rim=2)
    canvas.paint(stem(), mottle=0.02, wobble=0)
    head = line("0,0 128,0", "#c4b070", 4) + line("12,0 84,0", "#84503c", 33)
    head += line("14,-8 80,-8", CREAM, 3, 0.25)
    canvas.paint(place(head, 984, 325, 1, 17), form=8, rim=2, wobble=0.9)
