"""The title screen."""

from pygame import Rect

from pointclick.desktop.inputs import Input
from pointclick.desktop.menu import Menu
from pointclick.desktop.modes import modes_of
from pointclick.desktop.scenes.how_to_read import HowToReadScene
from pointclick.desktop.scenes.saves import LoadScene
from pointclick.desktop.scenes.settings import SettingsScene
from pointclick.desktop.shell import Scene, Screen, Shell
from pointclick.desktop.title_page import TitlePage
from pointclick.desktop.typesetting import draw_note
from pointclick.engine.truth import holds
from pointclick.parser.grammar import MetaCommand
from pointclick.parser.readings import Request
from pointclick.render.painter import Painter
from pointclick.session.settings import settings_faults

_NOTE = Rect(864, 554, 400, 150)


class TitleScene(Scene):
    frame_rate = 15

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._clock = 0.0
        self.menu = Menu(shell, [])
        self.refresh()
        shell.audio.set_loops(shell.session.story.music)

    def refresh(self) -> None:
        shell, session = self.shell, self.shell.session
        earlier, shell.early_title = shell.early_title, None
        self._page = TitlePage(
            session.story.front_page, session.story.folder, shell.painter, earlier
        )
        buttons = self._page.buttons(
            session.keeper.saves, session.language, shell.look, self._choose
        )
        self.menu = Menu(shell, buttons, self.menu.focus)
        self._note = " ".join(
            each.told_in(session.language) for each in settings_faults(shell.home)
        )

    def handle(self, event: Input) -> None:
        self.menu.handle(event)

    def update(self, seconds: float) -> None:
        if not self.shell.settings.reduced_motion:
            self._clock += seconds

    def draw(self, painter: Painter) -> None:
        self.draw_as_backdrop(painter)
        self._page.draw_title(painter)
        self.menu.draw(painter)
        draw_note(painter, self._note, 18, _NOTE, margins=32)

    def draw_as_backdrop(self, painter: Painter) -> None:
        state = self.shell.session.state
        self._page.draw_cover(painter, self._clock, lambda when: holds(when, state))

    def _choose(self, key: str) -> None:
        shell = self.shell
        actions = {
            "continue": self._continue,
            "new_game": self._new_game,
            "load": lambda: shell.push(LoadScene),
            "settings": lambda: shell.push(SettingsScene),
            "language": shell.next_language,
            "quit": shell.quit,
        }
        if mode := modes_of(shell.session.story.folder).get(key):
            shell.switch_to(mode.open)
        else:
            actions[key]()

    def _new_game(self) -> None:
        shell = self.shell
        if (reply := shell.session.begin()).failed:
            self._note = reply.lines[0]
        elif shell.session.story.reads_to_me and shell.reader.recordings:
            shell.push(HowToReadScene)
        else:
            shell.switch_to(Screen.PLAY)

    def _continue(self) -> None:
        session = self.shell.session
        saves = session.keeper.to_continue()
        if saves and not session.submit(Request(MetaCommand.LOAD, saves[0].name)).failed:
            self.shell.switch_to(Screen.PLAY)
        else:
            self.shell.push(LoadScene)
