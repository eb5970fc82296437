"""The verdict by trying every command, under every throw of chance, in the real engine."""

import re
from collections import defaultdict
from itertools import product
from unittest import mock

from msgspec.structs import replace

from pointclick.engine import clicks, rules, scope
from pointclick.engine.commands import (
    Act,
    Apply,
    Choose,
    CloseView,
    LookAround,
    SetGentle,
    SwitchTo,
    Wait,
)
from pointclick.story.verbs import REACTION_VERBS, Trigger, Verb
from pointclick.story.world import Hero, Item, inside

VERBS = [Verb.TAKE, Verb.DROP, Verb.GO, Verb.OPEN, Verb.PUSH, Verb.SEARCH, Verb.USE]


class TooBigError(Exception):
    pass


class LoadedDice:
    """Follows a list of picks, and notes the other lists that it could have followed."""

    draws = 0

    def __init__(self, picks, untried):
        self.picks, self.untried, self.made = picks, untried, []

    def pick(self, options):
        if len(self.made) < len(self.picks):
            self.made.append(self.picks[len(self.made)])
        else:
            self.untried += ([*self.made, n] for n in range(1, len(options)))
            self.made.append(0)
        if len(self.made) > 12:
            raise TooBigError
        return options[self.made[-1]]

    def pick_weighted(self, options, _weights):
        return self.pick(options)

    def roll(self, sides):
        return self.pick([1, sides])

    def passes(self, odds):
        return self.pick([False] * (odds < 1) + [True] * (odds > 0))


class BruteForce:
    def __init__(self, story, most):
        self.story = story
        # Footprints and counters that no condition asks about would only multiply the states.
        written = repr(
            [
                story.start,
                story.rooms,
                story.items,
                story.heroes,
                story.dialogues,
                story.monsters,
                story.timers,
            ]
        )
        self.counts = "Compare(" in written
        self.asked = {
            kind: {*re.findall(rf"{kind}\(room='(.*?)'", written)}
            for kind in ("Visited", "CameFrom")
        }
        with mock.patch("pointclick.engine.turn.Dice", lambda *_: self.dice):
            self.explore(most)
        self.alive = {key for key, state in self.states.items() if state.ending}
        for key in (found := list(self.alive)):
            found += self.sources[key] - self.alive
            self.alive |= self.sources[key]
        self.verdict = (
            "proved"
            if len(self.alive) == len(self.states)
            else "dead_end"
            if self.alive
            else "unwinnable"
        )

    def is_dead(self, state):
        return self.key_of(state) in self.states and self.key_of(state) not in self.alive

    def key_of(self, state):
        came = self.asked["CameFrom"]
        return (
            *(
                state.hero,
                state.lead,
                state.flags,
                state.spent,
                state.party,
                state.dialogue,
                state.view,
            ),
            *(state.encounter, state.ending, bool(state.encounter) and state.gentle),
            state.visited & self.asked["Visited"],
            *((at.room, at.came_from in came and at.came_from) for at in state.heroes.values()),
            *(
                *sorted(state.items.items()),
                *(state.counters.values() if self.counts else ()),
                *sorted(state.wounds.items()),
            ),
        )

    def explore(self, most):
        self.sources = defaultdict(set)
        self.states = {self.key_of(each): each for each in self.outcomes(rules.begin, 0)}
        for state in (queue := list(self.states.values())):
            if len(queue) > most:
                raise TooBigError
            here = self.key_of(state)
            for command in worth_trying(self.story, state):
                for after in self.outcomes(rules.perform, state, command):
                    if (key := self.key_of(after)) not in self.states:
                        self.states[key] = after
                        queue.append(after)
                    self.sources[key].add(here)

    def outcomes(self, act, *arguments):
        untried = [[]]
        while untried:
            self.dice = LoadedDice(untried.pop(), untried)
            state = act(self.story, *arguments).state
            yield replace(state, draws=0, gentle=state.gentle and bool(state.encounter))


def worth_trying(story, state):
    """`commands_in`, less those that have no reaction and no default, and are only refused."""
    if state.ending or state.is_choosing:
        yield from commands_in(story, state)
        return
    bag = scope.items_carried(story, state)
    yield from (LookAround(), *hands_on_commands(story, state))
    yield from (SwitchTo(hero) for hero in story.heroes.values() if hero.id != state.hero)
    for target in scope.in_reach(story, state):
        verbs = {verb for verb in REACTION_VERBS if Trigger(verb) in target.reactions}
        if isinstance(target, Item):
            verbs |= {Verb.DROP if target in bag else Verb.TAKE, *[Verb.USE] * target.heals}
        elif not isinstance(target, Hero):
            verbs |= {Verb.GO, Verb.OPEN} if target.door else set()
            verbs |= {Verb.SEARCH} if state.held_by(inside(state.scene, target.id)) else set()
        yield from (Act(verb, target) for verb in sorted(verbs))
        for item, verb in product(bag, (Verb.USE, Verb.GIVE)):
            is_answered = (
                Trigger(verb, item.id) in target.reactions
                or Trigger(verb, target.id) in item.reactions
            )
            if is_answered or (verb is Verb.GIVE and isinstance(target, Hero)):
                yield Apply(verb, item, target)


def hands_on_commands(story, state):
    timers = scope.running_timers(story, state)
    yield from [CloseView()] * bool(state.view)
    yield from (Wait(id) for id in [None] * bool(timers) + [each.id for each in timers])
    for thing in scope.things_here(story, state):
        yield from clicks.tool_commands(thing, story, state)
        for number in range(story.counters[thing.sets] + 1) if thing.sets else ():
            yield Act(Verb.SET, thing, number)


def commands_in(story, state):
    choices = [Choose(n + 1) for n in range(scope.choice_count(story, state))]
    if state.encounter:
        drinks = (Act(Verb.USE, each) for each in scope.potions(story, state))
        foe, bag = scope.foe(story, state), scope.items_carried(story, state)
        tries = (Apply(verb, item, foe) for verb in (Verb.USE, Verb.GIVE) for item in bag)
        return [*choices, *drinks, *tries, SetGentle(not state.gentle)]
    if state.ending or state.is_choosing:
        return choices
    targets = scope.in_reach(story, state)
    return [
        LookAround(),
        *hands_on_commands(story, state),
        *map(SwitchTo, story.heroes.values()),
        *(Act(verb, target) for verb in VERBS for target in targets),
        *(
            Apply(verb, item, target)
            for verb in (Verb.USE, Verb.GIVE)
            for item in scope.items_carried(story, state)
            for target in targets
        ),
    ]
