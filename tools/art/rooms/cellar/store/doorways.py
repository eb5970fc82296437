"""The ways out: through the great tun, by a hatchway on the stage, and down the aisle."""

from tools.art.kit import (
    Box,
    Canvas,
    Point,
    blob,
    clip,
    gradient,
    line,
    mix,
    place,
    polygon,
    ramp,
    rounded,
)
from tools.art.pieces.basics import INK, OAK, both_sides, slab, strokes, timber
from tools.art.pieces.furnishings import lantern
from tools.art.rooms.cellar.store.plan import AMBER, OLD_OAK, PINE, VERDIGRIS
from tools.art.rooms.cellar.store.tuns import GREAT_RADIUS, GREAT_TUN, MOUTH, STAVES, rim_point
from tools.art.rooms.cellar.ways import GLOOM, Way, gate, ways_out

MOONLIGHT = "#a8e8dc"
HATCH: list[Point] = [(1108, 398), (1112, 226), (1138, 196), (1204, 192), (1228, 222), (1224, 400)]
PORTAL: list[Point] = [(610, 440), (606, 280), (664, 240), (722, 280), (718, 440)]
TRAPDOOR: list[Point] = [(566, 596), (688, 596), (696, 672), (544, 672)]


def _inside_tun(depth: float) -> list[Point]:
    """A hoop, from the mouth at a `depth` of 0 to the far end at 1."""
    radius = GREAT_RADIUS * MOUTH * (1 - 0.52 * depth) + 1
    hoop = (rim_point(radius, degrees) for degrees in range(0, 360, 12))
    return [(GREAT_TUN[0] + x - 40 * depth, GREAT_TUN[1] + y + 4 * depth) for x, y in hoop]


def _paint_tun_mouth(canvas: Canvas) -> None:
    mouth, far = _inside_tun(0), _inside_tun(1)
    tunnel = ""
    for depth in (0, 0.28, 0.54, 0.78):
        tone = ramp(("#38203c", "#4c3454", "#4c6078", "#60989c"), depth * 1.25)
        tunnel += blob(_inside_tun(depth), mix(tone, GLOOM, 0.5))
        tunnel += blob(_inside_tun(depth + 0.04), tone)
    tunnel += strokes(zip(mouth, far, strict=True), GLOOM, 1.4, 0.5)
    beyond = gradient(far, ("#3c7088", "#78c0c0", MOONLIGHT), (0, 300), (0, 440))
    for size, tone in ((1, "#60a8b0"), (0.72, "#90d8cc"), (0.46, "#e0fce0")):
        beyond += place(
            blob("-34,0! -34,-70 0,-106 34,-70 34,0!", tone), 180, 404 + 34 * size, size
        )
    tunnel += clip(blob(far, INK), beyond + polygon("130,470 164,420 196,420 240,470", "#c0ecd4"))
    canvas.paint(clip(blob(mouth, INK), tunnel), glowing=True, mottle=0.015, wobble=0.3)
    boardwalk = ""
    for index in range(9):
        near = (index / 8) ** 1.3
        x, y, half = 186 + 76 * near, 456 + 116 * near, 26 + 44 * near
        tone = ramp(("#98ccbc", "#788c88", "#8c6c58", "#b07848"), near)
        plank = [
            (x - half, y),
            (x + half, y - 5 * near),
            (x + half + 7, y + 5 + 7 * near),
            (x - half + 3, y + 5 + 13 * near),
        ]
        boardwalk += place(rounded(plank, STAVES[0]), 0, 4) + rounded(plank, tone, 1)
        boardwalk += line(
            [(x - half / 2, y + 4 + 3 * near), (x + half / 2, y + 3)], STAVES[0], 1, 0.3
        )
    canvas.paint(boardwalk + line("250,222 250,254", INK, 2), glowing=True, mottle=0.02)
    canvas.paint(place(lantern(), 250, 296, 0.9), glowing=True, wobble=0.1)


