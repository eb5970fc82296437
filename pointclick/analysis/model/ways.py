"""Getting about: walking, talking, switching heroes and moving items between bags and floors."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from pointclick.analysis.budget import Budget
from pointclick.analysis.model.bits import Bits, Relation, Set
from pointclick.analysis.model.item_transfers import ItemTransfers
from pointclick.analysis.model.variables import PENDING, Kind


class Ways(Struct, frozen=True):
    """A `travel` or `shuffle` is one step. `talks` and `walks` are whole ones, which is quicker."""

    travel: Relation
    shuffle: Relation
    tidy_shuffle: Relation
    talks: Relation
    walks: Relation
    switches: Relation

    def onward(self, states: Set, within: Set, budget: Budget) -> Set:
        """All that getting about reaches from the states."""
        return self._close(states, within, Relation.after, budget)

    def backward(self, states: Set, within: Set, budget: Budget) -> Set:
        """All from which getting about reaches the states."""
        return self._close(states, within, Relation.before, budget)

    def _close(
        self, states: Set, within: Set, step: Callable[[Relation, Set], Set], budget: Budget
    ) -> Set:
        found = fresh = step(self.talks, states & within) & within
        while fresh.satisfiable():
            budget.go_on()
            walked = step(self.walks, fresh) & within
            found |= walked
            fresh = (step(self.switches, walked) | step(self.shuffle, walked)) & within & ~found
        return step(self.talks, found) & within


def ways_of(bits: Bits, travels: list[Relation], transfers: ItemTransfers, budget: Budget) -> Ways:
    control = [var for var in bits.domains if var.is_control]
    pairs = bits.any_of(
        each.pairs & bits.unchanged({*control} - {*each.variables}) for each in travels
    )
    tick = partial(budget.spend, "mapping the ways")
    idle = bits.being(PENDING, 0) & bits.spelling(bits.next[PENDING], 0)
    talks = Relation(bits, pairs & ~idle, control).repeated(tick)
    alone = bits.unchanged(var for var in control if var.kind in (Kind.HERO, Kind.PARTY))
    walks = Relation(bits, pairs & idle & alone, control).repeated(tick)
    others = (pairs & ~alone | talks.pairs) & idle & ~bits.unchanged(control)
    travel, switches = Relation(bits, pairs, control), Relation(bits, others, control)
    return Ways(travel, transfers.shuffle, transfers.tidy_shuffle, talks, walks, switches)
