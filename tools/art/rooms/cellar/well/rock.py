"""The shapes that dripping water leaves: spikes, skirts of flowstone, columns and crystals."""

import math

import numpy as np

from tools.art.kit import (
    Canvas,
    Colour,
    Jitter,
    Point,
    Points,
    Ramp,
    Svg,
    blob,
    clip,
    ellipse,
    fade,
    limb,
    line,
    mix,
    place,
    polygon,
    ramp,
    spline,
)

LIMESTONE = ("#34306c", "#585490", "#7c84ac", "#a8c4c4")
FRAME = ("#0f122c", "#1a1c40", "#282c58")
WATER = ("#20a8a8", "#58f0cc", "#e0fff0")
WEED = ("#1c5058", "#2c8070", "#68bc84", "#c0e888")
MIST = "#b8f4b8"
AMETHYST = ("#8048b8", "#d078e0", "#ffd0f4")


def spike(x: float, y: float, length: float, width: float, colours: Ramp) -> Svg:
    """A knobbly cone rooted at (x, y). It hangs, or stands if `length` is negative."""
    jitter = Jitter("spike", x, y)
    lean = jitter.spread(0.07) * length
    girths = (1.25, 0.8, 0.62, 0.42, 0.3, 0.1) if length > 0 else (1.3, 0.9, 0.76, 0.56, 0.46, 0.26)
    spine = [
        (x + lean * (step / 5) ** 2, y + length * step / 5, jitter.vary(width * girth, 0.14))
        for step, girth in enumerate(girths)
    ]
    tip_x, tip_y, tip = spine[-1]
    body = ramp(colours, jitter.uniform(0.35, 0.65))
    svg = limb(spine, body) + ellipse(tip_x, tip_y, tip / 2, tip * 0.7, body)
    svg += limb([(a + w * 0.3, b, w * 0.36) for a, b, w in spine], colours[0], 0.4)
    svg += limb([(a - w * 0.22, b, w * 0.16) for a, b, w in spine], colours[-1], 0.55)
    for a, b, w in spine[1:-1]:
        band = [(a - w * 0.46, b, 0.3), (a, b + w * 0.14, 0.6 + w * 0.06), (a + w * 0.46, b, 0.3)]
        svg += limb(band, colours[0], 0.35)
    return svg


def fringe(edge: Points, length: float, width: float, colours: Ramp, count: int) -> Svg:
    """Spikes along a curve: a few long ones among many short."""
    curve = spline(edge, closed=False, steps=24)
    jitter = Jitter("fringe", *curve[0], length)
    svg = ""
    for index in jitter.sample(range(count), count):
        x, y = curve[int((index + jitter.random()) / count * len(curve))]
        size = 0.3 + 0.7 * jitter.random() ** 2
        svg += spike(x, y, length * size, width * (0.45 + 0.55 * size), colours)
    return svg


def skirt(x: float, y: float, half: float, drop: float, colours: Ramp) -> Svg:
    """A dome of flowstone that runs over in fingers, like icing down a cake."""
    jitter = Jitter("skirt", x, y)
    tone = jitter.uniform(0.45, 0.8)
    count = max(4, int(half / 5.5))
    shadow = fingers = ""
    for across in sorted(np.linspace(-0.9, 0.9, count), key=abs, reverse=True):
        girth, reach = jitter.vary(half * 2.3 / count), drop * jitter.uniform(0.55, 1.2)
        foot, at = y + reach - across**2 * drop * 0.25, x + across * half
        spine = [
            (x + across * half * 0.45, y - drop * 0.22, girth * 0.6),
            (x + across * half * 0.9, y + reach * 0.16, girth),
            (at, (y + foot) / 2 + reach * 0.12, girth * 0.9),
            (at, foot, girth * 0.45),
        ]
        colour = ramp(colours, tone - across * 0.16 + jitter.spread(0.08))
        shadow += limb([(a + 1, b + 7, w * 1.25) for a, b, w in spine], colours[0])
        fingers += limb(spine, colour) + ellipse(at, foot, girth * 0.23, girth * 0.36, colour)
        shine = [(a - w * 0.2, b, w * 0.14) for a, b, w in spine[:3]]
        fingers += limb(shine, colours[-1], 0.4)
    cap = ellipse(x, y - drop * 0.1, half * 0.62, drop * 0.16, ramp(colours, tone + 0.08))
    return fade(shadow, 0.6) + fingers + cap


