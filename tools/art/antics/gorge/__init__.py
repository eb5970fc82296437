"""What lives at the gorge, what has been left there, and the bridge unrolling."""

from pathlib import Path

from tools.art.antics.gorge import acrobats, chick, far_side, unrolling
from tools.art.kit import RAISED, save_performers
from tools.art.rooms.gorge import ROOM


def build(assets: Path) -> None:
    performers = (
        acrobats.fossil(),
        acrobats.goat(),
        chick.performer(),
        far_side.windsock(),
        far_side.postbox(),
        far_side.snore(),
        unrolling.performer(),
    )
    save_performers(ROOM, performers, assets, RAISED)
