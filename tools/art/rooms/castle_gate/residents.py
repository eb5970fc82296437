"""Who lives at the gate, and what they leave lying about."""

import math

from tools.art.kit import (
    STENCIL,
    Canvas,
    Point,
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
)
from tools.art.pieces.basics import BRASS, CREAM, INK, OAK, SCARLET, both_sides, slab, striped
from tools.art.pieces.critters import PINK, eyes, shut_eyes, snores
from tools.art.pieces.furnishings import droplet
from tools.art.pieces.solid import paint_solid

SCALES, BELLY = "#9878d8", "#e8d0f0"
ARMOUR, JOINT = "#c0c8e0", "#707898"
ROCK, BANNER_RED = "#a8b8b4", "#c03858"
GARGOYLE, SENTRY = (640, 206), (1188, 548)
# Where the banner hangs, its size and its slant.
BANNER = (414, 292, 1, 2.6)
WATERLINE = 505


def paint(canvas: Canvas) -> None:
    canvas.paint(place(_banner(), *BANNER), form=5, drop=4, wobble=0.25)
    canvas.shade(*SENTRY, 38, 6.4)
    canvas.paint(place(snores(0.5), 1210, 400), glowing=True, wobble=0)
    for x, y, size in ((790, 540, 1), (818, 544, 1), (838, 548, 0.4)):
        paint_solid(canvas, _milk_bottle(), x, y, size, shadow=14 * size)
    mat = polygon("-62,-10 62,-10 72,12 -72,12", "#c89050") + line(
        "-56,-6 56,-6! 63,8! -63,8! -56,-6", SCARLET, 2
    )
    mat += place(
        ellipse(0, 4, 22, 11, OAK[0])
        + "".join(leaf(0, 0, 44, angle, OAK[0], 0.16) for angle in (-150, -90, -30)),
        0,
        3,
        1,
        squash=0.24,
    )
    paint_solid(canvas, mat, 640, 545)


def paint_gargoyle(canvas: Canvas, head: Svg = "", flap: float = 0) -> None:
    """`head` takes the place of its usual one."""
    figure = _gargoyle_body(flap) + (head or place(gargoyle_head(), 0, -29))
    canvas.paint(place(figure, *GARGOYLE), form=5, rim=1.5, drop=5, wobble=0.25)


def paint_sentry(canvas: Canvas, head: Svg = "", *, hugs: bool = True) -> None:
    """`head` takes the place of its nodding helmet."""
    paint_solid(canvas, _sentry(head or place(helmet(), 2, -106, 1, 14), hugs), *SENTRY)


def paint_bather(
    canvas: Canvas, phase: float, sunk: float = 0, duck_at: Point = (162, 504)
) -> None:
    """The moat monster, in a shower cap, with a rubber duck."""
    bob = math.sin(math.tau * phase)
    rings = "".join(
        ring(x, 503, 22 + 14 * phase, 4 + 3 * phase, "#c0ffe0", 1.5, 1 - phase) for x in (216, 276)
    )
    canvas.paint(rings, glowing=True, wobble=0.2)
    hump = "".join(leaf(276, 498, 36, angle, PINK, 0.2) for angle in (-140, -106, -72, -40))
    hump += limb("256,502,15 264,484,15 288,484,15 297,502,14", SCALES) + limb(
        "316,502,10 322,488,7 317,474,1", SCALES
    )
    neck = limb([(216, 503, 30), (222, 474, 23), (212, 450, 20), (208 + bob * 2, 426, 22)], SCALES)
    neck += limb("208,503,10 214,474,8 204,446,6", BELLY)
    foam = "".join(
        ellipse(x, 502 - x % 5, 5 + x % 3, 5, "#ffffff")
        for x in (198, 206, 215, 224, 233, 254, 262, 293, 301)
    )
    bather = hump + neck + place(_bather_head(), 206 + bob * 2, 424 + bob * 1.5, 1, bob * 4 - 6)
    if sunk:
        bather = clip(rectangle(0, 0, 400, WATERLINE, STENCIL), place(bather, 0, sunk))
    paint_solid(canvas, bather + foam)
    duck = (
        blob("-12,-8 0,-11 14,-14! 10,0 -8,1", "#ffd830")
        + ellipse(-7, -17, 7, 7, "#ffd830")
        + leaf(-12, -16, 9, 175, "#f87828", 0.4)
    )
    paint_solid(
        canvas,
        place(
            duck + ellipse(-8, -19, 1.3, 1.3, INK),
            duck_at[0],
            duck_at[1] - bob * 1.5,
            1,
            -bob * 8,
            mirror=True,
        ),
    )


def _bather_head() -> Svg:
    svg = ellipse(0, -4, 21, 18, SCALES) + ellipse(-16, 5, 22, 13, SCALES) + eyes(-4, -7, 5.4, -0.4)
    svg += (
        line("-30,9 -14,12 0,6", INK, 1.8)
        + ellipse(-30, 0, 1.6, 2, INK)
        + ellipse(8, 4, 4.4, 3, PINK)
    )
    cap = blob("-21,-16! -20,-31 2,-39 23,-28 22,-11!", "#ffb0c8")
    cap += "".join(
        ellipse(x, y, 2.6, 2.6, CREAM) for x, y in ((-12, -26), (0, -32), (4, -22), (14, -26))
    )
    return (
        svg + cap + "".join(ellipse(x, -15 + x * 0.12, 4.4, 3.4, CREAM) for x in range(-21, 24, 7))
    )


