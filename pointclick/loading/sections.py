"""Merges a game's scene files into sections, and declares the ids in them."""

from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from pointclick.loading import limits, values
from pointclick.loading.context import Context
from pointclick.loading.folder import text_of
from pointclick.loading.names import Kind, did_you_mean
from pointclick.loading.nodes import Node, Text
from pointclick.loading.yaml_file import parse_yaml
from pointclick.story.ids import fold
from pointclick.story.problems import GameError, Source, fault

_KINDS: dict[str, Kind] = {
    "flags": "flag",
    "counters": "counter",
    "codes": "code",
    "timers": "timer",
    "heroes": "hero",
    "characters": "character",
    "items": "item",
    "rooms": "room",
    "dialogues": "dialogue",
    "sprites": "sprite",
    "monsters": "monster",
    "templates": "template",
    "areas": "room",
}
_SECTIONS = (
    "game",
    "theme",
    "endings",
    "goals",
    "clues",
    "scrapbook",
    "epilogue",
    "captions",
    "renamed",
    *_KINDS,
)


class Entry(NamedTuple):
    name: Text
    body: Node


class Sections:
    def __init__(self, context: Context, only_with: tuple[bytes, ...] = (b"",)) -> None:
        """Files that hold none of `only_with` are passed over."""
        self._context = context
        self._only_with = only_with
        self._nodes: defaultdict[str, list[Node]] = defaultdict(list)
        self._entries: defaultdict[str, list[Entry]] = defaultdict(list)
        self.complete = True
        for path in self._files():
            with context.report.carrying_on():
                self._read(path)

    def nodes(self, section: str) -> list[Node]:
        """The section as each file gives it."""
        return self._nodes[section]

    def entries(self, section: str) -> list[Entry]:
        return self._entries[section]

    def everything(self) -> list[Node]:
        return [node for nodes in self._nodes.values() for node in nodes]

    def _files(self) -> list[Path]:
        folder = self._context.folder
        scenes = folder.optional("scenes")
        files = [
            path
            for path in (sorted(scenes.rglob("*"), key=Path.as_posix) if scenes else ())
            if path.suffix.lower() in (".yaml", ".yml")
            and not any(part.startswith(".") for part in path.relative_to(folder.root).parts)
            and not path.is_dir()
        ]
        if not files:
            raise fault(
                Source("scenes"),
                f"`{folder.root}` is not a game folder: it has no .yaml file in `scenes`",
            )
        return files

    def _read(self, path: Path) -> None:
        file = self._context.folder.name(path)
        data = b""
        try:
            data = self._context.folder.read(path, limits.SCENE_BYTES)
            if not any(each in data for each in self._only_with):
                return
            documents = [values.table(node) for node in parse_yaml(text_of(data, file), file)]
        except GameError:
            self.complete = False
            self._context.names.excuse(data)
            raise
        for document in documents:
            for key, node in document.entries:
                with self._context.report.carrying_on():
                    self._add(key, node)

    def _add(self, key: Text, node: Node) -> None:
        section = fold(key.value)
        if section not in _SECTIONS:
            mend = did_you_mean(section, _SECTIONS) or f"; the sections are: {', '.join(_SECTIONS)}"
            raise fault(key.source, f"unknown section `{key.value}`{mend}")
        self._nodes[section].append(node)
        if section == "flags":
            entries = [Entry(values.text(each), each) for each in values.listing(node)]
        else:
            entries = [Entry(*pair) for pair in values.table(node).entries]
        for entry in entries if section in _KINDS else ():
            with self._context.report.carrying_on():
                self._context.names.declare(_KINDS[section], entry.name)
                self._entries[section].append(entry)
