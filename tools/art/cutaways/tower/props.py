"""What is read, worn, held up and knocked over in the tower. A script moves each of them."""

from functools import partial

from tools.art.cast.rig.likeness import paint_figure
from tools.art.cast.rig.part import Figure, flat, inked, moved, skin
from tools.art.cast.smoulder.palette import RED
from tools.art.cutaways.cutouts import cutout_of
from tools.art.cutaways.tower import captive, setting
from tools.art.kit import Box, Canvas, Cutout, blob, place
from tools.art.pieces.basics import CREAM
from tools.art.pieces.critters import mouse, snores
from tools.art.pieces.furnishings import heart
from tools.art.rooms.lesson.figures import teddy

FUR = "#d0c0c8"
PATIENT = (960, 680)


def _paint_patient(canvas: Canvas) -> None:
    canvas.shade(*PATIENT, 200, 14)
    paint_figure(canvas, moved(captive.poorly(), *PATIENT))
    for x, y in ((760, 688), (1170, 692), (810, 704)):
        hanky = place(blob("-18,4! -12,-12! -2,-8 8,-18! 12,-6 20,4! 0,8", CREAM), x, y, angle=x)
        paint_figure(canvas, [skin(inked(hanky, CREAM))])


def _audience() -> Figure:
    """The mice have come for the story too, and one has not lasted."""
    seats = ((700, 694, 1.7, 0), (764, 704, 1.3, 8), (654, 696, 1.3, -84))
    mice = [skin(place(mouse(FUR), x, y, size, angle)) for x, y, size, angle in seats]
    return [*mice, flat(place(snores(0.6), 606, 668, 1.2))]


def _suitor() -> Figure:
    hearts = place(heart(0, 0), 664, 612, 1.5, -14) + place(heart(0, 0), 722, 600, 2.1, 14)
    return [skin(place(mouse(FUR), 690, 700, 1.9, 8)), flat(hearts)]


CUTOUTS = (
    Cutout("candle", Box(1080, 420, 180, 280), partial(setting.paint_candle, x=1170, y=680)),
    cutout_of("storybook", Box(730, 400, 420, 220), moved(captive.reading(), 940, 514)),
    cutout_of("mice", Box(590, 590, 210, 122), _audience()),
    Cutout("patient", Box(730, 290, 470, 430), _paint_patient),
    cutout_of("placard", Box(716, 330, 180, 350), moved(captive.placard(), 806, 400)),
    cutout_of("thermometer", Box(950, 360, 190, 106), moved(captive.thermometer(), *PATIENT)),
    cutout_of("suitor", Box(640, 570, 120, 140), _suitor()),
    cutout_of("mr_cinders", Box(930, 470, 180, 220), moved(teddy(), 1020, 586, 0.84, -4)),
    cutout_of(
        "red_book",
        Box(790, 586, 170, 110),
        moved(captive.storybook(RED, captive.castle()), 875, 644, 0.44),
    ),
)
