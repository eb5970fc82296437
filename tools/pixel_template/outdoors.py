"""The museum by night, for the title, and its roof at sunrise, for the ending."""

import numpy as np

from .canvas import Canvas
from .masonry import darken_corners, night_sky, skyline
from .palette import BLUE, BONE, GOLD, PLUM, RED, TEAL, WOOD


def _dome(picture: Canvas, x: int, y: int, width: int, copper: int) -> None:
    dome = Canvas(width, width // 2)
    dome.ball(0, 0, width, width, copper)
    height = np.sqrt(np.maximum(1 - (1 - dome.ys / dome.height) ** 2, 0.01))
    rib = np.floor((dome.xs - width / 2) / height / (width / 7))
    dome.light(-1.0 * (rib != np.roll(rib, 1, 1)))
    picture.paste(dome, x, y)
    picture.slab(x + width // 2 - 3, y - 6, 7, 7, copper)
    picture.box(x + width // 2, y - 13, 1, 7, GOLD + 5)


def _frontage() -> Canvas:
    front = Canvas(400, 180)
    _dome(front, 126, 60, 68, TEAL + 3)
    front.slab(38, 104, 350, 52, BLUE + 3)
    front.slab(35, 101, 356, 5, BLUE + 4)
    for x in range(38, 388, 5):
        front.box(x, 97, 2, 4, BLUE + 3)
    front.box(36, 96, 354, 1, BLUE + 5)
    for x in range(224, 380, 20):
        front.arch(x - 1, 115, 14, 29, BLUE + 4)
        front.arch(x, 116, 12, 26, GOLD + 6 if x == 344 else BLUE + 1)
        front.line(f"{x + 6},116 {x + 6},141 {x + 6},126 {x},126 {x + 11},126", BLUE + 2)
    front.box(112, 108, 96, 46, BLUE + 1)
    front.arch(151, 126, 18, 28, WOOD + 3)
    front.shape("104,100 160,80 215,100", BLUE + 5)
    front.shape("117,98 160,84 202,98", BLUE + 3)
    front.oval(155, 87, 11, 11, GOLD + 6)
    front.line("160,88 160,92", BLUE + 1)
    front.slab(107, 101, 106, 11, BLUE + 4)
    front.write("M U S E U M", 161, 103, BLUE + 7)
    for x in (111, 126, 141, 172, 187, 202):
        front.slab(x, 112, 7, 42, BLUE + 4)
        front.slab(x - 1, 112, 9, 3, BLUE + 5)
    for step in range(5):
        front.slab(106 - step * 5, 153 + step * 3, 108 + step * 10, 3, BLUE + 3)
    return front


def museum() -> Canvas:
    street = night_sky(280, 62)
    skyline(street, 134, BLUE + 2, seed=1)
    street.box(0, 156, 320, 24, BLUE + 2)
    # The porch is to one side, because the title screen's menu covers the middle.
    street.paste(_frontage(), -100, 0)
    for x in (220, 300):
        street.glow(x, 128, 26, 26, 3)
        street.glow(x, 168, 40, 9, 2.5)
        street.box(x - 1, 130, 2, 38, BLUE)
        street.shape(f"{x - 4},123 {x + 3},123 {x + 2},131 {x - 3},131", GOLD + 6)
        street.shape(f"{x - 5},123 {x},118 {x + 4},123", BLUE)
    darken_corners(street, 0.9)
    return street


def roof() -> Canvas:
    dawn = Canvas(colour=PLUM + 3)
    dawn.light(dawn.ys / 42 + 2.2 * np.clip(1 - dawn.distance(190, 104, 150, 80), 0, 1))
    dawn.oval(162, 70, 56, 56, GOLD + 6)
    dawn.oval(165, 73, 50, 50, GOLD + 7)
    for x, y, width in ((90, 48, 60), (226, 62, 74), (190, 28, 48), (130, 82, 46), (20, 24, 52)):
        dawn.oval(x + width // 4, y - 4, width // 2, 8, RED + 6)
        dawn.oval(x, y, width, 5, RED + 6)
        dawn.box(x + 6, y + 4, width - 12, 1, GOLD + 7)
    for x, y in ((246, 40), (258, 34), (266, 44)):
        dawn.line(f"{x - 3},{y - 1} {x},{y + 1} {x + 3},{y - 1}", PLUM + 2)
    skyline(dawn, 126, PLUM + 5, seed=4)
    skyline(dawn, 140, PLUM + 4, seed=6)
    _dome(dawn, -30, 62, 120, TEAL + 3)
    dawn.slab(-2, 120, 96, 30, BONE + 3)
    for x in range(2, 320, 9):
        dawn.box(x + 1, 132, 3, 14, PLUM + 2)
        dawn.oval(x, 137, 5, 7, PLUM + 2)
    dawn.slab(-1, 128, 322, 4, PLUM + 3)
    dawn.box(0, 128, 320, 1, GOLD + 6)
    dawn.box(0, 145, 320, 35, PLUM + 2)
    dawn.glow(186, 150, 150, 32, 2.6)
    dawn.shape("128,153 238,153 252,170 114,170", BONE + 6)
    checks = (dawn.xs // 6 + dawn.ys // 3) % 2 == 0
    dawn.fill(dawn.area("128,153 238,153 252,170 114,170") & checks, RED + 5)
    return dawn
