"""The foot of the tower, where its menu is."""

from functools import partial

from pygame import Rect

from pointclick.desktop.buttons import Entry, column
from pointclick.desktop.controls import Control
from pointclick.desktop.inputs import Input, control_of
from pointclick.desktop.menu import Menu
from pointclick.desktop.shell import Scene, Screen, Shell
from pointclick.desktop.tower.pieces import draw_figure
from pointclick.desktop.tower.set import TowerSet, role
from pointclick.desktop.typesetting import draw_fitted
from pointclick.render.painter import Painter
from pointclick.story.verbs import Facing

_MIDDLE = 930
_TITLE = Rect(0, 60, 680, 100).move_to(centerx=_MIDDLE)
_WALLET = Rect(0, 176, 240, 60).move_to(centerx=_MIDDLE)
_TROUBLE = Rect(20, 20, 560, 130)


class GateScene(Scene):
    frame_rate = 20

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        art, climber = shell.tower_art, shell.tower.career.climber
        self._set = TowerSet(shell, art.gate)
        look = climber.look if climber else art.climbers[0]
        self._set.cast(self._set.figure(role("hero"), look, (520, 660), Facing.LEFT))
        self._trouble = shell.tower.take_trouble()
        self.menu = Menu(shell, [])
        self.refresh()
        shell.audio.set_loops(art.music)

    def refresh(self) -> None:
        shell, say = self.shell, self.shell.tower.narrator.words.say
        left = shell.tower.career.run
        entries: list[Entry] = [
            *([(say("resume", floor=left.climb.floor), self._resume)] if left else []),
            (say("new_run"), partial(shell.push, Screen.TOWER_SETUP)),
            (say("shop"), partial(shell.push, Screen.TOWER_SHOP)),
            (say("records"), partial(shell.push, Screen.TOWER_RECORDS)),
            (shell.label("settings"), partial(shell.push, Screen.SETTINGS)),
            (shell.label("to_title"), partial(shell.switch_to, Screen.TITLE)),
        ]
        buttons = column(entries, (_MIDDLE, 262), (shell.look.sized(360), 58))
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
        title, font = shell.tower.narrator.words.say("title"), shell.look.heading(68, grows=False)
        draw_fitted(painter, title, font, _TITLE, painter.colours.bright, rim=5)
        painter.frame("panel", _WALLET)
        draw_figure(
            painter, shell, "coin", str(shell.tower.career.coins), _WALLET.inflate(-56, -20)
        )
        if self._trouble:
            painter.frame("panel", _TROUBLE)
            draw_fitted(painter, self._trouble, shell.look.body(20), _TROUBLE.inflate(-50, -30))
        self.menu.draw(painter)

    def draw_as_backdrop(self, painter: Painter) -> None:
        self._set.draw(painter)

    def _resume(self) -> None:
        if self.shell.tower.career.run:
            self.shell.tower.resume()
            self.shell.switch_to(Screen.CLIMB)
        else:
            self.refresh()
