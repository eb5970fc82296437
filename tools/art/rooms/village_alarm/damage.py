"""What the dragon did, none of it on purpose."""

import math

from tools.art.kit import (
    Canvas,
    Jitter,
    Svg,
    blob,
    ellipse,
    fade,
    gradient,
    limb,
    line,
    place,
    ring,
    star,
)
from tools.art.rooms.village.materials import WATER

SOOT, EMBER = "#382438", "#ff9838"
SINGE = (690, 128)


def paint_west_prints(canvas: Canvas) -> None:
    _paint_print(canvas, 226, 610, 0.95)
    _paint_print(canvas, 424, 584, 1.05)


def paint_east_prints(canvas: Canvas) -> None:
    for x, y, size in ((1216, 590, 1.1), (1400, 612, 0.95), (1566, 586, 1)):
        _paint_print(canvas, x, y, size)


def _foot() -> Svg:
    """From above, pointing right."""
    foot = blob("-66,0 -52,-30 -18,-36 6,-18 10,0 6,18 -18,36 -52,30", SOOT)
    toe = ellipse(48, 0, 19, 14, SOOT) + limb("68,0,15 82,0,9 102,0,1", SOOT)
    return foot + "".join(place(toe, -14, angle=angle) for angle in (-40, 0, 40))


def _paint_print(canvas: Canvas, x: float, y: float, size: float) -> None:
    foot = place(_foot(), x, y, size, squash=0.42)
    canvas.wash(foot, softness=5, strength=0.9, colour="#a85030", grain=0.3)
    canvas.paint(fade(foot, 0.9), rim=1.6, rim_colour=EMBER, mottle=0.14, wobble=0.8)
    jitter = Jitter("embers", x)
    embers = "".join(
        ellipse(x - 28 + jitter.spread(26), y + jitter.spread(9), jitter.uniform(1, 2.6), 1, EMBER)
        for _ in range(8)
    )
    canvas.paint(embers, glowing=True)


def paint_singed_roof(canvas: Canvas) -> None:
    burn = place(star(0, 0, 30, SOOT, tips=9, waist=0.66), *SINGE, angle=52, squash=0.7)
    canvas.wash(burn, softness=5, strength=1, colour=SOOT)
    canvas.paint(burn, wobble=1.2, mottle=0.12)
    rafters = line("-9,-13 13,13", "#94603e", 3) + line("-14,-4 4,17", "#94603e", 3)
    embers = "".join(ellipse(x, y, 2.6, 2, EMBER) for x, y in ((2, -8), (-5, 0), (10, 3), (3, 10)))
    canvas.paint(place(rafters + embers, *SINGE), glowing=True)


def paint_smoke(canvas: Canvas, phase: float) -> None:
    for puff in range(9):
        age = (puff + phase) / 9
        x = SINGE[0] + 38 * age + 13 * math.sin(age * 8)
        radius = 6 + 15 * age
        cloud = ellipse(0, 0, radius, radius * 0.8, "#6c6078")
        cloud += ellipse(-radius * 0.25, -radius * 0.2, radius * 0.6, radius * 0.45, "#9488a0")
        opacity = min(1, age * 9, (1 - age) * 2) * 0.9
        canvas.paint(fade(place(cloud, x, SINGE[1] - 4 - 104 * age), opacity), wobble=0.9)


def paint_puddle(canvas: Canvas, phase: float) -> None:
    """One tear, still in the shape of one."""
    deep, light, white = WATER
    tear = "694,566! 750,574 820,568 880,574 914,598 892,624 826,631 764,614 726,586"
    canvas.wash(blob(tear, deep), softness=3, strength=0.8)
    canvas.paint(gradient(tear, (light, deep), (0, 570), (0, 640)), rim=2, rim_colour=white)
    shine = limb("850,579,1 882,586,5 898,600,1", white) + ellipse(836, 577, 5, 1.8, white)
    for offset in (0, 0.5):
        age = (phase + offset) % 1
        shine += ring(828, 602, 8 + 46 * age, 2 + 14 * age, white, 1.8, 1 - age)
    canvas.paint(shine, wobble=0.2)
    for x, y, offset in ((782, 596, 0), (826, 590, 0.4), (872, 602, 0.7)):
        wisp = [
            (x + 8 * math.sin(step * 1.2 - math.tau * (phase + offset)), y - step * 14, width)
            for step, width in enumerate((2, 7, 10, 10, 8, 5, 1))
        ]
        canvas.paint(limb(wisp, white, 0.62), wobble=0.6, glowing=True)
