"""Colours, sounds and sprite sheets."""

from bisect import bisect
from pathlib import Path
from typing import TypeAlias

from msgspec import Struct

Colour: TypeAlias = tuple[int, int, int, int]
Point: TypeAlias = tuple[float, float]
Spot: TypeAlias = tuple[int, int]
"""A pixel of the screen."""

Sound: TypeAlias = tuple[Path, ...]
"""The takes of one sound, played in turn. With none it is silence."""

WHITE: Colour = (255, 255, 255, 255)


class Cell(Struct, frozen=True):
    """A frame's `area` of its sheet. Its points are in pixels from that area's corner."""

    area: tuple[int, int, int, int]
    feet: Point
    hand: Point | None = None


class Animation(Struct, frozen=True):
    """`ends` has the time at which each of the `cells` gives way. `sounds` are by frame."""

    cells: tuple[Cell, ...]
    ends: tuple[float, ...]
    sounds: dict[int, Sound] = {}
    loops: bool = True

    @property
    def seconds(self) -> float:
        return self.ends[-1]

    def frames_in(self, seconds: float) -> int:
        """How many go by in that time, if it goes round and round."""
        rounds, into = divmod(max(0, seconds), self.seconds)
        return int(rounds) * len(self.cells) + bisect(self.ends, into)


class Sprite(Struct, frozen=True):
    """A figure's sheet, which has `density` pixels to one of a map's. The rest is in a map's.

    `stride` is the distance that one walk cycle covers. With no `speed` or `stride`, it has those
    that look the same on the screen in any map.
    """

    sheet: Path
    animations: dict[str, Animation]
    height: float
    density: float = 1
    speed: float | None = None
    stride: float | None = None
    shadow: bool = True


class Costume(Struct, frozen=True):
    """How a character looks in the room and beside their words. Either may be unpainted."""

    sprite: Sprite | None = None
    portrait: Path | None = None
    moods: dict[str, Path] = {}
    """A portrait for each."""

    def in_mood(self, mood: str) -> "Costume":
        return Costume(self.sprite, self.moods.get(mood, self.portrait))
