"""Who lives in each bush, about 90 across and centred on the origin."""

import math

from tools.art.cast.rig.feelings import drop
from tools.art.cast.rig.part import inked
from tools.art.kit import Jitter, Svg, blob, ellipse, leaf, limb, line, place, polygon, ring, star
from tools.art.pieces.basics import (
    BRASS,
    CREAM,
    INK,
    SCARLET,
    around,
    both_sides,
    slab,
    strokes,
)
from tools.art.pieces.critters import PINK, eyes, spider
from tools.art.pieces.furnishings import sock


def _owl() -> Svg:
    """Looking anywhere else, and whistling."""
    brown = "#c8905c"
    body = ellipse(0, 4, 31, 38, brown) + polygon("-29,-10 -31,-44 0,-26 31,-44 29,-10", brown)
    breast = ellipse(0, 26, 19, 21, CREAM) + "".join(
        line([(x - 3, y), (x, y + 3), (x + 3, y)], brown, 1.6)
        for x, y in ((-8, 18), (8, 18), (0, 25), (-8, 31), (8, 31))
    )
    sides = ellipse(13, -12, 16, 17, "#f4d8a8") + ellipse(31, 16, 10, 20, "#905c40")
    note = ellipse(39, -16, 4.6, 3.6, CREAM) + line("43,-17 43,-32! 49,-27", CREAM, 2)
    return (
        inked(body, brown, breast + both_sides(sides))
        + eyes(0, -12, 10, -1)
        + inked(polygon("-5,-2 5,-2 0,10", BRASS), BRASS)
        + both_sides(ellipse(11, 41, 7, 3.6, BRASS))
        + note
    )


def _web() -> Svg:
    """Its spider has a red nose and a scarf."""
    strand = line("0,0 0,-50", CREAM, 1.6)
    for radius in (18, 31, 44):
        sag = [(0, -radius), (radius * 0.34, -radius * 0.83), (radius * 0.707, -radius * 0.707)]
        strand += line(sag, CREAM, 1.5)
    scarf = strokes(("-12,11 0,15 12,11", "7,14 11,26"), SCARLET, 5)
    sniffle = ellipse(0, 4, 3.4, 3, "#ff6858") + drop(-2, 9, 0.5)
    caught = leaf(-36, -26, 17, 30, "#f0a040") + leaf(22, -30, 17, -20, "#f0d060")
    return around(strand, 8) + caught + place(spider() + scarf + sniffle, 0, 2, 1.2)


def _nest() -> Svg:
    jitter = Jitter("nest")
    twigs = ""
    for _ in range(34):
        x, y = jitter.spread(28), jitter.uniform(10, 32)
        x *= 1.3 - y / 50
        twig = [(x - 15, y - 3 + jitter.spread(4)), (x, y + 2), (x + 15, y - 3 + jitter.spread(4))]
        twigs += line(twig, jitter.choice(("#f0cc84", "#8c5c38", "#d8a860")), 2.2)
    speckles = "".join(ellipse(x, y, 1.6, 1.6, "#5890b0") for x, y in ((-5, -9), (4, -3), (-2, 3)))
    egg = inked(blob("0,-22 11,-9 13,7 0,17 -13,7 -11,-9", "#c4ecf4"), "#5890b0", speckles)
    eggs = "".join(place(egg, x, y, angle=x) for x, y in ((0, -14), (-21, -5), (21, -5)))
    bowl = blob("-43,0! -20,9 20,9 43,0! 34,27 0,38 -34,27", "#b07c48")
    return ellipse(0, 1, 43, 16, "#7c5034") + eggs + inked(bowl, "#b07c48") + twigs


