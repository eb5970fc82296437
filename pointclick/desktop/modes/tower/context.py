"""What the tower's scenes share."""

from collections.abc import Callable, Mapping

from pointclick.desktop.shell import Scene, Shell
from pointclick.loading.tower_art import load_tower_art
from pointclick.render.prints import Art
from pointclick.session.tower.narrator import TowerNarrator
from pointclick.session.tower.session import TowerSession
from pointclick.session.tower.words import Words

_THEMES_ICONS = {"health": "heart", "attack": "stat_attack", "fight": "stat_attack"}


Page = Callable[["Tower"], Scene]
"""Makes one of its scenes. It is usually just the scene's class."""


class Tower:
    """Any scene may lead back to the `gate`, or to its `pages` by label, so cannot import them."""

    def __init__(self, shell: Shell, gate: Page, pages: Mapping[str, Page]) -> None:
        self.shell, self.gate, self.pages = shell, gate, pages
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
        self.shell.push(lambda _: page(self))

    def switch_to(self, page: Page) -> None:
        self.shell.switch_to(lambda _: page(self))
