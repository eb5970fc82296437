"""Explores a model: all that can be reached, and from where a goal can be."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from pointclick.analysis.budget import Budget
from pointclick.analysis.model.bits import Set, overlap
from pointclick.analysis.model.close_ups import Loosener, moves_by_view, worked_out
from pointclick.analysis.model.deeds import ChanceEvent, Settle, WorkOut
from pointclick.analysis.model.essence import Essence
from pointclick.analysis.model.moves import Move, Moves
from pointclick.analysis.model.rings import Ring, Transition
from pointclick.analysis.model.space import Space
from pointclick.analysis.model.variables import ENDED, Kind, Var
from pointclick.analysis.model.ways import ways_of
from pointclick.engine.state import State
from pointclick.story.fighting import Result

_CLUTTER = 8_000_000
"""How many nodes may gather before those that are no longer wanted are freed."""


class Graph:
    """Starts from the opening, or from a state that play has come to.

    With any `loose` counters, it takes more to be `reachable` than really is.
    """

    def __init__(
        self, essence: Essence, budget: Budget, start: State | None, loose: list[Var]
    ) -> None:
        self.budget = budget
        self.space = space = Space(essence, budget, apart=loose)
        self.bits = bits = space.bits
        self.moves = Moves(space, budget)
        self._sort_moves(self.moves.all)
        self.close_ups = moves_by_view(self.advances, essence.views)
        for view, moves in self.close_ups.items():
            self._gather(worked_out(view, moves, bits), moves)
        travels = [each.relation for each in self.travels]
        self.ways = ways_of(bits, travels, self.moves.transfers, budget)
        self.start = bits.exactly(space.readings(start)[1]) if start else space.beginnings()
        self.opened = self.start if start else self._after_opening()
        changes = (
            advance.relation for advance in self.move_of if not isinstance(advance.deed, WorkOut)
        )
        self._loosened = Loosener(loose, self.opened, changes, bits).loosened
        self.reachable, in_order = self._explore(self._loosened(self.opened))
        # An order in which they can happen suits planning.
        for advances in (self.advances, self.defeats, self.chance_events):
            advances[:] = filter(set(advances).__contains__, in_order)
        self.partings = [advance for advance in self.advances if self._parts_company(advance)]
        self.ended = self.reachable & bits.being(ENDED, 1)

    def future(self, states: Set) -> Set:
        """All that can still come of them."""
        return self._explore(states)[0]

    def roam(self, states: Set) -> Set:
        return self.ways.onward(states, self.bits.everything, self.budget)

    def toward(self, goal: Set, stages: Iterable[Sequence[Transition]]) -> list[Ring]:
        """The advances of each stage are used only once those before it can do no more."""
        rings = [
            Ring(goal, goal),
            Ring(self.ways.backward(goal, self.reachable, self.budget), goal),
        ]
        advances: list[Transition] = []
        for stage in stages:
            advances += reversed(stage)
            while stage and sum(self._add_rings(rings, advance) for advance in advances):
                pass
        return rings

    def _add_rings(self, rings: list[Ring], advance: Transition) -> bool:
        """Companions part as late as they can: just before the advance that needs them apart."""
        if added := self._add_ring(rings, advance):
            for parting in self.partings:
                self._add_ring(rings, parting)
        return added

    def _add_ring(self, rings: list[Ring], advance: Transition) -> bool:
        self.budget.spend("finding the ways to an ending", self.move_of[advance].source)
        self.bits.sweep(_CLUTTER)
        inner = rings[-1].states
        rest = self.reachable & ~inner
        if not overlap(rest, advance.relation.enabled):
            return False
        found = advance.relation.entering(inner, rest)
        if found.satisfiable():
            rings.append(Ring(inner | self.ways.backward(found, rest, self.budget), found, advance))
        return found.satisfiable()

    def _parts_company(self, advance: Transition) -> bool:
        bits, relation = self.bits, advance.relation
        party = (var for var in relation.variables if var.kind is Kind.PARTY)
        leaves = bits.any_of(bits.now[var][0] & ~bits.next[var][0] for var in party)
        return overlap(relation.pairs & leaves, self.reachable)

    def _sort_moves(self, moves: list[Move]) -> None:
        """Defeats and chance events are never travel, so plans use them last of all."""
        self.travels: list[Transition] = []
        self.advances: list[Transition] = []
        self.defeats: list[Transition] = []
        self.chance_events: list[Transition] = []
        self.move_of: dict[Transition, Move] = {}
        for move in moves:
            is_defeat = isinstance(move.deed, Settle) and move.deed.result is Result.LOST
            last_resort = self.chance_events if isinstance(move.deed, ChanceEvent) else None
            last_resort = self.defeats if is_defeat else last_resort
            for relation, usual in ((move.travel, self.travels), (move.advance, self.advances)):
                if relation:
                    transition = Transition(move.deed, relation)
                    (usual if last_resort is None else last_resort).append(transition)
                    self.move_of[transition] = move

    def _gather(self, whole: Transition, parts: list[Transition]) -> None:
        moves = [self.move_of[each] for each in parts]
        reached = {step: whole.relation.enabled for move in moves for step in move.reached}
        self.move_of[whole] = replace(moves[0], deed=whole.deed, reached=reached)
        self.advances = [whole, *(each for each in self.advances if each not in parts)]

    def _after_opening(self) -> Set:
        opening = self.moves.opening
        outcomes = [each.after(self.start) for each in (opening.travel, opening.advance) if each]
        return self.bits.any_of(outcomes) | self.start & opening.idles

    def _explore(self, states: Set) -> tuple[Set, list[Transition]]:
        """Also lists the advances that can be done, as they become possible."""
        reached = fresh = self.roam(states)
        waiting, done = [*self.advances, *self.defeats, *self.chance_events], []
        # Following each discovery at once finds the story's order in about one pass.
        while fresh.satisfiable():
            ready = [advance for advance in waiting if overlap(fresh, advance.relation.enabled)]
            waiting = [advance for advance in waiting if advance not in ready]
            done += ready
            grown = self._fire(ready, reached) if ready else reached
            if grown == reached:
                grown = self._fire(done, reached)
            fresh, reached = grown & ~reached, grown
        return reached, done

    def _fire(self, advances: list[Transition], reached: Set) -> Set:
        for advance in advances:
            self.budget.spend("finding every state", self.move_of[advance].source)
            self.bits.sweep(_CLUTTER)
            landed = self._loosened(advance.relation.after(reached))
            reached |= self.ways.onward(landed, ~reached, self.budget)
        return reached
