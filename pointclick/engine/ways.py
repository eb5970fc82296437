"""Which doors `north`, `back`, `forward` and `left` mean."""

from pointclick.engine.scope import things_here
from pointclick.engine.state import State
from pointclick.engine.truth import holds
from pointclick.story.verbs import Direction
from pointclick.story.world import Door, Story, Thing

_CLOCKWISE = [
    *(Direction.NORTH, Direction.NORTHEAST, Direction.EAST, Direction.SOUTHEAST),
    *(Direction.SOUTH, Direction.SOUTHWEST, Direction.WEST, Direction.NORTHWEST),
]


def doors_here(story: Story, state: State) -> list[tuple[Thing, Door]]:
    return [(thing, thing.door) for thing in things_here(story, state) if thing.door]


def doors_toward(story: Story, state: State, direction: Direction) -> list[Thing]:
    return [thing for thing, door in doors_here(story, state) if door.direction is direction]


def doors_back(story: Story, state: State) -> list[Thing]:
    """One door to where the hero came from, if there is any: an open one before a locked one."""
    doors = [pair for pair in doors_here(story, state) if pair[1].to == state.came_from]
    doors.sort(key=lambda pair: not holds(pair[1].needs, state))
    return [thing for thing, _ in doors[:1]]


def doors_forward(story: Story, state: State) -> list[Thing]:
    """The door straight ahead, or failing that every door that does not lead back."""
    onward = [pair for pair in doors_here(story, state) if pair[1].to != state.came_from]
    heading = _heading(story, state)
    ahead = [thing for thing, door in onward if heading and door.direction is heading]
    return ahead or [thing for thing, _ in onward]


def doors_aside(story: Story, state: State, to_the_right: bool) -> list[Thing]:
    """From the way that the hero came in facing, or from north, which is into the picture."""
    heading = _heading(story, state)
    ahead = _CLOCKWISE.index(heading) if heading in _CLOCKWISE else 0
    turns = ((ahead + (n if to_the_right else -n)) % len(_CLOCKWISE) for n in (2, 1, 3))
    return next(filter(None, (doors_toward(story, state, _CLOCKWISE[n]) for n in turns)), [])


def _heading(story: Story, state: State) -> Direction | None:
    if state.came_from is None or state.view:
        return None
    for thing in story.rooms[state.came_from].things.values():
        if thing.door and thing.door.to == state.room and thing.door.direction:
            return thing.door.direction
    behind = (door for _, door in doors_here(story, state) if door.to == state.came_from)
    return next((door.direction.opposite for door in behind if door.direction), None)
