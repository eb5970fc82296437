"""The recipe card, which shows in three pictures where a jug can be taken."""

from tools.art.cast.rig.part import inked
from tools.art.kit import Canvas, Colour, Svg, ellipse, line, place, polygon, rectangle, ring
from tools.art.pieces.basics import INK, SCARLET, slab, strokes
from tools.art.rooms.measuring.jugs import EDGE, FLOUR, JUGS
from tools.art.rooms.measuring.vessels import bowl, sack


def _little_jug(colour: Colour, height: float, level: float) -> Svg:
    glass = polygon(
        [(-20, -height), (14, -height), (14, 0), (-14, 0), (-14, 8 - height)], "#98c8dc"
    )
    handle = ring(15, 16 - height, 9, 10, colour, 4)
    return handle + inked(glass, EDGE, rectangle(-20, -level, 40, level, FLOUR), 1.4)


def paint(canvas: Canvas) -> None:
    small, big = (jug.colour for jug in JUGS)
    card = inked(slab(-236, -54, 472, 108, "#fbe8c0"), "#c89860")
    card += strokes(("-80,-40 -80,42", "66,-40 66,42"), "#d8a878", 2)
    canvas.paint(place(card, 400, 150, 1, -1.5), form=3, drop=5, mottle=0.02)
    arrow = line("-26,0 -4,-13 20,-6", INK, 4) + polygon("30,2 13,1 23,-14", INK)
    steps = (
        (-160, 0, place(sack(), 36, 42, 0.25)),
        (-8, 28, place(_little_jug(big, 54, 0), 36, 42)),
        (138, 20, place(bowl(), 46, 40, 0.3)),
    )
    diagram = "".join(
        place(place(_little_jug(small, 36, level), -42, 42) + place(arrow, -8, -20) + target, x)
        for x, level, target in steps
    )
    pins = "".join(inked(ellipse(x, -46, 6, 6, SCARLET), SCARLET) for x in (-222, 222))
    canvas.paint(place(diagram + pins, 400, 150, 1, -1.5), mottle=0.01, wobble=0.1)
