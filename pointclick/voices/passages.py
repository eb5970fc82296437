"""Finds the texts of a story that can be heard, as they were written."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from pointclick.story.staging import Mood
from pointclick.story.steps import (
    ACTIVE_HERO,
    Hint,
    Narrate,
    Say,
    Script,
    Together,
    branches_of,
    steps_of,
)
from pointclick.story.world import Dialogue, Noun, Story, Thing


class Passage(Struct, frozen=True):
    """`place` says whose it is, such as `jetty/gull/look`. It is no matter what else is there."""

    place: str
    text: str
    speaker: str | None = None
    before: "Passage | None" = None
    mood: str = ""


def passages_of(story: Story) -> Iterator[Passage]:
    """Speech, narration, the choices that a hero says, and the endings."""
    for place, script, before in _scripts(story):
        if before and before.speaker and before.place == place:
            yield before
        yield from _Reading(place, before).through(script)
    for id, monster in story.monsters.items():
        quips = (*monster.greets, *monster.rebuffs, *monster.taunts)
        yield from (Passage(f"{id}/quips", text, id) for text in quips)
        blows = (*monster.when_hit, *monster.when_hitting)
        yield from (Passage(f"{id}/blows", text) for text in blows)
    for id, ending in story.endings.items():
        yield Passage(f"ending/{id}/text", ending.text)
    yield from (Passage("epilogue", card.text) for card in story.epilogue)


def hints_of(story: Story) -> Iterator[Passage]:
    for place, script, _ in _scripts(story):
        yield from (Passage(f"{place}/hint", hint.text) for hint in steps_of(Hint, [script]))


def things_of(story: Story) -> Iterator[tuple[str, Thing]]:
    """Each with its place."""
    for room in story.written_rooms():
        yield from ((f"{room.id}/{id}", thing) for id, thing in room.things.items())
    for area in story.areas.values():
        things = {**area.exits, "lock": area.lock}
        yield from ((f"{area.id}/{id}", thing) for id, thing in things.items())
    yield from ((id, monster.foe) for id, monster in story.monsters.items())


def _scripts(story: Story) -> Iterator[tuple[str, Script, Passage | None]]:
    """Each with its place, and any line that leads into it."""
    plain: dict[str, Script] = {"start": story.start}
    for room in story.written_rooms():
        plain |= {f"{room.id}/look": room.look, f"{room.id}/enter": room.enter}
    nouns: Iterable[tuple[str, Noun]] = (*story.heroes.items(), *story.items.items())
    for place, noun in (*things_of(story), *nouns):
        for trigger, script in noun.reactions.items():
            key = f"{place}/{' '.join(filter(None, trigger))}"
            plain[key] = plain.get(key, ()) + script
        if isinstance(noun, Thing) and noun.door:
            plain[f"{place}/locked"] = noun.door.locked
    for id, area in story.areas.items():
        plain |= {f"{id}/locked": area.locked, f"{id}/unlocked": area.unlocked}
    for id, monster in story.monsters.items():
        plain |= {f"{id}/{result}": script for result, script in monster.afterwards.items()}
    plain |= {f"timer/{timer.id}": timer.do for timer in story.timers}
    plain |= {f"ending/{id}": ending.do for id, ending in story.endings.items()}
    yield from ((place, script, None) for place, script in plain.items())
    for dialogue in story.dialogues.values():
        yield from _talk(dialogue)


def _talk(dialogue: Dialogue) -> Iterator[tuple[str, Script, Passage | None]]:
    place = f"dialogue/{dialogue.id}"
    yield place, dialogue.do, None
    question = [None, *_Reading(place, None).through(dialogue.do)][-1]
    for choice in dialogue.choices:
        answer = Passage(f"{place}/{choice.id}", choice.say, ACTIVE_HERO, question)
        yield answer.place, choice.do, question if choice.silent else answer


class _Reading:
    """Goes through a script, minding the last line and how everyone feels."""

    def __init__(self, place: str, last: Passage | None) -> None:
        self._place, self._last = place, last
        self._moods: dict[str, str] = {}

    def through(self, script: Script) -> Iterator[Passage]:
        for step in script:
            if isinstance(step, Say | Narrate):
                speaker = step.speaker if isinstance(step, Say) else None
                mood = self._moods.get(speaker or "", "")
                self._last = Passage(self._place, step.text, speaker, self._last, mood)
                yield self._last
            elif isinstance(step, Mood):
                self._moods = self._moods | {step.actor: step.mood}
            elif isinstance(step, Together):
                yield from self.through(sum(step.strands, ()))
            else:
                yield from self._through_each(branches_of(step))

    def _through_each(self, branches: list[Script]) -> Iterator[Passage]:
        last, moods = self._last, self._moods
        for branch in filter(None, branches):
            self._last, self._moods = last, moods
            yield from self.through(branch)
        self._moods = moods
