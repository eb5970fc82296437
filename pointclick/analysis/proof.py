"""Whether an ending can still be reached from every state that a player can get into."""

from collections.abc import Iterable
from contextlib import suppress
from enum import StrEnum, auto

from msgspec import Struct

from pointclick.analysis.budget import DEEPEST_JUMPS, WHOLE_GAME, Budget, TooHardError
from pointclick.analysis.guide import Guide
from pointclick.analysis.losses import NO_ENDING, Inquest, Loss
from pointclick.analysis.model.bits import overlap
from pointclick.analysis.model.deeds import ChanceEvent
from pointclick.analysis.model.essence import essence_of
from pointclick.analysis.model.graph import Graph
from pointclick.analysis.rehearsal import Played
from pointclick.analysis.signposts import signposts_to
from pointclick.analysis.study import Study, within_limits
from pointclick.analysis.unreachable import unreachable
from pointclick.analysis.walkthrough import tightened
from pointclick.engine import rules
from pointclick.engine.areas import with_areas
from pointclick.story.problems import Problem, warning
from pointclick.story.world import Story

_SEEDS_TRIED = 300


class Verdict(StrEnum):
    PROVED = auto()
    DEAD_END = auto()
    UNWINNABLE = auto()
    UNKNOWN = auto()


class DeadEnd(Struct, frozen=True):
    """`seed` is None if the commands get there under any."""

    story: Story
    played: list[Played]
    seed: int | None
    loss: Loss


class Proof(Struct, frozen=True):
    verdict: Verdict
    problems: list[Problem]
    dead_end: DeadEnd | None = None


def prove(story: Story, budget: Budget) -> Proof:
    problems: list[Problem] = []
    try:
        with within_limits():
            essence = essence_of(story)
            if essence.doubts:
                return Proof(Verdict.UNKNOWN, essence.doubts)
            return _judge(story, Study(essence, budget), problems)
    except TooHardError as error:
        return given_up(error, problems)


def given_up(error: TooHardError, problems: Iterable[Problem] = ()) -> Proof:
    return Proof(Verdict.UNKNOWN, [*problems, warning(error.source, f"no proof: {error}")])


def _judge(story: Story, study: Study, problems: list[Problem]) -> Proof:
    graph = study.graph
    if doubts := runaways(graph):
        return Proof(Verdict.UNKNOWN, doubts)
    problems += unreachable(story, graph)
    if study.safe == graph.reachable:
        return Proof(Verdict.PROVED, problems)
    if not graph.ended.satisfiable():
        return Proof(Verdict.UNWINNABLE, problems)
    if dead_end := _find_dead_end(story, study):
        return Proof(Verdict.DEAD_END, problems, dead_end)
    return Proof(Verdict.UNKNOWN, [*problems, *_suspects(story, study)])


def runaways(graph: Graph) -> list[Problem]:
    moves = [(graph.moves.opening, graph.start), *((m, graph.reachable) for m in graph.moves.all)]
    message = f"no proof: this script may loop for ever; it goes {DEEPEST_JUMPS} jumps deep"
    return [warning(m.source, message) for m, states in moves if overlap(m.runaway, states)]


def _find_dead_end(story: Story, study: Study) -> DeadEnd | None:
    """Only one that the real engine walks into counts. No commands can be sure of a mishap."""
    graph, budget = study.graph, study.graph.budget
    to_doom = signposts_to(graph.reachable & ~study.hopeful, graph)
    for seed in range(_SEEDS_TRIED if overlap(graph.opened, to_doom.rings[-1].states) else 0):
        budget.spend("trying seeds")
        story = with_areas(story, seed)
        guide, opening = Guide(story, to_doom, budget), rules.begin(story, seed).state
        if (played := guide.walkthrough(opening)) is None:
            continue
        played = tightened(story, played, guide.has_arrived, budget)
        played = played[: [*(guide.has_arrived(each.state) for each in played), True].index(True)]
        end, loss = played[-1].outcome.state if played else opening, NO_ENDING
        with suppress(TooHardError):
            loss = Inquest(story, study).loss(end, played[-1] if played else None)
        return DeadEnd(story, played, seed if end.draws or story.areas else None, loss)
    return None


def _suspects(story: Story, study: Study) -> list[Problem]:
    graph = study.graph
    unsafe = graph.reachable & ~study.safe
    suspects = [
        warning(
            graph.move_of[each].source, f"no proof: {each.deed.what} may leave the player stuck"
        )
        for each in graph.chance_events
        if isinstance(each.deed, ChanceEvent) and overlap(each.relation.after(study.safe), unsafe)
    ]
    vague = f"no proof: there may be a dead end, but none of {_SEEDS_TRIED} seeds led to it"
    mend = "; it may depend on where this area's items are dealt, so let them be found in any order"
    in_areas = [warning(area.source, vague + mend) for area in story.areas.values()]
    return suspects or in_areas or [warning(WHOLE_GAME, vague)]
