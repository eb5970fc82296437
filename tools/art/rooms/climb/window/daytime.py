"""What passes the window in the blue. Each is layers round the origin, 130 wide at most."""

import math

from tools.art.kit import (
    Colour,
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
    ring,
)
from tools.art.pieces.basics import BRASS, CREAM, INK, SCARLET, both_sides, slab, strokes, timber
from tools.art.pieces.critters import PINK, eyes
from tools.art.pieces.foliage import vine
from tools.art.pieces.rooftop_life import cumulus, pigeon
from tools.art.pieces.slapstick import bubble, fine_dashes

WHITE, SKIN, BEAK = "#ffffff", "#f8c8a0", "#f88830"


def kite() -> list[Svg]:
    """It has taken its owner along."""
    sail = polygon("0,-30 24,-6 0,34 -24,-6", SCARLET) + polygon("0,-30 24,-6 0,-6", BRASS)
    sail += polygon("0,34 -24,-6 0,-6", BRASS) + eyes(0, -8, 5, -0.6) + line("-7,4 0,9 7,4", INK)
    tail = line("14,-22 26,-2 46,4 50,28", CREAM, 1.4) + line("20,-36 4,0 -14,22", CREAM, 1.4)
    for x, y, dye in ((26, -2, "#ff88a8"), (45, 4, "#88e070"), (50, 26, BRASS)):
        tail += place(both_sides(polygon("0,0 7,-4 7,4", dye)), x, y, angle=x * 3)
    boy = line("-4,30 -12,42 -20,44", "#3858a0", 6) + line("4,30 8,42 2,52", "#3858a0", 6)
    boy += ellipse(-22, 46, 4, 6, SCARLET) + ellipse(2, 55, 4, 4, CREAM)
    boy += line("5,14 16,2 14,-20", "#50a858", 5) + line("-5,14 -20,10", "#50a858", 5)
    boy += (
        slab(-7, 10, 14, 20, "#50a858") + ellipse(14, -21, 4, 4, SKIN) + ellipse(-22, 9, 4, 4, SKIN)
    )
    boy += "".join(leaf(-1, -4, 17, angle, "#a05830") for angle in range(-170, -20, 24))
    boy += ellipse(-1, 0, 12, 11, SKIN) + eyes(-1, -2, 3.8) + ellipse(-1, 6, 2.6, 3.2, "#a03850")
    hat = ellipse(0, 0, 16, 4, "#f8e090") + blob("-9,0! -7,-11 7,-11 9,0!", "#f8e090")
    hat += line("-8,-3 8,-3", SCARLET, 3)
    boot = ellipse(-2, 106, 7, 4, SCARLET, angle=30) + strokes(("-8,92 -7,98", "-1,92 0,98"), WHITE)
    return [
        tail + place(sail, 24, -50, 1, 20),
        place(boy, -28, 40) + place(hat, -42, 6, 1, -25) + boot,
    ]


def window_cleaner() -> list[Svg]:
    """An octopus, in a cradle that two pigeons hold up."""
    hide = "#e8709c"
    rig = both_sides(line("44,30 42,-62", "#a87848", 2))
    bird = leaf(-2, -26, 40, -130, "#d0d4ec") + pigeon()
    rig += both_sides(place(bird, 42, -60, 0.55, mirror=True))
    arms = "".join(
        limb(arm, hide)
        for arm in (
            "-10,10,9 -30,8,7 -34,-14,4", "10,10,9 30,6,7 32,-18,4",
            "-8,16,9 -22,40,7 -14,54,4 -22,58,2",
            "8,16,9 18,42,7 32,48,3", "0,16,9 -2,44,7 6,56,2",
            "10,16,9 36,22,6 54,14,3", "-10,16,9 -38,22,6 -54,14,3",
        )
    )  # fmt: skip
    body = arms + ellipse(0, -6, 21, 23, hide) + eyes(0, -6, 6.5) + line("-7,6 0,11 7,6", INK)
    body += blob("-18,-20! -12,-34 12,-34 18,-20!", "#3858a0") + line(
        "-18,-20 26,-21", "#28407c", 4
    )
    tools = (
        line("32,-16 34,-32", BRASS, 3)
        + line("23,-35 47,-31", INK, 4)
        + slab(-43, -24, 16, 9, "#ffe060")
    )
    tools += timber("-52,30,8 0,32,8 52,30,8") + ring(33, 56, 8, 9, INK, 1.2)
    tools += polygon("23,56 43,56 40,73 26,73", SCARLET) + ellipse(33, 56, 10, 4, WHITE)
    tools += "".join(
        bubble(x, y, radius) for x, y, radius in ((-30, -36, 5), (-52, -30, 6), (-20, -48, 4))
    )
    return [rig, body, tools]


