"""Faults in a story that loads. Each check is one function, and none stops another."""

from collections.abc import Iterable, Iterator

from pointclick.analysis import loops, map_lint
from pointclick.analysis.staging_lint import lint_staging
from pointclick.story.problems import Problem, warning
from pointclick.story.steps import OpenDialogue, Script, SetFlag, steps_of
from pointclick.story.world import Dialogue, Story


def lint(story: Story, is_whole: bool) -> Iterator[Problem]:
    """Where part of a story could not be read, nothing is said to be unused."""
    yield from loops.endless_scripts(story)
    viewed = story.viewed_rooms()
    for room in story.written_rooms():
        yield from map_lint.lint_map(room, room.id in viewed)
    if is_whole:
        yield from lint_staging(story)
        yield from _flags_never_set(story)
        for id, dialogue in unused_dialogues(story).items():
            mend = f"add `dialogue: {id}` to a script"
            yield warning(dialogue.source, f"the dialogue `{id}` is never used; {mend}")


def _flags_never_set(story: Story) -> Iterator[Problem]:
    ever_set = {step.flag for step in steps_of(SetFlag, story.scripts())}
    for flag, source in story.flags.items():
        if flag not in ever_set:
            yield warning(source, f"the flag `{flag}` is never set; add `set: {flag}` to a script")


def unused_dialogues(story: Story) -> dict[str, Dialogue]:
    unused = dict(story.dialogues)
    opened = _dialogues_opened_by(story.scripts_outside_dialogues())
    while opened:
        if dialogue := unused.pop(opened.pop(), None):
            opened += _dialogues_opened_by(dialogue.scripts())
    return unused


def _dialogues_opened_by(scripts: Iterable[Script]) -> list[str]:
    return [step.dialogue for step in steps_of(OpenDialogue, scripts)]
