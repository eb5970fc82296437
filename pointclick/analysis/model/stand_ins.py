"""A few rooms that stand for every plan that `engine.maze` can draw for an area.

The rooms between the entrance and the goal can be walked through freely, so a "wing" of them needs
only enough rooms for people to be apart. Its first room holds the lock, the items and the hiding
places. What differs from plan to plan, such as which items share a hiding place, is left open in
the model's start.
"""

from collections.abc import Hashable, Iterator
from itertools import chain, product
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from pointclick.analysis.model.variables import Kind, Var
from pointclick.engine.areas import UNLOCKED, lock_of, without_areas
from pointclick.story.conditions import ALWAYS, Condition, Flag
from pointclick.story.plans import EXIT_IDS, Cell, Plan
from pointclick.story.world import Area, Door, Room, Story, Thing, inside

LOCK = "lock in the way"

Deal: TypeAlias = dict[Var, list[Hashable]]
"""The values that some variables may start with, in any combination."""


class Sketch(Struct, frozen=True):
    """The shape of an area's stand-in. Its entrance has the area's id.

    There are several `wings` only if passing the entrance, which may be all that joins them, does
    something. `nook` is the entrance's hiding place, if it cannot be counted with the others.
    `anchors` are items for which it matters who is in the room where they were dropped.
    """

    area: str
    wings: int
    rooms_a_wing: int
    is_split: bool
    nook: str | None
    anchors: tuple[str, ...]

    @property
    def goal(self) -> str:
        return f"{self.area}/goal"

    def room(self, wing: int, number: int = 0) -> str:
        return f"{self.area}/wing {wing}/{number}"

    @property
    def wing_rooms(self) -> list[str]:
        return [self.room(*each) for each in product(range(self.wings), range(self.rooms_a_wing))]


def slot(number: int) -> str:
    """The hiding place to which an area's hidden item of that number is the first to be dealt."""
    return f"hiding place {number}"


def existence(room: str) -> str:
    """A flag that never changes, for a room that only some plans have."""
    return f"{room} exists"


def middle_rooms(area: Area) -> int:
    return area.size[0] * area.size[1] - 2


def with_stand_ins(story: Story, sketches: list[Sketch]) -> Story:
    story = without_areas(story)
    rooms, plans = dict(story.rooms), {}
    for sketch in sketches:
        made = _rooms(story, story.areas[sketch.area], sketch)
        plans[sketch.area] = Plan(dict.fromkeys(made, Cell(0, 0, "", {})), sketch.goal)
        rooms |= made
    return replace(story, rooms=rooms, plans=plans)


def deals(story: Story, sketch: Sketch) -> Iterator[Deal]:
    """Every plan is one of these, though not each of these need be a plan."""
    area = story.areas[sketch.area]
    wing_counts = range(bool(sketch.wings), sketch.wings + 1)
    for wings, nooks in product(wing_counts, _nooks(story, area)):
        # Any one of the hiding places may be the entrance's, or none that gets an item.
        for entrances in range(nooks + 1) if sketch.nook else [nooks]:
            yield _deal(story, sketch, wings, nooks, entrances)


def _deal(story: Story, sketch: Sketch, wings: int, nooks: int, entrances: int) -> Deal:
    area = story.areas[sketch.area]
    last_to_list = {item: each.id for each in story.areas.values() for item in each.items}
    halls = [sketch.room(wing) for wing in range(wings)]
    places = dict.fromkeys(area.items, halls or [area.id])
    places |= {area.prize: [sketch.goal]} if area.prize else {}
    spots = [
        [inside(area.id, sketch.nook or "")]
        if n == entrances
        else [inside(hall, slot(n)) for hall in halls]
        for n in range(nooks)
    ]
    for number, item in enumerate(area.hidden if nooks else ()):
        # Each hiding place gets one item before any gets a second.
        places[item] = spots[number] if number < nooks else [*chain(*spots)]
    deal: Deal = {
        Var(Kind.ITEM, item): [*options]
        for item, options in places.items()
        if last_to_list[item] == area.id
    }
    for wing, number in product(range(sketch.wings), range(sketch.rooms_a_wing)):
        flag = Var(Kind.FLAG, existence(sketch.room(wing, number)))
        deal[flag] = [False] if wing >= wings else [False, True] if number else [True]
    return deal


def _nooks(story: Story, area: Area) -> range:
    """How many rooms can have a hiding place. More than there are hidden items changes nothing."""
    searchable = sum(bool(story.templates[id].hiding_place) for id in area.templates)
    decks, extra = divmod(middle_rooms(area), len(area.templates))
    certain = decks * searchable + bool(story.templates[area.entrance].hiding_place)
    fewest = certain + max(0, extra - (len(area.templates) - searchable))
    most = certain + min(extra, searchable)
    return range(min(fewest, len(area.hidden)), min(most, len(area.hidden)) + 1)


def _rooms(story: Story, area: Area, sketch: Sketch) -> dict[str, Room]:
    rooms = {
        area.id: _from_template(story.templates[area.entrance], area.id),
        sketch.goal: _from_template(story.templates[area.goal], sketch.goal),
    } | {id: Room(id, "", area.source) for id in sketch.wing_rooms}
    blank = replace(area.lock, reactions={}, when=ALWAYS, door=None)

    def add(room: str, thing: Thing) -> None:
        rooms[room] = replace(rooms[room], things=rooms[room].things | {thing.id: thing})

    def join(near: str, far: str, when: Condition) -> None:
        add(far, replace(blank, id=way_to(near), door=Door(near)))
        add(near, replace(blank, id=way_to(far), door=Door(far), when=when))

    for wing, number in product(range(sketch.wings), range(sketch.rooms_a_wing)):
        room, hall = sketch.room(wing, number), sketch.room(wing)
        join(
            hall if number else area.id, room, Flag(existence(room)) if sketch.wings > 1 else ALWAYS
        )
    for hall in map(sketch.room, range(sketch.wings)):
        join(hall, hall, ALWAYS)
        for number in range(len(area.hidden)):
            add(hall, replace(blank, id=slot(number), hiding_place=True))
    before_goal = area.id if area.size in ((1, 2), (2, 1), (3, 1)) else sketch.room(0)
    join(before_goal, sketch.goal, Flag(UNLOCKED) if area.key else ALWAYS)
    if area.key:
        add(before_goal, lock_of(area, LOCK, sketch.goal))
    return rooms


def way_to(room: str) -> str:
    return f"way > {room}"


def _from_template(template: Room, id: str) -> Room:
    things = {key: thing for key, thing in template.things.items() if key not in EXIT_IDS}
    return replace(template, id=id, things=things)
