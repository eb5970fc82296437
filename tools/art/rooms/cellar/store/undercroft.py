"""The long aisle: a brick floor, oak ribs, and tuns and racks that fade into the haze."""

from functools import partial

from tools.art.kit import (
    Canvas,
    Colour,
    Haze,
    Jitter,
    Point,
    Svg,
    blob,
    clip,
    ellipse,
    leaf,
    line,
    place,
    polygon,
    ramp,
    rectangle,
    rounded,
)
from tools.art.pieces.basics import CREAM, INK, slab, timber
from tools.art.pieces.furnishings import lantern
from tools.art.rooms.cellar.store.plan import AMBER, OLD_OAK, PINE, VANISHING, air, seen
from tools.art.rooms.cellar.store.tuns import GREAT_RADIUS, GREAT_TUN, cradle, tun

BRICKS = ("#8c5854", "#a86c54", "#bc8860", "#c8a070")
STRAW = ("#b88438", "#e4b850", "#fce490")
ROOF = ("#302444", "#403050", "#543c54")
GLASS = ("#2c7860", "#58a058", "#b83c58", "#e8a030", "#4c70b0")
# The nearness of each bay, from the far end.
BAYS = (0.11, 0.15, 0.2, 0.27, 0.38, 0.56)
LANTERNS = (0.2, 0.3, 0.47)
DRIFTS = (
    (380, 566, 70),
    (470, 512, 100),
    (770, 500, 80),
    (1010, 600, 70),
    (150, 610, 130),
    (590, 420, 50),
    (800, 660, 110),
    (470, 680, 90),
    (1150, 650, 130),
)


def paint_roof(canvas: Canvas) -> None:
    x, y = VANISHING
    jitter, planks = Jitter("roof"), ""
    for degrees in range(0, 360, 5):
        tone = ramp(ROOF, jitter.random())
        planks += place(polygon("0,0 900,0 900,72", tone), x, y, angle=degrees)
    canvas.paint(rectangle(0, 0, 1280, 720, OLD_OAK[0]) + planks)
    canvas.glow(x - 20, y + 10, 140, "#d86c30", 0.75)
    # Lamplight on the boards shows up the hams that hang in front of them.
    canvas.glow(220, 140, 130, "#c87040", 0.7, 0.7)
    canvas.glow(x - 10, y, 90, AMBER, 1)


def _on_floor(along: float, across: float) -> Point:
    """The bricks are laid on the slant, in units of a brick's width."""
    depth = 1 + (along + across) * 0.042
    return seen((along - across) * 26, 0, 1 / max(depth, 0.55))


def paint_floor(canvas: Canvas) -> None:
    jitter, bricks = Jitter("bricks"), ""
    for row in range(-36, 64):
        for column in range(-36, 64):
            # Herringbone: in every four squares, one brick starts each way.
            step = (row - column) % 4
            if step not in (0, 3) or not -10 < row + column < 70:
                continue
            long, wide = (1.88, 0.88) if step == 0 else (0.88, 1.88)
            corners = ((0, 0), (long, 0), (long, wide), (0, wide))
            tone = ramp(BRICKS, jitter.triangular(0, 1))
            bricks += rounded([_on_floor(row + u, column + v) for u, v in corners], tone, 0.6)
    ground = polygon("0,420 690,312 770,312 1280,420 1280,720 0,720", "#74505c")
    canvas.paint(
        ground + clip(ground, bricks), haze=Haze(AMBER, 330, 480, 0.95, 0), mottle=0.03, wobble=0.3
    )
    canvas.wash(
        polygon("700,320 760,320 800,600 440,600", INK),
        softness=30,
        mode="dodge",
        colour=AMBER,
        strength=0.25,
    )


def straw(x: float, y: float, reach: float) -> Svg:
    jitter, svg = Jitter("straw", x, y), ""
    for _ in range(int(reach * 1.3)):
        at = jitter.gauss(x, reach * 0.45), jitter.gauss(y, reach * 0.08)
        angle = jitter.choice((0, 180)) + jitter.spread(26)
        svg += leaf(*at, jitter.vary(y / 22, 0.4), angle, ramp(STRAW, jitter.random()), 0.06)
    return svg


