"""Leaves that move a figure, or change how it stands."""

import bisect
import math
from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from pointclick.performance.actions import Action, Leaf, Pace
from pointclick.performance.figure import Figure, Role, Who, between, heading
from pointclick.performance.tableau import Tableau
from pointclick.story.media import Point
from pointclick.story.verbs import Facing

HURRY = 2.5

# In pixels of the screen.
_LONGEST_LEG = 80
_LEAP_HEIGHT = 90


class Walk(Leaf, frozen=True):
    """It passes each of its `points` at one of its `times`, having taken that many `strides`."""

    who: Who
    points: tuple[Point, ...]
    times: tuple[float, ...]
    strides: tuple[float, ...]
    facings: tuple[Facing, ...]

    def begun(self, tableau: Tableau, pace: Pace) -> Action:
        """Feet that are in mid-stride carry on from there."""
        taken = tableau.figures[self.who].strides if self.who in tableau.figures else 0
        return replace(self, strides=tuple(taken + each for each in self.strides))

    def position_at(self, elapsed: float) -> Point:
        leg, share = self._leg_at(max(0, elapsed))
        return between(self.points[leg], self.points[leg + 1], share)

    def during(self, tableau: Tableau, elapsed: float) -> Tableau:
        leg, share = self._leg_at(elapsed)
        return self._stepping(tableau).changing(
            self.who,
            position=between(self.points[leg], self.points[leg + 1], share),
            strides=self.strides[leg] + share * (self.strides[leg + 1] - self.strides[leg]),
            facing=self.facings[leg],
            gait="walk",
        )

    def over(self, tableau: Tableau) -> Tableau:
        return self._stepping(tableau).changing(
            self.who,
            position=self.points[-1],
            facing=self.facings[-1],
            gait="",
            since=tableau.clock,
        )

    def _leg_at(self, elapsed: float) -> tuple[int, float]:
        """Which it is on, and how much of that is done."""
        leg = min(bisect.bisect(self.times, elapsed), len(self.facings)) - 1
        start, end = self.times[leg : leg + 2]
        return leg, (elapsed - start) / (end - start)

    def _stepping(self, tableau: Tableau) -> Tableau:
        if tableau.gaze and (hero := tableau.hero) and hero.who == self.who:
            tableau = replace(tableau, gaze=None)
        return tableau.changing(self.who, rest="idle", pose="", gesture="", lifted_from=-math.inf)


def walk(figure: Figure, route: Sequence[Point], pace: float = 1) -> Leaf:
    """In short legs, since a figure is slower in the distance."""
    points, times, strides, facings = [figure.position], [0.0], [0.0], []
    for start, end in pairwise([figure.position, *route]):
        length = math.dist(start, end)
        legs = math.ceil(length / (_LONGEST_LEG * figure.unit)) if length > 1e-6 else 0
        for leg in range(legs):
            speed, stride = figure.pace_at(between(start, end, (leg + 0.5) / legs))
            points.append(between(start, end, (leg + 1) / legs))
            times.append(times[-1] + length / legs / (speed * pace))
            strides.append(strides[-1] + length / legs / stride)
            facings.append(heading(start, end) or figure.facing)
    if not facings:
        return Leaf()
    return Walk(figure.who, (*points,), (*times,), (*strides,), (*facings,), seconds=times[-1])


class Move(Leaf, frozen=True):
    """From how it stood to how it will, over an `arc` of that height."""

    start: Figure
    end: Figure
    arc: float = 0
    is_leap: bool = False

    def during(self, tableau: Tableau, elapsed: float) -> Tableau:
        start, end, share = self.start, self.end, elapsed / self.seconds
        # What is thrown keeps its speed. What slides gathers it and loses it.
        along = share if self.arc else share * share * (3 - 2 * share)
        return self.over(tableau).changing(
            start.who,
            position=between(start.position, end.position, along),
            offset=(0, -4 * self.arc * share * (1 - share)),
            turn=start.turn + along * (end.turn - start.turn),
            size=start.size + along * (end.size - start.size),
            gait="leap" if self.is_leap else "",
            lifted_from=max(start.lifted_from, end.lifted_from),
        )

    def over(self, tableau: Tableau) -> Tableau:
        end = self.end
        if self.is_leap:
            tableau = tableau.changing(end.who, rest="idle", pose="", facing=end.facing)
        return tableau.changing(
            end.who,
            position=end.position,
            offset=(0, 0),
            turn=end.turn,
            size=end.size,
            gait="",
            fixed_baseline=end.fixed_baseline,
            lifted_from=end.lifted_from,
        )


def leap(figure: Figure, to: Point) -> Move:
    facing = figure.facing_toward(to, sideways=True)
    landed = replace(figure, position=to, facing=facing, lifted_from=-math.inf)
    return Move(figure, landed, _LEAP_HEIGHT * figure.span, is_leap=True, seconds=0.75)


class Lunge(Leaf, frozen=True):
    """Darts that far `across`, or with `is_back` returns from there."""

    who: Who
    across: float
    is_back: bool = False

    def during(self, tableau: Tableau, elapsed: float) -> Tableau:
        angle = math.pi / 2 * (elapsed / self.seconds + self.is_back)
        return tableau.changing(self.who, offset=(self.across * math.sin(angle) ** 2, 0))

    def over(self, tableau: Tableau) -> Tableau:
        return tableau.changing(self.who, offset=(0 if self.is_back else self.across, 0))


class Face(Leaf, frozen=True):
    who: Who
    facing: Facing

    def over(self, tableau: Tableau) -> Tableau:
        return tableau.changing(self.who, facing=self.facing)


def face(figure: Figure, point: Point, sideways: bool = True) -> Face:
    return Face(figure.who, figure.facing_toward(point, sideways))


class Pose(Leaf, frozen=True):
    who: Who
    pose: str

    def over(self, tableau: Tableau) -> Tableau:
        figure = tableau.figures.get(self.who)
        if figure is None or figure.pose == self.pose:
            return tableau
        return tableau.changing(self.who, pose=self.pose, since=tableau.clock, gesture="")


class Gesture(Leaf, frozen=True):
    """Plays a pose once. With no `seconds`, it plays on while other things happen."""

    who: Who
    pose: str

    def during(self, tableau: Tableau, elapsed: float) -> Tableau:
        return tableau.changing(self.who, gesture=self.pose, gestured=tableau.clock - elapsed)

    def over(self, tableau: Tableau) -> Tableau:
        return tableau.changing(self.who, gesture="") if self.seconds else self.during(tableau, 0)


class Flick(Leaf, frozen=True):
    """A gesture of that `length`, which plays on beside whatever the player does next."""

    who: Who
    pose: str
    length: float

    def over(self, tableau: Tableau) -> Tableau:
        begun = Gesture(self.who, self.pose).over(tableau)
        return begun.changing(self.who, lingers_until=tableau.clock + self.length)


class Mood(Leaf, frozen=True):
    id: str
    mood: str

    def over(self, tableau: Tableau) -> Tableau:
        return replace(tableau, moods=_with(tableau.moods, self.id, self.mood))


class Hold(Leaf, frozen=True):
    id: str
    item: str | None

    def over(self, tableau: Tableau) -> Tableau:
        """An item that was thrown to them has arrived."""
        tableau = tableau.without(Who(Role.PROP, self.item or ""))
        return replace(tableau, held=_with(tableau.held, self.id, self.item))


def _with(table: dict[str, str], key: str, value: str | None) -> dict[str, str]:
    return {id: each for id, each in table.items() if id != key} | ({key: value} if value else {})
