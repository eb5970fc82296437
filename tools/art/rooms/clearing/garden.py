"""The garden: the flowerpot with its tulips and spoon, the stump and the mushroom."""

from tools.art.kit import (
    STENCIL,
    Box,
    Canvas,
    Colour,
    Svg,
    blob,
    clip,
    ellipse,
    gradient,
    leaf,
    limb,
    line,
    place,
    rectangle,
    ring,
)
from tools.art.pieces.belongings import wooden_spoon
from tools.art.pieces.foliage import GREENS, fern, foliage
from tools.art.pieces.plants import flower_patch, foxglove
from tools.art.pieces.trees import bark
from tools.art.rooms.clearing.materials import GROUND_SHADOW, MEADOW, MOSS, SUN, timbers

POT = (466, 552)
SOIL = (466, 506)
TULIPS = Box(416, 440, 100, 70)
RED_TULIP = ("#f04858", "#ff9088")
YELLOW_TULIP = ("#f8b030", "#ffe478")
MUSHROOM = (292, 622)
FLOWERS = (
    (590, 500, 50, "#fff4d4", 0.7),
    (720, 484, 56, "#ffd860", 0.6),
    (985, 510, 44, "#fff4d4", 0.7),
    (420, 636, 46, "#c0a8f8", 1.05),
    (930, 622, 56, "#fff4d4", 1.1),
    (60, 548, 50, "#c0a8f8", 0.85),
    (1220, 520, 44, "#ffd860", 0.8),
    (1010, 660, 60, "#c0a8f8", 1.2),
    (790, 476, 26, "#f8a0b0", 0.5),
    (600, 664, 70, "#ffd860", 1.1),
    (790, 672, 60, "#f8a0b0", 1.2),
)


def paint(canvas: Canvas) -> None:
    canvas.paint(
        "".join(flower_patch(*patch, count=18) for patch in FLOWERS), drop=1.2, wobble=0.15
    )
    # A dark bush, for the pale spoon to stand out against.
    canvas.paint(foliage(466, 462, 68, 54, ("#173c44", "#24584c", "#4c8450"), 10, 0.6), drop=4)
    spires = (
        (548, 506, 84, "#d868b0"),
        (566, 500, 62, "#f0a0c0"),
        (52, 522, 120, "#b070d0"),
        (74, 528, 92, "#d868b0"),
    )
    canvas.paint("".join(foxglove(*spire) for spire in spires), drop=2, wobble=0.2)
    _paint_fence(canvas)


def _paint_fence(canvas: Canvas) -> None:
    """The washing pole, and a rail fence from there to the gateposts."""
    shadows = "".join(
        limb([(x, 469, 7), (x + (x - SUN[0]) * 0.3, 520, 11)], STENCIL)
        for x in (708, 772, 828, 910)
    )
    canvas.wash(shadows, softness=2, strength=0.24)
    canvas.paint(
        timbers(
            "708,474,8 711,400,7 708,314,6",
            "709,332,5 718,320,4 721,308,3",
            "708,436,5 770,436,6 828,428,5",
            "708,453,5 770,451,6 828,447,5",
            "772,468,8 771,446,7 773,426,8",
            "828,466,11 827,436,10 824,410,11",
            "910,466,11 909,436,10 910,412,11",
        )
        + ellipse(824, 406, 7, 7, "#8a5840")
        + ellipse(910, 408, 7, 7, "#8a5840")
        + "".join(MEADOW.grass(x, 470, 40) for x in (708, 772, 828, 910)),
        rim=2,
        drop=1.5,
    )


def paint_flowerpot(canvas: Canvas) -> None:
    x, y = POT
    canvas.shade(x - 10, y, 42, 8, softness=3, strength=0.7, colour=GROUND_SHADOW)
    soil = ellipse(0, -48, 35, 7, "#f0a068") + ellipse(0, -48, 30, 4.5, "#4a2c34")
    canvas.paint(place(soil, x, y), rim=1.5, wobble=0.2)
    body = blob("-31,-38! 31,-38! 23,-1! 0,3 -23,-1!", "#d8704c")
    body += line("-25,-18 -17,-23! -8,-15! 0,-22! 8,-15! 17,-23! 25,-18", "#ffe0b0", 2.4)
    body += line("-30,-34 0,-29 30,-34", "#9c4848", 4)
    body += blob("-36,-48! 0,-43 36,-48! 35,-36! 0,-31 -35,-36!", "#ec8c58")
    canvas.paint(place(body, x, y), form=11, rim=2, form_strength=0.45, wobble=0.3)
    canvas.paint(MEADOW.grass(x - 24, y + 4, 20) + MEADOW.grass(x + 25, y + 4, 20))


