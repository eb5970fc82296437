"""Names the letters of a game that none of its fonts can draw."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from pointclick.render.fonts import can_set, fonts_for, is_readable
from pointclick.story.problems import Problem, Source, warning
from pointclick.story.theme import Theme

_MOST_NAMED = 12


def unreadable_fonts(mentions: Iterable[tuple[Path, Source]]) -> Iterator[Problem]:
    for file, source in mentions:
        if not is_readable(file):
            yield Problem(source, f"cannot read the font `{file.name}`; it may be damaged")


def missing_letters(
    theme: Theme, language: str, texts: Iterable[tuple[str, Source]]
) -> Iterator[Problem]:
    """One warning for each file, at the first line that has any."""
    font, first_lines = fonts_for(theme, language, "")["body"], dict[str, Source]()
    lacking: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for text, source in sorted(texts, key=lambda each: each[1]):
        for letter in (each for each in dict.fromkeys(text) if not can_set(font, each)):
            lacking[first_lines.setdefault(source.file, source).file][letter] = None
    for file, letters in lacking.items():
        named = ", ".join(f"`{each}` (U+{ord(each):04X})" for each in [*letters][:_MOST_NAMED])
        more = f" and {len(letters) - _MOST_NAMED} more" if len(letters) > _MOST_NAMED else ""
        yield warning(
            first_lines[file],
            f"no font has {named}{more}, so the window shows boxes; give one that does under "
            f"`theme: {{fonts: {{{language}: {{body: FILE, heading: FILE}}}}}}`",
        )
