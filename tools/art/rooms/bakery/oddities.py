"""The bakery's small jokes, its pans, and the dark things nearest to us."""

import math

from tools.art.kit import (
    STENCIL,
    Box,
    Canvas,
    Haze,
    Jitter,
    Svg,
    Trouper,
    blob,
    ellipse,
    gradient,
    leaf,
    limb,
    line,
    place,
    polygon,
    ring,
    spline,
)
from tools.art.pieces import bakes
from tools.art.pieces.basics import INK, slab, striped, timber
from tools.art.pieces.critters import eyes, mouse, shut_eyes, snores
from tools.art.rooms.bakery.plan import BEECH, COPPER, MINT, PAINT_WHITE, PINK

SILHOUETTE = "#20142c"
DOUGH = "#ffeac0"


def _pan(radius: float, handle: float) -> Svg:
    """Hanging from the origin."""
    y = handle + radius
    return (
        ring(0, 3, 3, 5, INK)
        + limb([(0, 6, 7), (0, handle + 3, 5)], COPPER[0])
        + ellipse(0, y, radius, radius, COPPER[1])
        + ellipse(-1, y - 1, radius * 0.8, radius * 0.8, COPPER[3])
        + ring(0, y, radius * 0.5, radius * 0.5, COPPER[2], 1, 0.5)
        + leaf(-radius * 0.62, y, radius * 0.9, -52, "#ffe0b8", 0.16)
    )


def paint_pans(canvas: Canvas) -> None:
    canvas.paint(line("744,102 880,104 1040,102", COPPER[0], 5), drop=3)
    for x, radius, handle in (
        (808, 18, 24),
        (854, 21, 22),
        (904, 23, 20),
        (958, 24, 22),
    ):
        canvas.paint(place(_pan(radius, handle), x, 102), form=5, rim=1.5, drop=5, wobble=0.25)


def paint_bunting(canvas: Canvas) -> None:
    for cord in ("110,20 330,74 640,14", "640,14 860,62 1100,20"):
        flags = line(cord, PAINT_WHITE)
        for index, (x, y) in enumerate(spline(cord, closed=False, steps=6).tolist()):
            flag = polygon("-14,0 14,0 0,30", (PINK, PAINT_WHITE, "#ffd060")[index % 3])
            flags += place(flag, x, y, angle=Jitter("flag", x).spread(9))
        canvas.paint(flags, form=4, drop=7)


def end_pans(baby: float = 0, daddy: float = 0) -> Svg:
    """The smallest and the biggest, each swung by that angle."""
    return place(_pan(14, 22), -123, angle=baby) + place(_pan(29, 34), 123, angle=daddy)


def climber(drop: float = 122, angle: float = 0, costume: Svg = "") -> Svg:
    """A gingerbread man lets himself down from the dresser on a liquorice lace."""
    lace = line([(0, 0), (0, drop + 28), (4, drop + 54)], bakes.JAM, 3)
    man = place(bakes.gingerbread_man() + costume, 0, drop, 0.9)
    return line("-22,-4 -10,-8 0,0", bakes.JAM, 3) + place(lace + man, angle=angle)


def paint_escape(canvas: Canvas, phase: float) -> None:
    swaying = climber(angle=2 * math.sin(math.tau * phase))
    canvas.paint(place(swaying, *CLIMBER.at), drop=3, wobble=0.2)


def crock() -> Svg:
    return gradient("-26,0! -35,-20 -33,-42! 33,-42! 35,-20 26,0! 0,3", COPPER, (-36, 0), (36, 0))


def dough(breath: float = 1, *, awake: bool = False) -> Svg:
    """Its origin is on the rim of the crock."""
    lump = blob(
        "-38,2 -38,-18 -20,-38 10,-41 34,-24 41,0 44,28 35,34 28,12 12,8 0,17 -10,8 -24,10 -33,20",
        DOUGH,
    )
    face = (
        (eyes(-2, -20, 7) if awake else shut_eyes(-2, -18, 1.3))
        + ellipse(-2, -5, 3, 3.5 * breath, "#a85850")
        + ellipse(-21, -9, 5, 3, PINK)
        + ellipse(17, -9, 5, 3, PINK)
    )
    return place(lump + face, squash=breath)


