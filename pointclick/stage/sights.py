"""Pairs each thing and item in sight with its shape."""

import math
from collections.abc import Callable, Iterator

from msgspec import Struct

from pointclick.engine import scope
from pointclick.engine.state import State
from pointclick.stage.placement import Stance, arrival
from pointclick.story.layout import Shape, corners, foot
from pointclick.story.media import Point
from pointclick.story.world import Item, Room, Story, Target

LOOSE_ITEM_SIZE = 64


class Sight(Struct, frozen=True):
    target: Target
    shape: Shape


def sights_in(
    room: Room,
    story: Story,
    state: State,
    dropped: dict[str, Stance],
    onto_floor: Callable[[Point], Point],
) -> Iterator[Sight]:
    """An item that was dropped, or that the map has no place for, lies loose on the floor."""
    if room.layout is None:
        return
    things = {thing.id: thing for thing in scope.things_here(story, state)}
    items = {item.id: item for item in scope.items_here(story, state)}
    lying = {id: (at.x, at.y) for id, at in dropped.items() if at.room == room.id}
    for shape in room.layout.shapes:
        if shape.kind != "item" and shape.id in things:
            yield Sight(things[shape.id], shape)
        elif shape.kind == "item" and shape.id in items and shape.id not in lying:
            yield Sight(items[shape.id], shape)
    drawn = {shape.id for shape in room.layout.shapes if shape.kind == "item"}
    size = LOOSE_ITEM_SIZE * room.layout.unit
    entrance, shelf = arrival(room, None), room.layout.marks.get("loot")
    taken: list[Point] = []
    for item in items.values():
        if item.id in lying or item.id not in drawn:
            wanted = lying.get(item.id, shelf or (entrance.x + 2 * size, entrance.y))
            is_shelved = wanted == shelf and shelf not in taken
            taken.append(wanted if is_shelved else free_spot(wanted, taken, size, onto_floor))
            yield Sight(item, _loose(item, taken[-1], size))


def free_spot(
    wanted: Point, taken: list[Point], gap: float, onto_floor: Callable[[Point], Point]
) -> Point:
    """The floor at `wanted`, or the closest to either side that is `gap` away from the others."""
    offsets = (side * step * gap for step in range(len(taken) + 2) for side in (1, -1))
    spots = (onto_floor((wanted[0] + offset, wanted[1])) for offset in offsets)
    free = (spot for spot in spots if all(math.dist(spot, other) >= 0.9 * gap for other in taken))
    return next(free, onto_floor(wanted))


def _loose(item: Item, at: Point, size: float) -> Shape:
    outline = corners((at[0] - size / 2, at[1] - 0.8 * size, size, size))
    return Shape(item.id, "item", outline, foot(outline)[1], level=0, source=item.source)
