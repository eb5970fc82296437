"""What passes the window among the stars. Each is layers round the origin."""

from tools.art.kit import Svg, blob, clip, ellipse, leaf, limb, line, place, polygon, ring, star
from tools.art.pieces.basics import BRASS, CREAM, INK, SCARLET, both_sides, slab, strokes
from tools.art.pieces.critters import PINK, eyes, mouse, shut_eyes
from tools.art.pieces.furnishings import sock
from tools.art.pieces.nursery import sleepy_moon, toy_duck
from tools.art.pieces.rooftop_life import cumulus
from tools.art.pieces.slapstick import goldfish, spotty_pants
from tools.art.rooms.climb.window.daytime import WHITE

STARLIGHT, GLASS = "#ffe070", "#b8f0ff"


def _helmet(x: float, y: float, radius: float) -> Svg:
    glint = ellipse(
        x - radius * 0.5, y - radius * 0.6, radius * 0.22, radius * 0.1, WHITE, angle=-40
    )
    return (
        ellipse(x, y, radius, radius, GLASS, 0.22) + ring(x, y, radius, radius, GLASS, 1.4) + glint
    )


def star_in_bed() -> list[Svg]:
    """It has overslept, and its alarm clock is ringing."""
    sleeper = (
        star(0, 0, 28, STARLIGHT, tips=5, waist=0.56)
        + shut_eyes(0, -2)
        + ellipse(0, 7, 3, 4, "#b04830")
    )
    sleeper += blob("-11,-14! -2,-34 18,-34! 8,-26 11,-14!", SCARLET) + ellipse(
        20, -33, 4, 4, CREAM
    )
    clock = both_sides(
        ellipse(8, -11, 5, 4, BRASS) + strokes(("16,-12 21,-17", "18,-4 24,-5"), CREAM, 1.5)
    )
    clock += (
        ellipse(0, 0, 12, 12, SCARLET)
        + ellipse(0, 0, 9, 9, CREAM)
        + line("0,-6 0,0! 4,3", INK, 1.5)
    )
    return [
        place(sleeper, -20, -10, 1, -20) + place(clock, 36, -12, 1, 14),
        place(cumulus(7), 0, 32, 0.55),
    ]


def cow_over_moon() -> list[Svg]:
    cow = strokes(("-18,6 -40,16", "-14,10 -32,24", "14,8 36,20", "18,4 42,10"), CREAM, 6)
    cow += line("-24,-6 -38,-16 -46,-12", CREAM) + ellipse(-6, 16, 8, 6, PINK)
    body = ellipse(0, 0, 27, 16, WHITE)
    cow += body + clip(body, ellipse(-14, -8, 10, 9, INK) + ellipse(6, 7, 8, 6, INK))
    head = both_sides(leaf(5, -9, 12, -60, BRASS) + leaf(8, -4, 14, 0, CREAM)) + ellipse(
        0, 0, 11, 13, WHITE
    )
    head += (
        eyes(0, -3, 4, 0.5) + ellipse(1, 9, 12, 8, PINK) + both_sides(ellipse(4, 7, 1.4, 2, INK))
    )
    cow += place(head, 29, -14)
    return [place(sleepy_moon(), 0, 42, 1.1, -14), place(cow, 0, -42, 1, -10)]


def washing_line() -> list[Svg]:
    """Two stars have hung out their smalls."""
    post = (
        star(0, 0, 15, STARLIGHT, tips=5, waist=0.55)
        + eyes(0, -1, 2.8, -0.8)
        + line("-3,5 0,6 3,5", INK, 1)
    )
    washing = line("-48,-14 0,0 48,-14", CREAM, 1.2) + place(spotty_pants(), 0, 0, 0.7)
    washing += place(sock((SCARLET, CREAM)), -30, -7, 0.6, 14) + place(
        sock(("#48a8b0", CREAM)), 28, -6, 0.6, -20
    )
    return [washing, both_sides(place(post, 50, -18))]