def _gargoyle_body(flap: float) -> Svg:
    wing = blob("12,-14! 30,-44 58,-40! 50,-26! 54,-12! 40,-12! 32,2!", "#788c98") + line(
        "30,-40 40,-14", INK, 1, 0.4
    )
    svg = (
        both_sides(place(wing, angle=-flap))
        + ellipse(0, 2, 22, 20, ROCK)
        + slab(-28, 17, 56, 6, "#d8c0b0")
    )
    svg += both_sides(ellipse(15, 16, 9, 6, ROCK))
    return svg + striped(
        limb("-19,-12,11 0,-6,12 19,-12,11", CREAM) + limb("12,-8,11 17,6,11 15,22,12", CREAM),
        (SCARLET, "#ffd868"),
        5,
        60,
    )


def gargoyle_head(gape: float = 0) -> Svg:
    """It has a cold: a red nose and a drip. It shuts its eyes to open its mouth."""
    svg = both_sides(limb("10,-13,8 17,-23,5 13,-33,1", CREAM) + leaf(15, -1, 19, -20, ROCK))
    svg += ellipse(0, 0, 21, 18, ROCK)
    if gape:
        svg += both_sides(line("13,-10 4,-6! 13,-3", INK, 2.2))
        svg += ellipse(0, 11, 4 + 5 * gape, 2 + 6 * gape, INK)
        return svg + ellipse(0, 1, 6.4 + 2 * gape, 5 + gape, "#f06060")
    svg += eyes(0, -5, 5) + both_sides(line("2,-11 11,-7", "#788c98", 4))
    svg += line("-9,12 0,9 9,12", INK, 1.6) + ellipse(0, 3, 6.4, 5, "#f06060")
    return svg + place(droplet("#a8e8ff"), 3, 13, 0.7)


def arms_biscuit() -> Svg:
    """With one bite gone."""
    biscuit = ellipse(0, 62, 16, 16, "#f8d088") + ellipse(0, 62, 6, 6, "#e04048")
    biscuit += ellipse(13, 53, 7, 7, BANNER_RED)
    return biscuit + ring(0, 62, 11, 11, OAK[1], 1.4, dashes="1.5 6")


def arms_crown() -> Svg:
    return polygon("-13,38 -16,19 -7,28 0,15 7,28 16,19 13,38", "#ffd868")


def _banner() -> Svg:
    """The castle's arms: a biscuit under a crown."""
    cloth = blob("-28,0! 28,0! 27,60 29,118! 0,100! -29,118! -27,60", BANNER_RED)
    trim = clip(cloth, line("-22,0 -22,120", BRASS, 2.4) + line("22,0 22,120", BRASS, 2.4))
    return cloth + trim + arms_biscuit() + arms_crown() + line("-34,0 34,0", BRASS, 5)


def _sentry(head: Svg, hugs: bool) -> Svg:
    """A suit of armour, asleep on its feet, with a teddy bear."""
    svg = line("-34,0 -26,-176", OAK[2], 4.4) + leaf(-26, -170, 30, -88, ARMOUR, 0.26)
    svg += both_sides(
        limb("11,-58,19 13,-30,14 12,-6,13", ARMOUR)
        + ellipse(13, -32, 8, 6, JOINT)
        + blob("4,0! 8,-11 30,0!", ARMOUR)
    )
    svg += (
        ellipse(0, -80, 26, 30, ARMOUR)
        + line("-22,-62 0,-56 22,-62", JOINT, 5)
        + both_sides(ellipse(24, -100, 12, 9, JOINT))
    )
    svg += line("-26,-96 -36,-80 -30,-70", ARMOUR, 11)
    cuddled = place(bear(), 8, -78, 1.15, -12) if hugs else ""
    return svg + head + cuddled + line("28,-96 31,-76 12,-70", JOINT, 9)


def helmet(*, awake: bool = False) -> Svg:
    svg = limb("0,-36,5 10,-52,13 28,-44,9 32,-30,1", SCARLET)
    svg += blob("-18,2! -19,-24 0,-40 19,-24 18,2!", ARMOUR) + slab(-14, -23, 28, 11, "#f8e0c8")
    svg += eyes(0, -18, 6.4) if awake else shut_eyes(0, -19)
    return svg + "".join(line([(x, -6), (x, -1)], JOINT, 2) for x in (-9, -3, 3, 9))


def bear() -> Svg:
    svg = both_sides(ellipse(7, -21, 4, 4, OAK[2]) + ellipse(7, 10, 4, 5, OAK[2]))
    svg += ellipse(0, 1, 9, 11, OAK[2]) + ellipse(0, -14, 9, 8, OAK[2])
    return svg + both_sides(ellipse(3.4, -16, 1.2, 1.2, INK)) + ellipse(0, -12, 2, 1.5, INK)


def _milk_bottle() -> Svg:
    bottle = blob("-11,0! -11,-30 -6,-42 -6,-52! 6,-52! 6,-42 11,-30 11,0!", "#fffaf0")
    return bottle + slab(-7, -55, 14, 4, SCARLET, 2)
