"""Ever larger sets of states around a goal, each one advance further from it."""

import bisect

from msgspec import Struct

from pointclick.analysis.model.bits import Relation, Set, overlap
from pointclick.analysis.model.deeds import Deed


class Transition(Struct, frozen=True, eq=False):
    """A move taken as one step of a plan."""

    deed: Deed
    relation: Relation


class Ring(Struct, frozen=True):
    """Getting about leads from its `states` to `launch`, and `advance` on into earlier rings."""

    states: Set
    launch: Set
    advance: Transition | None = None


def rank_of(states: Set, rings: list[Ring]) -> int:
    """The first ring that holds any of the states, or one past the last."""
    return bisect.bisect(rings, False, key=lambda ring: overlap(ring.states, states))
