"""The snail on the stump in the clearing."""

import math

from tools.art.cast.cameos.features import (
    AMAZED,
    CALM,
    HAPPY,
    SLEEPY,
    Feeling,
    felt_mouth,
    round_eye,
)
from tools.art.cast.rig.part import Figure, Part, flat, inked
from tools.art.cast.rig.sheets import Medallion
from tools.art.kit import blob, ellipse, limb, line

SKIN, SHELL, STUMP = "#d8dc94", "#f09c50", "#b88458"
MEDALLION = Medallion("#78b878", (7, -21), 2.3)
MOODS = (SLEEPY, HAPPY, AMAZED)


def figure(gape: float, blinking: bool, feeling: Feeling = CALM) -> Figure:
    wilt = 10 * feeling.lids - 16 * (feeling.stare - 1)
    stalks, eyes = "", ""
    for side, root, upright in ((-1, 21, 16), (1, 28, 31)):
        tip = upright + side * (gape * 1.5 + max(0, wilt))
        stalks += limb(
            [(root, -24, 3.4), ((root + tip) / 2, -34, 2.4), (tip, wilt - 41, 2.6)], SKIN
        )
        eyes += round_eye(tip, wilt - 43, 5.6, SKIN, blinking, 0.5, feeling, side)
    body = blob("-32,0! -12,-8 10,-10 14,-24 24,-31 34,-24 33,-10 23,1", SKIN)
    turns = [step * 0.6 for step in range(25)]
    whorl = [(-5 + at * 1.12 * math.cos(at), -22 + at * 1.08 * math.sin(at)) for at in turns]
    shell = inked(ellipse(-5, -21, 20, 19, SHELL), SHELL, line(whorl, "#a84850", 2.2), 0.6)
    face = ellipse(18.5, -19, 2.6, 1.8, "#f89888") + felt_mouth(26, -22, 5, gape, feeling)
    return [
        Part(inked(ellipse(4, 9, 44, 13, STUMP), STUMP, ellipse(4, 2, 36, 5, "#e0b880"), 0.6)),
        Part(inked(body + stalks, SKIN, width=0.6), form=2, depth=0.35),
        Part(shell, form=3),
        flat(eyes + face),
    ]
