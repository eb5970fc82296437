"""The great hall's jokes, and what the story sets moving there."""

from pathlib import Path

from tools.art.antics.great_hall import belongings, effects
from tools.art.kit import save_performers
from tools.art.rooms.great_hall import ROOM


def build(assets: Path) -> None:
    performers = [*belongings.performers(), *effects.performers()]
    save_performers(ROOM.without_grain(), performers, assets)
