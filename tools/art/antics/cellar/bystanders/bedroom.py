"""A toy train that loops the loop, and a rocking horse who is pleased with himself."""

import math

from tools.art.kit import Act, Box, Performer, Svg, clip, line, place
from tools.art.pieces.basics import INK, slab, strokes
from tools.art.pieces.critters import eyes
from tools.art.pieces.slapstick import puff, tongue
from tools.art.rooms.cellar.bedroom.foreground import HORSE, HORSE_LEAN
from tools.art.rooms.cellar.bedroom.ornaments import TRAIN, train

LOOP = 74


def _train_loops() -> Act:
    def steam(turn: float) -> Svg:
        angle = math.radians(turn)
        return puff(20 - LOOP * math.sin(angle), LOOP * (math.cos(angle) - 1) - 4, 8)

    def looping(turn: int) -> Svg:
        trail = "".join(steam(turn - behind) for behind in (50, 75) if behind <= turn)
        return trail + place(place(train(), -20, LOOP), 20, -LOOP, angle=turn)

    rearing = place(train(), 0, -10, angle=12) + puff(-8, -62, 14) + puff(8, -86, 9)
    drawings = [train() + puff(-12, -46, 8), rearing, *map(looping, range(60, 360, 60))]
    return Act("loop", drawings, "00 1111 23456 0 23456 00", 9)


def _horse_grins() -> Act:
    smile = slab(-19, -8, 38, 16, "#fff4e0", 8)
    smile += clip(smile, strokes(([(x, -12), (x, 12)] for x in range(-14, 20, 9)), INK, 1.4))
    grin = place(smile + line("-22,0 22,0", INK, 1.4), -76, -104, angle=-14)
    faces = (
        eyes(-54, -138, 8, -1),
        eyes(-54, -140, 10, -1) + grin,
        *(
            eyes(-54, -140, 10, side) + tongue(-78, -98, 24, 9 * side, 12) + grin
            for side in (-1, 1)
        ),
    )
    return Act("grin", [place(face, angle=HORSE_LEAN) for face in faces], "000 111 23232323 11 0")


def performers() -> list[Performer]:
    return [
        TRAIN.performer([_train_loops()], Box(40, 384, 220, 190), glowing=True),
        Performer("horse_grin", HORSE, [_horse_grins()], feet=(1150, 640), glowing=True),
    ]
