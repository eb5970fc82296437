"""What hangs and stands nearest to the viewer, dark against the lamplight."""

from functools import partial

from tools.art.kit import Canvas, Svg, blob, clip, ellipse, limb, line, place, ring
from tools.art.pieces.basics import around, both_sides, strokes, timber

NIGHT = ("#0c0818", "#160c1e", "#301828")
EDGE = "#b85c38"
HOIST = (1216, 36)


def _ham() -> Svg:
    meat = blob("-7,40! 7,40! 14,70 38,110 34,150 0,166 -34,148 -36,108 -13,70", NIGHT[1])
    net = strokes(
        ([(-50, y), (50, y + slant)] for y in range(20, 220, 20) for slant in (-60, 60)),
        NIGHT[2],
        2,
    )
    bone = line("0,26 0,44", NIGHT[2], 9) + both_sides(ellipse(5, 24, 6, 6, NIGHT[2]))
    return line("0,-40 0,24", NIGHT[1], 3) + bone + meat + clip(meat, net)


def _onions(count: int) -> Svg:
    svg = line([(0, -40), (0, count * 15 + 20)], NIGHT[1], 4)
    for index in range(count):
        bulb = blob("0,-20! 6,-9 16,2 10,15 0,19! -10,15 -16,2 -6,-9", NIGHT[1 + index % 2])
        bulb += line("-2,-10 -8,3 -3,15", NIGHT[0], 1.2)
        side = (-1) ** index
        svg += place(bulb, side * 11, 16 + index * 15, angle=-side * 26)
    return svg


def _hoist() -> Svg:
    wheel = ring(0, 0, 36, 36, NIGHT[1], 11) + around(line("0,0 0,34", NIGHT[1], 6), 6)
    return (
        wheel
        + ellipse(0, 0, 9, 9, NIGHT[2])
        + line("40,0 46,130 70,260", NIGHT[1], 5)
        + line("-40,0 -40,62", NIGHT[1], 5)
        + ellipse(-40, 66, 10, 14, NIGHT[1])
        + limb("-40,76,7 -40,94,8 -58,110,9 -50,130,9 -28,128,7 -20,110,2", NIGHT[1])
    )


def _sack(height: float) -> Svg:
    body = blob(
        "-80,20 -84,-50 -50,-104 -14,-122! -34,-150! 0,-142 30,-154! 14,-122! 56,-100 86,-44 80,20",
        NIGHT[0],
    )
    return place(body + line("-16,-122 16,-122", NIGHT[2], 6), squash=height / 150)


def paint_foreground(canvas: Canvas) -> None:
    paint = partial(canvas.paint, glowing=True, rim=2.2, rim_colour=EDGE, sun=(700, 330))
    beams = (
        timber("-20,52,76 300,20,62 800,2,52 1300,14,60", NIGHT, 30)
        + timber("-14,730,56 -8,400,44 -4,200,50 10,-10,70", NIGHT, 20)
        + timber("-6,190,34 50,104,30 170,40,34", NIGHT)
    )
    paint(beams)
    paint(place(_ham(), 128, 52, 1.0, 4) + place(_ham(), 212, 20, 0.85, -5))
    paint(place(_onions(7), 290, 36) + place(_onions(4), 790, 10) + place(_onions(3), 1090, 24))
    paint(place(_hoist(), *HOIST))
    paint(place(_sack(150), 50, 724, angle=6) + place(_sack(96), 180, 750, angle=-10))
    jars = "".join(
        place(blob("-11,0! -14,-24 -4,-38 -4,-54! 4,-54! 4,-38 14,-24 11,0!", NIGHT[0]), *spot)
        for spot in (
            (1268, 750, 2.6, -4),
            (1216, 764, 1.9, 5),
            (1160, 764, 1.5, -12),
            (290, 760, 1.5, 20),
        )
    )
    paint(jars)
