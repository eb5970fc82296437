"""The items, which are drawn at one size for the room and the bag."""

from .canvas import Canvas
from .palette import BLUE, BONE, GOLD, RED, TEAL, WOOD


def sock() -> Canvas:
    icon = Canvas(16, 16)
    icon.box(3, 1, 7, 11, RED + 5)
    icon.oval(3, 8, 12, 7, RED + 5)
    for y in (1, 4, 7):
        icon.box(3, y, 7, 1, BONE + 7)
    icon.light(-1.0 * ((icon.xs == 3) | (icon.ys == 14)))
    icon.stamp("ww. www www ww.", 12, 10)
    return icon.outlined()


def crook() -> Canvas:
    icon = Canvas(16, 16)
    icon.line("5,14 5,4 7,2 10,2 12,4 12,7", GOLD + 6, 2)
    icon.fill((icon.colours == GOLD + 6) & (icon.ys % 4 == 1), BLUE + 4)
    return icon.outlined()


def sandwich() -> Canvas:
    icon = Canvas(16, 16)
    icon.slab(1, 10, 14, 3, WOOD + 6)
    icon.box(2, 9, 12, 1, TEAL + 4)
    icon.shape("1,7 9,2 14,7", WOOD + 7)
    icon.box(1, 7, 14, 1, WOOD + 5)
    icon.stamp("gGggGgggGggGgg g..gg..G..gg.g", 1, 8)
    return icon.outlined()


def wedged_crook() -> Canvas:
    staff = Canvas(14, 48)
    staff.line("3,47 3,5 5,2 9,2 11,5 11,10", GOLD + 6, 2)
    staff.fill((staff.colours == GOLD + 6) & (staff.ys % 6 < 2), BLUE + 4)
    return staff.outlined()
