"""The foot of the tower, where its menu is."""

from functools import partial

from pygame import Rect, Surface

from pointclick.desktop.buttons import Entry, column
from pointclick.desktop.controls import Control
from pointclick.desktop.inputs import Input, control_of
from pointclick.desktop.menu import Menu
from pointclick.desktop.shell import Scene, Screen, Shell
from pointclick.desktop.tower.pieces import draw_figure
from pointclick.desktop.tower.set import TowerSet, role
from pointclick.desktop.typesetting import draw_fitted
from pointclick.render.lettering import GOLD, heading_font, outlined
from pointclick.story.verbs import Facing

_MIDDLE = 930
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
        buttons = column(entries, (_MIDDLE, 262), (shell.skin.sized(360), 58))
        self.menu = Menu(shell, buttons, self.menu.focus)

    def handle(self, event: Input) -> None:
        if control_of(event) is Control.BACK:
            self.shell.switch_to(Screen.TITLE)
        else:
            self.menu.handle(event)

    def update(self, seconds: float) -> None:
        self._set.update(seconds)

    def draw(self, screen: Surface) -> None:
        shell = self.shell
        self._set.draw(screen)
        title = outlined(shell.tower.narrator.words.say("title"), heading_font(68), GOLD, rim=5)
        screen.blit(title, title.get_rect(center=(_MIDDLE, 110)))
        shell.skin.draw_panel(screen, _WALLET)
        draw_figure(screen, shell, "coin", str(shell.tower.career.coins), _WALLET.inflate(-56, -20))
        if self._trouble:
            shell.skin.draw_panel(screen, _TROUBLE)
            draw_fitted(screen, self._trouble, shell.skin.sized(20), _TROUBLE.inflate(-50, -30))
        self.menu.draw(screen)

    def draw_as_backdrop(self, screen: Surface) -> None:
        self._set.draw(screen)

    def _resume(self) -> None:
        if self.shell.tower.career.run:
            self.shell.tower.resume()
            self.shell.switch_to(Screen.CLIMB)
        else:
            self.refresh()
