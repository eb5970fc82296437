"""A prison cell so comfortable that its last prisoner had to be asked to leave."""

import math

from tools.art.kit import (
    STENCIL,
    Box,
    Canvas,
    Cutout,
    Jitter,
    Lamp,
    Loop,
    Style,
    Svg,
    blob,
    ellipse,
    fade,
    gradient,
    leaf,
    line,
    place,
    polygon,
    ring,
    star,
)
from tools.art.pieces.basics import (
    BRASS,
    CREAM,
    INK,
    SCARLET,
    STEEL,
    both_sides,
    slab,
    striped,
    timber,
)
from tools.art.pieces.critters import PINK, spider
from tools.art.pieces.foliage import foliage
from tools.art.pieces.furnishings import glint, oval_rug
from tools.art.pieces.plants import blossom
from tools.art.pieces.solid import hang
from tools.art.pieces.vaulting import cut_stone
from tools.art.rooms.cellar.cell.comforts import (
    MATTRESSES,
    SHADE,
    paint_bunk,
    paint_cake,
    paint_lamp,
)
from tools.art.rooms.cellar.shared import shell
from tools.art.rooms.cellar.shared.plan import Stonework
from tools.art.rooms.cellar.shared.room import Cellar

STONE = Stonework(
    wall=("#68749c", "#7884a8", "#8c94b0"),
    floor=("#7c8498", "#a4a8b0"),
    trim=("#949cb8", "#bcc0d0"),
    mortar="#404470",
    block=(84, 46),
)
CHALK = "#f4f4ec"
WINDOW = (880, 204)


def paint_shell(canvas: Canvas) -> None:
    shell.paint_vault(canvas, STONE, piers=(), rise=170, pointed=0.2)
    canvas.paint(
        place(oval_rug(170, ("#d8a850", "#f0dcb0", "#c86858", "#f0dcb0")), 380, 548, squash=0.9),
        drop=2,
        mottle=0.06,
    )


def paint_portcullis(canvas: Canvas) -> None:
    """Raised for good, and hung with bunting."""
    iron = "#2c2848"
    bars = line("60,22 1220,22", iron, 12) + line("60,58 1220,58", iron, 12)
    for x in range(112, 1200, 48):
        bars += line([(x, -5), (x, 84)], iron, 10) + polygon(
            [(x - 10, 82), (x + 10, 82), (x, 108)], iron
        )
        bars += ellipse(x, 58, 3, 3, STEEL)
    shell.paint_silhouette(canvas, bars)
    flags = ""
    for left in (208, 496, 784):
        string = [(left + step * 32, 72 + 42 * math.sin(math.pi * step / 9)) for step in range(10)]
        flags += line(string, CREAM, 1.5)
        for index, (x, y) in enumerate(string[1:-1]):
            flags += place(
                polygon("-12,0 12,0 0,28", MATTRESSES[index % 5]), x, y, angle=(3.5 - index) * 6
            )
    canvas.paint(flags, drop=3)


