"""The way that someone walks: by the floor, and round other people."""

import math
from collections.abc import Iterator, Mapping
from typing import TypeAlias

from pointclick.performance.actions import Action, InTurn, Leaf, Wait
from pointclick.performance.figure import Figure, Role, Who
from pointclick.performance.motions import HURRY, Walk, walk
from pointclick.performance.tableau import Tableau
from pointclick.story.layout import Outline
from pointclick.story.media import Point

Destinations: TypeAlias = Mapping[Who, Point | None]
"""Of those who are on the move at once. None is for someone who has yet to choose a spot."""

# In pixels of the screen. The floor is foreshortened, so a berth is wide and shallow.
_ON_THE_FLOOR = 12
_BERTH_WIDTH, _BERTH_DEPTHS = 62, (30, 19)
_COLLISION = 34, 16

_HEXAGON = ((-1, 0), (-0.4, -1), (0.4, -1), (1, 0), (0.4, 1), (-0.4, 1))
_BRIEFEST_WAIT = 0.25
_GLANCES_A_SECOND = 15


def standing_about(figure: Figure, tableau: Tableau, *roles: Role) -> list[Figure]:
    """The other people who are on their feet, or else the others in those `roles`."""
    figures = tableau.in_role(*roles) if roles else tableau.people
    return [each for each in figures if each.who != figure.who and not each.flies]


def stroll(
    figure: Figure,
    goal: Point,
    tableau: Tableau,
    pace: float = 1,
    bound_for: Destinations | None = None,
) -> Leaf:
    """Round those who stand still, and round the spot where they would meet anyone who does not."""
    others, bound_for = standing_about(figure, tableau), bound_for or {}
    spots = [each.position for each in others if not bound_for.get(each.who)]
    steps = walk(figure, _route(figure, goal, tableau, spots), pace)
    walks = (stroll(each, end, tableau) for each in others if (end := bound_for.get(each.who)))
    if meetings := [spot for each in walks for spot in _meetings(figure, steps, 0, each)]:
        return walk(figure, _route(figure, goal, tableau, [*spots, *meetings]), pace)
    return steps


def keep_up(figure: Figure, goal: Point, lead: Leaf, arrived: Tableau) -> Action:
    """A walk that ends with the `lead` if it can, and does not run into it.

    Someone with less far to go lets the leader by first, and someone with further hurries.
    """
    spots, tried = [each.position for each in standing_about(figure, arrived)], list[Action]()
    for _ in ("straight there", "round where they met"):
        route = _route(figure, goal, arrived, spots)
        spare = lead.seconds - (unhurried := walk(figure, route)).seconds
        haste = min(2 * HURRY, max(1, unhurried.seconds / max(0.5, lead.seconds)))
        timings = [(spare, unhurried)] if spare > _BRIEFEST_WAIT else []
        for wait, steps in (*timings, (0, walk(figure, route, haste)), (0, unhurried)):
            tried.append(InTurn((Wait(seconds=wait), steps)) if wait else steps)
            if not (meetings := [*_meetings(figure, steps, wait, lead)]):
                return tried[-1]
        spots += meetings
    return tried[0]


def _route(figure: Figure, goal: Point, tableau: Tableau, avoiding: list[Point]) -> list[Point]:
    """A hero keeps to the floor. So does anyone else who stands on it, as far as it goes."""
    floor, is_hero = tableau.stage.floor, figure.who.role is Role.HERO
    if not is_hero and (
        figure.flies or floor.distance(figure.position) > _ON_THE_FLOOR * figure.unit
    ):
        return [goal]
    for depth in _BERTH_DEPTHS:
        berths = filter(None, (_berth(figure, goal, spot, depth) for spot in avoiding))
        if path := floor.path_around(figure.position, goal, berths):
            break
    path = path or floor.path(figure.position, goal)
    return path if is_hero else [*path, goal]


def _berth(figure: Figure, goal: Point, spot: Point, depth: float) -> Outline:
    """It is narrower for a walk that starts or ends close by, and then is nothing."""
    gap = min(math.dist(spot, end) for end in (figure.position, goal))
    width, depth = min(_BERTH_WIDTH * figure.span, 0.85 * gap), depth * figure.span
    return tuple((spot[0] + x * width, spot[1] + y * depth) for x, y in _HEXAGON if width > depth)


def _meetings(figure: Figure, steps: Leaf, wait: float, other: Leaf) -> Iterator[Point]:
    """Where the other is while the two collide, once they have been apart."""
    if isinstance(steps, Walk) and isinstance(other, Walk):
        were_apart, seconds = False, max(other.seconds, wait + steps.seconds)
        for glance in range(math.ceil(_GLANCES_A_SECOND * seconds)):
            now = glance / _GLANCES_A_SECOND
            here, there = steps.position_at(now - wait), other.position_at(now)
            if any(abs(here[i] - there[i]) > _COLLISION[i] * figure.span for i in (0, 1)):
                were_apart = True
            elif were_apart:
                yield there
