"""Finds the variables that bear on getting about and finishing, and cuts scripts down to those."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from functools import partial
from typing import get_args

from msgspec.structs import replace

from pointclick.analysis.model.sourceless import are_alike, without_sources
from pointclick.analysis.model.variables import Kind, Var, read_by
from pointclick.story import steps as s
from pointclick.story.conditions import ALWAYS
from pointclick.story.fighting import DIE_SIDES, INVESTIGATION, Result
from pointclick.story.verbs import Trigger, Verb
from pointclick.story.world import Choice, Dialogue, Item, Monster, Noun, Story, Thing, inside

_IDLE = frozenset(get_args(s.Idle))


class Relevance:
    """`tracked` grows until no kept step depends on anything outside it."""

    def __init__(self, story: Story, starts: Mapping[str, list[Hashable]]) -> None:
        self._story = story
        self.starts = starts
        self._started_in: defaultdict[Hashable, list[Item]] = defaultdict(list)
        for id, places in starts.items():
            for place in places:
                self._started_in[place].append(story.items[id])
        self.tracked: set[Var] = set()
        self.has_party = False
        self.views: set[str] = set()
        """The close-ups in which something can matter. Opening any other is like closing one."""
        self._viewed = story.viewed_rooms()
        self._placings = s.steps_of(s.Place, story.scripts())
        self._entered = _rooms_entered(story, self._placings)
        self.groups: list[list[Var]] = []
        """The tracked variables that each script or thing touches."""
        while True:
            before = len(self.tracked), len(self.views)
            self._survey()
            self.views.update(filter(self._has_a_bearing, self._viewed))
            if (len(self.tracked), len(self.views)) == before:
                break

    def tracks(self, item: str) -> bool:
        return Var(Kind.ITEM, item) in self.tracked

    def counts(self, counter: str) -> bool:
        return Var(Kind.COUNTER, counter) in self.tracked

    def can_be_stood_in(self, room: str) -> bool:
        """A close-up with a door may have been a room when a game was saved."""
        has_a_door = any(thing.door for thing in self._story.rooms[room].things.values())
        return room in self._entered or room not in self._viewed or has_a_door

    def is_simply_taken(self, item: Item) -> bool:
        take = item.reactions.get(Trigger(Verb.TAKE))
        return take is None or only_gets(item.id, self.cut(take))

    def cut(self, script: s.Script) -> s.Script:
        rules = [step for step in script if type(step) not in _IDLE]
        return tuple(filter(None, map(self._cut_step, rules)))

    def cut_reaction(self, script: s.Script) -> s.Script:
        """One that at most closes a close-up does what the player can do anyway."""
        kept = self.cut(script)
        return kept if kept and any(each != s.View(None) for each in _effects(kept)) else ()

    def cut_parley(self, monster: Monster, script: s.Script) -> s.Script:
        """A monster's reaction that only ends the fight may do what some tactic can do anyway."""
        kept, story = self.cut(script), self._story
        fights = [each for each in story.fights.values() if each.monster == monster.foe.id]

        def outcomes(result: Result) -> object:
            return without_sources([self.cut(story.aftermath(each, result)) for each in fights])

        def is_needed(step: s.Step) -> bool:
            if not isinstance(step, s.EndFight):
                return True
            is_sure = monster.listens_by_chance or step.result is not Result.BEFRIENDED
            return not (
                is_sure or outcomes(step.result) in map(outcomes, (Result.WON, Result.FLED))
            )

        return kept if any(map(is_needed, _effects(kept))) else ()

    def cut_fight(self, fight: s.Fight) -> s.Fight:
        afterwards = {result: self.cut(each) for result, each in fight.afterwards.items()}
        return replace(fight, afterwards=afterwards)

    def _cut_step(self, step: s.Step) -> s.Step | None:
        match step:
            case s.If() | s.Roll():
                then, otherwise = self.cut(step.then), self.cut(step.otherwise)
                if isinstance(step, s.If) and then and are_alike(then, otherwise):
                    # Its branches differ only in what they show, so its condition does not matter.
                    return s.If(ALWAYS, then, ())
                return replace(step, then=then, otherwise=otherwise) if then or otherwise else None
            case s.Fight():
                return self.cut_fight(step)
            case s.View(room) if room not in self.views:
                return s.View(None)
            case s.Chance(lots):
                return self._cut_chance([replace(lot, do=self.cut(lot.do)) for lot in lots])
        written = self._written_by(step)
        return step if written is None or written in self.tracked else None

    @staticmethod
    def _cut_chance(lots: list[s.Lot]) -> s.Chance | None:
        """One blank that is always on offer stands for all the blanks."""
        prizes = [lot for lot in lots if lot.do]
        blank = next((lot for lot in lots if not lot.do and lot.when == ALWAYS), None)
        return s.Chance(tuple([*prizes, blank] if blank else lots)) if prizes else None

    def _written_by(self, step: s.Step) -> Var | None:
        if isinstance(step, s.Place) and step.item_or_hero in self._story.items:
            return Var(Kind.ITEM, step.item_or_hero)
        written = s.written_by(step)
        return Var(Kind[written[0]], written[1]) if written else None

    def _survey(self) -> None:
        story, self.groups = self._story, []
        self._note(self._touched(story.start))
        for hero in story.heroes.values():
            self._note(read_by(hero.playable))
            self._survey_reactions(hero, [])
        for item in story.items.values():
            self._survey_reactions(item, [Var(Kind.ITEM, item.id)])
        for room in story.rooms.values():
            self._note(self._touched(room.enter))
            self._note(self._touched(room.look))
            self._note(self._touched(room.closing))
            for thing in room.things.values():
                self._survey_thing(thing, self._started_in.get(inside(room.id, thing.id), []))
        for dialogue in story.dialogues.values():
            self._survey_dialogue(dialogue)
        for fight in story.fights.values():
            for result in Result:
                self._note(self._touched(story.aftermath(fight, result)))
        for monster in story.monsters.values():
            self._survey_reactions(monster.foe, [], partial(self.cut_parley, monster))
        for timer in (each for each in story.timers if self.cut_reaction(each.do)):
            self._note([*read_by(timer.when), *self._touched(timer.do)])
        loot = [Var(Kind.ITEM, id) for id, item in story.items.items() if item.loot]
        if story.monsters and self.tracked.intersection(loot):
            # Which piece a defeat spares depends on all the others.
            self._note(loot)

    def _has_a_bearing(self, view: str) -> bool:
        room = self._story.rooms[view]
        places = [view, *(inside(view, id) for id in room.things)]
        items = [item.id for place in places for item in self._started_in.get(place, [])]
        items += (each.item_or_hero for each in self._placings if each.room == view)
        return (
            view in self._entered
            or Var(Kind.VISITED, view) in self.tracked
            or any(map(self.tracks, items))
            or any(thing.door for thing in room.things.values())
            or any(map(self.cut_reaction, room.scripts()))
        )

    def _survey_thing(self, thing: Thing, hidden: list[Item]) -> None:
        presence = [*read_by(thing.when)]
        self._survey_reactions(thing, presence)
        if thing.door:
            self._note([*presence, *read_by(thing.door.needs), *self._touched(thing.door.locked)])
        # Its items are found in turn, and its own `search` waits until they all have been.
        own_search = thing.reactions.get(Trigger(Verb.SEARCH), ())
        if hidden and (self.cut(own_search) or any(self.tracks(item.id) for item in hidden)):
            self._note([*(Var(Kind.ITEM, item.id) for item in hidden), *presence])
            for item in hidden:
                self._note(self._swaying(INVESTIGATION, item.difficulty))

    def _survey_reactions(
        self, noun: Noun, presence: list[Var], cut: Callable[[s.Script], s.Script] | None = None
    ) -> None:
        for trigger, script in noun.reactions.items():
            if kept := (cut or self.cut_reaction)(script):
                used = [Var(Kind.ITEM, trigger.item)] if trigger.item else []
                self._note([*presence, *used, *self._touched_by(kept)])

    def _survey_dialogue(self, dialogue: Dialogue) -> None:
        self._note(self._touched(dialogue.do))
        for choice in dialogue.choices:
            is_spent = self._spending_matters(choice, dialogue)
            spent = [Var(Kind.SPENT, choice.id, dialogue.id)] if is_spent else []
            self._note([*spent, *read_by(choice.when), *self._touched(choice.do)])

    def _spending_matters(self, choice: Choice, dialogue: Dialogue) -> bool:
        """Not if it is small talk, in a conversation that can always be left."""
        if not choice.once:
            return False
        kept = self.cut(choice.do)
        loops_back = kept == (s.OpenDialogue(dialogue.id),) and not self.cut(dialogue.do)
        can_leave = any(
            not each.once and each.when == ALWAYS and not self.cut(each.do)
            for each in dialogue.choices
        )
        return not (can_leave and (loops_back or not kept))

    def _touched(self, script: s.Script) -> Iterator[Var]:
        return self._touched_by(self.cut(script))

    def _touched_by(self, kept: s.Script) -> Iterator[Var]:
        for step in kept:
            self.has_party |= isinstance(step, s.Follow)
            if written := self._written_by(step):
                yield written
            for condition in s.conditions_in(step):
                yield from read_by(condition)
            if isinstance(step, s.Roll):
                yield from self._swaying(step.stat, step.target)
            for branch in () if isinstance(step, s.Fight) else s.branches_of(step):
                yield from self._touched_by(branch)

    def _swaying(self, stat: str, target: int) -> list[Var]:
        """The items that decide whether a roll can pass, or can fail. Most rolls can do both."""
        bonuses = {
            id: item.stats[stat] for id, item in self._story.items.items() if stat in item.stats
        }
        bases = [hero.stats.get(stat, 0) for hero in self._story.heroes.values()]
        least = min(bases) + sum(n for n in bonuses.values() if n < 0)
        most = max(bases) + sum(n for n in bonuses.values() if n > 0)
        is_open = most + 1 < target <= least + DIE_SIDES
        return [] if is_open else [Var(Kind.ITEM, id) for id in bonuses]

    def _note(self, variables: Iterable[Var]) -> None:
        group = list(dict.fromkeys(variables))
        self.tracked.update(group)
        self.groups.append(group)


def _effects(script: s.Script) -> Iterator[s.Step]:
    return (each for each in s.every_step(script) if not isinstance(each, s.If | s.Roll | s.Chance))


def _rooms_entered(story: Story, placings: list[s.Place]) -> set[str | None]:
    things = (thing for room in story.rooms.values() for thing in room.things.values())
    return {
        story.safe_room,
        *(hero.room for hero in story.heroes.values()),
        *(thing.door.to for thing in things if thing.door),
        *(each.room for each in s.steps_of(s.Go, story.scripts())),
        *(each.room for each in placings if each.item_or_hero in story.heroes),
    }


def only_gets(item: str, script: s.Script) -> bool:
    return len(script) == 1 and isinstance(script[0], s.Get) and script[0].item == item