def _goose(plumage: Colour) -> Svg:
    svg = leaf(2, -2, 24, -100, "#c0cce8") + line("-12,3 -22,6", BEAK, 2.5)
    svg += blob("-20,-4! -2,-7 12,-2 4,8 -10,6", plumage) + line("8,0 16,-4 22,-7", plumage, 5)
    svg += polygon("26,-11 36,-7 26,-5", BEAK) + ellipse(23, -8, 6, 5, plumage)
    return svg + ellipse(24, -9, 1.4, 1.6, INK) + leaf(2, -1, 26, -125, plumage)


def geese() -> list[Svg]:
    """One is flying backwards."""
    places = ((-40, -52), (-2, -28), (32, -2), (-2, 22))
    flock = "".join(place(_goose(WHITE), x, y, 0.85) for x, y in places)
    odd = _goose("#ffe890") + ellipse(23, -10, 4.5, 4.5, WHITE) + ellipse(24, -10, 2, 2, INK)
    odd += line("15,-8 17,1", SCARLET, 4) + line("16,0 24,8 32,7", SCARLET, 3)
    return [flock, place(odd, -22, 48, 1.1, mirror=True)]


def goat_on_peak() -> list[Svg]:
    rock = polygon("-66,84 -40,52 -28,46 -12,14 0,0 14,20 24,28 40,58 66,84", "#8884b4")
    snow = polygon("-40,-4 40,-4 34,40 18,32 10,46 0,32 -12,44 -18,32 -40,46", WHITE)
    rock += clip(rock, snow + polygon("0,0 4,30 -4,50 10,90 70,90 70,0", "#484890", 0.3))
    goat = strokes(("-14,-22 -2,0", "10,-22 2,0", "-16,-26 -30,-14"), "#d8c0a0", 4.5)
    goat += (
        ellipse(-3, -30, 21, 13, CREAM)
        + leaf(-20, -36, 13, -130, CREAM)
        + line("10,-34 17,-50", CREAM, 11)
    )
    head = both_sides(limb("4,-8,5 8,-20,4 16,-21,1", "#a87848") + leaf(7, -4, 16, 15, "#d8c0a0"))
    head += leaf(0, 10, 17, 90, "#d8c0a0") + ellipse(0, 1, 10, 13, CREAM) + eyes(0, -2, 4, -0.8)
    head += ellipse(0, 7, 3, 2, PINK)
    # It is eating the flag of whoever got there first.
    flag = line("-18,26 -42,-8", "#8c5838", 2) + polygon(
        "-42,-8 -58,4 -53,6 -54,11 -48,9 -46,14 -34,4", SCARLET
    )
    mouthful = polygon("18,-46 34,-46 30,-41 33,-36 27,-38 24,-34", SCARLET)
    goat += line("7,-41 21,-38", "#48a8b0", 5) + place(head, 19, -56) + mouthful
    collar = place(cumulus(1), -34, 92, 0.45) + place(cumulus(2), 36, 96, 0.45)
    return [flag + rock, goat, collar]


