"""Smoulder in the air. His parts are separate props with one foot, so that they move as one."""

from functools import partial

from tools.art.cast.rig.likeness import paint_figure
from tools.art.cast.rig.motion import tumbled
from tools.art.cast.rig.part import Figure, Part, darker, inked, moved
from tools.art.cast.rig.pose import Face
from tools.art.cast.smoulder import body
from tools.art.cast.smoulder.breath import fire, smoke_heart
from tools.art.cast.smoulder.head import head
from tools.art.cast.smoulder.palette import BELLY
from tools.art.kit import Act, Box, Canvas, Performer, blob, line
from tools.art.rooms.lesson.figures import teddy

ORIGIN, SIZE, CLIMB = (1620, 520), 1.1, -6
BOX = Box(1180, 90, 900, 570)
HEAD_AT = (214, -180)


def aloft(figure: Figure) -> Figure:
    """From his own coordinates, in which he lies on the origin, to the picture's."""
    return moved(figure, *ORIGIN, SIZE, CLIMB)


def paint_body(canvas: Canvas) -> None:
    plates = "".join(
        line([(x, -40), (x - 8, 0), (x, 50)], darker(BELLY), 1.6) for x in range(-150, 110, 22)
    )
    tummy = blob("-186,-30 -130,16 -40,36 50,26 112,-12 100,-70 -100,-70", BELLY)
    figure = [
        # Mr Cinders has the back seat.
        *moved(teddy(), -272, -56, 0.36, -10),
        *tumbled([body.tail(0)], (-170, -40), -72, -14, -22),
        *tumbled([body.far_paw()], (80, -50), -4, 10, -14),
        Part(inked(tummy, BELLY, plates, 1.4), 12),
        body.trunk(),
        body.neck(HEAD_AT),
        body.quilt(),
        *tumbled(body.hind_leg(), (-146, -64), 62, 6, 22),
        *tumbled([body.near_paw(0.4)], (24, -92), 22, 6, 10),
    ]
    paint_figure(canvas, aloft(figure))


def _paint_head(figure: Figure, nod: float, canvas: Canvas) -> None:
    paint_figure(canvas, aloft(moved(figure, *HEAD_AT, angle=nod)))


def paint_head(canvas: Canvas) -> None:
    joy = Face("wide", "laugh", brows=4.5, worry=3, gaze=(0.4, 0))
    _paint_head(head(joy, 1.4, beaming=True, flush=0.7) + smoke_heart(), -2, canvas)


def _act(name: str, figure: Figure, nod: float) -> Act:
    return Act(name, [partial(_paint_head, figure, nod)], fps=10)


SNEEZING = Box(1660, 90, 560, 420)
HEAD = Performer(
    "dragon_head",
    BOX.foot,
    [
        _act("tickle", head(Face("shut", "oh", 6, 6), 1.4, 0.8), -22),
        _act("sneeze", head(Face("screwed", "laugh", -2, -3), 2, 1) + fire(1.5), -8),
        _act("sorry", head(Face("wide", "fret", 3, 8, (1, 0)), 0.6, flush=1.3), 6),
    ],
    SNEEZING,
)
