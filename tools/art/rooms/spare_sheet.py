"""The ghost's sheet in the cellars' hall, and the bare peg that it leaves.

The sheet is part of that room's background, so both are cut from whole paintings of the room:
one as it is, and one with nothing on its pegs.
"""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tools.art.kit import DENSITY, STENCIL, Box, Canvas, ellipse, polygon, save_png
from tools.art.pieces.basics import BRASS, INK, both_sides, timber
from tools.art.pieces.solid import hang
from tools.art.rooms.cellar import stairs
from tools.art.rooms.cellar.shared.room import Cellar

BOX = Box(776, 232, 88, 136)
# Round the sheet and its shadow, and clear of the raincoat's sleeves.
OUTLINE = "806,238 826,238 842,254 848,280 849,300 852,334 858,346 858,364 782,364 786,300 793,254"


def paint_bare_rail(canvas: Canvas) -> None:
    rail = timber("-122,0,17 0,2,18 122,0,17") + both_sides(ellipse(112, 0, 3, 3, INK))
    hang(canvas, rail + ellipse(-84, 4, 5, 5, BRASS), 900, 236, angle=-2)


def _cut_from(cellar: Cellar) -> Image.Image:
    with TemporaryDirectory() as folder:
        replace(cellar, cutouts=(), loops=()).build(Path(folder))
        with Image.open(Path(folder) / "rooms" / cellar.name / "background.jpg") as background:
            edges = (BOX.x, BOX.y, BOX.x + BOX.width, BOX.y + BOX.height)
            left, top, right, bottom = (round(edge * DENSITY) for edge in edges)
            patch = background.crop((left, top, right, bottom))
    stencil = Canvas(BOX)
    stencil.paint(polygon(OUTLINE, STENCIL), wobble=0)
    patch.putalpha(stencil.image().getchannel("A"))
    return patch


def build(assets: Path) -> None:
    folder = assets / "rooms" / stairs.ROOM.name
    bare = replace(stairs.ROOM, painters=(stairs.paint_vault, paint_bare_rail))
    save_png(_cut_from(stairs.ROOM), folder / "spare_sheet.png")
    save_png(_cut_from(bare), folder / "bare_peg.png")
