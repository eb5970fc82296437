"""What the crossroads' early risers get up to."""

from pathlib import Path

from tools.art.antics.crossroads_antics import aloft, sleepyheads
from tools.art.kit import save_performers
from tools.art.rooms.crossroads import ROOM

PERFORMERS = (*sleepyheads.PERFORMERS, *aloft.PERFORMERS)


def build(assets: Path) -> None:
    save_performers(ROOM, PERFORMERS, assets)