def paint_tulips(canvas: Canvas) -> None:
    stalk = tulip_leaves() + line("0,0 1,-18 0,-36", "#88bc58", 3)
    tulips = place(stalk + tulip_head(*RED_TULIP), -17, 0, 1, -17)
    tulips += place(stalk + tulip_head(*YELLOW_TULIP), 17, 0, 0.92, 19)
    canvas.paint(place(tulips, *SOIL), rim=1.5, wobble=0.2)


def tulip_leaves() -> Svg:
    return leaf(0, 0, 28, -118, "#78b058", 0.18) + leaf(0, 0, 24, -62, "#98c45c", 0.18)


def tulip_head(outer: Colour, inner: Colour) -> Svg:
    petals = blob("0,-33 -9,-39 -10,-56! -4,-51! 0,-59! 4,-51! 10,-56! 9,-39", outer)
    return petals + leaf(0, -34, 22, -90, inner, 0.24)


def paint_spoon(canvas: Canvas) -> None:
    x, soil = SOIL
    spoon = clip(
        rectangle(x - 40, soil - 120, 80, 120, STENCIL),
        place(wooden_spoon(), x + 1, soil - 28, 1.05, 2),
    )
    canvas.paint(spoon, rim=2, drop=2, wobble=0.2, glowing=True)


def paint_stump(canvas: Canvas) -> None:
    canvas.shade(148, 622, 74, 12, strength=0.7, colour=GROUND_SHADOW)
    wood, grain = "#7c5044", ("#4a2c3c", "#a87450")
    roots = limb("140,600,30 112,618,17 90,624,3", wood)
    roots += limb("170,600,30 196,618,17 220,623,3", wood)
    trunk = bark("155,624,98 155,604,82 154,586,78 154,570,82", wood, grain, 26, 1.6)
    canvas.paint(roots + trunk + limb("156,604,30 160,622,20 166,633,4", wood), form=14, rim=3)
    rings = "".join(ring(154, 570, radius, radius * 0.27, "#b8845c", 1.2) for radius in (9, 20, 31))
    canvas.paint(
        ellipse(154, 571, 43, 13, wood) + ellipse(154, 570, 39, 10.5, "#ecc48c") + rings, rim=2
    )
    growth = foliage(122, 590, 14, 15, MOSS, 6, 0.6) + fern(104, 626, 38, GREENS[1:3])
    canvas.paint(growth + "".join(MEADOW.grass(x, 632, 20) for x in (132, 148, 186, 204)), drop=1.5)


def paint_mushroom(canvas: Canvas) -> None:
    x, y = MUSHROOM
    canvas.shade(x - 6, y, 32, 6, softness=2.5, strength=0.7, colour=GROUND_SHADOW)
    stalk = blob("-9,-34! 9,-34! 13,-16 15,-4 0,2 -15,-4 -13,-16", "#ffe8b8")
    stalk += line("-5,-22 -7,-12 -6,-4", "#dcbc98", 1.2)
    canvas.paint(
        place(ellipse(0, -31, 29, 7, "#d8b080") + stalk, x, y, 1, 4),
        form=6,
        form_strength=0.35,
        wobble=0.2,
        glowing=True,
    )
    outline = "-33,-34 -27,-50 -12,-61 6,-62 23,-54 33,-36 26,-31 0,-34 -26,-30"
    cap = gradient(outline, ("#d88c4c", "#94502f"), (12, -62), (-8, -30))
    cap += clip(blob(outline, STENCIL), ellipse(13, -53, 11, 3.6, "#ffdca0", 0.8, 26))
    canvas.paint(
        place(cap, x, y, 1, 4), rim=2, form=5, form_strength=0.3, drop=2, wobble=0.2, glowing=True
    )
    canvas.paint(MEADOW.grass(x - 17, y + 4) + MEADOW.grass(x + 17, y + 4))
