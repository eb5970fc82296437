"""The variables partway through a command, as functions of the state before it."""

from collections.abc import Hashable
from itertools import zip_longest
from typing import assert_never

from pointclick.analysis.model.bits import Set, Word
from pointclick.analysis.model.space import Space
from pointclick.analysis.model.variables import HERO, LEAD, VIEW, Kind, Var
from pointclick.story import conditions as c
from pointclick.story.world import Choice


class SymbolicState:
    """Mirrors `engine.truth` and `engine.scope`, for every state at once."""

    def __init__(self, space: Space) -> None:
        self.space = space
        self.story = space.story
        self.bits = space.bits
        self.changed: dict[Var, Word] = {}

    def word(self, var: Var) -> Word:
        return self.changed.get(var) or self.bits.now[var]

    def is_(self, var: Var, value: Hashable) -> Set:
        if value not in self.bits.domains.get(var, ()):
            return self.bits.nothing
        code = self.bits.code(var, value)
        if var in self.changed:
            return self.bits.spelling(self.changed[var], code)
        return self.bits.being(var, code)

    def put(self, var: Var, value: Hashable, where: Set) -> None:
        """Does nothing to a variable that is not tracked."""
        if var in self.bits.domains:
            code = self.bits.code(var, value)
            self.put_word(var, self.bits.constant(code, len(self.bits.now[var])), where)

    def put_word(self, var: Var, word: Word, where: Set) -> None:
        if where.satisfiable():
            self.changed[var] = [
                where.ite(new, old) for new, old in zip(word, self.word(var), strict=True)
            ]

    def active(self) -> dict[str, Set]:
        return {hero: self.is_(HERO, hero) for hero in self.story.heroes}

    def of_active(self, kind: Kind, value: Hashable) -> Set:
        cases = self.active().items()
        return self.bits.any_of(active & self.is_(Var(kind, id), value) for id, active in cases)

    def in_room(self, room: str | None) -> Set:
        return self.of_active(Kind.ROOM, room)

    def in_scene(self, room: str) -> Set:
        """When that room's things are in reach."""
        return self.is_(VIEW, room) | self.in_room(room) & self.is_(VIEW, None)

    def is_here(self, hero: str) -> Set:
        theirs = self.word(Var(Kind.ROOM, hero))
        return ~self.in_room(None) & self.bits.any_of(
            active & self.bits.alike(self.word(Var(Kind.ROOM, id)), theirs)
            for id, active in self.active().items()
        )

    def carries(self, item: str) -> Set:
        var = Var(Kind.ITEM, item)
        return self.bits.any_of(on & self.is_(var, id) for id, on in self.active().items())

    def on_offer(self, choice: Choice, dialogue: str) -> Set:
        return self.holds(choice.when) & ~self.is_(Var(Kind.SPENT, choice.id, dialogue), True)

    def flag_cases(self, flag: str) -> list[tuple[Var, Set]]:
        """The variables that a flag may stand for, and when."""
        if not flag.startswith(c.OWN_FLAG):
            return [(Var(Kind.FLAG, flag), self.bits.everything)]
        cells = (room for plan in self.story.plans.values() for room in plan.cells)
        return [(Var(Kind.FLAG, flag, room), self.in_room(room)) for room in cells]

    def holds(self, condition: c.Condition) -> Set:
        bits = self.bits
        match condition:
            case c.And(parts):
                return bits.all_of(map(self.holds, parts))
            case c.Or(parts):
                return bits.any_of(map(self.holds, parts))
            case c.Not(inner):
                return ~self.holds(inner)
            case c.Flag(flag):
                return bits.any_of(on & self.is_(var, True) for var, on in self.flag_cases(flag))
            case c.Has(item):
                return self.carries(item)
            case c.IsHero(hero):
                return self.is_(HERO, hero)
            case c.IsLead(hero):
                return self.is_(LEAD, hero)
            case c.Here(hero):
                return self.is_here(hero)
            case c.At(hero, room):
                return self.is_(Var(Kind.ROOM, hero), room)
            case c.Following(hero):
                return self.is_(Var(Kind.PARTY, hero), True)
            case c.Visited(room):
                return self.is_(Var(Kind.VISITED, room), True)
            case c.CameFrom(room):
                return self.of_active(Kind.CAME_FROM, room)
            case c.Compare(counter, comparison, other):
                word = self.word(Var(Kind.COUNTER, counter))
                if isinstance(other, str):
                    rival = self.word(Var(Kind.COUNTER, other))
                    below, above = self._less(word, rival), self._less(rival, word)
                else:
                    below, above = self.below(word, other), ~self.below(word, other + 1)
                return {
                    "<": below, "<=": ~above, ">": above, ">=": ~below,
                    "==": ~below & ~above, "!=": below | above,
                }[comparison]  # fmt: skip
            case _:
                assert_never(condition)

    def below(self, word: Word, number: int) -> Set:
        if not 0 <= number < 1 << len(word):
            return self.bits.everything if number > 0 else self.bits.nothing
        less = self.bits.nothing
        for place, bit in enumerate(word):
            less = ~bit | less if number >> place & 1 else ~bit & less
        return less

    def _less(self, word: Word, rival: Word) -> Set:
        less = self.bits.nothing
        for ours, theirs in zip_longest(word, rival, fillvalue=self.bits.nothing):
            less = ours.equiv(theirs).ite(less, theirs)
        return less

    def bonus_cases(self, stat: str) -> dict[int, Set]:
        """Each value that the active hero's stat can have, and when."""
        cases: dict[int, Set] = {}

        def admit(value: int, when: Set) -> None:
            cases[value] = cases.get(value, self.bits.nothing) | when

        for hero, active in self.active().items():
            admit(self.story.heroes[hero].stats.get(stat, 0), active)
        for item in self.space.items:
            if bonus := self.story.items[item].stats.get(stat):
                carried, without, cases = self.carries(item), cases, {}
                for value, when in without.items():
                    admit(value, when & ~carried)
                    admit(value + bonus, when & carried)
        return cases
