"""Below stairs: the cold green store, and the hot red boiler room behind its shutter."""

import numpy as np

from .canvas import Canvas
from .gallery import flame
from .masonry import brick_wall, darken_corners, lay_floor, plinth, sign, tracks
from .palette import BLACK, BLUE, BONE, GOLD, PLUM, RED, TEAL, WHITE, WOOD


def _pipe(room: Canvas, x: int, y: int, length: int, metal: int, upright: bool = False) -> None:
    for offset, shade in enumerate((-2, 1, 0, 0, -1, -2)):
        size = (1, length) if upright else (length, 1)
        room.box(x + offset * upright, y + offset * (not upright), *size, metal + shade)
    for along in range(10, length, 38):
        if upright:
            room.slab(x - 1, y + along, 8, 3, metal)
        else:
            room.slab(x + along, y - 1, 3, 8, metal)


def _crate(room: Canvas, x: int, y: int, width: int, height: int) -> None:
    room.box(x - 1, y - 1, width + 2, height + 2, BLACK)
    room.slab(x, y, width, height, WOOD + 4)
    room.box(x + 3, y + 3, width - 6, height - 6, WOOD + 3)
    for plank in range(y + 3, y + height - 3, 5):
        room.box(x + 3, plank, width - 6, 1, WOOD + 2)


def _shelves(room: Canvas) -> None:
    chance = np.random.default_rng(2)
    room.slab(92, 52, 56, 72, WOOD + 2)
    room.box(95, 55, 50, 66, WOOD + 1)
    for y in (71, 88, 105, 121):
        room.slab(93, y, 54, 3, WOOD + 3)
        for x in range(97, 140, 10):
            height = int(chance.integers(8, 13))
            room.slab(x, y - height, 7, height, int(chance.choice((TEAL, PLUM, BLUE))) + 3)
            room.box(x + 1, y - height - 2, 5, 2, BONE + 3)
            room.stamp("ww.ww kw.kw" if chance.random() < 0.4 else "eee EEE", x + 1, y - 6)


def _statue(room: Canvas) -> None:
    bust = Canvas(28, 44)
    bust.ball(2, 31, 24, 16, BONE + 4)
    bust.ball(7, 16, 14, 18, BONE + 5)
    bust.stamp("kk..kk .k...k ...E.. ...EE. ...... .kkkk. k....k", 11, 22)
    bust.shape("6,18 15,1 17,1 21,19", GOLD + 4)
    bust.shape("11,9 18,9 19,12 9,12", BONE + 6)
    bust.line("4,18 23,20", GOLD + 3, 2)
    room.paste(bust.outlined(), 157, 60)


