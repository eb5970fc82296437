"""Everything that a player can do, each as a relation between states. Mirrors `engine.rules`."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from msgspec import Struct

from pointclick.analysis.budget import Budget
from pointclick.analysis.model.bits import Relation, Set
from pointclick.analysis.model.deeds import ChanceEvent, Deed, Pick, Settle
from pointclick.analysis.model.item_transfers import ItemTransfers
from pointclick.analysis.model.space import Fighting, Space, Talking
from pointclick.analysis.model.symbolic_state import SymbolicState
from pointclick.analysis.model.symbolic_turn import SymbolicTurn
from pointclick.analysis.model.variables import ENDED, HERO, PENDING, VIEW, Kind, Var
from pointclick.engine.commands import CloseView, LookAround, Wait
from pointclick.engine.references import Order, TargetRef
from pointclick.story import steps as s
from pointclick.story.fighting import INVESTIGATION, Result
from pointclick.story.problems import Source
from pointclick.story.verbs import Trigger, Verb
from pointclick.story.world import Item, Target, Thing, inside


class Move(Struct, frozen=True, eq=False):
    """It `idles` where it may change nothing, `travel`s where it only gets the heroes about, and
    is an `advance` where it does more."""

    deed: Deed
    source: Source
    possible: Set
    idles: Set
    travel: Relation | None
    advance: Relation | None
    reached: dict[s.Step, Set]
    runaway: Set


class Moves:
    def __init__(self, space: Space, budget: Budget) -> None:
        self._space, self._story, self._budget = space, space.story, budget
        self._now = SymbolicState(space)
        self.idle = self._now.is_(PENDING, None) & self._now.is_(ENDED, False)
        self.transfers = ItemTransfers(self._now, self.idle)
        self.all: list[Move] = []
        with self._move(
            ChanceEvent("the opening"), Source("scenes"), space.bits.everything
        ) as frame:
            frame.run(self._story.start, space.bits.everything)
        self.opening = self.all.pop()
        self._add_heroes()
        self._add_rooms()
        for item in space.items:
            self._add_item(self._story.items[item])
        self._add_dialogues()
        self._add_fights()
        self._add_timers()
        for lair in space.essence.lairs:
            there = self.idle & space.bits.any_of(map(self._now.in_room, lair.rooms))
            with self._move(ChanceEvent(f"a defeat in `{lair.area}`"), lair.source, there) as frame:
                frame.wake(there)

    @contextmanager
    def _move(self, deed: Deed, source: Source, possible: Set) -> Iterator[SymbolicTurn]:
        self._budget.spend("reading scripts", source)
        bits, frame = self._space.bits, SymbolicTurn(self._space, self._budget)
        yield frame
        frame.finish(possible)
        changed = [var for var, word in frame.changed.items() if word != bits.now[var]]
        effects = bits.all_of(bits.alike(bits.next[var], frame.changed[var]) for var in changed)
        coins = bits.all_of(frame.coins)
        pairs = (possible & ~frame.runaway & effects).exists(coins)
        control = [var for var in changed if var.is_control]
        data = [var for var in changed if not var.is_control]
        travel = (pairs & bits.unchanged(data)).exists(bits.twins(data)) & ~bits.unchanged(control)
        advance = pairs & ~bits.unchanged(data)
        self.all.append(
            Move(
                deed,
                source,
                possible,
                (pairs & bits.unchanged(changed)).exists(bits.twins(changed)),
                Relation(bits, travel, control) if travel.satisfiable() else None,
                Relation(bits, advance, changed) if advance.satisfiable() else None,
                dict(frame.reached),
                frame.runaway,
            )
        )

    def _add_script(self, deed: Deed, source: Source, when: Set, script: s.Script) -> None:
        if script and (possible := self.idle & when).satisfiable():
            with self._move(deed, source, possible) as frame:
                frame.run(script, possible)

    def _add_heroes(self) -> None:
        now = self._now
        for id, hero in self._story.heroes.items():
            on_stage, is_active = ~now.is_(Var(Kind.ROOM, id), None), now.is_(HERO, id)
            playable = on_stage & ~is_active & now.holds(hero.playable)
            ref = TargetRef("hero", id)
            self._add_script(Order(None, ref), hero.source, playable, (s.Switch(id),))
            self._add_reactions(hero, ref, is_active | now.is_here(id) & now.is_(VIEW, None))

    def _add_rooms(self) -> None:
        started_in: defaultdict[Hashable, list[str]] = defaultdict(list)
        for item, places in sorted(self._space.essence.starts.items()):
            for place in places:
                started_in[place].append(item)
        for id, room in self._story.rooms.items():
            here = self._now.in_scene(id)
            self._add_script(CloseView(), room.source, self._now.is_(VIEW, id), (s.View(None),))
            self._add_script(LookAround(), room.source, here, room.look)
            for thing in room.things.values():
                ref, present = TargetRef("thing", thing.id, id), here & self._now.holds(thing.when)
                emptied = self._add_searches(ref, started_in[inside(id, thing.id)], present)
                self._add_going(thing, ref, present)
                self._add_reactions(thing, ref, present, {Verb.SEARCH: emptied, Verb.GO: None})

    def _add_searches(self, ref: TargetRef, hidden: list[str], present: Set) -> Set:
        """Returns where nothing is left in it."""
        for item in map(self._story.items.__getitem__, hidden):
            is_in = self._now.is_(Var(Kind.ITEM, item.id), inside(ref.room, ref.id))
            find = s.Roll(INVESTIGATION, item.difficulty, (s.Get(item.id, item.source),), ())
            self._add_script(Order(Verb.SEARCH, ref), item.source, present & is_in, (find,))
            present &= ~is_in
        return present

    def _add_going(self, thing: Thing, ref: TargetRef, present: Set) -> None:
        reaction = thing.reactions.get(Trigger(Verb.GO))
        script = reaction or ()
        if door := thing.door:
            through = (s.Go(door.to),) if reaction is None else reaction
            if reaction is None:
                # A close-up's door to the room behind it only closes it.
                backs_out = ~self._now.is_(VIEW, None) & self._now.in_room(door.to)
                back = (s.If(door.needs, (s.View(None),), door.locked),)
                self._add_script(Order(Verb.GO, ref), thing.source, present & backs_out, back)
                present &= ~backs_out
            script = (s.If(door.needs, through, door.locked),)
        self._add_script(Order(Verb.GO, ref), thing.source, present, script)

    def _add_item(self, item: Item) -> None:
        carried, lying = self._now.carries(item.id), self.transfers.lying_here(item.id)
        dropped = self.transfers.dropped_here(item.id)
        ref = TargetRef("item", item.id)
        take = item.reactions.get(Trigger(Verb.TAKE), (s.Get(item.id, item.source),))
        takeable = lying if self._space.is_plain(item.id) else lying | dropped
        self._add_script(Order(Verb.TAKE, ref), item.source, takeable, take)
        self._add_reactions(item, ref, carried | lying | dropped, {Verb.TAKE: None})
        if item.heals and self._story.monsters:
            pending = self._space.bits.domains[PENDING]
            fights = (
                self._now.is_(PENDING, each) for each in pending if isinstance(each, Fighting)
            )
            possible = self._space.bits.any_of(fights) & carried
            if Trigger(Verb.USE) not in item.reactions:
                possible |= self.idle & (carried | lying | dropped)
            elif self._story.plans:
                possible |= self.idle & carried
            with self._move(ChanceEvent(f"drinking `{item.id}`"), item.source, possible) as frame:
                frame.run((s.Lose(item.id),), possible)

    def _add_reactions(
        self,
        target: Target,
        ref: TargetRef,
        present: Set,
        special: dict[Verb, Set | None] | None = None,
    ) -> None:
        """`special` gives the verbs that are possible somewhere else, or are added elsewhere."""
        for (verb, used, tool), script in target.reactions.items():
            if used is None:
                if (when := (special or {}).get(verb, present)) is not None:
                    self._add_script(Order(verb, ref, tool=tool), target.source, when, script)
            else:
                in_hand = present & self._now.carries(used)
                self._add_script(Order(verb, ref, used), target.source, in_hand, script)

    def _add_dialogues(self) -> None:
        for id, dialogue in self._story.dialogues.items():
            for choice in dialogue.choices:
                possible = self._now.is_(PENDING, Talking(id)) & self._now.on_offer(choice, id)
                with self._move(Pick(id, choice.id), choice.source, possible) as frame:
                    frame.put(Var(Kind.SPENT, choice.id, id), True, possible)
                    frame.put(PENDING, None, possible)
                    frame.run(choice.do, possible)

    def _add_fights(self) -> None:
        """Gentle fights put any result in a player's reach. Only a harmless monster cannot win."""
        for id, fight in self._story.fights.items():
            monster = self._story.monsters[fight.monster]
            possible, source = self._now.is_(PENDING, Fighting(id)), monster.foe.source
            is_open = {
                Result.LOST: monster.attack > 0,
                Result.BEFRIENDED: monster.listens_by_chance,
            }
            for result in (each for each in Result if is_open.get(each, True)):
                with self._move(Settle(id, result), source, possible) as frame:
                    frame.put(PENDING, None, possible)
                    if result is Result.LOST:
                        frame.wake(possible)
                    frame.run(self._story.aftermath(fight, result), possible)
            for (verb, used, _), script in monster.foe.reactions.items():
                deed = Order(verb, TargetRef("monster", fight.monster), used)
                able = possible & self._now.carries(used) if used else possible
                with self._move(deed, source, able) as frame:
                    frame.fight = fight
                    frame.run(script, able)

    def _add_timers(self) -> None:
        for timer in self._story.timers:
            self._add_script(Wait(timer.id), timer.source, self._now.holds(timer.when), timer.do)
