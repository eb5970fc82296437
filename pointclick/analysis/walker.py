"""Carries out the deeds of a model in the real game.

A step into the wing of a stand-in is put off until the next deed says which real room it is for.
"""

from collections.abc import Callable, Container, Iterable
from itertools import chain

from msgspec.structs import replace

from pointclick.analysis.model.bits import Point, Set, overlap
from pointclick.analysis.model.deeds import ChanceEvent, Deed, Pick, Settle, WorkOut
from pointclick.analysis.model.sourceless import are_alike
from pointclick.analysis.model.space import Dropped, Space
from pointclick.analysis.model.variables import Kind, Var
from pointclick.analysis.rehearsal import Rehearsal, choosing, result_of
from pointclick.analysis.sites import Sites
from pointclick.engine import rules
from pointclick.engine.commands import (
    Act,
    Apply,
    Choose,
    CloseView,
    Command,
    LookAround,
    SetGentle,
    Wait,
)
from pointclick.engine.references import Order, TargetRef, command_for
from pointclick.engine.scope import choices_on_offer
from pointclick.engine.state import State
from pointclick.engine.truth import holds
from pointclick.story.conditions import Compare, Flag, every_part
from pointclick.story.fighting import Result, Tactic
from pointclick.story.steps import conditions_in, every_step
from pointclick.story.verbs import Trigger, Verb
from pointclick.story.world import Item, Story, Thing

_MOST_NUMBERS = 2000


