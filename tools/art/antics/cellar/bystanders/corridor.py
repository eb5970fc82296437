"""What has been swept under the carpet."""

from tools.art.kit import Act, Performer, Svg, ellipse, leaf, place
from tools.art.pieces.basics import both_sides
from tools.art.pieces.critters import PINK, eyes, shut_eyes
from tools.art.pieces.slapstick import gape, puff

FLUFF = "#c0b0d0"
# Each stands that far from the carpet's edge, at that size.
LITTER = ((36, 1.15), (80, 0.85), (112, 0.6))


def _dust_bunny(face: Svg) -> Svg:
    ear = leaf(6, -26, 30, -78, FLUFF, 0.24) + leaf(7, -30, 20, -78, PINK, 0.14)
    return both_sides(ear) + puff(0, -16, 17, FLUFF) + face + ellipse(0, -13, 2.4, 2, "#d85870")


def _dust_bunnies_sneeze() -> Act:
    def hopping(count: int, beat: int) -> Svg:
        bunny = _dust_bunny(eyes(0, -20, 4.6, 1))
        return "".join(
            place(bunny, x, -20 * ((index + beat) % 2), size)
            for index, (x, size) in enumerate(LITTER[:count])
        )

    tickled = _dust_bunny(shut_eyes(0, -23) + gape(0, -6, 5, 5))
    about_to = "".join(place(tickled, x, 0, size, -14, squash=1.25) for x, size in LITTER)
    only_eyes = "".join(place(eyes(0, -20, 4.6, -1), x, 0, size) for x, size in LITTER)
    dust = "".join(
        place(puff(-18, -40, 8, FLUFF) + puff(16, -52, 6, FLUFF) + puff(4, 2, 7, FLUFF), x, 0, size)
        for x, size in LITTER
    )
    drawings = [
        *(hopping(count, beat) for count, beat in ((1, 1), (2, 0), (3, 1), (3, 0))),
        about_to,
        dust + only_eyes,
        only_eyes,
        place(only_eyes, -10, 6, 0.6),
    ]
    return Act("sneeze", drawings, "00112233 4444 55 6666 7")


def performers() -> list[Performer]:
    return [Performer("dust_bunnies", (700, 632), [_dust_bunnies_sneeze()], glowing=True)]
