"""Bits of Mr Tatters that come off, and water for the sunflowers."""

from tools.art.cast.tatters import stilt
from tools.art.cast.tatters.puppet import straw
from tools.art.kit import Act, Box, Performer, Svg, blob, ellipse, limb, line, place, ring
from tools.art.pieces.basics import CREAM, SCARLET, slab
from tools.art.pieces.furnishings import droplet
from tools.art.pieces.slapstick import fine_dashes

WATER, FOAM = "#68bcec", "#f0ffff"
STILTS = place(stilt(), -33, angle=4) + place(stilt(), 15, angle=-4)
ELBOW = straw(0, 0, 80, 26) + straw(0, 0, -140, 26) + ellipse(0, 0, 10, 9, "#4c8c74")


def _wave(toss: float) -> Svg:
    """On its way to the left, with its wake behind it."""
    wave = blob("-22,8! -8,-12 -16,-30 -34,-30! -14,-54 18,-42 50,-16 110,-6 170,4! 70,12", WATER)
    wake = line("6,-26 30,-12 70,-2", FOAM, 2.4) + line([(90 + toss, 2), (130 + toss, 3)], FOAM, 2)
    crest = "".join(
        ellipse(x, y, 8, 7, FOAM) for x, y in ((-34, -32), (-26, -44), (-14, -52), (0, -50))
    )
    spray = "".join(
        place(droplet(FOAM), x, y + toss, 1.4, -40) for x, y in ((-50, -48), (-38, -68), (-10, -74))
    )
    return place(wave + wake + crest + spray, scale=1.5, squash=1 - toss / 60)


def _pool(size: float) -> Svg:
    ripples = "".join(ring(x, y, 24, 5, FOAM, 2) for x, y in ((-90, 0), (-10, 8), (80, -2)))
    return place(ellipse(0, 0, 150, 24, WATER) + ripples, scale=size)


def _sprinkle(shift: float) -> Svg:
    arcs = (
        [(40 - reach * t, -52 + 58 * t * t) for t in (start, start + 0.16)]
        for reach in (24, 40, 56)
        for start in (shift, shift + 0.3, shift + 0.6)
    )
    return "".join(line(arc, WATER, 3.6) for arc in arcs) + ellipse(0, 4, 30, 5, WATER)


def _begging(tilt: float) -> Svg:
    """The smallest sunflower holds out a mug for more."""
    mug = (
        ring(14, -10, 6, 6, SCARLET, 3)
        + slab(-10, -20, 20, 20, SCARLET)
        + ellipse(0, -21, 11, 3, CREAM)
    )
    arm = limb("-2,-30,6 30,-32,5 56,-52,5", "#b0a050")
    return (
        arm
        + place(mug, 58, -54, angle=tilt)
        + fine_dashes(58, -68, 22, (tilt - 30, tilt, tilt + 30), CREAM)
    )


def performers() -> list[Performer]:
    return [
        Performer(
            "bare_stilts",
            (910, 556),
            [Act("stand", [STILTS], "0")],
            Box(860, 416, 100, 148),
            scale=0.83,
        ),
        Performer("straw_elbow", (880, 380), [Act("fly", [ELBOW], "0")], Box(844, 344, 72, 64)),
        Performer(
            "ditch_water",
            (1190, 500),
            [
                Act("roll", [_wave(-5), _wave(5)]),
                Act("soak", [*map(_pool, (1, 0.75, 0.45))], "000012", 5, holds=True),
            ],
        ),
        Performer(
            "thirsty_flower",
            (320, 536),
            [
                Act("drink", [_sprinkle(0.1), _sprinkle(0.25)], "01" * 5),
                Act("beg", [_begging(-14), _begging(14)], "0011" * 4),
            ],
            Box(280, 426, 130, 124),
        ),
    ]
