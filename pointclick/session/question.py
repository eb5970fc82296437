"""What the game is waiting for an answer to, kept by id so that it can be said again."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from pointclick.engine import events as e
from pointclick.engine.state import State
from pointclick.engine.truth import holds
from pointclick.story import steps as s
from pointclick.story.world import Story

_MOST_LINES = 4


class Quote(Struct, frozen=True):
    """`line` is a key of `Story.lines`. Narration has no `speaker`."""

    line: str
    speaker: str | None = None


def question_after(outcome: e.Outcome, story: Story) -> tuple[Quote, ...]:
    """What the open dialogue said as it opened, or else the line that led into it."""
    dialogue = outcome.state.dialogue
    told = [
        (beat.event, beat.state.dialogue == dialogue)
        for beat in outcome.beats
        if dialogue and isinstance(beat.event, s.Narrate | s.Say)
    ]
    said = [step for step, is_its_own in told if is_its_own] or [step for step, _ in told[-1:]]
    ids = {text: id for id, text in story.lines.items()} if said else {}
    return tuple(
        Quote(ids[step.text], step.speaker if isinstance(step, s.Say) else None)
        for step in said[-_MOST_LINES:]
        if step.text in ids
    )


def asked_again(question: Iterable[Quote], state: State, story: Story) -> list[e.Event]:
    """The question, the monster that is waiting, or the ending."""
    if state.ending is not None:
        return [e.Ended(state.ending)]
    if state.encounter:
        return [e.Met(state.encounter.monster)]
    if state.dialogue is None:
        return []
    quoted: list[e.Event] = [
        s.Say(each.speaker, text) if each.speaker else s.Narrate(text)
        for each in question
        if (text := story.lines.get(each.line))
        if each.speaker is None or story.has_speaker(each.speaker)
    ]
    # Format 1 kept no question, and an edit may have reworded one.
    return quoted or list(_speech(story.dialogues[state.dialogue].do, state))[-_MOST_LINES:]


def _speech(script: s.Script, state: State) -> Iterator[e.Event]:
    for step in script:
        match step:
            case s.Say(s.ACTIVE_HERO, text):
                yield s.Say(state.hero, text)
            case s.Say() | s.Narrate():
                yield step
            case s.If(condition, then, otherwise):
                yield from _speech(then if holds(condition, state) else otherwise, state)
