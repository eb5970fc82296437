"""Smoulder, asleep with his head out of the window, and very nearly waking."""

from tools.art.cast.rig.likeness import paint_figure
from tools.art.cast.rig.part import Figure, Part, inked, moved
from tools.art.cast.rig.pose import Face
from tools.art.cast.smoulder.breath import bubble
from tools.art.cast.smoulder.head import head
from tools.art.cast.smoulder.palette import BELLY, PLUM
from tools.art.kit import Act, Box, Canvas, Performer, blob, ellipse, place
from tools.art.pieces.critters import snores
from tools.art.rooms.lesson.figures import paw, scales

BOX = Box(60, 290, 410, 350)
ASLEEP = Face("shut", "smile", brows=1, worry=3)
PEERING = Face("open", "wry", brows=-1, worry=-3, gaze=(1, 0.4))


def _figure(face: Face, nod: float, signs: Figure) -> Figure:
    markings = ellipse(216, 560, 50, 50, BELLY) + scales((130, 520), (150, 496), (152, 540))
    neck = inked(blob("104,560! 108,490 160,440 230,460 240,560!", PLUM), PLUM, markings, 1.6)
    return [
        Part(neck, 14),
        *moved(paw(0), 126, 560, 0.9, 170),
        *moved(head(face, -0.4) + signs, 206, 482 + nod, 1.3, nod),
    ]


def paint_asleep(canvas: Canvas) -> None:
    paint_figure(canvas, _figure(ASLEEP, 8, bubble()))


def _paint_peering(canvas: Canvas) -> None:
    paint_figure(canvas, _figure(PEERING, -2, []))


def paint_snores(canvas: Canvas, phase: float) -> None:
    canvas.paint(place(snores(phase), 270, 372, 2), glowing=True, mottle=0, wobble=0)


SLEEPER = Performer("sleeper", BOX.foot, [Act("peer", [_paint_peering], fps=10)], BOX)
