"""Runs a script on every state at once. Mirrors `engine.turn`."""

from collections import defaultdict
from typing import TypeAlias, assert_never

from pointclick.analysis.budget import DEEPEST_JUMPS, Budget
from pointclick.analysis.model.bits import Set
from pointclick.analysis.model.space import Fighting, Space, Talking
from pointclick.analysis.model.symbolic_state import SymbolicState
from pointclick.analysis.model.variables import ENDED, HERO, LEAD, PENDING, VIEW, Kind, Var
from pointclick.engine.turn import MOST_JUMPS
from pointclick.story import steps as s
from pointclick.story.fighting import DIE_SIDES

Gain: TypeAlias = s.SetFlag | s.ClearFlag | s.Add | s.Get | s.Place | s.End
"""The steps that know where they were written."""


class SymbolicTurn(SymbolicState):
    """Runs a script in every state at once, as `engine.turn` does in one.

    `live` is the set of states, and throws of chance, in which a step is reached.

    `reached` gathers those for each step that gives or leads to something. `runaway` is where a
    script had not finished within the limits on jumps.
    """

    def __init__(self, space: Space, budget: Budget) -> None:
        super().__init__(space)
        self._budget = budget
        self.reached: defaultdict[s.Step, Set] = defaultdict(lambda: self.bits.nothing)
        self.runaway = self.bits.nothing
        self.coins: list[Set] = []
        self._opened: list[str] = []
        self._depth = self._jumps = 0
        self.fight: s.Fight | None = None
        """The one that the script is run in."""

    def run(self, script: s.Script, live: Set) -> Set:
        """Returns where the script ran to its end instead of being stopped."""
        for step in script:
            if not live.satisfiable():
                break
            live = self._take(step, live)
        return live

    def finish(self, live: Set) -> None:
        for var in (var for var in self.space.variables if var.kind is Kind.VISITED):
            self.put(var, True, live & (self.in_room(var.id) | self.is_(VIEW, var.id)))
        for id in dict.fromkeys(self._opened):
            offers = (self.on_offer(each, id) for each in self.story.dialogues[id].choices)
            self.put(
                PENDING, None, self.is_(PENDING, Talking(id)) & ~self.bits.any_of(offers) & live
            )
        if self.space.essence.has_party:
            self._split_scattered_party(live)

    def toss(self) -> Set:
        self.coins.append(self.bits.coin(len(self.coins)))
        return self.coins[-1]

    def passing(self, stat: str, target: int) -> Set:
        cases = self.bonus_cases(stat).items()
        can_pass = self.bits.any_of(when for bonus, when in cases if DIE_SIDES + bonus >= target)
        can_fail = self.bits.any_of(when for bonus, when in cases if 1 + bonus < target)
        return can_pass & (~can_fail | self.toss())

    def wake(self, live: Set) -> None:
        """After a defeat. Mirrors `engine.encounters`."""
        loot = [item for item in self.space.items if self.story.items[item].loot]
        for item, spared in zip(loot, self._one_of([*map(self.carries, loot)]), strict=True):
            self.put(Var(Kind.ITEM, item), None, live & self.carries(item) & ~spared)
        if self.story.safe_room is not None:
            self._move_party(self.story.safe_room, Kind.CAME_FROM, live)

    def _take(self, step: s.Step, live: Set) -> Set:
        if isinstance(step, Gain | s.Go | s.View):
            self.reached[step] |= live
        self._turn_away(live & self.holds(s.turns_away_if(step)))
        match step:
            case s.SetFlag(flag) | s.ClearFlag(flag):
                for var, when in self.flag_cases(flag):
                    self.put(var, isinstance(step, s.SetFlag), live & when)
            case s.Add(counter, amount):
                self._add(counter, amount, live)
            case s.PutNumber(counter):
                self._put_any_number(counter, live)
            case s.Get(item):
                for hero, active in self.active().items():
                    self.put(Var(Kind.ITEM, item), hero, live & active)
            case s.Lose(item):
                self.put(Var(Kind.ITEM, item), None, live)
            case s.Place(id, room):
                self.put(Var(Kind.ITEM if id in self.story.items else Kind.ROOM, id), room, live)
            case s.Switch(hero):
                self.put(HERO, hero, live)
            case s.Lead(hero):
                self.put(LEAD, hero, live)
            case s.Follow(hero):
                for id, active in self.active().items():
                    self.put(Var(Kind.PARTY, id), True, live if id == hero else live & active)
            case s.Stay(hero):
                self.put(Var(Kind.PARTY, hero), False, live)
            case s.Go(room):
                self._move_party(room, Kind.ROOM, live)
                return self._jump(self.story.rooms[room].enter, live)
            case s.View(room):
                self.put(VIEW, room, live)
                return self._jump(self.story.rooms[room].enter if room else (), live)
            case s.EndFight(result):
                assert self.fight is not None
                ended = live & self.is_(PENDING, Fighting(self.fight.id))
                self.put(PENDING, None, ended)
                return self.run(self.story.aftermath(self.fight, result), ended) | live & ~ended
            case s.If() | s.Roll():
                if isinstance(step, s.If):
                    met = self.holds(step.condition)
                else:
                    met = self.passing(step.stat, step.target)
                return self.run(step.then, live & met) | self.run(step.otherwise, live & ~met)
            case s.Chance(lots):
                drawn = self._one_of([self.holds(lot.when) for lot in lots])
                ends = [self.run(lot.do, live & on) for lot, on in zip(lots, drawn, strict=True)]
                return self.bits.any_of(ends) | live & ~self.bits.any_of(drawn)
            case s.OpenDialogue() | s.Fight() | s.End():
                self._stop_at(step, live)
                return self.bits.nothing
            case _ if isinstance(step, s.Idle):
                pass
            case _:
                assert_never(step)
        return live

    def _turn_away(self, live: Set) -> None:
        """From any close-up or fight."""
        for view in self.space.essence.views if live.satisfiable() else ():
            self.run(self.story.rooms[view].closing, live & self.is_(VIEW, view))
        self.put(VIEW, None, live)
        if self.fight:
            self.put(PENDING, None, live & self.is_(PENDING, Fighting(self.fight.id)))

    def _put_any_number(self, counter: str, live: Set) -> None:
        var, highest = Var(Kind.COUNTER, counter), self.story.counters[counter]
        self.coins += (number := self.bits.spare(var))
        self.put_word(var, number, live)
        self.put(var, highest, live & ~self.below(number, highest))

    def _stop_at(self, step: s.OpenDialogue | s.Fight | s.End, live: Set) -> None:
        match step:
            case s.OpenDialogue(id):
                self._opened.append(id)
                self.put(PENDING, Talking(id), live)
                self._jump(self.story.dialogues[id].do, live)
            case s.Fight(id):
                self.put(PENDING, Fighting(id), live)
            case s.End():
                self.put(PENDING, None, live)
                self.put(ENDED, True, live)

    def _jump(self, script: s.Script, live: Set) -> Set:
        self._budget.go_on()
        self._jumps += 1
        if self._depth == DEEPEST_JUMPS or self._jumps > MOST_JUMPS:
            self.runaway |= live
            return self.bits.nothing
        self._depth += 1
        live = self.run(script, live)
        self._depth -= 1
        return live

    def _one_of(self, offers: list[Set]) -> list[Set]:
        """Lets chance pick exactly one of those on offer."""
        picks, undecided = [], self.bits.everything
        for index, offer in enumerate(offers):
            is_last = ~self.bits.any_of(offers[index + 1 :])
            picks.append(undecided & offer & (is_last | self.toss()))
            undecided &= ~picks[-1]
        return picks

    def _add(self, counter: str, amount: int, live: Set) -> None:
        var, highest = Var(Kind.COUNTER, counter), self.story.counters[counter]
        word, total, carry = self.word(var), [], self.bits.nothing
        for bit, added in zip(word, self.bits.constant(amount, len(word)), strict=True):
            total.append(bit ^ added ^ carry)
            carry = bit.ite(added | carry, added & carry)
        self.put_word(var, total, live)
        self.put(var, 0, live & self.below(word, -amount))
        self.put(var, highest, live & ~self.below(word, highest - amount))

    def _move_party(self, room: str, remembering: Kind, live: Set) -> None:
        """They all come from the active hero's old room, or from wherever that hero came from."""
        leads = self.of_active(Kind.PARTY, True)
        movers = {
            hero: live
            & (active | leads & self.is_(Var(Kind.PARTY, hero), True) & self.is_here(hero))
            for hero, active in self.active().items()
        }
        origins = self.bits.domains.get(Var(Kind.CAME_FROM, next(iter(movers))), ())[1:]
        came = {origin: self.of_active(remembering, origin) for origin in origins}
        for hero, moving in movers.items():
            self.put(Var(Kind.ROOM, hero), room, moving)
            self.put(Var(Kind.CAME_FROM, hero), None, moving)
            for origin, when in came.items():
                self.put(Var(Kind.CAME_FROM, hero), origin, moving & when)

    def _split_scattered_party(self, live: Set) -> None:
        bits, rooms = self.bits, {id: Var(Kind.ROOM, id) for id in self.story.heroes}
        members = {id: self.is_(Var(Kind.PARTY, id), True) for id in rooms}
        scattered = bits.any_of(
            members[a]
            & members[b]
            & (self.is_(rooms[a], None) | ~bits.alike(self.word(rooms[a]), self.word(rooms[b])))
            for a in rooms
            for b in rooms
        )
        for id in rooms:
            self.put(Var(Kind.PARTY, id), False, live & scattered)
