"""What opens the gate: the dial under its plaque, and the plate on its chain."""

from itertools import pairwise

from tools.art.kit import Canvas, Colour, Svg, blob, ellipse, limb, line, place, ring, star
from tools.art.pieces.basics import INK, STEEL, both_sides, slab
from tools.art.pieces.furnishings import chain
from tools.art.pieces.solid import paint_solid
from tools.art.rooms.dial.face import needle

DIAL = (868, 416)
TEATIME = 4
PLATE = (280, 594)
POLISHED = ("#70441c", "#b88830", "#f0d888")
# The chain runs over a wheel at each bend.
CHAIN = ((352, 588), (462, 548), (462, 420), (470, 236), (560, 250))


def paint(canvas: Canvas) -> None:
    canvas.paint(place(_dial(), *DIAL), form=5, form_strength=0.4, drop=5, wobble=0.15)
    canvas.paint(place(_plaque(), DIAL[0] - 6, 310), drop=4, wobble=0.25)
    canvas.paint(place(_plate(), *PLATE), rim=1.5, wobble=0.3)
    links = "".join(
        chain(start, end, INK, 11) + place(chain(start, end, "#d0d0e0", 11), -1, -1.5)
        for start, end in pairwise(CHAIN)
    )
    canvas.paint(ellipse(*CHAIN[-1], 9, 9, INK) + links, drop=2, wobble=0.1)
    paint_wheels(canvas)


def paint_wheels(canvas: Canvas, turn: float = 0) -> None:
    wheel = (
        star(0, 0, 17, POLISHED[1], tips=10, waist=0.75)
        + ellipse(0, 0, 9, 9, POLISHED[0])
        + ellipse(0, 0, 4, 4, STEEL)
    )
    for x, y in CHAIN[1:-1]:
        paint_solid(canvas, place(wheel, angle=turn), x, y)


def paint_needle(canvas: Canvas) -> None:
    x, y = DIAL[0], DIAL[1] + 1
    canvas.paint(place(needle(), x, y, 0.29, TEATIME * 30), drop=2, wobble=0.05, glowing=True)
    boss = star(x, y, 11, POLISHED[0], tips=5, waist=0.52) + star(
        x, y, 9, "#ffe070", tips=5, waist=0.5
    )
    canvas.paint(boss, drop=1, wobble=0.05)


def _dial() -> Svg:
    svg = star(0, 0, 60, POLISHED[0], tips=24, waist=0.88) + ellipse(0, 0, 53, 53, POLISHED[1])
    svg += (
        ring(0, 0, 49, 49, POLISHED[2], 3)
        + ellipse(0, 0, 44, 44, POLISHED[0])
        + ellipse(0, 1, 42, 42, "#182878")
    )
    svg += ellipse(0, 1, 26, 26, "#2858c0") + ring(0, 1, 26, 26, POLISHED[2], 1.2)
    for hour in range(12):
        svg += place(line("0,-37 0,-31", POLISHED[2], 2.2 if hour % 3 else 4.4), 0, 1, 1, hour * 30)
    boss = star(0, 1, 16, POLISHED[2], tips=12, waist=0.62)
    return svg + boss + star(0, 1, 8, INK, tips=5, waist=0.45)


def _plaque() -> Svg:
    def teapot(colour: Colour) -> Svg:
        pot = blob("-13,19! -20,6 -13,-7 13,-7 20,6 13,19!", colour) + ring(21, 4, 8, 8, colour, 4)
        pot += limb("-15,12,9 -26,6,6 -29,-4,4 -34,-7,3", colour) + blob(
            "-10,-10! 0,-16 10,-10!", colour
        )
        return (
            pot + ellipse(0, -18, 3.4, 3.4, colour) + line("-33,-12 -30,-16 -34,-21", colour, 1.8)
        )

    svg = slab(-44, -31, 88, 60, "#e8d4bc", 8) + slab(-39, -26, 78, 50, "#685878", 5)
    return (
        svg
        + place(teapot(INK), 4, 2.5)
        + place(teapot("#fff0d4") + line("-16,4 0,8 16,4", "#a890a0", 2), 2, 0)
    )


def _plate() -> Svg:
    svg = (
        ellipse(0, 6, 86, 29, "#241c44")
        + ellipse(0, 5, 77, 25, "#887080")
        + ellipse(0, -3, 77, 25, "#f0d8b8")
    )
    svg += ring(0, -3, 67, 20.5, "#b09080", 2.5, dashes="10 5")
    sole = blob("14,22 8,12 8,-4 8,-16 20,-20 28,-10 24,6 23,18", "#784858")
    toes = "".join(
        ellipse(x, y, radius, radius * 1.2, "#784858")
        for x, y, radius in ((9, -28, 4.2), (18, -29, 3.2), (25, -26, 2.8), (31, -20, 2.4))
    )
    return (
        svg + place(both_sides(sole + toes), 0, 0, 1.25, squash=0.46) + ring(74, -4, 7, 6, INK, 3.5)
    )
