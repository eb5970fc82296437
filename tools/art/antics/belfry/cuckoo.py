"""The cuckoo, who comes out a great deal further than anyone expects."""

from tools.art.kit import Act, Performer, Svg, line, place
from tools.art.pieces.basics import BRASS, CREAM, both_sides
from tools.art.pieces.carillon import singing_bird
from tools.art.pieces.slapstick import bang, notes
from tools.art.rooms.belfry import works


def performer() -> Performer:
    rattling = both_sides(
        line("50,-96 56,-70 52,-44", CREAM, 3) + line("60,-88 65,-70 62,-52", CREAM, 3)
    )
    upright = (
        works.shut_hatch(),
        place(works.shut_hatch(), 0, 6, 1.14, -3) + rattling,
        works.open_hatch() + bang(-10, -66, 62) + _sprung(40, 0.25),
        works.open_hatch() + _sprung(138, 0.25) + notes(-190, -128, 0),
        works.open_hatch() + _sprung(116, 0.75),
        works.open_hatch() + works.resting_cuckoo(),
    )
    drawings = [place(each, angle=works.CUPBOARD_LEAN) for each in upright]
    acts = (
        Act("shut", drawings[:1], "0"),
        Act("rattle", drawings[:2], "010100101000", 12),
        Act("burst", drawings, "0101010111233443344", 11, holds=True),
        Act("encore", drawings, "52334433445", 10),
    )
    return Performer("belfry_cuckoo", works.CUPBOARD, acts, feet=(1178, 394))


def _sprung(reach: float, beak: float) -> Svg:
    """On the end of a pair of lazy tongs."""
    bay = reach / 5
    tongs = "".join(
        line([(-bay * index, -38 - slant), (-bay * (index + 1), -38 + slant)], BRASS, 4)
        for index in range(5)
        for slant in (-11, 11)
    )
    return tongs + place(singing_bird(beak), -reach - 12, -14, 1.2 + reach / 300, mirror=True)
