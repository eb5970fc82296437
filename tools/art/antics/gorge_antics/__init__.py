"""What lives at the gorge, what has been left there, and the bridge unrolling."""

from pathlib import Path

from tools.art.antics.flipbook import save_still
from tools.art.antics.gorge_antics import acrobats, chick, far_side, unrolling
from tools.art.kit import save_performers
from tools.art.rooms.gorge import ROOM


def build(assets: Path) -> None:
    for performer, box in ((acrobats.fossil(), acrobats.FOSSIL), (chick.performer(), chick.BOX)):
        performer.save(ROOM, assets)
        save_still(ROOM, performer, box, assets)
    others = (far_side.windsock(), far_side.postbox(), far_side.snore(), unrolling.performer())
    save_performers(ROOM, (acrobats.goat(), *others), assets)
