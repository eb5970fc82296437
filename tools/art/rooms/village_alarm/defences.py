"""How Puddlewick means to keep out a dragon who can fly."""

from tools.art.kit import Canvas, Colour, Svg, blob, ellipse, limb, line, place, ring, rounded
from tools.art.pieces.basics import BRASS, CREAM, INK, OAK, SCARLET, STEEL, both_sides, slab, timber
from tools.art.pieces.critters import eyes
from tools.art.pieces.solid import hang

PINE = ("#8c5c3c", "#d8a464", "#f0cc8c")
COPPER, TIN = "#e08848", "#b4bcd4"


def saucepan(colour: Colour) -> Svg:
    """Upside down, with its rim on the origin."""
    pan = limb("16,-6,5 32,-9,5 46,-12,7", INK) + rounded("-17,0 -15,-19 15,-19 17,0", colour, 4)
    return pan + line("-20,1 20,1", colour, 4) + line("-10,-16 -11,-6", CREAM, 2.6, 0.8)


def paint_planks(canvas: Canvas) -> None:
    """One of them is a baguette."""
    for y, angle in ((348, -6), (424, 4), (386, 17)):
        plank = timber("-98,0,23 0,1,22 98,0,23", PINE)
        nails = both_sides(ellipse(88, -5, 2.2, 2.2, INK) + ellipse(87, 5, 2.2, 2.2, INK))
        hang(canvas, plank + nails, 294, y, angle=angle)
    loaf = blob("-100,0 -86,-11 0,-12 86,-11 100,0 86,11 0,12 -86,11", "#e09038")
    loaf += "".join(line([(x, 5), (x + 16, -6)], "#fce4ac", 4) for x in range(-66, 60, 29))
    hang(canvas, loaf + both_sides(ellipse(86, 0, 2.8, 2.8, INK)), 294, 386, angle=-20)


def paint_cat_saucepan(canvas: Canvas) -> None:
    canvas.paint(place(saucepan(TIN), 304, 470, 1, 6), form=4, rim=1.5, drop=2, wobble=0.2)


def _pitchfork() -> Svg:
    tines = both_sides(line("0,-128 11,-134 12,-160", STEEL, 3.4)) + line(
        "0,-124 0,-163", STEEL, 3.4
    )
    return timber("0,0,6 0,-128,6", PINE, 3) + tines


def _drawers() -> Svg:
    chest = slab(-44, -70, 88, 66, "#48989c") + slab(-48, -74, 96, 6, "#74c8b4")
    chest += both_sides(slab(30, -6, 9, 6, OAK[0]))
    for y in (-61, -42, -23):
        chest += slab(-36, y, 72, 12, "#74c8b4", 2) + both_sides(ellipse(18, y + 6, 3, 3, BRASS))
    return chest + line("-4,-41 -3,-24! -13,-20", SCARLET, 7) + line("-7,-34 0,-34", CREAM, 3)


def _table() -> Svg:
    """On its side, with its top towards the enemy and a target that nobody thought through."""
    top = ellipse(0, -44, 48, 44, OAK[1]) + ellipse(0, -44, 43, 39, OAK[2])
    rings = ring(0, -44, 28, 26, SCARLET, 8) + ellipse(0, -44, 11, 10, SCARLET)
    return top + ellipse(0, -44, 36, 33, CREAM) + rings


def _chair() -> Svg:
    frame = slab(-20, -2, 40, 6, SCARLET) + slab(-20, -40, 5, 72, SCARLET, 2)
    return frame + slab(15, 0, 5, 32, SCARLET, 2) + slab(-18, 18, 36, 3, SCARLET, 1)


def paint_barricade(canvas: Canvas) -> None:
    canvas.shade(1200, 531, 112, 8)
    hang(canvas, _pitchfork(), 1128, 520, angle=-12)
    hang(canvas, _pitchfork(), 1276, 520, angle=9)
    hang(canvas, saucepan(COPPER), 1301, 374, 0.55, 20)
    for x, y, colour, angle in ((1156, 432, COPPER, -10), (1252, 434, TIN, 8)):
        lookout = ellipse(0, 12, 17, 18, "#54405c") + eyes(0, 10, 6, -0.5)
        hang(canvas, lookout + saucepan(colour), x, y, angle=angle)
    hang(canvas, _chair(), 1204, 444, angle=166)
    hang(canvas, _drawers(), 1250, 532, angle=-3)
    hang(canvas, _table(), 1144, 536, 0.94)
    cushion = blob("-24,-15! 0,-12 24,-15! 21,0 24,15! 0,12 -24,15! -21,0", "#f888b0")
    hang(canvas, cushion + ellipse(0, 0, 3, 3, CREAM), 1196, 518, angle=-14)
