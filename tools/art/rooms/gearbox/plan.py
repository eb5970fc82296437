"""Where everything turns. The distances are the puzzle: cogs mesh when their radii span the gap."""

from tools.art.kit import Box

WHEEL, STONE = (220, 400), (700, 400)
PEGS = ((390, 400), (550, 400), (326, 294), (438, 251), (574, 286))
FIXED, BIG, MIDDLING, BRASS = 80, 90, 70, 50
SHELF_PLACES = {BIG: (934, 208), MIDDLING: (904, 420), BRASS: (1044, 440)}
# Whatever the map moves about is painted here, where the light is even.
MIDDLE = (560, 300)


def square(reach: int) -> Box:
    return Box(MIDDLE[0] - reach, MIDDLE[1] - reach, 2 * reach, 2 * reach)
