"""The blue planks, and the window, beams, shelves and pegs that are fixed to them."""

from tools.art.kit import (
    STENCIL,
    Canvas,
    Jitter,
    clip,
    ellipse,
    limb,
    line,
    place,
    ramp,
    rectangle,
    ring,
)
from tools.art.pieces.basics import CREAM, around, both_sides, slab, strokes, timber
from tools.art.pieces.critters import cobweb
from tools.art.pieces.solid import hang
from tools.art.rooms.gearbox.plan import BRASS, PEGS, SHELF_PLACES, WHEEL
from tools.art.rooms.mill_loft.materials import CHALK, HONEY, IRON, WALNUT, beams

BLUE = ("#283868", "#3c5890", "#5878ac")


def paint_planks(canvas: Canvas) -> None:
    planks = rectangle(0, 0, 1120, 600, "#1c2448")
    for x in range(20, 1140, 58):
        jitter = Jitter("plank", x)
        tone = ramp(BLUE, jitter.uniform(0.35, 0.7))
        spine = [(x + jitter.spread(1.5), y, 55) for y in (-20, 180, 400, 620)]
        planks += timber(spine, (BLUE[0], tone, BLUE[2]), 16)
    canvas.paint(planks, mottle=0.05)


def paint_window(canvas: Canvas) -> None:
    """The water wheel is outside, and its axle comes in to the first cog."""
    pane = ellipse(0, 0, 62, 62, STENCIL)
    paddles = around(slab(-4, -96, 8, 96, WALNUT[1]) + slab(-12, -104, 24, 14, HONEY[1]), 12, 8)
    view = rectangle(-70, -70, 140, 140, "#ffecb8") + ellipse(40, 30, 50, 34, "#a8c070")
    view += place(paddles + ring(0, 0, 78, 78, WALNUT[2], 12), -24, 68)
    view += limb("-66,-46,12 -20,-42,14 22,-18,13 46,24,12 50,66,16", "#68b8e8")
    view += line("-50,-46 -14,-41 20,-21", "#ffffff", 3) + line("34,-2 46,30", "#ffffff", 3)
    canvas.paint(place(clip(pane, view), 100, 220), glowing=True)
    hang(
        canvas,
        ring(0, 0, 66, 66, HONEY[1], 13) + around(ellipse(66, 0, 2.5, 2.5, IRON), 8),
        100,
        220,
    )
    axle = timber("-240,0,46 -120,0,44 0,0,44", HONEY, 16)
    hang(canvas, axle + slab(-170, -25, 12, 50, IRON) + slab(-124, -25, 12, 50, IRON), *WHEEL)


def paint_frame(canvas: Canvas) -> None:
    floor = "".join(
        timber([(-20, y, 19), (560, y + 1, 19), (1140, y, 19)], HONEY, 30) for y in (572, 592)
    )
    canvas.paint(rectangle(0, 560, 1120, 40, HONEY[0]) + floor, rim=2)
    canvas.paint(beams("-10,130,30 130,20,30", "800,120,26 700,20,26"), form=6, rim=2, drop=8)
    canvas.paint(
        beams("4,-10,40 8,300,36 2,610,42", "-20,24,62 560,32,56 1140,22,62"),
        form=8,
        rim=2,
        drop=12,
    )
    canvas.paint(place(cobweb(70), 742, 62, mirror=True), wobble=0.1)


def paint_shelf(canvas: Canvas) -> None:
    back = "".join(
        timber([(x, 60, 48), (x, 300, 48), (x, 560, 48)], ("#282038", "#4c3848", "#644850"), 10)
        for x in range(838, 1130, 49)
    )
    canvas.paint(rectangle(812, 56, 310, 504, "#201c34") + back, drop=8)
    canvas.paint(beams("810,50,20 812,300,18 810,570,20", "1118,50,20 1118,570,20"), rim=2, drop=5)
    for y in (316, 508):
        brackets = both_sides(timber("110,6,14 110,34,8", HONEY))
        hang(canvas, brackets + timber("-162,0,18 0,1,18 162,0,18", HONEY, 14), 964, y)
    rings = "".join(
        ring(x, y, radius + 5, radius + 5, CHALK, 3, 0.85, dashes="15 6")
        for radius, (x, y) in SHELF_PLACES.items()
    )
    canvas.paint(rings, wobble=0.7, glowing=True)
    wisp = ("-26,14 0,2 28,-18", "-22,-6 2,4 30,6", "-16,24 2,2 12,-24", "-28,4 0,4 24,20")
    straw = strokes(wisp, "#f8d868", 2.6) + line("-2,-2 4,9", "#c88c44", 4)
    canvas.paint(place(straw, *SHELF_PLACES[BRASS]), drop=2, wobble=0.2)


def paint_pegs(canvas: Canvas) -> None:
    plate = ellipse(0, 0, 27, 27, IRON) + ring(0, 0, 26, 26, "#a8b0cc", 2.5)
    plate += around(ellipse(20, 0, 2.4, 2.4, "#c0c8dc"), 4, 45)
    for x, y in PEGS:
        canvas.glow(x, y, 42, "#ffd890", 0.2)
        hang(canvas, plate, x, y)
        peg = ellipse(0, 0, 14, 14, HONEY[2]) + ring(0, 0, 8, 8, HONEY[1], 1.4)
        canvas.paint(
            place(peg + ellipse(-4, -5, 4, 2.5, CREAM), x, y),
            form=4,
            drop=5,
            wobble=0.15,
            glowing=True,
        )
