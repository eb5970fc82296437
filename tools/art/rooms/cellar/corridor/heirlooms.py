"""The troll's family portraits, banner, armour and urn."""

import math

from tools.art.kit import (
    Colour,
    Svg,
    blob,
    clip,
    ellipse,
    leaf,
    limb,
    line,
    place,
    polygon,
    ramp,
    ring,
)
from tools.art.pieces.basics import BRASS, CREAM, INK, OAK, SCARLET, both_sides, slab, strokes
from tools.art.pieces.critters import PINK, eyes
from tools.art.pieces.furnishings import glint, heart

CRIMSON = "#a82c44"
PLATE = "#b4c0d8"
TROLL = "#8cb068"
BANNER = "-44,0! 44,0! 47,30 42,60 30,88! 4,96 -24,110! -36,94 -52,82! -42,56 -41,26"


def armour() -> Svg:
    """On cleaning duty, with an apron and a feather duster."""
    dark = "#6c7494"
    leg = limb("15,-92,24 16,-56,19 16,-10,15", PLATE) + blob("6,0! 8,-15 24,-15 42,0!", PLATE)
    leg += (
        ellipse(16, -52, 12, 10, dark)
        + ellipse(16, -54, 10, 8, "#dce4f0")
        + line("9,-15 24,-15", dark, 2)
    )
    body = blob(
        "-30,-172 0,-178 30,-172 32,-140 22,-112! 32,-84! -32,-84! -22,-112! -32,-140", PLATE
    )
    body += line("0,-170 0,-118", dark, 1.5) + line("-20,-158 -20,-140 -14,-126", "#ffffff", 3.5)
    frills = "".join(
        ellipse(24 * math.cos(turn / 3), -100 + 30 * math.sin(turn / 3), 5.5, 5.5, CREAM)
        for turn in range(10)
    )
    apron = (
        frills
        + blob("-22,-114! 22,-114! 23,-90 0,-71 -23,-90", PINK)
        + line("-23,-114 23,-114", CREAM, 5)
    )
    apron += heart(0, -94)
    arms = limb("-34,-164,17 -50,-134,15 -30,-114,13", PLATE) + limb(
        "34,-164,17 50,-136,15 66,-156,13", PLATE
    )
    arms += both_sides(
        ellipse(50, -135, 9, 9, dark)
        + ellipse(34, -164, 16, 13, dark)
        + ellipse(34, -167, 15, 11, "#dce4f0")
    )
    duster = line("64,-130 72,-204", OAK[2], 4) + ellipse(67, -158, 9, 9, dark)
    duster += "".join(
        leaf(72, -196, 44, angle, ramp(("#f070a0", "#ffd060", "#60c8c0"), angle % 27 / 26), 0.2)
        for angle in range(-175, -70, 10)
    )
    plume = "".join(
        place(limb("2,0,5 -8,-16,13 -32,-20,15 -54,-10,10 -78,-16,0", colour), 0, -226, size, angle)
        for size, angle, colour in ((0.8, -20, CRIMSON), (1, -4, SCARLET), (0.86, 14, "#f89058"))
    )
    helmet = blob("-22,-178! -24,-208 -12,-228 12,-228 24,-208 22,-178!", PLATE) + slab(
        -17, -211, 34, 10, INK, 5
    )
    helmet += eyes(0, -206, 4, 0.8) + blob("-24,-199! 24,-199! 18,-184 0,-178! -18,-184", "#dce4f0")
    helmet += "".join(line([(x, -194), (x, -187)], INK, 2) for x in (-12, -4, 4, 12))
    return both_sides(leg) + body + apron + arms + duster + plume + helmet


def aunt() -> Svg:
    """In her best pearls. Her eyes are an animation."""
    pearls = "".join(ellipse(x, 40 - x * x / 60, 3.4, 3.4, CREAM) for x in range(-21, 22, 7))
    ground = ellipse(0, 0, 48, 62, "#386878")
    sitter = blob("-44,66! -34,34 0,24 34,34 44,66!", "#8c4c9c") + ellipse(
        0, -44, 13, 12, "#e07840"
    )
    sitter += both_sides(leaf(22, -6, 24, -25, TROLL, 0.36) + ellipse(31, 4, 3, 4, BRASS))
    sitter += blob("0,-34 22,-26 28,4 22,26 0,32 -22,26 -28,4 -22,-26", TROLL)
    sitter += both_sides(
        blob("0,-38! 20,-34 28,-16! 12,-22 0,-30!", "#e07840") + ellipse(18, 8, 6, 4, PINK, 0.8)
    )
    sitter += line("-13,17 0,22 13,17", CRIMSON, 4) + both_sides(polygon("8,20 14,18 13,8", CREAM))
    sitter += ellipse(0, 4, 8, 9, "#6c9454") + pearls
    frame = ellipse(0, 0, 59, 73, "#d8a040") + ring(0, 0, 54, 68, "#fbdc80", 4, dashes="4 5")
    return both_sides(leaf(0, -72, 22, -20, BRASS)) + frame + ground + clip(ground, sitter)


