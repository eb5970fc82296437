"""The vault's guard: the size of a cat, and only on work experience."""

from tools.art.cast.cameos.features import AMAZED, CALM, HAPPY, Feeling, felt_mouth, round_eye
from tools.art.cast.rig.part import CREAM, Figure, Part, flat, inked, moved
from tools.art.cast.rig.sheets import Medallion
from tools.art.cast.rig.trimmings import frond, shape
from tools.art.kit import ellipse, limb
from tools.art.pieces.basics import both_sides

MEDALLION = Medallion("#f4cc70", (16, -42), 1.3)
ASLEEP = Feeling("asleep", smile=0.4)
MOODS = (ASLEEP, AMAZED, HAPPY)
GREEN, DARK, PALE, SPINES = "#68c080", "#348868", "#98dc98", "#f08858"


def _body(wing: float) -> Figure:
    ridge = ((-42, -22, -150), (-30, -36, -125), (-12, -42, -100), (6, -40, -75))
    spines = "".join(frond(x, y, 15, angle, SPINES, 0.4) for x, y, angle in ridge)
    spines += frond(-42, 39, 18, 10, SPINES, 0.5)
    hide = limb("-36,-12,22 -60,4,16 -58,28,10 -38,40,4", GREEN) + ellipse(-10, -18, 38, 26, GREEN)
    paws = ellipse(-22, 3, 14, 7, DARK) + ellipse(16, 6, 12, 6, DARK)
    membrane = shape("8,-4! -6,-36 -36,-36! -26,-22! -30,-8! -14,-6! -8,6!", DARK)
    return [
        Part(inked(spines, SPINES) + inked(hide, GREEN) + inked(paws, DARK), form=6, mottle=0),
        *moved([Part(membrane, mottle=0)], -8, -26, 1 + wing / 100, wing),
    ]


def figure(gape: float, blinking: bool, feeling: Feeling = CALM) -> Figure:
    asleep = feeling is ASLEEP
    horns = inked(both_sides(limb("11,-16,8 16,-36,1", CREAM)), GREEN)
    skull = inked(ellipse(0, 0, 26, 22, GREEN), GREEN)
    snout = inked(ellipse(4, 16, 25, 16, PALE), GREEN, width=0.7)
    face = "".join(
        round_eye(1 + side * 11, -7, 8.5, GREEN, blinking or asleep, 0.6, feeling, side)
        + ellipse(5 + side * 7, 8, 2, 2, DARK)
        for side in (-1, 1)
    )
    head = [
        Part(horns + skull + snout, form=4, depth=0.3, mottle=0),
        flat(face + felt_mouth(4, 16, 13, gape, feeling)),
    ]
    lift = 0 if asleep else 22 * feeling.stare**2
    neck = Part(inked(limb([(12, -16, 28), (32, -24 - lift, 24)], GREEN), GREEN), mottle=0)
    return [neck, *_body(60 * (feeling.stare - 1)), *moved(head, 34, -24 - lift, angle=10 * asleep)]
