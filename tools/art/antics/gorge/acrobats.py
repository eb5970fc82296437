"""A goat who shows off, and a fossil who never learnt to stop."""

from tools.art.kit import Act, Box, Performer, Svg, blob, ellipse, limb, line, place
from tools.art.pieces.basics import CREAM, INK, SCARLET, both_sides, slab
from tools.art.pieces.critters import eyes
from tools.art.pieces.slapstick import bang, gape, puff, seeing_stars
from tools.art.rooms.gorge import goat as billy

FOSSIL = Box(166, 574, 168, 76)
BONE = "#f0e4d0"


def goat() -> Performer:
    chewing, bare = billy.head(0), billy.head(0.25, has_map=False)
    stunt = (
        billy.goat(chewing),
        place(billy.goat(chewing), squash=0.78),
        place(place(billy.goat(chewing, 3), 0, 50), 0, -112, angle=80),
        *(
            place(place(billy.goat(chewing, splay), -32, 104), angle=174 + splay)
            for splay in (1, 4)
        ),
        place(place(billy.goat(chewing, 3), 0, 50), 0, -112, angle=280),
    )
    stuffed = bare + both_sides(ellipse(13, 11, 10, 9, billy.FLEECE)) + eyes(0, -4, 6)
    burping = billy.goat(bare + gape(2, 19, 8, 9))
    cross = both_sides(line("-9,-9 9,9", SCARLET, 5))
    gulp = (
        billy.goat(chewing),
        billy.goat(stuffed),
        place(billy.goat(bare), squash=1.1),
        burping + place(puff(0, 0, 22, "#f0cc80") + cross, 62, -56, 0.7),
        burping + place(puff(0, 0, 22, "#f0cc80") + cross, 88, -86, 1.2, 12),
    )
    acts = (
        Act("headstand", stunt, "01123434343435110"),
        Act("gulp", gulp, "01111222233444442"),
    )
    return Performer("goat_chewing", billy.HOOVES, acts, feet=(610, 370))


def fossil() -> Performer:
    """A small dinosaur, still in its roller skates."""
    whole = _ribs() + _skull() + _legs(0)
    speed = "".join(line([(-112, y), (-78, y)], CREAM, 2) for y in (-14, 0, 14))
    flying_apart = (
        bang(110, -6, 34)
        + place(_ribs(), 90, -34, angle=-34)
        + place(_skull(), 90, -56, angle=-30)
        + place(_legs(14), 130, -10, angle=150)
    )
    muddled = _ribs() + place(_legs(0), 0, -12, angle=180) + place(_skull(), -34, 12, mirror=True)
    drawings = (
        whole,
        place(_ribs() + _skull() + _legs(12), -14, angle=-8),
        place(_ribs() + _skull() + _legs(-12) + speed, 50, angle=5),
        place(_ribs() + _skull() + _legs(22) + speed, 104, -8, angle=-22),
        flying_apart,
        place(muddled + seeing_stars(-84, -24, 0), 14, 10),
        place(muddled + seeing_stars(-84, -24, 1), 14, 10),
    )
    skate = Act("skate", drawings, "01010122334445656565600", 9)
    return Performer("skating_fossil", (250, 612), [skate], still=FOSSIL)


def _ribs() -> Svg:
    spine = limb("-72,-8,1 -46,2,3 -10,-10,5 18,-6,4 34,-14,4", BONE)
    cage = "".join(
        line([(x, -15), (x + 2, -6), (x - 1, 7 - abs(x + 4) * 0.3)], BONE, 2.4)
        for x in range(-24, 20, 7)
    )
    return spine + cage + "".join(line([(x, -4), (x, 4)], BONE, 2) for x in range(-58, -28, 7))


def _skull() -> Svg:
    bone = blob("30,-20 44,-25 68,-18 68,-11! 44,-9! 64,-4! 60,0 36,-4", BONE)
    return bone + ellipse(43, -17, 3.6, 3.6, INK)


def _legs(stride: float) -> Svg:
    skate = slab(-5, 0, 16, 4, SCARLET, 3) + ellipse(-2, 8, 3, 3, BONE) + ellipse(9, 8, 3, 3, BONE)
    return "".join(
        line([(x, -4), (x + 6, 6), (x + step, 15)], BONE, 3) + place(skate, x + step, 15)
        for x, step in ((-26, -stride), (14, stride))
    )