def gilt_frame(width: float, height: float, ground: Colour) -> Svg:
    corner = ellipse(width, height, 8, 8, "#fbdc80") + ellipse(width, -height, 8, 8, "#fbdc80")
    return (
        line(
            [(-width * 0.6, -height), (0, -height - 22), (0, -height - 22), (width * 0.6, -height)],
            INK,
            1.5,
        )
        + slab(-width, -height, 2 * width, 2 * height, "#d8a040", 7)
        + slab(5 - width, 5 - height, 2 * width - 10, 2 * height - 10, "#a86c30", 1)
        + slab(8 - width, 8 - height, 2 * width - 16, 2 * height - 16, ground, 1)
        + both_sides(corner)
    )


def invisible_uncle(doff: float = 0) -> Svg:
    """A hat, which he can `doff`, a monocle, a moustache and a bow tie."""
    hat = slab(-13, -40, 26, 20, INK, 2) + slab(-13, -26, 26, 4, SCARLET, 1)
    hat += line("-22,-20 0,-18 22,-20", INK, 4)
    return (
        place(hat, 0, -18 * doff, angle=-24 * doff)
        + ring(8, -5, 7, 7, CREAM, 2)
        + line("15,-3 20,14 15,28", CREAM, 1)
        + both_sides(
            limb("0,9,7 11,13,7 21,10,4 22,3,1", "#a8502c") + polygon("0,34 14,27 14,41", SCARLET)
        )
    )


def charging_snail() -> Svg:
    """The family arms."""
    snail = limb("-28,74,2 -8,72,11 14,70,12 22,50,10", CREAM) + ellipse(22, 48, 7, 6, CREAM)
    snail += "".join(
        line([(22, 46), (x, 32)], CREAM, 2)
        + ellipse(x, 31, 3.4, 3.4, CREAM)
        + ellipse(x + 1, 31, 1.5, 1.5, INK)
        for x in (18, 29)
    )
    snail += ellipse(-6, 55, 17, 17, BRASS) + line(
        "-18,64 -16,47 -2,44 4,56 -5,63 -10,55 -4,52", "#a86428", 2.4
    )
    return snail


def banner(arms: Svg) -> Svg:
    return (
        blob(BANNER, BRASS)
        + place(blob(BANNER, "#7838a0"), 0, 4, 0.89)
        + strokes(("-24,6 -24,40 -34,78", "30,6 32,44 20,82"), "#4c2478", 6, 0.5)
        + arms
        + line("-54,0 54,0", OAK[1], 6)
        + both_sides(ellipse(56, 0, 5, 5, BRASS))
    )


def urn() -> Svg:
    """Big enough to climb into, and its lid will not shut."""
    blue = "#3868b0"
    belly = blob(
        "-22,0! -26,-12 -46,-56 -42,-90 -24,-106 -28,-120! "
        "28,-120! 24,-106 42,-90 46,-56 26,-12 22,0!",
        CREAM,
    )
    pattern = line("-50,-92 0,-86 50,-92", blue, 6) + line("-40,-22 0,-16 40,-22", blue, 8)
    for x in (-34, 0, 34):
        pattern += "".join(leaf(x, -54, 16, turn, blue) for turn in range(0, 360, 60)) + ellipse(
            x, -54, 4, 4, BRASS
        )
    pattern += line("14,-120 10,-104! 18,-96! 14,-78", INK, 1.4)
    lid = blob("-31,0! -20,-13 0,-18 20,-13 31,0!", blue) + ellipse(0, -22, 6, 6, BRASS)
    return (
        both_sides(line("26,-106 48,-112 56,-94 44,-76", BRASS, 5))
        + polygon("-26,-118 24,-140 26,-118", INK)
        + belly
        + clip(belly, pattern)
        + slab(-29, -122, 58, 4, BRASS)
        + place(lid, -1, -131, angle=-20)
        + glint(22, -130, 12)
    )
