"""The cobbles, which circle the fountain, and the puddles that Puddlewick is named for."""

import math

from tools.art.kit import (
    STENCIL,
    Canvas,
    Jitter,
    Svg,
    blob,
    clip,
    ellipse,
    gradient,
    leaf,
    limb,
    line,
    place,
    polygon,
    ramp,
    ring,
)
from tools.art.pieces.basics import CREAM, INK, SCARLET, striped
from tools.art.pieces.masonry import dressed_stone
from tools.art.pieces.plants import tuft
from tools.art.pieces.sky import cloud_bank
from tools.art.rooms.village.materials import GROUND_SHADOW, WATER, YELLOW

SQUARE = (
    "-10,470! 190,466 640,440 900,402! 1010,402! 1260,440 1720,462 1930,462! 1930,730! -10,730!"
)
COBBLES = ("#c8acac", "#e4c8ac", "#f4dcb4", "#fcecc8")
ROSY_COBBLES = ("#cc9090", "#e8ac94")
BILL = "#f07c30"
HUB = (950, 516)
# The y at which the ground would vanish, and how flat a circle on it looks at the hub.
HORIZON = 300
FORESHORTENING = 0.22
PUDDLES = ((600, 618, 84), (1700, 604, 70), (250, 574, 52), (1250, 664, 76), (1130, 486, 36))


def paint(canvas: Canvas) -> None:
    ground = gradient(SQUARE, ("#ecdcc8", "#c8ac9c", "#a08c98"), (0, 400), (0, 720))
    canvas.paint(ground + clip(blob(SQUARE, STENCIL), _cobbles()), mottle=0.04, wobble=0.3)
    for x, y, radius in PUDDLES:
        _paint_puddle(canvas, x, y, radius)
    # Roofs behind the viewer shade the near edge of the square.
    roofs = (
        "-10,730! -10,600 130,650 250,622 420,690 560,672 760,700 "
        "940,668 1130,704 1400,676 1560,636 1720,668 1930,596 1930,730"
    )
    canvas.wash(polygon(roofs, STENCIL), softness=4, strength=0.7, colour=GROUND_SHADOW)
    eaves = polygon("-10,470 540,470 580,520 200,530 -10,516", STENCIL) + polygon(
        "1410,480 1720,480 1790,526 1440,530", STENCIL
    )
    canvas.wash(eaves, softness=3, strength=0.5, colour=GROUND_SHADOW)
    boat = (
        polygon("-24,-12 24,-12 14,0 -14,0", "#fffaf0")
        + polygon("-11,-12 0,-32 11,-12", "#e4e0f0")
        + line("0,-32 0,-42", INK, 1)
        + polygon("0,-42 11,-39 0,-35", SCARLET)
    )
    canvas.paint(place(boat, 1704, 608, 1.15, -5), form=2, drop=2, wobble=0.15)


def _cobbles() -> Svg:
    """Rings of stones laid out on the flat, then seen in perspective."""
    jitter, rise = Jitter("cobbles"), HUB[1] - HORIZON
    stones = []
    for course in range(3, 62):
        radius = course * 35
        count = int(math.tau * radius / 33)
        for index in range(count):
            turn = math.tau * (index + jitter.spread(0.15)) / count
            distance = 1 - radius * math.sin(turn) * FORESHORTENING / rise
            size = 1 / max(distance, 0.1)
            x, y = HUB[0] + radius * math.cos(turn) * size, HORIZON + rise * size
            if -30 < x < 1950 and 398 < y < 740:
                colour = ramp(ROSY_COBBLES if course in (6, 7, 13) else COBBLES, jitter.random())
                stones.append((y, dressed_stone(x, y, 15.5 * size, 4.1 * size**2, colour)))
    return "".join(svg for _, svg in sorted(stones))


def _paint_puddle(canvas: Canvas, x: float, y: float, radius: float) -> None:
    outline = "-100,2 -74,-13 -30,-14 10,-21 70,-15 100,-2 76,9 40,11 10,20 -50,17"
    canvas.wash(place(blob(outline, STENCIL), x, y, radius / 88), softness=2, strength=0.6)
    sky = gradient(outline, (WATER[1], WATER[0]), (0, -20), (0, 20))
    sky += clip(
        blob(outline, STENCIL), place(cloud_bank(0, 0, 90, "#f4fcff", WATER[1]), -26, -6, angle=180)
    )
    canvas.paint(place(sky + line("30,5 66,3", WATER[2], 1.6), x, y, radius / 100), mottle=0.01)


def duckling() -> Svg:
    duck = leaf(-10, -14, 20, -140, YELLOW) + ellipse(0, -13, 18, 13, YELLOW)
    duck += ellipse(9, -33, 12, 11, YELLOW) + ellipse(23, -30, 7, 3, BILL)
    duck += ellipse(13, -35, 2, 2.4, INK) + tuft(8, -42, 8, YELLOW, 3)
    return duck + leaf(4, -17, 17, 185, "#f0ac28", 0.4)


def rubber_ring() -> Svg:
    tube = limb("-25,-9,9 -16,-3,12 0,-1,13 16,-3,12 25,-9,9", STENCIL)
    return striped(tube, (SCARLET, CREAM), 10, 90)


def paint_duckling(canvas: Canvas, phase: float) -> None:
    """It takes no chances, even in a puddle."""
    bob = math.sin(math.tau * phase)
    canvas.paint(ring(606, 619, 30 + 20 * phase, 6 + 4 * phase, WATER[2], 1.6, 1 - phase), wobble=0)
    swimmer = place(duckling() + rubber_ring(), 606, 616 + bob, angle=bob * 6)
    canvas.paint(swimmer, form=3, form_strength=0.35, wobble=0)
