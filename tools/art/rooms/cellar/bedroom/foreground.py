"""A drape, a lampshade, a dressing table and a rocking horse, dark against the room."""

from functools import partial

from tools.art.kit import Canvas, Svg, blob, ellipse, leaf, line, place, star
from tools.art.pieces.basics import slab, strokes

NIGHT = ("#140a24", "#20102e", "#381c44")
EDGE = "#c0588c"
HORSE, HORSE_LEAN = (1216, 736), -6


def _drape() -> Svg:
    """At the left edge of the picture."""
    cloth = blob("-20,-10! 330,-10! 200,44 60,112 8,250! 14,480 26,730! -20,730!", NIGHT[1])
    folds = ([(x, -10), (x * 0.36, 84 - x / 14), (x * 0.02, 240)] for x in range(50, 290, 56))
    return cloth + strokes(folds, NIGHT[0], 7) + line("-4,246 8,250", NIGHT[2], 12)


def _lampshade() -> Svg:
    shade = blob("-70,-20! 70,-20! 104,36 160,70! 0,80 -160,70! -104,36", NIGHT[1])
    ribs = strokes(
        ([(x * 0.4, -10), (x * 0.62, 38), (x, 72)] for x in range(-120, 121, 60)), NIGHT[0], 4
    )
    bobble = line("0,-6 0,8", NIGHT[1], 7) + ellipse(0, 12, 8, 9, NIGHT[1])
    return shade + ribs + "".join(place(bobble, x, 78 - x**2 / 2400) for x in range(-152, 153, 19))


def _dressing_table() -> Svg:
    top = blob("-20,622! 130,628 262,668! 258,686! 236,686! 240,730! -20,730!", NIGHT[0])
    glass = ellipse(34, 546, 50, 72, NIGHT[0], angle=-8) + ellipse(
        34, 546, 38, 60, NIGHT[2], angle=-8
    )
    glass += line("18,530 44,504", EDGE, 4, 0.3) + line("20,552 54,518", EDGE, 2, 0.3)
    scent = ellipse(0, -17, 19, 19, NIGHT[0]) + slab(-4, -48, 8, 16, NIGHT[0])
    scent += line("0,-46 18,-50 28,-40", NIGHT[0], 3) + ellipse(31, -33, 8, 10, NIGHT[0])
    pot = slab(-15, -18, 30, 20, NIGHT[0]) + ellipse(0, -25, 6, 6, NIGHT[0])
    return place(glass, 0, 32) + top + place(scent, 130, 632) + place(pot, 196, 650, angle=14)


def _rocking_horse() -> Svg:
    horse = blob(
        "-40,0! -34,-70 -44,-112! -74,-92 -96,-98 -92,-118 -56,-158! "
        "-56,-184! -38,-166 -4,-146 20,-84 90,-78 140,-50 140,0!",
        NIGHT[0],
    )
    mane = "".join(
        leaf(-44 + step * 8, -156 + step**2 * 1.1 + step * 3, 44, step * 9 - 40, NIGHT[1])
        for step in range(7)
    )
    bridle = line("-80,-128 -68,-100", NIGHT[2], 4) + line("-72,-108 -20,-80 26,-82", NIGHT[2], 3)
    return mane + horse + bridle + ellipse(-54, -138, 3.5, 3.5, NIGHT[2])


def paint_foreground(canvas: Canvas) -> None:
    paint = partial(
        canvas.paint, glowing=True, rim=2.2, rim_colour=EDGE, sun=(640, 330), mottle=0.02
    )
    paint(_drape())
    paint(place(_lampshade(), 1170, -6, angle=-4))
    paint(_dressing_table())
    paint(place(_rocking_horse(), *HORSE, angle=HORSE_LEAN))
    bricks = ((1090, 704, 8), (1032, 716, -10), (1076, 660, -6))
    paint(
        "".join(
            place(
                slab(-22, -22, 44, 44, NIGHT[0]) + star(0, 0, 13, NIGHT[2], tips=5, waist=0.45),
                x,
                y,
                angle=angle,
            )
            for x, y, angle in bricks
        )
    )
