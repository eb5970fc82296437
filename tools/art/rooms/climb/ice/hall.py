"""The ice itself, and a torch that feels the cold."""

import math

from tools.art.kit import (
    STENCIL,
    Box,
    Canvas,
    Jitter,
    Loop,
    Svg,
    blob,
    ellipse,
    line,
    mix,
    place,
    polygon,
    ramp,
    rectangle,
    rounded,
)
from tools.art.pieces.basics import CREAM, INK, SCARLET, around, both_sides, slab, striped, timber
from tools.art.pieces.critters import eyes
from tools.art.pieces.furnishings import flame, glint
from tools.art.pieces.solid import hang, paint_marks
from tools.art.pieces.water import reflect
from tools.art.rooms.climb import landing

ICE = ("#48c0d8", "#80e8e8", "#c8fcf4")
SNOW = "#fcfcff"
TORCH = (530, 256)


def _shard(length: float, half: float) -> Svg:
    """A crystal standing on the origin, with one pink face."""
    tip, shoulder = (0, -length), -length * 0.76
    svg = polygon(
        [(-half * 0.6, 0), (-half, shoulder), tip, (half, shoulder), (half * 0.6, 0)], "#c8f4ff"
    )
    svg += polygon(
        [(half * 0.2, 0), (half * 0.3, shoulder), tip, (half, shoulder), (half * 0.6, 0)], "#88b8f0"
    )
    return svg + polygon(
        [(-half * 0.6, 0), (-half, shoulder), tip, (-half * 0.4, shoulder)], "#ffd0ec"
    )


def _icicles(left: int, right: int, y: float, longest: float) -> Svg:
    jitter = Jitter("icicles", left, y)
    svg = ""
    for x in range(left, right, 14):
        half, tip = (
            jitter.uniform(6, 11),
            (x + jitter.spread(2), y + longest * jitter.uniform(0.3, 1)),
        )
        svg += polygon([(x - half, y), (x + half, y), tip], "#e8fcff")
        svg += polygon(
            [(x + half / 3, y), (x + half, y), tip], jitter.choice(("#a8e0f8", "#ffc0e8"))
        )
    return svg


def paint_wall(canvas: Canvas) -> None:
    jitter, wall = Jitter("ice"), rectangle(*landing.WALL, "#d8fcf8")
    for row in range(7):
        for column in range(12):
            tone = ramp(ICE, jitter.uniform(0, 0.5) + row / 16)
            brick = slab(5, 5, 110, 59, tone, 7) + polygon(
                "4,66 116,66 116,4 108,56", mix(tone, "#6078d0", 0.35)
            )
            slant = jitter.uniform(26, 76)
            brick += polygon(
                [(slant, 4), (slant + 20, 4), (slant - 6, 62), (slant - 26, 62)], SNOW, 0.2
            )
            brick += line("10,26 11,11! 32,10", SNOW, 2.4, 0.7)
            wall += place(
                brick, column * 120 - row % 2 * 60 - 20, row * 69 - 12, angle=jitter.spread(0.8)
            )
    canvas.paint(wall, mottle=0.012)
    canvas.wash(
        rectangle(-10, -30, 1300, 170, STENCIL), softness=30, strength=0.7, colour="#8068d0"
    )
    flake = around(line("0,0 0,-30", SNOW, 3) + both_sides(line("0,-16 8,-24", SNOW, 2.4)), 6)
    canvas.paint("".join(place(flake, x, 290, 1.7, x) for x in landing.DOORS), mottle=0, drop=2)
    for x in landing.PIERS:
        pillar = (
            slab(-32, 90, 64, 384, "#5068c8")
            + slab(-18, 90, 30, 384, "#6090e0")
            + slab(-32, 90, 8, 384, "#e8b0e8")
        )
        pillar += "".join(
            rounded([(-42, y), (42, y), (34, y + 16), (-34, y + 16)], "#d8f4ff") for y in (130, 458)
        )
        canvas.paint(place(pillar + _icicles(-34, 40, 146, 30), x), rim=2, drop=7, mottle=0.012)


