"""Which variables a game's model has, what values they take, and how a real state maps to them."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence

from msgspec import Struct

from pointclick.analysis.budget import MOST_BITS, Budget, TooHardError
from pointclick.analysis.model.bits import (
    CACHE_TO_EXPLORE,
    CACHE_TO_PLAN,
    Bits,
    Point,
    Set,
    width_of,
)
from pointclick.analysis.model.essence import Essence
from pointclick.analysis.model.ordering import ordered
from pointclick.analysis.model.taking import plain_items
from pointclick.analysis.model.variables import ENDED, HERO, LEAD, PENDING, VIEW, Kind, Var, bulk_of
from pointclick.analysis.model.zones import Zones
from pointclick.engine.state import State, initial_state
from pointclick.story import steps as s
from pointclick.story.conditions import OWN_FLAG

_SWITCH = (False, True)


class Dropped(Struct, frozen=True):
    """An item's place, if a player left it. Its other places are those of the real state."""

    zone: str


class Talking(Struct, frozen=True):
    dialogue: str


class Fighting(Struct, frozen=True):
    fight: str


class Space:
    """`order` is that of a space that has been explored before, and is wanted only for planning.

    Failing that, the variables that are `apart` are laid out last.
    """

    def __init__(
        self,
        essence: Essence,
        budget: Budget,
        order: list[Var] | None = None,
        apart: Sequence[Var] = (),
    ) -> None:
        self.essence = essence
        self.story = story = essence.story
        self._tracked = dict.fromkeys(var for group in essence.groups for var in group)
        self.zones = Zones(story, self._tracked, essence.views)
        self.items = list(story.items)
        self._plain = set(plain_items(story, essence.starts))
        self._placings: defaultdict[str, list[str | None]] = defaultdict(list)
        # A fight is modelled even if it is in no room, like that of a lock with no key.
        scripts = (*story.scripts(), tuple(story.fights.values()))
        for step in s.steps_of(s.Place, scripts):
            self._placings[step.item_or_hero].append(step.room)
        domains = {var: self._domain(var) for var in self._variables(self._tracked)}
        widths = {var: width_of(domain) for var, domain in domains.items()}
        budget.bulk = bulk_of(widths)
        if sum(widths.values()) > MOST_BITS:
            raise TooHardError(f"it needs more than the limit of {MOST_BITS:,} bits. {budget.bulk}")
        groups = [
            rest for group in essence.groups if (rest := [e for e in group if e not in apart])
        ]
        self.variables = order or [*self._variables([*ordered(groups, budget), *apart])]
        cache = CACHE_TO_PLAN if order else CACHE_TO_EXPLORE
        self.bits = Bits({var: domains[var] for var in self.variables}, cache)

    def beginnings(self) -> Set:
        """The states before the opening."""
        bits, state = self.bits, initial_state(self.story, 0)
        options = {var: self._values(var, state) for var in self.variables}
        options |= {Var(Kind.ITEM, id): places for id, places in self.essence.starts.items()}
        dealt = {var for deals in self.essence.deals for deal in deals for var in deal}
        fixed = bits.among({var: each for var, each in options.items() if var not in dealt})
        return fixed & bits.all_of(
            bits.any_of(map(bits.among, each)) for each in self.essence.deals
        )

    def is_plain(self, item: str) -> bool:
        """Whether anyone can pick it up once it has been dropped, with nothing else happening."""
        return item in self._plain

    def dropped_in(self, item: str, room: str) -> Dropped:
        return Dropped(self.zones.of(room) if self.is_plain(item) else room)

    def value(self, point: Point, var: Var) -> Hashable:
        return self.bits.domains[var][point[var]]

    def room_at(self, point: Point) -> str | None:
        room = self.value(point, Var(Kind.ROOM, str(self.value(point, HERO))))
        return room if isinstance(room, str) else None

    def readings(self, state: State) -> tuple[Set, Point]:
        """The model's states that a real one may be, and the likeliest of them.

        An item in the room where the story put it may never have moved, or may have been dropped.
        """
        bits, options = self.bits, {var: self._values(var, state) for var in self.variables}
        likeliest = {
            var: next((bits.code(var, each) for each in options[var] if each in domain), 0)
            for var, domain in bits.domains.items()
        }
        return bits.among(options), likeliest

    def _values(self, var: Var, state: State) -> list[Hashable]:
        own_flag = f"{var.within}/{var.id.removeprefix(OWN_FLAG)}"
        match var.kind:
            case Kind.ITEM if (place := state.items[var.id]) in self.story.rooms:
                return [place, self.dropped_in(var.id, str(place))]
            case Kind.CAME_FROM:
                room = state.heroes[var.id].came_from
                return [room if room in self.bits.domains[var] else None]
            case Kind.PENDING if state.encounter and state.encounter.fight in self.story.fights:
                return [Fighting(state.encounter.fight)]
            case Kind.HERO:
                return [state.hero]
            case Kind.PENDING:
                return [Talking(state.dialogue) if state.dialogue else None]
            case Kind.VIEW:
                return [state.view if state.view in self.essence.views else None]
            case Kind.ROOM:
                return [state.heroes[var.id].room]
            case Kind.PARTY:
                return [var.id in state.party]
            case Kind.ENDED:
                return [state.ending is not None]
            case Kind.LEAD:
                return [state.lead]
            case Kind.FLAG:
                return [(own_flag if var.within else var.id) in state.flags]
            case Kind.COUNTER:
                return [state.counters[var.id]]
            case Kind.VISITED:
                return [var.id in state.visited]
            case Kind.SPENT:
                return [(var.within, var.id) in state.spent]
        return [state.items[var.id]]

    def _variables(self, tracked_in_order: Iterable[Var]) -> Iterator[Var]:
        tracked, heroes = self._tracked, self.story.heroes
        yield from (HERO, PENDING, VIEW, *(Var(Kind.ROOM, hero) for hero in heroes))
        if any(var.kind is Kind.ORIGIN for var in tracked):
            yield from (Var(Kind.CAME_FROM, hero) for hero in heroes)
        if self.essence.has_party:
            yield from (Var(Kind.PARTY, hero) for hero in heroes)
        yield ENDED
        if LEAD in tracked:
            yield LEAD
        cells = [room for plan in self.story.plans.values() for room in plan.cells]
        for var in tracked_in_order:
            if var.kind is Kind.FLAG and var.id.startswith(OWN_FLAG):
                yield from (var._replace(within=room) for room in cells)
            elif var.kind not in (Kind.ORIGIN, Kind.LEAD):
                yield var

    def _domain(self, var: Var) -> Sequence[Hashable]:
        story = self.story
        match var.kind:
            case Kind.HERO | Kind.LEAD:
                return list(story.heroes)
            case Kind.PENDING:
                return [None, *map(Talking, story.dialogues), *map(Fighting, story.fights)]
            case Kind.VIEW:
                return [None, *self.essence.views]
            case Kind.ROOM:
                return [None, *story.rooms]
            case Kind.CAME_FROM:
                return [None, *(id for id in story.rooms if Var(Kind.ORIGIN, id) in self._tracked)]
            case Kind.COUNTER:
                return range(story.counters[var.id] + 1)
            case Kind.ITEM:
                item = story.items[var.id]
                floors = () if item.keep else self.essence.floors
                left = [self.dropped_in(item.id, id) for id in floors]
                starts = self.essence.starts[item.id]
                places = [None, *starts, *story.heroes, *self._placings[item.id], *left]
                return list(dict.fromkeys(places))
        return _SWITCH
