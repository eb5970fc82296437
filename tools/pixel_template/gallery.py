"""The Egyptian gallery: sandstone by lamplight, between two cold green cases."""

import numpy as np

from .canvas import Canvas
from .masonry import brick_wall, darken_corners, lay_floor, plinth, sign, tracks
from .palette import BLACK, BLUE, BONE, GOLD, PLUM, RED, TEAL, WOOD

_HIEROGLYPHS = (
    ".YYY. Y...Y .YYY. YYYYY ..Y.. ..Y..",
    "..... .YYY. Y.Y.Y .YYY. .Y... YY...",
    ".YY.. YYY.. .YYY. .YYYY ..Y.. .YY..",
    "Y.Y.Y .Y.Y. ..... Y.Y.Y .Y.Y. .....",
    "..YY. ..YY. ..YY. ..YY. YYYY. YYY..",
)


def _carvings(room: Canvas) -> None:
    chance = np.random.default_rng(7)
    room.slab(-1, 22, 322, 14, TEAL + 2)
    for x in range(3, 320, 9):
        room.stamp(_HIEROGLYPHS[chance.integers(5)], x, 26)
    room.light(-1.0 * room.area("0,23 320,23 320,34 0,34"))
    for x in range(0, 320, 10):
        room.shape(f"{x},36 {x + 9},36 {x + 4},40", RED + 2)
    for x in (112, 194):
        room.box(x, 0, 14, 122, WOOD + 3)
        room.box(x, 0, 3, 122, WOOD + 2)
        room.box(x + 8, 0, 3, 122, WOOD + 4)
        room.shape(f"{x - 6},12 {x + 19},12 {x + 13},30 {x},30", TEAL + 3)
        for petal in (-3, 3, 10, 16):
            room.line(f"{x + petal},12 {x + 3 + petal // 2},29", TEAL + 4)
        for y, paint in ((31, RED + 3), (35, GOLD + 4), (104, TEAL + 3), (108, RED + 3)):
            room.box(x, y, 14, 2, paint)
        room.slab(x - 3, 117, 20, 7, WOOD + 3)
    for side in (-1, 1):
        for feather in range(3):
            tip = 160 + side * (29 - feather * 6)
            room.line(f"160,{45 + feather * 2} {tip},{44 + feather * 3}", TEAL + 4 - feather % 2, 2)
    room.ball(155, 42, 11, 11, GOLD + 4)


def _sarcophagus(room: Canvas) -> None:
    room.glow(160, 129, 40, 7, -3)
    room.slab(134, 123, 53, 7, BONE + 3)
    room.shape("150,60 170,60 180,78 174,124 146,124 140,78", BLACK)
    room.shape("151,61 169,61 179,78 173,123 147,123 141,78", GOLD + 4)
    room.fill(
        room.area("151,61 169,61 179,78 173,123 147,123 141,78") & (room.ys % 6 < 2), BLUE + 3
    )
    room.shape("153,65 167,65 175,79 170,122 150,122 145,79", PLUM + 1)
    room.line("153,64 167,64 176,79 171,122", GOLD + 6)


def _glass_case(room: Canvas, x: int, top: int) -> None:
    room.glow(x + 24, 100, 44, 60, 1.2)
    room.slab(x, top, 48, 108 - top, BONE + 2)
    inside = Canvas(44, 104 - top, TEAL + 1)
    inside.glow(22, 0, 40, 70, 3.4)
    inside.light(1.0 * inside.area("0,16 16,0 21,0 0,21"))
    room.paste(inside, x + 2, top + 3)
    room.box(x + 16, top + 3, 16, 1, TEAL + 7)
    plinth(room, x - 1, 107, 50, 21, BONE + 2)


def _doors(room: Canvas) -> None:
    room.arch(5, 58, 40, 64, WOOD + 4)
    room.arch(8, 61, 34, 61, BLUE + 1)
    room.light(room.area("8,80 41,80 41,121 8,121") * (room.ys - 80) / 13)
    room.tint(room.area("8,122 41,122 54,140 4,140") * (142 - room.ys) / 12, BLUE)
    room.slab(279, 64, 36, 58, BONE + 2)
    room.slab(282, 67, 30, 55, BLUE + 4)
    room.slab(286, 72, 22, 24, BLUE + 3)
    room.box(284, 99, 5, 2, GOLD + 6)
    room.slab(291, 108, 13, 13, BONE + 4)
    room.box(293, 110, 9, 11, BLACK)
    room.shape("293,110 301,110 303,117 295,117", BONE + 5)
    sign(room, "STAFF", 297, 50, 37, RED + 3, BONE + 7)
    room.box(265, 86, 12, 17, BLACK)
    room.slab(266, 87, 10, 15, BONE + 4)
    room.stamp("gggggg ...... k.k.k. ...... k.k.k. ...... k.k.k.", 268, 90)


def gallery() -> Canvas:
    room = brick_wall(WOOD, 26, 11, seed=5)
    lay_floor(room, PLUM + 2, PLUM + 3, chequered=False)
    _carvings(room)
    for x in (119, 201):
        room.glow(x, 72, 58, 58, 2.5)
        room.shape(f"{x - 6},76 {x + 5},76 {x + 2},81 {x - 3},81", BONE + 1)
        room.box(x - 1, 81, 2, 6, BONE + 1)
    room.glow(160, 140, 110, 24, 1.9)
    _sarcophagus(room)
    _glass_case(room, 54, 66)
    _glass_case(room, 213, 58)
    tracks(room, 40, 290, 150, 22, PLUM + 5)
    darken_corners(room, 1.3)
    _doors(room)
    return room


def flame(frame: int) -> Canvas:
    fire = Canvas(12, 16)
    lean, height = ((0, 1), (2, 3), (-1, 0), (-2, 4))[frame]
    for inset, colour in enumerate((GOLD + 4, GOLD + 6, GOLD + 7)):
        left, right = 2 + inset, 9 - inset
        fire.shape(f"{left},11 {5 + lean},{height + inset * 4} {right},11 7,15 4,15", colour)
    return fire