def paint_rink(canvas: Canvas) -> None:
    canvas.paint(rectangle(-10, landing.FLOOR_Y, 1300, 260, "#88e4e8"), mottle=0.012)
    reflect(canvas, landing.FLOOR, landing.FLOOR_Y, 0.34)
    # A skater's trail, which ends badly.
    trail = (
        "200,600 330,540 470,560 420,610 350,570 520,520 700,560 780,620 690,630 "
        "720,560 940,540 1040,590 1090,570 1120,600 1170,590"
    )
    marks = line(trail, SNOW, 2, 0.8) + place(line(trail, SNOW, 1.4, 0.6), 5, 7)
    hole = polygon(
        "-50,0 -30,-6 -34,-14 -6,-10 10,-17 22,-9 50,-9 36,1 46,10 14,9 -4,16 -16,8 -42,10",
        "#3058a0",
    )
    skate = (
        line("8,4 14,-22 12,-34", "#f86888", 9)
        + slab(8, -44, 20, 10, SNOW)
        + line("4,-51 32,-51 35,-47", "#586898", 2.6)
    )
    canvas.paint(marks + place(hole + both_sides(skate), 1208, 596), drop=1.5, mottle=0)


def paint_frost(canvas: Canvas) -> None:
    jitter = Jitter("frost")
    eaves = _icicles(240, 1290, 76, 74) + _icicles(20, 240, 54, 44)
    eaves += "".join(
        ellipse(x, min(70, 34 + x / 8) + jitter.spread(5), 46, 17, SNOW) for x in range(0, 1300, 56)
    )
    canvas.paint(_icicles(0, 1290, -4, 52) + eaves, form=4, form_strength=0.25, drop=5, mottle=0)
    crystals = "".join(
        place(_shard(size * share, size * 0.13), x + turn * 0.5, y, angle=turn)
        for x, y, size in (
            (50, 482, 104),
            (370, 476, 70),
            (690, 476, 84),
            (1010, 476, 66),
            (60, 704, 120),
            (1150, 716, 90),
        )
        for turn, share in ((-32, 0.6), (30, 0.7), (-4, 1))
    )
    drifts = "".join(
        ellipse(x, 474 + jitter.spread(3), jitter.vary(44, 0.3), jitter.vary(10, 0.3), SNOW)
        for x in range(0, 1300, 52)
    )
    canvas.paint(crystals + drifts, form=5, form_strength=0.25, drop=3, mottle=0)
    paint_marks(
        canvas,
        "".join(
            glint(jitter.uniform(240, 1260), jitter.uniform(90, 450), jitter.uniform(5, 11))
            for _ in range(22)
        ),
    )


def paint_torch(canvas: Canvas) -> None:
    torch = timber("0,8,15 0,36,11 0,66,7") + rounded("-16,0 16,0 9,20 -9,20", INK)
    scarf = blob("-22,-2! 22,-2! 22,10! 20,12! 28,48! 14,50! 8,12! -22,10!", INK)
    hang(canvas, torch + striped(scarf, (SCARLET, CREAM), 6, 20), *TORCH)


def _paint_flame(canvas: Canvas, phase: float) -> None:
    face = eyes(0, -22, 5) + line("-8,-8 -5,-11! -2,-8! 2,-11! 5,-8! 8,-11", INK, 1.6)
    muffs = line("-16,-24 -12,-38 0,-43 12,-38 16,-24", "#3858b0", 2.4) + both_sides(
        ellipse(17, -22, 6, 8, "#f868a8")
    )
    shiver = 1.6 * math.cos(2 * math.tau * phase)
    paint_marks(
        canvas,
        place(
            place(flame(phase), scale=1.15) + face + muffs, TORCH[0] + shiver, TORCH[1] - 4, 1.15
        ),
    )


FLAME = Loop("flame", Box(TORCH[0] - 32, TORCH[1] - 82, 64, 84), 4, _paint_flame)
