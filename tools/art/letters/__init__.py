"""The paper bird's letter, unfolded: a crayon drawing by whoever is stuck in the tower."""

from pathlib import Path

from PIL import ImageFilter

from tools.art.kit import DENSITY, Box
from tools.art.kit.export import save_jpeg
from tools.art.letters import drawing, paper, royals
from tools.art.rooms.clearing import ROOM, landscape

SCREEN = Box(0, 0, 1280, 720)
BLUR = 14


def build(assets: Path) -> None:
    backdrop = ROOM.picture(SCREEN, [landscape.paint]).filter(
        ImageFilter.GaussianBlur(BLUR * DENSITY)
    )
    for name, royal in (("marigold", royals.marigold()), ("barnaby", royals.barnaby())):
        picture = backdrop.copy()
        picture.alpha_composite(paper.letter(SCREEN, drawing.plea(royal)))
        save_jpeg(picture, assets / "pictures" / f"letter_{name}.jpg")
