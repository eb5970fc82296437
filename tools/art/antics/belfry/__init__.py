"""The belfry's lodgers, and the cuckoo who keeps the spare rope."""

from pathlib import Path

from tools.art.antics.belfry import birds, cuckoo, gargoyle, roost
from tools.art.kit import RAISED, save_performers
from tools.art.rooms.belfry import ROOM


def build(assets: Path) -> None:
    lodgers = (
        gargoyle.performer(),
        birds.weathercock(),
        birds.plump_pigeon(),
        roost.nest(),
        roost.bat(),
        cuckoo.performer(),
    )
    save_performers(ROOM, lodgers, assets, RAISED)
