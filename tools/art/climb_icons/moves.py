"""What a climber can do in a fight, and the marks that a move or a bargain leaves."""

from tools.art.climb_icons.boots import BOOT
from tools.art.climb_icons.drawing import Drawing
from tools.art.climb_icons.parts import (
    BLUE,
    COPPER,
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
    STONE,
    VIOLET,
    WHITE,
    WOOD,
    ball,
    dots,
    lines,
    puffs,
    shaded,
    shine,
    stars,
)
from tools.art.kit import ellipse, limb, line, place, polygon, ring, rounded, star
from tools.art.pieces.basics import both_sides

SKIN = ("#ffe4c0", "#fcc498", "#e89878")
OLIVE = ("#e0dc58", "#a8a830", "#687028")


def guard() -> Drawing:
    lid = ellipse(0, 0, 48, 54, STEEL[2]) + ellipse(-2, -1, 46, 52, STEEL[0])
    lid += shaded("0,-45 28,-32 39,0 28,32 0,45 -28,32 -39,0 -28,-32", STEEL[1:])
    lid += ring(0, 0, 27, 31, STEEL[1], 3) + shine("-32,4,1 -25,-22,8 -4,-37,1")
    ping = star(40, -38, 21, GOLD[0], waist=0.36)
    return Drawing(lid, ball(3, 0, 15, RED) + ping, tilt=10, inked=True)


def bonk() -> Drawing:
    handle = line("-8,10 -26,30", IRON[0], 10) + line("-26,30 -48,54", NIGHT[1], 16)
    pan = ball(14, -8, 39, COPPER) + dots("14,-8,31", COPPER[2]) + dots("17,-5,27", COPPER[1])
    pan += shine("-2,-2,1 3,-17,5 18,-24,1")
    return Drawing(handle, pan, stars("-38,-26,19 -14,-54,13 46,40,16"), inked=True)


def wallop() -> Drawing:
    cuff = shaded("-48,-22! -22,-24! -22,26! -48,24!", SNOW, line("-36,-30 -36,30", RED[1], 7))
    glove = shaded("-26,-24! -4,-38 32,-38 54,-14 52,18 28,34 -6,33 -26,26!", BLUE)
    glove += shine("2,-27,1 26,-28,8 43,-10,1")
    thumb = shaded("-14,22 0,10 24,12 32,26 18,40 -4,38", BLUE[:2])
    rush = lines("-60,-16 -70,-16|-60,2 -76,2|-60,20 -68,20", GOLD[0], 6)
    return Drawing(cuff + rush, glove, thumb, tilt=-28, inked=True)


def poke() -> Drawing:
    hand = shaded("-36,-14 -18,-26 4,-20 8,10 0,32 -26,30 -38,16", SKIN[:2])
    hand += line("-6,-14 46,-14", SKIN[0], 18) + ellipse(46, -16, 6, 4, PINK[1])
    curled = [line([(-2, y), (14 - y / 4, y)], SKIN[1], 13) for y in (27, 15, 3)]
    thumb = line("-24,-12 -14,0 -2,4", SKIN[0], 14)
    cuff = rounded("-54,-20 -38,-20 -38,28 -54,28", GREEN[1], 7)
    jab = lines("54,-34 58,-44|54,6 58,16", RED[1], 6)
    return Drawing(hand + jab, *curled, thumb + cuff, tilt=-20, inked=True)


def dodge() -> Drawing:
    swerve = limb("-42,50,6 -50,4,15 -26,-32,20 12,-36,20 34,-18,20", ICE[2])
    swerve += rounded("56,-34 54,14 12,-6", ICE[2], 4)
    swerve += limb("-49,20,1 -44,-12,6 -20,-37,7 16,-38,1", ICE[1])
    return Drawing(swerve, puffs("-14,26,14 2,16,16 20,30,14 2,36,14", SNOW))


def stomp() -> Drawing:
    ground = shaded("-60,36! 60,36! 52,58! -52,58!", STONE)
    ground += lines(
        "-24,36 -32,46! -24,49! -34,58|6,36 0,46! 10,50! 6,58|32,36 42,46! 36,57", INK, 4
    )
    laces = lines("-6,-24 8,-24|-6,-12 8,-12|-2,2 12,-2", WOOD[0], 4)
    boot = shaded(BOOT, LEATHER, laces + dots("36,28,17", WOOD[1]))
    boot += line("-31,36 38,36", NIGHT[1], 10) + line("-32,-42 6,-42", WOOD[0], 10)
    thud = both_sides(polygon("44,26 62,0 66,18", FIRE[0]) + polygon("40,2 46,-24 56,-14", FIRE[0]))
    return Drawing(ground + thud, place(boot, -3, -4), inked=True)


