"""The settings screen."""

from functools import partial

from msgspec.structs import replace
from pygame import Rect

from pointclick.desktop.buttons import Button, Entry, column, row
from pointclick.desktop.scenes.leaflet import Leaflet
from pointclick.desktop.shell import Screen, Shell
from pointclick.desktop.sound.system_speech import system_speaker
from pointclick.desktop.typesetting import draw_fitted
from pointclick.render.painter import Painter

_PANEL = Rect(50, 20, 1180, 680)
_LEFT, _RIGHT = (360, 104), (920, 104)
_ROW = (540, 52)
_SAMPLE = Rect(90, 534, 1100, 80)
_VOLUME_STEP = 10
_VOLUMES = ("music", "sounds", "voices")
_STEPS: dict[str, tuple[object, ...]] = {
    "reading": ("all", "story", "none"),
    "text_size": (100, 125, 150),
    "text_speed": ("slow", "normal", "fast", "instant"),
}


class SettingsScene(Leaflet):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._trouble = ""
        self.refresh()

    def refresh(self) -> None:
        shell = self.shell
        hearing = [self._choice(name) for name in (*_VOLUMES, "captions", "read_aloud")]
        seeing = ("text_size", "text_speed", "auto_advance", "high_contrast", "reduced_motion")
        timers = [self._choice("timers")] * bool(shell.session.story.timers)
        left = column([*hearing, *shell.language_entry(), *timers], _LEFT, _ROW)
        names = (*seeing, "full_screen", *["reading"] * bool(shell.reader.recordings))
        right = column([*map(self._choice, names)], _RIGHT, _ROW)
        steppers = (
            self._stepper(name, button) for name, button in zip(_VOLUMES, left, strict=False)
        )
        last = row([(shell.label("keys"), partial(shell.push, Screen.KEYS)), self.back], (640, 618))
        self.set_buttons(
            [*(each for three in steppers for each in three), *left[3:], *right, *last]
        )

    def draw(self, painter: Painter) -> None:
        shell = self.shell
        self.draw_page(painter, _PANEL, shell.label("settings"))
        draw_fitted(painter, self._trouble or shell.label("sample"), shell.look.body(25), _SAMPLE)
        self.menu.draw(painter)

    def _choice(self, name: str) -> Entry:
        """A button that shows a setting, and moves it on to its next value."""
        label, value = self.shell.label, getattr(self.shell.settings, name)
        if name == "read_aloud" and not system_speaker():
            return label(name, value=label("no_speech")), lambda: None
        if isinstance(value, bool):
            return label(name, value=label("on" if value else "off")), partial(
                self._set, name, not value
            )
        if name in _VOLUMES:
            return label(name, value=value), partial(self._set, name, 0 if value else 100)
        steps = _STEPS[name]
        following = steps[(steps.index(value) + 1) % len(steps)] if value in steps else steps[0]
        word = f"reading_{value}" if name == "reading" else value
        shown = label(word) if isinstance(word, str) else word
        return label(name, value=shown), partial(self._set, name, following)

    def _stepper(self, name: str, middle: Button) -> list[Button]:
        value, place = getattr(self.shell.settings, name), middle.place
        less, more = (
            Button(
                Rect(x, place.y, 70, place.height),
                partial(self._set, name, min(100, max(0, value + step))),
                sign,
            )
            for x, step, sign in (
                (place.x, -_VOLUME_STEP, "–"),
                (place.right - 70, _VOLUME_STEP, "+"),
            )
        )
        return [less, replace(middle, place=place.inflate(-152, 0)), more]

    def _set(self, name: str, value: object) -> None:
        shell = self.shell
        error = shell.change_settings(**{name: value})
        self._trouble = shell.label("settings_unkept", why=error.strerror) if error else ""
        if name in ("sounds", "voices"):
            shell.audio.play("voice" if name == "voices" else "take", is_voice=name == "voices")
        shell.reader.read(self._choice(name)[0], at_once=True)
