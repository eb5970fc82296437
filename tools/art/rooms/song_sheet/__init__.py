"""The bell-ringers' music, held up to be read. The engine letters the verse."""

from pathlib import Path

from tools.art.kit import Box, Canvas, save_png
from tools.art.rooms.song_sheet import doodles, music, parchment, pen

SHEET = Box(0, 0, 900, 560)


def build(assets: Path) -> None:
    canvas = Canvas(SHEET)
    parchment.paint_mouse(canvas)
    parchment.paint_page(canvas)
    pen.soak(canvas, music.gale() + music.hammock() + doodles.margins())
    parchment.paint_curl(canvas)
    parchment.paint_paws(canvas)
    # A palette would break so much pale paper into blotches.
    save_png(canvas.image(), assets / "rooms" / "song_sheet" / "sheet.png", indexed=False)
