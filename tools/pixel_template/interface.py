"""The logo, and the theme's panels, buttons and cursors."""

import numpy as np

from .canvas import Canvas
from .palette import BLUE, BONE, CLEAR, GOLD, PLUM

# The interface is laid out on a 1280×720 screen, where each of our pixels is four.
_SCALE = 4
_BUTTONS = {
    "menu": "........ wwwwwwww ........ wwwwwwww ........ wwwwwwww",
    "hint": "..yyyy.. .yywwyy. .yyywyy. .yyyyyy. ..yyyy.. ...YY... ...ee... ...EE...",
    "journal": ".Rrrrrr. .Rrwwwr. .Rrrrrr. .Rrwwrr. .Rrrrrr. .Rrrrrr. .Rwwwww. .RRRRRR.",
    "undo": "..w..... .ww..... wwwwww.. .ww...w. ..w....w .......w ......w. ..wwww..",
    "reveal": "........ ..wwww.. .wwGGww. wwGkkGww wwGkkGww .wwGGww. ..wwww..",
    "log": ".wwwwww. wwwwwwww wBBBBBBw wwwwwwww wBBBBwww .wwwwww. .ww..... .w......",
    "skip": "........ w...w... ww..ww.. www.www. www.www. ww..ww.. w...w...",
}
_SYMBOLS = {
    "more": "..y..... ..yy.... ..yyy... ..yyyy.. ..YYYY.. ..YYY... ..YY.... ..Y.....",
    "tick": "........ .......g ......gg g....gg. gg..gg.. .gggg... ..gg....",
    "cursor_point": "w...... ww..... www.... wwww... wwwww.. wwwwww. www.... w.ww...",
    "cursor_hand": "..w..... ..w..... ..w.w.w. ..wwwwww w.wwwwww wwwwwwww .wwwwww. ..yyyyy.",
    "cursor_look": ".www.... wbbww... wbbbw... wbbbw... .wwwY... .....Y.. ......Y. .......Y",
    "cursor_talk": ".wwwwww. wwwwwwww wkwkwkww wwwwwwww .wwwwww. .ww..... .w......",
    "cursor_exit": "....y... ....yy.. yyyyyyy. yyyyyyyy YYYYYYY. ....YY.. ....Y...",
}


def _frame(size: int, paper: int, edge: int) -> Canvas:
    frame = Canvas(size, size)
    frame.box(2, 1, size - 4, size - 2, edge)
    frame.box(1, 2, size - 2, size - 4, edge)
    frame.box(2, size - 2, size - 4, 1, edge - 1)
    frame.box(2, 2, size - 4, size - 4, paper)
    return frame.outlined()


def skin() -> dict[str, Canvas]:
    pictures = {
        "panel": _frame(24, BLUE + 1, GOLD + 5),
        "tray": _frame(24, BLUE + 1, BLUE + 3),
        "tag": _frame(18, BLUE + 1, BLUE + 4),
        "button": _frame(18, BLUE + 2, BLUE + 4),
        "button_lit": _frame(18, PLUM + 3, GOLD + 6),
        "slot": _frame(16, BLUE + 2, BLUE + 3),
        "slot_lit": _frame(16, PLUM + 3, GOLD + 6),
    }
    for name, art in _BUTTONS.items():
        pictures[name] = _frame(14, BLUE + 2, BLUE + 4)
        pictures[name].stamp(art, 3, 3)
    for name, art in _SYMBOLS.items():
        symbol = Canvas(10, 10)
        symbol.stamp(art, 1, 1)
        pictures[name] = symbol.outlined()
    pictures["window_icon"] = egg = _frame(32, BLUE + 1, GOLD + 5)
    egg.ball(8, 5, 16, 22, BONE + 6)
    egg.line("8,16 11,13 14,17 17,13 20,17 23,14", BLUE + 1)
    return {name: picture.enlarged(_SCALE) for name, picture in pictures.items()}


def logo() -> Canvas:
    letters = Canvas(70, 9)
    letters.write("MIDNIGHT", 35, 1, GOLD + 6)
    large = letters.enlarged(3)
    solid = large.colours != CLEAR
    large.fill(np.roll(solid, 1, 1), GOLD + 6)
    large.light(1.5 - large.ys / 8)
    large.fill(np.roll(large.colours != CLEAR, 2, 0) & (large.colours == CLEAR), GOLD + 2)
    small = Canvas(70, 9)
    small.write("THE EGG AT", 35, 1, BLUE + 7)
    title = Canvas(280, 55)
    title.paste(small.enlarged(2), 82, 5)
    title.paste(large, 35, 23)
    title.ball(79, 3, 16, 20, BONE + 6)
    title.line("79,13 82,10 85,14 88,10 91,14 94,11", BLUE + 1)
    return title.outlined().enlarged(_SCALE)
