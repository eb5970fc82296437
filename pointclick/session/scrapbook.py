"""The clues and keepsakes that a player has found, and the epilogue that they have earned."""

from collections.abc import Container
from pathlib import Path

from msgspec import Struct

from pointclick.engine.scope import worded
from pointclick.engine.state import State
from pointclick.engine.truth import holds
from pointclick.session.files import SaveError
from pointclick.session.language import Language
from pointclick.session.saves import Saves
from pointclick.story.world import Keepsake, Story


class JournalEntry(Struct, frozen=True):
    text: str
    picture: Path | None = None
    is_heading: bool = False


def clues(story: Story, state: State) -> list[JournalEntry]:
    return _found(story.clues, story, state, ())


def epilogue(story: Story, state: State) -> list[JournalEntry]:
    return _found(story.epilogue, story, state, [state.ending or ""])


def credits_of(story: Story, state: State, language: Language) -> list[str]:
    return [*(worded(line, story, state) for line in story.credits), language.label("made_with")]


def scrapbook(story: Story, state: State, saves: Saves, language: Language) -> list[JournalEntry]:
    """Each collection's title, with how much of it has been found, and then that much."""
    try:
        entries, endings = [], saves.endings()
    except SaveError:
        entries, endings = [JournalEntry(language.message("endings_spoiled"))], frozenset()
    for collection in story.scrapbook:
        found, title = _found(collection.keepsakes, story, state, endings), collection.title
        heading = language.message(
            "collected", title=title, count=len(found), most=len(collection.keepsakes)
        )
        entries += [JournalEntry(worded(heading, story, state), is_heading=True), *found]
    return entries


def _found(
    keepsakes: tuple[Keepsake, ...], story: Story, state: State, endings: Container[str]
) -> list[JournalEntry]:
    return [
        JournalEntry(worded(each.text, story, state), each.picture)
        for each in keepsakes
        if holds(each.when, state) and (each.ending is None or each.ending in endings)
    ]
