"""The standing stone in the Wilds, who sleeps with one eye open."""

from tools.art.cast.cameos.features import (
    AMAZED,
    CALM,
    CROSS,
    HAPPY,
    Feeling,
    felt_mouth,
    round_eye,
)
from tools.art.cast.rig.part import Figure, Part, inked
from tools.art.cast.rig.sheets import Medallion
from tools.art.kit import Jitter, Svg, blob, ellipse, place, star
from tools.art.pieces.basics import both_sides
from tools.art.pieces.plants import blossom, toadstool
from tools.art.pieces.undergrowth import moss
from tools.art.rooms.wilds.materials import MOSS
from tools.art.rooms.wilds.stones import CARVED, GRANITE

MEDALLION = Medallion("#48948c", (0, -112), 1.08)
# Squatter than the stone itself, so that its toadstool and its chin both fit.
OUTLINE = "-52,-10! -56,-70 -50,-130 -32,-162 6,-172 38,-158 52,-120 55,-60 52,-10!"
STUFFED = Feeling("stuffed", lids=0.2)
MOODS = (STUFFED, CROSS, HAPPY)
PALE = "#bcc0b8"
BLUSH = "#e0988c"


def stuffed_mouth(gape: float, bulge: float = 1) -> Svg:
    """Two fat cheeks, and the compass shining between his lips."""
    cheek = inked(
        ellipse(34, -76, 22 * bulge, 20 * bulge, PALE), GRANITE, ellipse(39, -79, 11, 8, BLUSH), 0.8
    )
    lips = inked(ellipse(0, -66, 13, 3 + 5 * gape, "#ffe070"), CARVED, width=1.6)
    return both_sides(cheek) + lips + star(7, -66, 11 + 6 * gape, "#fffbe0", waist=0.2)


def features(blinking: bool, feeling: Feeling, mouth: Svg, nostrils: float = 1) -> Figure:
    """While he is calm, one eye is shut, and the other checks whether anybody has noticed."""
    carved = both_sides(ellipse(33, -94, 9, 6, BLUSH, 0.7))
    for side in (-1, 1):
        shut = blinking or (feeling is CALM and side < 0)
        carved += round_eye(side * 23, -121, 12, "#8c98a4", shut, -0.8, feeling, side)
        brow = moss("-14,2 0,-3 14,1", MOSS, 5)
        carved += place(brow, side * 24, -126 - 12 * feeling.stare, angle=-side * feeling.slant)
    bridge = blob("-5,-128 5,-128 9,-106 17,-92 8,-82 -9,-82 -17,-92 -9,-106", PALE)
    holes = both_sides(ellipse(8 * nostrils, -87, 4.6 * nostrils, 3.6 * nostrils, CARVED))
    nose = bridge + both_sides(ellipse(9 * nostrils, -90, 9 * nostrils, 8 * nostrils, PALE))
    return [
        Part(carved + mouth, form=0, drop=1, mottle=0),
        Part(inked(nose, GRANITE, holes, 0.6), form=4, drop=2.5, mottle=0),
    ]


def face(gape: float, blinking: bool, feeling: Feeling) -> Figure:
    if feeling is STUFFED:
        return features(blinking, feeling, stuffed_mouth(gape))
    # An open mouth would grin, so a cross one shouts.
    lips = AMAZED if gape and feeling is CROSS else feeling
    return features(blinking, feeling, felt_mouth(0, -72, 24, gape * 0.8, lips))


def figure(gape: float, blinking: bool, feeling: Feeling = CALM) -> Figure:
    jitter = Jitter("lichen")
    lichen = "".join(
        ellipse(jitter.spread(54), jitter.uniform(-170, -30), jitter.uniform(2, 6), 2.4, tone, 0.6)
        for tone in ("#d8d8a8", "#8494a0") * 14
    )
    hair = moss("-46,-146 -30,-168 6,-176 36,-164 48,-144", MOSS, 14)
    hair += toadstool(16, -170, 0.6, lean=14) + blossom(-28, -162, 8, "#fff4dc")
    stone = Part(inked(blob(OUTLINE, GRANITE), GRANITE, lichen), form=10)
    return [stone, Part(hair, form=0), *face(gape, blinking, feeling)]
