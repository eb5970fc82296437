"""The ending's words, rolling credits and "Play again?", beside the last scene."""

from pygame import Rect

from pointclick.desktop.buttons import column, row
from pointclick.desktop.controls import Control
from pointclick.desktop.inputs import Input, Typed, control_of
from pointclick.desktop.menu import Menu
from pointclick.desktop.play.flourishes import draw_banner
from pointclick.desktop.shell import Scene, Screen, Shell
from pointclick.desktop.typesetting import draw_lines, fitted
from pointclick.engine.scope import worded
from pointclick.parser.grammar import Chore
from pointclick.parser.readings import Request
from pointclick.render.lettering import wrapped
from pointclick.render.painter import Painter

_PANEL = Rect(700, 40, 540, 640)
_INSIDE = _PANEL.inflate(-80, -70)
_BUTTONS_TOP = _PANEL.bottom - 158
_BANNER_SPOT = (350, 110)
_ROLL_SPEED = 26
_SOFT_EDGE = 24


class EndingScene(Scene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._clock = 0.0
        self.refresh()
        ending = shell.session.narrator.ending(shell.session.state)
        shell.tell(f"{ending.title}. {ending.text}")
        shell.audio.set_loops(shell.session.story.music)

    def refresh(self) -> None:
        shell, session = self.shell, self.shell.session
        ending = session.narrator.ending(session.state)
        self._title = fitted(ending.title, shell.look.heading(44, False), (_INSIDE.width, 112))
        text = wrapped(ending.text, shell.look.body(22), _INSIDE.width) if ending.text else []
        # Too much to stand still above the credits rolls with them.
        self._text = text if len(text) * shell.look.sized(22) <= 7 * 22 else []
        self._font = shell.look.italic(19)
        written = (worded(line, session.story, session.state) for line in session.story.credits)
        credits = [session.story.title, *written, shell.label("made_with")]
        credits = [ending.text] * (text != self._text) + credits
        self.credits = [
            line for each in credits for line in ("", *wrapped(each, self._font, _INSIDE.width))
        ]
        self._is_victory = ending.victory
        entries = [
            (shell.label("play_again"), self._play_again),
            (shell.label("to_title"), lambda: shell.switch_to(Screen.TITLE)),
            *[(shell.label("undo"), self._undo)] * shell.look.shows("undo"),
        ]
        self.menu = Menu(
            shell,
            column(entries[:1], (_PANEL.centerx, _BUTTONS_TOP))
            + row(entries[1:], (_PANEL.centerx, _BUTTONS_TOP + 68), (230, 58)),
        )

    def handle(self, event: Input) -> None:
        if control_of(event) is Control.BACK:
            self.shell.push(Screen.PAUSE)
        elif control_of(event) is Control.UNDO:
            self._undo()
        elif isinstance(event, Typed) and event.text.strip():
            # `undo` and `load` can still be typed, on the line that this opens beneath.
            self.shell.stack[0].handle(event)
            self.shell.pop()
        else:
            self.menu.handle(event)

    def update(self, seconds: float) -> None:
        self._clock += seconds
        if self.shell.session.state.ending is None:
            self.shell.pop()

    def draw(self, painter: Painter) -> None:
        if self._is_victory:
            draw_banner(painter, self.shell.label("well_done"), _BANNER_SPOT, 0.72)
        painter.frame("panel", _PANEL)
        place = _INSIDE.copy()
        for font, lines, colour in (
            (*self._title, painter.colours.accent),
            (painter.look.body(22), self._text, painter.colours.ink),
        ):
            draw_lines(painter, lines, font, place, colour, centred=True)
            place.y += len(lines) * font.line_height + 10
        self._draw_credits(painter, Rect(place.topleft, (place.width, _BUTTONS_TOP - 12 - place.y)))
        self.menu.draw(painter)

    def _draw_credits(self, painter: Painter, window: Rect) -> None:
        font = self._font
        length = len(self.credits) * font.line_height + window.height
        rolled = (self._clock * _ROLL_SPEED + window.height * 0.8) % length
        if self.shell.settings.reduced_motion:
            # It jumps most of a window at a time.
            rolled += window.height * 0.7 - rolled % (window.height * 0.7)
        first = max(0, (round(rolled) - window.height) // font.line_height)
        place = window.move(0, window.height - round(rolled) + first * font.line_height)
        lines = self.credits[first:][: window.height // font.line_height + 2]
        with painter.layer(window, soft_edge=_SOFT_EDGE) as roll:
            draw_lines(roll, lines, font, place, painter.colours.faded, centred=True)

    def _undo(self) -> None:
        self.shell.session.submit(Request(Chore.UNDO))

    def _play_again(self) -> None:
        self.shell.session.submit(Request(Chore.RESTART))
        self.shell.switch_to(Screen.PLAY)
