"""Turns the plans of generated areas into ordinary rooms, so that no other rule knows of them."""

from collections.abc import Mapping
from itertools import takewhile

from msgspec.structs import replace

from pointclick.engine.maze import draw_plan
from pointclick.story.conditions import NEVER, OWN_FLAG, Flag, Has, Not
from pointclick.story.fighting import Result
from pointclick.story.layout import Layout
from pointclick.story.plans import EXIT_IDS, Plan
from pointclick.story.steps import Fight, If, Lose, Script, SetFlag, Showing, Together
from pointclick.story.verbs import Direction, Trigger, Verb
from pointclick.story.world import Area, Door, Room, Story, Thing

_AMBUSH = "ambush in "
_CLEARED = f"{OWN_FLAG}monster gone"
UNLOCKED = f"{OWN_FLAG}lock opened"


def with_areas(story: Story, seed: int, kept: Mapping[str, Plan] | None = None) -> Story:
    """The story with its areas as `kept`, or else as the seed draws them."""
    plans = {
        id: (kept or {}).get(id) or draw_plan(story, area, seed) for id, area in story.areas.items()
    }
    if plans == story.plans:
        return story
    story = without_areas(story)
    rooms, items, fights = dict(story.rooms), dict(story.items), dict(story.fights)
    for area, plan in zip(story.areas.values(), plans.values(), strict=True):
        # An item that was added after the plan was drawn lies at the entrance.
        items |= {id: replace(items[id], room=area.id, hidden=None) for id in area.items}
        for id, cell in plan.cells.items():
            room = _room(story, area, plan, id)
            if cell.monster and cell.monster in story.monsters:
                fight = _ambush(f"{_AMBUSH}{area.id}/{cell.monster}", cell.monster)
                fights[fight.id] = fight
                room = replace(room, enter=(*room.enter, If(Flag(_CLEARED), (), (fight,))))
            rooms[id] = room
            nook = room.hiding_place and room.hiding_place.id
            for item in filter(area.items.__contains__, (*cell.placed, *cell.hidden)):
                items[item] = replace(
                    items[item], room=id, hidden=nook if item in cell.hidden else None
                )
    return replace(story, rooms=rooms, items=items, fights=fights, plans=plans)


def without_areas(story: Story) -> Story:
    rooms = {id: room for id, room in story.rooms.items() if story.plan_around(id) is None}
    fights = {id: each for id, each in story.fights.items() if not id.startswith(_AMBUSH)}
    return replace(story, rooms=rooms, fights=fights, plans={})


def _ambush(id: str, monster: str) -> Fight:
    gone = {Result.WON: (SetFlag(_CLEARED),), Result.BEFRIENDED: (SetFlag(_CLEARED),)}
    return Fight(id, monster, {result: gone.get(result, ()) for result in Result})


def _room(story: Story, area: Area, plan: Plan, id: str) -> Room:
    cell = plan.cells[id]
    template = _template(story, area, plan, id)
    things = {key: thing for key, thing in template.things.items() if key not in EXIT_IDS}
    for direction, beyond in cell.exits.items():
        way = replace(area.exits[direction], door=Door(beyond, direction))
        things[direction] = way
        if beyond == plan.goal and area.key:
            things[direction] = replace(way, when=Flag(UNLOCKED))
            things[f"{direction}_locked"] = lock_of(area, f"{direction}_locked", beyond, direction)
    layout = template.layout and _showing(template.layout, things)
    return replace(template, id=id, things=things, layout=layout)


def _template(story: Story, area: Area, plan: Plan, id: str) -> Room:
    """A save may name a template that an update took away."""
    if id in (area.id, plan.goal):
        return story.templates[area.entrance if id == area.id else area.goal]
    named = plan.cells[id].template
    return story.templates[named if named in story.templates else area.templates[0]]


def lock_of(area: Area, id: str, beyond: str, direction: Direction | None = None) -> Thing:
    assert area.key is not None
    # The lock stays in the picture while its opening is acted.
    shown = tuple(takewhile(lambda step: isinstance(step, Showing | Together), area.unlocked))
    opened = Lose(area.key), SetFlag(UNLOCKED, area.source)
    unlock: Script = (*shown, *opened, *area.unlocked[len(shown) :])
    try_door: Script = (If(Has(area.key), unlock, area.locked),) if area.locked else ()
    return replace(
        area.lock,
        id=id,
        when=Not(Flag(UNLOCKED)),
        door=Door(beyond, direction, NEVER, try_door),
        reactions=area.lock.reactions | {Trigger(Verb.USE, area.key): unlock},
    )


def _showing(layout: Layout, things: dict[str, Thing]) -> Layout:
    """Only real exits are drawn. A lock with no shape of its own borrows its doorway's."""
    shapes = [shape for shape in layout.shapes if shape.id in things or shape.kind == "item"]
    undrawn = things.keys() - {shape.id for shape in shapes}
    borrowed = [
        replace(shape, id=f"{shape.id}_locked")
        for shape in shapes
        if f"{shape.id}_locked" in undrawn
    ]
    return replace(layout, shapes=(*shapes, *borrowed))
