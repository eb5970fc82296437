"""The Great Hall: blue moonlight on the broken case, and one warm lamp."""

import numpy as np

from .canvas import Canvas
from .exhibits import mammoth
from .masonry import darken_corners, lay_floor, night_sky, plinth, sign, skyline, tracks
from .palette import BLACK, BLUE, BONE, GOLD, PLUM, RED, TEAL, WHITE, WOOD


def _walls(room: Canvas) -> None:
    room.fill((room.xs % 8 == 0) & (room.ys % 8 == room.xs % 16 // 2), BLUE + 3)
    room.slab(-1, 96, 322, 26, PLUM + 2)
    for x in range(3, 320, 20):
        room.box(x, 102, 16, 14, PLUM + 3)
        room.box(x, 102, 15, 13, PLUM + 1)
        room.box(x + 1, 103, 14, 12, PLUM + 2)
    room.slab(-1, 95, 322, 3, PLUM + 3)
    room.slab(-1, 6, 322, 5, BLUE + 3)
    for x in range(0, 320, 6):
        room.box(x, 11, 3, 3, BLUE + 3)
    for x in (54, 154, 258):
        room.slab(x, 14, 11, 108, BLUE + 3)
        for flute in (2, 5, 8):
            room.box(x + flute, 22, 1, 90, BLUE + 2)
        room.slab(x - 2, 14, 15, 5, BLUE + 4)
        room.slab(x - 2, 116, 15, 7, BLUE + 3)


def _windows(room: Canvas) -> None:
    sky = night_sky(222, 45)
    skyline(sky, 92, BLUE + 1, seed=3)
    for x, width in ((83, 54), (180, 62)):
        room.arch(x - 3, 16, width + 6, 80, BLUE + 4)
        room.arch(x - 1, 18, width + 2, 76, BLACK)
        glass = Canvas()
        glass.arch(x, 19, width, 73, BLACK)
        for bar in (1, 2):
            glass.box(x + width * bar // 3 - 1, 0, 1, 92, WHITE)
            glass.box(x, 38 + bar * 20, width, 1, WHITE)
        room.fill(glass.colours == BLACK, sky.colours)
        room.slab(x - 5, 92, width + 10, 4, BLUE + 4)


def _desk(room: Canvas) -> None:
    room.slab(13, 36, 32, 38, GOLD + 3)
    room.box(16, 39, 26, 32, TEAL + 2)
    room.shape("18,70 22,61 35,61 39,70", PLUM + 4)
    room.oval(25, 41, 8, 7, BONE + 5)
    room.oval(21, 45, 16, 13, BONE + 5)
    room.oval(23, 49, 12, 13, WOOD + 6)
    room.stamp("www.www wkwEwkw www.www ....... .R...R. ..RRR..", 26, 52)
    room.line("21,41 37,46", GOLD + 5)
    room.glow(28, 132, 40, 6, -3)
    room.slab(4, 110, 48, 22, WOOD + 3)
    for x in (8, 30):
        room.slab(x, 114, 18, 14, WOOD + 2)
        room.box(x + 7, 118, 4, 1, GOLD + 4)
    room.slab(2, 106, 52, 4, WOOD + 4)
    room.glow(16, 102, 50, 42, 2.4)
    room.tint((room.colours < PLUM) * (1 - room.distance(16, 100, 36, 30)) * 4, PLUM)
    room.box(13, 92, 2, 13, GOLD + 4)
    room.box(10, 104, 8, 2, GOLD + 5)
    room.shape("6,92 9,86 19,86 22,92", TEAL + 5)
    room.box(10, 87, 8, 1, TEAL + 7)
    room.box(7, 93, 15, 1, GOLD + 7)
    room.shape("23,105 25,94 35,94 33,105", WHITE)
    for y in (97, 99, 101):
        room.box(26, y, 6, 1, BLUE + 5)


def _broken_case(room: Canvas) -> None:
    plinth(room, 172, 108, 30, 23, BONE + 4)
    room.light(1.0 * room.area("174,107 174,82 199,82 199,88 194,91 198,96 193,101 199,107"))
    room.line("199,107 174,107 174,82 199,82 199,88 194,91 198,96 193,101 199,107", BLUE + 6)
    room.line("177,92 183,85", BLUE + 7)
    room.line("177,97 187,85", BLUE + 6)
    room.ball(177, 101, 19, 7, RED + 4)
    room.oval(182, 101, 9, 3, RED + 2)
    for x, y in ((205, 131), (211, 135), (217, 131), (203, 137), (221, 137), (212, 140)):
        room.line(f"{x - 1},{y + 1} {x + 4},{y + 2}", BLUE + 1)
        room.shape(f"{x},{y} {x + x % 4},{y - 3} {x + 4},{y + 1}", TEAL + 7)


def hall() -> Canvas:
    room = Canvas(colour=BLUE + 2)
    _walls(room)
    lay_floor(room, BLUE + 2, BLUE + 3)
    _windows(room)
    room.arch(275, 58, 40, 64, BLUE + 4)
    room.arch(278, 61, 34, 61, WOOD + 1)
    room.light(room.area("278,80 311,80 311,121 278,121") * (room.ys - 80) / 13)
    room.tint(room.area("278,122 311,122 316,140 266,140") * (142 - room.ys) / 12, WOOD)
    sign(room, "EGYPT", 295, 42, 37, PLUM + 3, GOLD + 6)
    plinth(room, 62, 121, 92, 11)
    room.paste(mammoth(), 64, 46)
    plinth(room, 234, 111, 28, 19)
    beam = room.area("181,60 241,60 241,93 222,166 120,166")
    room.light(beam * np.clip((room.ys - 50) / 70, 0, 0.75))
    panes = room.area("158,134 230,134 220,166 120,166")
    across = (room.xs - 158 + (room.ys - 134) * 1.19) / (72 + (room.ys - 134) * 0.88)
    room.light(1.0 * (panes & (across * 3 % 1 > 0.07) & (room.ys % 12 != 0)))
    _broken_case(room)
    tracks(room, 226, 296, 141, 16, BLUE + 5)
    darken_corners(room)
    _desk(room)
    return room
