"""What lies in the earth round the cell: fossils, lost things and the neighbours."""

import math

from tools.art.kit import (
    Canvas,
    Svg,
    blob,
    ellipse,
    gradient,
    leaf,
    limb,
    line,
    place,
    ring,
    star,
)
from tools.art.pieces.basics import BRASS, CREAM, INK, OAK, SCARLET, both_sides, slab, strokes
from tools.art.pieces.critters import PINK, eyes, shut_eyes, snores
from tools.art.pieces.furnishings import open_chest, sock
from tools.art.pieces.solid import hang
from tools.art.rooms.cellar.cell.dinosaur import BONE, bone
from tools.art.rooms.cellar.cell.earth import BURROW, GRASS, SPOIL


def _ammonite() -> Svg:
    coil = [
        (reach * math.cos(step * 0.4), reach * math.sin(step * 0.4), reach * 0.8)
        for step, reach in enumerate(1.5 * 1.062**step for step in range(42))
    ]
    ribs = [[(x * 0.68, y * 0.68), (x * 1.34, y * 1.34)] for x, y, _ in coil[14:]]
    seam = line([(x * 0.62, y * 0.62) for x, y, _ in coil], OAK[0], 1.4)
    return limb(coil, BONE) + strokes(ribs, "#b08868", 1.4) + seam


def _halfway_house() -> Svg:
    """Nine years is a long dig, so the mole has made somewhere to stop for tea."""
    den = "-38,14! -36,-10 -12,-24 20,-22 38,-6 38,14!"
    chair = (
        slab(-28, -12, 6, 24, SCARLET) + slab(-26, 4, 20, 8, SCARLET) + slab(-22, 0, 16, 2, PINK)
    )
    table = line("16,14 16,2", OAK[1], 3) + line("4,1 28,1", OAK[2], 3)
    light = line("23,-1 23,-9", CREAM, 3) + leaf(23, -10, 8, -90, "#ffe070")
    hollow = gradient(den, ("#f0b060", "#985040"), (24, -8), (-36, 0))
    return (
        line(f"{den} -38,14", BURROW, 6)
        + hollow
        + chair
        + table
        + light
        + place(_teapot(), 11, -5, 0.34)
    )


def _worm() -> Svg:
    body = line("-26,4 -16,-4 -4,5 8,-2 16,-14", PINK, 7) + line("-6,2 -5,8", "#d87088", 3)
    hat = slab(-5, -12, 10, 9, INK, 1) + line("-8,-3 8,-3", INK, 2)
    return body + eyes(17, -14, 2.6, 1) + place(hat, 17, -16, angle=12)


def _rabbit_in_bed() -> Svg:
    den = "-40,18! -38,-8 -10,-24 24,-20 42,0 40,18!"
    ears = leaf(-20, -2, 24, -70, CREAM, 0.2) + leaf(-24, -2, 22, -110, CREAM, 0.2)
    head = ellipse(-20, 5, 12, 10, CREAM) + shut_eyes(-20, 2, 0.7) + ellipse(-20, 8, 2, 1.5, PINK)
    quilt = blob("-12,18! -10,2 10,-3 32,6 34,18!", "#68a0d8")
    spots = "".join(
        ellipse(x, y, 2.2, 2.2, CREAM) for x, y in ((0, 6), (11, 12), (14, 3), (25, 11))
    )
    return (
        place(blob(den, SPOIL[1]), scale=1.1)
        + blob(den, BURROW)
        + ears
        + head
        + quilt
        + spots
        + place(snores(0.6), -2, -4, 0.4)
    )


def _carrot(length: int) -> Svg:
    top = "".join(leaf(0, 0, 22, angle, GRASS[2], 0.16) for angle in (-120, -92, -62))
    root = limb([(0, 0, 12), (1, length * 0.4, 10), (-2, length, 1)], "#f88838")
    return (
        top
        + root
        + "".join(line([(-4, y), (1, y + 1)], "#b85028", 1) for y in range(8, length - 10, 8))
    )


def _boot() -> Svg:
    return blob("-12,-26! 8,-26! 8,-6 26,0 27,10! -13,10!", "#58a078") + line(
        "-13,11 27,11", INK, 4
    )


def _teapot() -> Svg:
    pot = (
        ring(-17, 0, 7, 8, CREAM, 3)
        + limb("12,5,7 22,0,5 26,-9,3", CREAM)
        + ellipse(0, 0, 17, 14, CREAM)
    )
    return pot + ellipse(0, -15, 4, 3, "#5880c8") + line("-15,0 0,3 15,0", "#5880c8", 4)


def _fish_bones() -> Svg:
    ribs = "".join(
        line([(x + 4, -9 + x / 6), (x, 0), (x + 4, 9 - x / 6)], BONE, 2) for x in range(-8, 20, 7)
    )
    head = blob("-12,-11! -12,11! -30,0!", BONE) + ellipse(-18, -2, 2, 2, BURROW)
    return (
        line("-14,0 26,0", BONE, 2.4)
        + ribs
        + head
        + place(both_sides(leaf(0, 0, 14, -50, BONE)), 24, 0, angle=90)
    )


def paint_buried(canvas: Canvas) -> None:
    gold = "".join(ellipse(x, -60 - x % 9, 10, 7, BRASS) for x in range(-48, 56, 12))
    for thing, *pose in (
        (open_chest(OAK, gold), 292, 214, 0.5, -8),
        (_rabbit_in_bed(), 110, 590, 0.86, 0),
        (_carrot(34), 262, 88, 1, 0),
        (_carrot(28), 292, 86, 1, 6),
        (_carrot(70), 324, 85, 1, -4),
        (_worm(), 952, 196, 0.9, 10),
        (_worm(), 330, 634, 1, -6),
        (_ammonite(), 196, 248, 0.9, 0),
        (_ammonite(), 1010, 300, 0.8, 90),
        (_ammonite(), 250, 600, 0.8, 200),
        (_boot(), 180, 178, 0.7, 30),
        (_teapot(), 420, 622, 0.9, 20),
        (_fish_bones(), 432, 172, 0.8, -28),
        (sock((SCARLET, CREAM)), 1062, 150, 0.55, -50),
        (bone("-14,0 14,0", 5), 520, 104, 0.9, -12),
        (star(0, 0, 13, "#e8a070", tips=5, waist=0.45), 1140, 630, 1, 14),
    ):
        hang(canvas, thing, *pose)
    canvas.paint(place(_halfway_house(), 640, 118), glowing=True, wobble=0.3)
