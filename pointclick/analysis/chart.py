"""Which puzzles of a walkthrough must come before which."""

from msgspec import Struct

from pointclick.analysis.guide import Guide
from pointclick.analysis.model.bits import Set
from pointclick.analysis.model.deeds import Deed
from pointclick.analysis.outline import Landmark
from pointclick.analysis.study import Study
from pointclick.engine import rules
from pointclick.story.world import Story


class Puzzle(Struct, frozen=True):
    """`needs` holds the indices of those that it follows directly."""

    deed: Deed
    needs: list[int]


def puzzles(story: Story, study: Study, seed: int) -> list[Puzzle]:
    """Each landmark of one solution is left out in turn, to see which later ones that holds up."""
    graph, guide = study.graph, Guide(story, study.signposts, study.graph.budget)
    start = guide.locate(rules.begin(story, seed).state)
    if start is None:
        return []
    landmarks = list(guide.outliner.outline(start))
    before = [graph.roam(graph.bits.exactly(start))]
    for landmark in landmarks:
        before.append(graph.roam(_after(landmark, before[-1])))
    held_up: list[set[int]] = [set() for _ in landmarks]
    needs: list[list[int]] = [[] for _ in landmarks]
    for omitted in reversed(range(len(landmarks))):
        states = before[omitted]
        for later in range(omitted + 1, len(landmarks)):
            if later in held_up[omitted]:
                continue
            graph.budget.spend("charting")
            if (landing := _after(landmarks[later], states)).satisfiable():
                states = graph.roam(landing)
            else:
                needs[later].append(omitted)
                held_up[omitted] |= {later, *held_up[later]}
    return [
        Puzzle(guide.in_the_story(each.advance.deed), sorted(of))
        for each, of in zip(landmarks, needs, strict=True)
    ]


def _after(landmark: Landmark, states: Set) -> Set:
    return landmark.advance.relation.after(states) & landmark.effect