def paint_straw(canvas: Canvas) -> None:
    canvas.paint("".join(straw(*drift) for drift in DRIFTS), drop=1.5, wobble=0.1)


def _rib() -> Svg:
    """A pair of crucks with their collar, about the vanishing point."""
    return (
        timber("-420,-250,26 -110,-236,30 200,-262,26", OLD_OAK, 14)
        + timber("-110,-240,20 -104,-330,18 -110,-420,20", OLD_OAK)
        + timber("-560,310,44 -570,20,36 -450,-240,42 -110,-430,34", OLD_OAK, 26)
        + timber("250,310,40 270,20,34 190,-250,40 -110,-430,34", OLD_OAK, 26)
    )


def bottle(colour: Colour) -> Svg:
    return (
        blob("-11,0! -12,-26 -4,-38 -4,-52! 4,-52! 4,-38 12,-26 11,0!", colour)
        + slab(-3, -57, 6, 5, PINE[2], 1)
        + slab(-7, -22, 14, 11, CREAM, 1)
        + line("-7,-27 -3,-34", CREAM, 2, 0.7)
    )


def _rack(nearness: float) -> Svg:
    """Standing on the origin, and leaning on its neighbour."""
    jitter = Jitter("rack", nearness)
    svg = rectangle(0, -470, 170, 450, OLD_OAK[0], 0.6)
    for y in range(-30, -480, -88):
        svg += "".join(
            place(bottle(jitter.choice(GLASS)), x, y, jitter.vary(1.15), jitter.spread(7))
            for x in range(22, 170, 30)
        )
        svg += timber([(-14, y, 13), (80, y + 8, 13), (180, y + 2, 13)], PINE, 3)
    svg += timber("0,0,16 4,-250,14 -4,-500,14", PINE)
    return place(svg, angle=jitter.uniform(-7, -2))


def paint_aisle(canvas: Canvas) -> None:
    pear = blob("0,-46 9,-36 11,-22 21,-2 0,14 -21,-2 -11,-22 -9,-36", "#b8c850")
    plum = ellipse(0, -12, 20, 26, "#7c4890") + ellipse(-7, -20, 4, 8, "#b888c8")
    stalk = leaf(0, -40, 22, -40, "#3c7c48")
    canvas.paint(place(tun(46), 742, 282), haze=air(0.1))
    for index, nearness in enumerate(BAYS):
        finish = partial(canvas.paint, haze=air(nearness), rim=3 * nearness, drop=10 * nearness)
        finish(place(_rib(), *VANISHING, nearness, index % 2 * 4 - 2), form=8 * nearness)
        x, y = seen(-490, 0, nearness)
        canvas.shade(x, y, 190 * nearness, 26 * nearness, strength=nearness * 1.4)
        radius = 190 * nearness
        finish(place(tun(radius * 0.56), *seen(-500, 506, nearness)))
        finish(
            place(
                timber("-330,0,22 -100,4,22 110,0,22", PINE), *seen(-500, 396, nearness), nearness
            )
        )
        emblem = (plum, pear)[index % 2] + stalk
        finish(place(cradle(radius) + tun(radius, emblem), x, y - radius * 1.08))
        if nearness < 0.5:
            finish(place(_rack(nearness), *seen(120, 0, nearness), nearness))
    for nearness in LANTERNS:
        x, y = seen(-130, 440, nearness)
        canvas.paint(line([(x, y - 110 * nearness), (x, y - 70 * nearness)], OLD_OAK[0], 1.5))
        canvas.glow(x, y - 30 * nearness, 60 * nearness, "#ffd070", 0.6)
        canvas.paint(place(lantern(), x, y, nearness * 1.7), glowing=True, wobble=0.1)


def paint_great_tun(canvas: Canvas) -> None:
    canvas.paint(place(_rib(), *VANISHING, 0.76, -2), form=8, rim=2.5, drop=10)
    x, y = GREAT_TUN
    canvas.shade(x - 40, y + GREAT_RADIUS + 10, 240, 26, softness=10)
    great = place(cradle(GREAT_RADIUS) + tun(GREAT_RADIUS), x, y)
    canvas.paint(great, form=16, form_strength=0.4, rim=3, drop=12)
