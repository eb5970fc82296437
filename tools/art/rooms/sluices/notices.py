"""Bodger's notes and the lake's sign, both left bare for the engine to letter."""

from tools.art.kit import Box, Canvas, Jitter, blob, ellipse, line, place, polygon, ring
from tools.art.pieces.basics import CREAM, INK, SCARLET, slab, timber
from tools.art.pieces.solid import hang
from tools.art.rooms.dam.materials import NEW_WOOD, WATER, WET_WOOD, posts

SCRIBBLE_BOX = Box(90, 160, 180, 80)


def paint_board(canvas: Canvas) -> None:
    canvas.paint(posts("60,100,18 58,540,20", "298,100,18 300,536,20"), form=5, rim=2, drop=6)
    planks = "".join(
        timber([(18, y, 48), (180, y + 1, 48), (342, y, 48)], WET_WOOD) for y in range(128, 380, 48)
    )
    canvas.paint(planks, rim=2, drop=10)
    # Its author has nibbled one corner.
    paper = (
        "30,118! 180,120 330,116! 331,342! 318,344 314,356! 302,356 298,368! "
        "288,370 286,380! 150,378 29,381!"
    )
    canvas.paint(
        blob(paper, "#fcf2d8"), form=5, form_strength=0.2, drop=4, mottle=0.015, glowing=True
    )
    pins = "".join(ellipse(x, y, 6, 6, SCARLET) for x, y in ((42, 130), (318, 128), (42, 368)))
    canvas.paint(pins, form=3, rim=1, drop=2, wobble=0.1)
    hang(canvas, timber("6,104,18 180,92,20 354,104,18", NEW_WOOD), 0, 0)


def paint_scribble(canvas: Canvas) -> None:
    """The map shows it twice, clear of the paper's middle, or the real words would ride on it."""
    jitter, words = Jitter("scribble"), ""
    left, top, width, height = SCRIBBLE_BOX
    for y in range(top + 10, top + height - 6, 9):
        x = left + jitter.uniform(6, 14)
        while x < left + width - 34:
            length = jitter.randint(6, 18)
            word = [
                (x + step * 1.5 + jitter.spread(1.2), y + jitter.spread(2.8))
                for step in range(length)
            ]
            words += line(word, INK, 0.7)
            x += length * 1.5 + 5
    canvas.paint(words, wobble=0.2, glowing=True)


def paint_lake_sign(canvas: Canvas) -> None:
    ripple = ring(0, 104, 24, 5, WATER[3], 2, 0.7) + posts("0,0,14 1,104,14")
    board = slab(-88, -40, 176, 80, WET_WOOD[1], 8) + slab(-82, -34, 164, 68, CREAM, 5)
    bucket = line("-22,-10 -15,-27 0,-32 15,-27 22,-10", INK, 2.6)
    bucket += polygon("-24,-10 24,-10 18,28 -18,28", "#7880a0") + line("-20,14 0,17 20,14", INK, 2)
    bucket += ellipse(0, -10, 24, 7, INK) + ellipse(0, -10, 21, 5, WATER[1])
    hang(canvas, ripple, 972, 130)
    canvas.paint(
        place(board + place(bucket, -44, 2), 972, 130), rim=1.5, drop=4, wobble=0.2, glowing=True
    )
