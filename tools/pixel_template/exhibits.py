"""The four animals of the riddle. Their legs must be easy to count."""

import numpy as np

from .canvas import Canvas
from .palette import BLACK, BLUE, BONE, CLEAR, GOLD, PLUM, RED, TEAL, WHITE, WOOD


def mammoth() -> Canvas:
    chance = np.random.default_rng(4)
    beast = Canvas(102, 76)
    beast.line("74,34 82,43 91,43 97,36 98,28", BONE + 4, 2)
    for x, fur in ((22, WOOD + 2), (55, WOOD + 2), (8, WOOD + 3), (41, WOOD + 3)):
        beast.box(x, 42, 11, 33, fur)
    beast.line("7,28 3,36 3,48", WOOD + 3, 2)
    beast.ball(5, 15, 58, 42, WOOD + 4)
    beast.ball(28, 7, 40, 48, WOOD + 4)
    beast.line("77,26 80,40 78,52 80,60 85,62 88,57", WOOD + 4, 5)
    beast.line("74,24 78,42", WOOD + 4, 8)
    beast.ball(56, 3, 26, 34, WOOD + 4)
    fur_colours = beast.colours
    for x, y, length, shade in chance.integers((5, 2, 2, -1), (76, 62, 7, 2), (420, 4)).tolist():
        if fur_colours[y, x] != CLEAR and not (x > 64 and y > 12):
            beast.box(x, y, 1, length, int(fur_colours[y, x]) + shade)
    for x in (22, 55, 8, 41):
        beast.stamp("e..e..e e..e..e", x + 3, 73)
    for y in range(42, 58, 3):
        beast.box(77, y, 3, 1, WOOD + 3)
    beast.oval(57, 14, 10, 15, WOOD + 2)
    beast.oval(59, 14, 8, 12, WOOD + 3)
    beast.stamp("HHHH. .wwk. .wkk. .wkk.", 71, 17)
    beast.line("70,33 73,44 81,49 90,47 95,40", BONE + 5, 3)
    beast.line("71,33 74,43 81,48 89,46 95,39 95,33", WHITE)
    beast.line("54,20 55,30 61,37 67,39", RED + 4, 5)
    for stripe, y in enumerate(range(34, 55, 3)):
        beast.box(54 - stripe // 3, y, 6, 3, BONE + 6 if stripe % 2 else RED + 4)
    return beast.outlined()


def dodo(blinking: bool) -> Canvas:
    bird = Canvas(34, 36)
    for x in (15, 21):
        bird.line(f"{x},26 {x},34 {x - 3},34", GOLD + 5)
    bird.ball(25, 12, 8, 8, BONE + 6)
    bird.ball(9, 14, 20, 15, BLUE + 5)
    bird.box(10, 8, 6, 11, BLUE + 5)
    bird.ball(8, 2, 10, 10, BLUE + 5)
    bird.oval(17, 18, 9, 6, BLUE + 3)
    bird.oval(17, 18, 8, 4, BLUE + 4)
    bird.stamp("...yyye .yyyyye oyyYYYe ooHHHH. oo.YYY.", 2, 5)
    bird.stamp("bbb kkk" if blinking else "www kkw kkw", 10, 4)
    return bird.outlined()


def snake(tongue: int) -> Canvas:
    coils = Canvas(40, 34)
    coils.line("30,29 36,26 37,20", TEAL + 5, 2)
    for x, y, width in ((3, 24, 30), (6, 19, 24), (9, 14, 18)):
        coils.oval(x, y + 1, width, 8, BONE + 1)
        coils.ball(x, y, width, 8, GOLD + 5)
        for band in range(x + 4, x + width - 3, 6):
            coils.line(f"{band},{y + 2} {band + 1},{y + 4} {band},{y + 6}", RED + 4, 2)
    coils.line("30,29 36,26 37,20", GOLD + 5, 2)
    coils.line("18,16 14,11 16,6", GOLD + 5, 5)
    coils.ball(14, 2, 13, 8, GOLD + 5)
    coils.stamp("ww.ww wk.wk wk.wk", 18, 1)
    coils.box(21, 7, 5, 1, GOLD + 2)
    coils.outlined()
    if tongue:
        coils.stamp("...r rrr. ...r", 25 + tongue, 6)
    return coils


def spider(drop: int) -> Canvas:
    hanging = Canvas(40, 44)
    y = 20 + drop
    for side in (-1, 1):
        for knee, toe in ((-11, -15), (-4, -5), (2, 5), (8, 15)):
            reach = 17 if abs(toe) < 9 else 13
            leg = f"20,{y} {20 + side * 10},{y + knee} {20 + side * reach},{y + toe}"
            hanging.line(leg, PLUM + 6)
    hanging.ball(14, y - 9, 13, 13, PLUM + 4)
    hanging.ball(15, y, 11, 9, PLUM + 5)
    hanging.stamp("ww.ww kw.kw ..... .kkk.", 18, y + 2)
    hanging.outlined(BLACK)
    hanging.box(20, 0, 1, y - 9, BLUE + 6)
    return hanging