def balloon() -> list[Svg]:
    """The basket was not made for an elephant."""
    bag = blob("-12,12! -36,-18 -42,-48 -26,-74 0,-82 26,-74 42,-48 36,-18 12,12!", SCARLET)
    gores = "".join(
        ellipse(0, -35, radius, 52, dye) for radius, dye in ((32, CREAM), (20, BRASS), (8, SCARLET))
    )
    patch = slab(18, -50, 11, 11, "#48a8b0", 2)
    hide = "#b0b0cc"
    rider = both_sides(ellipse(22, 34, 14, 17, hide) + ellipse(23, 35, 9, 12, PINK))
    rider += both_sides(line("8,70 9,90", hide, 11) + line("6,93 12,93", CREAM, 3))
    rider += (
        ellipse(0, 56, 25, 16, hide) + ellipse(0, 36, 17, 16, "#c0c0d8") + eyes(0, 32, 4.6, 0.6)
    )
    trunk = limb("0,40,10 6,52,8 26,54,7 42,42,6 44,30,6", "#9c9cbc")
    basket = polygon("-19,63 19,63 15,81 -15,81", "#c88c48") + slab(-20, 62, 40, 3, "#94603e")
    basket += strokes(("-17,70 17,70", "-16,76 16,76"), "#94603e")
    ropes = both_sides(line("12,12 19,62", "#6c4838", 1.2))
    return [bag + clip(bag, gores) + patch, rider, ropes + basket + trunk]


def sheep() -> Svg:
    """It thinks that it is a cloud."""
    jitter = Jitter("fleece")
    svg = "".join(line([(x, 20), (x - 5, 44)], "#584878", 7) for x in (-26, -12, 14, 28))
    svg += ellipse(0, 0, 42, 26, WHITE)
    for step in range(13):
        turn, puff = math.tau * step / 13, jitter.vary(14)
        svg += ellipse(40 * math.cos(turn), 21 * math.sin(turn), puff, puff, WHITE)
    for x, y in ((-28, -6), (-4, 10), (2, -14), (-26, 14)):
        svg += place(line("-6,0 0,5 6,0 2,-4", "#c8b8e0"), x, y)
    head = both_sides(leaf(10, -8, 22, 20, "#786898")) + ellipse(0, 2, 17, 21, "#786898")
    head += (
        eyes(0, -2, 6, 0.7) + line("-5,13 0,16 5,13", CREAM, 1.6) + ellipse(0, -18, 15, 8, WHITE)
    )
    return svg + place(head, 44, -8, angle=8)


def sheep_cloud() -> list[Svg]:
    """It is raining on a pigeon, who came prepared."""
    drops = ((-34, 22), (-20, 30), (-4, 20), (10, 27), (26, 22), (-40, 42), (30, 44), (-36, 62))
    rain = "".join(leaf(x, y, 9, 100, "#d8f4ff") for x, y in drops)
    brolly = line("0,-12 0,22", INK, 1.5) + blob(
        "-22,0! -14,-12 0,-16 14,-12 22,0! 11,-2 0,0! -11,-2", BRASS
    )
    bird = place(pigeon(), -6, 84, 0.55) + place(brolly, -4, 52)
    return [rain + bird, place(sheep(), -2, -14, 0.82)]


def giants_slipper() -> list[Svg]:
    """His foot dangles beside the top of the beanstalk."""
    greens = ("#2c7448", "#58a850", "#b0d860")
    stem = "-74,110 -50,80 -56,40 -44,0 -54,-40 -44,-70"
    stalk = line(stem, greens[1], 9) + vine(stem, greens, 20, 2)
    leg = slab(10, -66, 36, 56, "#f4f0ff") + "".join(
        slab(x, -66, 3, 56, "#d85868", 2) for x in (13, 26, 39)
    )
    leg = (
        line("28,-12 28,16", SKIN, 26)
        + strokes(("16,-2 10,-4", "40,2 47,-1", "26,0 23,4"), INK)
        + leg
    )
    slipper = blob("50,14! 50,40 0,46 -30,40 -30,20 -6,10 18,20", "#ffb0cc") + line(
        "-28,43 0,47 48,42", CREAM, 5
    )
    for angle in (-105, -68):
        slipper += leaf(-8, 16, 38, angle, "#ffb0cc", 0.24) + leaf(
            -8, 12, 28, angle, "#f07098", 0.16
        )
    slipper += (
        eyes(-12, 24, 5, -0.5) + ellipse(-28, 32, 5, 4, "#e04870") + ellipse(52, 26, 8, 8, WHITE)
    )
    cloud = place(cumulus(3), -30, -58, 0.5) + place(cumulus(4), 28, -52, 0.55)
    return [stalk, leg, slipper + fine_dashes(10, 40, 22, (160, 185, 210), WHITE), cloud]
