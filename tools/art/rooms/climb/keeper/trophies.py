"""What the keepers are proud of, and who has come to watch."""

from tools.art.kit import Canvas, Svg, blob, ellipse, leaf, limb, line, place, polygon, ring, star
from tools.art.pieces.basics import BRASS, CREAM, INK, SCARLET, both_sides, slab, striped, strokes
from tools.art.pieces.critters import eyes, mouse
from tools.art.pieces.furnishings import glint, sock
from tools.art.pieces.slapstick import puff, tongue
from tools.art.pieces.solid import hang, paint_marks, stand
from tools.art.rooms.climb.keeper.hall import COALS_Y, OLD_GOLD

GOLD = "#ffd050"


def _plaque() -> Svg:
    shield = "-38,-40! 0,-50 38,-40! 38,14 22,42 0,54! -22,42 -38,14"
    return blob(shield, "#482838") + place(blob(shield, "#286870"), scale=0.86)


def paint_heads(canvas: Canvas) -> None:
    """A moose who is only pretending, and the boot that did not get away."""
    fur = "#b87850"
    antler = strokes(("10,-24 28,-36 44,-58", "24,-34 20,-56", "34,-44 50,-40"), CREAM, 7)
    moose = (
        both_sides(antler + leaf(14, -16, 24, -5, fur))
        + ellipse(0, -8, 20, 22, fur)
        + tongue(4, 34, 16, 3, 11)
    )
    moose += (
        ellipse(0, 20, 26, 19, "#e0a878")
        + both_sides(ellipse(9, 15, 3, 4.4, INK))
        + line("-15,28 0,34 15,28", INK)
    )
    moose += eyes(0, -11, 7, 0.8) + place(sock(("#58b8e0", CREAM)), 34, -44, 0.6)
    hang(canvas, _plaque() + moose, 530, 232, 0.92)
    boot = (
        blob("-18,-34! 12,-34! 12,8 30,16 31,31! -18,31!", "#78c858")
        + slab(-19, 30, 51, 4, INK)
        + slab(-20, -36, 34, 5, "#b0e878")
    )
    boot = both_sides(limb("10,-30,10 28,-42,8 30,-64,1", CREAM)) + boot + eyes(-3, -14, 6, -0.7)
    boot += (
        both_sides(line("2,-19 13,-25", INK, 2.6))
        + polygon("8,22 33,18 33,29", INK)
        + polygon("16,20 20,27 23,19 27,26 30,18", CREAM)
    )
    hang(canvas, _plaque() + boot, 850, 226)


def paint_statue(canvas: Canvas) -> None:
    """The first champion: a hen."""
    plinth = (
        slab(-42, -78, 84, 70, "#e8d0c8")
        + slab(-52, -12, 104, 12, "#c8a8b0")
        + slab(-52, -88, 104, 11, "#f8e8d8")
    )
    plinth += both_sides(
        "".join(
            leaf(x, y, 13, turn, OLD_GOLD)
            for x, y, turn in ((2, -22, -10), (13, -26, -35), (22, -35, -65), (25, -47, -90))
        )
    )
    stand(canvas, plinth + ellipse(0, -48, 12, 16, GOLD), 1198, 500, 58)
    arm = (
        line("24,-92 52,-90! 54,-122", GOLD, 13)
        + ellipse(39, -100, 13, 12, GOLD)
        + ellipse(52, -130, 14, 15, SCARLET)
        + slab(46, -118, 15, 4, CREAM)
    )
    leg = line("12,-40 20,-22 16,-3", GOLD, 5) + line("6,-2 30,-2", GOLD, 5)
    hen = both_sides(arm + leg) + blob("0,-112 32,-98 28,-60 16,-36 -16,-36 -28,-60 -32,-98", GOLD)
    hen += (
        both_sides(line("2,-88 8,-78 22,-80", OLD_GOLD))
        + slab(-25, -62, 50, 12, "#482838")
        + star(0, -56, 14, "#fff0b0", tips=10, waist=0.78)
    )
    hen += "".join(
        ellipse(x, y, 7, 11, SCARLET, angle=x * 3) for x, y in ((-10, -156), (0, -161), (10, -156))
    )
    hen += line("0,-104 0,-130", GOLD, 22) + ellipse(0, -137, 18, 18, GOLD) + eyes(0, -141, 6, -0.6)
    hen += both_sides(
        line("1,-145 13,-151", INK, 2.6) + ellipse(3.5, -119, 4, 7, SCARLET)
    ) + polygon("-8,-133 8,-133 -2,-121", "#f08020")
    hang(canvas, hen, 1196, 412, 0.98)
    paint_marks(canvas, glint(1174, 318, 10) + glint(1222, 340, 7))


def paint_audience(canvas: Canvas) -> None:
    """Three judges, who disagree, and a mouse with a marshmallow."""
    cards = (
        star(0, 0, 10, SCARLET, tips=5, waist=0.45),
        ring(0, 0, 9, 9, INK, 1.6)
        + both_sides(ellipse(3.4, -3, 1.4, 1.4, INK))
        + line("-4,5 0,2 4,5", INK, 1.6),
        polygon("-10,6 10,6 10,-7", "#f0a820") + ellipse(5, 2, 2, 2, CREAM),
    )
    bench = ""
    for x, card in zip((-46, 0, 46), cards, strict=True):
        bench += place(
            mouse("#d0c0c8")
            + line("12,-12 14,-48", CREAM)
            + place(slab(-12, -12, 24, 24, CREAM) + card, 10, -58, angle=x / 6),
            x,
            -34,
        )
    bench += (
        slab(-70, -38, 140, 36, "#286870")
        + slab(-72, -40, 144, 5, BRASS)
        + line("-70,-4 70,-4", BRASS, 4)
    )
    popcorn = puff(0, -24, 11) + striped(
        polygon("-11,-22 11,-22 8,0 -8,0", INK), (SCARLET, CREAM), 4, 90
    )
    stand(canvas, bench + place(popcorn, 60, 8), 164, 486, 76)
    toaster = (
        mouse("#d0c0c8")
        + line("8,-10 4,-80 -14,-124", CREAM, 2)
        + place(
            slab(-6, -7, 12, 14, "#ffe0e8") + slab(-6, -7, 12, 3, OLD_GOLD), -15, -126, angle=-30
        )
    )
    stand(canvas, toaster, 564, COALS_Y + 98, 14)
