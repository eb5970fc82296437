"""Colours, sounds and sprite sheets."""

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


class Animation(Struct, frozen=True):
    """`cells` has a column and a row for each frame, and `hands` a point of the cell, or none."""

    cells: tuple[Spot, ...]
    fps: float
    feet: Point
    hands: tuple[Point, ...] = ()
    sounds: dict[int, Sound] = {}
    loops: bool = True

    @property
    def seconds(self) -> float:
        return len(self.cells) / self.fps


class Sprite(Struct, frozen=True):
    """A figure's sheet of equal cells. `stride` is the distance that one walk cycle covers.

    With no `speed` or `stride`, it has those that look the same on the screen in any map.
    """

    sheet: Path
    cell: tuple[int, int]
    animations: dict[str, Animation]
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
