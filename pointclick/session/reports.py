"""Answers to the chores that only ask about the game, and change nothing."""

from typing import Literal, TypeAlias

from pointclick.engine.state import State
from pointclick.parser.grammar import Chore
from pointclick.performance.cues import Notice
from pointclick.session.area_map import area_map
from pointclick.session.narrator import Narrator
from pointclick.story.world import Story

Inquiry: TypeAlias = Literal[Chore.INVENTORY, Chore.SHEET, Chore.MAP, Chore.JOURNAL]


def report(inquiry: Inquiry, story: Story, state: State, narrator: Narrator) -> tuple[Notice, str]:
    match inquiry:
        case Chore.INVENTORY:
            return Notice.TOLD, narrator.bag(state)
        case Chore.SHEET:
            return Notice.TOLD, narrator.commentary.sheet(state)
        case Chore.MAP:
            plan = story.plan_around(state.room)
            return (
                (Notice.DRAWN, area_map(plan, state))
                if plan
                else (Notice.TOLD, narrator.places(state))
            )
        case Chore.JOURNAL:
            return Notice.TOLD, narrator.journal(state)
