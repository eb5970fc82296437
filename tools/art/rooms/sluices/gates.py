"""Three gates, each with a scale, a handle and a chute."""

from tools.art.kit import Box, Canvas, blob, ellipse, line, place, polygon, ring, rounded
from tools.art.pieces.basics import BRASS, CREAM, INK, SCARLET, both_sides, slab, timber
from tools.art.pieces.furnishings import chain
from tools.art.pieces.inscriptions import glyph
from tools.art.pieces.solid import hang
from tools.art.rooms.dam.materials import IRON, NEW_WOOD, WET_WOOD, posts

COLUMNS = (440, 610, 780)
# The height of the notch for 0, and the rise from each notch to the next.
LOWEST, RISE = 378, 29
# A handle rides to the right of its scale, so as to hide none of the digits.
SLOT = 18
HANDLE_BOX = Box(576, 270, 104, 68)


def paint_chutes(canvas: Canvas) -> None:
    bed = polygon("-40,430 40,430 70,606 -70,606", WET_WOOD[0])
    for lane in (-1.5, -0.5, 0.5, 1.5):
        bed += timber(
            [(lane * 20, 430, 18), (lane * 35, 606, 33)], ("#6c4c44", "#a88058", "#c8a070")
        )
    sides = both_sides(timber("44,430,11 58,516,14 74,610,17", NEW_WOOD))
    for x in COLUMNS:
        canvas.paint(place(bed, x), drop=6)
        canvas.shade(x, 446, 40, 16, softness=8)
        hang(canvas, sides, x, 0)


def paint_frames(canvas: Canvas) -> None:
    planks = "".join(
        timber([(x, 116, 37), (x, 260, 37), (x, 410, 37)], NEW_WOOD) for x in (-36, 0, 36)
    )
    scale = slab(-51, 128, 26, 268, CREAM)
    for share in range(9):
        y = LOWEST - RISE * share
        scale += place(glyph(str(share), INK, 3.2), -39, y, 0.92)
        scale += line([(-24, y), (SLOT + 20, y)], WET_WOOD[1], 3)
    slot = slab(SLOT - 6, 136, 12, 254, IRON, 6) + chain((SLOT, 126), (SLOT, 392))
    mouth = blob("-38,446! -38,424 0,410 38,424 38,446!", "#1c2440")
    mouth += slab(-32, 420, 64, 22, "#585c7c") + "".join(
        ellipse(x, 431, 2.5, 2.5, "#a8b0cc") for x in (-22, 0, 22)
    )
    frame = posts(
        "-62,104,16 -61,280,15 -62,452,18", "62,104,16 61,280,15 62,452,18", "-66,408,14 66,408,14"
    )
    roof = rounded("-78,116 -66,92 66,92 78,116", "#882c34")
    roof += "".join(ellipse(x, 113, 9, 9, SCARLET) for x in range(-68, 69, 17))
    roof += "".join(ellipse(x, 100, 9, 9, "#f07858") for x in range(-59, 61, 17))
    for x in COLUMNS:
        canvas.paint(place(slab(-56, 116, 112, 330, WET_WOOD[1]) + planks + mouth, x), drop=10)
        canvas.paint(place(scale + slot, x), wobble=0.15, mottle=0.02)
        hang(canvas, frame, x, 0)
        hang(canvas, roof, x, 0)


def paint_handle(canvas: Canvas) -> None:
    """The engine writes the share on its boss."""
    pointer = rounded("-46,0 -24,-14 -24,14", INK, 5) + rounded("-45,0 -24,-13 -24,13", SCARLET, 1)
    grip = slab(16, -8, 22, 16, SCARLET, 6) + ellipse(36, 0, 8, 13, SCARLET)
    boss = ellipse(0, 0, 27, 27, INK) + ellipse(0, 0, 25, 25, SCARLET)
    boss += ellipse(0, 0, 19, 19, "#fffaf0") + ring(0, 0, 19.5, 19.5, BRASS, 2.5)
    handle = place(pointer + grip + boss, 628, 304)
    canvas.paint(handle, form=3, form_strength=0.35, rim=1.2, drop=2.5, wobble=0.12, glowing=True)
