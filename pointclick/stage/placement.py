"""Where people stand and dropped items lie. A save keeps this beside the state."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from pointclick.engine.renaming import now
from pointclick.engine.state import State
from pointclick.story.layout import Layout, Shape, foot
from pointclick.story.verbs import Facing
from pointclick.story.world import Room

UNMAPPED = Layout()


class Stance(Struct, frozen=True):
    room: str
    x: float
    y: float
    facing: Facing = Facing.DOWN


class Placement(Struct, frozen=True, omit_defaults=True):
    """A hero with no stance is where they would arrive. Anything else is where it is drawn.

    `moods` and what is `held` last from one choice of a conversation to the next.
    """

    heroes: dict[str, Stance] = {}
    items: dict[str, Stance] = {}
    npcs: dict[str, Stance] = {}
    moods: dict[str, str] = {}
    held: dict[str, str] = {}

    def valid_in(self, state: State) -> "Placement":
        """Without anyone or anything that has since left its room."""
        rooms = {hero: whereabouts.room for hero, whereabouts in state.heroes.items()}
        return Placement(
            {id: at for id, at in self.heroes.items() if rooms.get(id) == at.room},
            {id: at for id, at in self.items.items() if state.items.get(id) == at.room},
            {id: at for id, at in self.npcs.items() if state.room == at.room},
            self.moods,
            {id: item for id, item in self.held.items() if item in state.items},
        )

    def renamed(self, nouns: Mapping[str, str]) -> "Placement":
        heroes, items = (
            {now(nouns, id): replace(at, room=now(nouns, at.room)) for id, at in each.items()}
            for each in (self.heroes, self.items)
        )
        return replace(self, heroes=heroes, items=items)


def arrival(room: Room, came_from: str | None) -> Stance:
    """The spawn named for the last room; else the door back to it; else the `start` spawn."""
    layout = room.layout or UNMAPPED
    left, top, width, height = layout.box
    middle = left + width / 2, top + height * 0.85
    spawn = layout.spawns.get(came_from or "")
    door = _door_to(room, came_from) if spawn is None else None
    spawn = spawn or (None if door else layout.spawns.get("start"))
    x, y = spawn.point if spawn else (door.stand or foot(door.outline)) if door else middle
    inward = Facing.DOWN if came_from is None else Facing.RIGHT if x < middle[0] else Facing.LEFT
    return Stance(room.id, x, y, (spawn and spawn.facing) or inward)


def _door_to(room: Room, other: str | None) -> Shape | None:
    for shape in room.layout.shapes if room.layout else ():
        door = room.things[shape.id].door if shape.kind != "item" else None
        if door and door.to == other:
            return shape
    return None
