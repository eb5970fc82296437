"""What several rooms are built of: walls, floors, plinths, tracks and sky."""

import numpy as np

from .canvas import Canvas
from .palette import BLACK, BLUE, BONE, GOLD

FLOOR_Y = 122


def brick_wall(ramp: int, width: int, height: int, seed: int) -> Canvas:
    chance = np.random.default_rng(seed)
    room = Canvas(colour=ramp + 1)
    for row, y in enumerate(range(0, FLOOR_Y, height)):
        for x in range(-(row % 2) * width // 2, 320, width):
            room.box(x, y, width - 1, height - 1, ramp + 2)
            if chance.random() < 0.3:
                room.box(x + 1, y, int(chance.integers(3, width - 2)), 1, ramp + 3)
            if chance.random() < 0.2:
                room.box(x + int(chance.integers(width - 3)), y + height - 3, 2, 1, ramp + 1)
    return room


def lay_floor(room: Canvas, dark: int, pale: int, chequered: bool = True) -> None:
    """Tiles that run toward one vanishing point, with a shadow along the wall."""
    depth = np.maximum(room.ys - 40, 1)
    column = np.floor((room.xs - 160) / depth * 4.2)
    row = np.floor(1500 / depth)
    joints = (row != np.roll(row, 1, 0)) | (np.diff(column, prepend=column[:, :1]) != 0)
    is_dark = (column + row) % 2 == 0 if chequered else joints
    room.fill(room.ys >= FLOOR_Y, np.where(is_dark, dark, pale))
    room.light(-1.4 * (room.ys >= FLOOR_Y) * np.clip((FLOOR_Y + 6 - room.ys) / 6, 0, 1))


def plinth(room: Canvas, x: int, y: int, width: int, height: int, stone: int = BONE + 3) -> None:
    room.glow(x + width // 2 - 2, y + height, width // 2 + 10, 5, -3)
    room.slab(x + 2, y, width - 4, height, stone)
    room.box(x + 2, y + 3, width - 4, 1, stone - 1)
    room.slab(x, y, width, 3, stone + 1)
    room.slab(x, y + height - 3, width, 3, stone)
    room.box(x + width // 2 - 4, y + height // 2 - 1, 9, 4, GOLD + 5)
    room.box(x + width // 2 - 3, y + height // 2, 7, 1, GOLD + 3)


def tracks(room: Canvas, start: int, end: int, y: int, rise: int, colour: int) -> None:
    """Small three-toed footprints, heading right."""
    for step, x in enumerate(range(start, end, 9)):
        at = y - rise * (x - start) // (end - start) + step % 2 * 4
        room.box(x, at, 3, 2, colour)
        for across, down in ((3, -1), (4, 0), (3, 2)):
            room.dot(x + across, at + down, colour)


def darken_corners(room: Canvas, shades: float = 1.6) -> None:
    room.light(-shades * np.clip(room.distance(160, 100, 190, 100) * 2 - 1.3, 0, 1))


def night_sky(moon_x: int, moon_y: int) -> Canvas:
    chance = np.random.default_rng(12)
    sky = Canvas(colour=BLUE + 1)
    sky.light(sky.ys / 70 + 3 * np.clip(1 - sky.distance(moon_x, moon_y, 52, 52), 0, 1))
    for x, y, shade in chance.integers((0, 0, 4), (320, 120, 8), (110, 3)).tolist():
        sky.dot(x, y, BLUE + shade)
    sky.oval(moon_x - 11, moon_y - 11, 23, 23, BLUE + 7)
    for across, down, size in ((-7, -4, 6), (1, 3, 5), (2, -7, 3), (-4, 5, 3)):
        sky.oval(moon_x + across, moon_y + down, size, size, BLUE + 6)
    return sky


def skyline(sky: Canvas, y: int, colour: int, seed: int) -> None:
    chance = np.random.default_rng(seed)
    x = -4
    while x < 320:
        width, height = chance.integers((12, 4), (26, 26)).tolist()
        top = y - height
        sky.box(x, top, width, 180, colour)
        sky.shape(f"{x},{top} {x + width // 2},{top - width // 3} {x + width - 1},{top}", colour)
        sky.box(x + 2, top - 7, 3, 7, colour)
        for across, down in chance.integers(0, (width // 4, 5), (2, 2)).tolist():
            sky.box(x + 1 + across * 4, top + 3 + down * 6, 2, 2, GOLD + 5)
        x += width


def sign(room: Canvas, words: str, middle: int, y: int, width: int, board: int, ink: int) -> None:
    room.box(middle - width // 2 - 1, y - 1, width + 2, 13, BLACK)
    room.slab(middle - width // 2, y, width, 11, board)
    room.write(words, middle + 1, y + 2, ink)
