"""All of a story that its model is made from: the rules that matter, with no words or staging."""

import hashlib
from collections import defaultdict
from collections.abc import Hashable, Mapping
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from pointclick.analysis.model.generated import AreaReview, first_sketch
from pointclick.analysis.model.relevance import Relevance
from pointclick.analysis.model.sourceless import without_sources
from pointclick.analysis.model.stand_ins import Deal, Sketch, deals, middle_rooms, with_stand_ins
from pointclick.analysis.model.variables import Kind, Var
from pointclick.analysis.model.wordless import wordless
from pointclick.engine.areas import with_areas
from pointclick.story.plans import Plan
from pointclick.story.problems import Problem, Source
from pointclick.story.world import Story


class Lair(Struct, frozen=True):
    """Rooms of an area where a monster may wait. It is only a chance of being defeated."""

    area: str
    source: Source
    rooms: list[str]


class Essence(Struct, frozen=True):
    """`groups` are the variables that matter, as scripts use them together.

    Play starts with one of each area's `deals`, and each item in one of its `starts`. `doubts` say
    why this stands for one plan of the generated areas alone, if it cannot stand for all.
    """

    story: Story
    groups: list[list[Var]]
    has_party: bool
    views: list[str]
    floors: list[str]
    """The rooms in which something can be dropped."""
    starts: dict[str, list[Hashable]]
    sketches: list[Sketch]
    deals: list[list[Deal]]
    lairs: list[Lair]
    doubts: list[Problem]

    def fingerprint(self) -> str:
        """The same for any two stories whose models are the same, wherever their lines are."""
        return hashlib.sha256(repr(without_sources(self)).encode()).hexdigest()


def essence_of(story: Story) -> Essence:
    sketches = [first_sketch(story, area) for area in story.areas.values()]
    while True:
        stood_in = with_stand_ins(story, sketches)
        dealt = [list(deals(story, sketch)) for sketch in sketches]
        relevance = Relevance(stood_in, _starts(story, dealt))
        reviews = [AreaReview(story, area, relevance) for area in story.areas.values()]
        # Showing more of an area can make more of the story matter.
        if sketches == (sketches := [review.sketch() for review in reviews]):
            break
    if doubts := [doubt for review in reviews for doubt in review.doubts()]:
        return replace(essence_of_plan(story), doubts=doubts)
    lairs = {each.area: each.wing_rooms for each in sketches}
    return _distilled(stood_in, relevance, sketches, dealt, lairs)


def essence_of_plan(story: Story) -> Essence:
    """With its generated areas just as they have been drawn."""
    plans = {
        id: Plan(
            {room: replace(cell, monster=None) for room, cell in each.cells.items()}, each.goal
        )
        for id, each in story.plans.items()
    }
    lairs = {
        id: [room for room, cell in plan.cells.items() if cell.monster]
        for id, plan in story.plans.items()
    }
    story = with_areas(story, 0, plans)
    return _distilled(story, Relevance(story, _starts(story, [])), [], [], lairs)


def _distilled(
    story: Story,
    relevance: Relevance,
    sketches: list[Sketch],
    dealt: list[list[Deal]],
    lairs: Mapping[str, list[str]],
) -> Essence:
    tracked = relevance.tracked
    return Essence(
        replace(wordless(story, relevance), folder=Path()),
        groups=[group for group in relevance.groups if group],
        has_party=relevance.has_party,
        views=sorted(relevance.views),
        floors=[id for id in story.rooms if relevance.can_be_stood_in(id)],
        starts={id: each for id, each in relevance.starts.items() if relevance.tracks(id)},
        sketches=sketches,
        deals=[[{v: d[v] for v in d if v in tracked} for d in each] for each in dealt],
        lairs=[
            Lair(id, area.source, lairs[id])
            for id, area in story.areas.items()
            if round(area.danger * middle_rooms(area))
            if any(story.monsters[monster].attack > 0 for monster in area.monsters)
        ],
        doubts=[],
    )


def _starts(story: Story, dealt: list[list[Deal]]) -> dict[str, list[Hashable]]:
    places: defaultdict[Var, list[Hashable]] = defaultdict(list)
    for var, options in (each for area in dealt for deal in area for each in deal.items()):
        places[var] += options
    return {
        id: list(dict.fromkeys(places.get(Var(Kind.ITEM, id), [item.start])))
        for id, item in story.items.items()
    }
