"""The storybook interface: paper panels, the bag, round buttons and cursors. None is lettered."""

from pathlib import Path

from tools.art.interface.buttons import buttons
from tools.art.interface.cursors import cursors
from tools.art.interface.die import dice
from tools.art.interface.emblems import emblems
from tools.art.interface.fanfare import fanfare
from tools.art.interface.panels import panels
from tools.art.interface.stats import stats
from tools.art.interface.surround import surround
from tools.art.kit import save_png


def build(assets: Path) -> None:
    folder = assets / "theme" / "storybook"
    pictures = panels() | emblems() | cursors() | buttons() | stats() | dice() | fanfare()
    for name, canvas in pictures.items():
        # A palette breaks the panel's faint mottle into patches, which stretching would show.
        save_png(canvas.image(), folder / f"{name}.png", indexed=name != "panel")
    save_png(surround(), folder / "surround.png")
