"""Warns of endings, rooms, items and choices that no player can ever come to."""

from collections.abc import Iterator

from pointclick.analysis.lint import unused_dialogues
from pointclick.analysis.model.bits import overlap
from pointclick.analysis.model.deeds import Pick
from pointclick.analysis.model.graph import Graph
from pointclick.analysis.model.symbolic_state import SymbolicState
from pointclick.story import steps as s
from pointclick.story.problems import Problem, warning
from pointclick.story.world import Choice, Story


def unreachable(story: Story, graph: Graph) -> Iterator[Problem]:
    starts = [(graph.moves.opening, graph.start)]
    reached = {
        step
        for move, states in [*starts, *((move, graph.reachable) for move in graph.moves.all)]
        for step, where in move.reached.items()
        if overlap(where, states)
    }
    now, modelled = SymbolicState(graph.space), graph.space.story
    rooms = {
        id
        for id in modelled.rooms
        if {s.Go(id), s.View(id)} & reached or overlap(now.in_room(id), graph.reachable)
    }
    rooms |= story.viewed_rooms().difference(graph.space.essence.views)
    # The real rooms of a generated area count as reached once its entrance is.
    for id, plan in story.plans.items():
        rooms |= plan.cells.keys() - {plan.goal} if id in rooms else set()
        rooms |= {plan.goal} if modelled.plans[id].goal in rooms else set()
    yield from _endings(story, reached)
    for id, room in story.rooms.items():
        if id not in rooms and (id in story.areas or not story.plan_around(id)):
            source = story.areas[id].source if id in story.areas else room.source
            yield warning(source, f"the room `{id}` can never be reached")
    offered = {
        move.deed
        for move in graph.moves.all
        if isinstance(move.deed, Pick) and overlap(move.possible, graph.reachable)
    }
    unused, closed = unused_dialogues(story), []
    for id, dialogue in story.dialogues.items():
        for choice in (each for each in dialogue.choices if Pick(id, each.id) not in offered):
            closed.append(choice)
            if id not in unused:
                yield warning(choice.source, f"the choice `{choice.id}` is never on offer")
    given = _given_by_scripts(story, rooms, closed)
    got = {step.item for step in reached if isinstance(step, s.Get)}
    for id, item in story.items.items():
        if id in modelled.items:
            is_found = id in got or _comes_into_sight(id, graph)
        else:
            is_found = id in given or item.room in rooms
        if not is_found:
            yield warning(item.source, f"the item `{id}` can never be found")


def _endings(story: Story, reached: set[s.Step]) -> Iterator[Problem]:
    written = {step.ending: step.source for step in s.steps_of(s.End, story.scripts())}
    declared = {id: each.source for id, each in story.endings.items() if each.source}
    attained = {step.ending for step in reached if isinstance(step, s.End)}
    for id, source in (declared | written).items():
        if id not in attained:
            yield warning(source, f"the ending `{id}` can never be reached")


def _comes_into_sight(item: str, graph: Graph) -> bool:
    return overlap(graph.moves.transfers.lying_here(item), graph.reachable)


def _given_by_scripts(story: Story, rooms: set[str], closed: list[Choice]) -> set[str]:
    """For items that the model leaves out, any script that a player can get near is trusted."""
    out_of_reach = {id(choice.do) for choice in closed}
    for room in (room for room in story.rooms.values() if room.id not in rooms):
        out_of_reach.update(map(id, room.scripts()))
    scripts = (script for script in story.scripts() if id(script) not in out_of_reach)
    return {
        step.item if isinstance(step, s.Get) else step.item_or_hero
        for script in scripts
        for step in s.every_step(script)
        if isinstance(step, s.Get) or (isinstance(step, s.Place) and step.room in rooms)
    }
