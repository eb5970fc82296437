"""Reads a game's tower, from assets/tower/."""

from pathlib import Path
from typing import TypeVar

import msgspec

from pointclick.loading.folder import Folder
from pointclick.loading.nodes import Listing, Node, Table, Text
from pointclick.loading.yaml_file import read_yaml
from pointclick.story.problems import Source, fault
from pointclick.tower.rulebook import Rulebook

T = TypeVar("T")

TOWER = "assets/tower"


def has_tower(game: Path) -> bool:
    return (game / TOWER / "rules.yaml").is_file()


def load_rulebook(game: Path) -> Rulebook:
    return read_record(Folder(game), Rulebook, "rules", "fighting", "enemies", "gear", "tales")


def read_record(folder: Folder, shape: type[T], *names: str) -> T:
    """The named files, merged, as one typed record."""
    files = [f"{TOWER}/{name}.yaml" for name in names]
    entries: list[tuple[Text, Node]] = []
    for file in files:
        path = folder.required(Text(file, Source(file)), folder.root)
        for node in read_yaml(folder, path):
            if not isinstance(node, Table):
                raise fault(node.source, "expected `key: value` lines")
            entries += node.entries
    try:
        return msgspec.convert(_plain(Table(tuple(entries), Source(TOWER))), shape, strict=False)
    except msgspec.ValidationError as error:
        raise fault(Source(", ".join(files)), str(error)) from None


def _plain(node: Node) -> object:
    if isinstance(node, Text):
        return node.value
    if isinstance(node, Listing):
        return [_plain(entry) for entry in node.entries]
    table = {}
    for key, value in node.entries:
        if key.value in table:
            raise fault(key.source, f"`{key.value}` is there twice")
        table[key.value] = _plain(value)
    return table