def column(x: float, foot: float, width: float, colours: Ramp, lean: float = 0) -> Svg:
    """Floor has met roof, at a waist `width` across."""
    jitter = Jitter("column", x, foot)

    def section(y: float) -> tuple[float, float, float]:
        height = 1 - y / foot
        return x + lean * height, y, width * (1 + 5.2 * (height - 0.46) ** 2)

    spine = [section(y) for y in np.linspace(-20, foot, 7)]
    svg = limb(spine, ramp(colours, 0.3))
    y = foot - width * 0.42
    while y > -20:
        middle, _, girth = section(y)
        svg += skirt(middle, y, jitter.vary(girth * 0.56, 0.1), width * 0.6, colours)
        y -= jitter.vary(width * 0.56, 0.3)
    return svg


def flowstone(outline: Points, size: float, colours: Ramp) -> Svg:
    """A cliff that is all skirts, each hanging over the one below."""
    edge = spline(outline)
    (left, top), (right, bottom) = edge.min(axis=0), edge.max(axis=0)
    jitter = Jitter("flowstone", left, top)
    skirts = "".join(
        skirt(
            x + jitter.spread(size * 0.5),
            y + jitter.spread(size * 0.4),
            jitter.vary(size, 0.35),
            jitter.vary(size * 1.3, 0.3),
            colours,
        )
        for y in np.arange(bottom, top - size, -size * 1.1)
        for x in np.arange(left, right + size, size * 1.4)
    )
    backing = blob(outline, ramp(colours, 0.25))
    return backing + clip(backing, skirts)


def crystals(x: float, y: float, size: float, turn: float = 0, colours: Ramp = AMETHYST) -> Svg:
    jitter = Jitter("crystals", x, y)
    prism = (
        polygon("-8,0 -13,-74 0,-100 13,-74 8,0", colours[1])
        + polygon("3,0 4,-72 0,-100 13,-74 8,0", colours[0])
        + polygon("-13,-74 0,-100 4,-72", colours[2])
        + line("-5,-14 -8,-64", colours[2], 2, 0.7)
    )
    cluster = "".join(
        place(prism, angle / 4, 0, jitter.vary(1 - abs(angle) / 110), angle + jitter.spread(6))
        for angle in (-28, 30, 2, -58, 56)
    )
    return place(cluster, x, y, size / 100, turn)


def glowcaps(x: float, y: float, size: float, colour: Colour) -> Svg:
    """A huddle of thin toadstools. Paint them glowing."""
    jitter = Jitter("glowcaps", x, y)
    svg = ""
    for across in (-9, 11, -17, 2):
        rise, top = jitter.uniform(12, 30), across * 1.5
        svg += line([(across / 2, 0), (across, -rise / 2), (top, -rise)], MIST, 1.8, 0.8)
        cap = blob("-8,1! -5,-5 0,-7 5,-5 8,1!", colour) + ellipse(-2, -3.5, 2, 1.2, "#fffbe0")
        svg += place(cap, top, -rise, rise / 26, across)
    return place(svg, x, y, size)


def paint_afloat(canvas: Canvas, svg: Svg, foot: Point, half: float, strength: float = 0.4) -> None:
    """The reflection of something that stands in the lake, and the bright ring round it."""
    x, y = foot
    mirrored = place(place(svg, 0, -y), 0, y, squash=-0.7)
    slats = "".join(
        ellipse(x + 9 * math.sin(row * 2.4), y + row * 5, half * 2.4, 3 - row / 18, "#000000")
        for row in range(44)
    )
    canvas.paint(fade(clip(slats, mirrored), strength), wobble=2)
    canvas.paint(ellipse(x, y + 1, half + 9, 3 + half * 0.09, mix(*WATER[1:], 0.5), 0.6), wobble=1)
