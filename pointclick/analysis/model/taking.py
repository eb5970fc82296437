"""Finds the items that anyone can pick up once they are dropped, with nothing else happening.

The model need only know in which zone those lie, and not in which room.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from itertools import takewhile

from pointclick.analysis.model.relevance import only_gets
from pointclick.story import steps as s
from pointclick.story.conditions import OWN_FLAG, Flag, Not
from pointclick.story.verbs import Trigger, Verb
from pointclick.story.world import Story


def plain_items(story: Story, starts: Mapping[str, list[Hashable]]) -> Iterator[str]:
    """One that is guarded counts too, if the flags that first let it be taken stay set."""
    scripts = (*story.scripts(), tuple(story.fights.values()))
    gets = Counter(step.item for step in s.steps_of(s.Get, scripts))
    cleared = {step.flag for step in s.steps_of(s.ClearFlag, scripts)}
    for item in story.items.values():
        take = item.reactions.get(Trigger(Verb.TAKE), (s.Get(item.id, item.source),))
        ways = list(_flags_on_getting(item.id, take, frozenset()))
        is_hidden = any(each and each not in story.rooms for each in starts[item.id])
        if ways and len(ways) == gets[item.id] and not is_hidden:
            lasting = frozenset.intersection(*ways) - cleared
            take = _given({each for each in lasting if not each.startswith(OWN_FLAG)}, take)
        if only_gets(item.id, take):
            yield item.id


def _flags_on_getting(
    item: str, script: s.Script, known: frozenset[str]
) -> Iterator[frozenset[str]]:
    """For each step that gets it, some flags that are then sure to have been set."""
    for index, step in enumerate(script):
        match step:
            case s.SetFlag(flag):
                known |= {flag}
            case s.Get() if step.item == item:
                # Any other step might stop the script.
                rest = takewhile(lambda each: isinstance(each, s.SetFlag | s.Get), script[index:])
                yield known | {each.flag for each in rest if isinstance(each, s.SetFlag)}
            case s.If(Flag(flag), then, otherwise) | s.If(Not(Flag(flag)), otherwise, then):
                yield from _flags_on_getting(item, then, known | {flag})
                yield from _flags_on_getting(item, otherwise, known)
            case _:
                for branch in s.branches_of(step):
                    yield from _flags_on_getting(item, branch, known)


def _given(flags: set[str], script: s.Script) -> s.Script:
    """What is left to do while those flags are set."""

    def left_of(step: s.Step) -> s.Script:
        match step:
            case s.SetFlag(flag) if flag in flags:
                return ()
            case s.If(Flag(flag), then) | s.If(Not(Flag(flag)), _, then) if flag in flags:
                return _given(flags, then)
        return (step,)

    return tuple(each for step in script for each in left_of(step))
