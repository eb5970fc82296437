"""Keeps hands-on puzzles cheap: a close-up's moves are one advance, its counters apart."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Sequence

from pointclick.analysis.model.bits import Bits, Relation, Set
from pointclick.analysis.model.deeds import WorkOut
from pointclick.analysis.model.essence import Essence
from pointclick.analysis.model.rings import Transition
from pointclick.analysis.model.variables import Kind, Var
from pointclick.engine.references import Order
from pointclick.story import steps as s
from pointclick.story.counting import SPARE

_FEWEST_MOVES = 3


class Repeated(Relation):
    """Its `pairs` are one move, but `after` and `before` make one or more."""

    def after(self, states: Set) -> Set:
        return _closure(states, super().after)

    def before(self, states: Set) -> Set:
        return _closure(states, super().before)

    def entering(self, states: Set, outside: Set) -> Set:
        step = super().before
        return _closure(states, lambda each: step(each) & outside)


def puzzle_counters(essence: Essence) -> list[Var]:
    """Those that the close-ups' own things change, a close-up at a time."""
    things = (e for view in essence.views for e in essence.story.rooms[view].things.values())
    steps = (step for thing in things for each in thing.scripts() for step in s.every_step(each))
    counted = (each.counter for each in steps if isinstance(each, s.Add | s.PutNumber))
    return [Var(Kind.COUNTER, id) for id in sorted(dict.fromkeys(counted), key=SPARE.__eq__)]


class Loosener:
    """Lets the puzzles' counters have any values that they could have at some point of play.

    They are then independent of the story, so each puzzle adds to a diagram instead of
    multiplying it. A game that is safe in all those states is safe in its real ones.
    """

    def __init__(
        self, counters: list[Var], start: Set, moves: Iterable[Relation], bits: Bits
    ) -> None:
        others = [var for var in bits.domains if var not in counters]
        self._counters = bits.all_of(bit for var in counters for bit in bits.now[var])
        rest = bits.all_of(bit for var in others for bit in bits.now[var])
        hidden = rest & bits.twins(others)
        own = [
            Relation(bits, move.pairs.exists(hidden), changed)
            for move in moves
            if (changed := [var for var in move.variables if var in counters])
        ]
        self._values, known = start.exists(rest), bits.nothing
        while self._values != known:
            known = self._values
            for move in own:
                self._values |= move.after(self._values)

    def loosened(self, states: Set) -> Set:
        return states.exists(self._counters) & self._values


def moves_by_view(
    advances: Iterable[Transition], views: Container[str]
) -> dict[str, list[Transition]]:
    found = defaultdict(list)
    for advance in advances:
        if isinstance(deed := advance.deed, Order) and deed.target.room in views:
            found[deed.target.room].append(advance)
    return {view: moves for view, moves in found.items() if len(moves) >= _FEWEST_MOVES}


def worked_out(view: str, moves: Sequence[Transition], bits: Bits) -> Transition:
    changed = {var for move in moves for var in move.relation.variables}
    pairs = bits.any_of(
        each.pairs & bits.unchanged(changed.difference(each.variables))
        for each in (move.relation for move in moves)
    )
    return Transition(
        WorkOut(view), Repeated(bits, pairs, [e for e in bits.domains if e in changed])
    )


def _closure(states: Set, step: Callable[[Set], Set]) -> Set:
    found = fresh = step(states)
    while fresh.satisfiable():
        fresh = step(fresh) & ~found
        found |= fresh
    return found
