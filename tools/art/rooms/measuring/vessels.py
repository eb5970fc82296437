"""Where flour comes from and goes to: the sack, the mixing bowl, and the bin with its mouse."""

import math

from tools.art.cast.rig.part import darker, inked
from tools.art.kit import Box, Canvas, Svg, blob, clip, ellipse, limb, line, place, ring, star
from tools.art.pieces.basics import CREAM, INK, SCARLET, STEEL, both_sides, slab, strokes
from tools.art.pieces.belongings import wooden_spoon
from tools.art.pieces.critters import PINK, eyes, mouse
from tools.art.pieces.millwork import wheat_ear
from tools.art.rooms.measuring.jugs import FLOUR, cup

SACK_AT, BOWL_AT, BIN_AT = (138, 520), (782, 530), (1022, 536)
FLOUR_BOX = Box(672, 350, 220, 62)
MOUSE_BOX = Box(952, 270, 140, 146)


def sack() -> Svg:
    cloth = "#d0a468"
    bag = blob(
        "-84,-176! 84,-176! 100,-100 104,-36 108,2! 50,6 -50,6 -108,2! -104,-40 -98,-110", cloth
    )
    weave = strokes(
        [[(-110, y), (0, y + 9), (110, y)] for y in range(-170, 0, 9)], "#a87c50", 1, 0.5
    )
    weave += strokes([[(x, -180), (x * 1.15, 10)] for x in range(-99, 100, 9)], "#a87c50", 1, 0.4)
    stamp = ellipse(0, -70, 46, 46, CREAM, 0.75) + ring(0, -70, 46, 46, "#a8503c", 4)
    stamp += "".join(place(wheat_ear("#a8503c"), 0, -36, 1.8, lean) for lean in (-24, 0, 24))
    heap = blob("-86,-170! -56,-208 -22,-232 0,-246 26,-228 60,-204 86,-170! 0,-156", FLOUR)
    drifts = strokes(("8,-228 24,-206 48,-192", "-36,-200 -22,-186"), "#e0d4d4", 3)
    cuff = line("-86,-174 -50,-160 0,-155 50,-160 86,-174", darker(cloth, 0.65), 29)
    cuff += line("-86,-174 -50,-160 0,-155 50,-160 86,-174", "#e4c088", 26)
    spill = blob("30,-176 62,-182 60,-156 52,-134 44,-152 34,-156", FLOUR)
    return inked(bag, cloth, weave + stamp, 1.5) + inked(heap, "#c8b8c0", drifts) + cuff + spill


def bowl() -> Svg:
    china = "#4880c8"
    side = blob(
        "-134,-142! 134,-142! 120,-72 84,-22 56,-8! 60,2! 0,8 -60,2! -56,-8! -84,-22 -120,-72",
        CREAM,
    )
    bands = strokes([[(-140, y - 24), (0, y), (140, y - 24)] for y in (-88, -54, -20)], china, 17)
    mouth = inked(ellipse(0, -142, 136, 36, CREAM), china, width=1.5)
    inside = ellipse(0, -142, 124, 28, "#9c8c9c") + ellipse(8, -135, 108, 21, "#b8a4a8")
    return inked(side, china, bands, 1.5) + mouth + inside


def paint_sack(canvas: Canvas) -> None:
    canvas.shade(SACK_AT[0] + 10, SACK_AT[1], 116, 16)
    canvas.paint(place(sack(), *SACK_AT), form=16, form_strength=0.4, rim=2, wobble=0.4)


def paint_bowl(canvas: Canvas) -> None:
    x, y = BOWL_AT
    canvas.shade(x + 14, y, 110, 16)
    canvas.paint(place(bowl(), x, y), form=16, form_strength=0.4, wobble=0.2, mottle=0.015)
    above_rim = blob("860,280! 960,280! 960,380! 904,394 884,403 860,408!", INK)
    spoon = place(wooden_spoon(), x + 112, y - 146, 0.95, 22)
    canvas.paint(clip(above_rim, spoon), form=3, rim=1, wobble=0.2)
    card = inked(slab(-70, -40, 140, 86, "#fff4d8"), SCARLET, width=3.4) + place(cup(), 28, 8, 1.45)
    peg = inked(slab(-5, -62, 10, 30, "#d8a060", 2), "#d8a060") + line("-6,-48 6,-48", STEEL, 3)
    canvas.paint(place(card + peg, x, y - 56), drop=4, mottle=0.012, wobble=0.2)


def paint_first_flour(canvas: Canvas) -> None:
    heap = blob(
        "-92,-124! -52,-142 -22,-160 -4,-170 18,-158 50,-140 88,-124! 40,-119 -40,-119",
        FLOUR,
    )
    drifts = line("2,-156 16,-140 40,-132", "#e0d4d4", 3)
    canvas.paint(place(inked(heap, "#c8b8c0", drifts), *BOWL_AT), mottle=0.012)


def _bin_front() -> Svg:
    tin = "#98a8bc"
    can = blob("-68,-138! -36,-126 0,-123 36,-126 68,-138! 56,-4! 0,8 -56,-4!", tin)
    ribs = strokes([[(x, -108), (x * 0.85, -12)] for x in range(-48, 49, 24)], darker(tin), 4)
    ribs += strokes(
        [[(x - 5, -108), (x * 0.85 - 5, -12)] for x in range(-48, 49, 24)], CREAM, 2, 0.6
    )
    return inked(can, tin, ribs, 1.5) + line(
        "-68,-138 -36,-126 0,-123 36,-126 68,-138", "#d0dce8", 7
    )


def paint_bin(canvas: Canvas) -> None:
    x, y = BIN_AT
    canvas.shade(x + 8, y, 68, 13)
    handles = both_sides(ring(68, -100, 11, 13, "#607088", 5))
    mouth = inked(ellipse(0, -140, 71, 20, "#d0dce8"), STEEL) + ellipse(0, -139, 64, 15, "#383050")
    canvas.paint(
        place(handles + mouth + _bin_front(), x, y), form=10, form_strength=0.4, wobble=0.2
    )


def paint_mouse(canvas: Canvas, phase: float) -> None:
    """With his napkin tucked in, he drums his knife and fork."""
    beat, fur = 4 * math.sin(math.tau * phase), "#b4a0ac"
    fork = line("0,8 0,-22", CREAM, 3.4) + line("-6,-36 -6,-24 0,-20 6,-24 6,-36", CREAM, 2.4)
    fork += line("0,-22 0,-36", CREAM, 2.4)
    knife = line("0,8 0,-14", "#94603e", 4.4) + blob("-2,-12! -2,-40! 6,-28 6,-12!", CREAM)
    svg = ""
    for tool, x, y in ((fork, -50, -34 + beat), (knife, 50, -34 - beat)):
        svg += inked(limb([(x * 0.3, -28, 10), (x * 0.7, -22, 8), (x, y, 7)], fur), fur)
        svg += place(tool, x, y) + ellipse(x, y, 6, 6, PINK)
    napkin = inked(blob("-19,-40! 0,-36 19,-40! 0,-8!", SCARLET), SCARLET, star(0, -26, 6, CREAM))
    face = eyes(0, -64, 8, -0.7) + line("-7,-44 0,-41 7,-44", INK, 1.6)
    svg += place(mouse(fur), scale=2.25) + napkin + face
    window = blob("950,270! 1094,270! 1090,394! 1058,406 1022,409 986,406 954,394!", INK)
    canvas.paint(clip(window, place(svg, BIN_AT[0], 414)), form=4, form_strength=0.35, wobble=0.1)
