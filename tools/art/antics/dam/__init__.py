"""The gags of Bodger's yard, and his carpentry."""

from pathlib import Path

from tools.art.antics.dam import carpentry, gags
from tools.art.kit import SMOOTH, save_performers
from tools.art.rooms.dam import ROOM


def build(assets: Path) -> None:
    performers = [*gags.performers(), *carpentry.performers()]
    save_performers(ROOM.without_grain(), performers, assets, SMOOTH)
