"""The ways out: a curtained keyhole, a crooked door up some steps, and two lesser ones."""

import math

from tools.art.kit import (
    Box,
    Canvas,
    Point,
    Ramp,
    Svg,
    blob,
    clip,
    ellipse,
    gradient,
    line,
    mix,
    place,
    polygon,
    rectangle,
    rounded,
)
from tools.art.pieces.basics import BRASS, CREAM, INK, both_sides, slab, strokes, timber
from tools.art.pieces.furnishings import lantern
from tools.art.rooms.cellar.bedroom.walls import PLUM, VELVET
from tools.art.rooms.cellar.ways import GLOOM, Way, gate, ways_out

LANDING = ("#282450", "#3c407c", "#5870b0", "#90b8e0", "#e0f4f8")
HALL = ("#482848", "#884850", "#d08058", "#f8c078", "#fff0c0")
PAINTWORK = ("#b8889c", "#f4dcd4", "#fff4e4")
DOOR: list[Point] = [(1104, 424), (1092, 206), (1222, 172), (1210, 440)]
NURSERY_DOOR: list[Point] = [(474, 382), (470, 226), (518, 190), (568, 222), (568, 386)]
STAIRWELL: list[Point] = [
    (620 + 74 * math.cos(step * math.tau / 20), 636 + 38 * math.sin(step * math.tau / 20))
    for step in range(20)
]


def _keyhole(grown: float) -> list[Point]:
    turns = (math.radians(degrees) for degrees in range(130, 411, 14))
    head = [((72 + grown) * math.cos(turn), (76 + grown) * math.sin(turn) - 206) for turn in turns]
    outline = [(-70 - grown, 0), *head, (70 + grown, 0)]
    # The wall recedes to the right, so its foot climbs and its head droops.
    return [(136 + x + y * 0.02, 464 + y - x * (0.28 + y / 700)) for x, y in outline]


def _passage(opening: list[Point], towards: Point, light: Ramp) -> Svg:
    """The same doorway again and again, with a strip of carpet running through."""

    def shrunk(point: Point, size: float) -> Point:
        return towards[0] + (point[0] - towards[0]) * size, towards[1] + (
            point[1] - towards[1]
        ) * size

    svg = polygon(opening, light[0])
    for size, tone in zip((0.82, 0.64, 0.48, 0.34), light[1:], strict=True):
        outline = [shrunk(point, size) for point in opening]
        svg += rounded(outline, mix(tone, light[0], 0.6), 7 * size) + polygon(outline, tone)
    first, last = opening[0], opening[-1]
    floor = (first, shrunk(first, 0.34), shrunk(last, 0.34), last)
    svg += gradient(
        [corner for corner in floor for _ in range(2)],
        (light[-2], mix(light[2], PLUM[2], 0.5), PLUM[1]),
        (0, floor[1][1]),
        (0, max(first[1], last[1])),
    )
    treads = ([shrunk(first, size), shrunk(last, size)] for size in (0.42, 0.52, 0.65, 0.81))
    return clip(polygon(opening, INK), svg + strokes(treads, CREAM, 1.6, 0.45))


def _paint_keyhole(canvas: Canvas) -> None:
    plate = polygon(_keyhole(15), BRASS) + "".join(
        ellipse(x, y, 2.4, 2.4, "#a86428") for x, y in _keyhole(8)[1:-1]
    )
    canvas.paint(plate, form=4, rim=1.5, drop=3, mottle=0.015)
    canvas.paint(_passage(_keyhole(0), (116, 350), LANDING), glowing=True, mottle=0.01)
    curtain = blob("22,-304! 104,-304! 100,-130! 106,0! 78,0! 84,-130! 74,-236", VELVET[1])
    curtain += strokes(
        ("60,-300 84,-230 90,-134 86,-4", "84,-300 94,-220 95,-134 98,-4"), VELVET[0], 2.4
    )
    curtain += line("82,-130 102,-128", BRASS, 6)
    pair = place(curtain, 132, 446, squash=0.9) + place(curtain, 136, 492, squash=1.1, mirror=True)
    rail = line("26,154 240,174", BRASS, 5) + ellipse(242, 174, 7, 7, BRASS)
    canvas.paint(pair + rail, form=4, rim=1.2, drop=3, mottle=0.015)


def paint_steps(canvas: Canvas) -> None:
    canvas.shade(1146, 514, 150, 26, softness=8)
    for radius, y in ((134, 478), (110, 456), (86, 436)):
        deep = radius * 0.22
        step = ellipse(0, 18, radius, deep, VELVET[0]) + rectangle(
            -radius, 0, 2 * radius, 18, VELVET[0]
        )
        step += ellipse(0, 2, radius, deep, BRASS) + ellipse(0, -1, radius, deep, VELVET[1])
        canvas.paint(place(step, 1156, y, angle=6), rim=1, drop=4, mottle=0.03)


def _paint_door(canvas: Canvas) -> None:
    canvas.paint(_passage(DOOR, (1172, 330), HALL), glowing=True, mottle=0.01)
    frame = (
        timber("1098,424,13 1094,310,12 1086,202,14", PAINTWORK, 2)
        + timber("1216,442,14 1219,310,13 1228,168,15", PAINTWORK, 2)
        + timber("1076,204,16 1156,178,20 1240,160,18", PAINTWORK, 2)
    )
    canvas.paint(frame, form=4, rim=1.2, drop=3, mottle=0.015)
    door = rounded("1218,180 1170,160 1176,466 1208,440", PAINTWORK[1])
    for panel in ("1208,198 1180,190 1181,290 1205,294", "1204,326 1182,328 1183,436 1201,422"):
        door += rounded(panel, PAINTWORK[0], 4) + rounded(panel, "#f0a8b8", 0.5)
    canvas.paint(
        place(door + ellipse(1176, 310, 5, 5, BRASS), 2434, mirror=True),
        rim=1.2,
        drop=3,
        mottle=0.015,
    )


def _paint_nursery_door(canvas: Canvas) -> None:
    canvas.paint(rounded(NURSERY_DOOR, PAINTWORK[1], 16), form=3, drop=2, mottle=0.015)
    sill = [(x, y + 8 * (y > 300)) for x, y in NURSERY_DOOR]
    canvas.paint(_passage(sill, (518, 310), LANDING), glowing=True, mottle=0.01)


def _paint_stairwell(canvas: Canvas) -> None:
    canvas.paint(rounded(STAIRWELL, PAINTWORK[1], 14), form=3, drop=2, mottle=0.015)
    pit = polygon(STAIRWELL, GLOOM)
    treads = "".join(
        slab(566, 602 + index * 18, 108, 8, mix(PLUM[2], GLOOM, index * 0.24)) for index in range(4)
    )
    lanterns = place(both_sides(place(lantern(), 82, 0, 0.85)), 620, 630)
    canvas.paint(pit + clip(pit, treads) + lanterns, glowing=True, mottle=0.01, wobble=0.2)


WAYS = tuple(
    ways_out(
        north=Way(Box(456, 176, 126, 226), _paint_nursery_door, gate(NURSERY_DOOR, (520, 296))),
        south=Way(Box(516, 584, 208, 104), _paint_stairwell, gate(STAIRWELL, (620, 640))),
        east=Way(Box(1068, 146, 206, 330), _paint_door, gate(DOOR, (1156, 322))),
        west=Way(Box(20, 146, 234, 356), _paint_keyhole, gate(_keyhole(0), (132, 290))),
    )
)
