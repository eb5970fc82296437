"""The castle gate's defences and its residents."""

from pathlib import Path

from tools.art.antics.castle_gate import forecourt, gateworks, padlock
from tools.art.kit import save_performers
from tools.art.rooms.castle_gate import ROOM


def build(assets: Path) -> None:
    performers = [*forecourt.performers(), *gateworks.performers(), padlock.performer()]
    save_performers(ROOM.without_grain(), performers, assets)
