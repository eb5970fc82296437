"""Plain values out of nodes. Each reader raises a fault that says what was expected."""

import re
from collections.abc import Callable, Mapping
from typing import TypeVar

from pointclick.loading import limits
from pointclick.loading.names import did_you_mean
from pointclick.loading.nodes import Listing, Node, Table, Text, is_blank
from pointclick.story.ids import fold
from pointclick.story.media import Colour, Point
from pointclick.story.problems import fault
from pointclick.story.verbs import Facing

T = TypeVar("T")

TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def text(node: Node) -> Text:
    if not isinstance(node, Text):
        raise fault(
            node.source,
            "expected one line of text; if it starts with [ or { or holds a colon, "
            "put this line in quotes",
        )
    return Text(node.value.strip(), node.source, node.cut)


def string(node: Node) -> str:
    return text(node).value


def name(node: Node) -> str:
    """Such as a pose's, which means the same in any letter case or spacing."""
    return fold(string(node))


def listing(node: Node) -> tuple[Node, ...]:
    """A lone value counts as a list of one."""
    if isinstance(node, Listing):
        return node.entries
    return () if is_blank(node) else (node,)


def table(node: Node) -> Table:
    if is_blank(node):
        return Table((), node.source)
    if isinstance(node, Listing):
        raise fault(
            node.source, "expected `key: value` lines, but this is a list; remove the dashes"
        )
    if isinstance(node, Text):
        raise fault(node.source, f"expected `key: value` lines, but found the text `{node.value}`")
    return node


def pairs(node: Node, example: str) -> tuple[tuple[Text, Node], ...]:
    if not isinstance(node, Table):
        raise fault(node.source, f"write this step as `{example}`")
    return node.entries


def number(
    node: Node, least: float = -limits.LARGEST_NUMBER, most: float = limits.LARGEST_NUMBER
) -> float:
    typed = string(node)
    try:
        value = float(typed)
    except ValueError:
        raise fault(node.source, f"expected a number such as 2 or 0.5, not `{typed}`") from None
    if not least <= value <= most:
        raise fault(node.source, f"`{typed}` must be between {least:,} and {most:,}")
    return value


def positive(node: Node) -> float:
    return number(node, least=0.01, most=10_000)


def whole(
    node: Node, least: int = -limits.LARGEST_NUMBER, most: int = limits.LARGEST_NUMBER
) -> int:
    value = number(node, least, most)
    if not value.is_integer():
        raise fault(node.source, f"expected a whole number, not `{string(node)}`")
    return int(value)


def natural(node: Node) -> int:
    return whole(node, least=0)


def pair(node: Node) -> Point:
    parts = listing(node)
    if len(parts) != 2:
        raise fault(node.source, "expected two numbers, such as [90, 240]")
    return number(parts[0]), number(parts[1])


def one_of(options: Mapping[str, T]) -> Callable[[Node], T]:
    def read(node: Node) -> T:
        typed = string(node)
        key = re.sub("[_-]", "", fold(typed))
        if key not in options:
            mend = did_you_mean(typed, options) or f"; use one of: {', '.join(options)}"
            raise fault(node.source, f"`{typed}` is not allowed here{mend}")
        return options[key]

    return read


truth = one_of(TRUTHS)
facing = one_of({each.value: each for each in Facing})


def colour(node: Node) -> Colour:
    """`#RRGGBB`, or `#AARRGGBB` as Tiled writes it."""
    digits = string(node).removeprefix("#")
    if not re.fullmatch(r"([0-9a-fA-F]{2}){3,4}", digits):
        raise fault(node.source, 'expected a colour in quotes, such as "#3f7a4a"')
    alpha, red, green, blue = bytes.fromhex(digits.rjust(8, "f"))
    return red, green, blue, alpha
