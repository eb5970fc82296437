"""The first dozen floors' view: everything that still stands on the ground."""

from tools.art.kit import (
    Brush,
    Canvas,
    Jitter,
    Svg,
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
    star,
)
from tools.art.pieces.basics import BRASS, CREAM, INK, SCARLET, both_sides, slab, striped, timber
from tools.art.pieces.critters import PINK, eyes
from tools.art.pieces.distance import mountains, wooded_ridge
from tools.art.pieces.foliage import foliage
from tools.art.pieces.plants import blossom, toadstool, tuft
from tools.art.pieces.slapstick import spotty_pants
from tools.art.pieces.townscape import gabled_house

# Light shading, because everything in the view is small.
BRUSH = Brush(3, 0.36, rim=0.8, mottle=0.018, wobble=0.15)
COAT, PATCH = "#f8c460", "#c07038"
GREENS = ("#2c6450", "#4c9050", "#98c054", "#dce478")


def paint_land(canvas: Canvas) -> None:
    far = mountains("-90,-140 -44,-196 -6,-150 50,-212 90,-150", -90, "#9cc8c8", "#d0e8d0", -900)
    canvas.paint(far + wooded_ridge("-80,-128 0,-118 80,-136", -60, "#74b498", 13), mottle=0.015)
    hills = blob("-80,-100! -20,-108 80,-92! 80,9! -80,9!", "#b8d870")
    hills += "".join(
        gabled_house(x, y, 0.36, "#e8f0c8", 0.15) for x, y in ((-36, -92), (15, -86), (64, -82))
    )
    hills += blob("-80,-58! 10,-74 80,-64! 80,9! -80,9!", "#90c458")
    hills += blob("-80,-40! -10,-36 80,-46! 80,9! -80,9!", "#6cac50")
    canvas.paint(hills, mottle=0.025)


def paint_steeple(canvas: Canvas) -> None:
    tower = rectangle(-17, -330, 34, 232, "#f4e0c8") + rectangle(7, -330, 10, 232, "#d0b8b8")
    tower += ellipse(0, -310, 11, 11, "#5878b0") + line("0,-317 0,-310! 5,-307", BRASS, 1.6)
    spire = blob("-22,-328! -9,-364 0,-418! 9,-364 22,-328!", "#d8644c")
    tower += spire + clip(
        spire, "".join(line([(-22, y), (22, y)], "#a8485c", 1) for y in range(-410, -328, 8))
    )
    BRUSH.paint(canvas, place(tower, -14))
    vane = line("0,24 0,0", INK, 2) + ellipse(0, 20, 4, 4, BRASS) + line("-36,0 20,0", INK, 2)
    vane += polygon("18,-5 28,0 18,5", INK) + place(spotty_pants(), -27, 0, 0.5, 14)
    cock = "".join(
        leaf(-7, -18, 26, angle, dye, 0.22)
        for angle, dye in ((-165, "#307c78"), (-140, SCARLET), (-115, "#3868b0"))
    )
    cock += line("-2,-9 -2,0", PATCH) + line("4,-9 4,0", PATCH) + ellipse(0, -17, 14, 11, "#f09838")
    cock += "".join(
        ellipse(x, y, 3.4, 5, SCARLET) for x, y in ((3, -46), (8, -48), (13, -45), (14, -27))
    )
    cock += limb("6,-18,14 8,-34,13", BRASS) + ellipse(8, -36, 9, 9, BRASS) + eyes(8, -37, 4, -1)
    cock += polygon("14,-35 24,-31 14,-30", "#f07830") + leaf(6, -19, 18, 170, PATCH)
    BRUSH.paint(canvas, place(vane + cock, -14, -438))


def _squirrel() -> Svg:
    """Staggering under an acorn twice its size."""
    fur = "#e07038"
    svg = limb("-5,-4,5 -19,-10,13 -19,-26,14 -29,-31,3", "#f09050")
    svg += ellipse(0, -10, 9, 11, fur) + ellipse(1, -8, 5, 7, CREAM)
    svg += both_sides(line("6,-15 14,-24 12,-36", fur, 3.5) + leaf(4, -28, 10, -70, fur))
    svg += ellipse(0, -24, 9, 8, fur) + eyes(0, -25, 3.2) + slab(-1, -19, 2, 3, "#ffffff", 1)
    acorn = blob("-17,-12 -13,8 0,17! 13,8 17,-12", "#dca050") + line("-9,-4 -7,6", CREAM, 2, 0.6)
    acorn += blob("-20,-8! -14,-21 0,-25 14,-21 20,-8!", "#8c5838") + line(
        "0,-24 3,-31", "#8c5838", 3
    )
    return svg + place(acorn, 2, -52, 1, -70)


