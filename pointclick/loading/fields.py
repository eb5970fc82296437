"""The keys of one record, such as a room. A faulty key is reported, and the rest are still read."""

import difflib
from collections.abc import Callable, Iterator
from typing import TypeVar

from msgspec.structs import replace

from pointclick.loading import values
from pointclick.loading.names import defined_twice, did_you_mean
from pointclick.loading.nodes import Node, Text, is_blank
from pointclick.loading.report import Report
from pointclick.story.ids import fold
from pointclick.story.problems import GameError, Problem

T = TypeVar("T")
U = TypeVar("U")

_FEW_KEYS = 9


class Fields:
    """Several nodes may feed one record, as a thing's YAML and its Tiled properties do.

    At the end of a `with` block, any key that was not asked for is refused.
    """

    def __init__(self, report: Report, *nodes: Node) -> None:
        self._report = report
        self._entries: dict[str, tuple[Text, Node]] = {}
        self._asked: set[str] = set()
        self._patterns: list[str] = []
        for node in nodes:
            with report.carrying_on():
                for key, value in values.table(node).entries:
                    self._add(key, value)

    def __enter__(self) -> "Fields":
        return self

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        if error is None:
            self.refuse_others()

    def __contains__(self, key: str) -> bool:
        return key in self._entries

    def __iter__(self) -> Iterator[tuple[Text, Node]]:
        return iter(self._entries.values())

    def node(self, key: str) -> Node | None:
        self._asked.add(key)
        return self._entries[key][1] if key in self._entries else None

    def get(self, key: str, read: Callable[[Node], T], default: U) -> T | U:
        node = self.node(key)
        if node is None:
            return default
        if isinstance(node, Text) and node.cut and is_blank(node):
            self._report.warn(node.source, cut_short(node))
        try:
            return default if is_blank(node) else read(node)
        except GameError as error:
            self._report.extend(_naming(key, each, node) for each in error.problems)
            return default

    def unread(self) -> list[tuple[Text, Node]]:
        return [entry for key, entry in self._entries.items() if key not in self._asked]

    def refuse_others(self, read_elsewhere: tuple[str, ...] = ()) -> None:
        self._asked.update(read_elsewhere)
        for key, value in self.unread():
            # `open key` is nearer to `use ITEM` than to `open`.
            has_an_item = self._patterns and " " in key.value
            mend = did_you_mean(key.value, self._asked, 0.85 if has_an_item else 0.6)
            if not mend and is_blank(value):
                mend = (
                    "; if this is the rest of a sentence with a comma, put the sentence in quotes"
                )
            self._report.error(key.source, f"unknown key `{key.value}`{mend or self._nearest(key)}")

    def offer(self, *patterns: str) -> None:
        """Keys such as `use ITEM`, to be suggested."""
        self._patterns += patterns

    def _nearest(self, key: Text) -> str:
        known = sorted(self._asked)
        if len(known) <= _FEW_KEYS:
            return f"; the keys here are: {', '.join([*known, *self._patterns])}"
        near = difflib.get_close_matches(key.value.casefold(), known, n=3, cutoff=0)
        return f"; the nearest keys are: {', '.join([*near, *self._patterns])}"

    def _add(self, key: Text, value: Node) -> None:
        with self._report.carrying_on():
            if fold(key.value) in self._entries:
                raise defined_twice(key, self._entries[fold(key.value)][0])
            self._entries[fold(key.value)] = (key, value)


def cut_short(node: Text) -> str:
    return f"`{node.cut}` is lost, because # starts a comment; put this line in quotes"


def _naming(key: str, problem: Problem, value: Node) -> Problem:
    """An artist in Tiled sees no lines, so a fault in an object's property says which one."""
    is_unnamed = problem.source == value.source and value.source.part and key not in problem.message
    return replace(problem, message=f"{problem.message} (in `{key}`)") if is_unnamed else problem
