"""The advances that the rings call for from a state, without the travel between them."""

from collections.abc import Iterator

from msgspec import Struct

from pointclick.analysis.budget import Budget
from pointclick.analysis.model.bits import Point, Set
from pointclick.analysis.model.deeds import WorkOut
from pointclick.analysis.model.rings import Transition, rank_of
from pointclick.analysis.model.space import Dropped
from pointclick.analysis.model.variables import Kind, Var
from pointclick.analysis.signposts import Signposts


class Landmark(Struct, frozen=True, eq=False):
    """An advance that is done `at` a point, and the lasting `effect` of its `changes`."""

    advance: Transition
    at: Point
    changes: Point
    effect: Set


class Outliner:
    def __init__(self, signposts: Signposts, budget: Budget) -> None:
        self._space, self._bits = signposts.space, signposts.space.bits
        self._rings, self._budget = signposts.rings, budget
        self._lasting: dict[tuple[Var, int], Set] = {}
        self._data = [var for var in reversed(self._space.variables) if not var.is_control]

    def outline(self, point: Point) -> Iterator[Landmark]:
        rings, bits = self._rings, self._bits
        rank = rank_of(bits.exactly(point), rings)
        while 0 < rank < len(rings) and (advance := rings[rank].advance):
            self._budget.spend("planning")
            ready = bits.pick(rings[rank].launch & self.lasting(point), point)
            landing = advance.relation.after(bits.exactly(ready))
            rank = rank_of(landing, rings)
            point = bits.pick(landing & rings[rank].states, ready)
            changes = {var: code for var, code in point.items() if code != ready[var]}
            if isinstance(advance.deed, WorkOut):
                # Where its pieces end up is neither here nor there, if it has done anything else.
                others = {var: n for var, n in changes.items() if var.kind is not Kind.COUNTER}
                changes = others or changes
            yield Landmark(advance, ready, changes, self.lasting(changes))

    def lasting(self, values: Point) -> Set:
        """What getting about cannot alter: not where heroes are, nor who has an item in play."""
        return self._bits.all_of(
            self._alike(var, values[var]) for var in self._data if var in values
        )

    def is_in_play(self, var: Var, code: int) -> bool:
        place = self._bits.domains[var][code] if var.kind is Kind.ITEM else None
        return isinstance(place, Dropped) or place in self._space.story.heroes

    def _alike(self, var: Var, code: int) -> Set:
        if (var, code) not in self._lasting:
            codes = [code]
            if self.is_in_play(var, code):
                codes = [n for n in range(len(self._bits.domains[var])) if self.is_in_play(var, n)]
            self._lasting[var, code] = self._bits.any_of(self._bits.being(var, n) for n in codes)
        return self._lasting[var, code]
