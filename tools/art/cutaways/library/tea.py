"""A teapot of a dragon's size, the buns, and the book that the children are in."""

import math

from tools.art.cast import corinne, everett
from tools.art.cast.rig.likeness import paint_figure
from tools.art.cast.rig.part import Part, flat, inked, moved, skin
from tools.art.cast.rig.pose import Face, Pose, View
from tools.art.cast.smoulder.palette import GOLD, RED, TEAL
from tools.art.cutaways.tower.captive import storybook
from tools.art.kit import Canvas, blob, ellipse, fade, limb, line, place
from tools.art.pieces.bakes import cupcake, jam_biscuit, layer_cake
from tools.art.pieces.basics import CREAM, slab, strokes

POT = (925, 520)


def paint_table(canvas: Canvas) -> None:
    canvas.shade(950, 628, 124, 9)
    cloth = blob("826,524! 950,514 1074,524! 1084,624! 1020,616 950,630 880,616 816,624!", CREAM)
    checks = strokes(
        ([(x, 500), (x + (x - 950) * 0.1, 640)] for x in range(830, 1090, 34)), RED, 15, 0.4
    )
    checks += strokes(
        ([(800, y), (950, y + 5), (1100, y)] for y in range(540, 640, 32)), RED, 15, 0.4
    )
    belly = blob("-40,0! -66,-30 -64,-76 -34,-100! 34,-100! 64,-76 66,-30 40,0!", TEAL)
    spots = "".join(
        ellipse(x, y, 9, 9, CREAM)
        for x, y in ((-40, -66), (0, -76), (40, -66), (-22, -34), (22, -34), (-58, -28), (58, -28))
    )
    spout = inked(limb("54,-34,34 82,-50,22 88,-84,14 102,-96,13", TEAL), TEAL)
    handle = line("-56,-80 -88,-86 -94,-52 -60,-26", GOLD, 11)
    pot = handle + spout + inked(belly, TEAL, spots, 1.5) + inked(slab(-42, -4, 84, 6, GOLD), GOLD)
    bakes = place(layer_cake("#f8a0b8"), 1036, 530, 1.1) + place(cupcake("#fff0d0"), 846, 532, 1.1)
    bakes += "".join(place(jam_biscuit(), x, 524, 0.55) for x in (884, 970, 992))
    paint_figure(
        canvas, [Part(inked(cloth, RED, checks, 1.4), 10), skin(place(pot, *POT), 12), skin(bakes)]
    )


def paint_lid(canvas: Canvas) -> None:
    lid = inked(blob("-36,0! -22,-18 0,-23 22,-18 36,0!", TEAL), TEAL) + line("-37,0 37,0", GOLD, 6)
    paint_figure(
        canvas, [skin(place(lid + inked(ellipse(0, -29, 9, 9, GOLD), GOLD), POT[0], POT[1] - 100))]
    )


def paint_steam(canvas: Canvas, phase: float) -> None:
    curl = [
        (1028 + step * 2.4 * math.sin(step * 1.2 - math.tau * phase), 420 - step * 17, width)
        for step, width in enumerate((4, 9, 13, 15, 13, 8, 1))
    ]
    canvas.paint(fade(limb(curl, "#ffffff"), 0.7), mottle=0, wobble=0)


def paint_book(canvas: Canvas) -> None:
    """He has it the right way up."""
    smiling = Pose(View.FRONT, face=Face(mouth="ee"))
    faces = []
    for child, x in ((everett, -88), (corinne, 88)):
        head = child.head(smiling)
        faces += [
            flat(ellipse(x, 4, 56, 60, CREAM)),
            *moved(head.behind + head.main + head.over, x, 48, 1.05),
        ]
    paint_figure(canvas, moved(storybook(RED, "") + faces, 715, 508, 0.46))
