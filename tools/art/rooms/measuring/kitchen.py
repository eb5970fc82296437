"""The tiled wall, the floury table, and those who are watching."""

from dataclasses import replace

from tools.art.cast import crumb
from tools.art.cast.rig.likeness import facing_left, paint_figure_within
from tools.art.cast.rig.part import Part, inked, moved
from tools.art.cast.rig.pose import Face, Pose
from tools.art.kit import (
    STENCIL,
    Box,
    Canvas,
    Jitter,
    blob,
    ellipse,
    line,
    place,
    polygon,
    ramp,
    rectangle,
)
from tools.art.pieces.bakes import cupcake, gingerbread_man, jam_pot, layer_cake, pretzel
from tools.art.pieces.basics import CREAM, STEEL, both_sides, slab, timber
from tools.art.pieces.solid import hang
from tools.art.rooms.measuring.jugs import FLOUR

FAR_EDGE = 322
CRUMB_BOX = Box(650, 96, 280, 254)
WATCHING = replace(crumb.REST, face=Face(brows=2, gaze=(1, 0.7)))
TILES = ("#388c84", "#58b09c", "#80c8ac")
PINE = ("#845038", "#b47c4c", "#d09c60")
BUNTING = ("#e86060", "#f8d060", CREAM, "#68b8a8")


def paint_wall(canvas: Canvas) -> None:
    canvas.paint(rectangle(-9, -9, 1140, 350, "#e8cca0"), mottle=0.05)
    tiles = rectangle(-9, 176, 1140, 160, "#c8dcc4")
    for row, y in enumerate(range(180, 330, 36)):
        for x in range(-row % 2 * 36 - 40, 1130, 72):
            tiles += slab(x + 3, y + 2, 65, 29, ramp(TILES, Jitter("tile", x, y).random()))
            tiles += line([(x + 8, y + 7), (x + 26, y + 7)], CREAM, 2.4, 0.35)
    canvas.paint(tiles + line("-9,175 1130,175", "#2c7470", 9))
    flags = ""
    for index, x in enumerate(range(20, 1120, 54)):
        along = x % 560 - 280
        flag = polygon("-20,0 20,0 0,38", BUNTING[index % len(BUNTING)])
        flags += place(flag, x, 40 - along**2 / 2400, 1, -along / 21)
    string = [(x, 40 - (x % 560 - 280) ** 2 / 2400) for x in range(0, 1121, 40)]
    canvas.paint(flags + line(string, "#84503c", 2), form=3, drop=4)
    canvas.paint(timber("930,160,13 1030,161,13 1130,160,13"), rim=2, drop=6)
    hang(canvas, jam_pot(), 968, 154, 1.1)
    hang(canvas, layer_cake("#f890b0"), 1040, 154, 1.1)
    hang(canvas, cupcake("#f8e070"), 1100, 154, 1.1)
    hang(
        canvas,
        line("0,-14 0,-40", "#84503c", 1.6) + ellipse(0, -40, 3, 3, STEEL) + pretzel(),
        80,
        124,
        1.4,
    )


def paint_crumb(canvas: Canvas, pose: Pose = WATCHING, peg_flown: float = 0) -> None:
    """The recipe says not to sneeze, so she has a peg on her nose."""
    head = crumb.head(pose)
    prong = polygon("1,8 5,8 6,-8 8,-28 4,-28 1,-10", "#e0a860")
    peg = inked(both_sides(prong), "#e0a860", width=0.8) + line("-6,-10 6,-10", STEEL, 2.6)
    peg = place(peg, 50 + peg_flown, -36 - peg_flown, 0.9, 14 + 3 * peg_flown)
    parts = moved([*head.behind, *head.main, *head.over, Part(peg, 1)], angle=pose.tilt)
    window = rectangle(0, 0, 1120, FAR_EDGE, STENCIL)
    paint_figure_within(canvas, moved(facing_left(parts), 800, FAR_EDGE + 4, 1.95), window)
    paw = ellipse(0, 0, 21, 14, crumb.FUR)
    toes = line("-7,3 -7,13", "#b88868", 1.6) + line("6,3 6,13", "#b88868", 1.6)
    for x in (716, 862):
        canvas.paint(place(inked(paw, crumb.FUR, toes, 1.6), x, FAR_EDGE + 2), form=3, drop=3)


def paint_table(canvas: Canvas) -> None:
    planks = rectangle(-9, FAR_EDGE, 1140, 290, PINE[0])
    y = float(FAR_EDGE)
    for depth in (40, 48, 56, 66, 78):
        spine = [(x, y + depth / 2, depth - 2.4) for x in (-20, 360, 760, 1140)]
        planks += timber(spine, PINE, 16)
        y += depth
    canvas.paint(planks, rim=2)
    for x, y, width, height in ((190, 530, 170, 34), (620, 420, 130, 24), (800, 560, 150, 22)):
        dust = ellipse(x, y, width, height, STENCIL)
        canvas.wash(dust, mode="screen", colour=FLOUR, strength=0.6, softness=14, grain=0.4)
    jitter = Jitter("specks")
    specks = "".join(
        ellipse(jitter.uniform(0, 1120), jitter.uniform(335, 600), size * 1.6, size, FLOUR, 0.7)
        for size in (jitter.uniform(0.5, 1.7) for _ in range(260))
    )
    canvas.paint(specks)


def paint_flour_angel(canvas: Canvas) -> None:
    """A gingerbread man lies in the spilt flour, and has swept himself wings."""
    drift = blob("-70,0 -50,-38 0,-46 54,-36 72,4 48,40 0,46 -52,38", FLOUR, 0.92)
    wings = both_sides(blob("4,0! 22,-36 44,-34 56,-14 48,8", "#d0a878"))
    skirt = blob("0,0! 28,34! 0,40 -28,34!", "#d0a878")
    canvas.paint(place(drift + wings + skirt, 930, 566, 1, squash=0.66), wobble=1.2)
    canvas.paint(place(gingerbread_man(), 930, 564, 1.15, squash=0.78), form=2, drop=2, wobble=0.1)
