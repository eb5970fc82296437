"""Finds scripts that never finish, whichever way their branches go."""

from collections import defaultdict
from collections.abc import Iterator
from enum import Flag, auto
from typing import TypeAlias

from pointclick.story import steps as s
from pointclick.story.conditions import ALWAYS
from pointclick.story.problems import Problem
from pointclick.story.world import Story

_Jump: TypeAlias = s.Go | s.View | s.OpenDialogue


class _Exits(Flag):
    """The ways in which a script can finish."""

    NONE = 0
    RETURNS = auto()
    STOPS = auto()


def endless_scripts(story: Story) -> Iterator[Problem]:
    scripts: dict[_Jump, s.Script] = {
        **{s.Go(id): room.enter for id, room in story.rooms.items()},
        **{s.View(id): room.enter for id, room in story.rooms.items()},
        **{s.OpenDialogue(id): dialogue.do for id, dialogue in story.dialogues.items()},
    }
    exits = _exits_of_all(scripts)
    followed: set[_Jump] = set()
    for jump in (jump for jump in scripts if not exits[jump]):
        trail: list[_Jump] = []
        while jump not in followed:
            followed.add(jump)
            trail.append(jump)
            jump = next(
                onward for onward in _jumps_in(scripts[jump]) if not exits.get(onward, True)
            )
        if jump in trail:
            yield _problem(trail[trail.index(jump) :], story)


def _exits_of_all(scripts: dict[_Jump, s.Script]) -> dict[_Jump, _Exits]:
    """Starts from "nothing finishes", and gives way only as far as it must."""
    exits = dict.fromkeys(scripts, _Exits.NONE)
    callers: defaultdict[_Jump, list[_Jump]] = defaultdict(list)
    for jump, script in scripts.items():
        for onward in _jumps_in(script):
            callers[onward].append(jump)
    stale = list(scripts)
    while stale:
        jump = stale.pop()
        if (found := _exits_of(scripts[jump], exits)) != exits[jump]:
            exits[jump] = found
            stale += callers[jump]
    return exits


def _exits_of(script: s.Script, known: dict[_Jump, _Exits]) -> _Exits:
    stops = _Exits.NONE
    for step in script:
        exits = _exits_of_step(step, known)
        stops |= exits & _Exits.STOPS
        if _Exits.RETURNS not in exits:
            return stops
    return stops | _Exits.RETURNS


def _exits_of_step(step: s.Step, known: dict[_Jump, _Exits]) -> _Exits:
    match step:
        case s.Go() | s.View():
            return known.get(step, _Exits.RETURNS)
        case s.OpenDialogue():
            return _Exits.STOPS if known[step] else _Exits.NONE
        case s.End() | s.Fight():
            return _Exits.STOPS
    exits = _Exits.NONE
    may_run_none = isinstance(step, s.Chance) and all(lot.when != ALWAYS for lot in step.lots)
    for branch in s.branches_of(step) + ([()] if may_run_none else []) or [()]:
        exits |= _exits_of(branch, known)
    return exits


def _jumps_in(script: s.Script) -> Iterator[_Jump]:
    for step in script:
        if isinstance(step, _Jump):
            yield step
        elif not isinstance(step, s.Fight):
            for branch in s.branches_of(step):
                yield from _jumps_in(branch)


def _problem(cycle: list[_Jump], story: Story) -> Problem:
    owners = [
        story.dialogues[jump.dialogue]
        if isinstance(jump, s.OpenDialogue)
        else story.rooms[str(jump.room)]
        for jump in cycle
    ]
    route = " → ".join(f"`{owner.id}`" for owner in [*owners[:10], owners[0]])
    return Problem(
        owners[0].source, f"this script loops for ever ({route}); give it a way out with `if`"
    )
