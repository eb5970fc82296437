"""A player's settings, in settings.json. They belong to no save."""

import json
import math
import os
from itertools import count
from pathlib import Path
from typing import Annotated, Literal, get_args, get_origin

import msgspec

from pointclick.session.files import replace_keeping_earlier
from pointclick.session.language import Language

_Volume = Annotated[int, msgspec.Meta(ge=0, le=100)]


class Settings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The settings screen shows, in this order, each that has a label in the language file.

    `llm` names an Ollama model. With `narration`, it also words what has no authored text.
    """

    music: _Volume = 100
    sounds: _Volume = 100
    voices: _Volume = 100
    captions: bool = False
    read_aloud: bool = False
    language: str | None = None
    timers: bool = True
    text_size: Annotated[int, msgspec.Meta(ge=100, le=150, examples=[100, 125, 150])] = 100
    text_speed: Literal["slow", "normal", "fast", "instant"] = "normal"
    auto_advance: bool = False
    high_contrast: bool = False
    reduced_motion: bool = False
    full_screen: bool = False
    reading: Literal["all", "story", "none"] = "story"
    """What a game's recorded voices read: with `all`, choices, names and menus too."""
    llm: str | None = None
    narration: bool = False
    keys: dict[str, str] = {}
    """The name of the key for each control that has been moved."""

    @property
    def letters_a_second(self) -> float:
        """As a line types itself out."""
        return {"slow": 22, "normal": 48, "fast": 110, "instant": 1e6}[self.text_speed]

    def sway(self, radians: float) -> float:
        """A sine, for whatever bobs."""
        return 0 if self.reduced_motion else math.sin(radians)

    def seconds_to_read(self, letters: int) -> float:
        return 1.5 + letters / {"slow": 8, "normal": 12, "fast": 18, "instant": 24}[self.text_speed]


def steps_of(name: str) -> tuple[object, ...]:
    """The values that a button takes a setting through. There are none for a volume."""
    kind = Settings.__annotations__[name]
    origin: object = get_origin(kind)
    if origin is Annotated:
        return tuple(get_args(kind)[1].examples or ())
    return (False, True) if kind is bool else get_args(kind) if origin is Literal else ()


class SettingsFault(msgspec.Struct, frozen=True):
    """A file that cannot be read, from about that `line`, or else some `keys` in one that can."""

    file: Path
    line: int = 1
    keys: tuple[str, ...] = ()

    def told_in(self, language: Language) -> str:
        if self.keys:
            keys = language.listed([f"`{key}`" for key in self.keys])
            return language.message("settings_unknown", file=self.file, things=keys)
        return language.message("settings_damaged", file=self.file, line=self.line)


class _SettingsFile:
    """One that cannot be read stays as it is, and settings.2.json stands in until it is mended."""

    def __init__(self, home: Path) -> None:
        self.faults: list[SettingsFault] = []
        self.written: dict[str, object] = {}
        for number in count(1):
            self.path = home / (f"settings.{number}.json" if number > 1 else "settings.json")
            if not os.path.lexists(self.path) or self._read():
                break
        sound = {key: value for key, value in self.written.items() if _makes_sense(key, value)}
        self.settings = msgspec.convert(sound, Settings)
        if keys := tuple(key for key in self.written if key not in sound):
            self.faults.append(SettingsFault(self.path, keys=keys))

    def _read(self) -> bool:
        try:
            self.written = msgspec.convert(json.loads(self.path.read_bytes()), dict[str, object])
        except (OSError, ValueError, RecursionError, msgspec.ValidationError) as error:
            self.faults.append(SettingsFault(self.path, getattr(error, "lineno", 1)))
            return False
        return True


def _makes_sense(key: str, value: object) -> bool:
    try:
        msgspec.convert({key: value}, Settings)
    except (msgspec.ValidationError, UnicodeError):
        return False
    return True


def read_settings(home: Path) -> Settings:
    """Whatever is missing or makes no sense has its default."""
    return _SettingsFile(home).settings


def settings_faults(home: Path) -> list[SettingsFault]:
    return _SettingsFile(home).faults


def remember(home: Path, **changes: object) -> OSError | None:
    """Returns why they could not be kept. All else that the file says stays, sense or not."""
    file = _SettingsFile(home)
    everything = msgspec.structs.asdict(file.settings) | file.written | changes
    try:
        replace_keeping_earlier(file.path, json.dumps(everything, indent=2).encode())
    except OSError as error:
        return error
    return None
