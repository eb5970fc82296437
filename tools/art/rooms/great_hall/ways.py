"""The ways out: the gateway with its winch, and the foot of the spiral stair."""

import math

from tools.art.kit import (
    STENCIL,
    Box,
    Canvas,
    Point,
    Svg,
    blob,
    clip,
    ellipse,
    gradient,
    limb,
    line,
    mix,
    place,
    polygon,
    rectangle,
    ring,
    rounded,
)
from tools.art.pieces.basics import INK, SCARLET, around, slab, timber
from tools.art.pieces.distance import wooded_ridge
from tools.art.pieces.furnishings import chain, flame
from tools.art.pieces.sky import starfield
from tools.art.pieces.vaulting import arch_curve, arch_stones, courses, flat, with_jambs
from tools.art.rooms.great_hall.nave import GOLD, PALE_STONE

WHEEL = (306, 462)
PIVOT = (352, 470)
LEVER_UP, LEVER_DOWN = 22, 142
IRON = "#585470"
TORCHES = ((132, 176), (1664, 130))


def _doorway(middle: float, radius: float, spring: int, rise: float) -> list[Point]:
    jambs = [spring + (546 - spring) * step / 6 for step in range(1, 7)]
    return with_jambs(arch_curve(middle, spring, radius, rise, 10, 0.3), jambs)


def paint_gateway(canvas: Canvas) -> None:
    inner = _doorway(132, 76, 350, 104)
    night = gradient(
        "40,230! 220,230! 220,550! 40,550!", ("#283478", "#5078c0", "#a8c8e8"), (0, 240), (0, 470)
    )
    night += starfield(Box(50, 280, 170, 130), 30)
    night += wooded_ridge("40,462 130,450 220,466", 550, "#3c5898", 26)
    night += blob("136,484! 146,484! 150,508 214,550! 50,550! 122,510", "#8ca0cc")
    canvas.paint(clip(polygon(inner, STENCIL), night), glowing=True)
    bars = "".join(
        line([(x, 240), (x, 300)], INK, 6) + polygon([(x - 6, 300), (x + 6, 300), (x, 318)], INK)
        for x in range(72, 200, 24)
    )
    bars += line("50,272 214,272", INK, 5) + line("50,293 214,293", INK, 5)
    reveal = line(inner[:12], "#584868", 20)
    canvas.paint(clip(polygon(inner, STENCIL), bars + reveal))
    canvas.paint(arch_stones(inner, _doorway(132, 102, 350, 134), PALE_STONE), drop=5)
    moonlight = polygon("60,546 208,546 330,640 70,650", STENCIL)
    canvas.wash(moonlight, softness=10, strength=0.3, mode="screen", colour="#6c98f0")


def paint_winch(canvas: Canvas) -> None:
    canvas.shade(322, 562, 90, 11)
    canvas.paint(
        chain((290, 410), (222, 300), "#a8a4b8", 12) + chain((222, 300), (222, 0), "#a8a4b8", 12),
        drop=3,
    )
    canvas.paint(ellipse(231, 298, 14, 14, GOLD) + ellipse(231, 298, 4, 4, INK), form=4, drop=3)
    stand = timber("258,556,20 282,510,18 306,462,17") + timber("354,556,20 330,510,18 306,462,17")
    canvas.paint(stand + timber("244,554,18 320,555,18 398,554,18"), form=5, rim=2, drop=4)
    paint_wheel(canvas)


def paint_wheel(canvas: Canvas, turn: float = 0) -> None:
    teeth = around(slab(-5, -68, 10, 14, GOLD, 2), 18)
    spokes = "".join(place(line("0,-52 0,52", "#a86c40", 10), angle=turn) for turn in (15, 75, 135))
    drum = ellipse(0, 0, 40, 40, INK) + ring(0, 0, 33, 33, "#a8a4b8", 7, dashes="9 3")
    rim = ring(0, 0, 53, 53, GOLD, 13) + ring(0, 0, 53, 53, "#98582c", 3.4, dashes="3 14")
    hub = ellipse(0, 0, 15, 15, GOLD) + ellipse(0, 0, 6, 6, IRON)
    canvas.paint(
        place(drum + teeth + spokes + rim + hub, *WHEEL, angle=turn), form=5, rim=2, drop=5
    )
    post = timber("372,552,22 371,500,21 370,440,20")
    canvas.paint(post, form=5, rim=2, drop=3)


def paint_lever(canvas: Canvas, angle: float) -> None:
    shaft = line("0,0 0,-78", "#d8d8e8", 10) + line("0,-56 0,-70", GOLD, 14)
    knob = ellipse(0, -86, 17, 17, SCARLET) + ellipse(-5, -91, 5, 4, "#ffd0b8")
    pivot = ellipse(0, 0, 15, 15, IRON) + ellipse(0, 0, 6, 6, GOLD)
    canvas.paint(place(shaft + knob + pivot, *PIVOT, angle=angle), form=4, rim=2, drop=4)


def _treads() -> Svg:
    """Wedges that fan out from the newel and wind away behind it, drawn from the top down."""
    svg = ""
    for step in reversed(range(12)):
        reach = 136 * math.cos(math.radians(step * 7.4))
        newel_y, y = 530 - step * 19, 528 - step * 23
        face = [(1716 - reach, y), (1716, newel_y), (1716, newel_y + 60), (1716 - reach, y + 60)]
        svg += rounded(face, mix("#743848", "#c87040", step / 11))
        tread = [face[0], (1722 - reach, y - 9), (1716, newel_y - 3), face[1]]
        svg += rounded(tread, "#ffd898")
    return svg


def paint_stairs(canvas: Canvas) -> None:
    inner = _doorway(1660, 72, 300, 104)
    opening = polygon(inner, "#281830")
    well = courses(flat, Box(1580, 190, 160, 360), (36, 22), ("#381c3c", "#502848"))
    canvas.paint(opening + clip(opening, well))
    canvas.glow(1700, 262, 40, "#ffa840", 0.8, 1.4)
    newel = limb("1718,190,26 1718,380,26 1718,550,28", PALE_STONE[1])
    rope = line("1588,420 1606,340 1646,270 1706,216", GOLD, 4)
    canvas.paint(clip(opening, rope + _treads()), drop=4)
    canvas.paint(clip(opening, newel), form=10, drop=4)
    canvas.paint(arch_stones(inner, _doorway(1660, 96, 300, 132), PALE_STONE), drop=5)
    canvas.paint(
        rectangle(1578, 544, 164, 6, PALE_STONE[2]) + slab(1578, 551, 164, 8, PALE_STONE[0], 2),
        drop=3,
    )


def paint_torches(canvas: Canvas) -> None:
    for x, y in TORCHES:
        bowl = blob("-20,0! 20,0! 12,14 3,19 0,34! -3,19 -12,14", GOLD)
        canvas.paint(place(flame(x / 100), x, y, 0.9), glowing=True)
        canvas.paint(place(bowl, x, y), form=5, drop=4)
