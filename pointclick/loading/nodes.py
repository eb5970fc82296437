"""What an author typed, in YAML or as Tiled properties, before it is given a meaning."""

from typing import TypeAlias

from msgspec import Struct

from pointclick.story.problems import Source


class Text(Struct, frozen=True):
    """Every plain value is text, so `No` and `007` stay as typed. `cut` is what a `#` took off."""

    value: str
    source: Source
    cut: str = ""
    is_quoted: bool = False


class Listing(Struct, frozen=True):
    entries: tuple["Node", ...]
    source: Source


class Table(Struct, frozen=True):
    """Keeps repeated keys, so that they can be reported."""

    entries: tuple[tuple[Text, "Node"], ...]
    source: Source


Node: TypeAlias = Text | Listing | Table


def is_blank(node: Node) -> bool:
    return isinstance(node, Text) and not node.value.strip()
