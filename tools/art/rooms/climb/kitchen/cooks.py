"""A mouse who tosses too hard, and a dinner that will not stay put."""

import math

from tools.art.kit import Canvas, blob, ellipse, limb, line, place, polygon, ring, spline
from tools.art.pieces.bakes import flour_sack, gingerbread_man
from tools.art.pieces.basics import BRASS, CREAM, INK, both_sides, slab
from tools.art.pieces.critters import eyes, mouse
from tools.art.pieces.slapstick import puff
from tools.art.pieces.solid import hang, paint_solid, stand
from tools.art.rooms.climb.kitchen.fittings import COPPER, RANGE_X, SHINE, TARNISH
from tools.art.rooms.climb.landing import PIERS

BATTER, TOASTED, SYRUP = "#ffdc88", "#d89040", "#d88020"
STEW = "#88d060"


def paint_pancake_toss(canvas: Canvas) -> None:
    """His pancake hangs from the beam by its syrup. He waits with the pan."""
    syrup = blob("-44,88! 44,88! 30,102 0,108 -30,102", SYRUP)
    syrup += both_sides(limb("22,96,18 17,134,4 20,176,9", SYRUP)) + limb(
        "0,98,14 1,130,3 0,168,8", SYRUP
    )
    pancake = syrup + ellipse(0, 197, 36, 35, BATTER) + ellipse(0, 196, 30, 29, "#f4b860")
    for x, y in ((-21, 208), (22, 206), (-12, 219), (14, 218)):
        pancake += ellipse(x, y, 3.5, 2.6, TOASTED)
    pancake += blob("-27,174! 0,161 27,174! 16,180 0,176 -16,181", SYRUP) + slab(
        -6, 165, 12, 8, "#fff8b0"
    )
    pancake += eyes(0, 193, 7) + ellipse(0, 212, 5, 7, "#a03850") + ellipse(2, 250, 3.5, 6, SYRUP)
    hang(canvas, pancake, PIERS[0], 0)
    cheeses = ""
    for index, (x, half) in enumerate(((0, 31), (-3, 27), (2, 24))):
        y = -24 - index * 26
        cheeses += slab(x - half, y, half * 2, 20, ("#ffd050", "#78b868", "#ffe488")[index], 7)
        cheeses += ellipse(x - 12, y + 8, 4, 3, TOASTED) + ellipse(x + 10, y + 13, 5, 4, TOASTED)
    stand(canvas, cheeses, PIERS[0], 486, 36)
    hat = slab(-6, -46, 12, 12, "#ffffff", 2) + puff(0, -50, 10, "#ffffff")
    pan = line("8,-14 19,-30", "#b4a0ac", 4) + line("19,-28 19,-62 10,-70", COPPER, 3)
    pan += blob("-22,-76! 16,-76! 11,-68 -17,-68", COPPER) + ellipse(-3, -76, 19, 3.5, TARNISH)
    hang(
        canvas,
        mouse() + hat + pan + line("-7,-18 0,-15 7,-18", "#d84850", 3),
        PIERS[0] - 2,
        407,
        1.35,
    )


def paint_escape(canvas: Canvas) -> None:
    """The gingerbread man is leaving by a rope of sausages, and has not seen the dog."""
    knots = spline("0,92 5,170 -3,250 0,316", closed=False, steps=3)
    rope = line(knots, CREAM, 2)
    for x, y in knots[:-1]:
        rope += ellipse(x, y + 13, 7.5, 13, "#f8a090", angle=y % 20 - 10) + ellipse(
            x - 2, y + 10, 1.6, 6, CREAM
        )
    hang(canvas, rope, PIERS[1], 0)
    hang(canvas, gingerbread_man(), PIERS[1], 330, 1.15, 8)
    fur, ear = "#fff0dc", "#805040"
    dog = line("16,-10 30,-20 28,-38", ear, 6) + blob("-22,0! -18,-36 0,-54 18,-36 22,0!", fur)
    dog += (
        ellipse(10, -26, 8, 10, ear)
        + both_sides(ellipse(11, -2, 10, 6, fur))
        + line("-13,-45 0,-41 13,-45", "#3878b0", 6)
    )
    dog += both_sides(ellipse(21, -62, 8, 18, ear, angle=-14)) + ellipse(0, -68, 20, 22, fur)
    dog += ellipse(8, -78, 10, 11, "#d8a878") + eyes(0, -78, 6) + ellipse(0, -58, 11, 9, "#902c48")
    dog += ellipse(0, -68, 6, 4.5, INK) + line("1,-56 3,-44", "#ff8098", 9)
    stand(canvas, dog, PIERS[1], 486, 28)


def paint_pot(canvas: Canvas) -> None:
    pot = both_sides(ring(46, -42, 9, 7, BRASS, 4)) + blob(
        "-42,-56! 42,-56! 46,-22 34,0! -34,0! -46,-22", COPPER
    )
    pot += line("-32,-44 -34,-24 -27,-9", SHINE, 5) + slab(-45, -59, 90, 5, TARNISH)
    hang(canvas, pot, RANGE_X, 376)
    # The stew is seasoning itself.
    arm = limb("-22,-58,13 -44,-50,12 -58,-64,9 -56,-92,6", STEW) + limb(
        "22,-58,12 28,-36,10 20,-22,7 28,-14,3", STEW
    )
    salt = slab(-6, -10, 12, 18, "#ffffff") + ellipse(0, -13, 7, 5, "#a8b0c8")
    arm += place(salt, -54, -102, 1, 60) + "".join(
        ellipse(x, y, 1.5, 1.5, "#ffffff") for x, y in ((-35, -112), (-29, -114), (-31, -106))
    )
    paint_solid(canvas, arm, RANGE_X, 376)


def paint_lid(canvas: Canvas, phase: float) -> None:
    lift, glance = 2 * math.sin(math.tau * phase), math.cos(math.tau * phase)
    stew = blob("-36,0! -30,-24 30,-24 36,0!", STEW) + eyes(0, -12, 8, glance)
    lid = blob("-42,0! -26,-12 0,-16 26,-12 42,0!", COPPER) + line("-41,0 41,0", TARNISH, 4)
    lid += ellipse(0, -19, 6, 5, BRASS) + line("-26,-7 -12,-11", SHINE, 3)
    peeper = stew + place(lid, 0, -27 + lift, 1, glance * 5)
    canvas.paint(place(peeper, RANGE_X, 317), wobble=0, mottle=0)


def paint_larder(canvas: Canvas) -> None:
    stand(canvas, flour_sack(), 50, 496, 40, 1.3)
    # An onion, who has made itself cry.
    onion = polygon("-4,-48 -12,-74 0,-58 4,-78 7,-58 16,-70 5,-48", "#68a848")
    onion += blob("0,-58! 12,-44 28,-26 20,-4 0,0 -20,-4 -28,-26 -12,-44", "#c878b0")
    onion += both_sides(line("4,-50 20,-26 15,-6", "#9c5090", 1.4)) + eyes(0, -28, 6)
    onion += blob("-8,-8! 0,-17 8,-8!", INK) + both_sides(
        limb("12,-25,3 28,-30,5 38,-10,6 39,0,3", "#98e0ff")
    )
    canvas.paint(ellipse(204, 488, 46, 7, "#88c8e8"), mottle=0.01)
    hang(canvas, onion, 204, 486)
