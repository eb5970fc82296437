"""The shaft's smallest users: a mouse who slides down the rope, and a fish who looks in."""

from tools.art.kit import (
    RAISED,
    Box,
    Canvas,
    Svg,
    Trouper,
    blob,
    clip,
    ellipse,
    gradient,
    leaf,
    limb,
    line,
    place,
    polygon,
    ring,
    rounded,
)
from tools.art.pieces.basics import BRASS, CREAM, INK, SCARLET, around, both_sides, slab
from tools.art.pieces.critters import eyes, mouse
from tools.art.pieces.solid import hang
from tools.art.rooms.cellar.stairs.plan import TRIM

PORTHOLE = (478, 258)


def fish() -> Svg:
    fins = polygon("14,6 30,-6 30,18", "#e06838") + leaf(2, -6, 15, -60, "#e06838")
    face = eyes(-4, 1, 4.6, -0.6) + ring(-6, 12, 3, 3, "#b04038", 2.4)
    return fins + ellipse(2, 6, 18, 14, "#f89848") + face


def river(swimmer: Svg) -> Svg:
    """What the porthole shows."""
    water = gradient("-30,-30! 30,-30! 30,30! -30,30!", ("#80d8c8", "#2c7c98"), (0, -30), (0, 30))
    weed = limb("-20,30,5 -16,14,4 -21,2,3 -17,-10,1", "#2c7058")
    bubbles = ring(-10, -15, 2.6, 2.6, CREAM, 1) + ring(-4, -22, 1.8, 1.8, CREAM, 1)
    return place(clip(ellipse(0, 0, 27, 27, INK), water + weed + bubbles + swimmer), squash=1.1)


def rider() -> Svg:
    arms = both_sides(line("8,-16 18,-24 22,-38", "#b4a0ac", 3.5))
    scarf = limb("-8,-14,4 8,-15,5 22,-17,5 36,-13,2", SCARLET)
    return place(arms + mouse() + ellipse(0, -18, 3, 2.4, INK) + scarf, scale=0.8, angle=-16)


SLIDER = Trouper("rope_slider", Box(634, 228, 66, 58), rider, (664, 276), brush=RAISED)


def _mouse_hole() -> Svg:
    """With a stair of its own."""
    door = blob("-11,0! -11,-16 0,-27 11,-16 11,0!", TRIM[1]) + blob(
        "-8,0! -8,-15 0,-23 8,-15 8,0!", "#38989c"
    )
    steps = "".join(
        slab(-11 - 4 * step, 1 + 5 * step, 22 + 4 * step, 3, TRIM[1 - step % 2], 1.5)
        for step in range(3)
    )
    return (
        door
        + ellipse(4, -9, 1.5, 1.5, BRASS)
        + steps
        + rounded("14,0 14,-6 16,-10 18,-6 18,0", CREAM, 1)
    )


def paint(canvas: Canvas) -> None:
    canvas.paint(place(river(fish()), *PORTHOLE), glowing=True, wobble=0.15)
    rim = ring(0, 0, 31, 31, "#c89448", 8) + around(ellipse(31, 0, 2, 2, "#784830"), 8)
    hang(canvas, place(rim, squash=1.1), *PORTHOLE)
    canvas.paint(place(_mouse_hole(), 534, 476), drop=2, wobble=0.15)
