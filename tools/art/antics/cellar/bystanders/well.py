"""A lake monster who was not expecting visitors."""

from tools.art.kit import Act, Box, Performer, Svg, ellipse, limb, place
from tools.art.pieces.basics import CREAM, SCARLET, both_sides, slab
from tools.art.pieces.critters import eyes
from tools.art.pieces.slapstick import TONGUE, bold_dashes, gape, risen, splash
from tools.art.rooms.cellar.well.bather import BATHER, HIDE, WAKE, humps, shower_cap


def _monster_is_seen() -> Act:
    def seen(height: float, mouth: Svg, leap: float) -> Svg:
        neck = limb([(-28, 3, 14), (-26, -height / 2, 11), (-28, -height, 10)], HIDE)
        head = ellipse(0, 0, 17, 14, HIDE) + both_sides(ellipse(12, 4, 4, 3, TONGUE))
        head += eyes(0, -5, 5) + mouth + place(shower_cap(), 0, -12 - leap, angle=leap)
        return WAKE + humps(1 + leap / 30) + neck + place(head, -28, -height)

    towel = slab(-44, -40, 32, 34, CREAM) + slab(-44, -16, 32, 2, SCARLET, 1)
    shriek = seen(76, gape(0, 7, 7, 7), 22) + towel + bold_dashes(-28, -76, 24, (-90, -55, 55, 90))

    def peeping(glance: float) -> Svg:
        brow = ellipse(0, -2, 15, 14, HIDE) + eyes(0, -7, 5, glance) + place(shower_cap(), 0, -14)
        return WAKE + place(risen(brow), -28, 3)

    drawings = [
        seen(52, gape(0, 7, 2, 2), 0),
        shriek,
        WAKE + splash(-28, 0, 30) + place(shower_cap(), -28, -70, angle=-20),
        WAKE + place(shower_cap(), -28, 2),
        peeping(-1),
        peeping(1),
    ]
    return Act("dive", drawings, "000 11111 22 3333 445544 0")


def performers() -> list[Performer]:
    return [BATHER.performer([_monster_is_seen()], Box(660, 210, 180, 176), glowing=True)]