def store() -> Canvas:
    room = brick_wall(TEAL, 14, 7, seed=8)
    lay_floor(room, BLUE + 1, BLUE + 2, chequered=False)
    _pipe(room, 0, 30, 320, BONE + 3)
    _pipe(room, 244, 36, 86, BONE + 3, upright=True)
    room.slab(7, 58, 40, 64, BONE + 3)
    room.box(10, 61, 34, 61, BLACK)
    for step in range(8):
        room.slab(10, 116 - step * 6, 34 - step * 3, 6, WOOD + 4 - step // 3)
    room.line("68,93 68,40 282,40 282,60", BLACK, 2)
    room.line("68,92 68,39 282,39 282,60", RED + 4)
    _shelves(room)
    plinth(room, 160, 104, 22, 24)
    room.glow(214, 129, 40, 6, -3)
    _crate(room, 190, 102, 48, 26)
    _crate(room, 198, 80, 32, 21)
    room.write("BONES", 215, 111, WOOD + 6)
    room.stamp("..k.. ..k.. ..k.. kkkkk .kkk. ..k..", 212, 87)
    room.slab(256, 62, 52, 60, BONE + 2)
    room.fill(room.area("256,62 307,62 307,121 256,121") & ((room.xs + room.ys) % 8 < 4), GOLD + 4)
    room.box(260, 66, 44, 56, GOLD + 2)
    room.light(room.area("260,66 303,66 303,121 260,121") * (room.ys - 66) / 15)
    room.light(room.area("156,50 164,50 236,150 84,150") * np.clip((150 - room.ys) / 50, 0, 1))
    room.glow(160, 50, 50, 36, 2)
    room.glow(160, 143, 100, 19, 2.6)
    _statue(room)
    room.box(160, 0, 1, 44, BLACK)
    room.oval(157, 46, 7, 7, GOLD + 7)
    room.shape("151,49 158,42 162,42 169,49", RED + 3)
    tracks(room, 40, 284, 150, 22, BLUE + 5)
    darken_corners(room, 1.1)
    room.glow(284, 124, 34, 12, 2.5)
    room.tint((room.ys >= 122) * (1 - room.distance(284, 122, 30, 11)) * 3, GOLD)
    sign(room, "BOILER", 282, 48, 41, RED + 3, BONE + 7)
    return room


def shutter(height: int) -> Canvas:
    slats = Canvas(44, 56)
    for y in range(height - 4, -4, -4):
        slats.slab(0, y, 44, 4, BONE + 3)
    if height == slats.height:
        for x, y in ((15, 49), (19, 44), (24, 48)):
            slats.oval(x - 1, y - 1, 10, 10, BLACK)
        for x, y in ((15, 49), (19, 44), (24, 48), (19, 50)):
            slats.oval(x, y, 8, 8, GOLD + 5)
        slats.glow(23, 56, 8, 8, 3)
    return slats


def lever(pulled: bool) -> Canvas:
    switch = Canvas(18, 30)
    switch.slab(3, 7, 12, 16, BONE + 4)
    switch.box(8, 9, 2, 12, BLACK)
    knob = 24 if pulled else 4
    switch.line(f"8,15 8,{knob}", BONE + 6, 2)
    switch.ball(6, knob - 3, 7, 7, RED + 5)
    return switch.outlined()


def boiler_room() -> Canvas:
    room = brick_wall(PLUM, 14, 7, seed=9)
    lay_floor(room, WOOD + 1, WOOD + 2, chequered=False)
    _pipe(room, 0, 34, 320, GOLD + 3)
    _pipe(room, 190, 76, 110, GOLD + 3)
    _pipe(room, 296, 40, 82, GOLD + 3, upright=True)
    _pipe(room, 84, 40, 82, BONE + 3, upright=True)
    room.oval(79, 78, 16, 16, RED + 4)
    room.oval(82, 81, 10, 10, PLUM + 1)
    room.line("80,85 93,85 86,85 86,79 86,92", RED + 4, 2)
    room.slab(10, 62, 46, 60, BONE + 3)
    room.box(14, 66, 38, 56, TEAL + 1)
    room.light(room.area("14,66 51,66 51,121 14,121") * (room.ys - 66) / 24)
    room.glow(160, 104, 140, 80, 2.6)
    room.glow(160, 140, 110, 24, 2.4)
    tank = Canvas(82, 130)
    tank.box(33, 0, 16, 50, BONE + 3)
    tank.arch(3, 42, 76, 82, BONE + 3)
    for y in (82, 118):
        tank.slab(1, y, 80, 5, GOLD + 3)
        tank.fill((tank.ys == y + 2) & (tank.xs % 6 == 4), GOLD + 6)
    tank.light(0.9 - np.abs(tank.xs - 48) / 17)
    for x in (8, 64):
        tank.slab(x, 123, 10, 6, BONE + 2)
    # Two gauges and a grate, so that the boiler has a face.
    for x, needle in ((21, -3), (46, 3)):
        tank.ball(x, 61, 16, 16, GOLD + 5)
        tank.oval(x + 2, 63, 12, 12, WHITE)
        tank.line(f"{x + 8},69 {x + 8 + needle},65", RED + 4)
        tank.box(x + 7, 68, 2, 2, BLACK)
    tank.glow(41, 103, 38, 24, 3)
    tank.slab(20, 91, 42, 24, BONE + 2)
    room.paste(tank.outlined(), 119, 0)
    for x, y in np.random.default_rng(1).integers((90, 0), (120, 14), (46, 2)).tolist():
        room.slab(x, 128 - y * (16 - abs(x - 105)) // 12, 5, 4, BONE + 1)
    for index, x in enumerate(range(212, 290, 16)):
        room.stamp("wwww rrrr wwww rrrr wwww" if index % 2 else "yyyy GGGG yyyy GGGG yyyy", x, 81)
        room.stamp("rrrrr. rrrrrr .rrrrr" if index % 2 else "GGGGG. GGGGGG .GGGGG", x, 86)
    room.glow(246, 137, 32, 5, -3)
    darken_corners(room, 1.3)
    return room


def furnace(frame: int) -> Canvas:
    grate = Canvas(36, 18, GOLD + 3)
    for tongue in range(5):
        grate.paste(flame((frame + tongue * 3) % 4), tongue * 7 - 2, 2)
    grate.fill(grate.xs % 7 == 0, BONE + 1)
    return grate


def lost_property(peek: int) -> Canvas:
    """A box, with a pair of eyes raised this far over its rim."""
    box = Canvas(48, 36)
    box.shape("5,14 1,8 12,8 14,14", WOOD + 4)
    box.shape("42,14 46,7 35,8 33,14", WOOD + 4)
    box.box(6, 10, 36, 5, BLACK)
    box.stamp("yyy..yyy kky..kky kky..kky", 20, 15 - peek)
    box.slab(5, 15, 38, 20, WOOD + 5)
    box.write("LOST", 25, 22, WOOD + 2)
    return box.outlined()
