"""A YAML file as nodes, built from the parser's events so that limits hold while it is read."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import yaml

from pointclick.loading import limits
from pointclick.loading.folder import Folder, text_of
from pointclick.loading.nodes import Listing, Node, Table, Text
from pointclick.loading.yaml_advice import QUOTE_IT, advise
from pointclick.story.ids import fold
from pointclick.story.problems import Source, fault

_COMMENT = re.compile(r"[ \t]*(#\S?)[^\n]*")
SENTENCE_ENDS = tuple(".!?…)\"'”’")


def read_yaml(folder: Folder, path: Path) -> list[Node]:
    file = folder.name(path)
    return parse_yaml(text_of(folder.read(path, limits.SCENE_BYTES), file), file)


def parse_yaml(text: str, file: str) -> list[Node]:
    """One node for each document in the text."""
    try:
        return list(_Builder(text, file).documents())
    except yaml.YAMLError as error:
        raise advise(error, text, file) from None


class _Size(NamedTuple):
    values: int = 0
    letters: int = 0

    def plus(self, other: "_Size", times: int = 1) -> "_Size":
        return _Size(self.values + times * other.values, self.letters + times * other.letters)


class _Builder:
    def __init__(self, text: str, file: str) -> None:
        self._text = text
        self._file = file
        self._events: Iterator[yaml.Event] = yaml.parse(text, yaml.CBaseLoader)
        self._anchors: dict[str, tuple[Node, _Size, int]] = {}
        self._size = self._aliased = _Size()
        self._deepest = 0

    def documents(self) -> Iterator[Node]:
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                yield self._node(event, depth=0)

    def _node(self, event: yaml.NodeEvent, depth: int) -> Node:
        assert event.start_mark is not None
        source = Source(self._file, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event.anchor or "", source, depth)
        if tag := getattr(event, "tag", None):
            raise fault(
                source, f"`{tag}` is read as a YAML tag; write `not` in a condition, or {QUOTE_IT}"
            )
        before, deepest = self._size, self._deepest
        self._size = self._size.plus(_Size(1, len(getattr(event, "value", ""))))
        self._deepest = 0
        self._reach(depth, source)
        node = self._content(event, source, depth)
        if event.anchor:
            self._anchors[event.anchor] = (node, self._size.plus(before, -1), self._deepest - depth)
        self._deepest = max(self._deepest, deepest)
        return node

    def _content(self, event: yaml.NodeEvent, source: Source, depth: int) -> Node:
        if isinstance(event, yaml.ScalarEvent):
            return Text(event.value, source, self._cut_from(event), is_quoted=bool(event.style))
        children = []
        while isinstance(child := next(self._events), yaml.NodeEvent):
            children.append(self._node(child, depth + 1))
        if isinstance(event, yaml.SequenceStartEvent):
            return Listing(tuple(children), source)
        return _table(list(zip(children[::2], children[1::2], strict=True)), source)

    def _alias(self, anchor: str, source: Source, depth: int) -> Node:
        if anchor not in self._anchors:
            raise fault(
                source, f"`*{anchor}` names no `&{anchor}` above it; if it is text, {QUOTE_IT}"
            )
        node, size, height = self._anchors[anchor]
        self._size, self._aliased = self._size.plus(size), self._aliased.plus(size)
        most = _Size(limits.ALIASED_VALUES, limits.ALIASED_LETTERS)
        for unit, count, limit in zip(_Size._fields, self._aliased, most, strict=True):
            if count > limit:
                raise fault(source, f"aliases expand to more than the limit of {limit:,} {unit}")
        self._reach(depth + height, source)
        return node

    def _reach(self, depth: int, source: Source) -> None:
        if depth > limits.SCENE_NESTING:
            raise fault(source, f"nested deeper than the limit of {limits.SCENE_NESTING} levels")
        self._deepest = max(self._deepest, depth)

    def _cut_from(self, event: yaml.ScalarEvent) -> str:
        """A comment after unquoted text, unless it stands apart from a finished sentence."""
        assert event.end_mark is not None
        comment = None if event.style else _COMMENT.match(self._text, event.end_mark.index)
        if comment is None:
            return ""
        stands_apart = comment[1] == "#" and (
            not event.value or event.value.endswith(SENTENCE_ENDS)
        )
        return "" if stands_apart else comment[0].strip()


def _table(pairs: list[tuple[Node, Node]], source: Source) -> Table:
    own: list[tuple[Text, Node]] = []
    inherited: dict[str, tuple[Text, Node]] = {}
    for key, value in pairs:
        if not isinstance(key, Text):
            raise fault(key.source, f"text that starts with {{ or [ needs quotes; {QUOTE_IT}")
        if key.value != "<<":
            own.append((Text(key.value.strip(), key.source), value))
            continue
        for parent in value.entries if isinstance(value, Listing) else (value,):
            if not isinstance(parent, Table):
                raise fault(key.source, "`<<` merges `key: value` lines, and this is not that")
            for entry in parent.entries:
                inherited.setdefault(fold(entry[0].value), entry)
    for key, _ in own if inherited else ():
        inherited.pop(fold(key.value), None)
    return Table((*inherited.values(), *own), source)
