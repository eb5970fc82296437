"""The bell-ringers' music, held up to be read. The engine letters the verse."""

from pathlib import Path

from tools.art.kit import Box, Canvas, save_png
from tools.art.letters.page_palette import index_page
from tools.art.rooms.song_sheet import doodles, music, parchment, pen

SHEET = Box(0, 0, 900, 560)


def build(assets: Path) -> None:
    canvas = Canvas(SHEET)
    parchment.paint_mouse(canvas)
    parchment.paint_page(canvas)
    pen.soak(canvas, music.gale() + music.hammock() + doodles.margins())
    parchment.paint_curl(canvas)
    parchment.paint_paws(canvas)
    save_png(index_page(canvas.image()), assets / "rooms" / "song_sheet" / "sheet.png")
