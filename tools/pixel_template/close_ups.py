"""The note and the keypad. The engine letters them, so that they can be translated."""

from .canvas import Canvas
from .palette import BLACK, BONE, CLEAR, GOLD, RED, TEAL, WOOD


def note() -> Canvas:
    paper = Canvas(200, 136)
    paper.slab(2, 4, 196, 130, BONE + 6)
    paper.box(4, 6, 192, 126, BONE + 7)
    paper.box(18, 6, 1, 126, RED + 6)
    for y in range(16, 130, 16):
        paper.oval(8, y, 5, 5, CLEAR)
    paper.oval(160, 98, 28, 26, WOOD + 7)
    paper.oval(162, 100, 24, 23, BONE + 7)
    paper.shape("184,134 198,120 198,134", CLEAR)
    paper.shape("184,133 184,120 197,120", BONE + 5)
    paper.ball(96, 1, 9, 9, RED + 5)
    return paper.outlined()


def keypad() -> Canvas:
    pad = Canvas(96, 140)
    pad.slab(1, 1, 94, 138, BONE + 3)
    pad.slab(4, 4, 88, 132, BONE + 2)
    pad.box(11, 11, 74, 22, BLACK)
    pad.slab(12, 12, 72, 20, TEAL + 2)
    for row, column in [*(divmod(key, 3) for key in range(9)), (3, 1)]:
        x, y = 12 + column * 25, 38 + row * 24
        pad.box(x - 1, y, 24, 22, BLACK)
        pad.slab(x, y + 2, 22, 19, BONE + 4)
        pad.slab(x, y, 22, 18, BONE + 6)
    for y in range(114, 128, 3):
        pad.box(15, y, 16, 1, BLACK)
    pad.ball(69, 116, 9, 9, RED + 4)
    for x, y in ((5, 5), (87, 5), (5, 131), (87, 131)):
        pad.ball(x, y, 4, 4, GOLD + 5)
    return pad.outlined()
