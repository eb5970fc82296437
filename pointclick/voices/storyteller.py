"""What else is read in a game with `read_to_me`: hints, the journal, names, and the engine's words.

A sentence that the engine composes is heard in parts: "Take a closer look at", "the well".
"""

from collections.abc import Iterator
from string import Formatter

from pointclick.engine.events import Reason
from pointclick.session.language import Language
from pointclick.story.text import capitalised
from pointclick.story.world import Story
from pointclick.voices.passages import Passage, hints_of, things_of

_NUMBERS = range(31)
# These are the ones that a player with a mouse meets in the story. The rest are for typed lines,
# files and the browser.
_MESSAGES = """
    met talk_failed run_failed struck hurt won befriended charmed fled lost woke woke_poorer healed
    roll_passed roll_failed gentle_on gentle_off solved_for_you no_journey collected no_goals
    dropped handed dial_reads waited stepped_back nothing_happens undone nothing_to_undo the_end
"""
_LABELS = """
    new_game continue resume undo save load gentle_is_on gentle_is_off sheet hint journal map
    scrapbook clues tip_walk tip_look tip_take tip_use thinking to_title quit back menu skip wait
    solve more slot play_again holding tower reveal log page_before page_after settings language
    tip_walk_gamepad tip_look_gamepad tip_take_gamepad tip_use_gamepad tip_walk_touch
    tip_look_touch tip_take_touch tip_use_touch
    how_to_read read_to_me read_myself reading reading_all reading_story reading_none
"""
_TYPISTS_ONLY = ("hint_offer", Reason.NO_SUCH_CHOICE, Reason.NOTHING_TO_CHOOSE, Reason.GAME_OVER)


def storytellers_passages(story: Story, language: Language) -> Iterator[Passage]:
    yield from hints_of(story)
    keepsakes = [*story.clues, *(each for page in story.scrapbook for each in page.keepsakes)]
    yield from (Passage("journal", each.text) for each in story.goals)
    yield from (Passage("journal", each.text) for each in keepsakes)
    yield from (Passage("journal", page.title) for page in story.scrapbook)
    yield from (Passage(f"ending/{id}/title", each.title) for id, each in story.endings.items())
    for id, dialogue in story.dialogues.items():
        silent = (choice for choice in dialogue.choices if choice.silent)
        yield from (Passage(f"dialogue/{id}/{each.id}/choice", each.say) for each in silent)
    for place, name in (
        *((room.id, room.name) for room in story.written_rooms()),
        *((place, thing.name) for place, thing in things_of(story)),
        *((id, item.name) for id, item in story.items.items()),
        *((id, hero.name) for id, hero in story.heroes.items()),
    ):
        yield Passage(f"{place}/name", capitalised(language.the(name)))
    yield from (Passage(f"number/{each}", str(each)) for each in _NUMBERS)
    for key, pattern in _patterns(language):
        parts = (words.strip().lstrip(".,:!?… ") for words, *_ in Formatter().parse(pattern))
        yield from (Passage(f"engine/{key}", part) for part in parts)


def _patterns(language: Language) -> Iterator[tuple[str, str]]:
    hints = (key for key in language.messages if key.startswith("hint_"))
    tables = (
        {key: language.messages[key] for key in (*hints, *_MESSAGES.split())},
        {key: language.interface[key] for key in _LABELS.split()},
        {"name": language.name, "all_of": language.all_of},
        language.sentences,
        language.refusals,
        language.tactics,
        language.stats,
    )
    for table in tables:
        yield from ((key, each) for key, each in table.items() if key not in _TYPISTS_ONLY)
    for key, replies in language.shrugs.items():
        yield from ((key, reply) for reply in replies)
