"""Portraits for the bits of scenery that speak. Each matches its painting in its room.

A cameo's module defines `MEDALLION` and `figure(gape, blinking)`. If it also lists `MOODS`, from
`features`, then `figure` takes one of them as a third argument, and each gets a portrait.
"""

from pathlib import Path
from types import ModuleType

from tools.art.cast.cameos import frog, little_gargoyle, owl, snail, stone_face
from tools.art.cast.rig.moods import Mood, save_mood_portraits
from tools.art.cast.rig.sheets import save_portrait

SITTERS = (snail, frog, little_gargoyle, owl, stone_face)
# How far the mouth is open, and whether the eyes are shut: at rest, blinking, then talking.
FRAMES = ((0, False), (0, True), (0.45, False), (1, False), (0.7, False))
MOOD_FRAMES = FRAMES[:4]


def save_cameo(assets: Path, sitter: ModuleType) -> None:
    name = sitter.__name__.rpartition(".")[2]
    save_portrait(assets, name, sitter.MEDALLION, [sitter.figure(*frame) for frame in FRAMES])
    moods = [
        Mood(feeling.name, [sitter.figure(*frame, feeling) for frame in MOOD_FRAMES])
        for feeling in getattr(sitter, "MOODS", ())
    ]
    save_mood_portraits(assets, name, sitter.MEDALLION, moods)


def build(assets: Path) -> None:
    for sitter in SITTERS:
        save_cameo(assets, sitter)
