"""The stair that winds down the wall, the door at its top, and the arch that carries it."""

import math
from itertools import pairwise

from tools.art.kit import (
    STENCIL,
    Box,
    Canvas,
    Jitter,
    Point,
    Svg,
    blob,
    clip,
    ellipse,
    gradient,
    line,
    mix,
    place,
    polygon,
    ramp,
    ring,
    rounded,
)
from tools.art.pieces.basics import BRASS, CREAM, INK, boards, timber
from tools.art.pieces.foliage import foliage, vine
from tools.art.pieces.millwork import twisted_rope
from tools.art.pieces.undergrowth import moss
from tools.art.pieces.vaulting import arch_curve, arch_stones, courses, cut_stone, with_jambs
from tools.art.rooms.cellar.stairs.plan import DOOR, IVY, MORTAR, MOSS, SUNLIGHT, TRIM, at

STEPS, RISE = 20, 18.6
LANDING = 5
OPEN_SIDE = 0.76
TREAD, RISER = "#fce0a0", "#a08878"
SPANDREL = ("#80806c", "#a09470", "#c0a47c")
# The opening under the stair, from one foot round to the other.
NOOK = [
    (606, 484), (607, 456), (614, 427), (628, 398), (648, 371), (674, 346), (704, 324), (738, 305),
    (774, 290), (812, 280), (850, 277), (886, 283), (917, 298), (942, 321), (960, 350), (971, 383),
    (976, 416), (978, 448), (979, 480), (979, 508),
]  # fmt: skip


def outer_end(step: float, level: float) -> Point:
    """Where a step meets the wall, `level` steps above the floor."""
    return at(-56 + 4.35 * step, 1, level * RISE)


def inner_end(step: float, level: float) -> Point:
    """The lowest steps fan out into the room."""
    flare = 0.36 * math.exp(-step / 3.2)
    return at(-44 + 4.2 * step, OPEN_SIDE - flare, level * RISE)


def _nosing(step: int, level: int) -> list[Point]:
    (left, top), (right, foot) = outer_end(step, level), inner_end(step, level)
    bulge = 16 * math.exp(-step / 4)
    return [
        (
            left + (right - left) * share / 8,
            top + (foot - top) * share / 8 + bulge * math.sin(math.pi * share / 8),
        )
        for share in range(9)
    ]


def _step(step: int) -> Svg:
    jitter = Jitter("step", step)
    back = step + (LANDING if step == STEPS - 1 else 1)
    edge = _nosing(step, step + 1)
    riser = [*edge, *reversed(_nosing(step, step))]
    behind = [inner_end(back, step + 1), outer_end(back, step + 1)]
    end = [edge[-1], behind[0], inner_end(back, step - 0.2), inner_end(step, step - 0.2)]
    x, y = edge[jitter.randint(2, 6)]
    return (
        rounded(riser, mix(RISER, MORTAR, jitter.uniform(0.1, 0.3)), 1)
        + line([(x, y + 3), (x + 1, y + 14)], MORTAR, 1.4, 0.6)
        + cut_stone(end, ramp(TRIM, jitter.uniform(0, 0.7)))
        + place(line(edge, MORTAR, 4, 0.5), 0, 3.5)
        + rounded([*edge, *behind], mix(TREAD, RISER, jitter.uniform(0.1, 0.35)), 2)
        + line(edge, CREAM, 2.2, 0.8)
    )


