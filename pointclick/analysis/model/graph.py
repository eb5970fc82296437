"""Explores a model: all that can be reached, and from where a goal can be."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from pointclick.analysis.budget import Budget
from pointclick.analysis.model.bits import Set, overlap
from pointclick.analysis.model.close_ups import Loosener, moves_by_view, worked_out
from pointclick.analysis.model.deeds import Mishap, Settle, WorkOut
from pointclick.analysis.model.essence import Essence
from pointclick.analysis.model.moves import Move, Moves
from pointclick.analysis.model.rings import Feat, Ring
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
        self.close_ups = moves_by_view(self.feats, essence.views)
        for view, moves in self.close_ups.items():
            self._gather(worked_out(view, moves, bits), moves)
        strolls = [each.relation for each in self.strolls]
        self.ways = ways_of(bits, strolls, self.moves.luggage, budget)
        self.start = bits.exactly(space.readings(start)[1]) if start else space.beginnings()
        self.opened = self.start if start else self._after_opening()
        changes = (feat.relation for feat in self.move_of if not isinstance(feat.deed, WorkOut))
        self._loosened = Loosener(loose, self.opened, changes, bits).loosened
        self.reachable, in_order = self._explore(self._loosened(self.opened))
        # An order in which they can happen suits planning.
        for feats in (self.feats, self.defeats, self.mishaps):
            feats[:] = filter(set(feats).__contains__, in_order)
        self.partings = [feat for feat in self.feats if self._parts_company(feat)]
        self.ended = self.reachable & bits.being(ENDED, 1)

    def future(self, states: Set) -> Set:
        """All that can still come of them."""
        return self._explore(states)[0]

    def roam(self, states: Set) -> Set:
        return self.ways.onward(states, self.bits.everything, self.budget)

    def toward(self, goal: Set, stages: Iterable[Sequence[Feat]]) -> list[Ring]:
        """The feats of each stage are used only once those before it can do no more."""
        rings = [
            Ring(goal, goal),
            Ring(self.ways.backward(goal, self.reachable, self.budget), goal),
        ]
        feats: list[Feat] = []
        for stage in stages:
            feats += reversed(stage)
            while stage and sum(self._add_rings(rings, feat) for feat in feats):
                pass
        return rings

    def _add_rings(self, rings: list[Ring], feat: Feat) -> bool:
        """Companions part as late as they can: just before the feat that needs them apart."""
        if added := self._add_ring(rings, feat):
            for parting in self.partings:
                self._add_ring(rings, parting)
        return added

    def _add_ring(self, rings: list[Ring], feat: Feat) -> bool:
        self.budget.spend("finding the ways to an ending", self.move_of[feat].source)
        self.bits.sweep(_CLUTTER)
        inner = rings[-1].states
        rest = self.reachable & ~inner
        if not overlap(rest, feat.relation.enabled):
            return False
        found = feat.relation.entering(inner, rest)
        if found.satisfiable():
            rings.append(Ring(inner | self.ways.backward(found, rest, self.budget), found, feat))
        return found.satisfiable()

    def _parts_company(self, feat: Feat) -> bool:
        bits, relation = self.bits, feat.relation
        party = (var for var in relation.variables if var.kind is Kind.PARTY)
        leaves = bits.any_of(bits.now[var][0] & ~bits.next[var][0] for var in party)
        return overlap(relation.pairs & leaves, self.reachable)

    def _sort_moves(self, moves: list[Move]) -> None:
        """Defeats and mishaps are never part of getting about, so plans use them last of all."""
        self.strolls: list[Feat] = []
        self.feats: list[Feat] = []
        self.defeats: list[Feat] = []
        self.mishaps: list[Feat] = []
        self.move_of: dict[Feat, Move] = {}
        for move in moves:
            is_defeat = isinstance(move.deed, Settle) and move.deed.result is Result.LOST
            last_resort = self.mishaps if isinstance(move.deed, Mishap) else None
            last_resort = self.defeats if is_defeat else last_resort
            for relation, usual in ((move.stroll, self.strolls), (move.feat, self.feats)):
                if relation:
                    feat = Feat(move.deed, relation)
                    (usual if last_resort is None else last_resort).append(feat)
                    self.move_of[feat] = move

    def _gather(self, whole: Feat, parts: list[Feat]) -> None:
        moves = [self.move_of[each] for each in parts]
        reached = {step: whole.relation.enabled for move in moves for step in move.reached}
        self.move_of[whole] = replace(moves[0], deed=whole.deed, reached=reached)
        self.feats = [whole, *(each for each in self.feats if each not in parts)]

    def _after_opening(self) -> Set:
        opening = self.moves.opening
        outcomes = [each.after(self.start) for each in (opening.stroll, opening.feat) if each]
        return self.bits.any_of(outcomes) | self.start & opening.idles

    def _explore(self, states: Set) -> tuple[Set, list[Feat]]:
        """Also lists the feats that can be done, as they become possible."""
        reached = fresh = self.roam(states)
        waiting, done = [*self.feats, *self.defeats, *self.mishaps], []
        # Following each discovery at once finds the story's order in about one pass.
        while fresh.satisfiable():
            ready = [feat for feat in waiting if overlap(fresh, feat.relation.enabled)]
            waiting = [feat for feat in waiting if feat not in ready]
            done += ready
            grown = self._fire(ready, reached) if ready else reached
            if grown == reached:
                grown = self._fire(done, reached)
            fresh, reached = grown & ~reached, grown
        return reached, done

    def _fire(self, feats: list[Feat], reached: Set) -> Set:
        for feat in feats:
            self.budget.spend("finding every state", self.move_of[feat].source)
            self.bits.sweep(_CLUTTER)
            landed = self._loosened(feat.relation.after(reached))
            reached |= self.ways.onward(landed, ~reached, self.budget)
        return reached
