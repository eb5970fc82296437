"""What is read, worn and knocked over in the tower. A script moves each of them."""

from functools import partial

from tools.art.cast.rig.likeness import paint_figure
from tools.art.cast.rig.part import Figure, flat, inked, moved, skin
from tools.art.cast.smoulder.palette import RED
from tools.art.cutaways.cutouts import cutout_of
from tools.art.cutaways.tower import captive, setting
from tools.art.kit import Box, Canvas, Cutout, blob, place
from tools.art.pieces.basics import CREAM
from tools.art.pieces.critters import mouse, snores
from tools.art.rooms.lesson.figures import teddy

FUR = "#d0c0c8"
PATIENT = (950, 690)


def _paint_patient(canvas: Canvas) -> None:
    canvas.shade(*PATIENT, 170, 14)
    paint_figure(canvas, moved(captive.poorly(), *PATIENT, 0.8))
    for x, y in ((760, 688), (1170, 692), (810, 704)):
        hanky = place(blob("-18,4! -12,-12! -2,-8 8,-18! 12,-6 20,4! 0,8", CREAM), x, y, angle=x)
        paint_figure(canvas, [skin(inked(hanky, CREAM))])


def _audience() -> Figure:
    """The mice have come for the story too, and one has not lasted."""
    seats = ((700, 694, 1.7, 0), (764, 704, 1.3, 8), (654, 696, 1.3, -84))
    mice = [skin(place(mouse(FUR), x, y, size, angle)) for x, y, size, angle in seats]
    return [*mice, flat(place(snores(0.6), 606, 668, 1.2))]


CUTOUTS = (
    Cutout("candle", Box(1080, 420, 180, 280), partial(setting.paint_candle, x=1170, y=680)),
    cutout_of("storybook", Box(730, 400, 420, 320), moved(captive.reading(), 940, 514)),
    cutout_of("mice", Box(590, 590, 210, 122), _audience()),
    Cutout("patient", Box(730, 490, 470, 230), _paint_patient),
    cutout_of("mr_cinders", Box(930, 470, 180, 220), moved(teddy(), 1020, 586, 0.84, -4)),
    cutout_of(
        "red_book",
        Box(790, 586, 170, 110),
        moved(captive.storybook(RED, captive.castle()), 875, 644, 0.44),
    ),
)
