"""Faces for things that should not have them."""

from tools.art.cast.rig.part import INK, Part, flat, inked
from tools.art.climb_icons.parts import dots
from tools.art.kit import Svg, blob, ellipse, line, place, rectangle
from tools.art.pieces.basics import both_sides
from tools.art.pieces.slapstick import TONGUE
from tools.art.props.climb_finds.pen import WHITE

THROAT = "#681c3c"


def _eye(x: float, glance: float, pupil: float = 6, lid: Svg = "", size: float = 1) -> Svg:
    iris = ellipse(glance, 1, pupil, pupil * 1.1, INK) + ellipse(glance - 2, -1.5, 1.8, 1.8, WHITE)
    return place(inked(ellipse(0, 0, 12, 14, WHITE), INK, iris + lid), x, 0, size)


def _open_mouth(outline: str, inside: Svg) -> Svg:
    return inked(blob(outline, THROAT), INK, inside)


_LID = rectangle(-14, -16, 28, 14, "#c8a8c8") + line("-14,-2 14,-2", INK, 2)
EYES = {
    "none": "",
    "left": _eye(-16, -4) + _eye(16, -4),
    "right": _eye(-16, 4) + _eye(16, 4),
    "wide": both_sides(_eye(18, 0, 3.6, size=1.25) + line("9,-25 19,-29 29,-24", INK, 3)),
    "boss": _eye(-17, 5, 5, size=1.3) + _eye(16, -5, 5, size=0.9),
    "cross": both_sides(_eye(16, -3, 5) + blob("1,-4! 4,-15! 31,-25! 33,-16!", INK)),
    "sly": _eye(-16, -4, lid=_LID) + _eye(16, -4, lid=_LID),
    "happy": both_sides(line("7,4 12,-5 22,-5 27,4", INK, 3.6)),
    "asleep": both_sides(line("7,0 12,6 22,6 27,0", INK, 3.6)),
    "squeezed": both_sides(line("28,-9 9,0! 28,7", INK, 3.8)),
}
MOUTHS = {
    "none": "",
    "smile": line("-13,23 0,30 13,23", INK, 3.2),
    "frown": line("-14,31 0,23 14,31", INK, 3.4),
    "wobbly": line("-19,27 -11,22 -4,28 4,22 11,28 19,23", INK, 3.2),
    "oh": _open_mouth("0,21 7,28 0,36 -7,28", ""),
    "full": line("-6,27 6,27", INK, 3.4) + both_sides(line("13,19 9,27 13,35", INK, 3)),
    "grin": _open_mouth(
        "-22,18! 0,21 22,18! 14,37 0,42 -14,37",
        ellipse(0, 42, 13, 10, TONGUE) + rectangle(-22, 14, 44, 11, WHITE),
    ),
    "gape": _open_mouth("0,17 19,23 21,42 0,51 -21,42 -19,23", ellipse(0, 50, 15, 12, TONGUE)),
}


def face(x: float, y: float, size: float, eyes: str, mouth: str) -> Part:
    """Its eyes are level with (x, y), and it is about 80 wide at size 1."""
    cheeks = both_sides(dots("33,18,8", "#f86078", 0.45)) if EYES[eyes] else ""
    return flat(place(cheeks + EYES[eyes] + MOUTHS[mouth], x, y, size))
