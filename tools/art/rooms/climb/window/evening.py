"""What passes the window from gold to dusk. Each is layers round the origin."""

from tools.art.kit import Svg, blob, ellipse, leaf, limb, line, place, polygon, ring, star
from tools.art.pieces.basics import BRASS, CREAM, INK, SCARLET, both_sides, slab, strokes
from tools.art.pieces.critters import eyes, mouse
from tools.art.pieces.rooftop_life import cumulus
from tools.art.pieces.vaulting import arch_curve
from tools.art.rooms.climb.window.daytime import BEAK, WHITE

RAINBOW = ("#f05858", "#f89840", "#f8e058", "#68c868", "#5098e8", "#9868d0")


def _wing() -> Svg:
    return "".join(leaf(0, 0, 34 - step * 4, -105 - step * 20, WHITE, 0.24) for step in range(4))


def flying_pig() -> list[Svg]:
    hide, dark = "#ffa8b8", "#e87898"
    pig = strokes(("-18,12 -30,24", "-8,16 -16,28", "12,14 24,26"), dark, 7)
    pig += line("-30,-2 -40,-4 -42,-12 -36,-11 -46,-2", dark, 2.4) + ellipse(-4, 0, 29, 21, hide)
    pig += ellipse(22, -6, 18, 17, hide) + blob("4,-10! 10,-24 26,-26 38,-16!", "#94603e")
    pig += leaf(12, -20, 16, -130, dark) + eyes(26, -12, 5, 0.7)
    pig += place(both_sides(ring(6, 0, 6, 6.5, BRASS, 2)), 26, -12) + ellipse(37, 0, 8, 7, dark)
    pig += (
        ellipse(35, 0, 1.3, 2.4, INK)
        + ellipse(40, 0, 1.3, 2.4, INK)
        + line("18,2 23,7 29,7", INK, 1.5)
    )
    return [pig + line("6,-6 10,10 18,13", SCARLET, 5), place(_wing(), -8, -10)]


