"""What the crossroads' early risers get up to."""

from pathlib import Path

from tools.art.antics.crossroads import aloft, sleepyheads
from tools.art.kit import save_performers
from tools.art.rooms.crossroads import ROOM


def build(assets: Path) -> None:
    performers = [*sleepyheads.performers(), *aloft.performers()]
    save_performers(ROOM, performers, assets)