def _snail() -> Svg:
    flesh, shell = "#f8e0b8", "#f090b0"
    body = blob("-46,32! -20,20 14,16 20,-6 32,-12 41,-2 38,22 24,34 -10,35", flesh)
    stalks = strokes(("27,-8 23,-26", "34,-8 39,-26"), flesh, 4)
    whorl = [(-11 + step * math.cos(step * 0.6), step * math.sin(step * 0.6)) for step in range(24)]
    return (
        inked(body, flesh)
        + stalks
        + inked(ellipse(-11, 0, 29, 28, shell), shell, line(whorl, "#a84078", 3))
        + eyes(31, -29, 6.4, -0.8)
        + line("26,3 31,7 37,3", INK, 1.6)
    )


def _boot() -> Svg:
    leather = "#e89040"
    upper = blob("-30,-38! 4,-40! 6,-6 22,4 40,10 42,26! -32,26! -29,-4", leather)
    trim = ellipse(38, 20, 17, 17, "#b86430") + slab(-34, -42, 44, 9, CREAM)
    laces = strokes(
        ("-6,-24 5,-20", "-6,-15 6,-11", "-4,-5 9,-3", "5,-22 20,-30 24,-16"), CREAM, 2.4
    )
    sole = polygon("-34,25 44,25 43,33 -6,33 -10,30 -12,38 -33,38", "#6c4038")
    worm = line("-16,-38 -19,-47 -13,-52", PINK, 7) + eyes(-12, -53, 2.6, 1)
    return worm + inked(upper, leather, trim) + slab(-23, 2, 12, 11, "#68a8c8") + laces + sole


def _frog() -> Svg:
    """Hiding behind one small leaf."""
    green = "#b8e050"
    legs = ellipse(28, 22, 13, 16, "#88c040", angle=24) + ellipse(33, 37, 13, 4.6, "#88c040")
    body = ellipse(0, 16, 26, 23, green) + ellipse(0, -9, 34, 20, green)
    body += "".join(ellipse(x, -27, 13, 13, green) for x in (-12, 12))
    face = ellipse(0, 24, 17, 16, "#f8f4c0") + both_sides(ellipse(25, -6, 5, 4, PINK))
    return (
        both_sides(inked(legs, green))
        + inked(body, green, face)
        + eyes(0, -27, 9, 0.8)
        + line("-19,-9 0,0 19,-9", INK, 2)
        + line("1,28 -1,14", "#24684c", 2.4)
        + leaf(-1, 17, 28, -98, "#38885c", 0.4)
        + inked(ellipse(2, 24, 7, 5, green), green)
    )


def _kite() -> Svg:
    sail = polygon("16,-46 42,-14 -8,28 -22,-28", SCARLET)
    panels = polygon("16,-46 42,-14 8,-21", "#ffe070") + polygon("-22,-28 8,-21 -8,28", "#ffe070")
    spars = strokes(("16,-46 -8,28", "-22,-28 42,-14"), "#7c5034", 2)
    bow = inked(polygon("-8,-5 8,5 8,-5 -8,5", "#88c8f4"), "#4070c0")
    bows = "".join(place(bow, x, y, angle=turn) for x, y, turn in ((-20, 37, 70), (-37, 22, -20)))
    tail = line("-8,28 -16,38 -32,32 -42,6", CREAM, 2)
    return tail + bows + inked(sail, SCARLET, panels + spars)


def _mole() -> Svg:
    """In a miner's helmet."""
    fur, earth = "#8c84a4", "#a87048"
    face = both_sides(ring(11, -10, 8, 8, CREAM, 2) + ellipse(11, -10, 1.8, 1.8, INK))
    whiskers = both_sides(strokes(("9,3 28,0", "9,6 27,9"), CREAM, 1))
    helmet = inked(blob("-28,-21! -19,-38 0,-44 19,-38 28,-21!", BRASS), BRASS)
    hill = blob("-46,36! -32,20 0,16 32,20 46,36! 0,43", earth)
    crumbs = "".join(ellipse(x, 33 + x % 5, 3, 2, "#74482c") for x in (-28, -11, 4, 22))
    hand = ellipse(25, 18, 10, 7, PINK) + strokes(
        ("19,21 18,28", "25,22 25,30", "31,21 33,28"), CREAM, 2.4
    )
    return (
        inked(ellipse(0, -2, 27, 34, fur), fur)
        + face
        + whiskers
        + ellipse(0, 3, 8, 6.4, PINK)
        + helmet
        + inked(ellipse(0, -33, 7, 7, "#fffce0"), BRASS)
        + inked(hill, earth, crumbs)
        + both_sides(hand)
    )


