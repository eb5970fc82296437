"""Smoulder's paw and his teddy."""

from tools.art.cast.rig.part import CREAM, INK, Figure, Part, inked, moved, skin
from tools.art.cast.smoulder.palette import IVORY, PLUM, SCALE, TEAL
from tools.art.kit import Svg, blob, ellipse, limb, line, place, ring
from tools.art.pieces.basics import both_sides, slab, strokes
from tools.art.rooms.great_hall.comforts import FUR, PLUSH

RIBBON = "#c83050"


def scales(*centres: tuple[float, float]) -> Svg:
    scale = limb("-9,-2,.6 -5,5,3 0,7,3.6 5,5,3 9,-2,.6", SCALE)
    return "".join(place(scale, x, y) for x, y in centres)


def paw(length: float = 120) -> Figure:
    """Claws uppermost, on a forearm that reaches `length` below the origin."""
    claw = inked(blob("-6,2! -5,-9 1,-21! 6,-8 6,2!", IVORY), "#b08858")
    toes = ((-21, -20, -20), (0, -28, 0), (21, -20, 20))
    hand = limb([(0, 0, 48), (0, length / 2, 46), (0, length, 58)], PLUM) if length else ""
    hand += ellipse(0, 0, 31, 27, PLUM)
    hand += "".join(ellipse(x, y, 11.5, 17, PLUM, angle=turn) for x, y, turn in toes)
    creases = both_sides(line("11,-28 8,-12", "#582c68", 1.6))
    claws = "".join(place(claw, x * 1.2, y - 12, angle=turn) for x, y, turn in toes)
    markings = creases + scales((-8, 24), (10, 36), (-6, 50))
    return [Part(claws + inked(hand, PLUM, markings, 1.4), 7, 3, 0.4)]


def teddy() -> Figure:
    """Mr Cinders as he sits in the great hall, 230 tall and centred on the origin."""
    patch = slab(-13, -12, 26, 24, TEAL, 2) + ring(0, 0, 15, 14, CREAM, 3, dashes="1.4 5")
    body = blob("0,-140 44,-122 60,-60 48,-8 -48,-8 -60,-60 -44,-122", FUR)
    tummy = ellipse(0, -62, 36, 42, PLUSH) + place(patch, 8, -66, angle=12)
    arm = inked(limb("40,-118,30 64,-92,34 70,-66,32", FUR) + ellipse(70, -64, 17, 17, FUR), FUR)
    toes = "".join(ellipse(52 + x, y, 4.4, 5, PLUSH) for x, y in ((-11, -44), (1, -48), (13, -43)))
    foot = inked(ellipse(52, -28, 28, 31, FUR), FUR, ellipse(52, -21, 15, 15, PLUSH) + toes)
    bow = both_sides(blob("0,0! 30,-14 34,2 28,16", RIBBON)) + ellipse(0, 0, 8, 8, "#e04858")
    parts = [
        skin(both_sides(arm) + inked(body, FUR, tummy), 10),
        skin(both_sides(foot), 7),
        skin(place(_teddy_head(), -5, -170, angle=-10), 9),
        skin(place(inked(bow, RIBBON), 2, -120, angle=-8)),
    ]
    return moved(parts, 0, 118)


def _teddy_head() -> Svg:
    skull = "".join(ellipse(x, -40, 22, 22, FUR) for x in (-44, 44)) + ellipse(0, 0, 56, 50, FUR)
    face = (
        both_sides(ellipse(47, -43, 11, 11, PLUSH))
        + line("0,-49 0,-8", "#8c5434", 1.4)
        + ellipse(0, 17, 26, 21, PLUSH)
        + blob("-10,5 0,2 10,5 0,15", INK)
        + both_sides(line("0,14 1,23 8,27 15,22", INK, 2))
        + ellipse(-22, -9, 6, 7, INK)
        + ellipse(-24, -11, 2, 2, CREAM)
        + ellipse(23, -9, 10, 10, "#48a0b8")
        + strokes(("20,-12 26,-6", "26,-12 20,-6"), CREAM, 1.6)
        + blob("30,-54 46,-66 66,-56 68,-38 54,-44 44,-52", "#482830")
    )
    return inked(skull, FUR, face)
