"""Puddlewick's jokes, and the fire on its roof."""

from pathlib import Path

from tools.art.antics.village_antics import emergency, puddles, shopfronts
from tools.art.kit import save_performers
from tools.art.rooms.village import ROOM

PERFORMERS = (*shopfronts.PERFORMERS, *puddles.PERFORMERS, *emergency.PERFORMERS)


def build(assets: Path) -> None:
    save_performers(ROOM, PERFORMERS, assets)
