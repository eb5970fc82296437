"""The dial: brass, enamel, numerals and its one hand."""

import math

from tools.art.kit import (
    Box,
    Canvas,
    Jitter,
    Point,
    Ramp,
    Svg,
    blob,
    ellipse,
    gradient,
    leaf,
    line,
    place,
    polygon,
    ring,
    star,
)
from tools.art.pieces.basics import around
from tools.art.pieces.furnishings import glint
from tools.art.pieces.inscriptions import inscription
from tools.art.pieces.vaulting import arch_stones
from tools.art.rooms.dial.wall import PALE_STONE

CENTRE = (640, 372)
NEEDLE_BOX = Box(440, 172, 400, 400)
POLISHED = ("#fff0b0", "#f0bc4c", "#b87830", "#e8b050", "#8c5428")
GOLD, TARNISH = "#f8cc60", "#8c5428"


def at(bearing: float, radius: float) -> Point:
    """A point `bearing` degrees clockwise from twelve."""
    turn = math.radians(bearing)
    return CENTRE[0] + radius * math.sin(turn), CENTRE[1] - radius * math.cos(turn)


def disc(radius: float, colours: Ramp = POLISHED) -> Svg:
    """Centred on the origin, and shaded from the upper left."""
    edge = [
        (radius * math.cos(math.tau * step / 24), radius * math.sin(math.tau * step / 24))
        for step in range(24)
    ]
    return gradient(edge, colours, (-radius * 0.7, -radius * 0.8), (radius * 0.7, radius * 0.8))


def paint_case(canvas: Canvas) -> None:
    inner, outer = ([at(bearing, radius) for bearing in range(0, 361, 12)] for radius in (250, 300))
    canvas.paint(arch_stones(inner, outer, PALE_STONE), drop=14, rim=2, mottle=0.06)
    petals = around(leaf(0, -246, 34, -90, "#d89c40", 0.42), 60)
    canvas.paint(place(petals, *CENTRE), rim=1.5, drop=3, wobble=0.15)
    beads = around(ellipse(1, -245, 4.4, 4.4, TARNISH) + ellipse(0, -246, 3.6, 3.6, "#ffe8a0"), 96)
    bezel = disc(257) + ring(0, 0, 255, 255, TARNISH, 1.5) + beads + disc(237, POLISHED[::-1])
    canvas.paint(place(bezel, *CENTRE), drop=5, wobble=0.1, mottle=0.025)


def paint_enamel(canvas: Canvas) -> None:
    enamel = disc(230, ("#283c90", "#18205c", "#141848")) + disc(
        156, ("#141c54", "#24409c", "#3068b8")
    )
    enamel += around(line("0,-34 12,-80 -6,-120 0,-154", "#6c9ce8", 0.8, 0.3), 60)
    jitter = Jitter("enamel stars")
    for _ in range(60):
        speck = star(0, -jitter.uniform(72, 146), jitter.uniform(1.6, 4.6), "#ffe8a8", 0.85)
        enamel += place(speck, angle=jitter.uniform(0, 360))
    enamel += (
        ring(0, 0, 157, 157, GOLD, 3)
        + ring(0, 0, 151, 151, GOLD, 1)
        + ring(0, 0, 219, 219, GOLD, 1.2)
    )
    enamel += around(line("0,-220 0,-228", GOLD, 1.6), 60) + around(
        star(0, -157, 8, "#fff0b0", waist=0.5), 12
    )
    enamel += around(star(0, -190, 5, "#78a8f0"), 12, 15)
    canvas.paint(place(enamel, *CENTRE), wobble=0.1, mottle=0.03)
    numerals = "".join(
        place(inscription(str(hour), "#ffe8a0", 3.5, 13), *at(hour * 30, 191), 1.72)
        for hour in range(1, 13)
    )
    canvas.paint(numerals, form=1.5, form_strength=0.3, drop=2.5, wobble=0.1, glowing=True)
    shine = blob([at(285, 226), at(310, 228), at(340, 226), at(335, 120), at(290, 120)], "#ffffff")
    canvas.wash(shine, softness=16, strength=0.13, mode="screen", colour="#b0d0ff")
    _paint_socket(canvas)
    canvas.paint(glint(*at(318, 250), 20) + glint(*at(160, 240), 10), glowing=True, wobble=0)


def _paint_socket(canvas: Canvas) -> None:
    rays = around(polygon("-7,-40 0,-70 7,-40", GOLD), 12) + around(
        polygon("-5,-40 0,-58 5,-40", "#c88838"), 12, 15
    )
    canvas.paint(
        place(rays + disc(45) + ring(0, 0, 41, 41, TARNISH, 1.2), *CENTRE), drop=3, wobble=0.1
    )
    hole = star(1, 2, 35, "#fff4c0", tips=5, waist=0.5) + star(
        0, 0, 34, "#100c28", tips=5, waist=0.5
    )
    hole += star(2, 3, 24, "#2c2444", tips=5, waist=0.5)
    canvas.paint(place(hole, *CENTRE), wobble=0.1)


def needle() -> Svg:
    """Pointing at twelve, with its pivot at the origin."""
    shaft = polygon("0,-150 17,0 -17,0", "#ff5878") + polygon("0,-150 17,0 0,0", "#d82c5c")
    shaft += polygon("0,84 17,0 -17,0", "#f4f8ff") + polygon("0,84 17,0 0,0", "#a8b8dc")
    return shaft + _needle_tip()


def _needle_tip() -> Svg:
    return star(0, -134, 33, "#e89c28", tips=5, waist=0.5) + star(
        0, -134, 26, "#ffec78", tips=5, waist=0.48
    )


def paint_needle(canvas: Canvas) -> None:
    """The engine turns this picture, so neither its light nor its shadow favours a side."""
    shaft = "".join(
        polygon([(0, end), (half, 0), (-half, 0)], colour)
        for end, tones in (
            (-150, ("#d82c5c", "#ff5878", "#ff9cac")),
            (92, ("#a8b8dc", "#dce4f8", "#ffffff")),
        )
        for half, colour in zip((19, 13, 4), tones, strict=True)
    )
    # The boss is round, to hide the star-shaped socket at every angle.
    boss = ellipse(0, 0, 41, 41, TARNISH) + ellipse(0, 0, 39, 39, GOLD)
    boss += ellipse(0, 0, 34, 34, "#c0285c") + around(ellipse(0, 25, 2.6, 2.6, "#fff0b0"), 5)
    boss += star(0, 0, 35, "#e89c28", tips=5, waist=0.52) + star(
        0, 0, 29, "#ffec78", tips=5, waist=0.5
    )
    boss += (
        ellipse(0, 0, 9, 9, TARNISH)
        + ellipse(0, 0, 7.5, 7.5, "#f0bc4c")
        + line("-5,0 5,0", TARNISH)
    )
    for piece, softness in ((shaft + _needle_tip(), 4), (boss, 2)):
        placed = place(piece, *CENTRE)
        canvas.wash(placed, softness=softness, strength=0.7, colour="#181440")
        canvas.paint(placed, wobble=0.1, mottle=0.02, glowing=True)
