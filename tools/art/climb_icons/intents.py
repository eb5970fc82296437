"""What a foe will do next."""

from tools.art.climb_icons.drawing import Drawing
from tools.art.climb_icons.parts import (
    BLUE,
    BONE,
    FIRE,
    GOLD,
    GREEN,
    ICE,
    INK,
    IRON,
    LEATHER,
    NIGHT,
    PINK,
    RED,
    SLIME,
    SNOW,
    STEEL,
    VIOLET,
    WHITE,
    WOOD,
    ball,
    dots,
    droplet,
    eye,
    gold_piece,
    lines,
    puffs,
    shaded,
    shine,
    stars,
    symmetric,
)
from tools.art.kit import blob, ellipse, limb, line, place, polygon, rectangle, ring, star
from tools.art.pieces.basics import around, both_sides

TEAL = ("#88ecd8", "#30b8b0", "#207888")
MAGENTA = ("#ff98d8", "#e8409c", "#a02478")
FOG = ("#ece8f8", "#c4bcdc", "#948cb8")


def strike() -> Drawing:
    wrist = shaded("-22,20! 24,20! 26,56! -24,56!", RED[1:])
    palm = shaded("-42,-20 0,-32 42,-18 42,14 24,36 -22,36 -42,14", RED)
    finger = shaded("-10,-14 0,-21 10,-14 10,14 0,21 -10,14", RED[:2])
    finger += shine("-4,-14,1 -5,-8,4 -5,0,1")
    knuckles = ((33, -21), (12, -27), (-10, -30), (-32, -27))
    fingers = [place(finger, x, y, 1.08) for x, y in knuckles]
    thumb = shaded("-50,0 -36,-7 -8,-4 8,3 4,17 -16,19 -34,27 -48,18", RED[:2])
    return Drawing(wrist + palm, *fingers, thumb, tilt=-28, inked=True)


def smash() -> Drawing:
    impact = star(-24, 30, 42, FIRE[1], tips=9, waist=0.56)
    impact += star(-24, 30, 29, FIRE[0], tips=9, waist=0.56)
    hoops = lines("-30,-25 0,-21 30,-25|-30,23 0,27 30,23", IRON[1], 8)
    grain = lines("-10,-14 -12,0 -9,16|9,-12 11,8", WOOD[2], 2.6)
    head = shaded("-23,-38! 0,-41 23,-38! 27,0 23,38! 0,42 -23,38! -27,0", WOOD, hoops + grain)
    handle = line("0,0 72,0", LEATHER[0], 13) + line("56,0 74,0", RED[1], 16)
    return Drawing(
        impact, *(place(part, -12, -16, angle=-20) for part in (handle, head)), inked=True
    )


def flurry() -> Drawing:
    slash = shaded("24,-44! 22,-6 5,24 -24,44! -12,12 3,-16", MAGENTA)
    slash += shine("17,-26,1 7,-2,5 -10,25,1")
    return Drawing("".join(place(slash, 31 * step, 13 * step) for step in (-1, 0, 1)))


def windup() -> Drawing:
    turns = (-42, -14, 14)
    backs = "".join(line([(30, y), (4, y + 4), (-30, y + 17)], TEAL[2], 9) for y in turns)
    fronts = "".join(line([(-30, y + 17), (-8, y + 28), (30, y + 28)], TEAL[0], 10) for y in turns)
    plates = line("-34,-46 34,-46", TEAL[1], 14) + line("-34,48 34,48", TEAL[1], 14)
    return Drawing(backs + fronts, plates, tilt=20)


def nap() -> Drawing:
    pillow = shaded("-56,0! 0,2 56,0! 52,26 58,54! 0,52 -58,54! -52,26", SNOW)
    pillow += both_sides(line("32,26 23,34 11,32 8,27", INK, 4.4) + ellipse(38, 38, 7, 4, PINK[1]))
    pillow += ellipse(0, 43, 4, 4, INK)
    stripes = lines("-56,-6 20,-26|-50,-28 10,-46", ICE[1], 8)
    cap = shaded("-36,8! -28,-16 -44,-18! -46,-34 -22,-46 8,-32 28,4!", BLUE, stripes)
    trim = line("-38,11 -4,9 30,4", GOLD[0], 13) + ball(-52, -16, 10, GOLD)
    return Drawing(pillow, cap, trim + ball(36, -20, 8, ICE) + ball(46, -46, 14, ICE), inked=True)


def dizzy() -> Drawing:
    orbit = ring(0, 0, 50, 27, VIOLET[0], 8, angle=-14)
    orbit += line("-22,2 -10,-8 14,-9 20,-1 2,5", VIOLET[0], 6)
    circling = stars("-40,-14,22 34,-28,18 12,28,29", GOLD[1])
    return Drawing(orbit, circling + stars("-41,-15,15 33,-29,12 11,27,20"), inked=True)


def spikes() -> Drawing:
    spike = polygon("-10,0 0,-26 10,0", STEEL[0]) + polygon("0,0 0,-26 10,0", STEEL[1])
    roots = ((0, -34, 0), (29, -28, 42), (33, 2, 92), (20, 27, 130), (0, 38, 180))
    points = both_sides("".join(place(spike, x, y, angle=angle) for x, y, angle in roots))
    outline = symmetric("0,-40! 16,-35 37,-34! 33,12 0,46!")
    shield = shaded(outline, IRON) + place(shaded(outline, VIOLET), scale=0.78)
    return Drawing(points, shield, star(0, -1, 22, STEEL[0], waist=0.42), inked=True)


