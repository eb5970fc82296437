"""An eagle chick in flying goggles, who would rather go some other way."""

from tools.art.kit import (
    Act,
    Box,
    Jitter,
    Performer,
    Svg,
    blob,
    ellipse,
    leaf,
    line,
    place,
    polygon,
    ring,
)
from tools.art.pieces.basics import CREAM, INK, OAK, SCARLET, both_sides, slab
from tools.art.pieces.critters import eyes
from tools.art.pieces.slapstick import puff

BOX = Box(880, 560, 100, 88)
DOWN, BEAK = "#f0e8f0", "#ffa830"


def performer() -> Performer:
    sitting = _chick() + _nest()
    jump = (
        sitting,
        *(place(_chick(wings), 0, -18) + _nest() for wings in (-50, 30)),
        _on_elastic(-76, -56, -50),
        _on_elastic(-150, 44, -150),
        _on_elastic(-64, -130, 60),
        *(place(_chick(20), 0, -36, angle=180 + kick) + _nest() for kick in (-12, 12)),
    )
    stop = line("34,-10 34,-74", CREAM, 3) + ellipse(34, -82, 17, 17, CREAM)
    stop += place(_bus(), 34, -77, 0.3)
    passing = [(-190, -1, -30), (-90, -1, 20), (30, 0, -30), (160, 1, 20)]
    bus = (
        sitting,
        stop + sitting,
        *(
            stop + _chick(-60, glance) + _nest() + place(_winged_bus(flap), x, -24 - flap / 5)
            for x, glance, flap in passing
        ),
        stop + _chick(glance=1) + _nest() + puff(62, -30, 15, "#a8a0b8"),
    )
    acts = (
        Act("jump", jump, "01212123344445567676700", 9),
        Act("bus", bus, "01111223345566660", 7),
    )
    return Performer("eagle_chick", (930, 628), acts, still=BOX)


def _chick(wings: float | None = None, glance: float = -1) -> Svg:
    """`wings` is the angle at which they are held out, if they are."""
    stubs = "" if wings is None else both_sides(leaf(12, -24, 22, wings, DOWN, 0.3))
    legs = both_sides(line("6,-8 8,6! 15,8", BEAK, 3)) if stubs else ""
    body = ellipse(0, -20, 17, 16, DOWN) + ellipse(0, -40, 14, 13, DOWN)
    helmet = blob("-15,-40! -11,-53 0,-57 11,-53 15,-40! 0,-46", OAK[1])
    goggles = eyes(-1, -42, 5, glance) + place(both_sides(ring(6, 0, 6, 6, "#e0a840", 2)), -1, -42)
    return stubs + legs + body + helmet + goggles + polygon("-6,-35 3,-35 -4,-25", BEAK)


def _on_elastic(x: float, y: float, angle: float) -> Svg:
    elastic = line([(-10, -10), (x / 2, y / 2 - 16), (x, y)], "#f86890", 3)
    return elastic + _nest() + place(_chick(-40), x, y, angle=angle)


def _nest() -> Svg:
    jitter, svg = Jitter("twigs"), blob("-34,-14! 34,-14! 24,4 -24,4", OAK[0])
    for _ in range(46):
        twig = line("-12,0 12,0", jitter.choice((*OAK[1:], "#e0b878")), 1.8)
        svg += place(twig, jitter.spread(25), jitter.uniform(-15, 2), 1, jitter.spread(26))
    return svg


def _bus() -> Svg:
    windows = "".join(
        slab(x, y, 9, 7, "#fff0a0", 2) for x in range(-30, 30, 17) for y in (-36, -20)
    )
    wheels = both_sides(ellipse(22, 2, 8, 8, INK) + ellipse(22, 2, 3, 3, CREAM))
    return slab(-36, -40, 72, 38, SCARLET, 8) + windows + wheels


def _winged_bus(flap: float) -> Svg:
    wing = "".join(leaf(-4, -26, 46, 210 - flap + fan, CREAM, 0.16) for fan in (-14, 0, 14))
    return _bus() + wing + puff(-56, -4, 8, "#a8a0b8")
