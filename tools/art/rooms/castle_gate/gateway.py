"""The great arch, its doors and portcullis, and the torches on either side."""

from tools.art.kit import (
    STENCIL,
    Canvas,
    Colour,
    Svg,
    clip,
    ellipse,
    gradient,
    limb,
    line,
    place,
    polygon,
    rectangle,
    ring,
)
from tools.art.pieces.basics import BRASS, INK, OAK, boards, both_sides, slab
from tools.art.pieces.furnishings import flame, lantern
from tools.art.pieces.solid import paint_solid
from tools.art.pieces.vaulting import arch_curve, arch_stones, cut_stone

THRESHOLD = (640, 528)
HALF, SPRING, RISE = 96, -170, 104
TORCHES = ((494, 346), (786, 346))
DRESSINGS = ("#b8a0a8", "#d8c0b0", "#e8d4bc")
IRON = "#3c3854"
FULL_LIFT = 222


def paint(canvas: Canvas) -> None:
    """The gateway with its doors open. The cut-outs close it."""
    _paint_passage(canvas)
    inner, outer = (arch_curve(0, SPRING, HALF + grow, RISE + grow, 13, 0.12) for grow in (0, 30))
    jambs = ""
    for index, y in enumerate(range(SPRING + 2, -10, 34)):
        right = HALF + (34 if index % 2 else 25)
        jambs += cut_stone(
            [(HALF + 1, y), (right, y), (right, y + 29), (HALF + 1, y + 29)], DRESSINGS[index % 3]
        )
    surround = both_sides(jambs) + arch_stones(inner, outer, DRESSINGS)
    canvas.paint(place(surround, *THRESHOLD), drop=5, wobble=0.3)
    bracket = (
        limb("0,2,15 0,24,9 0,56,5", OAK[1])
        + polygon("-13,-2 13,-2 7,16 -7,16", IRON)
        + slab(-8, 32, 16, 5, IRON)
    )
    for x, y in TORCHES:
        paint_solid(canvas, bracket, x, y)
        canvas.glow(x, y - 20, 46, "#ff9838", 0.5)


def paint_flames(canvas: Canvas, phase: float) -> None:
    for index, (x, y) in enumerate(TORCHES):
        age = (phase + index / 2) % 1
        spark = ellipse(x + 9 * age - 4, y - 48 - 22 * age, 1.8, 1.8, "#ffd870", 1 - age)
        canvas.paint(place(flame(age), x, y - 2, 1.05) + spark, glowing=True, wobble=0.2)


def paint_doors(canvas: Canvas, ajar: float = 0) -> None:
    """As `ajar` goes from 0 to 1, each leaf turns away on its hinge."""
    opening = _opening(STENCIL)
    straps = ""
    for y in (-196, -128, -34):
        straps += limb([(HALF, y, 13), (60, y, 10), (30, y, 7)], IRON) + line(
            [(20, y - 11), (32, y - 9), (34, y), (32, y + 9), (20, y + 11)], IRON, 4
        )
        straps += "".join(ellipse(x, y, 2.2, 2.2, "#b0a8c0") for x in (46, 64, 82))
    knocker = (
        ellipse(20, -96, 8, 8, IRON)
        + ring(20, -83, 11, 12, BRASS, 4)
        + ellipse(20, -96, 4, 4, BRASS)
    )
    doors = boards(opening, OAK, 24) + clip(
        opening, both_sides(straps + knocker) + line("0,0 0,-280", INK, 3.5) + _reveal()
    )
    if ajar:
        leaf = clip(rectangle(0, -300, HALF, 300, STENCIL), doors)
        turned = place(place(leaf, -HALF), HALF, 0, 1 - ajar, squash=1 / (1 - ajar))
        doors = clip(opening, both_sides(turned))
    canvas.paint(place(doors, *THRESHOLD), wobble=0.25)


def paint_portcullis(canvas: Canvas, lift: float = 0) -> None:
    canvas.paint(_portcullis(lift), rim=1.2, rim_colour="#ffc070", wobble=0.2)


def _opening(colour: Colour) -> Svg:
    return polygon([(-HALF, 0), *arch_curve(0, SPRING, HALF, RISE, 26, 0.12), (HALF, 0)], colour)


def _reveal() -> Svg:
    """The shadow just inside the arch."""
    edge = [
        (-HALF, 0),
        (-HALF, -100),
        *arch_curve(0, SPRING, HALF, RISE, 8, 0.12),
        (HALF, -100),
        (HALF, 0),
    ]
    return line(edge, INK, 26, 0.22) + line(edge, INK, 12, 0.4)


def _portcullis(lift: float) -> Svg:
    bars = "".join(
        limb([(x, -290, 9), (x, -150, 9), (x, -18, 9), (x, -14, 9), (x, 0, 0)], IRON)
        for x in range(-84, 85, 28)
    )
    for y in range(-28, -290, -36):
        bars += rectangle(-HALF, y - 4, HALF * 2, 8, "#504c6c")
        bars += "".join(ellipse(x, y, 2.6, 2.6, "#b0a8c0") for x in range(-84, 85, 28))
    return place(clip(_opening(STENCIL), place(bars, 0, -lift)), *THRESHOLD)


def _paint_passage(canvas: Canvas) -> None:
    svg = _opening("#583050")
    for scale, colour in (
        (0.84, "#884850"),
        (0.68, "#c07050"),
        (0.54, "#f0a458"),
        (0.42, "#ffe098"),
    ):
        joints = "".join(
            line([(x * 0.86, SPRING + (y - SPRING) * 0.86), (x, y)], "#583050", 2, 0.35)
            for x, y in arch_curve(0, SPRING, HALF, RISE, 9, 0.12)
        )
        svg += place(_opening(colour) + joints, 0, -90 * (1 - scale), scale)
    svg += gradient("-96,0! -40,-52! 40,-52! 96,0!", ("#f8c070", "#a86858"), (0, -52), (0, 0))
    svg += gradient("-44,0! -17,-52! 17,-52! 44,0!", ("#f87848", "#b83040"), (0, -52), (0, 0))
    svg += line("0,-196 0,-176", IRON, 2) + place(lantern(), 0, -138, 0.8)
    leaf = polygon("96,0 68,-22 68,-238 96,-250", OAK[1]) + polygon(
        "68,-22 63,-22 63,-238 68,-238", OAK[2]
    )
    leaf += "".join(line([(x, -10), (x, -250)], OAK[0], 1.4) for x in (77, 87))
    leaf += "".join(line([(96, y), (70, y * 0.85 - 20)], IRON, 8) for y in (-196, -128, -34))
    inside = clip(_opening(STENCIL), svg + both_sides(leaf) + _reveal())
    canvas.paint(place(inside, *THRESHOLD), glowing=True, wobble=0.3)
