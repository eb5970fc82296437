"""How a save is shown in a list."""

import re

from pointclick.session.language import Language
from pointclick.session.narrator import Narrator
from pointclick.session.saves import AUTOSAVE, QUICK_SAVE, Save, Snapshot
from pointclick.session.stopwatch import on_the_clock
from pointclick.story.text import capitalised
from pointclick.story.world import Story

LONGEST_NAME = 40
"""Of one that is typed into a box."""


def title_of(save: Save, language: Language) -> str:
    """The names that the game gives are in English, whatever the language."""
    if save.name == QUICK_SAVE:
        return language.label(QUICK_SAVE)
    given = re.fullmatch(rf"{AUTOSAVE}( \d+\+*)", save.name)
    return language.label(AUTOSAVE) + given[1] if given else save.name


def describe(save: Save, story: Story, fitted: Snapshot, language: Language) -> list[str]:
    """Who is where, when, and for how long. `fitted` is its snapshot as it stands in the story."""
    return [
        whereabouts(save, story, fitted, language),
        language.label("saved_at", time=save.saved_at),
        language.label("played", played=on_the_clock(save.seconds)),
    ]


def whereabouts(save: Save, story: Story, fitted: Snapshot, language: Language) -> str:
    narrator, state = Narrator(story, language), fitted.state
    parts = [narrator.name(story.heroes[state.lead], state)] if len(story.heroes) > 1 else []
    if save.is_finished:
        parts.append(language.label("finished"))
    elif state.room:
        parts.append(narrator.name(story.rooms[state.room], state))
    return " · ".join(map(capitalised, parts))