def _sock() -> Svg:
    darn = ellipse(15, 37, 5, 5, BRASS) + line("11,35 19,39", INK, 0.6)
    return place(sock((SCARLET, CREAM)) + darn, -2, -42, 2, 14)


def _bee() -> Svg:
    """With her suitcase."""
    yellow = "#ffd040"
    wings = ellipse(-16, -26, 12, 19, "#e0f4fc", angle=-28) + ellipse(4, -29, 10, 17, "#e0f4fc")
    body = ellipse(-3, 2, 34, 24, yellow)
    bands = strokes(("-20,-24 -25,2 -20,28", "-2,-24 -7,2 -2,28"), INK, 9)
    suitcase = ring(4, 29, 5, 5, CREAM, 2) + inked(slab(-8, 30, 24, 14, "#d86850"), SCARLET)
    return (
        inked(wings, "#88b0d0")
        + polygon("-34,-3 -48,3 -34,8", CREAM)
        + strokes(("18,-18 22,-32 28,-34", "25,-12 34,-24 40,-23"), CREAM, 2)
        + suitcase
        + inked(body, yellow, bands)
        + eyes(17, -4, 6, 1)
        + line("12,9 18,13 25,8", INK, 1.8)
    )


def _toadstool() -> Svg:
    """Crowded with beetles."""
    cap = blob("-44,6! -32,-20 0,-32 32,-20 44,6! 0,10", "#ec5040")
    spots = "".join(
        ellipse(x, y, size, size * 0.75, CREAM)
        for x, y, size in ((-26, -6, 7), (-4, -19, 8), (24, -9, 8), (0, 1, 5))
    )
    stalk = inked(limb("0,4,20 -1,24,22 0,42,30", CREAM), "#b08858")
    beetle = inked(ellipse(0, -6, 6.4, 8, "#78b8f0"), "#4070c0") + eyes(0, -9, 2.6)
    queue = "".join(place(beetle, x, -31 + x * x / 80, angle=x) for x in (-27, -9, 9, 27))
    door = blob("-6,42! -6,28 0,23 6,28 6,42!", "#a86840")
    return stalk + door + queue + inked(cap, SCARLET, spots)


def _hedgehog() -> Svg:
    """Facing left, or the compass would sit on his nose."""
    fur = "#f4d8a8"
    spines = star(-6, 2, 43, "#a87048", tips=19, waist=0.74)
    inner = star(-6, 2, 31, "#80503c", tips=14, waist=0.6) + star(-6, 2, 18, "#b88858", tips=9)
    face = blob("8,-8 24,-4 36,8 47,12! 38,24 18,32 2,26 0,8", fur)
    apple = inked(ellipse(-14, -36, 10, 9, SCARLET), SCARLET) + leaf(-14, -44, 11, -40, "#b8e050")
    hedgehog = (
        inked(ellipse(-16, 39, 9, 4.6, fur) + ellipse(14, 37, 9, 4.6, fur), fur)
        + inked(spines, "#a87048", inner)
        + inked(face + ellipse(6, -6, 6, 6, fur), fur, ellipse(15, 19, 6, 4, PINK))
        + eyes(22, 6, 4.6, 0.6)
        + ellipse(46, 12, 4.6, 4.2, INK)
        + line("24,21 30,23 35,20", INK, 1.5)
        + apple
    )
    return place(hedgehog, mirror=True)


# In reading order.
RESIDENTS = (
    _owl, _web, _nest, _snail,
    _boot, _frog, _kite, _mole,
    _sock, _bee, _toadstool, _hedgehog,
)  # fmt: skip
