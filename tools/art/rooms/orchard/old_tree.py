"""The old apple tree that holds the hive, and its lodgers."""

from tools.art.kit import (
    SOLID,
    Box,
    Canvas,
    Jitter,
    Svg,
    Trouper,
    blob,
    ellipse,
    leaf,
    limb,
    line,
    place,
    polygon,
    ring,
)
from tools.art.pieces.basics import CREAM, INK, OAK, SCARLET, both_sides, slab
from tools.art.pieces.critters import eyes
from tools.art.pieces.fruit_trees import PINK_BLOSSOM, WHITE_BLOSSOM, YOUNG_LEAVES, blossom_cloud
from tools.art.pieces.solid import paint_solid
from tools.art.pieces.trees import bark
from tools.art.pieces.undergrowth import moss
from tools.art.rooms.orchard.land import MEADOW

WORM = "#ffb4b0"
WOOD, GRAIN = "#80545c", ("#4c3050", "#583854", "#b08070")
LIMBS = (
    "452,300,40 400,214,34 320,160,26 220,132,17 130,84,6",
    "456,290,44 462,190,34 430,110,26 440,10,14",
    "560,142,18 580,80,14 640,20,7",
    "456,330,44 492,220,38 552,146,30 650,116,22 750,108,14 840,66,5",
    "440,500,30 410,536,22 366,552,4",
    "450,500,30 486,536,22 530,550,4",
    "446,552,92 444,516,68 430,440,60 444,360,62 458,290,66 460,250,40",
)
BACK_CLUMPS = (
    (130, 70), (250, 96), (360, 110), (500, 84), (330, 30), (470, 10), (600, 44), (720, 44),
    (820, 30), (210, 10), (680, -10),
)  # fmt: skip
FRONT_CLUMPS = (
    (170, 118, 54), (290, 70, 74), (410, 52, 78), (540, 30, 72), (350, 140, 44), (670, 44, 62),
    (790, 84, 56), (872, 50, 44), (604, 62, 36), (236, 128, 36), (420, 104, 30), (518, 128, 34),
)  # fmt: skip


def paint(canvas: Canvas) -> None:
    shaded = ("#884484", "#b05894", "#dc78a8", "#f8a0bc")
    canvas.paint(
        "".join(blossom_cloud(x, y, 88, 52, shaded, 7, YOUNG_LEAVES) for x, y in BACK_CLUMPS),
        wobble=0.2,
    )
    canvas.shade(430, 550, 100, 11)
    canvas.paint("".join(bark(spine, WOOD, GRAIN, 34, 1.6) for spine in LIMBS), form=16, rim=3)
    canvas.paint(
        moss("500,190 546,138 600,114", YOUNG_LEAVES, 8)
        + moss("376,544 404,522 418,498", YOUNG_LEAVES, 10)
    )
    for index, (x, y, radius) in enumerate(FRONT_CLUMPS):
        colours = WHITE_BLOSSOM if index % 3 == 2 else PINK_BLOSSOM
        clump = blossom_cloud(x, y, radius, radius * 0.56, colours, 7, YOUNG_LEAVES)
        canvas.paint(
            clump, form=12, form_strength=0.22, rim=3, drop=4, drop_strength=0.2, wobble=0.2
        )
    jitter = Jitter("roots")
    canvas.paint("".join(MEADOW.grass(x, 555 + jitter.spread(3), 22) for x in range(376, 530, 11)))
    canvas.shade(452, 330, 30, 46, strength=0.5)
    paint_solid(canvas, _bird_flats(), 458, 352)


def _bird_flats() -> Svg:
    """Three nest boxes, one on another, with a blue tit at the top window."""
    svg = ""
    for floor, (paint_colour, tilt) in enumerate((("#58b8c0", 3), ("#f8d060", -5), (CREAM, 4))):
        box = slab(-19, -28, 38, 27, paint_colour) + ellipse(0, -15, 8, 8, INK)
        svg += place(box + slab(-23, -2, 46, 2, OAK[1], 3), floor % 2 * 5, -32 * floor, 1, tilt)
    svg += polygon("-19,-92 2,-110 22,-90", CREAM) + line("-26,-89 2,-113! 29,-86", SCARLET, 7)
    tit = ellipse(0, 0, 10, 10, "#fffaf0") + blob("-10,-3! 0,-12 10,-3! 0,-5", "#3880d0")
    tit += both_sides(ellipse(4, -1, 1.6, 2, INK)) + polygon("-3,2 3,2 0,8", "#f09030")
    return svg + place(tit, 1, -79) + eyes(5, -47, 2.8, 1)


def apple_house() -> Svg:
    """Last year's apple, with a door and a chimney."""
    apple = blob("0,-38! 14,-43 26,-28 20,-4 8,1 0,-1 -8,1 -20,-4 -26,-28 -14,-43", SCARLET)
    apple += ellipse(15, -31, 3, 6, "#ffb098", 1, -25) + leaf(-1, -40, 18, -150, YOUNG_LEAVES[1])
    apple += slab(-15, -52, 5, 12, "#706880", 2) + blob(
        "-13,-1! -13,-14 -7,-19 -1,-14 -1,-1!", CREAM
    )
    return apple + ellipse(11, -18, 6, 6, INK)


def worm_head() -> Svg:
    """In spectacles."""
    head = ellipse(0, 0, 9, 8, WORM) + eyes(0, -3, 3.4, 0.6) + line("-3,4 0,5.5 4,4", INK, 1.1)
    return head + both_sides(ring(4, -3, 4.4, 4.4, INK, 1.1))


def worm_at_home() -> Svg:
    neck = limb("11,-18,9 26,-24,9 27,-40,9 30,-52,11", WORM)
    return apple_house() + neck + place(worm_head(), 30, -53)


WINDFALL = Trouper(
    "worm_house",
    Box(488, 466, 92, 88),
    worm_at_home,
    (530, 536),
    shadow=28,
    brush=SOLID,
    picture="worm",
)
CUTOUT = WINDFALL.cutout
