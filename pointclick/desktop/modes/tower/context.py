"""What the tower's scenes share."""

from collections.abc import Callable, Mapping
from enum import Enum, auto

from pointclick.desktop.shell import Scene, Shell
from pointclick.loading.tower_art import load_tower_art
from pointclick.render.prints import Art
from pointclick.session.tower.narrator import TowerNarrator
from pointclick.session.tower.session import TowerSession
from pointclick.session.tower.words import Words

_THEMES_ICONS = {"health": "heart", "attack": "stat_attack", "fight": "stat_attack"}


class Page(Enum):
    """Its scenes name each other by these, so that none imports another."""

    GATE = auto()
    SETUP = auto()
    DAILY = auto()
    SHOP = auto()
    RECORDS = auto()
    BOOK = auto()
    CLIMB = auto()
    PAUSE = auto()
    END = auto()


class Tower:
    def __init__(self, shell: Shell, pages: Mapping[Page, Callable[["Tower"], Scene]]) -> None:
        self.shell, self._pages = shell, pages
        self.session = TowerSession(shell.session, shell.home)
        self.book = self.session.book
        self.art = load_tower_art(shell.session.story.folder)

    @property
    def narrator(self) -> TowerNarrator:
        return self.session.narrator

    @property
    def words(self) -> Words:
        return self.narrator.words

    def icon(self, id: str, size: int) -> Art:
        look, file = self.shell.look, self.art.icons.get(id)
        return look.fitted(file, size) if file else look.art(_THEMES_ICONS.get(id, "parcel"), size)

    def push(self, page: Page) -> None:
        self.shell.push(lambda _: self._pages[page](self))

    def switch_to(self, page: Page) -> None:
        self.shell.switch_to(lambda _: self._pages[page](self))
