"""One game's model, explored, with signposts to its endings."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

from oxidd.util import DDMemoryError

from pointclick.analysis.budget import MOST_NODES, Budget, TooHardError
from pointclick.analysis.model.bits import Set, overlap
from pointclick.analysis.model.close_ups import puzzle_counters
from pointclick.analysis.model.essence import Essence
from pointclick.analysis.model.graph import Graph
from pointclick.analysis.signposts import pack, signposts_to
from pointclick.engine.state import State


class Study:
    """`safe` is where an ending can be counted on, and `hopeful` where one is possible at all."""

    def __init__(self, essence: Essence, budget: Budget, start: State | None = None) -> None:
        counters = puzzle_counters(essence)
        for loose in [counters, []] if counters else [[]]:
            self.graph = Graph(essence, budget, start, loose)
            self.signposts = signposts_to(self.graph.ended, self.graph)
            self.safe = self.signposts.rings[-1].states
            runaway = self.graph.bits.any_of(each.runaway for each in self.graph.moves.all)
            # What is amiss with loose counters may not be with the real ones.
            if self.safe == self.graph.reachable and not overlap(runaway, self.safe):
                break
            if loose:
                # Two models at once may not fit.
                del self.graph, self.signposts, self.safe, runaway

    @cached_property
    def hopeful(self) -> Set:
        graph = self.graph
        if self.safe == graph.reachable or not graph.chance_events:
            return self.safe
        anything = [*graph.advances, *graph.defeats, *graph.chance_events]
        return graph.toward(self.safe, [anything])[-1].states


def packed_signposts(essence: Essence, budget: Budget, start: State | None = None) -> bytes:
    """All that is needed for hints. The model itself is let go."""
    with within_limits():
        return pack(Study(essence, budget, start).signposts)


@contextmanager
def within_limits() -> Iterator[None]:
    """Every way of running out becomes a TooHardError."""
    try:
        yield
    except (DDMemoryError, MemoryError):
        raise TooHardError(f"it needs more than the limit of {MOST_NODES:,} nodes") from None
    except RecursionError:
        raise TooHardError("its scripts are nested too deeply") from None
