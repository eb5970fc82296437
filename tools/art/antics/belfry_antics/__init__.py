"""The belfry's lodgers, and the cuckoo who keeps the spare rope."""

from pathlib import Path

from tools.art.antics.belfry_antics import birds, cuckoo, gargoyle, roost
from tools.art.antics.flipbook import save_still
from tools.art.kit import save_performers
from tools.art.rooms.belfry import ROOM


def build(assets: Path) -> None:
    lodgers = (
        (gargoyle.performer(), gargoyle.BOX),
        (birds.weathercock(), birds.WEATHERCOCK),
        (roost.nest(), roost.NEST),
        (roost.bat(), roost.BAT),
    )
    for performer, box in lodgers:
        performer.save(ROOM, assets)
        save_still(ROOM, performer, box, assets)
    save_performers(ROOM, (birds.plump_pigeon(), cuckoo.performer()), assets)
