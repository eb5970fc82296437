"""The stock of a cartoon: puffs, bubbles, spray and dashes, each around the origin."""

import math

from tools.art.kit import Colour, Jitter, Svg, blob, ellipse, fade, line, place, ring
from tools.art.pieces.basics import CREAM, INK
from tools.art.pieces.furnishings import droplet
from tools.art.pieces.millwork import polar

SPRAY = "#a8e4f4"


def puff(radius: float, colour: Colour, shade: Colour, *, seed: int = 0, spent: float = 0) -> Svg:
    """A round cloud. As it is `spent`, from 0 to 1, its billows drift apart and fade."""
    jitter, under, over = Jitter("puff", seed), "", ""
    for reach, count, girth in ((0.78, 15, 0.25), (0.42, 7, 0.36), (0, 1, 0.4)):
        for index in range(count):
            angle = (index + jitter.spread(0.3)) * 360 / count
            x, y = polar(jitter.vary(radius * reach, 0.12) * (1 + 0.5 * spent), angle)
            size = jitter.vary(radius * girth, 0.3) * (1 - spent * (1 - reach / 2))
            under += ellipse(x, y * 0.85, size, size, shade)
            over += ellipse(x - size * 0.1, y * 0.85 - size * 0.18, size * 0.9, size * 0.84, colour)
    curl = line(
        [polar(radius * 0.17, angle) for angle in (0, 45, 90, 135, 170)], shade, radius / 26
    )
    turns = (70 * seed + turn for turn in (20, 85, 170, 260))
    curls = "".join(place(curl, *polar(radius * 0.36, turn), angle=turn - 85) for turn in turns)
    return fade(under + over + ("" if spent else curls), 1 - spent)


def bubble(x: float, y: float, radius: float) -> Svg:
    shine = line([polar(radius * 0.66, angle) for angle in (200, 230, 260)], "#ffffff", 2)
    skin = ellipse(0, 0, radius, radius, SPRAY, 0.5) + ring(0, 0, radius, radius, "#68b0d8", 1.4)
    return place(skin + shine, x, y)


def dashes(radius: float, colour: Colour = CREAM, angles: range = range(0, 360, 40)) -> Svg:
    """The lines that fly from a pop or a bump."""
    return "".join(
        line([polar(radius, angle), polar(radius * 1.2 + 5, angle)], colour, 2.6)
        for angle in angles
    )


def spray(reach: float, progress: float, colour: Colour = SPRAY, count: int = 9) -> Svg:
    """Drops thrown up from the origin, which are back at its level when `progress` is 1."""
    jitter, svg = Jitter("spray", count), ""
    for index in range(count):
        side = 2 * index / (count - 1) - 1
        rise = jitter.uniform(0.7, 1.3) * reach * (1.2 - abs(side) / 2)
        x, y = side * reach * progress, -rise * math.sin(math.pi * progress)
        svg += place(droplet(colour), x, y, 0.8 + reach / 110, -side * 130 * (1 - progress))
    return svg


def goldfish() -> Svg:
    """Facing left, 30 px long."""
    fish = blob("-14,0! -4,-9 7,-3! 16,-9! 14,0 16,8! 7,3! -4,8", "#f87828")
    return fish + ellipse(-7, -2, 3, 3, CREAM) + ellipse(-8, -2, 1.5, 1.5, INK)
