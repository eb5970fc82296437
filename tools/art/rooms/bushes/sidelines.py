"""Beside the bushes: a firefly for each try, the compass's stump, and a board with the rule."""

import math

from tools.art.cast.rig.part import inked
from tools.art.kit import Canvas, Svg, blob, ellipse, limb, line, place, polygon, ring, spline, star
from tools.art.pieces.basics import BRASS, INK, OAK, SCARLET, both_sides, slab, strokes, timber
from tools.art.pieces.critters import eyes, shut_eyes, snores
from tools.art.pieces.foliage import foliage
from tools.art.pieces.plants import toadstool
from tools.art.rooms.bushes.markers import bubble, compass
from tools.art.rooms.wilds.materials import LEAVES

LAMPS = ((62, 150), (142, 150), (222, 150))
STUMP = (142, 268)
ONE = "-5,-6 1,-11! 1,11"
TWO = "-7,-5 -3,-11 4,-10 6,-4 1,3 -7,11! 8,11"
BLUE = "#3c3c94"


def _lamp(glass: str, lodger: Svg) -> Svg:
    jar = blob("-17,-28! 17,-28! 28,-10 27,22 16,32 -16,32 -27,22 -28,-10", glass)
    lid = inked(slab(-18, -34, 36, 6, BRASS), BRASS)
    return inked(jar, BLUE, lodger + limb("-21,-10,1 -23,4,4 -20,20,1", "#ffffff", 0.4), 1.5) + lid


def paint_lamps(canvas: Canvas) -> None:
    """All are out: the map lays a lit one over each."""
    cords = "".join(line([(x, y - 60), (x, y - 32)], "#d8c090", 2.4) for x, y in LAMPS)
    canvas.paint(cords + timber("-20,84,26 90,92,19 190,88,14 268,94,6"), form=5, rim=1.5, drop=5)
    sleeper = ellipse(8, 23, 14, 8, "#68748c") + ellipse(-8, 18, 12, 11, "#a07880")
    sleeper += shut_eyes(-8, 17, 0.75) + polygon("-19,12 1,9 -17,-5", SCARLET)
    sleeper += place(snores(0.8), 2, 6, 0.55)
    for x, y in LAMPS:
        canvas.paint(place(_lamp("#2c4460", sleeper), x, y), drop=4, wobble=0.1)


def paint_firefly(canvas: Canvas, phase: float) -> None:
    beat = math.sin(math.tau * phase)
    wings = both_sides(inked(ellipse(13, -2, 10, 5, "#ffffff", angle=-20 * beat), BRASS, width=0.6))
    firefly = wings + star(0, 13, 19, "#ffffff", tips=8, waist=0.55)
    firefly += inked(ellipse(0, 11, 8, 10, "#ffd030"), BRASS) + ellipse(0, -7, 11, 10, "#b86848")
    firefly += eyes(0, -9, 4) + line("-4,-2 0,0 4,-2", INK, 1.2)
    canvas.glow(0, 0, 25, "#ffe070", 1)
    bobbing = place(firefly, 0, 2 * math.cos(math.tau * phase))
    canvas.paint(_lamp("#ffe878", bobbing), mottle=0.01, wobble=0.1)


def paint_stump(canvas: Canvas) -> None:
    x, y = STUMP
    roots = star(x, y + 10, 68, OAK[1], tips=7, waist=0.68) + ellipse(x, y + 8, 52, 49, OAK[1])
    canvas.paint(roots, form=9, rim=2, drop=5, wobble=1.2, mottle=0.08)
    rings = "".join(ring(x, y, size, size * 0.93, "#b88850", 1.5) for size in (9, 18, 27, 36))
    canvas.paint(inked(ellipse(x, y, 45, 42, "#ecc888"), OAK[1], rings), wobble=0.8)
    canvas.paint(toadstool(x + 70, y + 46, 0.8) + toadstool(x + 88, y + 52, 0.5), form=3, drop=2)


def paint_diagram(canvas: Canvas) -> None:
    """The compass says 2: one hop across and one down to the path, and none slantwise."""
    canvas.paint(slab(30, 362, 224, 212, OAK[1], 16), form=4, rim=2, drop=6)
    canvas.paint(slab(37, 369, 210, 198, "#f8ecc8", 8), mottle=0.02, wobble=0.8)
    for x, y in ((76, 436), (196, 436), (76, 532), (196, 532)):
        canvas.paint(ellipse(x, y, 24, 23, LEAVES[1]) + foliage(x, y, 23, 22, LEAVES[1:], 8))
    winding = "150,560,15 196,556,14 214,545,12 184,535,10 180,526,8 206,520,6 200,509,3"
    footprints = "".join(
        ellipse(x, y, 2.6, 1.5, OAK[1]) for x, y, _ in spline(winding, closed=False, steps=2)[1:-3]
    )
    track = inked(limb(winding, "#ffd470"), OAK[1], width=1.2) + footprints
    canvas.paint(track + star(226, 512, 9, BRASS) + star(234, 532, 5, BRASS), wobble=0.15)
    hops = line("108,444 134,432 160,442", BLUE, 4) + polygon("169,448 152,449 160,434", BLUE)
    hops += line("200,464 206,478 203,492", BLUE, 4) + polygon("200,503 195,487 212,491", BLUE)
    hops += place(line(ONE, BLUE, 4), 138, 452, 0.7) + place(line(TWO, BLUE, 4), 225, 478, 0.7)
    slant = "".join(ellipse(98 + 10.5 * step, 464 + 7 * step, 2, 2, OAK[1]) for step in range(8))
    slant += strokes(("124,478 146,500", "146,478 124,500"), SCARLET, 5.5)
    canvas.paint(hops + slant, wobble=0.2)
    count = place(bubble(), angle=-58) + place(line(TWO, BLUE, 5), scale=1.6)
    canvas.paint(place(compass(0), 74, 432, 0.74) + place(count, 108, 394, 0.68), wobble=0.1)