def paint_stair(canvas: Canvas) -> None:
    end = STEPS - 1 + LANDING
    string = [inner_end(step, min(step, STEPS)) for step in range(end + 1)]
    floor = [inner_end(step, 0) for step in range(end + 1)]
    canvas.wash(
        line([*floor[:12]], STENCIL, 22)
        + line(_nosing(0, 0), STENCIL, 16)
        + line([string[-1], floor[-1]], STENCIL, 40),
        strength=0.8,
    )
    skirting = [outer_end(step, step + 1) for step in range(STEPS)]
    canvas.wash(line(skirting, STENCIL, 30), softness=10, strength=0.6)
    face = polygon([*string, floor[-1], *reversed(NOOK), *reversed(floor[:9])], MORTAR)
    blocks = courses(_side, Box(-480, -400, 1100, 400), (46, 27), SPANDREL)
    canvas.paint(face + clip(face, blocks), mottle=0.06)
    canvas.wash(line(string[3:], STENCIL, 34), softness=8, strength=0.5)
    outer = [(800 + (x - 800) * 1.12, 480 + (y - 480) * 1.11) for x, y in NOOK]
    canvas.paint(arch_stones(NOOK, outer, TRIM), rim=1.5, drop=3, mottle=0.06)
    canvas.paint("".join(_step(step) for step in range(STEPS)), mottle=0.06, drop=2)
    for first in (1, 5):
        canvas.paint(
            moss([outer_end(first + step, first + step + 1) for step in range(3)], MOSS, 7)
        )
    stems = (
        "996,226 1002,270 996,320 1004,372",
        "968,224 972,250 966,280",
        "572,384 566,406 572,428",
    )
    canvas.paint("".join(vine(stem, IVY, 12, 5) for stem in stems), drop=3, wobble=0.3)


def _side(along: float, down: float) -> Point:
    """The stair's open side, unrolled."""
    return inner_end(10 + along / 34, -down / RISE)


def _door_joints(grown: float) -> list[Point]:
    x, y = DOOR
    return with_jambs(arch_curve(x, y - 10, 35 + grown, 38 + grown, 7), (y + 12, y + 34, y + 58))


def paint_door(canvas: Canvas) -> None:
    view = gradient(
        "-40,-50! 40,-50! 40,60! -40,60!", ("#94d8f0", "#f0fce0", "#fff8c0"), (0, -50), (0, 30)
    )
    view += ellipse(10, -22, 16, 6, "#fffcf0") + ellipse(4, -28, 9, 6, "#fffcf0")
    view += blob("-40,30! -10,18 40,28! 40,60! -40,60!", "#c8e080")
    view += foliage(30, 16, 18, 20, ("#78b068", "#a8cc70", "#e0ec90"), 6)
    view += blob("-40,44! 0,38 40,44! 40,60! -40,60!", "#f4f0a0")
    opening = polygon(_door_joints(0), STENCIL)
    canvas.paint(clip(opening, place(view, *DOOR)), glowing=True, mottle=0.015)
    canvas.paint(arch_stones(_door_joints(0), _door_joints(14), TRIM), rim=2, drop=4)
    shutter = boards(
        blob("0,0! 0,-72! 14,-96 38,-104! 38,6!", INK), ("#84302c", "#c85040", "#e88054"), 9
    )
    shutter += (
        line("1,-18 26,-15", INK, 3) + line("1,-66 26,-70", INK, 3) + ring(31, -42, 3, 4, BRASS)
    )
    canvas.paint(place(shutter, DOOR[0] + 35, DOOR[1] + 56), rim=2, drop=4, wobble=0.25)


def paint_rail(canvas: Canvas) -> None:
    feet = [inner_end(step + 0.4, min(step + 1, STEPS)) for step in (0, 4, 7, 10, 13, 16, 18)]
    heads = [
        (x - 3 + Jitter("post", x).spread(4), y - 70 + 3.6 * index)
        for index, (x, y) in enumerate(feet)
    ]
    rail = "".join(
        timber([(x - 3, y, 8), (*head, 6)]) for (x, y), head in zip(feet, heads, strict=True)
    )
    for (left, low), (right, high) in pairwise(heads):
        slack = ((left + right) / 2 + 3, (low + high) / 2 + 19)
        rail += twisted_rope([(left, low + 7), slack, (right, high + 7)], 4.5, "#f0d494", "#c8985c")
    rail += "".join(
        ellipse(x, y, 5.5, 5.5, BRASS) + ellipse(x + 1.5, y - 2, 2, 2, SUNLIGHT) for x, y in heads
    )
    canvas.paint(rail, form=2, form_strength=0.4, rim=1.2, drop=2, wobble=0.2)