def whiff() -> Drawing:
    cloud = lines(
        "2,-34 -6,-42 -2,-50 -10,-58|22,-36 22,-46 32,-50 32,-60|32,-20 40,-26 48,-22 56,-30",
        SLIME[1],
        8,
    )
    neck = line("6,-8 14,-22", LEATHER[0], 19)
    face = both_sides(line("22,-12 9,-5! 22,1", INK, 4.4)) + line("3,20 4,28", PINK[2], 12)
    face += line("-16,19 -8,14 0,19 8,14 16,19", INK, 4)
    return Drawing(
        cloud, neck, ball(-12, 20, 39, OLIVE) + place(face, -11, 21, angle=12), inked=True
    )


def flap() -> Drawing:
    gusts = "".join(
        limb([(x - reach, y - 6, 5), (x, y + 3, 14), (x + reach, y - 8, 5)], ICE[1])
        for x, y, reach in ((10, 52, 9), (0, 36, 17), (-6, 18, 27), (-4, -1, 38), (0, -20, 48))
    )
    vane = shaded("-20,0! -10,-12 4,-14! 6,-7! 11,-13! 30,-2! 16,10! 9,6! 8,13! -10,11", PINK)
    plume = vane + line("-30,3 -4,0 20,-1", WHITE, 3)
    feathers = place(plume, -16, -38, 1.15, -160) + place(plume, 36, 14, 1.05, -52)
    return Drawing(gusts, feathers, inked=True)


def curl() -> Drawing:
    prickles = star(0, 0, 58, LEATHER[2], tips=17, waist=0.76)
    prickles += place(star(-1, -1, 47, LEATHER[0], tips=15, waist=0.68), angle=10)
    face = shaded("-20,0 -4,-16 18,-12 28,8 14,28 -10,24", SKIN[:2])
    face += lines("-10,1 -5,5 1,1|11,0 16,4 21,0", INK, 3.4) + ball(6, 13, 6, NIGHT)
    paws = ellipse(-9, 29, 7, 9, PINK[1], angle=20) + ellipse(22, 27, 7, 9, PINK[1], angle=-20)
    return Drawing(prickles, face, paws, tilt=-14, inked=True)


def pong() -> Drawing:
    waft = limb("0,44,4 -8,24,14 7,-2,16 -7,-26,13 3,-48,3", GREEN[1])
    waft += limb("-8,28,1 4,-2,6 -8,-28,1", GREEN[0])
    fly = both_sides(ellipse(7, -7, 7, 4.6, WHITE, angle=-40)) + ellipse(0, 0, 8, 6, NIGHT[2])
    wafts = place(waft, -34, 10, 0.86) + place(waft, scale=1.12) + place(waft, 34, 14, 0.8)
    return Drawing(wafts, place(fly, 38, -42, 1.2, 15))


def ready() -> Drawing:
    arm = shaded(
        "-48,10! -34,-8 -8,-10 10,10! 16,-16! 2,-24 2,-44 22,-52 42,-40 42,-18 54,22 46,44 "
        "0,48 -48,42!",
        GOLD,
    )
    arm += lines("3,-33 16,-31|6,-43 18,-40|10,10 12,20|-26,28 -8,31 4,26", GOLD[2], 3.4)
    sleeve = rounded("-58,6 -44,4 -42,46 -58,46", RED[1], 6)
    power = lines("-40,-20 -48,-32|-22,-24 -24,-42", FIRE[1], 7)
    return Drawing(arm + shine("-34,6,1 -20,-2,6 -4,3,1") + power, sleeve)


def promise() -> Drawing:
    spots = dots("-22,14,5 2,6,5 24,18,5 -4,30,5 -32,34,5 16,42,5 -8,52,4 40,30,4", VIOLET[1])
    hem = line("-48,34 -24,42 -4,60! 18,46 46,36", VIOLET[1], 9)
    cloth = shaded(
        "-8,-16! 8,-16! 28,8 48,36! 18,46 -4,62! -24,42 -50,34! -28,8", SNOW, spots + hem
    )
    ears = both_sides(shaded("2,-24! 10,-46 36,-58! 32,-34", VIOLET[:2]))
    knot = ellipse(0, -20, 18, 14, VIOLET[0]) + line("-6,-31 3,-21 0,-9", VIOLET[2], 3.4)
    return Drawing(cloth + ears, knot, tilt=14, inked=True)


DRAWINGS = (guard, bonk, wallop, poke, dodge, stomp, whiff, flap, curl, pong, ready, promise)
