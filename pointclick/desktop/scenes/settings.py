"""The settings screen."""

import math
from functools import partial

from msgspec.structs import replace
from pygame import Rect

from pointclick.desktop.buttons import Button, Entry, column, row
from pointclick.desktop.scenes.keys import KeysScene
from pointclick.desktop.scenes.panel import PanelScene
from pointclick.desktop.shell import Shell
from pointclick.desktop.sound.system_speech import system_speaker
from pointclick.desktop.typesetting import draw_fitted
from pointclick.render.painter import Painter
from pointclick.session.settings import Settings, steps_of

_PANEL = Rect(50, 20, 1180, 680)
_LEFT, _RIGHT = (360, 104), (920, 104)
_ROW, _ROWS_THAT_FIT = (540, 52), 7
_SAMPLE = Rect(90, 534, 1100, 80)
_VOLUME_STEP = 10
_VOLUMES = ("music", "sounds", "voices")


class SettingsScene(PanelScene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._trouble = ""
        self.refresh()

    def refresh(self) -> None:
        shell = self.shell
        entries = [entry for name in Settings.__struct_fields__ for entry in self._entries(name)]
        half = math.ceil(len(entries) / 2)
        size = _ROW[0], _ROW[1] * _ROWS_THAT_FIT // max(_ROWS_THAT_FIT, half)
        left, right = column(entries[:half], _LEFT, size), column(entries[half:], _RIGHT, size)
        steppers = (
            self._stepper(name, button) for name, button in zip(_VOLUMES, left, strict=False)
        )
        last = row([(shell.label("keys"), partial(shell.push, KeysScene)), self.back], (640, 618))
        self.set_buttons(
            [*(each for three in steppers for each in three), *left[3:], *right, *last]
        )

    def draw(self, painter: Painter) -> None:
        shell = self.shell
        self.draw_page(painter, _PANEL, shell.label("settings"))
        draw_fitted(painter, self._trouble or shell.label("sample"), shell.look.body(25), _SAMPLE)
        self.menu.draw(painter)

    def _entries(self, name: str) -> list[Entry]:
        """None for a setting that this game has no use for."""
        shell = self.shell
        if name == "language":
            return [*shell.language_entry()]
        is_of_use = {"timers": shell.session.story.timers, "reading": shell.reader.recordings}
        is_offered = name in shell.session.language.interface and (
            steps_of(name) or name in _VOLUMES
        )
        return [self._choice(name)] if is_offered and is_of_use.get(name, True) else []

    def _choice(self, name: str) -> Entry:
        """A button that shows a setting, and moves it on to its next value."""
        label, value = self.shell.label, getattr(self.shell.settings, name)
        if name == "read_aloud" and not system_speaker():
            return label(name, value=label("no_speech")), lambda: None
        steps = steps_of(name) or (0 if value else 100,)
        following = steps[(steps.index(value) + 1) % len(steps)] if value in steps else steps[0]
        word = ("off", "on")[value] if isinstance(value, bool) else value
        keys = (e for e in (f"{name}_{word}", word) if e in self.shell.session.language.interface)
        return label(name, value=next(map(label, keys), value)), partial(self._set, name, following)

    def _stepper(self, name: str, middle: Button) -> list[Button]:
        value, place = getattr(self.shell.settings, name), middle.place

        def button(x: int, step: int, sign: str) -> Button:
            action = partial(self._set, name, min(100, max(0, value + step)))
            return Button(place.move_to(x=x, width=70), action, sign)

        less, more = (
            button(place.x, -_VOLUME_STEP, "–"),
            button(place.right - 70, _VOLUME_STEP, "+"),
        )
        return [less, replace(middle, place=place.inflate(-152, 0)), more]

    def _set(self, name: str, value: object) -> None:
        shell = self.shell
        error = shell.change_settings(**{name: value})
        self._trouble = shell.label("settings_unkept", why=error.strerror) if error else ""
        if name in ("sounds", "voices"):
            shell.audio.play("voice" if name == "voices" else "take", is_voice=name == "voices")
        shell.reader.read(self._choice(name)[0], at_once=True)
