"""The tower's scenes."""

from collections.abc import Callable
from functools import partial

from pointclick.desktop.modes.tower.book import BookScene
from pointclick.desktop.modes.tower.climb import ClimbScene
from pointclick.desktop.modes.tower.context import Page, Tower
from pointclick.desktop.modes.tower.gate import GateScene
from pointclick.desktop.modes.tower.pause import ClimbPauseScene
from pointclick.desktop.modes.tower.records import EndScene, RecordsScene
from pointclick.desktop.modes.tower.setup import SetupScene
from pointclick.desktop.modes.tower.shop import ShopScene
from pointclick.desktop.shell import Scene, Shell

_PAGES: dict[Page, Callable[[Tower], Scene]] = {
    Page.GATE: GateScene,
    Page.SETUP: SetupScene,
    Page.DAILY: partial(SetupScene, is_daily=True),
    Page.SHOP: ShopScene,
    Page.RECORDS: RecordsScene,
    Page.BOOK: BookScene,
    Page.CLIMB: ClimbScene,
    Page.PAUSE: ClimbPauseScene,
    Page.END: EndScene,
}


def enter(shell: Shell) -> Scene:
    return GateScene(Tower(shell, _PAGES))
