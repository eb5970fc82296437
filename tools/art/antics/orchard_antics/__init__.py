"""The orchard's jokes, and the odds and ends that its scenes throw about."""

from pathlib import Path

from tools.art.antics.orchard_antics import holidaymakers, residents, stage_props
from tools.art.kit import save_performers
from tools.art.rooms.orchard import ROOM

PERFORMERS = (*holidaymakers.PERFORMERS, *residents.PERFORMERS, *stage_props.PERFORMERS)


def build(assets: Path) -> None:
    save_performers(ROOM, PERFORMERS, assets)
