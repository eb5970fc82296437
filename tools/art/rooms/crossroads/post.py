"""The overturned mail cart, its runaway letters and the postbox."""

import math

from tools.art.kit import (
    STENCIL,
    Canvas,
    Colour,
    Svg,
    blob,
    ellipse,
    limb,
    line,
    mix,
    place,
    polygon,
    rectangle,
    ring,
    spline,
    star,
)
from tools.art.pieces.basics import BRASS, CREAM, INK, OAK, boards, both_sides, slab, timber
from tools.art.pieces.critters import eyes
from tools.art.rooms.crossroads.materials import POST_RED

PAPERS = ("#fffaf0", "#fcd4dc", "#cce4fc", "#fff0b8")
WRAPPING = "#d8a46c"
# The way that the wind carries each letter, out of the sack.
FLIGHT = "690,510 684,440 720,372 790,350 816,316 780,296 752,320 778,338 776,260 752,200 790,150"
FLYING_LETTERS = 5


def envelope(paper: Colour) -> Svg:
    """34 px wide, centred on the origin."""
    crease = mix(paper, "#54548c", 0.6)
    return (
        slab(-16, -10, 32, 20, crease, 3)
        + rectangle(-16, -10, 32, 20, paper)
        + line("-16,-10 0,3! 16,-10", crease, 1.3)
        + ellipse(0, 2, 3.4, 3.4, POST_RED)
    )


def paint_cart_shadow(canvas: Canvas) -> None:
    canvas.shade(776, 530, 112, 13, strength=0.6)


def paint_cart(canvas: Canvas, *, upright: bool) -> None:
    def turned(svg: Svg) -> Svg:
        return place(place(svg, -778, -468), 778, 468, angle=8, squash=-1) if upright else svg

    canvas.paint(turned(place(_wheel(), 812, 436, 0.8, 14)), form=2, rim=1.5, wobble=0.25)
    shafts = timber("830,492,8 866,508,7 902,534,6") + timber("826,474,7 870,488,6 908,514,5")
    canvas.paint(turned(shafts), rim=1.5)
    body = boards(
        polygon("-76,0 -64,-74 64,-74 76,0", STENCIL), ("#8c2438", POST_RED, "#f06c50"), 22
    )
    body += slab(-80, -6, 160, 7, "#ffd460") + slab(-66, -76, 132, 5, "#ffd460")
    # The badge is upside down, like the rest.
    body += ellipse(34, -36, 25, 21, "#ffd460") + place(envelope(PAPERS[0]), 34, -36, angle=180)
    canvas.paint(turned(place(body, 778, 518, angle=8)), form=9, rim=2, wobble=0.3)
    canvas.paint(turned(place(_wheel(), 756, 436)), form=2, rim=1.5, wobble=0.25)


def paint_spilt_post(canvas: Canvas) -> None:
    sack = blob("742,500 716,488 690,500 672,508! 668,534! 696,532 736,534 752,520", "#e0cca0")
    sack += (
        line("696,500 692,516 698,532", "#a08468", 3)
        + ellipse(671, 521, 7, 14, "#6c5458")
        + line("712,498 730,508", "#a08468", 1.5)
    )
    canvas.paint(sack, form=7, rim=2, drop=2)
    spilt = (
        (668, 526, -30),
        (654, 538, 12),
        (684, 542, -8),
        (724, 546, 20),
        (760, 540, -14),
        (700, 556, 4),
    )
    canvas.paint(
        "".join(
            place(envelope(PAPERS[index % 4]), x, y, 0.85, angle, squash=0.7)
            for index, (x, y, angle) in enumerate(spilt)
        ),
        drop=1.5,
        wobble=0.15,
    )


def _wheel() -> Svg:
    spokes = "".join(
        place(line("-36,0 36,0", "#f0c060", 4), angle=angle) for angle in range(10, 190, 36)
    )
    return (
        spokes
        + ring(0, 0, 38, 38, OAK[0], 9)
        + ring(0, 0, 35, 35, "#e8ac50", 5)
        + ellipse(0, 0, 9, 9, OAK[0])
        + ellipse(0, 0, 4, 4, BRASS)
    )


def paint_parcel(canvas: Canvas) -> None:
    """A teapot, wrapped so closely that it will be no surprise."""
    pot = ring(25, -24, 13, 13, WRAPPING, 7) + limb("-18,-14,14 -34,-24,10 -42,-42,7", WRAPPING)
    pot += blob("-18,0! -27,-20 -16,-40 16,-40 27,-20 18,0!", WRAPPING) + ellipse(
        0, -44, 7, 6, WRAPPING
    )
    pot += line("-26,-20 0,-16 26,-20", CREAM, 2) + line("0,-42 -2,-20 0,0", CREAM, 2)
    pot += place(both_sides(ring(7, -2, 7, 3.5, CREAM, 2, angle=-25)), -2, -17) + slab(
        8, -35, 8, 9, "#4c84c8", 1
    )
    canvas.shade(836, 557, 34, 5)
    canvas.paint(place(pot, 836, 556, 0.95, -5), form=6, rim=1.5, wobble=0.25)


def paint_letters(canvas: Canvas, phase: float) -> None:
    """Each letter flies to where the next began, so they all tumble alike and share a paper."""
    route = spline(FLIGHT, closed=False, steps=60)
    for index in range(FLYING_LETTERS):
        along = (index + phase) / FLYING_LETTERS
        x, y = route[int(along * len(route))]
        size = 1.05 * min(1, along * 12, (1 - along) * 5) + 0.01
        flutter = 0.8 + 0.2 * math.cos(along * 44)
        canvas.paint(
            place(envelope(PAPERS[0]), x, y, size, 38 * math.sin(along * 25), squash=flutter),
            wobble=0,
            mottle=0,
        )


def paint_postbox(canvas: Canvas) -> None:
    case = blob("-31,46! -31,-30 -20,-46 0,-51 20,-46 31,-30 31,46!", POST_RED)
    case += line("-35,-27 0,-31 35,-27", "#a82838", 7) + slab(-34, 42, 68, 6, "#a82838")
    case += slab(-19, -17, 38, 7, INK) + eyes(2, -13, 3.4, 0.7)
    case += (
        slab(-21, 2, 42, 32, "#bc2c38")
        + place(envelope(PAPERS[0]), 0, 18, 0.85)
        + star(0, -40, 6, "#ffd460", tips=5, waist=0.5)
    )
    canvas.paint(
        ellipse(194, 372, 42, 66, "#d8d4cc") + ellipse(194, 372, 38, 61, "#54485c"), form=6, rim=2
    )
    canvas.paint(place(case, 195, 372, 0.9, 3), form=7, rim=2, drop=3, wobble=0.25)
