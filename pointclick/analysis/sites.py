"""Which real rooms and things the stand-ins of a model are, in one game's generated areas."""

from collections.abc import Iterator

from msgspec.structs import replace

from pointclick.analysis.model.stand_ins import LOCK, Sketch, existence, slot, way_to
from pointclick.engine.references import TargetRef
from pointclick.engine.state import State, Whereabouts
from pointclick.story.plans import EXIT_IDS, Plan
from pointclick.story.world import Story, inside


class Sites:
    """Pairs generated rooms with their stand-ins in the model. Any other stands for itself."""

    def __init__(self, story: Story, sketches: list[Sketch]) -> None:
        self._story = story
        self._stand_in: dict[str | None, str] = {}
        """For each real room of an area, and each hiding place. A wing counts as its first room."""
        self._things: dict[TargetRef, list[TargetRef]] = {}
        self._wings: dict[str, tuple[Sketch, int, list[str]]] = {}
        for sketch in sketches:
            plan = story.plans[sketch.area]
            self._stand_in |= {sketch.area: sketch.area, plan.goal: sketch.goal}
            for wing, rooms in enumerate(_wings(plan, sketch)):
                self._stand_in |= dict.fromkeys(rooms, sketch.room(wing))
                for number in range(sketch.rooms_a_wing):
                    self._wings[sketch.room(wing, number)] = sketch, wing, rooms
            for stand_in, real in self._pairs(sketch, plan):
                self._things.setdefault(stand_in, []).append(real)

    def stand_in(self, real: str) -> str:
        return self._stand_in.get(real, real)

    def is_wing(self, stand_in: object) -> bool:
        return stand_in in self._wings

    def rooms(self, stand_in: str) -> list[str]:
        if stand_in in self._wings:
            return self._wings[stand_in][2]
        reals = [real for real, each in self._stand_in.items() if real and each == stand_in]
        return reals or [stand_in]

    def passable(self, wing: str) -> list[str]:
        """The rooms that can be walked through without the model noticing."""
        sketch, _, rooms = self._wings[wing]
        return rooms if sketch.is_split else [*rooms, sketch.area]

    def targets(self, ref: TargetRef) -> list[TargetRef]:
        """Several ways out of a wing may lead to one room."""
        if ref.kind != "thing":
            return [ref]
        return self._things.get(ref) or [replace(ref, room=self.rooms(ref.room)[0])]

    def as_modelled(self, state: State) -> State:
        if not self._stand_in:
            return state
        places, apart, flags = self._stand_in, dict[str | None, str](), set[str]()
        for stand_in, (sketch, wing, rooms) in self._wings.items():
            anchored = [*(each.room for each in state.heroes.values())]
            anchored += (state.items[id] for id in sketch.anchors)
            occupied = dict.fromkeys(room for room in anchored if room in rooms)
            apart |= {room: sketch.room(wing, number) for number, room in enumerate(occupied)}
            if stand_in in (sketch.room(wing, number) for number in range(len(rooms))):
                flags.add(existence(stand_in))
        for flag in state.flags:
            room, _, own = flag.rpartition("/")
            flags.add(f"{places[room]}/{own}" if room in places else flag)
        anchors = {id for sketch, _, _ in self._wings.values() for id in sketch.anchors}
        spread = places | apart
        # In a wing, nothing can ask where anyone came from.
        heroes = {
            id: Whereabouts(apart[at.room])
            if at.room in apart
            else Whereabouts(places.get(at.room, at.room), places.get(at.came_from, at.came_from))
            for id, at in state.heroes.items()
        }
        items = {
            id: (spread if id in anchors else places).get(at, at) for id, at in state.items.items()
        }
        return replace(state, heroes=heroes, items=items, flags=frozenset(flags))

    def _pairs(self, sketch: Sketch, plan: Plan) -> Iterator[tuple[TargetRef, TargetRef]]:
        hidden = self._story.areas[sketch.area].hidden
        for id, cell in plan.cells.items():
            room, stand_in = self._story.rooms[id], self._stand_in[id]
            for thing in (room.things[key] for key in EXIT_IDS if key in room.things):
                assert thing.door
                name = way_to(self._stand_in[thing.door.to]) if thing.id in cell.exits else LOCK
                yield TargetRef("thing", name, stand_in), TargetRef("thing", thing.id, id)
            first = next((hidden.index(item) for item in cell.hidden if item in hidden), None)
            if (nook := room.hiding_place) and first is not None:
                if id == sketch.area and sketch.nook:
                    continue
                hall = sketch.room(0) if id == sketch.area else stand_in
                self._stand_in[inside(id, nook.id)] = inside(hall, slot(first))
                yield TargetRef("thing", slot(first), hall), TargetRef("thing", nook.id, id)


def _wings(plan: Plan, sketch: Sketch) -> list[list[str]]:
    """The first is the one that leads to the goal."""
    middle = [id for id in plan.cells if id not in (sketch.area, plan.goal)]
    if not sketch.is_split:
        return [middle] if middle else []
    wings: list[list[str]] = []
    for first in (*plan.cells[plan.goal].exits.values(), *middle):
        if first in middle and not any(first in wing for wing in wings):
            wings.append(wing := [first])
            for room in wing:
                beyond = plan.cells[room].exits.values()
                wing += [each for each in beyond if each in middle and each not in wing]
    return wings
