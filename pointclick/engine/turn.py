"""One command's worth of change: runs scripts, and records what happens."""

from collections.abc import Iterator
from typing import assert_never

from msgspec.structs import replace

from pointclick.engine import events as e
from pointclick.engine.dice import Dice
from pointclick.engine.scope import choices_on_offer
from pointclick.engine.state import Encounter, State, Whereabouts
from pointclick.engine.truth import holds
from pointclick.engine.vitals import health, stat_of
from pointclick.story import steps as s
from pointclick.story.conditions import OWN_FLAG
from pointclick.story.fighting import DIE_SIDES, Result
from pointclick.story.problems import Source, fault
from pointclick.story.world import Ending, Story

MOST_JUMPS = 10_000
"""How often one command may enter a room or open a dialogue before it counts as endless."""


class Turn:
    def __init__(self, story: Story, state: State) -> None:
        self.story = story
        self.state = state
        self.beats: list[e.Beat] = []
        self.dice = Dice(state.seed, state.draws)
        self._running: list[Iterator[s.Step | e.Strand]] = []
        self._jumps = 0
        self.number = 0
        """The one that a `set` gave."""

    def tell(self, event: e.Event) -> None:
        if self.state.draws != self.dice.draws:
            self.state = replace(self.state, draws=self.dice.draws)
        self.beats.append(e.Beat(event, self.state))

    def change(self, event: e.Event, state: State) -> None:
        self.state = state
        self.tell(event)

    def move_item(self, item: str, holder: str | None, event: e.Event) -> None:
        others = {other: place for other, place in self.state.items.items() if other != item}
        self.change(event, replace(self.state, items={**others, item: holder}))

    def move_party(self, whereabouts: Whereabouts, event: e.Event) -> None:
        """Moves the active hero, and whoever is going with them."""
        state = self.state
        party = [*filter(state.is_here, state.party)] if state.hero in state.party else []
        moved = dict.fromkeys([state.hero, *party], whereabouts)
        self.change(event, replace(state, heroes=state.heroes | moved))

    def set_health(self, left: int, event: e.Event) -> None:
        hero = self.state.hero
        wounds = self.state.wounds | {hero: self.story.heroes[hero].hp - left}
        self.change(event, replace(self.state, wounds={k: n for k, n in wounds.items() if n}))

    def passes(self, stat: str, target: int) -> bool:
        bonus = stat_of(self.story, self.state, stat)
        self.tell(rolled := e.Rolled(stat, self.dice.roll(DIE_SIDES), bonus, target))
        return rolled.passed

    def quip(self, speaker: str, lines: tuple[str, ...]) -> None:
        """Says one of the lines. It draws nothing, so adding a joke changes no game."""
        if lines:
            mood = self.state.encounter.wounds if self.state.encounter else 0
            self.tell(s.Say(speaker, lines[(self.dice.draws + mood) % len(lines)]))

    def run(self, script: s.Script) -> None:
        self._running.append(iter(script))
        while self._running:
            step = next(self._running[-1], None)
            if step is None:
                self._running.pop()
            elif isinstance(step, e.Strand):
                self.tell(step)
            else:
                self._take(step)

    def describe_room(self) -> None:
        """Tells the narration in the room's `look`. Nobody asked, so its other steps do not run."""
        if self.state.scene is not None:
            look = self.story.rooms[self.state.scene].look
            self.tell(e.Described(tuple(self._narration(look))))

    def settle_fight(self, result: Result, is_scripted: bool = False) -> s.Script:
        """Returns what follows from that."""
        story, fight = self.story, self.state.encounter
        assert fight is not None
        settled = e.Settled(fight.monster, result, is_scripted)
        self.change(settled, replace(self.state, encounter=None))
        return story.aftermath(story.fights[fight.fight], result)

    def take_back_speech(self) -> list[e.Beat]:
        """Removes the lines that were told last, and returns them."""
        lines: list[e.Beat] = []
        while self.beats and isinstance(self.beats[-1].event, s.Narrate | s.Say):
            lines.append(self.beats.pop())
        return lines[::-1]

    def finish(self) -> e.Outcome:
        seen = filter(None, (self.state.room, self.state.view))
        self.state = replace(self.state, visited=self.state.visited.union(seen))
        if not choices_on_offer(self.story, self.state):
            self.state = replace(self.state, dialogue=None)
        rooms = {self.state.heroes[hero].room for hero in self.state.party}
        party = self.state.party if len(rooms) == 1 and None not in rooms else frozenset()
        self.state = replace(self.state, draws=self.dice.draws, party=party)
        return e.Outcome(self.state, tuple(self.beats))

    def _narration(self, script: s.Script) -> Iterator[str]:
        for step in script:
            if isinstance(step, s.Narrate):
                yield step.text
            elif isinstance(step, s.If):
                yield from self._narration(self._branch(step))

    def _branch(self, step: s.If) -> s.Script:
        return step.then if holds(step.condition, self.state) else step.otherwise

    def _take(self, step: s.Step) -> None:
        if holds(s.turns_away_if(step), self.state):
            self._close_view()
            self.state = replace(self.state, encounter=None)
        state = self.state
        match step:
            case s.Say(s.ACTIVE_HERO, text):
                self.tell(s.Say(state.hero, text))
            case s.SetFlag(flag) if flag.startswith(OWN_FLAG) and not self._in_an_area():
                pass
            case s.SetFlag(flag):
                self.change(e.Changed(), replace(state, flags=state.flags | {state.flag_key(flag)}))
            case s.ClearFlag(flag):
                self.change(e.Changed(), replace(state, flags=state.flags - {state.flag_key(flag)}))
            case s.Add(counter, amount):
                self._count(counter, state.counters[counter] + amount)
            case s.PutNumber(counter):
                self._count(counter, self.number)
            case s.Get(item):
                if not state.carries(item):
                    self.move_item(item, state.hero, e.Gained(item))
            case s.Lose(item):
                self.move_item(item, None, e.Changed())
            case s.Place(item, room) if item in state.items:
                self.move_item(item, room, e.Changed())
            case s.Place(hero, room):
                placed = {hero: replace(state.heroes[hero], room=room)}
                self.change(e.Changed(), replace(state, heroes=state.heroes | placed))
            case s.Switch(hero):
                if hero != state.hero:
                    self.change(e.Switched(), replace(state, hero=hero))
            case s.Lead(hero):
                self.change(e.Changed(), replace(state, lead=hero))
            case s.Go(room):
                self.move_party(Whereabouts(room, state.room), e.Arrived())
                self.describe_room()
                self._jump(self.story.rooms[room].enter, self.story.rooms[room].source)
            case s.View(room):
                if room is not None:
                    self.change(e.Viewed(), replace(state, view=room))
                    self.describe_room()
                    self._jump(self.story.rooms[room].enter, self.story.rooms[room].source)
            case s.If():
                self._running.append(iter(self._branch(step)))
            case s.Roll(stat, target, then, otherwise):
                self._running.append(iter(then if self.passes(stat, target) else otherwise))
            case s.Chance(lots):
                self._draw_lots([lot for lot in lots if holds(lot.when, state)])
            case s.Heal(amount):
                self._heal(amount)
            case s.Follow(hero):
                self.change(e.Changed(), replace(state, party=state.party | {state.hero, hero}))
            case s.Stay(hero):
                self.change(e.Changed(), replace(state, party=state.party - {hero}))
            case s.Fight(id, monster):
                self._running.clear()
                met = replace(state, dialogue=None, encounter=Encounter(id, monster))
                self.change(e.Met(monster), met)
                self.quip(monster, self.story.monsters[monster].greets)
            case s.EndFight(result):
                if state.encounter:
                    self._running.append(iter(self.settle_fight(result, is_scripted=True)))
            case s.OpenDialogue(id):
                self._running.clear()
                self.state = replace(state, dialogue=id, encounter=None)
                self._jump(self.story.dialogues[id].do, self.story.dialogues[id].source)
            case s.End(ending):
                self._running.clear()
                self.run(self.story.endings.get(ending, Ending()).do)
                self.change(e.Ended(ending), replace(state, ending=ending, dialogue=None))
            case s.Together(strands):
                parted = (each for strand in strands for each in (*strand, e.Strand.NEXT))
                self._running.append(iter((e.Strand.FIRST, *parted, e.Strand.JOINED)))
            case _ if isinstance(step, s.Showing):
                self.tell(step)
            case _:
                assert_never(step)

    def _close_view(self) -> None:
        if view := self.state.view:
            self.change(e.Viewed(), replace(self.state, view=None))
            for step in self.story.rooms[view].closing:
                self._take(step)

    def _count(self, counter: str, number: int) -> None:
        bounded = {counter: max(0, min(self.story.counters[counter], number))}
        self.change(e.Changed(), replace(self.state, counters=self.state.counters | bounded))

    def _in_an_area(self) -> bool:
        return self.story.plan_around(self.state.room) is not None

    def _draw_lots(self, lots: list[s.Lot]) -> None:
        if lots:
            lot = self.dice.pick_weighted(lots, [lot.weight for lot in lots])
            self._running.append(iter(lot.do))

    def _heal(self, amount: int) -> None:
        hero = self.state.hero
        if amount := min(amount, self.state.wounds.get(hero, 0)):
            self.set_health(health(self.story, self.state, hero) + amount, e.Healed(amount))

    def _jump(self, script: s.Script, source: Source) -> None:
        self._jumps += 1
        if self._jumps > MOST_JUMPS:
            raise fault(source, "this script loops for ever; give it a way out with `if`")
        self._running.append(iter(script))
