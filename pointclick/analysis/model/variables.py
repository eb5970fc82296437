"""The parts of a state that a model can track, and which of them a condition reads."""

from collections import Counter
from collections.abc import Iterator, Mapping
from enum import IntEnum, auto
from typing import NamedTuple, assert_never

from pointclick.story import conditions as c


class Kind(IntEnum):
    """Those up to PARTY change as a player merely gets about, and are laid out first."""

    HERO = auto()
    PENDING = auto()
    VIEW = auto()
    ROOM = auto()
    CAME_FROM = auto()
    PARTY = auto()
    ENDED = auto()
    LEAD = auto()
    FLAG = auto()
    COUNTER = auto()
    VISITED = auto()
    SPENT = auto()
    ITEM = auto()
    ORIGIN = auto()
    """Not tracked itself: it says that CAME_FROM must tell this room from the others."""


class Var(NamedTuple):
    """`within` is a choice's dialogue, or the generated room whose own flag this is."""

    kind: Kind
    id: str = ""
    within: str = ""

    @property
    def is_control(self) -> bool:
        return self.kind <= Kind.PARTY


HERO, PENDING, ENDED, LEAD = Var(Kind.HERO), Var(Kind.PENDING), Var(Kind.ENDED), Var(Kind.LEAD)
VIEW = Var(Kind.VIEW)


_PARTS = {
    Kind.FLAG: "flags",
    Kind.COUNTER: "counters",
    Kind.ITEM: "items",
    Kind.VISITED: "visited rooms",
    Kind.SPENT: "`once` choices",
}


def bulk_of(widths: Mapping[Var, int]) -> str:
    """What a state's bits are spent on, for an author who must cut them down."""
    bits = Counter[str]()
    for var, width in widths.items():
        bits[_PARTS.get(var.kind, "heroes")] += width
    parts = ", ".join(f"{count:,} for {part}" for part, count in bits.most_common() if count)
    widest = max(widths, key=widths.__getitem__)
    if widest.kind is Kind.COUNTER:
        parts += f"; the counter `{widest.id}` alone takes {widths[widest]}"
    return f"Its state takes {bits.total():,} bits: {parts}"


def read_by(condition: c.Condition) -> Iterator[Var]:
    """Leaving out who and where the heroes are, which is always tracked."""
    match condition:
        case c.And(parts) | c.Or(parts):
            for part in parts:
                yield from read_by(part)
        case c.Not(inner):
            yield from read_by(inner)
        case c.Flag(flag):
            yield Var(Kind.FLAG, flag)
        case c.Has(item):
            yield Var(Kind.ITEM, item)
        case c.IsLead():
            yield LEAD
        case c.Visited(room):
            yield Var(Kind.VISITED, room)
        case c.CameFrom(room):
            yield Var(Kind.ORIGIN, room)
        case c.Compare(counter, _, other):
            yield from (
                Var(Kind.COUNTER, each) for each in (counter, other) if isinstance(each, str)
            )
        case c.IsHero() | c.Here() | c.At() | c.Following():
            pass
        case _:
            assert_never(condition)
