"""Whole lists of commands, with nothing in them that could be left out."""

from collections.abc import Callable

from pointclick.analysis.budget import Budget
from pointclick.analysis.guide import Guide
from pointclick.analysis.rehearsal import Played, Rehearsal
from pointclick.analysis.study import Study
from pointclick.engine import rules
from pointclick.engine.state import State
from pointclick.story.world import Story

_LONGEST_DETOUR = 4
# Trimming costs the square of a list's length, so a very long one is only partly trimmed.
_MOST_REPLAYED = 40_000


def solve(story: Story, study: Study, seed: int) -> list[Played] | None:
    budget = study.graph.budget
    played = Guide(story, study.signposts, budget).walkthrough(rules.begin(story, seed).state)
    return played and tightened(story, played, lambda state: state.ending is not None, budget)


def tightened(
    story: Story, played: list[Played], is_goal: Callable[[State], bool], budget: Budget
) -> list[Played]:
    """Cuts out any short run of commands without which the rest still reach the goal."""
    index, replayed = len(played) - 1, 0
    while index >= 0 and replayed < _MOST_REPLAYED:
        budget.spend("trimming detours")
        for length in range(1, _LONGEST_DETOUR + 1):
            rest = _replayed(story, played[index].state, played[index + length :])
            replayed += len(rest or ())
            if rest is not None and is_goal(
                rest[-1].outcome.state if rest else played[index].state
            ):
                played = played[:index] + rest
                break
        index = min(index, len(played)) - 1
    return played


def _replayed(story: Story, state: State, played: list[Played]) -> list[Played] | None:
    """None as soon as one of the commands cannot be given."""
    rehearsal = Rehearsal(story, state)
    for command in (each.command for each in played):
        if rules.objection(story, rehearsal.state, command):
            return None
        rehearsal.play(command)
    return rehearsal.played
