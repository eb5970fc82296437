"""The cell's ways out: a gallery through the earth on each side, an arch and a trapdoor."""

from functools import partial

from tools.art.kit import (
    Box,
    Canvas,
    Jitter,
    Point,
    Svg,
    blob,
    clip,
    ellipse,
    gradient,
    limb,
    line,
    mix,
    place,
    polygon,
    ramp,
    spline,
)
from tools.art.pieces.basics import BRASS, CREAM, INK, OAK, SCARLET, boards, slab, timber
from tools.art.pieces.foliage import vine
from tools.art.pieces.furnishings import heart, lantern
from tools.art.pieces.masonry import dressed_stone
from tools.art.pieces.plants import blossom, toadstool
from tools.art.pieces.vaulting import arch_curve, arch_stones, cut_stone, with_jambs
from tools.art.rooms.cellar.cell.chamber import CUT_STONE
from tools.art.rooms.cellar.cell.earth import ROOT, SPOIL
from tools.art.rooms.cellar.ways import GLOOM, LAMPLIGHT, Way, gate, ways_out

WEST_BORE = (
    "-20,330! 40,316 110,318 180,336 250,338 316,354! 310,450 308,574! 190,570 80,556 -20,552!"
)
WEST_FLOOR = "-20,520! 130,500 220,496 312,496! 308,574! 190,570 80,556 -20,552!"
EAST_BORE = (
    "1300,380! 1240,364 1170,362 1100,360 1030,346 964,354! 970,450 972,574! 1090,580 1200,596 "
    "1300,600!"
)
EAST_FLOOR = "1300,560! 1150,530 1060,506 968,496! 972,574! 1090,580 1200,596 1300,600!"
# Where a gallery turns away from the viewer, from the middle of its threshold.
BEND = "-62,6! -68,-80 -54,-160 0,-196 52,-164 66,-84 62,-8!"
CLAY = ("#1c1430", "#342040", "#583848")
IRON = "#383454"


def _paint_gallery(canvas: Canvas, bore: str, floor: str, near: int, far: int) -> None:
    """It runs from the cell's wall, at x = `near`, into the dark at `far`."""
    jitter = Jitter("gallery", near)
    edge = spline(bore, steps=6)
    rim = "".join(
        ellipse(x, y, jitter.uniform(8, 14), jitter.uniform(5, 9), ramp(SPOIL, jitter.random()))
        for x, y in edge
        if abs(x - near) > 26
    )
    canvas.paint(rim, drop=2)
    wall = gradient(bore, CLAY, (far, 0), (near, 0))
    ground = gradient(floor, ("#50385c", "#906058", "#b07c58"), (far, 0), (near, 0))
    for _ in range(70):
        along = jitter.random()
        x, size = far + (near - far) * along, jitter.uniform(5, 15)
        tone = mix(ramp(CLAY, along), "#b890a0", 0.16)
        wall += dressed_stone(x, jitter.uniform(330, 520), size, size * 0.6, tone)
        cobble = mix("#685070", "#d0a078", along + jitter.spread(0.2))
        ground += dressed_stone(x, jitter.uniform(500, 596), size * 1.3, size * 0.36, cobble)
    for x, y in jitter.sample(edge[1:30].tolist(), 12):
        drop, curl = jitter.uniform(14, 44), jitter.spread(9)
        wall += limb([(x, y, 4), (x + curl, y + drop * 0.6, 2.4), (x, y + drop, 0.4)], "#b88868")
    canvas.paint(
        clip(blob(bore, INK), wall + clip(blob(floor, INK), ground)),
        mottle=0.025,
        wobble=0.8,
        glowing=True,
    )
    jamb = "".join(
        cut_stone([(-8, y), (8, y), (8, y + 23), (-8, y + 23)], mix(*CUT_STONE, y % 3 / 3))
        for y in range(16, 130, 27)
    )
    lintel = cut_stone([(-27, -12), (27, -12), (27, 12), (-27, 12)], CUT_STONE[1])
    canvas.paint(place(jamb + lintel, near, 348), drop=2)


def _paint_bend(foot: Point, canvas: Canvas, *, mirror: bool) -> None:
    """Hoops of bent root hold it up, one behind another, towards a lantern."""
    svg = ""
    for depth in range(5):
        air = ramp((GLOOM, "#603850", "#b06848", "#f8c070"), depth / 4)
        hoop = blob(BEND, air) + line(BEND, mix(air, OAK[0], 0.6), 9)
        svg += place(hoop, -depth * 4, -depth * 11, 1 - depth * 0.15)
    svg += gradient("-62,8! -38,-44! 6,-46! 62,-6!", ("#ffd890", "#906058"), (0, -46), (0, 4))
    svg += line("-12,-146 -12,-126", INK, 1.4) + place(lantern(), -12, -98, 0.6)
    canvas.paint(place(clip(blob(BEND, INK), svg), *foot, mirror=mirror), glowing=True, mottle=0.02)
    frame = timber("-64,10,19 -70,-80,14 -54,-162,13 2,-197,12 30,-192,5", ROOT, 14)
    frame += timber("64,-4,17 68,-84,13 52,-166,12 0,-196,11 -34,-194,4", ROOT, 14)
    canvas.paint(place(frame, *foot, mirror=mirror), form=4, rim=1.5, drop=3)


