"""The constellation of the Great Pants, and whoever is wearing it."""

from tools.art.kit import Act, Performer, Svg, place, star
from tools.art.rooms.cellar.vault.dome import CONSTELLATIONS, PANTS, constellation
from tools.art.rooms.cellar.vault.plan import GOLD

LEG = "-8,0 8,0 9,26 6,50 28,54 28,63 -7,63 -5,28"


def _pants_dance(lean: float) -> Act:
    def legs(left: float, right: float) -> Svg:
        leg = constellation(LEG, ("-6,42 6,42", "0,24 3,26"))
        return place(leg, -24, 7, angle=left, mirror=True) + place(leg, 24, 7, angle=-right)

    sparks = star(-30, 40, 12, GOLD[2]) + star(30, 40, 12, GOLD[2])
    drawings = [sparks, legs(6, 6), legs(84, -8), legs(-8, 84), legs(76, 76)]
    return Act("dance", [place(each, angle=lean) for each in drawings], "0 111 223322332233 4444 0")


def performers() -> list[Performer]:
    x, y, scale, lean = next(each[2:] for each in CONSTELLATIONS if each[0] == PANTS)
    return [Performer("starry_legs", (x, y), [_pants_dance(lean)], scale=scale, glowing=True)]
