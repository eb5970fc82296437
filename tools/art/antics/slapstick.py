"""The stock of the joke shop: mouths, puffs, bangs and splashes, for gags to share."""

import math

from tools.art.kit import (
    STENCIL,
    Colour,
    Svg,
    blob,
    clip,
    ellipse,
    limb,
    line,
    place,
    polygon,
    rectangle,
    ring,
    star,
)
from tools.art.pieces.basics import BRASS, CREAM, INK, around, both_sides
from tools.art.pieces.furnishings import droplet

TONGUE = "#f87890"
SUDS = "#c8f4ff"
SLIME = "#78c868"
PARTY = ("#f85868", "#ffd048", "#58c8e8", "#88dc68", "#c888f0")


def risen(svg: Svg, sunk: float) -> Svg:
    """Coming up through y = 0, with `sunk` still to go."""
    return clip(rectangle(-400, -400, 800, 400, STENCIL), place(svg, 0, sunk))


def gape(x: float, y: float, rx: float, ry: float, teeth: int = 0) -> Svg:
    """An open mouth, with that many pointed teeth in each jaw."""
    hole, half = ellipse(0, 0, rx, ry, "#581c38"), rx / max(teeth, 1)
    middles = [(2 * index + 1) * half - rx for index in range(teeth)]
    fangs = "".join(
        polygon([(at - half, jaw * ry), (at + half, jaw * ry), (at, jaw * ry * 0.25)], "#ffffff")
        for at in middles
        for jaw in (-1, 1)
    )
    return place(hole + clip(hole, ellipse(0, ry, rx * 0.7, ry * 0.6, TONGUE) + fangs), x, y)


def smile(x: float, y: float, half_width: float, curve: float = 4) -> Svg:
    return line([(x - half_width, y), (x, y + curve), (x + half_width, y)], INK, 2)


def tongue(x: float, y: float, length: float, waggle: float, width: float = 14) -> Svg:
    """Hanging from (x, y), with its tip swung aside by `waggle`."""
    spine = [(0, 0), (-waggle / 2, length / 2), (waggle, length)]
    flesh = line(spine, TONGUE, width) + line(spine[:2], "#d04868", 1.5)
    return place(flesh, x, y)


def hand(x: float, y: float, colour: Colour, angle: float = 0) -> Svg:
    fingers = "".join(
        place(line("0,0 0,-14", colour, 5), angle=turn) for turn in (-60, -20, 10, 40)
    )
    return place(fingers + ellipse(0, 0, 8, 8, colour), x, y, angle=angle)


def puff(x: float, y: float, radius: float, colour: Colour = CREAM) -> Svg:
    cloud = around(ellipse(0, -6, 4.6, 4.6, colour), 6, x) + ellipse(0, 0, 6, 6, colour)
    return place(cloud, x, y, radius / 10)


def bang(x: float, y: float, radius: float) -> Svg:
    return star(x, y, radius, BRASS, tips=9, waist=0.55) + star(
        x, y, radius * 0.6, CREAM, tips=7, waist=0.5
    )


def splash(x: float, y: float, radius: float, colour: Colour = SUDS) -> Svg:
    """A fan of drops."""
    drop = place(droplet(colour), 0, -radius, 1.5, 180)
    return "".join(place(drop, x, y, 1 - abs(turn) / 300, turn) for turn in range(-75, 76, 25))


def bubble(x: float, y: float, radius: float, colour: Colour = SUDS, opacity: float = 0.4) -> Svg:
    gleam = ellipse(
        x - radius * 0.4, y - radius * 0.45, radius * 0.24, radius * 0.14, "#ffffff", angle=-40
    )
    return (
        ellipse(x, y, radius, radius, colour, opacity) + ring(x, y, radius, radius, colour) + gleam
    )


def notes(x: float, y: float, beat: int) -> Svg:
    """A pair of quavers, which swap places on each beat."""
    note = ellipse(0, 0, 6, 4.4, CREAM, angle=-20) + line("5,0 5,-19! 13,-12", CREAM, 2.4)
    bob = 8 if beat % 2 else -8
    return place(note, x - 14, y + bob, angle=-12) + place(note, x + 14, y - bob, angle=12)


def seeing_stars(x: float, y: float, turn: float) -> Svg:
    orbit = (turn + index * math.tau / 3 for index in range(3))
    return "".join(
        star(x + 30 * math.cos(at), y + 8 * math.sin(at), 8, BRASS, tips=5, waist=0.5)
        for at in orbit
    )


def spring(length: float, colour: Colour = "#d0d8e8") -> Svg:
    """Standing on the origin."""
    return "".join(ring(0, -length * coil / 7, 11, 4, colour, 3, angle=-12) for coil in range(8))


def spotty_pants() -> Svg:
    """Hanging by their waist from the origin."""
    cloth = blob("-20,0! 20,0! 25,28! 5,31! 0,18! -5,31! -25,28!", "#ffffff")
    spots = both_sides(ellipse(13, 10, 3.6, 3.6, PARTY[0]) + ellipse(15, 23, 3.6, 3.6, PARTY[0]))
    return cloth + spots + ellipse(0, 8, 3.6, 3.6, PARTY[0]) + limb("-20,0,4 20,0,4", PARTY[0])
