"""The family's things, each in its place along the gallery."""

from tools.art.kit import (
    STENCIL,
    Canvas,
    Colour,
    Svg,
    blob,
    ellipse,
    gradient,
    leaf,
    limb,
    line,
    place,
    polygon,
    ring,
)
from tools.art.pieces.basics import (
    BRASS,
    CREAM,
    INK,
    OAK,
    SCARLET,
    both_sides,
    slab,
    striped,
    strokes,
)
from tools.art.pieces.critters import PINK, eyes, mouse
from tools.art.pieces.solid import hang, stand
from tools.art.pieces.vaulting import arch_stones
from tools.art.rooms.cellar.corridor.gallery import TRIM
from tools.art.rooms.cellar.corridor.heirlooms import (
    TROLL,
    armour,
    aunt,
    banner,
    charging_snail,
    gilt_frame,
    invisible_uncle,
    urn,
)
from tools.art.rooms.cellar.corridor.perspective import air, askew, lancet, long_wall

ARMOUR, ARMOUR_SIZE = (356, 506), 0.94
AUNT, AUNT_SIZE = (534, 262), 0.86
UNCLE, UNCLE_SIZE = (660, 300), 0.72
BANNER, BANNER_SIZE, BANNER_SWING = (742, 118), 0.9, 20
URN = (1166, 664)
BACKCLOTH = "#88b4a4"


def paint_niche(canvas: Canvas) -> None:
    inner, outer = (
        [long_wall(*joint) for joint in lancet(500, 104 + grown, 350, 130 + grown * 1.4)]
        for grown in (0, 20)
    )
    corners = [corner for joint in inner for corner in (joint, joint)]
    recess = gradient(corners, ("#8c3454", "#5c2850", "#2c1c44"), (420, 0), (290, 0))
    fluting = strokes(([(352, 296), joint] for joint in inner[6:15]), "#e09060", 2, 0.4)
    canvas.paint(recess + fluting + line([inner[6], (352, 296), inner[14]], "#e09060", 3, 0.5))
    canvas.paint(arch_stones(inner, outer, TRIM), rim=1.5, drop=4)
    x, y = ARMOUR
    plinth = ellipse(0, 18, 62, 15, TRIM[0]) + slab(-60, 0, 120, 18, TRIM[0])
    stand(canvas, place(plinth + ellipse(0, -1, 62, 14, TRIM[2]), 0, -26), x, y + 26, 70)
    hang(canvas, armour(), x, y, ARMOUR_SIZE)


def _cousin(ground: Colour, disguise: Svg) -> Svg:
    """One of the portraits that are pretending not to watch."""
    sitter = blob("-30,46! -22,22 22,22 30,46!", "#8c4c9c") + ellipse(0, -4, 22, 26, TROLL)
    sitter += both_sides(leaf(16, -10, 18, -30, TROLL, 0.36)) + eyes(0, -12, 8, -1)
    return gilt_frame(40, 54, ground) + sitter + disguise


def paint_portraits(canvas: Canvas) -> None:
    newspaper = polygon("-30,-2 0,4 30,-2 30,42 0,46 -30,42", CREAM)
    newspaper += both_sides(strokes(([(6, y + 2), (24, y)] for y in (12, 22, 32)), INK, 2.4, 0.6))
    cousins = (
        (744, 300, 0.4, 1600, _cousin("#c87060", newspaper)),
        (797, 304, 0.28, 1900, _cousin("#386878", ring(6, 10, 4, 4, INK, 3))),
        (836, 308, 0.2, 2200, _cousin("#c87060", "")),
    )
    for x, y, size, along, cousin in cousins:
        canvas.paint(place(askew(cousin), x, y, size, 9), drop=2, haze=air(along - 200), wobble=0.1)
    hang(canvas, askew(aunt()), *AUNT, AUNT_SIZE)
    uncle = gilt_frame(40, 54, BACKCLOTH) + invisible_uncle()
    hang(canvas, askew(place(uncle, angle=7)), *UNCLE, UNCLE_SIZE)


