"""A game's own look. Whatever it leaves out is the engine's."""

from pathlib import Path
from typing import TypeAlias

from msgspec import Struct

from pointclick.story.media import Sound

Ink: TypeAlias = tuple[int, int, int]

ANY_LANGUAGE = ""
FONT_ROLES = ("body", "heading")
HIDEABLE = (
    *("menu", "hint", "journal", "map", "sheet", "undo", "reveal", "log", "skip"),
    *("bag", "portraits", "health", "area_map", "timer"),
    *("title", "continue", "save", "load", "tower", "settings", "language", "gentle", "quit"),
)


def mixed(first: Ink, second: Ink, share: float) -> Ink:
    red, green, blue = (round(a + share * (b - a)) for a, b in zip(first, second, strict=True))
    return red, green, blue


class Palette(Struct, frozen=True):
    """By default, the storybook's.

    `ink`, `faded`, `accent`, `good` and `bad` are for use on `paper`. Over a picture, words are
    `light`, or if they matter most `bright`, and are edged with `dark`.
    """

    ink: Ink = (58, 32, 48)
    paper: Ink = (255, 243, 212)
    accent: Ink = (166, 62, 66)
    fade: Ink = (18, 16, 40)
    faded: Ink = (116, 84, 92)
    good: Ink = (40, 116, 64)
    bad: Ink = (176, 60, 56)
    light: Ink = (255, 243, 212)
    bright: Ink = (255, 214, 110)
    dark: Ink = (58, 32, 48)
    tag: Ink = (96, 56, 104)
    wall: Ink = (58, 62, 104)
    arcade: Ink = (96, 255, 128)


def plain_palette(given: dict[str, Ink]) -> Palette:
    """The rest follow from `ink`, `paper` and `accent`."""
    is_on_dark = sum(given["paper"]) < 384 if "paper" in given else sum(given.get("ink", ())) > 384
    black, white = (20, 20, 24), (244, 244, 244)
    ink = given.get("ink", white if is_on_dark else black)
    paper, accent = given.get("paper", black if is_on_dark else white), given.get("accent", ink)
    dark, light = sorted((ink, paper), key=sum)
    following = {
        "fade": (0, 0, 0),
        "faded": mixed(ink, paper, 0.3),
        "good": ink,
        "bad": accent,
        "light": light,
        "bright": accent if sum(accent) > sum(dark) + 200 else light,
        "dark": dark,
        "tag": paper,
        "arcade": light,
        "wall": mixed(dark, light, 0.15),
    }
    return Palette(**{"ink": ink, "paper": paper, "accent": accent} | following | given)


class Theme(Struct, frozen=True):
    """With `colours` of its own, it is plain and not a storybook. `fonts` are by language."""

    colours: Palette | None = None
    pictures: dict[str, Path] = {}
    sounds: dict[str, Sound] = {}
    fonts: dict[str, dict[str, Path]] = {}
    logo: Path | None = None
    pixel_art: bool = False
    speaks_overhead: bool = False
    hidden: frozenset[str] = frozenset()
