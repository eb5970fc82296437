"""The gargoyle beside the castle's dial, in his earmuffs."""

from tools.art.cast.cameos.features import (
    AMAZED,
    CALM,
    CROSS,
    HAPPY,
    Feeling,
    felt_mouth,
    mouth,
    round_eye,
)
from tools.art.cast.rig.part import CREAM, INK, Figure, Part, flat, inked
from tools.art.cast.rig.sheets import Medallion
from tools.art.kit import blob, ellipse, limb, line, place, polygon, star
from tools.art.pieces.basics import both_sides, slab
from tools.art.rooms.dial.wall import PALE_STONE

MUFF = "#ff90b8"
MEDALLION = Medallion("#5c64a8", (0, 0), 1.15)
MOODS = (CROSS, HAPPY, AMAZED)


def figure(gape: float, blinking: bool, feeling: Feeling = CALM) -> Figure:
    dark, stone, pale = PALE_STONE
    wing = blob("30,10! 48,-26 72,-40! 68,-18! 76,4! 66,8! 66,30! 50,26!", dark)
    horn = limb("20,-32,17 32,-52,11 24,-70,1", pale)
    head = blob("0,-44 36,-34 48,6 36,42 0,52 -36,42 -48,6 -36,-34", stone)
    eyes = "".join(
        round_eye(13 * side, -8, 11.5, stone, blinking, 0.8, feeling, side) for side in (-1, 1)
    )
    brows = place(both_sides(limb("3,-16,7 16,-21,10 30,-22,4", dark)), 0, -3 * gape)
    lips = mouth(0, 31, 21, gape * 0.8, smile=-2.4)
    if feeling is not CALM:
        lips = felt_mouth(0, 28, 21, gape * 0.8, feeling)
    if feeling in (HAPPY, AMAZED):
        brows = both_sides(limb("4,-31,6 16,-32,8 29,-25,3", dark))
    nose = inked(ellipse(0, 10, 14, 10, pale), pale, both_sides(ellipse(6, 13, 3, 2.4, INK)))
    tusks = both_sides(inked(polygon("10,29 21,32 18,17", CREAM), stone, width=0.6))
    toes = "".join(inked(ellipse(x, 55, 6, 9, pale), pale) for x in (18, 29, 40))
    fluff = place(star(0, 0, 16, MUFF, tips=16, waist=0.88), 49, 0, squash=1.3)
    return [
        Part(both_sides(inked(wing, dark)) + inked(slab(-58, 56, 116, 24, stone), stone)),
        Part(both_sides(inked(horn, pale)) + inked(head, stone), form=6),
        flat(eyes + brows + lips + tusks),
        Part(nose + both_sides(toes), form=2),
        Part(both_sides(line("0,-46 32,-38 48,-10", "#d84878", 5) + inked(fluff, MUFF)), form=4),
    ]
