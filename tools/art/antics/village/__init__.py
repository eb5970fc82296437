"""Puddlewick's jokes, and the fire on its roof."""

from pathlib import Path

from tools.art.antics.village import emergency, puddles, shopfronts
from tools.art.kit import save_performers
from tools.art.rooms.village import ROOM


def build(assets: Path) -> None:
    performers = [*shopfronts.performers(), *puddles.performers(), *emergency.performers()]
    save_performers(ROOM, performers, assets)
