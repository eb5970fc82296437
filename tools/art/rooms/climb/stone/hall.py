"""The stonework, and the forest that is creeping in."""

from tools.art.kit import (
    STENCIL,
    Canvas,
    Jitter,
    ellipse,
    line,
    place,
    polygon,
    rectangle,
    rounded,
)
from tools.art.pieces.basics import INK, slab, timber
from tools.art.pieces.foliage import fern, vine
from tools.art.pieces.plants import toadstool, tuft
from tools.art.pieces.undergrowth import moss
from tools.art.rooms.climb import landing

TORCH_Y = 262
WALL = ("#808898", "#98a09c", "#b0ac98")
DRESSINGS = ("#a8a098", "#d8c8a8")
GREENS = ("#1f4d4c", "#3f7a4a", "#8db04c", "#c8d868")


def paint_shell(canvas: Canvas) -> None:
    landing.paint_masonry(canvas, WALL, (70, 38))
    jitter = Jitter("damp")
    damp = "".join(
        ellipse(x, jitter.choice((110, 450)), 60, jitter.uniform(30, 100), STENCIL)
        for x in range(0, 1280, 60)
    )
    canvas.wash(damp, softness=16, strength=0.5, colour="#78b070")
    landing.paint_flagstones(canvas, ("#787c90", "#98989c", "#aca494"), (80, 32))
    lichen = "".join(
        ellipse(jitter.uniform(0, 1280), jitter.uniform(476, 680), jitter.vary(60), 10, STENCIL)
        for _ in range(26)
    )
    canvas.wash(lichen, strength=0.5, colour="#88c068", grain=0.3)
    pillars = "".join(landing.pillar(x, 96, DRESSINGS) for x in landing.PIERS)
    canvas.paint(pillars, form=9, rim=2, drop=7)
    joists = "".join(
        timber([(x + (x - 690) / 6, -10, 40), (x, 76, 28)]) for x in range(50, 1280, 160)
    )
    canvas.wash(rectangle(-10, -10, 1300, 90, STENCIL), strength=0.7)
    canvas.paint(joists + timber("-10,84,34 400,90,32 900,86,34 1290,82,34"), form=7, drop=9)


def paint_daylight(canvas: Canvas) -> None:
    patch = polygon("110,500 270,494 470,600 230,620", STENCIL)
    canvas.wash(patch, softness=10, strength=0.45, mode="dodge", colour="#f0f8a0")


def paint_overgrowth(canvas: Canvas) -> None:
    blankets = (
        "200,74 320,76 420,76", "640,74 760,73", "940,72 1100,70",
        "496,442 530,440 564,443", "816,442 850,440 884,443",
    )  # fmt: skip
    canvas.paint("".join(moss(edge, GREENS, 16) for edge in blankets), drop=3)
    creepers = (
        "60,84 150,82 260,98 330,104", "242,100 246,160 240,230", "20,120 18,220 22,310",
        "470,98 520,112 552,150 514,186", "800,96 860,108 930,100", "876,104 872,150 880,200",
        "1060,98 1130,104 1200,92 1270,120", "1138,104 1142,150 1134,200",
        "826,440 836,400 868,376 864,340",
    )  # fmt: skip
    canvas.paint("".join(vine(stem, GREENS, 17) for stem in creepers), drop=4, rim=1)
    weeds = fern(56, 486, 104, GREENS) + fern(222, 478, 52, GREENS) + fern(1262, 490, 74, GREENS)
    weeds += "".join(tuft(x, 480, 20, GREENS[2]) for x in (140, 498, 566, 818, 886, 1140))
    weeds += toadstool(128, 484, 1.5, lean=-6) + toadstool(166, 484, 0.9, "#e89a30", 8)
    canvas.paint(weeds, drop=4, rim=1.2)


def paint_torches(canvas: Canvas) -> None:
    torch = slab(-11, 34, 22, 34, "#484460") + timber("0,8,15 0,40,11 0,82,7")
    torch += rounded("-16,0 16,0 9,20 -9,20", INK) + slab(-12, 46, 24, 6, INK)
    torch += "".join(line([(x, 0), (x * 0.6, 19)], "#b87840", 2) for x in (-11, 0, 11))
    canvas.paint("".join(place(torch, x, TORCH_Y) for x in landing.PIERS), rim=1.5, drop=5)
