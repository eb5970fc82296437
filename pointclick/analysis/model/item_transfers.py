"""Dropping items, picking them up again and handing them over, for all the items at once."""

from collections import defaultdict

from pointclick.analysis.model.bits import Relation, Set
from pointclick.analysis.model.space import Dropped
from pointclick.analysis.model.symbolic_state import SymbolicState
from pointclick.analysis.model.variables import VIEW, Kind, Var
from pointclick.story.verbs import Trigger, Verb


class ItemTransfers:
    """No such move affects another item, so one relation can make any number of them together.

    `tidy_shuffle` never drops anything.
    """

    def __init__(self, now: SymbolicState, idle: Set) -> None:
        self._now, self._space, self._bits = now, now.space, now.bits
        self._in_any: dict[tuple[str, ...], Set] = {}
        self._is_here = {hero: now.is_here(hero) for hero in now.story.heroes}
        items = [var for var in self._space.variables if var.kind is Kind.ITEM]
        self.shuffle, self.tidy_shuffle = (
            Relation(
                self._bits,
                self._bits.all_of(self._options(var, may_drop) for var in reversed(items)) & idle,
                items,
            )
            for may_drop in (True, False)
        )

    def lying_here(self, item: str) -> Set:
        """Where the story put it."""
        var = Var(Kind.ITEM, item)
        rooms = (each for each in self._bits.domains[var] if each in self._space.story.rooms)
        return self._bits.any_of(
            self._now.is_(var, room) & self._now.in_scene(str(room)) for room in rooms
        )

    def dropped_here(self, item: str) -> Set:
        var = Var(Kind.ITEM, item)
        return self._bits.any_of(
            self._now.is_(var, zone) & within for zone, within in self._zones(item).items()
        )

    def _zones(self, item: str) -> dict[Dropped, Set]:
        """When the active hero is in each place that it can be dropped."""
        rooms: defaultdict[Dropped, list[str]] = defaultdict(list)
        for room in () if self._space.story.items[item].keep else self._space.essence.floors:
            rooms[self._space.dropped_in(item, room)].append(room)
        for each in {*map(tuple, rooms.values())} - self._in_any.keys():
            self._in_any[each] = self._bits.any_of(map(self._now.in_scene, each))
        return {zone: self._in_any[tuple(each)] for zone, each in rooms.items()}

    def _options(self, var: Var, may_drop: bool) -> Set:
        bits, now, item = self._bits, self._now, var.id

        def to(place: object) -> Set:
            return bits.spelling(bits.next[var], bits.code(var, place))

        put_down = bits.any_of(within & to(zone) for zone, within in self._zones(item).items())
        handed = bits.any_of(
            self._is_here[id] & to(id)
            for id, hero in self._space.story.heroes.items()
            if Trigger(Verb.GIVE, item) not in hero.reactions
        )
        options = bits.unchanged([var]) | now.carries(item) & now.is_(VIEW, None) & (
            put_down | handed if may_drop else handed
        )
        if self._space.is_plain(item):
            taken = bits.any_of(active & to(hero) for hero, active in now.active().items())
            options |= self.dropped_here(item) & taken
        return options
