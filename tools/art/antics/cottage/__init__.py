"""The kitchen's jokes, and Granny's cookery."""

from pathlib import Path

from tools.art.antics.cottage import cookery, gags
from tools.art.kit import SOFT, save_performers
from tools.art.rooms.cottage import ROOM


def build(assets: Path) -> None:
    performers = [*gags.performers(), *cookery.performers()]
    save_performers(ROOM, performers, assets, SOFT)