def spit() -> Drawing:
    gob = shaded(
        "-48,10 -32,-12 -4,-20 22,-42 31,-38 20,-17 46,-25 52,-17 26,4 42,8 39,17 14,24 "
        "-2,44 -30,48 -47,34",
        SLIME,
        dots("-8,26,7 8,4,4 -26,36,4", GREEN[1]),
    )
    drops = droplet(48, -46, 0.8, SLIME, 50) + droplet(34, 38, 0.8, SLIME, 70)
    return Drawing(gob + shine("-39,18,1 -31,2,8 -12,-8,1") + drops)


def snack() -> Drawing:
    bitten = "-56,20! -16,-42! -6,-32! -5,-19 8,-15! 13,-3 27,-4! 33,7 46,6! 56,20!"
    bread = place(blob(bitten, LEATHER[0]), 0, 5) + shaded(bitten, BONE)
    bread += line("-53,22 53,22", WOOD[2], 8) + dots("-26,2,2.4 -12,9,2 -18,-14,2", WOOD[1])
    lettuce = puffs(" ".join(f"{x},28,9" for x in range(-52, 53, 13)), GREEN)
    filling = line("-48,39 48,39", RED[1], 12) + polygon("-14,34 30,34 10,56", GOLD[0])
    lower = line("-52,49 52,49", WOOD[1], 13)
    crumbs = dots("22,-30,5 42,-20,4 38,-42,3.4", WOOD[0])
    return Drawing(lower, filling + lettuce, bread + crumbs, tilt=-8, inked=True)


def roar() -> Drawing:
    ear = shaded("-50,-26! -54,-56! -26,-42!", BONE)
    throat = blob("26,-22! -8,-18 -30,2 -14,26 26,32!", INK) + ellipse(-4, 22, 20, 10, RED[1])
    fangs = polygon("-10,-14 -1,2 5,-20 12,-4 19,-24", WHITE) + polygon("4,32 12,16 19,36", WHITE)
    head = shaded(
        "26,-22! 18,-40 -14,-46 -46,-34 -60,2 -46,36 -12,48 16,45 24,32! -8,25 -25,3 -8,-14",
        ("#ffc060", "#f88430", "#c84c28"),
    )
    head += eye(-24, -26, 9) + line("-36,-39 -13,-32", INK, 5) + dots("14,-32,3", INK)
    waves = lines("32,-10 37,5 32,20|45,-24 54,5 45,34", GOLD[0], 7)
    return Drawing(ear + throat + fangs, head + waves)


def pinch() -> Drawing:
    glove = shaded("-12,-34 16,-46 40,-28 34,0 6,6 -12,-10", VIOLET)
    finger = line("4,-34 -24,-32 -40,-14 -38,0", VIOLET[0], 16)
    thumb = line("24,-8 16,16 0,24", VIOLET[1], 17)
    spare = lines("10,-38 -8,-52 -26,-53|20,-40 12,-56 2,-64", VIOLET[1], 13)
    cuff = line("30,-50 50,-24", WHITE, 16) + line("42,-54 55,-37", NIGHT[1], 12)
    return Drawing(spare, gold_piece(-26, 22, 27), glove + finger + thumb, cuff, inked=True)


def tick() -> Drawing:
    bell = place(shaded("-20,6! -14,-10 0,-15 14,-10 20,6!", GOLD), 30, -42, angle=36)
    fittings = both_sides(bell + line("22,34 34,52", GOLD[2], 9)) + line("0,-38 0,-52", IRON[0], 7)
    face = dots("0,0,33", WHITE) + around(line("0,-25 0,-29", IRON[1], 3.4), 12)
    face += line("0,-21 0,0! 14,9", INK, 5.4) + dots("0,0,5", RED[1])
    return Drawing(fittings, ball(0, 0, 44, MAGENTA) + face, tilt=10, inked=True)


def boom() -> Drawing:
    fuse = line("16,-24 28,-42 42,-38", WOOD[0], 6)
    neck = place(rectangle(-12, -10, 24, 20, IRON[0]), 14, -22, angle=32)
    spark = star(46, -40, 20, FIRE[1], tips=8, waist=0.5) + star(46, -40, 12, FIRE[0], 1, 8, 0.5)
    return Drawing(fuse + neck, ball(-8, 16, 42, NIGHT) + spark)


def unseen() -> Drawing:
    fog = puffs("-36,2,21 -16,-20,25 16,-18,22 38,2,20 16,14,22 -14,14,22", FOG)
    wisps = lines("-52,44 -8,44|8,44 34,44|-22,56 18,56", FOG[1], 7)
    eyes = both_sides(ellipse(14, 0, 12, 14, INK) + ellipse(14, 0, 9.6, 11.6, GOLD[0]))
    eyes += dots("-18,3,5.4 10,3,5.4", INK) + both_sides(limb("1,-10,9 28,-12,9", FOG[1]))
    return Drawing(fog + wisps + eyes + both_sides(line("3,-6 26,-7", INK, 3)))


DRAWINGS = (
    strike, smash, flurry, windup, nap, dizzy, spikes,
    spit, snack, roar, pinch, tick, boom, unseen,
)  # fmt: skip
