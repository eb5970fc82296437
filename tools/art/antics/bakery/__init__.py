"""The bakery's gags, and the baking of the biscuits."""

from pathlib import Path

from tools.art.antics.bakery import baking, gags
from tools.art.kit import SMOOTH, save_performers
from tools.art.rooms.bakery import ROOM


def build(assets: Path) -> None:
    performers = [*gags.performers(), *baking.performers()]
    save_performers(ROOM.without_grain(), performers, assets, SMOOTH)
