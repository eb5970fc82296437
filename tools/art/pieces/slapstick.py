"""The stock of a cartoon, for gags to share: puffs, dashes, splashes, mouths and novelties."""

import math
from collections.abc import Sequence

from tools.art.kit import (
    STENCIL,
    Colour,
    Jitter,
    Point,
    Svg,
    blob,
    clip,
    ellipse,
    fade,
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
from tools.art.pieces.millwork import polar

TONGUE = "#f87890"
SUDS = "#c8f4ff"
SPRAY = "#a8e4f4"
SLIME = "#78c868"
PARTY = ("#f85868", "#ffd048", "#58c8e8", "#88dc68", "#c888f0")


def risen(svg: Svg, sunk: float = 0) -> Svg:
    """Coming up through y = 0, with `sunk` still to go."""
    return clip(rectangle(-400, -400, 800, 400, STENCIL), place(svg, 0, sunk))


def puff(x: float, y: float, radius: float, colour: Colour = CREAM) -> Svg:
    """A cloud of six even lobes."""
    cloud = around(ellipse(0, -6, 4.6, 4.6, colour), 6, x) + ellipse(0, 0, 6, 6, colour)
    return place(cloud, x, y, radius / 10)


def small_puff(x: float, y: float, size: float = 1, colour: str = CREAM) -> Svg:
    """A little cloud, about 36 wide."""
    lumps = ((-11, 2, 8), (0, -4, 11), (11, 1, 8), (1, 5, 9))
    return place("".join(ellipse(dx, dy, r, r * 0.9, colour) for dx, dy, r in lumps), x, y, size)


def lumpy_puff(x: float, y: float, size: float, colour: Colour = CREAM) -> Svg:
    """A little cloud, about twice `size` across."""
    lobes = ((-0.55, 0.1, 0.5), (0, -0.3, 0.6), (0.55, 0.05, 0.52), (0.05, 0.3, 0.5))
    return "".join(
        ellipse(x + across * size, y + down * size, radius * size, radius * size, colour)
        for across, down, radius in lobes
    )


def billow(radius: float, colour: Colour, shade: Colour, *, seed: int = 0, spent: float = 0) -> Svg:
    """A shaded cloud. As it is `spent`, from 0 to 1, its lobes drift apart and fade."""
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


def dashes(radius: float, colour: Colour = CREAM, angles: range = range(0, 360, 40)) -> Svg:
    """The lines that fly from a pop or a bump."""
    return "".join(
        line([polar(radius, angle), polar(radius * 1.2 + 5, angle)], colour, 2.6)
        for angle in angles
    )


def fine_dashes(
    x: float, y: float, radius: float, angles: Sequence[float], colour: str = INK
) -> Svg:
    """The dashes that fly from a noise or a fright. At an angle of 0, one points up."""
    dash = line([(0, -radius), (0, -radius * 1.4)], colour, 2.2)
    return "".join(place(dash, x, y, angle=angle) for angle in angles)


def bold_dashes(
    x: float, y: float, radius: float, bearings: Sequence[float], colour: Colour = CREAM
) -> Svg:
    """The lines of a noise or a fright. A bearing of 0 is straight up."""
    dash = line([(0, -radius), (0, -radius * 1.25 - 5)], colour, 2 + radius / 30)
    return "".join(place(dash, x, y, angle=bearing) for bearing in bearings)


def bang(x: float, y: float, radius: float) -> Svg:
    return star(x, y, radius, BRASS, tips=9, waist=0.55) + star(
        x, y, radius * 0.6, CREAM, tips=7, waist=0.5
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


def splash(x: float, y: float, radius: float, colour: Colour = SUDS) -> Svg:
    """A fan of drops."""
    drop = place(droplet(colour), 0, -radius, 1.5, 180)
    return "".join(place(drop, x, y, 1 - abs(turn) / 300, turn) for turn in range(-75, 76, 25))


def spray(reach: float, progress: float, colour: Colour = SPRAY, count: int = 9) -> Svg:
    """Drops thrown up from the origin, which are back at its level when `progress` is 1."""
    jitter, svg = Jitter("spray", count), ""
    for index in range(count):
        side = 2 * index / (count - 1) - 1
        rise = jitter.uniform(0.7, 1.3) * reach * (1.2 - abs(side) / 2)
        x, y = side * reach * progress, -rise * math.sin(math.pi * progress)
        svg += place(droplet(colour), x, y, 0.8 + reach / 110, -side * 130 * (1 - progress))
    return svg


def bubble(x: float, y: float, radius: float, colour: Colour = SUDS, opacity: float = 0.4) -> Svg:
    gleam = ellipse(
        x - radius * 0.4, y - radius * 0.45, radius * 0.24, radius * 0.14, "#ffffff", angle=-40
    )
    return (
        ellipse(x, y, radius, radius, colour, opacity) + ring(x, y, radius, radius, colour) + gleam
    )


def rimmed_bubble(x: float, y: float, radius: float) -> Svg:
    shine = line([polar(radius * 0.66, angle) for angle in (200, 230, 260)], "#ffffff", 2)
    skin = ellipse(0, 0, radius, radius, SPRAY, 0.5) + ring(0, 0, radius, radius, "#68b0d8", 1.4)
    return place(skin + shine, x, y)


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


def spring(start: Point, end: Point, colour: str = "#c4cce0", coils: int = 9) -> Svg:
    along, across = complex(*end) - complex(*start), 7j
    bends = [
        complex(*start)
        + along * n / coils
        + (-1) ** n * across * along / abs(along) * (0 < n < coils)
        for n in range(coils + 1)
    ]
    path = [(bend.real, bend.imag) for bend in bends]
    return line(path, INK, 4.2) + line(path, colour, 2.4)


def coil(length: float, colour: Colour = "#d0d8e8") -> Svg:
    """A spring, standing on the origin."""
    return "".join(ring(0, -length * coil / 7, 11, 4, colour, 3, angle=-12) for coil in range(8))


def spotty_pants() -> Svg:
    """Hanging by their waist from the origin."""
    cloth = blob("-20,0! 20,0! 25,28! 5,31! 0,18! -5,31! -25,28!", "#ffffff")
    spots = both_sides(ellipse(13, 10, 3.6, 3.6, PARTY[0]) + ellipse(15, 23, 3.6, 3.6, PARTY[0]))
    return cloth + spots + ellipse(0, 8, 3.6, 3.6, PARTY[0]) + limb("-20,0,4 20,0,4", PARTY[0])


def goldfish() -> Svg:
    """Facing left, 30 px long."""
    fish = blob("-14,0! -4,-9 7,-3! 16,-9! 14,0 16,8! 7,3! -4,8", "#f87828")
    return fish + ellipse(-7, -2, 3, 3, CREAM) + ellipse(-8, -2, 1.5, 1.5, INK)
