"""Quick travel. It goes through doors as a player would, so it makes nothing newly possible."""

from pointclick.engine import rules
from pointclick.engine.commands import Act, CloseView
from pointclick.engine.events import Outcome
from pointclick.engine.state import State
from pointclick.engine.ways import doors_here
from pointclick.story.verbs import Verb
from pointclick.story.world import Room, Story


def places(story: Story, state: State) -> list[Room]:
    """The visited rooms that the game's atlas marks."""
    marks = story.atlas.marks if story.atlas else {}
    return [room for id, room in story.rooms.items() if id in state.visited and id in marks]


def journey(story: Story, state: State, goal: str) -> Outcome | None:
    """The last step of the shortest way there, by visited rooms where nothing happens."""
    state = rules.perform(story, state, CloseView()).state
    seen, queue = {state.room}, [state]
    for here in queue:
        for thing, door in doors_here(story, here):
            if door.to in seen or door.to not in state.visited:
                continue
            outcome = rules.perform(story, here, Act(Verb.GO, thing))
            there = outcome.state
            if there.room == door.to == goal:
                return outcome
            is_uneventful = there.items == state.items and there.is_free
            if there.room == door.to and there.hero == state.hero and is_uneventful:
                seen.add(door.to)
                queue.append(there)
    return None
