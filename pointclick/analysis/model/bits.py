"""Variables as bits of a decision diagram, and sets of states as functions of those bits."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from contextlib import closing
from functools import cached_property, reduce
from pathlib import Path
from typing import TypeAlias

from oxidd.bcdd import BCDDFunction, BCDDManager, BCDDSubstitution
from oxidd.util import BooleanOperator, DDDMPFile

from pointclick.analysis.budget import MOST_NODES
from pointclick.analysis.model.variables import Var

Set: TypeAlias = BCDDFunction
"""A set of states, or a condition on them."""

Word: TypeAlias = Sequence[Set]
"""A variable's value as bits, the lowest first."""

Point: TypeAlias = Mapping[Var, int]
"""One state: each variable's value, by its number in the variable's domain."""

_NOW, _NEXT, _SPARE = range(3)
CACHE_TO_EXPLORE, CACHE_TO_PLAN = 1 << 22, 1 << 19
"""How many results oxidd remembers, at 20 bytes each."""


class Bits:
    """Each bit has a twin, for after a move, and a spare. `domains` are in layout order."""

    def __init__(self, domains: Mapping[Var, Sequence[Hashable]], cache: int) -> None:
        widths = {var: width_of(domain) for var, domain in domains.items()}
        self.domains = domains
        self._manager = BCDDManager(MOST_NODES, cache, 1)
        self.everything, self.nothing = self._manager.true(), self._manager.false()
        self._numbers = {
            var: list(self._manager.add_vars(3 * width))[::3][::-1] for var, width in widths.items()
        }
        self.now = {var: [*map(self._manager.var, bits)] for var, bits in self._numbers.items()}
        self.next = {
            var: [self._manager.var(bit + 1) for bit in bits] for var, bits in self._numbers.items()
        }
        self._coins: list[Set] = []
        self._bottom_up = list(domains)[::-1]
        self._last_exactly: tuple[Point, Set] = {}, self.everything
        self._beings: dict[tuple[Var, int], Set] = {}

    def code(self, var: Var, value: Hashable) -> int:
        return self.domains[var].index(value)

    def constant(self, number: int, width: int) -> Word:
        return [self.everything if number >> bit & 1 else self.nothing for bit in range(width)]

    def all_of(self, sets: Iterable[Set]) -> Set:
        return reduce(BCDDFunction.__and__, sets, self.everything)

    def any_of(self, sets: Iterable[Set]) -> Set:
        return reduce(BCDDFunction.__or__, sets, self.nothing)

    def spelling(self, word: Word, number: int) -> Set:
        return self.all_of(bit if number >> n & 1 else ~bit for n, bit in enumerate(word))

    def alike(self, one: Word, other: Word) -> Set:
        return self.all_of(a.equiv(b) for a, b in zip(one, other, strict=True))

    def unchanged(self, variables: Iterable[Var]) -> Set:
        chosen = set(variables)
        in_order = (var for var in self._bottom_up if var in chosen)
        return self.all_of(self.alike(self.now[var], self.next[var]) for var in in_order)

    def twins(self, variables: Iterable[Var]) -> Set:
        return self.all_of(bit for var in variables for bit in self.next[var])

    def coin(self, index: int) -> Set:
        """A bit that chance decides."""
        while len(self._coins) <= index:
            self._coins += map(self._manager.var, self._manager.add_vars(1))
        return self._coins[index]

    def spare(self, var: Var) -> Word:
        """For a value that the player picks. Lying beside the variable keeps sets small."""
        return [self._manager.var(bit + _SPARE) for bit in self._numbers[var]]

    def exactly(self, point: Point) -> Set:
        """The states that agree with the point, which may leave variables out."""
        # Planning asks for the same point several times running.
        if point != (last := self._last_exactly)[0]:
            parts = (self.being(var, point[var]) for var in self._bottom_up if var in point)
            self._last_exactly = last = point, self.all_of(parts)
        return last[1]

    def pick(self, states: Set, like: Point) -> Point:
        """One of the states, keeping to `like` wherever there is a choice."""
        chosen = states.pick_cube_dd_set(self.exactly(like)).pick_cube()
        assert chosen is not None
        point = dict(like)
        for var, bits in self._numbers.items():
            for place, bit in enumerate(bits):
                if chosen[bit] is not None and chosen[bit] != point[var] >> place & 1:
                    point[var] ^= 1 << place
        return point

    def being(self, var: Var, code: int) -> Set:
        if (var, code) not in self._beings:
            self._beings[var, code] = self.spelling(self.now[var], code)
        return self._beings[var, code]

    def among(self, options: Mapping[Var, Iterable[Hashable]]) -> Set:
        """The states in which each of these variables has one of its options."""
        return self.all_of(
            self.any_of(
                self.being(var, self.code(var, value))
                for value in options[var]
                if value in self.domains[var]
            )
            for var in self._bottom_up
            if var in options
        )

    def depends_on(self, states: Set, var: Var) -> bool:
        return states.exists(self.all_of(self.now[var])) != states

    def write(self, sets: Iterable[Set], path: Path) -> None:
        self._manager.export_dddmp(path, sets)

    def read(self, path: Path) -> list[Set]:
        with closing(DDDMPFile(path)) as file:
            return self._manager.import_dddmp(file)

    def sweep(self, past: int = MOST_NODES // 16) -> None:
        """Left alone, oxidd frees no node until it is near its limit."""
        if self._manager.approx_num_inner_nodes() > past:
            self._manager.gc()

    def renaming(self, variables: Iterable[Var], old: int, new: int) -> BCDDSubstitution:
        bits = (bit for var in variables for bit in self._numbers[var])
        pairs = [(bit + old, self._manager.var(bit + new)) for bit in bits]
        return BCDDFunction.make_substitution(pairs)


class Relation:
    """Pairs of states, before and after a move that changes only `variables`."""

    def __init__(self, bits: Bits, pairs: Set, variables: Sequence[Var]) -> None:
        self._bits = bits
        self.pairs = pairs
        self.variables = variables

    @cached_property
    def enabled(self) -> Set:
        return self.pairs.exists(self._next)

    @cached_property
    def _now(self) -> Set:
        return self._bits.all_of(bit for var in self.variables for bit in self._bits.now[var])

    @cached_property
    def _next(self) -> Set:
        return self._bits.twins(self.variables)

    @cached_property
    def _to_next(self) -> BCDDSubstitution:
        return self._bits.renaming(self.variables, _NOW, _NEXT)

    @cached_property
    def _to_now(self) -> BCDDSubstitution:
        return self._bits.renaming(self.variables, _NEXT, _NOW)

    @cached_property
    def _landings(self) -> Set:
        return self.pairs.exists(self._now).substitute(self._to_now)

    def after(self, states: Set) -> Set:
        moved = states.apply_exists(BooleanOperator.AND, self.pairs, self._now)
        return moved.substitute(self._to_now)

    def repeated(self, tick: Callable[[], None]) -> "Relation":
        """The move made any number of times, including none."""
        bits, variables = self._bits, self.variables
        # With its start renamed to the spare bits, a relation is a set that `after` can move.
        found = fresh = bits.unchanged(variables).substitute(
            bits.renaming(variables, _NEXT, _SPARE)
        )
        while fresh.satisfiable():
            tick()
            fresh = self.after(fresh) & ~found
            found |= fresh
        pairs = found.substitute(self._to_next).substitute(bits.renaming(variables, _SPARE, _NOW))
        return Relation(bits, pairs, variables)

    def before(self, states: Set) -> Set:
        # Renaming copies a whole diagram, so first cut it down to where the move can land.
        moved = (states & self._landings).substitute(self._to_next)
        return moved.apply_exists(BooleanOperator.AND, self.pairs, self._next)

    def entering(self, states: Set, outside: Set) -> Set:
        """Those `outside` from which it leads into the states."""
        return self.before(states) & outside


def width_of(domain: Sequence[Hashable]) -> int:
    return (len(domain) - 1).bit_length()


def overlap(one: Set, other: Set) -> bool:
    return (one & other).satisfiable()
