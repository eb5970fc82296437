"""What each of a game's translations lacks."""

from collections.abc import Iterator
from pathlib import Path

from pointclick.loading.catalogue import Catalogue, entries_for, read_po, translations
from pointclick.loading.context import Context
from pointclick.loading.folder import Folder
from pointclick.story.problems import GameError, Problem, Source, warning


def lint_translations(context: Context) -> Iterator[Problem]:
    """After the game has been read through that context."""
    folder, lines = context.folder, context.catalogue.asked
    for lang, path in translations(folder).items():
        try:
            found = [*map(Catalogue(entries_for(folder, lang)).find, lines)]
        except GameError as error:
            yield from error.problems
            continue
        used = [(line, entry) for line, entry in zip(lines, found, strict=True) if entry]
        missing = len(lines) - len(used)
        fuzzy = sum(e.fuzzy or line != (e.msgctxt or "", e.msgid) for line, e in used)
        if missing or fuzzy:
            yield warning(
                Source(folder.name(path)),
                f"of {len(lines)} lines, {missing} are untranslated and {fuzzy} need review "
                f"(fuzzy); run `pointclick translate {lang}` on this game, and edit this file",
            )
        for text, source in translated_texts(folder, path):
            if odd := context.unknown_blank(text):
                yield warning(source, f"`{odd}` will be shown as it is; keep `hero` and `lead`")


def translated_texts(folder: Folder, path: Path) -> Iterator[tuple[str, Source]]:
    for entry in (each for each in read_po(folder, path) if each.msgstr and not each.obsolete):
        yield entry.msgstr, Source(folder.name(path), max(1, (entry.linenum or 2) - 1))
