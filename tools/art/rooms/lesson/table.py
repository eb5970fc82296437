"""The table top, after two hundred years of dragon."""

from tools.art.kit import (
    STENCIL,
    Canvas,
    Jitter,
    ellipse,
    limb,
    line,
    place,
    ramp,
    rectangle,
    ring,
    star,
)
from tools.art.pieces.basics import CREAM, strokes

WOOD = ("#5c2c28", "#9c5834", "#c07c44", "#dca060")
PLANK = 122


def paint_planks(canvas: Canvas) -> None:
    canvas.paint(rectangle(-10, -10, 1140, 620, "#3c1c28"))
    for top in range(-30, 600, PLANK):
        jitter = Jitter("plank", top)
        plank = rectangle(-20, top, 1160, PLANK - 4, ramp(WOOD, jitter.uniform(0.4, 0.6)))
        for _ in range(46):
            x, y = jitter.uniform(-200, 1100), top + jitter.uniform(7, PLANK - 11)
            widths = enumerate((0.3, jitter.uniform(1, 4), jitter.uniform(1, 3), 0.3))
            grain = [(x + 110 * step, y + jitter.spread(4), width) for step, width in widths]
            plank += limb(grain, ramp(WOOD, jitter.random()), 0.45)
        x, y = jitter.uniform(100, 1020), top + jitter.uniform(36, 80)
        plank += ellipse(x, y, 34, 14, WOOD[1]) + ellipse(x, y, 9, 5, WOOD[0])
        plank += ring(x, y, 19, 9, WOOD[0], 1.6, 0.6) + ring(x, y, 36, 15, WOOD[0], 1.4, 0.4)
        for x in (22, 1098):
            for y in (top + 28, top + 90):
                plank += ellipse(x, y, 6, 6, "#482c3c") + ellipse(x - 1, y - 1, 3, 3, "#a08490")
        canvas.paint(plank, form=5, rim=2, mottle=0.05)


def paint_scars(canvas: Canvas) -> None:
    """Mug rings, sneezes, claw marks, and a game of noughts and crosses against himself."""
    for x, y in ((500, 130), (528, 156), (1030, 300), (330, 560)):
        canvas.paint(ring(x, y, 40, 40, "#542420", 4, 0.3, x, "150 14 50 20"), wobble=1.2)
    for x, y, size in ((420, 270, 56), (960, 570, 44)):
        canvas.wash(star(x, y, size, STENCIL, tips=11, waist=0.5), softness=4, strength=0.55)
        canvas.shade(x, y, size * 0.35, size * 0.35, softness=7, strength=0.7)
    for x in (650, 668, 686):
        canvas.paint(limb([(x, 536, 0.5), (x + 12, 562, 5), (x + 14, 594, 0.5)], WOOD[3], 0.7))
    game = strokes(("-12,-36 -11,36", "12,-36 13,36", "-36,-12 36,-13", "-36,12 36,12"), CREAM, 2)
    cross = strokes(("-6,-6 6,6", "6,-6 -6,6"), CREAM, 2)
    game += "".join(place(cross, x, y) for x, y in ((-24, -24), (24, 0), (0, 24)))
    game += "".join(ring(x, y, 7, 7, CREAM) for x, y in ((0, 0), (24, -24), (-24, 24)))
    canvas.paint(place(game + line("-36,36 36,-36", CREAM), 70, 262, 0.9, -12), wobble=0.7)
    jitter = Jitter("sprinkles")
    for _ in range(16):
        spot = jitter.uniform(40, 1080), jitter.choice((50, 566)) + jitter.spread(24)
        sticker = star(0, 0, jitter.uniform(6, 11), "#ffd458", tips=5, waist=0.5)
        canvas.paint(place(sticker, *spot, angle=spot[0]), drop=1.5, wobble=0.1)


def paint_firelight(canvas: Canvas) -> None:
    edges = ring(600, 300, 760, 480, STENCIL, 330)
    canvas.wash(edges, softness=70, strength=0.95, colour="#502c68")
    pool = ellipse(680, 300, 380, 200, STENCIL)
    canvas.wash(pool, softness=80, strength=0.3, mode="dodge", colour="#ffc070")
    canvas.glow(1160, 220, 260, "#ff7828", 0.36, 1.3)
