"""Which font files serve a game in a language, and which letters each of them has."""

import functools
import importlib.util
import unicodedata
from collections import Counter
from pathlib import Path

import pygame
import pygame.freetype
from msgspec import Struct
from msgspec.structs import replace

from pointclick.render.writing import is_right_to_left
from pointclick.story.languages import best_match
from pointclick.story.theme import ANY_LANGUAGE, Theme

FONT_PACKAGES = {
    "FredokaOne": "font_fredoka_one",
    "AtkinsonHyperlegible": "fontpkg_atkinson_hyperlegible",
    "NotoSans": "fontpkg_noto_sans",
}
_STORYBOOK = {
    "heading": "FredokaOne-Regular",
    "body": "AtkinsonHyperlegible-Regular",
    "italic": "AtkinsonHyperlegible-Italic",
}
_WIDE = "NotoSans[wdth,wght]"
# A font that lacks more of a game's letters than this would have the next one in every line.
_FEW = 0.005


class Face(Struct, frozen=True):
    file: Path
    is_thickened: bool = False
    is_smooth: bool = True


class Font(Struct, frozen=True, cache_hash=True):
    """Each letter is set in the first of its `faces` that has it. `points` are of the screen."""

    faces: tuple[Face, ...]
    points: int = 20
    is_habitually_leftward: bool = False

    def at(self, points: int) -> "Font":
        return replace(self, points=points)

    @property
    def line_height(self) -> int:
        return round(self.points * 1.24)


def font_file(name: str) -> Path:
    package = next(each for family, each in FONT_PACKAGES.items() if name.startswith(family))
    spec = importlib.util.find_spec(package)
    assert spec is not None and spec.origin is not None
    return Path(spec.origin).parent / "files" / f"{name}.ttf"


def fonts_for(theme: Theme, language: str, words: str) -> dict[str, Font]:
    """By role. `words` are a sample of what will be set."""
    letters = Counter(words)
    letters = Counter({each: count for each, count in letters.items() if each.isalpha()})
    leftward = sum(count for each, count in letters.items() if is_right_to_left(each))

    def own(code: str | None, *roles: str) -> list[Face]:
        files = theme.fonts.get(code, {}) if code is not None else {}
        return [Face(files[each], is_smooth=not theme.pixel_art) for each in roles if each in files]

    def falls_short(face: Face) -> bool:
        lacking = sum(count for each, count in letters.items() if not has_letter(face.file, each))
        return lacking > _FEW * letters.total()

    def font(role: str) -> Font:
        roles = ("heading", "body") if role == "heading" else ("body", "heading")
        engines = [Face(font_file(_STORYBOOK[role])), Face(font_file(_WIDE), role == "heading")]
        usual = [*own(ANY_LANGUAGE, roles[0]), *engines[:: -1 if theme.colours else 1]]
        usual += own(ANY_LANGUAGE, roles[1])
        first = next((each for each in usual if not falls_short(each)), usual[0])
        others = (face for code in theme.fonts for face in own(code, *roles))
        faces = [*own(best_match([language], [*filter(None, theme.fonts)]), *roles), first]
        return Font(
            tuple(dict.fromkeys([*faces, *usual, *others])),
            is_habitually_leftward=4 * leftward > letters.total(),
        )

    return {role: font(role) for role in _STORYBOOK}


def can_set(font: Font, letter: str) -> bool:
    is_unseen = unicodedata.category(letter)[0] in "CZ" or "\ufe00" <= letter <= "\ufe0f"
    return is_unseen or any(has_letter(face.file, letter) for face in font.faces)


@functools.cache
def has_letter(file: Path, letter: str) -> bool:
    """A file that cannot be read has none."""
    opened = _opened(file)
    return opened is not None and opened.get_metrics(letter) not in ([], [None])


def is_readable(file: Path) -> bool:
    return _opened(file) is not None


def forget_fonts() -> None:
    has_letter.cache_clear()
    _opened.cache_clear()


@functools.cache
def _opened(file: Path) -> pygame.freetype.Font | None:
    pygame.freetype.init()
    # A font does not outlive pygame.quit(), which a program's own tests may call.
    pygame.register_quit(_opened.cache_clear)
    try:
        return pygame.freetype.Font(file, 16)
    except (OSError, pygame.error):
        return None
