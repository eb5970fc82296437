"""Turns routes through a model into commands that work in the real game."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from pointclick.analysis.budget import Budget
from pointclick.analysis.model.bits import Point, Set, overlap
from pointclick.analysis.model.deeds import Deed, Settle, WorkOut
from pointclick.analysis.model.rings import Transition
from pointclick.analysis.model.space import Dropped
from pointclick.analysis.model.variables import Kind, Var
from pointclick.analysis.outline import Outliner
from pointclick.analysis.rehearsal import Played
from pointclick.analysis.route import Route, route_from
from pointclick.analysis.signposts import Signposts
from pointclick.analysis.sites import Sites
from pointclick.analysis.threads import Threads
from pointclick.analysis.walker import Walker
from pointclick.engine.attempts import Attempt
from pointclick.engine.references import Order
from pointclick.engine.state import State
from pointclick.story.world import Story

MOST_COMMANDS = 5000


class Leg(Struct, frozen=True):
    """Commands up to the next advance, or until chance upsets the route.

    `aim` is that advance, and `room` is where it is done.
    """

    played: list[Played]
    aim: Deed | None
    room: str | None


class Guide:
    def __init__(self, story: Story, signposts: Signposts, budget: Budget) -> None:
        self._story, self._signposts, self._budget = story, signposts, budget
        self._space, self._bits = signposts.space, signposts.space.bits
        self.sites = Sites(story, self._space.essence.sketches)
        self.outliner = Outliner(signposts, budget)

    def readings(self, state: State) -> tuple[Set, Point]:
        return self._space.readings(self.sites.as_modelled(state))

    def locate(self, state: State) -> Point | None:
        """None for a state that play from the model's start cannot have come to."""
        return self._signposts.pick(self.readings(state))

    def has_arrived(self, state: State) -> bool:
        return overlap(self.readings(state)[0], self._signposts.rings[0].states)

    def leg(self, state: State, attempts: Sequence[Attempt] | None = None) -> Leg | None:
        """The nearest step, or one on the thread of a player who has made these `attempts`.

        None if there is no way on from here.
        """
        point = self.locate(state)
        finder = Threads(self._story, self._space, self.sites)
        threads = [] if attempts is None else finder.of(state, attempts)
        route = point and route_from(point, threads, self._signposts, self.outliner, self._budget)
        if not route:
            return None
        walker = Walker(self._story, state, self._space, self.sites)
        is_whole = self._follow(route, walker)
        if not walker.played:
            return None
        stand_in = self._space.room_at(route.points[-1])
        room = stand_in and self.sites.rooms(stand_in)[0]
        if is_whole and route.advance:
            room = walker.played[-1].state.room
        return Leg(
            walker.played, self.in_the_story(route.advance.deed) if route.advance else None, room
        )

    def walkthrough(self, state: State) -> list[Played] | None:
        played: list[Played] = []
        while not self.has_arrived(state):
            leg = self.leg(state)
            if leg is None or len(played) > MOST_COMMANDS:
                return None
            played += leg.played
            state = played[-1].outcome.state
        return played

    def in_the_story(self, deed: Deed) -> Deed:
        if isinstance(deed, Order):
            return replace(deed, target=self.sites.targets(deed.target)[0])
        return deed

    def _follow(self, route: Route, walker: Walker) -> bool:
        walker.pass_ambush()
        for here, there in pairwise(route.points):
            if any(here[var] != there[var] for var in here if var.is_control):
                self._do_any(list(self._travels(here, there)), here, there, walker)
            else:
                walker.shuffle(here, there)
            if not overlap(self.readings(walker.state)[0], self._wings_aside(there)):
                return False
        end = route.points[-1]
        if route.advance and isinstance(route.advance.deed, WorkOut):
            moves = self._signposts.close_ups[route.advance.deed.view]
            return self._work_out(moves, end, route.landing, walker)
        if route.advance:
            return walker.do(route.advance.deed, end, route.landing)
        return walker.catch_up(end)

    def _work_out(
        self, moves: list[Transition], start: Point, landing: Set, walker: Walker
    ) -> bool:
        """In the fewest moves, unless chance upsets them."""
        layers, seen = [self._bits.exactly(start)], self._bits.exactly(start)
        while layers[-1].satisfiable() and not (layers[1:] and overlap(layers[-1], landing)):
            self._budget.spend("planning")
            layers.append(
                self._bits.any_of(each.relation.after(layers[-1]) for each in moves) & ~seen
            )
            seen |= layers[-1]
        if not layers[-1].satisfiable():
            return False
        point, steps = self._bits.pick(layers[-1] & landing, start), []
        for layer in reversed(layers[:-1]):
            there = self._bits.exactly(point)
            move = next(each for each in moves if overlap(each.relation.before(there), layer))
            origin = self._bits.pick(move.relation.before(there) & layer, start)
            steps.append((move.deed, origin, self._wings_aside(point)))
            point = origin
        return all(
            walker.do(deed, at, to) and overlap(self.readings(walker.state)[0], to)
            for deed, at, to in reversed(steps)
        )

    def _wings_aside(self, point: Point) -> Set:
        """The rooms of a wing are interchangeable, and steps into them are put off."""

        def is_in_a_wing(var: Var) -> bool:
            heros_room = var._replace(kind=Kind.ROOM) if var.kind is Kind.CAME_FROM else var
            place = self._space.value(point, heros_room)
            return self.sites.is_wing(place.zone if isinstance(place, Dropped) else place)

        return self._bits.exactly({var: n for var, n in point.items() if not is_in_a_wing(var)})

    def _travels(self, here: Point, there: Point) -> Iterator[Deed]:
        start, end = map(self._bits.exactly, (here, there))
        for travel in self._signposts.travels:
            relation = travel.relation
            if overlap(start, relation.pairs) and overlap(relation.after(start), end):
                yield travel.deed

    def _do_any(self, deeds: list[Deed], at: Point, to: Point, walker: Walker) -> None:
        """They all lead to the same place, so a fight may end in whichever way is quickest."""
        if results := [deed.result for deed in deeds if isinstance(deed, Settle)]:
            walker.fight_for(*results)
            walker.pass_ambush()
        else:
            any(walker.do(deed, at, self._wings_aside(to)) for deed in deeds)