def paint_tree(canvas: Canvas) -> None:
    canvas.paint(timber("-56,-34,24 -54,-70,14 -56,-130,12 -46,-200,9"), form=4, rim=1)
    for x, y, radius in (
        (-6, -236, 30),
        (-46, -268, 30),
        (-58, -226, 32),
        (-26, -206, 28),
        (-66, -182, 24),
    ):
        canvas.paint(foliage(x, y, radius, radius * 0.8, GREENS, 9), drop=2, mottle=0.015)
    BRUSH.paint(canvas, place(_squirrel(), -40, -288, 0.95, -6))


def _giraffes_head() -> Svg:
    horn = line("10,-22 14,-44", COAT, 7) + ellipse(14, -46, 6, 6, PATCH)
    ear = leaf(18, -14, 34, -22, COAT) + leaf(24, -16, 22, -22, "#f09890")
    head = both_sides(horn + ear) + ellipse(0, -2, 26, 27, COAT) + eyes(2, -7, 8.5, 0.2)
    head += ellipse(8, 24, 29, 20, "#ffe4b0") + line("-10,26 6,35 28,28", INK, 2)
    head += ellipse(4, 16, 2.6, 3.4, PATCH) + ellipse(20, 15, 2.6, 3.4, PATCH)
    head += line("22,31 46,38 62,30", GREENS[1], 2.5)
    head += "".join(leaf(x, 36, 17, turn, GREENS[1]) for x, turn in ((36, 70), (46, -60), (56, 0)))
    chick = (
        ellipse(0, -62, 11, 12, "#ffe860")
        + eyes(0, -65, 3.6)
        + polygon("-4,-60 4,-60 0,-54", SCARLET)
    )
    nest = blob("-22,-54! 22,-54! 14,-42 -14,-42", "#94603e")
    return head + chick + nest + line("-25,-54 0,-49 24,-52", "#d0a060", 2)


def paint_giraffe(canvas: Canvas) -> None:
    hide = "".join(
        limb([(x, -30, 7), (x + 1, -72, 7), (x, -78, 9), (x + 1, -86, 7), (x, -130, 13)], COAT)
        for x in (-14, 2, 28, 44)
    )
    hide += blob("-24,-128 -16,-152 20,-164 50,-160 50,-122 14,-114", COAT)
    hide += limb("38,-150,28 42,-240,20 38,-340,18 44,-450,17 34,-540,17 18,-586,18", COAT)
    jitter = Jitter("giraffe")
    spots = [
        (40 + 6 * (-1) ** index - max(0, -520 - y) * 0.3, y)
        for index, y in enumerate(range(-575, -120, 13))
    ]
    spots += [(-14, -134), (0, -148), (4, -126), (18, -150), (21, -129)]
    coat = hide + clip(
        hide, "".join(star(x, y, jitter.vary(7), PATCH, tips=3, waist=0.85) for x, y in spots)
    )
    mane = line("52,-170 52,-240 47,-340 53,-450 43,-542 32,-572", PATCH, 5)
    BRUSH.paint(canvas, mane + line("-22,-140 -31,-124 -31,-106", PATCH, 3) + coat)
    boot = blob("-6,-24! 6,-24! 6,-9 13,-5 13,0! -6,0!", SCARLET) + slab(-6, -25, 12, 2, CREAM, 2)
    clothes = "".join(place(boot, x, -20) for x in (-14, 2, 28, 44))
    # So long a neck needs more than one scarf.
    scarf = slab(-12, -6, 24, 12, INK) + polygon("2,0 12,0 18,30 7,32", INK)
    for x, y, dye in ((42, -205, "#48a8b0"), (39, -368, "#9870c0"), (41, -505, SCARLET)):
        clothes += place(striped(scarf, (dye, CREAM), 5, 20), x, y)
    BRUSH.paint(canvas, clothes)
    BRUSH.paint(canvas, place(_giraffes_head(), 10, -596, 0.9, 6, mirror=True))


def paint_meadow(canvas: Canvas) -> None:
    """A mole looks up the giraffe through a telescope."""
    mole = ellipse(0, -12, 10, 15, "#605078") + ellipse(1, -15, 3, 2.4, PINK)
    mole += ring(-4, -21, 3, 3, CREAM, 1.2) + limb("4,-21,4 14,-40,8", BRASS)
    mole += ellipse(9, -24, 3.4, 3, PINK) + blob("-19,3! -10,-6 10,-6 19,3!", "#94603e")
    BRUSH.paint(canvas, place(mole, -42, -20, 1.15) + toadstool(62, -14, 0.5))
    flowers = "".join(tuft(x, -7, 12, GREENS[1]) for x in range(-66, 70, 17))
    flowers += "".join(
        blossom(x, -12 + x % 5, 3.6, (CREAM, "#ff98b8")[x % 2]) for x in range(-62, 66, 13)
    )
    canvas.paint(flowers, wobble=0.1)
