"""The standing stone in the Wilds, who sleeps with one eye open."""

from tools.art.cast.cameos.features import mouth
from tools.art.cast.rig.part import Figure, Part, flat, inked
from tools.art.cast.rig.sheets import Medallion
from tools.art.kit import Jitter, blob, ellipse, line
from tools.art.pieces.plants import blossom, toadstool
from tools.art.pieces.undergrowth import moss
from tools.art.rooms.wilds.materials import MOSS
from tools.art.rooms.wilds.stones import CARVED, GRANITE

MEDALLION = Medallion("#48948c", (0, -112), 1.08)
# Squatter than the stone itself, so that its toadstool and its chin both fit.
OUTLINE = "-52,-10! -56,-70 -50,-130 -32,-162 6,-172 38,-158 52,-120 55,-60 52,-10!"


def figure(gape: float, blinking: bool) -> Figure:
    jitter = Jitter("lichen")
    lichen = "".join(
        ellipse(jitter.spread(54), jitter.uniform(-170, -30), jitter.uniform(2, 6), 2.4, tone, 0.6)
        for tone in ("#d8d8a8", "#8494a0") * 14
    )
    face = line("-34,-124 -23,-116 -11,-123", CARVED, 3.4)
    if blinking:
        face += line("11,-123 23,-116 34,-124", CARVED, 3.4)
    else:
        face += ellipse(22, -121, 13, 11, CARVED) + ellipse(22, -120, 11, 8.5, "#f4f0d8")
        face += ellipse(18, -119, 4.8, 5.2, "#2c2c48")
        face += blob("9,-123! 14,-133 30,-133 35,-123!", "#8c98a4")
        face += line("9,-123 35,-123", CARVED, 2.6)
    face += "".join(ellipse(x, -94, 9, 6, "#e0988c", 0.7) for x in (-33, 33))
    nose = blob("-5,-128 5,-128 9,-106 17,-92 8,-82 -9,-82 -17,-92 -9,-106", "#bcc0b8")
    hair = moss("-46,-142 -30,-166 6,-174 36,-162 48,-140", MOSS, 16)
    hair += moss("-38,-133 -24,-138 -10,-134", MOSS, 5) + moss("10,-138 24,-144 38,-138", MOSS, 5)
    hair += toadstool(16, -170, 0.6, lean=14) + blossom(-28, -162, 8, "#fff4dc")
    return [
        Part(inked(blob(OUTLINE, GRANITE), GRANITE, lichen), form=10),
        flat(face + mouth(0, -74, 24, gape * 0.8)),
        Part(inked(nose, GRANITE, width=0.6), form=4, drop=2.5),
        Part(hair, form=0),
    ]
