"""A game's words in another language, from assets/languages/CODE.po."""

import difflib
import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import polib

from pointclick.loading import limits
from pointclick.loading.folder import Folder, text_of
from pointclick.story.languages import code_of, lineage
from pointclick.story.problems import Source, fault

LANGUAGES = "assets/languages"

_ALIKE = 0.6


class Line(NamedTuple):
    """`context` says whose line it is, such as `jetty/gull/look`."""

    context: str
    text: str


def read_po(folder: Folder, path: Path) -> polib.POFile:
    file = folder.name(path)
    text = text_of(folder.read(path, limits.CATALOGUE_BYTES), file)
    try:
        # Given one short line, polib would take it for a file's name.
        return polib.pofile(f"\n{text}\n", encoding="utf-8", wrapwidth=0)
    except (OSError, ValueError) as error:
        line = re.search(r"\(line (\d+)\)", str(error))
        raise fault(
            Source(file, int(line[1]) - 1 if line else 1), "this line of the PO file is damaged"
        ) from None


def translations(folder: Folder) -> dict[str, Path]:
    return {code_of(each.stem): each for each in folder.within(LANGUAGES, ".po")}


def entries_for(folder: Folder, lang: str) -> list[polib.POEntry]:
    """Those in use, of the language that it falls back on and then its own."""
    files = filter(None, map(translations(folder).get, reversed(lineage(lang))))
    return [entry for file in files for entry in read_po(folder, file) if not entry.obsolete]


class Catalogue:
    """Notes every line that it is asked for. With no entries, each comes back as it is."""

    def __init__(self, entries: Sequence[polib.POEntry] = ()) -> None:
        self.asked: dict[Line, Source] = {}
        self._first_asked: dict[tuple[Source, str], Line] = {}
        self._in_context: defaultdict[str, dict[str, polib.POEntry]] = defaultdict(dict)
        self._anywhere: dict[str, polib.POEntry] = {}
        for entry in (entry for entry in entries if entry.msgstr.strip()):
            self._in_context[entry.msgctxt or ""][entry.msgid] = entry
            self._anywhere.setdefault(entry.msgid, entry)
        self._listed = {Line(entry.msgctxt or "", entry.msgid) for entry in entries}

    def translate(self, line: Line, source: Source) -> str:
        # A line that YAML aliases repeat is still one line.
        line = self._first_asked.setdefault((source, line.text), line)
        self.asked.setdefault(line, source)
        entry = self.find(line) if self._anywhere else None
        return entry.msgstr.strip() if entry else line.text

    def find(self, line: Line) -> polib.POEntry | None:
        """Its own entry; or, if the file has never heard of it, the one that it probably was."""
        siblings = self._in_context.get(line.context, {})
        if line in self._listed:
            return siblings.get(line.text)
        edited = difflib.get_close_matches(line.text, siblings, n=1, cutoff=_ALIKE)
        return self._anywhere.get(line.text) or (siblings[edited[0]] if edited else None)