def _open_door() -> Svg:
    """Hinged at the origin. It has stood open so long that a rose has climbed it."""
    frame = "0,0! 0,-148! -40,-160 -74,-140! -74,22!"
    bars = "".join(line([(x, -x * 0.3), (x, -152)], "#a0a8c8", 3.5) for x in (-15, -30, -45, -60))
    door = bars + line(f"{frame} 0,0", IRON, 8) + line(f"{frame} 0,0", "#a0a8c8", 4)
    door += line("0,-76 -74,-62", "#a0a8c8", 5) + slab(-82, -76, 16, 22, BRASS)
    rose = vine("-70,10 -56,-30 -70,-70 -52,-110 -30,-150", leaf_length=11, steps=4)
    rose += "".join(
        blossom(x, y, 7, "#f86888") for x, y in ((-54, -34), (-62, -96), (-44, -128), (-24, -152))
    )
    return (
        door
        + rose
        + polygon("-92,8 -62,8 -67,32 -87,32", "#d87850")
        + slab(-94, 4, 34, 6, "#e89060")
    )


def paint_galleries(canvas: Canvas) -> None:
    """They are there even when they lead nowhere, since they are part of the floor."""
    _paint_gallery(canvas, WEST_BORE, WEST_FLOOR, 310, -20)
    _paint_gallery(canvas, EAST_BORE, EAST_FLOOR, 970, 1300)
    mat = polygon("222,540 292,542 288,566 210,563", "#e8c070") + place(
        heart(0, 0), 252, 553, 0.9, squash=0.55
    )
    canvas.paint(mat + place(_open_door(), 300, 504, 0.94), rim=1, drop=3, wobble=0.25)
    bottle = blob("-5,0! -5,-13 -3,-20! 3,-20! 5,-13 5,0!", CREAM) + slab(-3, -22, 6, 2, SCARLET, 1)
    milk = place(bottle, 996, 508) + place(bottle, 1010, 510)
    canvas.paint(milk + toadstool(1084, 520, 0.8) + toadstool(1066, 516, 0.45), drop=2, wobble=0.2)


NORTH_INNER, NORTH_OUTER = (
    with_jambs(arch_curve(650, 356, 50 + out, 52 + out, 7), (390, 424, 458, 494)) for out in (0, 15)
)


def _paint_north(canvas: Canvas) -> None:
    depths = "".join(
        place(
            place(polygon(NORTH_INNER, mix(GLOOM, LAMPLIGHT, step**2 / 16)), -650, -430),
            650,
            430,
            1 - step * 0.18,
        )
        for step in range(4)
    )
    path = gradient("600,494! 627,459! 673,459! 700,494!", (LAMPLIGHT, OAK[1]), (0, 455), (0, 494))
    canvas.paint(depths + path + place(lantern(), 650, 404, 0.5), glowing=True)
    canvas.paint(arch_stones(NORTH_INNER, NORTH_OUTER, CUT_STONE), rim=1.5, drop=3)


def _paint_south(canvas: Canvas) -> None:
    pit = polygon("600,546 690,546 698,574 698,730 592,730 592,574", GLOOM)
    steps = "".join(
        slab(604, 566 + step * 24, 82, 9, mix(OAK[2], GLOOM, step * 0.12)) for step in range(7)
    )
    canvas.paint(pit + steps, glowing=True)
    hatch = place(boards(polygon("0,0 12,-28 40,-62 30,-34", INK), width=9), 696, 574)
    canvas.paint(timber("590,570,10 590,730,10") + timber("700,570,10 700,730,10") + hatch, rim=1.5)
    canvas.paint(place(lantern(), 574, 632, 0.8) + place(lantern(), 716, 632, 0.8), glowing=True)


WAYS = tuple(
    ways_out(
        west=Way(
            Box(4, 312, 176, 232),
            partial(_paint_bend, (92, 524), mirror=False),
            gate([(92 + x, 524 + y) for x, y in spline(BEND)], (92, 436)),
        ),
        east=Way(
            Box(1096, 352, 176, 232),
            partial(_paint_bend, (1184, 564), mirror=True),
            gate([(1184 - x, 564 + y) for x, y in spline(BEND)], (1184, 424)),
        ),
        north=Way(Box(574, 278, 152, 226), _paint_north, gate(NORTH_INNER, (650, 410))),
        south=Way(
            Box(554, 506, 190, 214),
            _paint_south,
            gate([(594, 560), (696, 560), (696, 660), (594, 660)], (645, 606)),
        ),
    )
)
