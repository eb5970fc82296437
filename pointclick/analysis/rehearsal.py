"""Plays commands ahead in the real engine, where the dice are already decided."""

from collections import deque
from collections.abc import Callable, Iterable

from msgspec import Struct

from pointclick.engine import events as e
from pointclick.engine import rules
from pointclick.engine.commands import Act, Choose, Command, SetGentle
from pointclick.engine.scope import potions
from pointclick.engine.state import State
from pointclick.story.fighting import Result, Tactic
from pointclick.story.verbs import Verb
from pointclick.story.world import Story

_MOST_FIGHT_STATES = 400
_SURE_TACTICS = {Result.BEFRIENDED: Tactic.TALK, Result.FLED: Tactic.RUN, Result.WON: Tactic.FIGHT}


class Played(Struct, frozen=True):
    """A command, and the state that it was given in."""

    state: State
    command: Command
    outcome: e.Outcome


class Rehearsal:
    def __init__(self, story: Story, state: State) -> None:
        self.story = story
        self.state = state
        self.played: list[Played] = []

    def play(self, *commands: Command) -> None:
        for command in commands:
            outcome = rules.perform(self.story, self.state, command)
            self.played.append(Played(self.state, command, outcome))
            self.state = outcome.state

    def search(
        self,
        options: Callable[[State], Iterable[Command]],
        is_goal: Callable[[e.Outcome], bool],
        key: Callable[[State], object],
        most: int,
    ) -> bool:
        """Plays the fewest commands that reach the goal, if they are found among `most` states."""
        queue: deque[tuple[State, tuple[Command, ...]]] = deque([(self.state, ())])
        seen = {key(self.state)}
        while queue and len(seen) <= most:
            state, commands = queue.popleft()
            for command in options(state):
                outcome = rules.perform(self.story, state, command)
                if is_goal(outcome):
                    self.play(*commands, command)
                    return True
                if key(outcome.state) not in seen:
                    seen.add(key(outcome.state))
                    queue.append((outcome.state, (*commands, command)))
        return False

    def settle_fight(self, tries: list[Command], *wanted: Result) -> bool:
        """By skill if that can be done, and otherwise with gentle fights on for one round."""
        fight = self.state.encounter
        assert fight is not None

        def options(state: State) -> list[Command]:
            drinks = (Act(Verb.USE, potion) for potion in potions(self.story, state))
            going_on = state.encounter and state.encounter.fight == fight.fight
            return [*tries, *drinks] if going_on else []

        def key(state: State) -> object:
            return state.encounter, state.draws, state.wounds.get(state.hero), len(state.bag)

        if wanted == (Result.LOST,) and self.state.gentle:
            self.play(SetGentle(False))
        if self.search(options, lambda each: result_of(each) in wanted, key, _MOST_FIGHT_STATES):
            return True
        if wanted[0] in _SURE_TACTICS:
            self.play(SetGentle(True), choosing(_SURE_TACTICS[wanted[0]]), SetGentle(False))
        return wanted[0] in _SURE_TACTICS


def result_of(outcome: e.Outcome) -> Result | None:
    events = (beat.event for beat in outcome.beats)
    return next((each.result for each in events if isinstance(each, e.Settled)), None)


def choosing(tactic: Tactic) -> Choose:
    return Choose(list(Tactic).index(tactic) + 1)
