"""The shop door's leaf, which is the one that is seen from the square."""

import math

from tools.art.kit import (
    Box,
    Canvas,
    Cutout,
    Point,
    blob,
    clip,
    ellipse,
    line,
    place,
    polygon,
    rounded,
)
from tools.art.pieces.bakes import pretzel
from tools.art.pieces.basics import BRASS, CREAM
from tools.art.rooms.bakery.plan import COPPER, side_wall
from tools.art.rooms.bakery.shell import doorway
from tools.art.rooms.village.bakery import PAINTWORK

_MIDDLE, _PORTHOLE = 132, 282


def _paint(canvas: Canvas) -> None:
    leaf = polygon(doorway(73, 250, 492), PAINTWORK[1])
    joints = "".join(
        line([side_wall(out, 190), side_wall(out, 495)], PAINTWORK[0], 1.6)
        + line([side_wall(out + 3, 190), side_wall(out + 3, 495)], PAINTWORK[2], 1.2)
        for out in range(83, 200, 24)
    )
    canvas.paint(leaf + clip(leaf, joints), form=6, rim=2, wobble=0.2)
    canvas.paint(polygon(_circle(46), CREAM), drop=2, wobble=0.2)
    glass = polygon(_circle(38), "#c4ecf4")
    meadow = blob("20,312 70,290 110,304 170,294 170,400 20,400", "#b8dc98")
    canvas.paint(glass + clip(glass, meadow), glowing=True, wobble=0.2)
    rim = _circle(40)
    canvas.paint(line(rim[::12], CREAM, 4) + line(rim[6::12], CREAM, 4), drop=1, wobble=0.2)
    nail = side_wall(_MIDDLE, 328)
    charm = line("0,0 0,14", COPPER[0], 1.5) + place(pretzel(), 0, 28, 0.8, 4)
    flap = [side_wall(*at) for at in ((106, 404), (158, 404), (158, 414), (106, 414))]
    knob = ellipse(*side_wall(76, 378), 7, 8, BRASS)
    canvas.paint(place(charm, *nail) + rounded(flap, BRASS) + knob, form=2, rim=1.5, drop=2)


def _circle(radius: float) -> list[Point]:
    """Of 24 points, foreshortened with the wall."""
    turns = (math.tau * step / 24 for step in range(24))
    return [
        side_wall(_MIDDLE + radius * math.cos(turn), _PORTHOLE + 0.7 * radius * math.sin(turn))
        for turn in turns
    ]


LEAF = Cutout("door_leaf", Box(26, 176, 150, 404), _paint)
