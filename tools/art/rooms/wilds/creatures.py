"""The residents: bees, a frog who dislikes getting wet, and a snail with a proper house."""

from tools.art.kit import (
    Canvas,
    Svg,
    blob,
    ellipse,
    limb,
    line,
    place,
    polygon,
    ramp,
    ring,
    rounded,
)

EYE = "#2c2040"
HIVE = (912, 128)
FROG = (368, 500)
SNAIL = (452, 180)
# Of the root that the snail is climbing.
SLOPE = -32


def paint_frog(canvas: Canvas) -> None:
    canvas.paint(place(frog(), *FROG), form=3, rim=1.2, drop=2, wobble=0.15)


def paint_snail(canvas: Canvas) -> None:
    canvas.paint(place(snail(), *SNAIL, 1, SLOPE), form=3, rim=1.2, drop=2, wobble=0.15)


def paint_hive(canvas: Canvas) -> None:
    x, y = HIVE
    canvas.paint(line([(x, y - 14), (x, y + 8)], "#5c4448", 4))
    for tier, radius in reversed(list(enumerate((15, 25, 31, 32, 27, 17)))):
        coil = ellipse(x, y + 10 + tier * 12, radius, 10, ramp(("#ffd468", "#e89c38"), tier / 5))
        canvas.paint(coil, form=4, form_strength=0.35, rim=1.5, drop=1.2, wobble=0.3)
    honey = limb("6,76,7 7,86,2.5 7,92,4", "#ffc030") + ellipse(7, 93, 3.4, 4.4, "#ffc030")
    canvas.paint(place(ellipse(-4, 52, 8, 9, "#54303c") + honey, x, y), wobble=0.15)
    bee = ellipse(-2, -6, 3, 5, "#ffffff", 0.9, -20) + ellipse(2, -6, 3, 5, "#ffffff", 0.9, 20)
    bee += ellipse(0, 0, 7, 5, "#ffd038") + ellipse(4.6, -1, 1, 1, EYE)
    bee += "".join(line([(stripe, -4), (stripe, 4)], EYE, 1.8) for stripe in (-3, 1))
    flights = ((-46, 26, 20), (48, 40, -25), (40, 86, 10))
    swarm = "".join(
        place(bee, x + across, y + down, angle=tilt, mirror=across > 0)
        for across, down, tilt in flights
    )
    canvas.paint(swarm, wobble=0.1)


def frog() -> Svg:
    """Sitting on the origin, under a toadstool umbrella."""
    skin = "#9cd048"
    svg = line("-15,-10 -11,-54", "#fcecc8", 3)
    svg += place(
        blob("-27,0! -17,-14 0,-19 17,-14 27,0! 0,-2", "#e8543c")
        + "".join(ellipse(x, y, 3.4, 2.4, "#fff4dc") for x, y in ((-13, -7), (0, -13), (12, -7))),
        -11,
        -48,
        angle=-10,
    )
    svg += "".join(ellipse(side * 14, -5, 8, 6, "#68ac48") for side in (-1, 1))
    svg += (
        ellipse(0, -11, 14, 12, skin)
        + ellipse(0, -7, 9, 7.5, "#f4f0b0")
        + ellipse(0, -22, 15, 9, skin)
    )
    for side in (-8, 8):
        svg += ellipse(side, -30, 6, 6, skin) + ellipse(side, -30, 4.2, 4.2, "#fffbe8")
        svg += ellipse(side - 1, -31, 2.1, 2.3, EYE)
    return svg + line("-8,-18 0,-21 8,-18", EYE, 1.5) + ellipse(-14, -14, 3.6, 3.2, skin)


def snail() -> Svg:
    """Crawling right along the origin; its shell has a roof and a chimney."""
    flesh = "#f8e0b8"
    svg = limb("-32,0,2 -10,-4,10 16,-5,11 26,-16,11", flesh) + ellipse(27, -18, 7, 7, flesh)
    for x, y in ((23, -35), (35, -32)):
        svg += line([(27, -20), (x, y)], flesh, 2.4) + ellipse(x, y, 3.8, 3.8, "#ffffff")
        svg += ellipse(x + 1, y, 1.8, 1.8, EYE)
    svg += line("27,-15 30,-14 33,-16", EYE, 1) + ellipse(-4, -21, 18, 17, "#e898b0")
    svg += ring(-4, -20, 11, 10.5, "#a85484", 2) + ellipse(-4, -20, 5, 5, "#ffe070")
    svg += rounded("4,-52 9,-52 9,-38 4,-38", "#b0a0a8", 2)
    return svg + polygon("-27,-29 -4,-52 19,-29 -4,-34", "#d04c40")
