"""Groups rooms so that an item dropped anywhere in a zone can be fetched from anywhere in it.

Within a zone, all the rooms that a hero has ever stood in are joined both ways by doors that stay
open for good and do nothing else. So it makes no difference in which of them an item was dropped,
and the model keeps only the zone. That is what lets it cope with items left all over a large map.
"""

from collections import defaultdict, deque
from collections.abc import Container, Iterator
from typing import NamedTuple

from pointclick.analysis.model.variables import Kind, Var
from pointclick.story import steps as s
from pointclick.story.conditions import NEVER, OWN_FLAG, And, Condition, Flag
from pointclick.story.verbs import Trigger, Verb
from pointclick.story.world import Story, Thing


class RoomLink(NamedTuple):
    """A way into `to`. A plain door has the lasting flags that it needs; any other way has None."""

    origin: str | None
    to: str
    flags: frozenset[str] | None = None
    door: Thing | None = None
    is_jump: bool = False


class Zones:
    def __init__(self, story: Story, tracked: Container[Var], views: Container[str]) -> None:
        self._views = views
        self._story = story
        self._tracked = tracked
        self._cleared = {step.flag for step in s.steps_of(s.ClearFlag, story.scripts())}
        self._parent = {room: room for room in story.rooms}
        passages = self._without_round_trips_that_matter([*self._doors(), *self._jumps()])
        self.plain_doors: defaultdict[str | None, list[RoomLink]] = defaultdict(list)
        for each in (each for each in passages if each.flags is not None):
            self.plain_doors[each.origin].append(each)
        self._join_open_doors(passages)
        self._join_dead_ends(passages)

    def of(self, room: str) -> str:
        while self._parent[room] != room:
            self._parent[room] = self._parent[self._parent[room]]
            room = self._parent[room]
        return room

    def _doors(self) -> Iterator[RoomLink]:
        for room in self._story.rooms.values():
            for thing, door in ((each, each.door) for each in room.things.values() if each.door):
                go = (s.Go(door.to),)
                is_plain = (
                    thing.reactions.get(Trigger(Verb.GO), go) == go
                    and not self._story.rooms[door.to].enter
                    and Var(Kind.VISITED, door.to) not in self._tracked
                )
                flags = self._lasting_flags(And((thing.when, door.needs))) if is_plain else None
                if door.needs != NEVER:
                    yield RoomLink(room.id, door.to, flags, thing, is_jump=room.id in self._views)

    def _jumps(self) -> Iterator[RoomLink]:
        """A jump in a room's own script counts as leaving from that room.

        No two places in an essence share a script, so each is known by its identity.
        """
        story = self._story
        owners = {id(each): room.id for room in story.rooms.values() for each in room.scripts()}
        doors = {
            id(thing.reactions.get(Trigger(Verb.GO))): s.Go(thing.door.to)
            for room in story.rooms.values()
            for thing in room.things.values()
            if thing.door
        }
        for room in filter(None, [story.safe_room, *(hero.room for hero in story.heroes.values())]):
            yield RoomLink(None, room, is_jump=True)
        for script in story.scripts():
            origin = owners.get(id(script))
            for step in s.every_step(script):
                match step:
                    case s.Go(room) if script != (doors.get(id(script)),):
                        yield RoomLink(origin, room, is_jump=True)
                    case s.View(str(room)):
                        yield RoomLink(origin, room, is_jump=True)
                    case s.Place(who, str(room)) if who in story.heroes:
                        yield RoomLink(origin, room, is_jump=True)

    def _lasting_flags(self, condition: Condition) -> frozenset[str] | None:
        """The flags, if the condition is only that some are set which nothing ever clears."""
        match condition:
            case Flag(flag) if flag not in self._cleared:
                return frozenset([flag])
            case And(parts):
                found = [*map(self._lasting_flags, parts)]
                return None if None in found else frozenset().union(*filter(None, found))
        return None

    def _without_round_trips_that_matter(self, passages: list[RoomLink]) -> list[RoomLink]:
        """Where `came_from` can matter, even a walk there and back changes something.

        And what is dropped in a room can be fetched through its close-up, from anywhere.
        """
        origins = {id for id in self._story.rooms if Var(Kind.ORIGIN, id) in self._tracked}
        lone = {
            each.to
            for each in passages
            if each.to in self._views or (origins and (each.is_jump or each.origin in origins))
        }
        return [
            each._replace(flags=None) if {each.origin, each.to} & lone else each
            for each in passages
        ]

    def _join_open_doors(self, passages: list[RoomLink]) -> None:
        always_open = {(each.origin, each.to) for each in passages if each.flags == frozenset()}
        for origin, to in sorted(always_open, key=str):
            if origin and (to, origin) in always_open:
                self._parent[self.of(to)] = self.of(origin)

    def _join_dead_ends(self, passages: list[RoomLink]) -> None:
        """A zone joins its neighbour if it is first entered by one plain door with a way back."""
        links = [(each.origin and self.of(each.origin), self.of(each.to)) for each in passages]
        gatekeepers = _gatekeepers(links)
        ways_in: defaultdict[str, list[RoomLink]] = defaultdict(list)
        for each, (origin, to) in zip(passages, links, strict=True):
            if origin in gatekeepers and to not in gatekeepers[origin]:
                ways_in[to].append(each)
        for zone, (way, *others) in ways_in.items():
            if not others and way.origin and self._can_be_retraced(way):
                self._parent[zone] = self.of(way.origin)

    def _can_be_retraced(self, way: RoomLink) -> bool:
        shared = {flag for flag in way.flags or () if not flag.startswith(OWN_FLAG)}
        return way.flags is not None and any(
            back.to == way.origin and back.flags is not None and back.flags <= shared
            for back in self.plain_doors[way.to]
        )


def _gatekeepers(links: list[tuple[str | None, str]]) -> dict[str | None, frozenset[str]]:
    """For each place that links lead to from the start, the places that every way there passes."""
    onward: defaultdict[str | None, list[str]] = defaultdict(list)
    for origin, to in links:
        onward[origin].append(to)
    passed: dict[str | None, frozenset[str]] = {None: frozenset()}
    changed: deque[str | None] = deque([None])
    while changed:
        origin = changed.popleft()
        for to in onward[origin]:
            by_this_way = passed[origin] | {to}
            if to not in passed or not passed[to] <= by_this_way:
                passed[to] = passed.get(to, by_this_way) & by_this_way
                changed.append(to)
    return passed
