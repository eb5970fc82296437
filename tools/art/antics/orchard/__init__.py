"""The orchard's jokes, and the odds and ends that its scenes throw about."""

from pathlib import Path

from tools.art.antics.orchard import holidaymakers, residents, stage_props
from tools.art.kit import save_performers
from tools.art.rooms.orchard import ROOM


def build(assets: Path) -> None:
    performers = [*holidaymakers.performers(), *residents.performers(), *stage_props.performers()]
    save_performers(ROOM, performers, assets)
