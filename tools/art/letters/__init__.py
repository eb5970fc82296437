"""The paper bird's letter, unfolded: a crayon drawing by whoever is stuck in the tower."""

from pathlib import Path

from PIL import ImageFilter

from tools.art.kit import DENSITY, Box
from tools.art.kit.export import save_jpeg
from tools.art.letters import drawing, paper, royals
from tools.art.rooms.clearing import ROOM, landscape

SCREEN = Box(0, 0, 1280, 720)
# All that differs in the prince's letter. It keeps to whole JPEG blocks, so no seam shows.
PORTRAIT = Box(416, 144, 208, 208)
BLUR = 14


def build(assets: Path) -> None:
    backdrop = ROOM.picture(SCREEN, [landscape.paint]).filter(
        ImageFilter.GaussianBlur(BLUR * DENSITY)
    )
    for name, royal, (x, y, width, height) in (
        ("marigold", royals.marigold(), SCREEN),
        ("barnaby", royals.barnaby(), PORTRAIT),
    ):
        picture = backdrop.copy()
        picture.alpha_composite(paper.letter(SCREEN, drawing.plea(royal)))
        left, top, right, bottom = (round(at * DENSITY) for at in (x, y, x + width, y + height))
        save_jpeg(
            picture.crop((left, top, right, bottom)), assets / "pictures" / f"letter_{name}.jpg"
        )
