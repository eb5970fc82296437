"""The river, and what floats (or fails to float) on it."""

import math

from tools.art.kit import (
    STENCIL,
    Box,
    Canvas,
    Svg,
    blob,
    clip,
    ellipse,
    gradient,
    limb,
    line,
    place,
    rectangle,
    ring,
    rounded,
)
from tools.art.pieces.basics import both_sides
from tools.art.pieces.water import reflect, ripples
from tools.art.pieces.waterside import lily_pad, water_lily
from tools.art.rooms.bridge.distance import HORIZON
from tools.art.rooms.bridge.stonework import WATERLINE

WATER = ("#ffd0a0", "#ffac90", "#e87c90", "#9858a0", "#443c84")
SHALLOWS = "820,594! 1410,594! 1400,620 1430,670 1400,740! 900,740! 870,660 826,610"
FROG_SEAT = (1042, 625)
PADS = ((1042, 626, 42), (968, 652, 26), (1010, 676, 31), (1330, 668, 30), (1284, 690, 24))


def paint_water(canvas: Canvas) -> None:
    surface = f"0,{HORIZON}! 1920,{HORIZON}! 1920,720! 0,720!"
    canvas.paint(gradient(surface, WATER, (0, HORIZON), (0, 720)), mottle=0.012, glowing=True)
    reflect(canvas, blob(surface, WATER[0]), HORIZON, 0.5)
    canvas.glow(1100, 530, 70, "#ffb848", 0.8, 1.6)
    far = ripples(Box(200, HORIZON + 4, 1500, 110), ("#ffe0b4", "#ffb4a4"), 110, 44)
    far += ripples(Box(1000, 470, 230, 130), ("#fff4cc", "#ffd8a0", "#e08ca0"), 50, 56)
    canvas.paint(far, mottle=0, glowing=True)


def paint_shallows(canvas: Canvas) -> None:
    """The water on the near side of the bridge, once the bridge is there to be mirrored."""
    reflect(canvas, blob(SHALLOWS, WATER[0]), WATERLINE, 0.72)
    canvas.wash(blob(SHALLOWS, WATER[0]), softness=2, strength=0.4, colour="#a890d8")
    lapping = ripples(Box(880, WATERLINE, 500, 126), ("#7a5ca8", "#f0a0b0"), 44, 60)
    canvas.paint(lapping, mottle=0, glowing=True)
    canvas.paint("".join(lily_pad(*pad) for pad in PADS), drop=2, rim=1.5)
    canvas.paint(water_lily(968, 650, 19, "#ff8cb0") + water_lily(1332, 665, 21, "#ff8cb0"), drop=2)
    canvas.paint(ring(1270, 622, 96, 11, "#ffc4b4", 1.6, 0.7, dashes="70 16 30 22"), glowing=True)
    canvas.shade(1280, 630, 78, 12, strength=0.6)
    canvas.paint(_sunken_boat(), form=6, rim=2.5, drop=3, form_strength=0.4)


def paint_glitter(canvas: Canvas, phase: float) -> None:
    gold = ("#fffbe0", "#ffdc9c")
    sparks = ripples(Box(1076, 508, 90, 66), gold, 20, 40, phase)
    sparks += ripples(Box(1090, 590, 110, 110), gold, 20, 50, phase)
    canvas.paint(sparks, mottle=0, glowing=True)


def paint_frog(canvas: Canvas, phase: float) -> None:
    sitting = place(frog(math.sin(math.pi * phase)), *FROG_SEAT)
    canvas.paint(sitting, form=4, rim=1.5, drop=2, wobble=0.2, form_strength=0.35)


def frog(puff: float) -> Svg:
    skin, shade = "#8cc84c", "#4c9048"
    half = ellipse(19, -9, 9, 12, shade, angle=30) + ellipse(23, 0, 10, 3, skin)
    svg = both_sides(half) + blob("-18,-3 -17,-22 0,-34 17,-22 18,-3 0,1", skin)
    svg += ellipse(0, -8, 11, 9, "#f4eca4") + ellipse(0, -29, 20, 12, skin)
    svg += ellipse(0, -19 + puff * 2, 9 + puff * 6, 3 + puff * 7, "#fff4c0")
    half = line("13,-14 11,-6 10,0", shade, 4) + ellipse(10, 1, 6, 2.2, skin)
    half += ellipse(11, -40, 8, 8, skin) + ellipse(11, -40, 5.6, 5.6, "#fffbe8")
    half += ellipse(10, -40, 3, 3.4, "#2b2038") + ellipse(15, -28, 3.4, 2.2, "#ff9c8c", 0.8)
    return svg + both_sides(half) + line("-12,-28 0,-23.5 12,-28", "#2c5040", 1.7)


def _sunken_boat() -> Svg:
    """A rowing boat down by the stern, with a sock run up an oar as a distress signal."""
    hull = "-92,-20! -10,-14 50,-22 84,-42! 76,-8 44,20 -20,26 -88,18!"
    strakes = "".join(
        place(line("-92,-20 -10,-14 50,-22 86,-44", "#22506c", 1.6), 0, down) for down in (20, 31)
    )
    strakes += place(line("-92,-20 -10,-14 50,-22 86,-44", "#fbe6c4", 7), 0, 8)
    strakes += rounded("18,2 38,-1 40,13 20,16", "#d89858", 2)
    strakes += "".join(ellipse(x, y, 1.2, 1.2, "#4a2a34") for x, y in ((22, 5), (36, 11)))
    boat = blob("-92,-20! -80,-40! 10,-46 84,-42! 40,-14 -20,-8", "#5c3448")
    boat += line("-80,-40 10,-46 84,-42", "#c08458", 4) + limb("-22,-44,13 -30,-16,15", "#b87850")
    boat += limb("30,-44,10 26,-20,12", "#b87850") + blob(hull, "#3c98a4")
    boat += clip(blob(hull, STENCIL), strakes)
    boat += line("-92,-20 -10,-14 50,-22 84,-42", "#d89860", 5)
    boat += limb("78,-22,6 88,-54,7", "#d89860")
    oar = limb("1290,600,5 1284,550,4.5 1281,528,11 1278,500,12", "#e0a468")
    sock = line("1280,540 1258,542 1242,540 1237,558", "#fff4dc", 14)
    sock += "".join(line([(x, 536), (x, 546)], "#d9483b", 4.5) for x in (1275, 1264, 1253))
    sock += ellipse(1236, 559, 7.4, 6.6, "#d9483b") + ellipse(1241, 538, 5, 5, "#d9483b")
    afloat = rectangle(1150, 480, 260, 144, STENCIL)
    flood = ripples(Box(1186, 612, 90, 14), ("#b880b8", "#ffc4b8"), 16, 44)
    return oar + clip(afloat, place(boat, 1278, 626, 0.92, -20)) + sock + flood
