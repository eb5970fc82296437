"""What every part of loading needs: the folder, the declared ids and the report."""

import hashlib
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from pointclick.loading import values
from pointclick.loading.catalogue import Catalogue, Line, entries_for
from pointclick.loading.conditions import read_condition
from pointclick.loading.fields import Fields, cut_short
from pointclick.loading.folder import Folder
from pointclick.loading.names import Kind, Names
from pointclick.loading.nodes import Node, Text
from pointclick.loading.report import Report
from pointclick.loading.sounds import find_sound
from pointclick.story.conditions import ALWAYS, Condition, Variant
from pointclick.story.counting import Code
from pointclick.story.ids import fold
from pointclick.story.layout import Layout
from pointclick.story.media import Costume, Sound
from pointclick.story.problems import Source, fault
from pointclick.story.steps import Fight, Hint
from pointclick.story.text import BLANK, NAME_FORM, PEOPLE

T = TypeVar("T")


class Context:
    """Its methods read the values whose meaning depends on the rest of the game."""

    def __init__(self, folder: Folder, catalogue: Catalogue | None = None) -> None:
        self.folder = folder
        self.catalogue = catalogue or Catalogue()
        self.names = Names()
        self.report = Report()
        self.fights: dict[str, Fight] = {}
        self.counters: dict[str, int] = {}
        self.codes: dict[str, Code] = {}
        self.presses: list[tuple[Code, str]] = []
        """Each code and key that the scripts read so far press."""
        self.may_settle = False
        self.costume_named: Callable[[Node], Costume] = lambda _: Costume()
        self.backdrops: dict[Path, Layout] = {}
        """Each is read once, so that it is the same picture wherever it is shown."""
        self.told: dict[str, str] = {}
        self.name_forms: dict[str, dict[str, str]] = {}
        self._owner = ""
        self._ids_given: Counter[str] = Counter()

    @contextmanager
    def within(self, owner: str) -> Iterator[None]:
        """Says whose scripts are being read, which names their fights and lines."""
        outer, self._owner = self._owner, f"{self._owner}{fold(owner)}/"
        try:
            yield
        finally:
            self._owner = outer

    def new_id(self, name: str) -> str:
        """For a fight or a cycle. It stays the same as other scripts are edited."""
        id = self._owner + name
        self._ids_given[id] += 1
        return f"{id}/{self._ids_given[id]}"

    def fields(self, *nodes: Node) -> Fields:
        return Fields(self.report, *nodes)

    def id_of(self, *kinds: Kind) -> Callable[[Node], str]:
        return lambda node: self.names.resolve(values.text(node), *kinds)

    def ids_of(self, kind: Kind) -> Callable[[Node], tuple[str, ...]]:
        return lambda node: tuple(map(self.id_of(kind), values.listing(node)))

    def room_or_nowhere(self, node: Node) -> str | None:
        name = values.text(node)
        return None if name.value.casefold() == "nowhere" else self.names.resolve(name, "room")

    def condition(self, node: Node) -> Condition:
        return read_condition(node, self.names)

    def when(self, fields: Fields) -> Condition:
        return fields.get("when", self.condition, ALWAYS)

    def prose(self, node: Node, about: str = "") -> str:
        """Words that the player will read, in their language. `about` tells a translator more."""
        text = self.source_text(node)
        return text and self.translated(text, about, node.source)

    def translated(self, text: str, about: str, source: Source) -> str:
        line = Line(f"{self._owner}{about}".rstrip("/"), text)
        told = unicodedata.normalize("NFC", self.catalogue.translate(line, source))
        self.told[hashlib.blake2b(repr(tuple(line)).encode(), digest_size=6).hexdigest()] = told
        return told

    def without_forms(self, name: str) -> str:
        """Notes those of `der Hund {acc: den Hund} {dat: dem Hund}`."""
        plain = NAME_FORM.sub("", name).strip()
        if forms := {form: text.strip() for form, text in NAME_FORM.findall(name)}:
            self.name_forms[plain] = forms
        return plain

    def source_text(self, node: Node) -> str:
        text = values.text(node)
        if text.cut:
            self.report.warn(text.source, cut_short(text))
        if unknown := self.unknown_blank(text.value):
            self.report.warn(
                text.source,
                f"`{unknown}` will be shown as it is; it is not `hero`, `lead` or a counter",
            )
        return unicodedata.normalize("NFC", text.value)

    def unknown_blank(self, text: str) -> str | None:
        blanks = (each for each in BLANK.finditer(text) if fold(each[1]) not in PEOPLE)
        return next(
            (each[0] for each in blanks if not self.names.find(each[1], "counter", "code")), None
        )

    def lines(self, node: Node) -> tuple[str, ...]:
        return tuple(map(self.prose, values.listing(node)))

    def hints(self, node: Node) -> tuple[Hint, ...]:
        return tuple(Hint(self.prose(each, "hint")) for each in values.listing(node))

    def picture(self, node: Node) -> Path:
        root = self.folder.root
        path = self.folder.required(values.text(node), self._home_of(node), root / "assets")
        self.folder.picture_size(path, node.source)
        return path

    def picture_if_painted(self, relative: str, source: Source) -> Path | None:
        with self.report.carrying_on():
            if path := self.folder.optional(relative):
                self.folder.picture_size(path, source)
                return path
        return None

    def sound(self, node: Node) -> Sound:
        return self._audio(node, "sounds")

    def music(self, node: Node) -> Sound:
        return self._audio(node, "music")

    def variants(self, read: Callable[[Node], T]) -> Callable[[Node], tuple[Variant[T], ...]]:
        """Reads one value, or a list of `{when, use}`."""

        def variant(node: Node) -> Variant[T]:
            if isinstance(node, Text):
                return Variant(read(node))
            with self.fields(node) as fields:
                when, use = self.when(fields), fields.node("use")
            if use is None:
                raise fault(node.source, "say what to `use` when this holds")
            return Variant(read(use), when)

        return lambda node: tuple(map(variant, values.listing(node)))

    def _audio(self, node: Node, directory: str) -> Sound:
        name = values.text(node)
        if name.value.casefold() == "none":
            return ()
        return find_sound(self.folder, name, directory, self._home_of(node))

    def _home_of(self, node: Node) -> Path:
        """Scenes name files from the game folder; Tiled names them from the file that it saves."""
        file = self.folder.root / node.source.file
        return self.folder.root if file.suffix.lower() in (".yaml", ".yml") else file.parent


def context_for(folder: Folder, lang: str) -> Context:
    return Context(folder, Catalogue(entries_for(folder, lang)))
