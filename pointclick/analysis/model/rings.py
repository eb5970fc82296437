"""Ever larger sets of states around a goal, each one feat further from it."""

import bisect

from msgspec import Struct

from pointclick.analysis.model.bits import Relation, Set, overlap
from pointclick.analysis.model.deeds import Deed


class Feat(Struct, frozen=True, eq=False):
    """A move taken as one step of a plan."""

    deed: Deed
    relation: Relation


class Ring(Struct, frozen=True):
    """From its `states`, getting about and then doing `feat` leads into the rings before it."""

    states: Set
    feat: Feat | None = None


def rank_of(states: Set, rings: list[Ring]) -> int:
    """The first ring that holds any of the states, or one past the last."""
    return bisect.bisect(rings, False, key=lambda ring: overlap(ring.states, states))