class Walker(Rehearsal):
    """Each deed is done `at` a point of the model. One that cannot be returns False."""

    def __init__(self, story: Story, state: State, space: Space, sites: Sites) -> None:
        super().__init__(story, state)
        self._space, self._sites = space, sites

    def play(self, *commands: Command) -> None:
        """The model leaves out close-ups in which nothing matters."""
        for command in commands:
            state = self.state
            if state.view and state.view not in self._space.essence.views and not state.is_choosing:
                super().play(CloseView())
            super().play(command)

    def do(self, deed: Deed, at: Point, landing: Set) -> bool:
        match deed:
            case ChanceEvent() | WorkOut():
                return False
            case Settle(result=result):
                # The dice may not let the hero lose this time.
                if not self.fight_for(result):
                    self.fight_for(Result.FLED)
            case Pick(choice=choice):
                on_offer = [each.id for each in choices_on_offer(self.story, self.state)]
                if choice not in on_offer:
                    return False
                self.play(Choose(on_offer.index(choice) + 1))
            case LookAround() | CloseView():
                self.play(deed)
            case Wait():
                if not self.catch_up(at):
                    return False
                plain, named = (rules.perform(self.story, self.state, e) for e in (Wait(), deed))
                self.play(Wait() if plain.state == named.state else deed)
            case Order(Verb.SET):
                return self._set(deed, landing)
            case Order(target=TargetRef("monster")):
                return self._parley(deed)
            case Order(target=TargetRef("thing")):
                return self._handle(deed)
            case Order():
                command = command_for(deed, self.story)
                if not (command and self._get_within_reach(deed, at)):
                    return False
                self.play(command)
        self.pass_ambush()
        return True

    def pass_ambush(self) -> None:
        """The model leaves out the monsters of generated areas."""
        fight = self.state.encounter
        if fight and fight.fight not in self._space.story.fights:
            self.fight_for(Result.WON, Result.BEFRIENDED, Result.FLED)

    def fight_for(self, *wanted: Result) -> bool:
        """The monster's reactions that the model leaves out are safe to try."""
        assert self.state.encounter is not None
        id = self.state.encounter.monster
        foe, modelled = self.story.monsters[id].foe, self._space.story.monsters[id].foe.reactions
        tries: list[Command] = [
            Apply(
                Verb.GIVE if each.verb is Verb.GIVE else Verb.USE, self.story.items[each.item], foe
            )
            for each in foe.reactions
            if each.item and each not in modelled
        ]
        is_scripted = modelled.get(Trigger(Verb.TALK))
        tactics = (each for each in reversed(Tactic) if not (each is Tactic.TALK and is_scripted))
        alike = [
            each for each in Result if each not in wanted and self._is_as_good(each, wanted[0])
        ]
        return self.settle_fight([*tries, *map(choosing, tactics)], *wanted, *alike)

    def _is_as_good(self, result: Result, wanted: Result) -> bool:
        model, encounter = self._space.story, self.state.encounter
        fight = model.fights.get(encounter.fight) if encounter else None
        if fight is None or Result.LOST in (result, wanted):
            return False
        return are_alike(model.aftermath(fight, result), model.aftermath(fight, wanted))

    def shuffle(self, at: Point, to: Point) -> None:
        """Whatever must be fetched comes last, since that leaves the room."""
        moved = [var for var in at if var.kind is Kind.ITEM and at[var] != to[var]]
        for var in sorted(moved, key=lambda each: not self.state.carries(each.id)):
            item, place = self.story.items[var.id], self._space.value(to, var)
            if place == self.state.hero:
                self._fetch(item, at)
            elif self.catch_up(at):
                taker = None if isinstance(place, Dropped) else self.story.heroes[str(place)]
                self.play(Apply(Verb.GIVE, item, taker) if taker else Act(Verb.DROP, item))

    def catch_up(self, at: Point) -> bool:
        """Takes the steps that were put off, to a room with the right company in it."""
        room = self._space.room_at(at)
        is_busy = self.state.is_choosing or self.state.view in self._space.essence.views
        if room is None or not self._sites.is_wing(room) or is_busy:
            return True
        return self._cross(room, self._rooms_like(at))

    def _parley(self, deed: Order) -> bool:
        """With gentle fights on for that round, if the blow that follows would end the fight."""
        if (command := command_for(deed, self.story)) is None:
            return False
        command = choosing(Tactic.TALK) if deed.verb is Verb.TALK else command
        is_fatal = result_of(rules.perform(self.story, self.state, command)) is Result.LOST
        self.play(*([SetGentle(True), command, SetGentle(False)] if is_fatal else [command]))
        return True

    def _set(self, deed: Order, landing: Set) -> bool:
        """The model does not say which number, so the likeliest are tried first."""
        dial = self._sites.targets(deed.target)[0].found_in(self.story)
        assert isinstance(dial, Thing) and dial.sets
        start = self.state
        if start.view not in self._space.essence.views:
            start = rules.perform(self.story, start, CloseView()).state
        for number in self._likely_numbers(dial, dial.sets, landing):
            command = Act(Verb.SET, dial, number)
            end = rules.perform(self.story, start, command).state
            if overlap(self._space.readings(self._sites.as_modelled(end))[0], landing):
                break
        else:
            # Chance is against it this time.
            command = Act(Verb.SET, dial, end.draws % (self.story.counters[dial.sets] + 1))
        self.play(command)
        self.pass_ambush()
        return True

    def _likely_numbers(self, dial: Thing, counter: str, landing: Set) -> Iterable[int]:
        _, likeliest = self._space.readings(self._sites.as_modelled(self.state))
        landed = self._space.bits.pick(landing, likeliest).get(Var(Kind.COUNTER, counter), 0)
        steps = every_step(dial.reactions[Trigger(Verb.SET)])
        parts = (
            part for step in steps for each in conditions_in(step) for part in every_part(each)
        )
        others = (each.other for each in parts if isinstance(each, Compare))
        asked = [self.state.counters[each] if isinstance(each, str) else each for each in others]
        every = range(self.story.counters[counter] + 1)
        near = (each + step for step in (0, 1, -1) for each in asked)
        return chain(filter(every.__contains__, (landed, *near)), every[:_MOST_NUMBERS])

    def _rooms_like(self, at: Point) -> list[str]:
        room, state = self._space.room_at(at), self.state
        in_tow = state.party if state.hero in state.party else {state.hero}
        others = {
            id: self._space.value(at, Var(Kind.ROOM, id)) == room
            for id in state.heroes.keys() - in_tow
        }
        return [
            real
            for real in self._sites.rooms(room or "")
            if all((state.heroes[id].room == real) == is_here for id, is_here in others.items())
        ]

    def _handle(self, deed: Order) -> bool:
        thing = deed.target.found_in(self._space.story)
        door = getattr(thing, "door", None)
        if deed.verb is Verb.GO and door and self._sites.is_wing(door.to):
            return True
        reals = {each.room: each for each in self._sites.targets(deed.target)}
        if self._sites.is_wing(deed.target.room):
            self._cross(deed.target.room, reals)
        real = reals.get(self.state.view or "") or reals.get(self.state.room or "")
        if command := real and command_for(replace(deed, target=real), self.story):
            self.play(command)
            self.pass_ambush()
        return bool(command)

    def _get_within_reach(self, deed: Order, at: Point) -> bool:
        """The model has an item that was dropped in this zone as if it lay in this room."""
        item = self.story.items[deed.target.id] if deed.target.kind == "item" else None
        if item is None or self.state.carries(item.id):
            return self.catch_up(at)
        lies_in, room = self.state.items[item.id] or "", self._space.room_at(at) or ""
        if lies_in == self.state.view:
            return True
        is_fixed = item.keep or not self._space.is_plain(item.id) or deed.verb is Verb.TAKE
        if lies_in in (self._sites.rooms(room) if is_fixed else self._rooms_like(at)):
            return self._walk_to(lies_in, at)
        if not (self._fetch(item, at) and self._walk_to_stand_in(room) and self.catch_up(at)):
            return False
        self.play(Act(Verb.DROP, item))
        return True

    def _fetch(self, item: Item, at: Point) -> bool:
        lies_in = self.state.items[item.id] or ""
        if found := lies_in == self.state.view or self._walk_to(lies_in, at):
            self.play(Act(Verb.TAKE, item))
        return found

    def _walk_to(self, real: str, at: Point) -> bool:
        origin, goal = self._space.room_at(at) or "", self._sites.stand_in(real)
        if self._sites.is_wing(origin):
            wing = self._sites.rooms(origin)
            self._cross(origin, [real] if real in wing else wing)
        if self.state.room != real and self._walk_to_stand_in(goal) and self._sites.is_wing(goal):
            self._cross(goal, [real])
        return self.state.room == real

    def _walk_to_stand_in(self, goal: str) -> bool:
        """By plain doors alone."""
        state = self._sites.as_modelled(self.state)

        def doors(room: str) -> dict[str, str]:
            there = replace(state.heroes[state.hero], room=room)
            seen_from = replace(state, heroes=state.heroes | {state.hero: there})
            return {
                way.door.id: way.to
                for way in self._space.zones.plain_doors[room]
                if way.door and all(holds(Flag(flag), seen_from) for flag in way.flags or ())
            }

        start = state.room or ""
        if self._sites.is_wing(start) and self._sites.rooms(start) == self._sites.rooms(goal):
            return True
        way = _shortest_way(start, [goal], doors)
        return way is not None and all(self._handle(Order(Verb.GO, door)) for door in way)

    def _cross(self, wing: str, goals: Container[str]) -> bool:
        """Through an area's own doorways."""
        start, passable = self.state.room or "", self._sites.passable(wing)
        plan = self.story.plan_around(start)

        def doors(room: str) -> dict[str, str]:
            exits = plan.cells[room].exits if plan else {}
            return {way: to for way, to in exits.items() if to in passable}

        for door in (way := _shortest_way(start, goals, doors)) or ():
            self.play(Act(Verb.GO, self.story.rooms[door.room].things[door.id]))
            self.pass_ambush()
        return way is not None


def _shortest_way(
    start: str, goals: Container[str], doors: Callable[[str], dict[str, str]]
) -> list[TargetRef] | None:
    ways: dict[str, list[TargetRef]] = {start: []}
    for room in (found := [start]):
        if room in goals:
            return ways[room]
        for door, beyond in doors(room).items():
            if beyond not in ways:
                ways[beyond] = [*ways[room], TargetRef("thing", door, room)]
                found.append(beyond)
    return None
