"""The two glass jugs at each level. They are equally wide, so a cup is as deep in both."""

from typing import NamedTuple

from tools.art.cast.rig.part import inked
from tools.art.kit import Box, Canvas, Colour, Svg, blob, clip, ellipse, line, place, ring, rounded
from tools.art.pieces.basics import CREAM, strokes

FLOUR = "#fffcf4"
GLASS = "#58a0c0"
EDGE = "#28587c"
CUP_DEPTH = 42
FOOT = 486
THREE = "-13,-20 0,-25 12,-18 10,-6 -3,-1! 12,4 15,16 1,25 -14,19"
FIVE = "13,-24 -9,-24! -12,-2! 2,-6 14,3 13,18 0,25 -14,19"


def cup() -> Svg:
    """The sign for a cupful, centred on the origin and 44 units wide."""
    china = "#4880c8"
    heap = inked(blob("-16,-8! -8,-16 -1,-20 7,-16 14,-8!", FLOUR), "#a898a8")
    bowl = inked(blob("-18,-9! 16,-9! 13,7 6,15! -8,15! -15,7", china), china)
    return heap + ring(17, 0, 7, 7, EDGE, 3.4) + bowl + line("-16,-2 14,-2", CREAM, 2.4)


class Jug(NamedTuple):
    name: str
    x: int
    cups: int
    digit: str
    colour: Colour

    @property
    def height(self) -> int:
        return self.cups * CUP_DEPTH + 18

    @property
    def box(self) -> Box:
        return Box(self.x - 78, FOOT - self.height - 16, 180, self.height + 106)

    def paint(self, canvas: Canvas, phase: float) -> None:
        """Empty at phase 0, and a cup fuller with each frame."""
        level, top = round(phase * (self.cups + 1)) * CUP_DEPTH, -self.height
        outline = (
            f"-72,{top - 4}! -40,{top + 2} 10,{top + 4} 56,{top}! 56,-60 56,-10 44,4 0,8 -44,4"
            f" -56,-10 -56,-60 -56,{top + 26}!"
        )
        canvas.shade(self.x + 8, FOOT + 4, 62, 9, softness=3, strength=0.6)
        grip = f"58,{top + 22} 86,{top + 24} 91,{top + 66} 78,{top + 102} 58,{top + 112}"
        svg = line(grip, EDGE, 16) + line(grip, self.colour, 11) + blob(outline, GLASS, 0.62)
        if level:
            flour = ellipse(0, -8, 52, 12, FLOUR) + rounded(
                [(-51, -8), (51, -8), (51, -level - 6), (-51, -level - 6)], FLOUR, 2
            )
            flour += line([(44, -8), (44, -level)], "#e4d8d8", 14)
            flour += ellipse(0, -level - 6, 52, 8, "#ece0d4") + ellipse(
                -4, -level - 8, 40, 6, FLOUR
            )
            svg += clip(blob(outline, FLOUR), flour)
        svg += line(f"{outline} -72,{top - 4}", EDGE, 3.4)
        svg += line(f"-72,{top - 4} -20,{top - 9} 36,{top - 7} 56,{top}", EDGE, 3)
        svg += strokes(
            [[(-44, top + 34), (-44, -46)], [(-44, -32), (-44, -24)]], "#d8f4ff", 6, 0.75
        )
        digit = line(self.digit, CREAM, 15) + line(self.digit, self.colour, 9)
        svg += place(digit, 2, top + 62, 1.25)
        canvas.paint(place(svg, self.x, FOOT), mottle=0.012, wobble=0.12)

    @property
    def label_box(self) -> Box:
        return Box(self.x - 64, FOOT + 12, 136, 78)

    def paint_label(self, canvas: Canvas) -> None:
        """It stays on the table, under the map's count of cups, while the jug is tipped."""
        card = rounded("-54,-28 52,-28 52,28 -54,28", "#fff4d8", 4)
        label = inked(card, self.colour, width=3) + place(cup(), 19, 3)
        canvas.paint(place(label, self.x, FOOT + 50), drop=2, mottle=0.012, wobble=0.2)


JUGS = (Jug("small_jug", 340, 3, THREE, "#d8483e"), Jug("big_jug", 526, 5, FIVE, "#6848b0"))
