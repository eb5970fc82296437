"""The stairs down, and the open window with the dawn beyond it."""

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
    limb,
    line,
    mix,
    place,
    polygon,
    rectangle,
    rounded,
)
from tools.art.pieces.basics import CREAM, SCARLET, slab
from tools.art.pieces.distance import mountains, wooded_ridge
from tools.art.pieces.foliage import vine
from tools.art.pieces.plants import blossom
from tools.art.pieces.sky import cloud_bank
from tools.art.pieces.striped_ladder import striped_ladder
from tools.art.pieces.vaulting import arch_curve, arch_stones, courses, flat, with_jambs

SUN = (1078, 296)
ROSY_STONE = ("#c090a0", "#e0b4ac", "#f4d4bc")


def _arch(middle: float, radius: float, spring: float, rise: float, foot: float) -> list[Point]:
    jambs = [spring + (foot - spring) * step / 5 for step in range(1, 6)]
    return with_jambs(arch_curve(middle, spring, radius, rise, 12, 0.2), jambs)


def paint_stairs_down(canvas: Canvas) -> None:
    inner = _arch(124, 68, 330, 82, 546)
    opening = polygon(inner, "#382448")
    well = courses(flat, Box(50, 240, 150, 310), (40, 24), ("#48305c", "#684068"))
    canvas.paint(opening + clip(opening, well))
    canvas.glow(84, 500, 52, "#ff8838", 0.85, 1.5)
    steps = ""
    for step in reversed(range(5)):
        left, y = 160 - step * 26, 474 + step * 15
        steps += slab(left, y, 140, 90, mix("#9c7088", "#b86860", step / 4), 2)
        steps += line([(left, y), (left + 28, y)], "#ffd8a8", 5)
    rail = line("196,366 130,402 52,462", "#f0bc4c", 5)
    rail += "".join(
        line([(x, y), (x, y + 94)], "#c08848", 3) for x, y in ((172, 380), (120, 410), (70, 448))
    )
    canvas.paint(clip(opening, rail + steps), drop=3)
    canvas.paint(arch_stones(inner, _arch(124, 92, 330, 108, 546), ROSY_STONE), drop=6)
    arrow = rounded("-8,-12 8,-12 8,0 16,0 0,15 -16,0 -8,0", SCARLET, 2)
    note = slab(-22, -20, 44, 42, CREAM, 2) + arrow
    canvas.paint(place(note, 124, 226, 0.9, 8), drop=3)


def _view() -> Svg:
    sky = ("#7870c8", "#f078a0", "#ffa888", "#ffe098")
    svg = gradient("900,120! 1200,120! 1200,470! 900,470!", sky, (0, 140), (0, 312))
    svg += ellipse(*SUN, 46, 46, "#fff4c8", 0.5) + ellipse(*SUN, 29, 29, "#fffce8")
    svg += cloud_bank(990, 232, 120, "#f8b8c8", "#fff0c8") + cloud_bank(
        1130, 204, 100, "#e8a8cc", "#ffe0c0"
    )
    svg += mountains(
        "910,322 962,284 1010,318 1040,302 1086,324 1142,290 1190,320",
        470,
        "#b878b0",
        "#f0a0a8",
        SUN[0],
    )
    svg += wooded_ridge("910,338 1040,332 1190,340", 470, "#9080b8", 6, 30)
    svg += wooded_ridge("910,354 1020,362 1190,352", 470, "#6880a8", 8, 26)
    svg += wooded_ridge("910,386 1060,376 1190,384", 470, "#407c8c", 10, 22)
    svg += wooded_ridge("910,410 1040,418 1190,406", 470, "#286c68", 13, 18)
    svg += limb("1090,340,1 1116,352,3 1098,366,4 1130,380,5 1116,410,7 1160,440,10", "#ffe0d0")
    for x, y in ((968, 384), (982, 388), (996, 383)):
        svg += place(slab(-3, -4, 6, 4, CREAM, 1) + polygon("-5,-4 0,-9 5,-4", SCARLET), x, y)
    return (
        svg
        + cloud_bank(1140, 396, 110, "#ffd8dc", "#f0b0c8")
        + cloud_bank(950, 436, 100, "#ffd8dc", "#f0b0c8")
    )


def window_opening() -> list[Point]:
    return _arch(1050, 112, 262, 122, 452)


def paint_window(canvas: Canvas) -> None:
    inner = window_opening()
    breast = polygon("908,452 1192,452 1192,544 908,508", "#84587c")
    canvas.paint(
        breast + clip(breast, courses(flat, Box(900, 450, 300, 100), (48, 24), ROSY_STONE[:2])),
        drop=4,
    )
    canvas.paint(clip(polygon(inner, STENCIL), _view()), glowing=True, mottle=0.02, wobble=0.25)
    canvas.paint(arch_stones(inner, _arch(1050, 136, 262, 148, 452), ROSY_STONE), drop=6, rim=2)
    for hinge, side in ((936, -1), (1164, 1)):
        shutter = rounded("0,250 22,204 46,190 46,466 0,448", "#58b0a8")
        shutter += "".join(
            line([(7, y), (39, y + (y - 350) * 0.16)], "#2c7480", 3) for y in range(268, 440, 14)
        )
        canvas.paint(place(shutter, hinge, mirror=side < 0), form=4, rim=2, drop=5)
    sill = polygon("930,446 1170,446 1186,462 914,462", ROSY_STONE[2]) + slab(
        914, 463, 272, 10, ROSY_STONE[0]
    )
    canvas.paint(sill, drop=5)
    _paint_roses(canvas)


def _paint_roses(canvas: Canvas) -> None:
    jitter = Jitter("window roses")
    stems = vine("940,250 948,190 990,146 1050,128 1110,146 1150,186", leaf_length=17)
    stems += vine("990,146 984,176 990,204") + vine("1130,166 1134,200 1128,226")
    spots = ((942, 226), (950, 184), (976, 156), (1012, 138), (1068, 130), (1104, 144), (1142, 176))
    roses = "".join(blossom(x, y, jitter.uniform(8, 11), "#f86c90") for x, y in spots)
    canvas.paint(stems + roses, drop=2, rim=1.2)


def paint_sunbeam(canvas: Canvas) -> None:
    patch = blob("960,540! 1150,560! 900,668 640,676 600,630", STENCIL)
    canvas.wash(patch, softness=9, strength=0.4, mode="dodge", colour="#ffd0a0")
    for beam in ("960,200 1000,170 640,620 520,590", "1020,260 1090,250 860,650 720,640"):
        canvas.wash(
            polygon(beam, STENCIL), softness=14, strength=0.15, mode="screen", colour="#ffc8b0"
        )


def paint_ladder(canvas: Canvas) -> None:
    """Its top, seen over the sill."""
    ladder = striped_ladder((0, 0), (0, -93), (50, 0))
    above_sill = rectangle(1000, 310, 100, 137, STENCIL)
    canvas.paint(clip(above_sill, place(ladder, 1018, 452, 1.25)), glowing=True, wobble=0.2)
