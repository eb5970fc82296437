"""An invitation to books and tea, which is written, folded into a bird, and opened again."""

from tools.art.cast.rig.likeness import paint_figure
from tools.art.cast.rig.part import Figure, flat, moved
from tools.art.cutaways.opening.balcony import folds
from tools.art.cutaways.tower.captive import castle
from tools.art.kit import Act, Box, Canvas, Performer, leaf, line, painted, place
from tools.art.pieces.basics import INK, SCARLET, slab
from tools.art.pieces.furnishings import heart
from tools.art.rooms.dial.fittings import teapot

MIDDLE, SIZE = (730, 450), 1.5


def _paint(canvas: Canvas, figure: Figure) -> None:
    paint_figure(canvas, moved(figure, *MIDDLE, SIZE))


def performer() -> Performer:
    book = slab(-40, -12, 30, 44, "#2c8c94", 3) + place(castle(), -25, 13, 0.34)
    tea = place(teapot(SCARLET), 17, 22, 0.52)
    love = place(heart(0, 0), 20, -26, 1.3)
    quill = leaf(-4, -6, 52, -125, "#f8c848") + line("0,0 -22,-32", INK, 1.6)
    stages = (("", "", "", (-24, 10)), (book, "", "", (14, 24)), (book, tea, "", (20, -22)))
    writing = [[*folds(*drawn)[0], flat(place(quill, *nib))] for *drawn, nib in stages]
    folding = folds(book, tea, love)
    acts = [
        Act("write", painted(_paint, [*writing, *folding]), "00 11 22 33333 4 5 6 7 88", 6),
        Act("open", painted(_paint, folding), "43210", holds=True),
    ]
    return Performer("invitation", (730, 640), acts, Box(610, 340, 240, 220))
