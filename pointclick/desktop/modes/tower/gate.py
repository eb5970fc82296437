"""The foot of the tower, where its menu is."""

from functools import partial

from pygame import Rect

from pointclick.desktop.buttons import Entry, column
from pointclick.desktop.controls import Control
from pointclick.desktop.inputs import Input, control_of
from pointclick.desktop.menu import Menu
from pointclick.desktop.modes.tower.book import BookScene
from pointclick.desktop.modes.tower.climb import ClimbScene
from pointclick.desktop.modes.tower.context import Page, Tower
from pointclick.desktop.modes.tower.pieces import draw_stat
from pointclick.desktop.modes.tower.records import RecordsScene
from pointclick.desktop.modes.tower.setup import SetupScene
from pointclick.desktop.modes.tower.shop import ShopScene
from pointclick.desktop.modes.tower.stage import HERO, TowerStage, figure_of
from pointclick.desktop.scenes.settings import SettingsScene
from pointclick.desktop.shell import Scene, Screen, Shell
from pointclick.desktop.typesetting import draw_fitted, draw_note
from pointclick.render.painter import Painter
from pointclick.story.verbs import Facing

_MIDDLE = 930
_TITLE = Rect(0, 46, 680, 100).move_to(centerx=_MIDDLE)
_WALLET = Rect(0, 156, 240, 60).move_to(centerx=_MIDDLE)
_TROUBLE = Rect(20, 20, 560, 130)
_PAGES: dict[str, Page] = {
    "new_run": SetupScene,
    "shop": ShopScene,
    "records": RecordsScene,
    "daily": partial(SetupScene, is_daily=True),
    "book": BookScene,
}


def enter(shell: Shell) -> Scene:
    return GateScene(Tower(shell, GateScene, _PAGES))


class GateScene(Scene):
    frame_rate = 20

    def __init__(self, tower: Tower) -> None:
        super().__init__(shell := tower.shell)
        self._tower = tower
        art, climber = tower.art, tower.session.career.climber
        look = climber.look if climber else art.climbers[0]
        self._set = TowerStage(
            tower, art.gate, figure_of(tower, HERO, look, (520, 660), Facing.LEFT)
        )
        self._trouble = tower.session.take_trouble()
        self.menu = Menu(shell, [])
        self.refresh()
        shell.audio.set_loops(art.music)

    def refresh(self) -> None:
        shell, say = self.shell, self._tower.words.say
        left = self._tower.session.career.run
        entries: list[Entry] = [
            *([(say("resume", floor=left.climb.floor), self._resume)] if left else []),
            *((say(key), partial(self._tower.push, page)) for key, page in _PAGES.items()),
            (shell.label("settings"), partial(shell.push, SettingsScene)),
            (shell.label("to_title"), partial(shell.switch_to, Screen.TITLE)),
        ]
        buttons = column(entries, (_MIDDLE, 236), (shell.look.sized(360), 52), gap=7)
        self.menu = Menu(shell, buttons, self.menu.focus)

    def handle(self, event: Input) -> None:
        if control_of(event) is Control.BACK:
            self.shell.switch_to(Screen.TITLE)
        else:
            self.menu.handle(event)

    def update(self, seconds: float) -> None:
        self._set.update(seconds)

    def draw(self, painter: Painter) -> None:
        shell = self.shell
        self._set.draw(painter)
        title, font = self._tower.words.say("title"), shell.look.heading(68, grows=False)
        draw_fitted(painter, title, font, _TITLE, painter.colours.bright, rim=5)
        painter.frame("panel", _WALLET)
        coins = str(self._tower.session.career.coins)
        draw_stat(painter, self._tower, "coin", coins, _WALLET.inflate(-56, -20))
        draw_note(painter, self._trouble, 20, _TROUBLE, margins=30)
        self.menu.draw(painter)

    def draw_as_backdrop(self, painter: Painter) -> None:
        self._set.draw(painter)

    def _resume(self) -> None:
        if self._tower.session.career.run:
            self._tower.session.resume()
            self._tower.switch_to(ClimbScene)
        else:
            self.refresh()
