"""The train of gears, and the millstones, hopper, chute and cord that it serves."""

from tools.art.kit import (
    STENCIL,
    Box,
    Canvas,
    Jitter,
    Point,
    Svg,
    Trouper,
    blob,
    clip,
    ellipse,
    limb,
    line,
    place,
    polygon,
    ramp,
    ring,
    rounded,
)
from tools.art.pieces.basics import CREAM, SCARLET, boards, slab, timber
from tools.art.pieces.furnishings import glint
from tools.art.pieces.millwork import (
    FLOUR,
    HESSIAN,
    dashed,
    gear_outline,
    polar,
    twisted_rope,
    wheat_ear,
    wooden_gear,
)
from tools.art.rooms.mill_loft.materials import CHALK, HONEY, IRON, beams

# Each gear is symmetrical every three teeth, which is how far they all turn in a loop.
BIG, BIG_TEETH = (560, 292), 24
COG, COG_TEETH = (746, 360), 9
SMALL, SMALL_TEETH = (842, 279), 12
BRASS = ("#a86c18", "#f8c430", "#fff0a0")
STONE = ("#787c98", "#a8a8b8", "#e0d8cc")
HOOK = (1072, 462)


def _turned(gear: Svg, at: Point, teeth: int, start: float, phase: float) -> Svg:
    return place(gear, *at, angle=start + phase * 3 * 360 / teeth)


def paint_big_gear(canvas: Canvas, phase: float) -> None:
    edge = wooden_gear(BIG_TEETH, 8, ("#42283a", "#5c3834", "#6c4034"), IRON)
    gear = wooden_gear(BIG_TEETH, 8, HONEY, IRON)
    canvas.paint(place(_turned(edge, BIG, BIG_TEETH, 20, phase), -7, 5), mottle=0, wobble=0.25)
    canvas.paint(
        _turned(gear, BIG, BIG_TEETH, 20, phase),
        form=3,
        form_strength=0.4,
        rim=1.8,
        mottle=0.015,
        wobble=0.25,
    )


def paint_small_gear(canvas: Canvas, phase: float) -> None:
    gear = wooden_gear(SMALL_TEETH, 4, ("#602c30", "#b05c38", "#e89858"), IRON)
    canvas.paint(
        _turned(gear, SMALL, SMALL_TEETH, 140, phase),
        form=3,
        rim=1.8,
        drop=3,
        mottle=0.015,
        wobble=0.25,
    )


def paint_cog(canvas: Canvas, phase: float) -> None:
    outline = gear_outline(COG_TEETH)
    cog = rounded(outline, BRASS[0], 3) + place(polygon(outline, BRASS[1]), scale=0.96)
    cog += ring(0, 0, 37, 37, BRASS[2], 2.5) + ring(0, 0, 13, 13, BRASS[0], 3)
    cog += "".join(ellipse(*polar(25, angle), 7, 7, "#5c3c30") for angle in range(0, 360, 60))
    canvas.paint(
        _turned(cog + ellipse(0, 0, 9, 9, IRON), COG, COG_TEETH, 220, -phase),
        form=3,
        form_strength=0.4,
        rim=2,
        mottle=0.01,
        wobble=0.15,
    )
    canvas.paint(glint(COG[0] + 24, COG[1] - 30, 11), glowing=True, wobble=0)


def paint_chalk(canvas: Canvas) -> None:
    outline = dashed(polygon(gear_outline(COG_TEETH), "none"), CHALK, 2.8, "5.5 3.5")
    canvas.paint(place(outline, *COG, 0.96, 220), glowing=True, wobble=0.2)


def paint_mountings(canvas: Canvas) -> None:
    canvas.shade(BIG[0] - 18, BIG[1] + 20, 150, 150, softness=16, strength=0.6)
    canvas.shade(560, 516, 130, 12)
    trestle = beams(
        "470,516,26 514,400,22 556,290,22",
        "650,516,26 606,400,22 564,290,22",
        "452,514,20 560,516,20 668,514,20",
        "490,468,14 560,470,14 630,468,14",
        "746,504,22 744,460,20 746,400,20",
        "842,400,18 840,240,18 842,96,18",
    )
    canvas.paint(trestle, form=6, rim=1.5, drop=6)
    # A slate behind the bare axle, for the chalk to show on.
    canvas.paint(
        ellipse(*COG, 70, 70, "#2c3050") + ring(*COG, 70, 70, "#6c5458", 4), drop=5, mottle=0.08
    )
    axle = ellipse(*COG, 17, 17, "#686c88") + line([COG, (COG[0] + 9, COG[1] + 6)], "#a8acc0", 19)
    canvas.paint(axle + ellipse(COG[0] + 9, COG[1] + 6, 9, 9, "#e8e8f0"), drop=4, rim=1, wobble=0.2)


def _millstone(y: float, rx: float, depth: float) -> Svg:
    """A drum whose top is centred on (0, y), with furrows cut in it."""
    jitter = Jitter("millstone", y)
    side = ellipse(0, y + depth, rx, rx * 0.24, STONE[1]) + polygon(
        [(-rx, y), (rx, y), (rx, y + depth), (-rx, y + depth)], STONE[1]
    )
    pits = "".join(
        ellipse(
            jitter.spread(rx),
            y + jitter.uniform(0, depth + 24),
            jitter.uniform(1, 4),
            1.3,
            ramp(STONE, jitter.random()),
        )
        for _ in range(150)
    )
    furrows = "".join(
        line([polar(24, angle), polar(rx - 5, angle + 28)], STONE[0], 3)
        for angle in range(0, 360, 20)
    )
    top = ellipse(0, 0, rx, rx, STONE[2]) + furrows + ellipse(0, 0, 20, 20, IRON)
    return side + clip(side, pits) + place(top, 0, y, squash=0.24)


