"""The bare side of the cell: chalk marks, the spider's game and the loose stone."""

import math

from tools.art.kit import Canvas, Jitter, Svg, ellipse, leaf, line, place, ring
from tools.art.pieces.basics import BRASS, INK, both_sides, slab, timber
from tools.art.pieces.critters import PINK, spider
from tools.art.pieces.furnishings import glint
from tools.art.pieces.plants import blossom
from tools.art.pieces.solid import hang
from tools.art.pieces.vaulting import cut_stone
from tools.art.rooms.cellar.cell.earth import BURROW

CHALK = "#f4f4ec"
SPIDER = (610, 242)
SPIDER_SIZE = 0.85


def paint_chalk(canvas: Canvas) -> None:
    """The tally runs out of patience and turns into a flower."""
    jitter = Jitter("tally")
    marks = ""
    for row, count in enumerate((3, 4, 4, 3)):
        for column in range(count):
            gate = "".join(
                line([(x + jitter.spread(1), 0), (x + jitter.spread(2), 21)], CHALK, 2.2)
                for x in (0, 7, 14, 21)
            )
            gate += line("-4,17 26,4", CHALK, 2.2)
            marks += place(
                gate,
                column * 38 + (38 if row == 0 else 0),
                row * 33,
                angle=jitter.spread(6),
            )
    marks += (
        line("122,124 124,104", CHALK, 2.2)
        + blossom(124, 100, 10, PINK)
        + leaf(122, 119, 13, -30, "#a8e0a0")
    )
    grid = "".join(
        line([(at, -39), (at + 1, 39)], CHALK, 2.4) + line([(-39, at), (39, at - 1)], CHALK, 2.4)
        for at in (-13, 13)
    )
    grid += "".join(ring(x, y, 7.5, 7.5, "#ffe070", 2.6) for x, y in ((-26, -26), (0, 0), (26, 26)))
    cross = both_sides(line("-7,-7 7,7", PINK, 2.6))
    grid += "".join(place(cross, x, y) for x, y in ((0, -26), (-26, 26), (26, 0))) + line(
        "-38,-38 38,38", "#ffe070", 2
    )
    chalk = place(marks, 450, 304, 0.76) + place(grid, 540, 252, 0.85, -4)
    canvas.paint(chalk, wobble=0.5, mottle=0.08, glowing=True)


def paint_loose_stone(canvas: Canvas) -> None:
    """It all but hides the tunnel's mouth. Somebody has left a ladder, and chalked an arrow."""
    canvas.paint(line("296,292 330,306 360,320", BURROW, 20) + slab(340, 304, 60, 36, BURROW, 8))
    rungs = "".join(
        timber([(366 - step * 2, y, 5), (394 - step * 2, y, 5)], streaks=1)
        for step, y in enumerate(range(372, 490, 23))
    )
    hang(canvas, rungs + timber("366,352,6 354,502,6") + timber("394,352,6 384,502,6"), 0, 0)
    canvas.glow(350, 316, 16, BRASS, 0.7)
    block = cut_stone([(-42, -22), (40, -24), (42, 22), (-40, 24)], "#c8c4d8")
    block += (
        line("-26,-22 -20,-12! -28,-4", INK, 1.5, 0.6)
        + ring(2, 6, 10, 10, INK, 4)
        + ellipse(2, -4, 5, 5, INK)
    )
    hang(canvas, block, 392, 328, 0.72, 9)
    arrow = line("458,258 424,266 404,296", CHALK, 2.6) + line(
        "402,282 403,298! 417,291", CHALK, 2.6
    )
    canvas.paint(glint(349, 315, 12) + arrow, glowing=True, wobble=0.4)


def champion(wiggle: float) -> Svg:
    """The spider, chalk in hand."""
    return spider(wiggle) + line("-30,-2 -37,-10", "#ffe070", 5)


def paint_spider(canvas: Canvas, phase: float) -> None:
    bob = math.sin(math.tau * phase)
    hanging = line([(0, -76), (0, 9 * bob)], CHALK, 1, 0.7) + place(champion(bob), 0, 9 * bob)
    canvas.paint(place(hanging, *SPIDER, SPIDER_SIZE), rim=1.5, wobble=0.15, glowing=True)
