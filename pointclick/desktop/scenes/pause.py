"""The menu that opens over play."""

from pointclick.desktop.buttons import Action
from pointclick.desktop.scenes.card import CardScene
from pointclick.desktop.scenes.saves import LoadScene, SaveScene
from pointclick.desktop.scenes.settings import SettingsScene
from pointclick.desktop.shell import Screen, Shell
from pointclick.engine.commands import SetGentle
from pointclick.parser.grammar import MetaCommand
from pointclick.parser.readings import Request


class PauseScene(CardScene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.refresh()

    def refresh(self, note: str = "") -> None:
        shell = self.shell
        entries = {
            "resume": shell.pop,
            "save": lambda: shell.push(SaveScene),
            "load": lambda: shell.push(LoadScene),
            "undo": self._undo,
            **self._gentle_entry(),
            "settings": lambda: shell.push(SettingsScene),
            "to_title": self._leave,
            "quit": shell.quit,
        }
        labelled = [(shell.label(key), entries[key]) for key in filter(shell.look.shows, entries)]
        ways_out = 1 + shell.look.shows("quit")
        labelled[-ways_out:-ways_out] = shell.language_entry()
        self.lay_out(shell.label("paused"), labelled, 900 if note else shell.look.sized(340), note)

    def _gentle_entry(self) -> dict[str, Action]:
        session = self.shell.session
        gentle = session.state.gentle

        def toggle() -> None:
            session.submit(SetGentle(not gentle))
            self.refresh()

        key = "gentle_is_on" if gentle else "gentle_is_off"
        return {key: toggle} if session.story.monsters and self.shell.look.shows("gentle") else {}

    def _undo(self) -> None:
        self.shell.session.submit(Request(MetaCommand.UNDO))
        self.shell.pop()

    def _leave(self) -> None:
        """If the game cannot be kept, it says so once; a second click leaves anyway."""
        if failures := self.shell.session.autosave():
            self.refresh(note=failures[0].text)
        else:
            self.shell.switch_to(Screen.TITLE)
