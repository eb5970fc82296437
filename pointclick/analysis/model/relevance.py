"""Finds the variables that bear on getting about and finishing, and cuts scripts down to those."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import assert_never

from msgspec.structs import replace

from pointclick.analysis.model.variables import LEAD, Kind, Var, read_by
from pointclick.story import steps as s
from pointclick.story.conditions import ALWAYS
from pointclick.story.fighting import DIE_SIDES, INVESTIGATION, Result
from pointclick.story.verbs import Trigger, Verb
from pointclick.story.world import Choice, Dialogue, Item, Noun, Story, Thing, inside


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
        self.groups: list[list[Var]] = []
        """The tracked variables that each script or thing touches."""
        while True:
            before = len(self.tracked)
            self._survey()
            if len(self.tracked) == before:
                break

    def tracks(self, item: str) -> bool:
        return Var(Kind.ITEM, item) in self.tracked

    def counts(self, counter: str) -> bool:
        return Var(Kind.COUNTER, counter) in self.tracked

    def is_simply_taken(self, item: Item) -> bool:
        take = item.reactions.get(Trigger(Verb.TAKE))
        return take is None or only_gets(item.id, self.cut(take))

    def cut(self, script: s.Script) -> s.Script:
        return tuple(filter(None, map(self._cut_step, script)))

    def cut_fight(self, fight: s.Fight) -> s.Fight:
        afterwards = {result: self.cut(each) for result, each in fight.afterwards.items()}
        return replace(fight, afterwards=afterwards)

    def _cut_step(self, step: s.Step) -> s.Step | None:
        match step:
            case s.If() | s.Roll():
                then, otherwise = self.cut(step.then), self.cut(step.otherwise)
                return replace(step, then=then, otherwise=otherwise) if then or otherwise else None
            case s.Fight():
                return self.cut_fight(step)
            case s.Chance(lots):
                return self._cut_chance([replace(lot, do=self.cut(lot.do)) for lot in lots])
        written = self._written_by(step)
        return step if written is True or written in self.tracked else None

    @staticmethod
    def _cut_chance(lots: list[s.Lot]) -> s.Chance | None:
        """One blank that is always on offer stands for all the blanks."""
        prizes = [lot for lot in lots if lot.do]
        blank = next((lot for lot in lots if not lot.do and lot.when == ALWAYS), None)
        return s.Chance(tuple([*prizes, blank] if blank else lots)) if prizes else None

    def _written_by(self, step: s.Step) -> Var | bool:
        """True if the step always matters, and False if it never does."""
        match step:
            case s.SetFlag(flag) | s.ClearFlag(flag):
                return Var(Kind.FLAG, flag)
            case s.Add(counter):
                return Var(Kind.COUNTER, counter)
            case s.Get(item) | s.Lose(item):
                return Var(Kind.ITEM, item)
            case s.Place(id):
                return Var(Kind.ITEM, id) if id in self._story.items else True
            case s.Lead():
                return LEAD
            case s.Switch() | s.Go() | s.Follow() | s.Stay():
                return True
            case s.OpenDialogue() | s.Fight() | s.End() | s.If() | s.Roll() | s.Chance():
                return True
            case _ if isinstance(step, s.Showing | s.Together | s.Heal):
                return False
            case _:
                assert_never(step)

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
            for thing in room.things.values():
                self._survey_thing(thing, self._started_in.get(inside(room.id, thing.id), []))
        for dialogue in story.dialogues.values():
            self._survey_dialogue(dialogue)
        for fight in story.fights.values():
            for result in Result:
                self._note(self._touched(aftermath(story, fight, result)))
        loot = [Var(Kind.ITEM, id) for id, item in story.items.items() if item.loot]
        if story.monsters and self.tracked.intersection(loot):
            # Which piece a defeat spares depends on all the others.
            self._note(loot)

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

    def _survey_reactions(self, noun: Noun, presence: list[Var]) -> None:
        for trigger, script in noun.reactions.items():
            if kept := self.cut(script):
                used = [Var(Kind.ITEM, trigger.item)] if trigger.item else []
                self._note([*presence, *used, *self._touched(kept)])

    def _survey_dialogue(self, dialogue: Dialogue) -> None:
        self._note(self._touched(dialogue.do))
        for choice in dialogue.choices:
            spent = [Var(Kind.SPENT, choice.id, dialogue.id)] * self._spending_matters(
                choice, dialogue
            )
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
        for step in self.cut(script):
            self.has_party |= isinstance(step, s.Follow)
            if isinstance(written := self._written_by(step), Var):
                yield written
            for condition in s.conditions_in(step):
                yield from read_by(condition)
            if isinstance(step, s.Roll):
                yield from self._swaying(step.stat, step.target)
            for branch in () if isinstance(step, s.Fight) else s.branches_of(step):
                yield from self._touched(branch)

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


def aftermath(story: Story, fight: s.Fight, result: Result) -> s.Script:
    return story.monsters[fight.monster].afterwards[result] + fight.afterwards[result]


def only_gets(item: str, script: s.Script) -> bool:
    return len(script) == 1 and isinstance(script[0], s.Get) and script[0].item == item