def wet_rainbow() -> list[Svg]:
    """A mouse has painted half of it."""
    bow = ""
    for index, dye in enumerate(RAINBOW):
        radius = 62 - index * 6
        curve = arch_curve(0, 30, radius, radius, 24)
        bow += line(curve, "#8890b8", 0.7) + line(curve[: 13 + index // 2], dye, 6.4)
        x, y = curve[12 + index // 2]
        bow += line([(x, y), (x, y + 7 + index % 3 * 5)], dye, 2)
    painter = (
        mouse() + ellipse(-2, -40, 11, 4, SCARLET, angle=-12) + line("-8,-14 -22,-34", "#94603e", 3)
    )
    painter += leaf(-20, -31, 14, -125, RAINBOW[5])
    pot = slab(0, 34, 13, 13, "#8890b8", 2) + ellipse(6.5, 34, 7, 3, RAINBOW[5])
    clouds = place(cumulus(5), -46, 44, 0.32) + place(cumulus(6), 26, 56, 0.42)
    return [bow, clouds, place(painter, 34, 36) + pot]


def penguin() -> list[Svg]:
    """It has found a way to fly."""
    bird = both_sides(leaf(14, -6, 28, -15, "#383860") + ellipse(9, 32, 8, 4, BEAK, angle=30))
    bird += ellipse(0, 4, 20, 28, "#383860") + ellipse(0, 10, 14, 20, WHITE) + eyes(0, -11, 5)
    bird += polygon("-6,-5 6,-5 0,3", BEAK) + both_sides(polygon("0,8 8,4 8,12", SCARLET))
    cap = blob("-14,-19! -9,-29 9,-29 14,-19!", SCARLET) + polygon("-5,-19 0,-31 5,-19", "#48a8b0")
    cap += line("0,-30 0,-40", INK) + ellipse(0, -40, 34, 6, WHITE, 0.6)
    cap += both_sides(leaf(0, -40, 30, 0, "#4878c8", 0.14))
    return [place(bird + cap, angle=12)]


def sun() -> list[Svg]:
    """It cannot keep an ice cream for long."""
    rays = star(0, 0, 54, "#fff0a0", tips=14, waist=0.7)
    face = ellipse(0, 0, 35, 35, "#ffd840") + line("-33,-10 33,-10", INK, 2.5)
    face += both_sides(blob("3,-12! 26,-12! 22,2 8,2", INK) + line("9,-7 13,-9", WHITE, 1.5))
    face += line("-10,19 0,14 10,19", "#b04830", 2.5) + line("30,18 42,34 52,30", "#ffd840", 6)
    cone = polygon("44,16 62,16 53,44", "#c87840") + blob("42,16 46,4 58,2 64,16 54,20", "#ffc8e0")
    cone += (
        line("45,16 44,28", "#ffc8e0", 4)
        + line("61,16 62,34", "#ffc8e0", 3)
        + leaf(62, 42, 9, 90, "#ffc8e0")
    )
    return [rays, face, cone]


def dragon() -> list[Svg]:
    """Toasting a marshmallow."""
    hide, dark = "#58b880", "#2c7c6c"
    svg = blob("-26,0! -58,-34! -40,-30 -32,-44! -22,-28 -14,-6!", dark)
    svg += limb("-26,22,16 -46,32,9 -58,18,2", hide) + strokes(
        ("-30,28 -30,40", "-16,28 -12,40"), dark, 7
    )
    svg += ellipse(-22, 12, 18, 21, hide) + ellipse(-17, 15, 10, 15, "#e8f0a8")
    svg += (
        leaf(-22, -26, 14, -115, CREAM)
        + leaf(-12, -27, 14, -85, CREAM)
        + ellipse(-15, -16, 15, 14, hide)
    )
    svg += ellipse(0, -11, 13, 8, hide) + eyes(-13, -21, 4.6, 0.9) + ellipse(7, -14, 1.4, 1.4, INK)
    fire = leaf(12, -9, 34, -4, SCARLET, 0.36) + leaf(12, -9, 24, -4, "#fff070", 0.3)
    treat = line("-4,18 26,10 50,-8", "#6c4038", 2) + line("-16,8 -2,17", dark, 5)
    treat += slab(46, -19, 11, 13, WHITE) + slab(45, -18, 2, 11, "#b87040", 3)
    return [svg, fire + treat]


def stork() -> list[Svg]:
    """This baby is a hippopotamus."""
    bird = strokes(("-36,-34 -60,-18", "-36,-32 -54,-10"), BEAK, 2) + ellipse(
        -26, -38, 20, 10, WHITE, angle=-10
    )
    bird += line("-12,-42 0,-50 10,-40", WHITE, 6) + polygon("12,-43 34,-24 8,-35", BEAK)
    bird += ellipse(9, -41, 7, 7, WHITE) + eyes(9, -43, 3, 0.6) + place(_wing(), -22, -42)
    bird += leaf(20, -50, 7, -40, "#c8f0ff") + leaf(14, -54, 7, -80, "#c8f0ff")
    hide = "#9080c8"
    baby = (
        both_sides(ellipse(13, -17, 5, 6, hide)) + ellipse(0, -4, 17, 15, hide) + eyes(0, -8, 4.4)
    )
    baby += ellipse(0, 9, 22, 13, "#b0a0e0") + both_sides(ellipse(8, 4, 2, 2.6, INK))
    baby += ring(0, 18, 4, 4, BRASS, 2.4) + ellipse(0, 13, 6, 3, SCARLET)
    sling = blob("24,-30! 50,10 50,42 22,54 -8,42 -4,8", "#c8ecf8")
    return [
        bird,
        sling + ellipse(4, 54, 7, 8, hide) + ellipse(38, 55, 7, 8, hide),
        place(baby, 22, 16),
    ]


def learner_witch() -> list[Svg]:
    """Even with stabilisers, she has slid round underneath. Her cat has not."""
    skin, gown = "#a8d870", "#40285c"
    broom = line("-36,0 58,0", "#c88c58", 4) + blob("-30,-4! -62,-14! -58,0 -63,13! -30,4!", BRASS)
    broom += (
        line("-31,-4 -31,4", SCARLET, 3)
        + line("-26,0 -34,20", "#c0c8dc")
        + line("48,0 52,18", "#c0c8dc")
    )
    broom += ring(-34, 22, 6, 6, CREAM, 3) + ring(52, 20, 6, 6, CREAM, 3)
    witch = strokes(("-6,10 -10,-8 -18,-10", "2,10 0,-10 -6,-16"), BEAK, 4.5)
    witch += (
        blob("-16,6! 12,6! 14,30! 0,32!", gown)
        + line("10,26 26,16 28,2", gown, 5)
        + ellipse(28, 0, 4, 4, skin)
    )
    witch += strokes(("-2,38 -8,56", "18,38 24,56"), BEAK, 5) + ellipse(8, 40, 12, 12, skin)
    witch += eyes(8, 43, 4) + ellipse(8, 33, 3, 2.4, INK) + leaf(10, 38, 15, -10, skin)
    witch += (
        ellipse(8, 58, 20, 4, gown)
        + blob("-3,58! 19,58! 12,72 2,84! 3,70", gown)
        + line("-1,63 16,63", BRASS, 2.5)
    )
    cat = (
        line("-6,-4 -16,-10 -14,-24", INK, 3)
        + ellipse(0, -11, 9, 11, INK)
        + ellipse(0, -26, 10, 8, INK)
    )
    cat += both_sides(polygon("2,-32 10,-40 10,-26", INK)) + eyes(0, -26, 3.4, -0.8)
    return [place(layer, 0, -14, angle=-8) for layer in (broom, witch, place(cat, 26, -1))]
