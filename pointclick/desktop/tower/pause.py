"""The menu that opens over a climb."""

from functools import partial

from pointclick.desktop.buttons import Entry
from pointclick.desktop.scenes.card import CardScene
from pointclick.desktop.shell import Screen, Shell
from pointclick.tower.moves import Deed


class ClimbPauseScene(CardScene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._is_asking = False
        self.refresh()

    def refresh(self) -> None:
        shell, say = self.shell, self.shell.tower.narrator.words.say
        entries: list[Entry] = [
            (shell.label("resume"), shell.pop),
            (shell.label("log"), partial(shell.push, Screen.LOG)),
            (shell.label("settings"), partial(shell.push, Screen.SETTINGS)),
            (say("leave"), partial(shell.switch_to, Screen.TOWER)),
            (say("really_give_up" if self._is_asking else "do_give_up"), self._give_up),
        ]
        self.lay_out(shell.label("paused"), entries, shell.look.sized(340))

    def _give_up(self) -> None:
        if not self._is_asking:
            self._is_asking = True
            self.refresh()
            return
        if not self.shell.tower.current.climb.over:
            self.shell.tower.make(Deed.GIVE_UP)
        self.shell.pop()
        self.shell.push(Screen.CLIMB_END)