def paint_window(canvas: Canvas) -> None:
    opening = "-52,46! -52,-20 0,-52 52,-20 52,46!"
    hang(canvas, place(blob(opening, STONE.trim[1]), scale=1.2), *WINDOW)
    sun = star(12, -12, 27, "#ffd860", tips=12, waist=0.66) + ellipse(12, -12, 15, 15, "#fff4b0")
    meadow = blob("-52,24! -10,16 52,26! 52,46! -52,46!", "#98c860")
    sky = gradient(opening, ("#58b0f0", "#d0f0f8"), (0, -50), (0, 30)) + sun + meadow
    bars = both_sides(
        line("30,-38 30,46", INK, 5) + line("10,-50 13,-28 22,-4 13,24 10,46", INK, 5)
    )
    canvas.paint(place(sky + bars, *WINDOW), glowing=True, wobble=0.25)
    curtain = blob("26,-58! 74,-58! 70,10! 78,48! 52,48! 58,10! 38,-22", CREAM)
    gingham = (
        curtain
        + fade(striped(curtain, (SCARLET, "none"), 7), 0.55)
        + fade(striped(curtain, (SCARLET, "none"), 7, 90), 0.55)
    )
    hang(
        canvas,
        both_sides(gingham + line("56,10 72,10", BRASS, 4)) + timber("-82,-58,6 82,-58,6"),
        *WINDOW,
    )
    flowers = foliage(0, 44, 46, 11, ("#24544c", "#3f7f4c", "#8db04c"), 9, 0.5) + "".join(
        blossom(x, 36 + x % 7, 7, "#f85868") for x in range(-36, 40, 18)
    )
    hang(canvas, flowers + slab(-50, 52, 100, 16, "#c87850"), *WINDOW)
    beam = polygon("836,190 920,190 800,570 600,560", STENCIL)
    canvas.wash(beam, softness=10, strength=0.2, mode="screen", colour="#ffe098")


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
                250 + column * 38 + (38 if row == 0 else 0),
                196 + row * 33,
                angle=jitter.spread(6),
            )
    marks += (
        line("372,320 374,300", CHALK, 2.2)
        + blossom(374, 296, 10, PINK)
        + leaf(372, 315, 13, -30, "#a8e0a0")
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
    canvas.paint(marks + place(grid, 476, 186, angle=-4), wobble=0.6, mottle=0.08)


def paint_loose_stone(canvas: Canvas) -> None:
    """Pulled half out, and somebody has chalked an arrow to it."""
    canvas.paint(slab(262, 392, 92, 50, "#201838", 8))
    canvas.glow(340, 414, 20, BRASS, 0.7)
    block = cut_stone([(-42, -22), (40, -24), (42, 22), (-40, 24)], "#c8c4d0") + line(
        "-8,-22 -2,-8! -10,2", STONE.mortar, 1.5
    )
    hang(canvas, block + ring(6, 6, 8, 8, BRASS, 3), 286, 428, angle=-9)
    canvas.paint(glint(342, 410, 13), glowing=True)
    canvas.paint(
        line("406,366 398,396 368,412", CHALK, 3) + line("376,398 366,413! 384,417", CHALK, 3),
        wobble=0.6,
    )


def champion(wiggle: float) -> Svg:
    """The spider, chalk in hand."""
    return spider(wiggle) + line("-30,-2 -37,-10", "#ffe070", 5)


def paint_spider(canvas: Canvas, phase: float) -> None:
    bob = math.sin(math.tau * phase)
    y = 172 + 9 * bob
    thread = line([(548, 96), (548, y)], CHALK, 1, 0.7)
    canvas.paint(
        thread + place(champion(bob), 548, y),
        rim=1.5,
        wobble=0.15,
        glowing=True,
    )


ROOM = Cellar(
    "cellar_cell",
    STONE,
    (
        paint_shell,
        paint_portcullis,
        paint_chalk,
        paint_loose_stone,
        paint_lamp,
        paint_window,
        paint_bunk,
    ),
    Style(sun=(700, 160), rim="#c8e0ff", shadow="#38407c"),
    ambient="#404c6c",
    fill="#b8d4f0",
    lamps=(
        Lamp(*SHADE, 140, "#ffc870", 0.62, 1.3),
        Lamp(900, 330, 190, "#d8e4e8", 0.7),
        Lamp(310, 330, 120, "#c8d8f0", 0.46, 1.4),
        Lamp(470, 180, 80, "#f0e8d0", 0.34),
        Lamp(1010, 580, 80, "#ffe8c0", 0.5),
        Lamp(640, 100, 360, "#c8d0e0", 0.24, 0.16),
    ),
    glows=(Lamp(*SHADE, 56, "#ffb050", 0.3), Lamp(*WINDOW, 70, "#80b0ff", 0.2)),
    cutouts=(Cutout("cake", Box(930, 536, 160, 114), paint_cake),),
    loops=(Loop("spider", Box(504, 94, 80, 116), 12, paint_spider),),
)
build = ROOM.build
