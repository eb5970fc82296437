"""The gags inside the mill, and the grinding of the flour."""

from pathlib import Path

from tools.art.antics.mill_loft import gags, grinding
from tools.art.kit import SMOOTH, save_performers
from tools.art.rooms.mill_loft import ROOM


def build(assets: Path) -> None:
    performers = [*gags.performers(), *grinding.performers()]
    save_performers(ROOM.without_grain(), performers, assets, SMOOTH)