def paint_millstones(canvas: Canvas) -> None:
    canvas.shade(930, 534, 130, 14)
    table = beams("852,514,16 852,490,16 854,460,16", "990,514,16 990,490,16 988,460,16")
    table += "".join(
        timber([(x + splay, 536, 22), (x, 500, 18), (x, 460, 22)], HONEY)
        for x, splay in ((842, -6), (1004, 6))
    )
    canvas.paint(
        table + timber("816,466,22 924,470,24 1030,466,22", HONEY, 16), form=6, rim=1.5, drop=5
    )
    canvas.paint(place(_millstone(414, 98, 24), 922), form=10, rim=2, drop=4)
    canvas.paint(place(_millstone(382, 92, 26), 922), form=10, rim=2, drop=4)
    cage = timber("922,382,15 922,240,14 922,96,15", HONEY)
    cage += "".join(
        line([(922 + x, 252), (922 + x, 306)], HONEY[1 + abs(x) // 12], 5) for x in (-19, -7, 7, 19)
    )
    canvas.paint(
        cage + slab(898, 244, 48, 8, HONEY[1]) + slab(898, 304, 48, 8, HONEY[1]),
        form=3,
        rim=1.5,
        drop=4,
    )
    _paint_hopper(canvas)
    _paint_chute(canvas)


def _paint_hopper(canvas: Canvas) -> None:
    jitter = Jitter("grain")
    heap = blob("958,214! 984,194 1010,184 1040,196 1064,214!", "#e0a838")
    heap += "".join(
        ellipse(
            1010 + (across := jitter.spread(46)),
            jitter.uniform(186 + abs(across) * 0.5, 214),
            3,
            1.8,
            jitter.choice(("#ffe080", "#b87c28")),
            angle=jitter.spread(60),
        )
        for _ in range(110)
    )
    canvas.paint(line("958,214 962,100", HESSIAN, 3) + line("1064,214 1056,160", HESSIAN, 3) + heap)
    funnel = boards(polygon("-58,-92 58,-92 14,0 -14,0", STENCIL), HONEY, 16) + slab(
        -60, -96, 120, 8, HONEY[2]
    )
    shoe = rounded("16,2 -14,2 -62,48 -52,56", HONEY[1]) + line("-14,2 -62,48", HONEY[2], 3)
    canvas.paint(
        place(shoe + funnel + place(wheat_ear("#a8402c"), 0, -32, 1.2), 1010, 306),
        form=8,
        rim=2,
        drop=6,
    )


def _paint_chute(canvas: Canvas) -> None:
    chute = timber("1004,408,28 1040,420,28 1078,436,30", HONEY) + line(
        "1006,396 1084,424", FLOUR, 4
    )
    chute += slab(1056, 424, 32, 24, "#9ca4bc") + ellipse(1072, 450, 16, 4, IRON)
    canvas.paint(chute, form=5, rim=1.6, drop=5)
    hook = line("0,-10 0,6 9,14 7,25 -4,27 -10,18", "#f0f0f8", 4.5)
    canvas.paint(place(hook, *HOOK), drop=3, wobble=0.15)


def paint_pulley(canvas: Canvas) -> None:
    rope = twisted_rope("930,104 1040,126 1150,132 1166,150", 4.5, CREAM, HESSIAN)
    pulley = ellipse(1154, 146, 15, 15, HONEY[1]) + ellipse(1154, 146, 4, 4, IRON)
    canvas.paint(rope + pulley, drop=4, wobble=0.2)


def cord(length: float = 224) -> Svg:
    handle = line("0,0! -22,42! 22,42! 0,0", SCARLET, 7)
    handle += limb("-26,44,11 0,44,16 26,44,11", "#f84838") + ellipse(0, 0, 7, 7, SCARLET)
    handle += line("-16,40 12,40", "#ffb0a0", 2)
    return twisted_rope([(0, 0), (0, length)], 4.5, CREAM, HESSIAN) + place(handle, 0, length)


def empty_sack() -> Svg:
    sack = blob("-24,12! 0,16 24,12! 21,40 27,66 24,88! 6,83 -8,88 -26,85! -22,60 -25,36", HESSIAN)
    sack += line("-22,12 0,-2! 22,12", "#7c4434", 2.5) + ellipse(0, 14, 23, 6, "#6c4438")
    sack += line("-14,26 -11,50 -16,76", "#a88458", 2) + line("15,28 12,46 18,72", "#a88458", 2)
    return sack + place(wheat_ear("#a8503c"), 0, 72)


def paint_hatch(canvas: Canvas) -> None:
    """The blast leaves it open, on the top of a slide."""
    lid = boards(polygon("-44,0 40,0 50,-58 -34,-62", STENCIL), HONEY, 20)
    hole = rounded("-46,0 42,0 56,28 -54,28", HONEY[2], 9) + polygon(
        "-43,2 39,2 51,26 -49,26", IRON
    )
    slide = polygon("-22,2 20,2 30,26 -30,26", "#9ca4bc") + line("-8,5 -12,23", FLOUR, 3)
    canvas.paint(
        place(lid + ring(4, -44, 6, 7, IRON, 3) + hole + slide, 1068, 546), rim=1.5, drop=3
    )


CORD = Trouper("grinding_cord", Box(1130, 148, 80, 294), cord, (1166, 154))
SACK = Trouper("hung_sack", Box(1030, 474, 84, 112), empty_sack, (HOOK[0], HOOK[1] + 22))
