"""The four bells of Puddlewick and their clockwork, as seen both in the belfry and close up."""

import math
from typing import NamedTuple

from tools.art.kit import (
    STENCIL,
    Colour,
    Jitter,
    Ramp,
    Svg,
    blob,
    clip,
    ellipse,
    gradient,
    leaf,
    limb,
    line,
    mix,
    place,
    polygon,
    ring,
    star,
)
from tools.art.pieces.basics import CREAM, INK, SCARLET, both_sides, slab

GOLD = ("#9c5c28", "#e8a838", "#fff0a8", "#f0b840", "#c07c2c", "#8c5030")
SILVER = ("#505c8c", "#a0b4d4", "#f8fcff", "#b4c8e0", "#7c8cb8", "#505884")
VERDIGRIS = ("#1f5c60", "#40a08c", "#b8f4d0", "#58bca0", "#30887c", "#245860")
COPPER = ("#743038", "#cc6844", "#ffd0a8", "#e08054", "#ac503c", "#703440")
FRAME_OAK = ("#48303c", "#8c6044", "#c0905c")
PROFILE = (
    "0,22 34,25 54,44 61,90 69,140 86,174 100,190! 100,200! 0,210 "
    "-100,200! -100,190! -86,174 -69,140 -61,90 -54,44 -34,25"
)


class Bell(NamedTuple):
    name: str
    size: float
    metal: Ramp
    enamel: Colour
    emblem: Svg


def sun_emblem(gape: float = 0) -> Svg:
    """Smiling, or singing with its eyes shut and its mouth `gape` of the way open."""
    eye = line("4,-5 7.5,-9 11,-5", INK, 2.2) if gape else ellipse(7, -4, 2.2, 3, INK)
    face = both_sides(eye + ellipse(12, 4, 3.6, 2.4, "#ff9860"))
    mouth = line("-7,6 0,11 7,6", INK)
    if gape:
        mouth = ellipse(0, 7, 3 + 3.5 * gape, 3 + 6 * gape, INK)
        mouth += ellipse(0, 8 + 4 * gape, 4 * gape, 3 * gape, "#b82c38")
    rays = "".join(leaf(0, 0, 39, angle, "#ffc030", 0.26) for angle in range(0, 360, 30))
    return rays + ellipse(0, 0, 22, 22, "#e88020") + ellipse(0, 0, 20, 20, "#ffe860") + face + mouth


def _fish() -> Svg:
    fins = (
        blob("12,0! 35,-18! 30,0 35,18!", "#ff7040")
        + blob("-14,-14! 2,-28! 9,-10!", "#ff7040")
        + leaf(-8, 12, 18, 50, "#ff7040")
    )
    scales = "".join(line([(x, -10), (x + 4, 0), (x, 10)], "#ffe8b0") for x in (-10, -1, 7))
    return (
        fins
        + blob("-36,1! -20,-16 2,-16 22,0! 2,16 -20,16", "#ffa848")
        + scales
        + ellipse(-21, -3, 5, 5, CREAM)
        + ellipse(-22, -3, 2.6, 2.6, INK)
    )


def _leaf() -> Svg:
    veins = "".join(both_sides(line([(0, y), (12, y - 10)], "#c8ec84", 2)) for y in (16, 4, -8))
    return place(
        leaf(0, 28, 68, -90, "#34943c", 0.44)
        + veins
        + line("0,24 0,-26", "#c8ec84", 2.4)
        + line("0,26 2,37", "#286838", 4),
        angle=32,
    )


def _star() -> Svg:
    return star(0, 2, 38, "#fffbe0", tips=5, waist=0.45) + star(
        0, 2, 22, "#ffe888", tips=5, waist=0.45
    )


BELLS = (
    Bell("sun", 1.22, GOLD, "#b82c38", sun_emblem()),
    Bell("fish", 1.08, SILVER, "#1c60b0", _fish()),
    Bell("leaf", 0.95, VERDIGRIS, "#fff4d0", _leaf()),
    Bell("star", 0.83, COPPER, "#402c84", _star()),
)


def clapper() -> Svg:
    """To be painted behind `hung_bell`, at the same place."""
    return (
        limb("0,120,8 0,214,9", "#484460")
        + ellipse(0, 217, 15, 15, "#585478")
        + ellipse(-5, 218, 4, 5, "#a8a8c8")
    )