def paint_dough(canvas: Canvas, phase: float) -> None:
    """It has risen out of its crock and fallen asleep."""
    canvas.shade(444, 532, 44, 8)
    canvas.paint(place(crock(), *SLEEPER.at), form=5)
    breathing = dough(1 + 0.07 * math.sin(math.tau * phase))
    canvas.paint(place(breathing, 440, 492), form=7, drop=3, wobble=0.2, form_strength=0.4)
    canvas.paint(place(snores(phase, MINT[0]), 476, 478, 0.7), wobble=0)


def apprentice(*, laden: bool = True) -> Svg:
    """A mouse in a baker's hat."""
    hat = slab(-5, -42, 10, 9, "#ffffff", 2) + "".join(
        ellipse(x, -46, 5.5, 5, "#ffffff") for x in (-6, 0, 6)
    )
    return mouse() + hat + (place(bakes.loaf(), 0, -6, 0.4) if laden else "")


def paint_floury_steps(canvas: Canvas) -> None:
    steps = "".join(
        ellipse(770 + 13 * step, 582 - step * 1.5 + step % 2 * 5, 3, 1.5, "#ffffff")
        for step in range(7)
    )
    canvas.shade(872, 576, 20, 4, softness=2)
    canvas.paint(steps, form=2, wobble=0.2)


PANS = Trouper("end_pans", Box(748, 94, 312, 114), end_pans, (893, 102))
CLIMBER = Trouper("ginger_climber", Box(690, 146, 68, 200), climber, (722, 160))
SLEEPER = Trouper("dough_snoring", Box(388, 434, 124, 116), dough, (440, 532))
APPRENTICE = Trouper("baker_mouse", Box(844, 518, 64, 68), apprentice, (870, 575))


def paint_rock_cake(canvas: Canvas) -> None:
    cake = blob("-24,0! -25,-12 -15,-22 -4,-24 12,-25 23,-15 25,0!", "#b88050")
    currants = "".join(
        ellipse(x, y, 2.6, 2, INK) for x, y in ((-15, -9), (-5, -16), (3, -6), (14, -14), (17, -5))
    )
    cracks = line("-22,0 -34,5! -42,3", INK, 1.2) + line("14,0 24,8! 38,7", INK, 1.2)
    canvas.shade(980, 580, 28, 5, softness=2)
    canvas.paint(place(cake + currants + cracks, 978, 579), form=5, rim=2, wobble=0.8)


def paint_frame(canvas: Canvas) -> None:
    def paint_dark(svg: Svg, darkness: float = 0.74) -> None:
        canvas.paint(
            svg, form=8, rim=2.5, sun=(560, 330), haze=Haze(SILHOUETTE, 0, 720, darkness, darkness)
        )

    for x, length, angle in ((-6, 220, -2), (26, 190, 8), (56, 150, 18), (84, 120, 32)):
        paint_dark(place(bakes.baguette(length / 1.7), x, 770, 1.7, angle), 0.64)
    basket = striped(blob("-110,-46! 0,-50 110,-30! 100,30! -110,30!", STENCIL), BEECH[:2], 7, 4)
    paint_dark(place(basket, 70, 722) + place(bakes.loaf(), 222, 734, 2.1, 6))
    paint_dark(
        place(bakes.layer_cake(PINK), 1222, 712, 2.3) + place(bakes.cupcake(PINK), 1108, 720, 1.9),
        0.72,
    )
    paint_dark(timber("960,732,30 1120,722,30 1300,716,30"))
    for x, radius, handle in ((22, 40, 62), (92, 28, 36), (1254, 38, 70), (1196, 22, 36)):
        paint_dark(place(_pan(radius, handle), x, 18), 0.58)
    paint_dark(timber("-20,16,52 300,0,44 640,-6,40 980,0,44 1300,16,52", MINT[:3]), 0.82)
