"""The back of the post cart, with its five pigeonholes and its bell."""

from tools.art.cast.rig.part import inked
from tools.art.kit import (
    Box,
    Canvas,
    blob,
    ellipse,
    gradient,
    line,
    place,
    polygon,
    rectangle,
    ring,
)
from tools.art.pieces.basics import BRASS, CREAM, OAK, around, slab, timber
from tools.art.rooms.crossroads.materials import POST_RED
from tools.art.rooms.crossroads.post import PAPERS, envelope

HOLES = (148, 334, 520, 706, 892)
PAINTWORK = ("#8c2438", POST_RED, "#f06c50")
GILT = "#ffd460"
BELL_BOX = Box(1004, 400, 108, 100)


def paint_body(canvas: Canvas) -> None:
    canvas.shade(520, 574, 470, 22, softness=10)
    spokes = around(line("0,0 76,0", GILT, 8), 12, 15)
    wheel = spokes + ring(0, 0, 80, 80, "#484058", 18) + ring(0, 0, 75, 75, GILT, 11)
    for x in (170, 880):
        canvas.paint(place(wheel + ellipse(0, 0, 24, 24, POST_RED), x, 502), form=4, rim=1.5)
    planks = rectangle(44, 76, 952, 424, PAINTWORK[0])
    for y in range(98, 500, 42):
        planks += timber([(44, y, 40), (520, y + 2, 40), (996, y, 40)], PAINTWORK, 12)
    canvas.paint(planks, form=8, rim=2)
    for x in HOLES:
        _paint_hole(canvas, x)
    canvas.paint(timber("30,502,24 520,505,26 1112,502,22", OAK, 14), form=5, rim=2, drop=6)
    roof = blob("22,84! 30,64 260,44 520,36 780,44 1010,64 1018,84! 520,76", "#3c58a4")
    canvas.paint(roof + line("26,82 520,75 1014,82", GILT, 5), form=6, rim=2, drop=6)
    badge = ellipse(520, 44, 40, 29, GILT) + place(envelope(PAPERS[0]), 520, 44, 1.5)
    canvas.paint(badge, form=3, rim=1, drop=3, wobble=0.2)


def _paint_hole(canvas: Canvas, x: float) -> None:
    canvas.paint(slab(x - 88, 262, 176, 230, GILT, 6), rim=1.5, drop=2, wobble=0.2)
    mouth = f"{x - 86},265! {x + 86},265! {x + 86},492! {x - 86},492!"
    inside = gradient(mouth, ("#281c34", "#503448", "#684450"), (0, 265), (0, 470))
    inside += place(polygon("-86,492 -66,462 66,462 86,492", "#94603e"), x)
    inside += place(polygon("86,265 66,280 66,462 86,492", "#885850", 0.7), x)
    inside += place(polygon("-86,265 -66,280 -66,462 -86,492", "#281c34", 0.6), x)
    canvas.paint(inside, wobble=0.2)


def paint_bell(canvas: Canvas) -> None:
    canvas.shade(1058, 492, 44, 3, softness=2)
    dome = gradient(
        "-40,-14! -35,-40 -18,-56 0,-59 18,-56 35,-40 40,-14!",
        ("#fff0a0", BRASS, "#c07c28"),
        (-30, -50),
        (40, -14),
    )
    plunger = inked(
        rectangle(-3, -74, 6, 18, BRASS) + ellipse(0, -76, 14, 6, GILT), BRASS, width=1.4
    )
    base = inked(blob("-47,0! -42,-13! 42,-13! 47,0!", "#54302e"), OAK[0])
    shine = line("-29,-26 -24,-41 -12,-50", CREAM, 5) + line("-40,-19 40,-19", "#a86820", 2)
    canvas.paint(place(plunger + base + inked(dome, BRASS, shine, 1.6), 1058, 492), wobble=0.1)
