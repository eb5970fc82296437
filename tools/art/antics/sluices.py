"""The lever of the sluices, once it is pulled."""

from functools import partial
from pathlib import Path

from tools.art.kit import Act, Performer
from tools.art.rooms.sluices import ROOM, lever


def build(assets: Path) -> None:
    pulled = Act("pulled", [partial(lever.paint, pulled=True)], fps=9)
    Performer("sluice_lever", lever.BOX.foot, [pulled], lever.BOX).save(
        ROOM.without_grain(), assets
    )