def fishing_mouse() -> list[Svg]:
    """On a moon of cheese, it has hooked a star."""
    cheese = ellipse(-24, 20, 32, 28, "#f8cc58")
    holes = ((-40, 14, 6), (-18, 30, 8), (-10, 8, 4), (-40, 34, 4))
    cheese += "".join(ellipse(x, y, radius, radius * 0.8, "#d89038") for x, y, radius in holes)
    angler = (
        mouse()
        + slab(-9, -15, 18, 13, WHITE)
        + slab(-3, -11, 6, 4, SCARLET, 1)
        + _helmet(0, -31, 21)
    )
    rod = line("-16,-14 16,-46 44,-48", "#d8a060", 2.4) + line("44,-48 44,14", CREAM, 0.8)
    catch = (
        star(0, 0, 16, STARLIGHT, tips=5, waist=0.55)
        + eyes(0, -1, 3, -0.8)
        + ellipse(0, 6, 2, 2, INK)
    )
    return [cheese, place(angler, -24, -6) + rod + place(catch, 43, 28, 1, 6)]


def teapot() -> list[Svg]:
    """With cups for moons."""
    china = "#78c8e8"
    pot = (
        ring(-27, -2, 11, 12, china, 5)
        + limb("18,8,13 34,2,8 42,-14,6", china)
        + ellipse(0, 0, 27, 22, china)
    )
    pot += ellipse(0, -21, 14, 4, CREAM) + ellipse(0, -27, 4, 4, CREAM) + eyes(2, -4, 5.5, 0.8)
    pot += line("-4,8 3,12 10,7", INK) + "".join(
        ellipse(x, y, 3, 3, "#e0a060") for x, y in ((46, -22), (45, -32), (38, -40))
    )
    cup = (
        ring(10, -1, 4, 4, CREAM, 2)
        + blob("-10,-7! 10,-7! 6,6 -6,6", CREAM)
        + line("-8,-2 8,-2", SCARLET)
    )
    cups = "".join(place(cup, x, y, 1, x) for x, y in ((-44, 30), (36, 30), (22, -46)))
    return [ring(0, 0, 58, 44, GLASS, 1, 0.6, -20, "2 5") + cups, place(pot, angle=-10)]


def saucer() -> list[Svg]:
    """It has come all this way for a rubber duck."""
    beam = polygon("-12,-10 12,-10 38,70 -38,70", "#c8ffb0", 0.28) + place(
        toy_duck(), 0, 44, 0.8, -20
    )
    green = "#88e060"
    alien = ellipse(0, -28, 13, 13, green) + line("-5,-28 0,-25 5,-28", INK, 1.5)
    for x, y in ((-11, -42), (0, -48), (11, -42)):
        alien += (
            line([(x / 2, -34), (x, y)], green, 3)
            + ellipse(x, y, 4.6, 4.6, WHITE)
            + ellipse(x, y + 2, 2, 2, INK)
        )
    hull = ellipse(0, -12, 50, 12, "#c0b8e0") + "".join(
        ellipse(x, -9 - abs(x) / 10, 3.4, 3, SCARLET) for x in range(-36, 37, 18)
    )
    return [beam, alien + _helmet(0, -33, 25), hull]


def goldfish_comet() -> list[Svg]:
    tail = "".join(
        limb([(20, 6 + y, 14), (-20, y * 1.4 - 8, 10), (-66, y * 2 - 30, 0)], dye)
        for y, dye in ((-12, "#f880b0"), (0, STARLIGHT), (12, "#70e0d8"))
    )
    bowl = ellipse(24, 8, 25, 25, "#58a8e0") + place(goldfish(), 24, 9, 1.2, mirror=True)
    return [tail, bowl + _helmet(24, 8, 25)]


def planet() -> list[Svg]:
    """It wears its ring as a hat."""
    globe = ellipse(0, 10, 40, 40, "#f8a868")
    bands = strokes(("-42,34 0,42 42,34", "-42,-8 0,-2 42,-8"), "#e87868", 7)
    face = (
        eyes(0, 10, 7, 0.3)
        + line("-12,25 0,33 12,25", INK, 2.4)
        + both_sides(ellipse(24, 22, 6, 4, "#f07078"))
    )
    hat = ellipse(0, 0, 58, 13, "#c8a8f8") + ring(0, 0, 49, 9, CREAM, 2)
    hat += blob("-28,1! -18,-15 0,-20 18,-15 28,1! 0,5", "#f8a868") + leaf(
        20, -4, 36, -60, "#70e0d8", 0.2
    )
    return [globe + clip(globe, bands) + face, place(hat, -3, -15, 1, -12)]
