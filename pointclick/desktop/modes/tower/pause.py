"""The menu that opens over a climb."""

from functools import partial

from pointclick.desktop.buttons import Entry
from pointclick.desktop.modes.tower.context import Tower
from pointclick.desktop.modes.tower.records import EndScene
from pointclick.desktop.scenes.card import CardScene
from pointclick.desktop.scenes.log import LogScene
from pointclick.desktop.scenes.settings import SettingsScene
from pointclick.tower.moves import Deed


class ClimbPauseScene(CardScene):
    def __init__(self, tower: Tower) -> None:
        super().__init__(tower.shell)
        self._tower = tower
        self._is_asking = False
        self.refresh()

    def refresh(self) -> None:
        shell, say = self.shell, self._tower.words.say
        entries: list[Entry] = [
            (shell.label("resume"), shell.pop),
            (shell.label("log"), partial(shell.push, LogScene)),
            (shell.label("settings"), partial(shell.push, SettingsScene)),
            (say("leave"), partial(self._tower.switch_to, self._tower.gate)),
            (say("really_give_up" if self._is_asking else "do_give_up"), self._give_up),
        ]
        self.lay_out(shell.label("paused"), entries, shell.look.sized(340))

    def _give_up(self) -> None:
        if not self._is_asking:
            self._is_asking = True
            self.refresh()
            return
        if not self._tower.session.current.climb.over:
            self._tower.session.make(Deed.GIVE_UP)
        self.shell.pop()
        self._tower.push(EndScene)
