"""A dinosaur who has had sixty million years to learn to skate."""

from tools.art.kit import Act, Box, Performer, place
from tools.art.pieces.critters import eyes
from tools.art.pieces.slapstick import seeing_stars
from tools.art.rooms.cellar.cell.dinosaur import DINOSAUR, bone, dinosaur, skate, skull


def _dinosaur_falls_over() -> Act:
    strewn = ((-44, 66, 8), (44, 66, -10), (0, 62, 24), (-20, 50, -24), (22, 48, 30), (0, 36, -6))
    heap = "".join(place(bone("-22,0 22,0", 5), x, y, angle=angle) for x, y, angle in strewn)
    heap += place(skate(), -78, 56, angle=170) + place(skate(), 84, 58, angle=-30)
    head = skull() + eyes(-8, -12, 6, 1)
    back_to_front = dinosaur(has_head=False) + place(head, 96, -50, angle=10, mirror=True)
    drawings = [
        dinosaur(40, 14),
        dinosaur(-34, -16),
        heap + place(head, 0, -60, angle=150),
        heap + place(head, 14, 12, angle=-8) + seeing_stars(0, -22, 0),
        back_to_front,
    ]
    return Act("skate", drawings, "01010101 22 33333 4444444")


def performers() -> list[Performer]:
    return [DINOSAUR.performer([_dinosaur_falls_over()], Box(976, 126, 290, 210))]
