"""Teaches the controls one at a time, each until it has been tried."""

from pointclick.desktop.shell import InputDevice, Shell
from pointclick.desktop.typesetting import draw_tag, tag_place
from pointclick.engine.commands import Act, Apply, Command
from pointclick.render.painter import Painter
from pointclick.story.layout import SCREEN
from pointclick.story.verbs import Verb

_SPOT = (SCREEN[0] // 2, 44)
_MOST_ROOMS = 2


class Coach:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._untried = ["tip_walk", "tip_look", "tip_take", "tip_use"]
        self._read_out: str | None = None

    @property
    def tip(self) -> str | None:
        """Someone who has got a few rooms in, as by loading a game, needs none."""
        session = self._shell.session
        if not session.story.tips or len(session.state.visited) > _MOST_ROOMS:
            return None
        return next((tip for tip in self._untried if tip != "tip_use" or session.state.bag), None)

    def note(self, command: Command | None) -> None:
        """None stands for a walk."""
        match command:
            case None:
                tried = ["tip_walk"]
            case Act(Verb.LOOK):
                tried = ["tip_look"]
            case Act():
                tried = ["tip_walk", "tip_take"]
            case Apply():
                tried = self._untried
            case _:
                tried = []
        self._untried = [tip for tip in self._untried if tip not in tried]

    def read_out(self) -> None:
        reader = self._shell.reader
        if self.tip and self.tip != self._read_out and not reader.busy:
            self._read_out = self.tip
            reader.read(self._words_of(self.tip))

    def draw(self, painter: Painter, clock: float) -> None:
        if self.tip:
            words = self._words_of(self.tip)
            place = tag_place(painter.look, words, center=_SPOT)
            bobbing = painter.moved(0, 3 * self._shell.settings.sway(3 * clock))
            draw_tag(bobbing, words, place, painter.colours.good)

    def _words_of(self, tip: str) -> str:
        hands = self._shell.device
        return self._shell.label(tip if hands is InputDevice.MOUSE else f"{tip}_{hands}")
