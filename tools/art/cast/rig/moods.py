"""A mood as the engine asks for it: a clip at rest, a clip talking, and a portrait."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Generic, NamedTuple

from tools.art.cast.rig.part import Figure
from tools.art.cast.rig.pose import Mouth, Pose
from tools.art.cast.rig.sheets import Medallion, save_portrait
from tools.art.kit.animation import Clip, Drawing

STARING = (*(0,) * 15, 1)
_CHATTERING = (2, 3, 0, 3, 2, 0, 2, 3)


class Mood(NamedTuple, Generic[Drawing]):
    """Its drawings: at rest, blinking, then talking, with at least two other mouths."""

    name: str
    drawings: Sequence[Drawing]

    def redrawn(self, draw: Callable[[Drawing], Figure]) -> "Mood[Figure]":
        return Mood(self.name, [*map(draw, self.drawings)])

    def with_one_mouth(self) -> "Mood[Drawing]":
        """For a sheet that must stay small: drawings that are alike cost nothing."""
        rest, blinking, talking, *_ = self.drawings
        return Mood(self.name, [rest, blinking, talking, talking])


def posed(name: str, pose: Pose, mouths: tuple[Mouth, Mouth] = ("ah", "oh")) -> Mood[Pose]:
    blinking = pose if pose.face.eyes in ("happy", "screwed") else pose.with_eyes("shut")
    return Mood(name, [pose, blinking, *map(pose.with_mouth, mouths)])


def mood_clips(moods: Sequence[Mood[Drawing]]) -> list[Clip[Drawing]]:
    return [
        clip
        for name, drawings in moods
        for clip in (
            Clip(f"{name}_right", drawings[:2], 6, STARING),
            Clip(f"{name}_talk_right", drawings, 8, _CHATTERING),
        )
    ]


def save_mood_portraits(
    assets: Path, name: str, medallion: Medallion, moods: Sequence[Mood[Figure]]
) -> None:
    for mood in moods:
        save_portrait(assets, f"{name}.{mood.name}", medallion, mood.drawings)
