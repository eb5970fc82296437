"""Chooses what to do next in a model, and the shortest way to where it can be done."""

import bisect
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import chain

from msgspec import Struct

from pointclick.analysis.budget import Budget
from pointclick.analysis.model.bits import Point, Relation, Set, overlap
from pointclick.analysis.model.rings import Transition, rank_of
from pointclick.analysis.outline import Outliner
from pointclick.analysis.signposts import Signposts


class Preference(Struct, frozen=True):
    """Advances to prefer. If it `digs`, then so is whatever holds one of them up."""

    includes: Callable[[Transition], bool]
    digs: bool


class Route(Struct, frozen=True):
    """Each point is one travel or shuffle on from the last. Then comes any `advance`."""

    points: list[Point]
    advance: Transition | None
    landing: Set


def route_from(
    start: Point,
    threads: Iterable[Preference],
    signposts: Signposts,
    outliner: Outliner,
    budget: Budget,
) -> Route | None:
    """None if the goal cannot be reached, or has been."""
    rank = rank_of(signposts.space.bits.exactly(start), signposts.rings)
    if not 0 < rank < len(signposts.rings):
        return None
    return _Router(start, rank, signposts, outliner, budget).route(threads)


class _Router:
    """The rings alone always reach the goal, but in a fixed order that criss-crosses the map.

    So they serve as an outline. The router takes a landmark that is on a thread, or else the
    nearest, provided that doing it early leaves a shorter outline. Either way something shrinks,
    so it never loops.
    """

    def __init__(
        self, start: Point, rank: int, signposts: Signposts, outliner: Outliner, budget: Budget
    ) -> None:
        self._start, self._rank, self._signposts = start, rank, signposts
        self._outliner, self._budget = outliner, budget
        self._bits, self._ways = signposts.space.bits, signposts.ways
        self._within, self._inner = (signposts.rings[n].states for n in (rank, rank - 1))
        self._here = self._bits.exactly(start)
        self._outline = list(outliner.outline(start))
        self._wanted = [each for each in self._outline[1:] if not overlap(self._here, each.effect)]

    def route(self, threads: Iterable[Preference]) -> Route | None:
        # A dropped item seems close from anywhere in its zone, but may be a long walk away.
        shuffles = self._ways.tidy_shuffle, self._ways.shuffle
        on_a_thread = (self._toward(*aim, each) for aim in self._aims(threads) for each in shuffles)
        return next(filter(None, chain(on_a_thread, map(self._to_the_nearest, shuffles))))

    def _aims(self, threads: Iterable[Preference]) -> Iterator[tuple[Transition, Set]]:
        """Advances on the threads that seem possible now, each with where it should land."""
        outline = self._outline

        @cache
        def about(before: int) -> Set:
            """Roughly where getting about leads, at that point of the outline."""
            return self._within & self._outliner.lasting(
                outline[before].at if before else self._start
            )

        @cache
        def landing(number: int, before: int = 0) -> Set:
            return outline[number].advance.relation.after(about(before)) & outline[number].effect

        def root_of(number: int) -> int:
            """Follows what holds a landmark up, back to one that nothing does."""
            while not landing(number).satisfiable() and number:
                freed = bisect.bisect(
                    range(number), False, key=lambda n: landing(number, n).satisfiable()
                )
                number = freed - 1
            return number

        pending = [n for n, each in enumerate(outline) if n == 0 or each in self._wanted]
        for thread in threads:
            included = [n for n in pending if thread.includes(outline[n].advance)]
            ready = [n for n in included if landing(n).satisfiable()]
            for number in ready or map(root_of, included[: thread.digs]):
                pending = [each for each in pending if each != number]
                if progress := self._progress(landing(number)):
                    yield outline[number].advance, progress

    def _progress(self, landing: Set) -> Set | None:
        """The part of an advance's landing that is nearer the goal, if any is."""
        if overlap(landing, self._inner):
            return landing & self._inner
        landing &= self._within
        if not landing.satisfiable():
            return None
        outline = self._outliner.outline(self._bits.pick(landing, self._start))
        return landing if len(list(outline)) < len(self._outline) else None

    def _toward(self, advance: Transition, landing: Set, shuffle: Relation) -> Route | None:
        launch, layers = advance.relation.before(landing), []
        for layer in self._layers(shuffle):
            layers.append(layer)
            if overlap(layer, launch):
                return self._route(layers, advance, landing, shuffle)
        return None

    def _to_the_nearest(self, shuffle: Relation) -> Route | None:
        advances, layers = list(self._signposts.advances), []
        for layer in self._layers(shuffle):
            layers.append(layer)
            for advance in [
                advance for advance in advances if overlap(layer, advance.relation.enabled)
            ]:
                landing = advance.relation.after(layer) & self._within
                if overlap(landing, self._inner):
                    return self._route(layers, advance, self._inner, shuffle)
                if useful := next(
                    (e.effect for e in self._wanted if overlap(landing, e.effect)), None
                ):
                    # Companions are not parted early for mere nearness.
                    is_parting = advance in self._signposts.partings
                    if not is_parting and (progress := self._progress(landing & useful)):
                        return self._route(layers, advance, progress, shuffle)
                    advances.remove(advance)
            if overlap(layer, (ring := self._signposts.rings[self._rank]).launch):
                return self._route(layers, ring.advance, self._inner, shuffle)
        return None

    def _layers(self, shuffle: Relation) -> Iterator[Set]:
        layer = seen = self._here
        while layer.satisfiable():
            self._budget.spend("planning")
            yield layer
            layer = (self._ways.travel.after(layer) | shuffle.after(layer)) & self._within & ~seen
            seen |= layer

    def _route(
        self, layers: list[Set], advance: Transition | None, landing: Set, shuffle: Relation
    ) -> Route:
        bits, launch = self._bits, advance.relation.before(landing) if advance else landing
        points = [bits.pick(layers[-1] & launch, self._start)]
        for layer in reversed(layers[:-1]):
            here = bits.exactly(points[-1])
            before = self._ways.travel.before(here) & layer
            if not before.satisfiable():
                before = shuffle.before(here) & layer
            points.append(bits.pick(before, self._start))
        return Route(points[::-1], advance, landing)