def paint_aunts_eyes(canvas: Canvas, phase: float) -> None:
    glance = 1 - 3 * phase
    canvas.paint(place(askew(eyes(0, -10, 7.5, glance)), *AUNT, AUNT_SIZE), wobble=0.1)


def paint_banner(canvas: Canvas) -> None:
    x, y = BANNER
    cords = strokes(([(x - 42, y - 16), (x - 8, -4)], [(x + 42, y + 16), (x + 72, -4)]), BRASS, 1.8)
    canvas.paint(cords, wobble=0.2)
    ribbons = "".join(
        place(limb("0,0,7 -16,8,7 -34,2,6 -52,12,5 -70,8,0", SCARLET), *at)
        for at in ((-50, 84), (-22, 106), (-52, 4))
    )
    hang(canvas, ribbons + banner(charging_snail()), x, y, BANNER_SIZE, BANNER_SWING)


def paint_toaster(canvas: Canvas) -> None:
    """Somebody invisible, in a scarf and slippers, sits just downwind of a brazier."""
    stool = strokes(("-14,-34 -20,0", "14,-34 20,0", "0,-34 0,-5"), OAK[1], 5)
    stool += blob("-24,-36 -22,-50 0,-42 22,-50 24,-36 0,-32", "#e8b048")
    slipper = blob("-9,0! -8,-7 4,-7 14,-11 20,0!", SCARLET) + ellipse(15, -12, 4, 4, CREAM)
    stool += place(slipper, 28, 10) + place(slipper, 56, -1, angle=-38)
    stand(canvas, stool, 508, 486, 28)
    scarf = limb("16,-2,14 0,4,17 -14,0,15 -30,-8,15 -46,-2,15 -62,-12,17", INK)
    scarf = striped(scarf, ("#58b8d8", CREAM), 8, 80) + ellipse(2, -5, 13, 4, "#2c5490")
    bobble_hat = blob("-17,0! -14,-16 -4,-23 -24,-30! 6,-27 17,0!", "#48a868")
    bobble_hat += slab(-17, -3, 34, 5, BRASS) + ellipse(-27, -30, 6, 6, BRASS)
    mitten = ellipse(0, 0, 8, 7, SCARLET) + ellipse(1, -7, 3, 4, SCARLET)
    fork = line("0,0 62,-34", CREAM, 2.5) + mitten
    for x, colour in ((28, PINK), (48, "#fffaf0")):
        fork += place(slab(-5, -7, 10, 14, colour, 7), x, -x * 0.55, angle=-28)
    hang(canvas, place(scarf, -18, -26, 0.9) + place(bobble_hat, -18, -60, 0.9), 526, 420)
    canvas.paint(place(fork, 530, 416), drop=2, wobble=0.2, glowing=True)
    legs = both_sides(line("6,-44 10,-24 22,-6 18,0", INK, 4)) + line("0,-44 0,-2", INK, 4)
    bowl = ellipse(0, -62, 22, 6, "#ff9838") + blob(
        "-25,-62! 0,-57 25,-62! 16,-44 -16,-44", "#4c4058"
    )
    stand(canvas, legs + bowl, 634, 464, 24)


def paint_urn(canvas: Canvas) -> None:
    stand(canvas, urn(), *URN, 50)


def paint_parachutist(canvas: Canvas) -> None:
    """A mouse, who should have let go of the umbrella."""
    canopy = blob("-26,0! -18,-16 0,-23 18,-16 26,0! 13,-4 0,0! -13,-4", STENCIL)
    brolly = line("0,-27 0,32", INK, 2) + striped(canopy, (SCARLET, CREAM), 9, 90)
    hang(canvas, brolly + place(mouse(), 5, 66, 0.95, 20), 836, 196, 0.85, -52)
