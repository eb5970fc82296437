"""The last prisoner's bunk, lamp and cake."""

from tools.art.kit import (
    STENCIL,
    Canvas,
    Jitter,
    blob,
    clip,
    ellipse,
    gradient,
    limb,
    line,
    mix,
    place,
    polygon,
    ring,
)
from tools.art.pieces.basics import (
    BRASS,
    CREAM,
    INK,
    OAK,
    SCARLET,
    both_sides,
    slab,
    striped,
    timber,
)
from tools.art.pieces.critters import PINK
from tools.art.pieces.furnishings import chain, heart
from tools.art.pieces.solid import hang, stand

MATTRESSES = ("#e87880", "#78b890", "#f0c060", "#78a8e0", "#c890d0")
SHADE = (650, 356)
# The middle of the plank.
BUNK = (846, 474)
BUNK_SIZE = 0.78


def paint_bunk(canvas: Canvas) -> None:
    """A plank on chains, under five mattresses. The ball and chain has been knitted."""
    x, y = BUNK
    canvas.shade(x, 502, 112, 9)
    hang(canvas, timber("-140,0,15 0,4,15 140,0,15", streaks=20), x, y, BUNK_SIZE)
    for layer, colour in enumerate(MATTRESSES):
        body = blob("-126,-4 -122,-20 0,-21 122,-20 126,-4 110,2 0,4 -110,2", colour)
        ticking = striped(
            body, (colour, mix(colour, CREAM, 0.55)), 7 + layer * 2, 90 - layer % 2 * 40
        )
        hang(
            canvas,
            ticking,
            x + Jitter("mattress", layer).spread(7),
            y - 6 - layer * 16,
            BUNK_SIZE - layer * 0.02,
        )
    pillow = blob("-40,-30! 0,-28 38,-34! 36,-14 42,4! 0,2 -42,4! -36,-14", CREAM)
    hang(canvas, pillow + heart(0, -14), x + 54, y - 85, BUNK_SIZE, -5)
    hang(
        canvas,
        both_sides(chain((136, 0), (132, -150)) + ellipse(132, -154, 8, 8, INK)),
        x,
        y,
        BUNK_SIZE,
    )
    wool = ellipse(0, -23, 24, 24, "#e868a0")
    wool += clip(
        ellipse(0, -23, 24, 24, STENCIL),
        "".join(ring(x, -34, 26, 34, "#b04080", 1.5, angle=30) for x in range(-30, 10, 7)),
    )
    needles = (
        line("-4,-30 -26,-64", CREAM, 3)
        + line("4,-30 16,-68", CREAM, 3)
        + ellipse(-26, -64, 4, 4, BRASS)
        + ellipse(16, -68, 4, 4, BRASS)
    )
    stand(
        canvas,
        chain((20, -6), (84, -2), PINK, 11) + ring(100, -4, 15, 7, "#e868a0", 6) + needles + wool,
        890,
        516,
        20,
        0.66,
    )


def paint_lamp(canvas: Canvas) -> None:
    x, y = SHADE
    stand(
        canvas,
        limb("0,0,6 0,-130,4", OAK[0])
        + blob("-22,2! 0,-10 22,2!", OAK[0])
        + ellipse(0, -80, 5, 8, BRASS),
        x,
        494,
        26,
    )
    shade = gradient(
        "-22,-26! 22,-26! 40,22! 0,26 -40,22!", ("#e85848", "#ffd890"), (0, -30), (0, 24)
    )
    shade += "".join(
        line([(at * 0.55, -25), (at, 23)], "#e08848", 1.2) for at in range(-30, 31, 15)
    )
    shade += "".join(ellipse(at, 29, 3, 4, SCARLET) for at in range(-38, 39, 11))
    canvas.paint(place(shade, x, y, 0.9, 4), glowing=True, wobble=0.25)


def paint_cake(canvas: Canvas) -> None:
    """There is a saw in it, hidden with more hope than skill."""
    stool = (
        both_sides(timber("24,-28,8 32,0,6"))
        + slab(-44, -34, 88, 7, OAK[2])
        + ellipse(0, -37, 42, 5, CREAM)
    )
    teeth = [(x, 9 + x % 8) for x in range(-72, 48, 4)]
    saw = polygon([(-72, 0), (48, -9), *reversed(teeth)], "#d0d8e8") + ring(
        57, 1, 9, 12, SCARLET, 6
    )
    cake = (
        slab(-30, -72, 60, 32, "#e8b060")
        + line("-31,-52 31,-52", SCARLET, 4)
        + slab(-31, -76, 62, 8, "#fcd0dc", 6)
    )
    cake += "".join(ellipse(x, -66, 5.5, 6, "#fcd0dc") for x in range(-27, 28, 11)) + ellipse(
        0, -85, 6, 6, SCARLET
    )
    stand(canvas, stool + place(saw, 0, -62, angle=-12) + cake, 800, 570, 36, 0.8)
