"""A fly-trap with table manners, a sloth, a cactus with a balloon and a frog in the bath."""

import math

from tools.art.kit import (
    Canvas,
    blob,
    clip,
    ellipse,
    leaf,
    limb,
    line,
    place,
    polygon,
    rectangle,
    ring,
)
from tools.art.pieces.basics import CREAM, INK, SCARLET, both_sides, slab, strokes
from tools.art.pieces.critters import eyes, shut_eyes
from tools.art.pieces.plants import blossom
from tools.art.pieces.slapstick import bubble, puff
from tools.art.pieces.solid import hang, stand
from tools.art.rooms.climb.greenhouse.hothouse import flowerpot
from tools.art.rooms.climb.landing import PIERS

LIME, SILVER = "#a8e048", "#d8e0f0"


def paint_fly_trap(canvas: Canvas) -> None:
    canvas.shade(1204, 320, 62, 130, softness=20, strength=0.8)
    stalk = limb("0,-54,16 8,-110,13 -2,-160,14 2,-196,16", "#70c048")
    stalk += both_sides(limb("2,-92,8 30,-96,9 48,-122,6", "#70c048"))
    fork = (
        line("0,12 0,-26", SILVER, 4)
        + line("-7,-44 -6,-28 6,-28 7,-44", SILVER, 3)
        + line("0,-26 0,-45", SILVER, 3)
    )
    knife = line("0,12 0,-12", SILVER, 5) + blob("-3,-12! -3,-48! 7,-34 7,-12!", SILVER)
    stalk += (
        place(fork, -48, -124, 1, -8)
        + place(knife, 48, -124, 1, 6)
        + both_sides(ellipse(48, -122, 8, 7, LIME))
    )
    stand(canvas, stalk + flowerpot(40), 1202, 496, 42)
    cloth = polygon("-30,-176 30,-176 2,-112", "#ffffff")
    checks = "".join(
        rectangle(at - 30, -180, 6, 70, SCARLET, 0.55)
        + rectangle(-32, at - 176, 64, 6, SCARLET, 0.55)
        for at in range(2, 62, 12)
    )
    hang(
        canvas,
        leaf(22, -174, 22, -10, CREAM)
        + leaf(22, -174, 20, 35, CREAM)
        + cloth
        + clip(cloth, checks),
        1202,
        496,
    )
    grin = "-46,-8! 0,-14 46,-8! 30,18 0,27 -30,18"
    mouth = blob(grin, "#b02050")
    teeth = ellipse(6, 22, 20, 12, "#ff80a0")
    teeth += "".join(
        polygon([(x - 6, -16), (x + 6, -16), (x, 1)], CREAM) for x in range(-36, 37, 12)
    )
    teeth += "".join(
        polygon([(x - 6, 28), (x + 6, 28), (x, 12 - abs(x) / 5)], CREAM) for x in (-26, -13, 26)
    )
    head = (
        ellipse(0, 0, 54, 39, LIME)
        + place(blob(grin, "#ff6098"), scale=1.12)
        + mouth
        + clip(mouth, teeth)
    )
    head += both_sides(ellipse(12, -34, 14, 15, LIME)) + eyes(0, -35, 10, -0.9)
    hang(canvas, head + leaf(30, 22, 18, 85, "#b8f0ff"), 1202, 282, angle=-9)


def paint_fly(canvas: Canvas, phase: float) -> None:
    turn = math.tau * phase
    wings = both_sides(ellipse(8, -7, 8, 4, "#e8f8ff", angle=-35 + 22 * math.cos(3 * turn)))
    fly = wings + ellipse(0, 0, 8, 7, "#584880") + eyes(0, -1, 3.4, 0.8)
    canvas.paint(
        place(fly, 1176 + 14 * math.cos(turn), 184 + 6 * math.sin(turn)),
        glowing=True,
        wobble=0,
        mottle=0,
    )


