"""All of a close-up's moves as one feat, so that a long puzzle costs no more than a short one."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Sequence

from pointclick.analysis.model.bits import Bits, Relation, Set
from pointclick.analysis.model.deeds import WorkOut
from pointclick.analysis.model.rings import Feat
from pointclick.engine.references import Order

_FEWEST_MOVES = 3


class Repeated(Relation):
    """Its `pairs` are one move, but `after` and `before` make one or more."""

    def after(self, states: Set) -> Set:
        return _closure(states, super().after)

    def before(self, states: Set) -> Set:
        return _closure(states, super().before)


def moves_by_view(feats: Iterable[Feat], views: Container[str]) -> dict[str, list[Feat]]:
    found = defaultdict(list)
    for feat in feats:
        if isinstance(deed := feat.deed, Order) and deed.target.room in views and not deed.item:
            found[deed.target.room].append(feat)
    return {view: moves for view, moves in found.items() if len(moves) >= _FEWEST_MOVES}


def worked_out(view: str, moves: Sequence[Feat], bits: Bits) -> Feat:
    changed = {var for move in moves for var in move.relation.variables}
    pairs = bits.any_of(
        each.pairs & bits.unchanged(changed.difference(each.variables))
        for each in (move.relation for move in moves)
    )
    return Feat(WorkOut(view), Repeated(bits, pairs, [e for e in bits.domains if e in changed]))


def _closure(states: Set, step: Callable[[Set], Set]) -> Set:
    found = fresh = step(states)
    while fresh.satisfiable():
        fresh = step(fresh) & ~found
        found |= fresh
    return found
