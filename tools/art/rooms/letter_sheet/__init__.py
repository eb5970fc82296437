"""The letter from the tower, held up to be read. The engine letters it."""

from pathlib import Path

from tools.art.cast.paper_bird import PAPER
from tools.art.kit import Box, Canvas, polygon, save_png
from tools.art.letters.page_palette import index_page
from tools.art.letters.paper import crease, rub_on
from tools.art.rooms.letter_sheet import doodles, traces

SHEET = Box(0, 0, 900, 560)
# Each is the end of a fold, so the edge kinks there.
EDGE = (
    *((24, 26), (238, 28), (450, 17), (664, 25), (872, 16), (867, 276)),
    *((876, 530), (664, 528), (450, 536), (236, 527), (20, 534), (30, 276)),
)
MIDDLE = (450, 276)
# Shallow, so that the folds do not fight with the words.
CREASE_DEPTH = 0.5


def build(assets: Path) -> None:
    canvas = Canvas(SHEET)
    canvas.paint(polygon(EDGE, PAPER), drop=6, drop_strength=0.8, mottle=0.008, wobble=0.5)
    traces.paint_cocoa_ring(canvas)
    rub_on(canvas, doodles.margins())
    crease(canvas, EDGE, MIDDLE, CREASE_DEPTH)
    traces.paint_scorch(canvas)
    traces.paint_biscuit(canvas)
    traces.paint_seal(canvas)
    save_png(index_page(canvas.image()), assets / "rooms" / "letter_sheet" / "sheet.png")
