"""The snail on the stump in the clearing."""

import math

from tools.art.cast.cameos.features import mouth, round_eye
from tools.art.cast.rig.part import Figure, Part, flat, inked
from tools.art.cast.rig.sheets import Medallion
from tools.art.kit import blob, ellipse, limb, line

SKIN, SHELL, STUMP = "#d8dc94", "#f09c50", "#b88458"
MEDALLION = Medallion("#78b878", (7, -21), 2.3)


def figure(gape: float, blinking: bool) -> Figure:
    stalks, eyes = "", ""
    for root, tip in ((21, 16 - gape * 1.5), (28, 31 + gape * 1.5)):
        stalks += limb([(root, -24, 3.4), ((root + tip) / 2, -34, 2.4), (tip, -41, 2.6)], SKIN)
        eyes += round_eye(tip, -43, 5.6, SKIN, blinking, 0.5)
    body = blob("-32,0! -12,-8 10,-10 14,-24 24,-31 34,-24 33,-10 23,1", SKIN)
    turns = [step * 0.6 for step in range(25)]
    whorl = [(-5 + at * 1.12 * math.cos(at), -22 + at * 1.08 * math.sin(at)) for at in turns]
    shell = inked(ellipse(-5, -21, 20, 19, SHELL), SHELL, line(whorl, "#a84850", 2.2), 0.6)
    return [
        Part(inked(ellipse(4, 9, 44, 13, STUMP), STUMP, ellipse(4, 2, 36, 5, "#e0b880"), 0.6)),
        Part(inked(body + stalks, SKIN, width=0.6), form=2, depth=0.35),
        Part(shell, form=3),
        flat(eyes + ellipse(18.5, -19, 2.6, 1.8, "#f89888") + mouth(26, -22, 5, gape)),
    ]
