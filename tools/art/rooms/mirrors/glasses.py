"""The mirrors: their mounts, their blades and the emblems on their pivots."""

from tools.art.kit import (
    Canvas,
    Jitter,
    Ramp,
    Svg,
    blob,
    ellipse,
    limb,
    line,
    place,
    polygon,
    ring,
    rounded,
    star,
)
from tools.art.pieces.basics import INK, around, both_sides, slab
from tools.art.pieces.critters import cobweb
from tools.art.pieces.equipment import heart
from tools.art.pieces.nursery import sleepy_moon
from tools.art.rooms.cellar.vault.plan import GOLD
from tools.art.rooms.mirrors.plan import MIDDLE, RUSTY, TURNING

RUST = ("#74482c", "#b86c30", "#e89c48")
EMBLEMS = {
    "sun": star(0, 0, 19, "#ffb830", tips=10, waist=0.6) + ellipse(0, 0, 9.5, 9.5, "#fff0a0"),
    "heart": place(heart("#ff7890"), scale=0.56),
    "moon": place(sleepy_moon(), 0, 0, 0.42),
    "crown": rounded("-12,10 -15,-9 -6,-1 0,-14 6,-1 15,-9 12,10", "#ffd858", 2),
    "fish": blob("-17,0! -5,-9 9,0! -5,9", "#78e8d8")
    + polygon("6,0 17,-9 17,9", "#78e8d8")
    + ellipse(-9, -1, 1.8, 1.8, INK),
}


def paint_mounts(canvas: Canvas) -> None:
    """Only those that turn have arrows round them."""
    dish = ellipse(0, 0, 56, 56, "#181448", 0.55) + ring(0, 0, 56, 56, GOLD[1], 2.5)
    dish += around(polygon("-5,-63 8,-56 -5,-49", GOLD[2]), 4, 20)
    canvas.paint("".join(place(dish, *at) for at in TURNING), wobble=0.15)
    stains = "".join(
        limb([(x, 40, 11), (x, 56, 6), (x + 1, end, 2)], RUST[2], 0.55)
        for x, end in ((-24, 70), (20, 66), (32, 76))
    )
    plate = ellipse(0, 0, 52, 52, "#201838") + ring(0, 0, 52, 52, RUST[0], 6)
    plate += around(ellipse(37, 37, 5, 5, RUST[1]), 4)
    canvas.paint(
        place(stains + plate + place(cobweb(32), -37, -37), *RUSTY), drop=3, wobble=0.9, mottle=0.12
    )


def _blade(metal: Ramp) -> Svg:
    """Lying level, with glass on both faces of a metal spine."""
    shine = "".join(line([(x - 2, 8), (x + 2, -8)], "#ffffff", 4) for x in (-40, -32, 32, 40))
    return (
        slab(-51, -10, 102, 20, INK, 5)
        + slab(-50, -9, 100, 18, "#b0e0f8", 3)
        + shine
        + line("-52,0 52,0", metal[0], 3)
        + both_sides(slab(50, -10, 4, 20, metal[1], 4) + ellipse(57, 0, 5, 5, metal[2]))
    )


def paint_blade(canvas: Canvas) -> None:
    """Leaning like /. The engine turns it, so no side is lit."""
    canvas.paint(place(_blade(GOLD), *MIDDLE, angle=-45), wobble=0.1, mottle=0.015, glowing=True)


def paint_rusty(canvas: Canvas) -> None:
    jitter = Jitter("rust")
    crust = "".join(
        ellipse(
            side * jitter.uniform(47, 57),
            jitter.spread(10),
            jitter.uniform(2, 6),
            3,
            jitter.choice(RUST),
        )
        for side in (-1, 1) * 14
    )
    nut = star(0, 0, 16, RUST[0], tips=3, waist=1) + star(0, 0, 13, RUST[1], tips=3, waist=1)
    nut += "".join(ellipse(jitter.spread(8), jitter.spread(8), 3, 2, RUST[2]) for _ in range(8))
    nut += line("-8,-4 8,4", RUST[0], 4)
    canvas.paint(
        place(place(_blade(RUST) + crust, angle=-45) + nut, *MIDDLE), wobble=0.4, glowing=True
    )


def paint_pivot(canvas: Canvas, emblem: Svg) -> None:
    boss = ellipse(0, 0, 25, 25, GOLD[0]) + ring(0, 0, 22.5, 22.5, GOLD[2], 2.5)
    boss += ellipse(0, 0, 21, 21, "#282060")
    canvas.paint(place(boss + emblem, *MIDDLE), wobble=0.1, mottle=0.02, glowing=True)
