"""Who lives on the low floors: a hungry portrait, a guard gone to seed, and smaller folk."""

from tools.art.kit import Canvas, blob, ellipse, limb, line, place, polygon, star
from tools.art.pieces.basics import CREAM, INK, both_sides, slab, timber
from tools.art.pieces.critters import cobweb, eyes, mouse, sleeping_bat
from tools.art.pieces.foliage import foliage
from tools.art.pieces.furnishings import sock
from tools.art.pieces.plants import blossom
from tools.art.pieces.solid import hang, paint_solid
from tools.art.rooms.climb.stone.hall import GREENS

COAT, PATCH = "#f8c460", "#c07038"
STEEL, DARK_STEEL = "#c0c8dc", "#687094"


def paint_portrait(canvas: Canvas) -> None:
    """The frog king has seen a fly outside his frame."""
    green = "#88c850"
    picture = line("-26,-38 0,-52! 26,-38", INK, 1.5) + slab(-36, -40, 72, 80, COAT)
    picture += slab(-31, -35, 62, 70, PATCH, 1) + slab(-28, -32, 56, 64, "#584080", 1)
    picture += blob("-26,32! -18,12 18,12 26,32!", "#c8485c") + line("-18,14 0,20 18,14", CREAM, 6)
    picture += polygon("-10,-16 -13,-31 -5,-24 0,-32 5,-24 13,-31 10,-16", COAT)
    picture += ellipse(0, 2, 23, 14, green) + both_sides(ellipse(8, -10, 9, 9, green))
    picture += eyes(0, -10, 6, -0.9) + line("-16,4 0,9 16,4", INK, 2)
    tongue = line("-2,9 -24,16 -46,8 -52,-10", "#ff7890", 4.5)
    fly = both_sides(ellipse(7, -7, 7, 4, "#e0f0ff", angle=-35)) + ellipse(0, 0, 6, 6, INK)
    hang(canvas, picture + tongue + place(fly + eyes(0, 0, 2.6), -52, -22), 1208, 206, angle=7)


def paint_armour(canvas: Canvas) -> None:
    leg = limb("13,-76,22 15,-40,18 14,-8,16", STEEL) + ellipse(15, -42, 11, 9, DARK_STEEL)
    leg += blob("4,0! 6,-13 22,-13 38,0!", DARK_STEEL)
    arm = limb("30,-134,17 42,-106,15 36,-82,13", STEEL) + ellipse(36, -78, 9, 9, DARK_STEEL)
    body = both_sides(leg + arm) + blob(
        "-28,-142! 28,-142! 30,-108 22,-80! -22,-80! -30,-108", STEEL
    )
    body += blob("-20,-140! 20,-140! 20,-92 28,-60! 0,-54 -28,-60! -20,-92", "#c8485c")
    body += slab(-24, -90, 48, 7, PATCH) + star(0, -116, 14, COAT, tips=5, waist=0.5)
    body += both_sides(ellipse(31, -137, 15, 11, DARK_STEEL, angle=25))
    helm = blob("-22,-142! -25,-170 -21,-192! 21,-192! 25,-170 22,-142!", STEEL)
    helm += slab(-19, -177, 38, 15, INK) + eyes(0, -169, 5, -0.9)
    helm += "".join(line([(x, -155), (x, -148)], DARK_STEEL) for x in (-10, -3, 4, 11))
    garden = foliage(0, -196, 26, 11, GREENS, 10)
    for x, y, colour in ((-17, -212, CREAM), (2, -222, "#ff98b8"), (20, -210, COAT)):
        garden += line([(x / 2, -196), (x, y)], GREENS[2]) + blossom(x, y, 9, colour)
    mop = timber("-40,0,6 -38,-90,6 -42,-180,6") + "".join(
        line([(-42, -182), (-42 + x, -190), (-42 + x * 1.4, -160)], CREAM, 3.5)
        for x in (-10, -6, -2, 3, 8)
    )
    paint_solid(canvas, mop + body + helm + garden, 1200, 490, 1, 50)


def paint_small_fry(canvas: Canvas) -> None:
    washing = line("556,108 690,116 822,108", CREAM, 1.6)
    dyes = ("#e85c50", "#48a8b0", COAT, "#9870c0", "#e888a8")
    for index, dye in enumerate(dyes):
        y = 115 - abs(index - 2) * 2
        washing += place(sock((dye, CREAM)), 604 + index * 42, y, 0.8, index * 7 - 14)
    canvas.paint(washing + place(sleeping_bat(), 440, 102, 0.6), drop=4, rim=1)
    canvas.paint(place(cobweb(56), 888, 104), wobble=0)
    hole = "-14,0! -14,-18 0,-31 14,-18 14,0!"
    canvas.paint(
        place(blob(hole, INK) + place(blob(hole, COAT), scale=0.8), 522, 475), glowing=True
    )
    thimble = blob("-8,-31! -6,-45 6,-45 8,-31!", STEEL)
    sentry = mouse() + thimble + line("15,0 17,-56", STEEL, 2) + ellipse(17, -56, 3, 3, "#e85c50")
    paint_solid(canvas, sentry, 548, 484, 0.9, 14)
    snail = limb("-22,-2,2 0,-4,10 16,-8,10 20,-20,9", "#e8d898") + eyes(20, -28, 3.4, 0.5)
    snail += ellipse(-3, -17, 15, 14, "#e07858") + line(
        "-3,-16 2,-19 -4,-24 -11,-16 -2,-8 8,-14", CREAM
    )
    paint_solid(canvas, snail, 848, 484, 0.9, 20)