def hung_bell(bell: Bell) -> Svg:
    """Hanging from the origin, 200 px wide and 210 tall before it is scaled by its size."""
    dark, _, shine, body = bell.metal[:4]
    skin = gradient(PROFILE, bell.metal, (-88, 0), (96, 0))
    bands = "".join(
        line([(-104, y - 7), (0, y + 3), (104, y - 7)], dark, 3, 0.75)
        + line([(-104, y - 4), (0, y + 6), (104, y - 4)], shine, 1.6, 0.8)
        for y in (42, 56, 170, 192)
    )
    for step in range(-7, 8):
        bands += ellipse(step * 7.4, 53 - step**2 * 0.06, 2, 2, shine, 0.8)
        bands += star(step * 12, 185.5 - step**2 * 0.13, 5, dark, 0.6, waist=0.45)
    jitter = Jitter("hammer marks", bell.name)
    bands += "".join(
        ellipse(
            jitter.spread(70), jitter.uniform(64, 164), 5, 2, jitter.choice((dark, shine)), 0.14
        )
        for _ in range(50)
    )
    medallion = (
        ellipse(2, 3, 49, 49, dark, 0.7)
        + ellipse(0, 0, 48, 48, shine)
        + ellipse(0, 0, 45, 45, body)
        + ellipse(0, 0, 42, 42, bell.enamel)
    )
    crown = both_sides(ring(13, 18, 10, 12, dark, 6)) + ring(0, 12, 9, 14, body, 7)
    return (
        crown + skin + clip(blob(PROFILE, STENCIL), bands) + place(medallion + bell.emblem, 0, 115)
    )


def cog(radius: float, colour: Colour, turn: float = 0) -> Svg:
    """Centred on the origin. A `turn` of 1 brings the next spoke round, so that it loops."""
    teeth = 6 * max(1, round(radius / 14))
    svg = ring(0, 0, radius * 0.76, radius * 0.76, colour, radius * 0.26)
    for tooth in range(teeth):
        svg += place(slab(-2.4, -radius, 4.8, radius * 0.2, colour, 2), angle=tooth * 360 / teeth)
    for spoke in range(3):
        svg += place(
            line([(0, -radius * 0.7), (0, radius * 0.7)], colour, radius * 0.13), angle=spoke * 60
        )
    hub = ellipse(0, 0, radius * 0.24, radius * 0.24, colour) + ellipse(
        0, 0, radius * 0.1, radius * 0.1, INK
    )
    return place(svg, angle=turn * 60) + hub


def quaver(colour: Colour) -> Svg:
    """With its head on the origin, 24 px tall."""
    return (
        ellipse(0, 0, 5.5, 4, colour, angle=-20)
        + line("4.5,-1 4.5,-20", colour)
        + limb("4.5,-20,3 11,-14,4 11,-7,1", colour)
    )


def _bird_body(tones: Ramp, wing_angle: float) -> Svg:
    tail = "".join(leaf(-12, -16, 28, angle, tones[1], 0.16) for angle in (180, 196, 212))
    feathers = "".join(
        leaf(4, -22, length, wing_angle + fan, tones[0], 0.2)
        + leaf(3, -23, length - 3, wing_angle + fan, tones[1], 0.17)
        for fan, length in ((-16, 24), (0, 29), (16, 32))
    )
    return (
        tail
        + ellipse(0, -18, 21, 17, tones[3])
        + ellipse(9, -15, 10, 11, tones[2], 0.7)
        + feathers
        + ellipse(3, -22, 2.4, 2.4, tones[2])
    )


def sleeping_bird() -> Svg:
    """A dull brass bird slumped on the origin, 38 px tall."""
    tones = [mix(tone, "#80708c", 0.28) for tone in GOLD]
    head = (
        ellipse(16, -24, 13, 12, tones[3])
        + polygon("25,-23 33,-11 21,-16", tones[0])
        + line("13,-26 17,-22 22,-25", INK, 2)
    )
    return _bird_body(tones, 168) + head


def singing_bird(phase: float) -> Svg:
    """Bright and upright on the origin, 58 px tall."""
    beat = math.sin(math.tau * phase)
    beak = leaf(20, -44, 18, -38 - 9 * beat, "#f06c30", 0.24) + leaf(
        20, -42, 15, 6 + 9 * beat, "#d85028", 0.24
    )
    crest = "".join(leaf(8, -50, 15, angle, SCARLET, 0.2) for angle in (-150, -120, -90))
    head = (
        crest
        + beak
        + ellipse(11, -41, 13, 13, GOLD[3])
        + ellipse(14, -44, 4.6, 5, CREAM)
        + ellipse(15, -44, 2.6, 3, INK)
    )
    return _bird_body(GOLD, 222 + 16 * beat) + head