def paint_sloth(canvas: Canvas) -> None:
    """It has been still for so long that a flower has come up on its head."""
    fur, dark = "#e0b488", "#78543c"
    sloth = ellipse(10, 40, 23, 38, fur)
    for y in (24, 62):
        sloth += line([(14, y), (-6, y + 4), (-24, y - 4)], "#c89868", 13)
        sloth += strokes(
            ([(-27, y + claw), (-35, y + claw - 2)] for claw in (-9, -4, 1)), CREAM, 2.4
        )
    sloth += line("4,-20 8,-42", "#78cc50", 3) + blossom(8, -46, 11, "#ffe060", SCARLET)
    sloth += ellipse(2, -4, 26, 23, fur) + ellipse(2, -2, 20, 16, CREAM)
    face = both_sides(ellipse(11, -3, 9, 5.5, "#c8a078", angle=22)) + shut_eyes(0, -5, 1.3)
    face += ellipse(0, 2, 4, 3, dark) + line("-7,8 0,11 7,8", dark, 1.8)
    hang(canvas, sloth + place(face, 2, -2), PIERS[0], 280)
    # A carrot has pulled itself up, to sit on the edge of its pot.
    carrot = "".join(leaf(0, -78, 28, angle, "#58c050", 0.2) for angle in (-125, -90, -55))
    carrot += strokes(("-4,-38 -12,-30 -12,-16", "4,-38 10,-30 14,-18"), "#ffb060", 3.5)
    carrot += blob("-14,-76 0,-82 14,-76 8,-46 0,-30! -8,-46", "#ff8828") + line(
        "-5,-56 1,-53 6,-57", INK, 1.6
    )
    carrot += both_sides(slab(3, -70, 9, 5, INK)) + line("-14,-70 14,-70", INK)
    stand(canvas, flowerpot(25) + carrot, PIERS[0], 486, 26)


def paint_cactus(canvas: Canvas) -> None:
    """It loves its balloon, which is not so sure."""
    green = "#48c090"
    cactus = (
        line("0,-40 0,-112", green, 34)
        + line("-12,-66 -27,-72 -28,-98", green, 13)
        + line("12,-78 26,-86 27,-116", green, 13)
    )
    prickles = (
        (-14, -120),
        (0, -130),
        (13, -122),
        (-33, -88),
        (-28, -105),
        (33, -100),
        (-17, -52),
        (17, -58),
        (3, -66),
        (-6, -50),
    )
    cactus += "".join(
        place(both_sides(line("0,0 3,-6", CREAM, 1.3)), x, y, 1, x * 2) for x, y in prickles
    )
    cactus += (
        eyes(0, -102, 6)
        + line("-8,-88 0,-82 8,-88", INK)
        + both_sides(ellipse(12, -90, 3.5, 2.5, "#ff88a8"))
    )
    stand(canvas, cactus + flowerpot(27), PIERS[1], 486, 28)
    balloon = (
        polygon("0,28 6,38 -6,38", "#ff5870")
        + ellipse(0, 0, 26, 31, "#ff5870")
        + ellipse(-12, -18, 4, 7, CREAM, angle=30)
    )
    balloon += eyes(0, -2, 7, 0.5) + line("-10,17 -5,13! 0,17! 5,13! 10,17", INK, 1.8)
    balloon += both_sides(line("4,-17 13,-12", INK, 1.8)) + leaf(24, -20, 12, -50, "#b8f0ff")
    hang(
        canvas, line("27,368 18,330 4,290", CREAM, 1.5) + place(balloon, 0, 254, 1, -6), PIERS[1], 0
    )


def paint_bather(canvas: Canvas) -> None:
    tin = "#78a8e0"
    frog = (
        ellipse(0, -56, 21, 15, LIME) + ellipse(0, -76, 19, 11, "#ffa8d0") + eyes(0, -66, 5.5, 0.5)
    )
    frog += line("-11,-55 0,-51 11,-55", INK, 1.8)
    can = (
        ring(-28, -26, 13, 15, tin, 5)
        + line("20,-12 42,-46", tin, 8)
        + ellipse(45, -51, 11, 5, SILVER, angle=35)
    )
    can += slab(-24, -44, 48, 42, tin, 6) + line("-25,-14 25,-14", SILVER, 3)
    suds = "".join(puff(x, -44, 8, "#ffffff") for x in (-19, -6, 8, 20))
    stand(canvas, frog + can + suds + bubble(44, -72, 7) + bubble(32, -92, 5), 196, 492, 34)
