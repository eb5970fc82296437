"""The loading stage, its steps, and the half-timbered wall behind it."""

from tools.art.kit import Canvas, Jitter, Svg, ellipse, line, polygon, ramp, rounded
from tools.art.pieces.basics import slab, timber
from tools.art.rooms.cellar.store.plan import OLD_OAK, PINE
from tools.art.rooms.cellar.store.undercroft import BRICKS

PLASTER = "#d8b888"
STEPS = 5


def paint_wall(canvas: Canvas) -> None:
    jitter = Jitter("nogging")
    wall = polygon("846,400 872,0 1280,0 1280,400", PLASTER)
    bare = "".join(
        slab(x + column * 26 + row % 2 * 13, y + row * 13, 21, 8, ramp(BRICKS, jitter.random()), 3)
        for x, y in ((1190, 120), (1070, 330), (1210, 300), (930, 70), (1090, 130))
        for row in range(5)
        for column in range(3)
        if jitter.random() < 0.7
    )
    canvas.paint(wall + bare, mottle=0.04, drop=8)
    frame = (
        timber("846,400,26 852,200,22 874,-10,26", OLD_OAK, 16)
        + timber("1072,400,18 1078,200,16 1090,-10,18", OLD_OAK)
        + timber("1270,404,22 1274,200,20 1290,-10,22", OLD_OAK)
        + timber("850,118,20 1060,112,20 1290,84,22", OLD_OAK, 16)
        + timber("1084,104,14 1170,50,13 1230,-10,14", OLD_OAK)
        + timber("1080,108,14 990,56,13 930,-10,14", OLD_OAK)
    )
    canvas.paint(frame, form=5, rim=2, drop=6)


def _deck() -> Svg:
    jitter = Jitter("deck")
    svg = polygon("826,386 1290,392 1290,474 856,446", OLD_OAK[0])
    for index in range(15):
        back, front = 826 + index * 27, 856 + index * 39
        edge = 446 + index * 2.5 + jitter.spread(2.5)
        corners = [(back, 386), (back + 24, 386), (front + 35, edge + 2), (front, edge)]
        svg += polygon(
            [(front, edge), (front + 35, edge + 2), (front + 35, edge + 10), (front, edge + 8)],
            PINE[0],
        )
        svg += polygon(corners, ramp(PINE, jitter.uniform(0.55, 1)))
        svg += "".join(ellipse(front + x, edge - 5, 1.5, 1, OLD_OAK[0]) for x in (6, 24))
    return svg


def _step(index: int) -> Svg:
    """Counted from the top."""
    y, left, right = 462 + index * 23, 872 - index * 11, 1004 - index * 5
    tread = [(left, y), (right, y + 5), (right - 3, y + 17), (left - 8, y + 12)]
    return (
        rounded([(x, down + 7) for x, down in tread], PINE[0])
        + rounded(tread, ramp(PINE, 0.9 - index % 2 * 0.2))
        + line([(left + 14, y + 6), (right - 50, y + 9)], PINE[0], 1, 0.5)
    )


def paint_stage(canvas: Canvas) -> None:
    canvas.shade(1070, 572, 270, 30, softness=12)
    under = polygon("830,392 1290,400 1290,596 864,556 834,470", "#2c1c38")
    canvas.paint(under)
    trestles = (
        timber("832,390,12 834,430,12 833,476,13")
        + timber("834,466,8 848,460,8 862,454,8")
        + timber("1020,470,12 1100,520,12 1190,584,12")
        + timber("1280,490,12 1230,540,12 1190,584,12")
        + "".join(
            timber([(x, 450, 20), (x + 2, 500, 18), (x - 2, 420 + x / 7, 22)])
            for x in (862, 1018, 1190)
        )
        + timber("826,392,14 842,426,16 856,460,18")
        + timber("850,460,18 1060,476,20 1290,488,20", streaks=20)
    )
    canvas.paint(trestles, form=5, rim=1.5, drop=4)
    canvas.paint(_deck(), rim=1.5, drop=5)
    canvas.shade(890, 580, 100, 10)
    strings = timber("874,452,12 846,510,12 820,576,13") + timber(
        "1006,460,12 994,520,12 980,582,13"
    )
    canvas.paint(strings, form=4)
    for index in reversed(range(STEPS)):
        canvas.paint(_step(index), rim=1.2, drop=4)