def _paint_hatchway(canvas: Canvas) -> None:
    passage = ""
    for size, tone in ((1.1, "#282444"), (0.8, "#34486c"), (0.6, "#4c8498"), (0.42, MOONLIGHT)):
        outline = [((x - 1186) * size + 1186, (y - 320) * size + 320) for x, y in HATCH]
        passage += rounded(outline, mix(tone, GLOOM, 0.5), 9 * size) + polygon(outline, tone)
    passage += gradient(
        "1104,402! 1153,353! 1203,353! 1228,402!", (MOONLIGHT, "#6c6878"), (0, 345), (0, 402)
    )
    passage += strokes(([(1100, y), (1230, y)] for y in (361, 372, 386)), GLOOM, 1.2, 0.4)
    canvas.paint(clip(polygon(HATCH, INK), passage), glowing=True, mottle=0.015)
    frame = (
        timber("1110,230,10 1124,212,10 1142,192,10", PINE, 2)
        + timber("1230,226,10 1216,208,10 1200,188,10", PINE, 2)
        + timber("1102,402,16 1103,300,14 1107,186,15", PINE)
        + timber("1230,404,16 1234,300,14 1234,180,15", PINE)
        + timber("1090,190,18 1170,186,18 1250,178,18", PINE)
    )
    canvas.paint(frame, form=4, rim=1.5, drop=3, mottle=0.02)
    door = polygon("1236,204 1276,186 1274,428 1233,402", VERDIGRIS[1])
    door += clip(door, strokes(([(x, 180), (x - 2, 430)] for x in (1248, 1261)), VERDIGRIS[0], 2))
    door += line("1238,236 1272,228! 1237,368! 1271,384", VERDIGRIS[2], 7)
    canvas.paint(door, rim=1.5, drop=3, mottle=0.02)


def _paint_portal(canvas: Canvas) -> None:
    aisle = ""
    for size, lit in ((1.1, 0.2), (0.76, 0.45), (0.54, 0.7), (0.36, 1)):
        outline = [((x - 674) * size + 674, (y - 330) * size + 330) for x, y in PORTAL]
        tone = ramp((OLD_OAK[0], "#c87040", "#ffe0a0"), lit)
        aisle += rounded(outline, mix(tone, OLD_OAK[0], 0.5), 10 * size) + polygon(outline, tone)
    aisle += gradient("606,442! 651,369! 690,369! 722,442!", (AMBER, "#b0644c"), (0, 370), (0, 442))
    canvas.paint(clip(polygon(PORTAL, INK), aisle), glowing=True, mottle=0.015)
    crucks = timber("-58,0,15 -62,-110,13 -48,-170,14 6,-208,12", OAK)
    canvas.paint(place(both_sides(crucks), 664, 444), form=4, rim=1.5, mottle=0.02)


def _paint_trapdoor(canvas: Canvas) -> None:
    pit = polygon(TRAPDOOR, GLOOM)
    treads = "".join(
        slab(574 - index * 2, 602 + index * 18, 106, 8, mix(PINE[2], GLOOM, 0.2 + index * 0.22))
        for index in range(4)
    )
    canvas.paint(pit + clip(pit, treads), glowing=True, mottle=0.015)
    kerb = line([corner for corner in (*TRAPDOOR, TRAPDOOR[0]) for _ in range(2)], PINE[1], 11)
    canvas.paint(kerb, rim=1.5, drop=2, mottle=0.015)
    lanterns = place(both_sides(place(lantern(), 82, 0, 0.85)), 622, 622)
    canvas.paint(lanterns, glowing=True, wobble=0.1)


WAYS = tuple(
    ways_out(
        north=Way(Box(590, 226, 148, 222), _paint_portal, gate(PORTAL, (664, 340))),
        south=Way(Box(516, 576, 208, 110), _paint_trapdoor, gate(TRAPDOOR, (622, 638))),
        east=Way(Box(1084, 164, 196, 274), _paint_hatchway, gate(HATCH, (1168, 292))),
        west=Way(Box(112, 208, 232, 392), _paint_tun_mouth, gate(_inside_tun(0), (226, 400))),
    )
)
