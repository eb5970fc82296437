"""A lake monster, on her way to the waterfall with a towel."""

from tools.art.kit import TOON, Box, Svg, Trouper, blob, ellipse, limb, line, place, ring
from tools.art.pieces.basics import CREAM, INK, SCARLET
from tools.art.pieces.critters import shut_eyes
from tools.art.rooms.cellar.well.rock import MIST

HIDE = "#6890e0"
WAKE = "".join(ring(x, 3, 19, 3, MIST, 1.5) for x in (-28, 6, 40))


def shower_cap() -> Svg:
    frill = "".join(ellipse(x, 0, 3, 2.4, CREAM) for x in range(-10, 11, 5))
    return blob("-11,0! -7,-11 7,-11 11,0!", "#ff88b0") + frill


def humps(rise: float = 1) -> Svg:
    return "".join(
        line([(x, 0), (x + 4, -high * rise), (x + 16, -high * rise), (x + 20, 0)], HIDE, 9)
        for x, high in ((-4, 15), (30, 10))
    )


def bather() -> Svg:
    neck = limb("-28,3,14 -24,-24,11 -28,-48,10", HIDE) + ellipse(-36, -50, 15, 8, HIDE)
    face = place(shut_eyes(7, 0), -43, -53, 0.6) + line("-47,-47 -41,-45 -35,-47", INK, 1)
    towel = limb("-32,-29,6 -19,-30,7 -15,-12,8", CREAM) + line("-19,-16 -12,-17", SCARLET, 2)
    return WAKE + humps() + neck + face + towel + place(shower_cap(), -30, -56, angle=12)


BATHER = Trouper("lake_monster", Box(690, 278, 144, 104), bather, (756, 368), 1.2, brush=TOON)
