"""Where people go: to act on something, to follow, and to keep out of each other's way."""

import math
from collections.abc import Iterator

from pointclick.performance.actions import Action, InTurn, Leaf, Together, after
from pointclick.performance.casting import DUEL_GAP, ELBOW_ROOM
from pointclick.performance.figure import Figure, Role
from pointclick.performance.motions import HURRY, face
from pointclick.performance.routes import Destinations, keep_up, standing_about, stroll
from pointclick.performance.scenes import Gaze
from pointclick.performance.tableau import Tableau
from pointclick.stage.floor import stopping_short
from pointclick.story.layout import bounds, centre, foot
from pointclick.story.media import Point
from pointclick.story.world import Hero, Item, Target, Thing

# In pixels of the screen.
_ARMS_LENGTH = 55
_TRAILING = 135
_BREADTH = 70


def clear_of_others(
    figure: Figure,
    goal: Point,
    tableau: Tableau,
    *roles: Role,
    bound_for: Destinations | None = None,
) -> Point:
    """The goal, or the nearest spot beside it where nobody stands or is about to."""
    others = standing_about(figure, tableau, *roles)
    taken = ((bound_for or {}).get(each.who, each.position) for each in others)
    return _clear_spot(figure, goal, [*filter(None, taken)], tableau)


def walk_to(tableau: Tableau, goal: Point, to_face: Point | None = None, pace: float = 1) -> Action:
    """If the floor ends short of the goal, the camera goes on, so all of a room can be seen."""
    if (hero := tableau.hero) is None or tableau.stage.is_close_up:
        return InTurn()
    reached = tableau.stage.floor.closest_from(hero.position, goal)
    end = clear_of_others(hero, reached, tableau, Role.NPC, Role.FOE)
    if to_face:
        # Whoever is being walked up to stays put.
        stayers = [each.position for each in tableau.in_role(Role.HERO) if each.position == to_face]
        end = _clear_spot(hero, end, stayers, tableau)
    lead = stroll(hero, end, tableau, pace)
    walks = Together((lead, *_company(after(lead, tableau), to_face, lead)))
    is_short = math.dist(reached, goal) > ELBOW_ROOM * hero.unit
    return InTurn((walks, Gaze(goal if is_short else None)))


def approach(tableau: Tableau, target: Target) -> Action:
    """The party keeps clear of the target, but simply follows to a door."""
    goal, is_a_door = _stand_point(tableau, target), isinstance(target, Thing) and target.door
    to_face = None if is_a_door else place_of(target, tableau)
    return walk_to(tableau, goal, to_face) if goal else InTurn()


def square_up(tableau: Tableau, foe: Figure) -> Action:
    marks, hero = tableau.stage.layout.marks, tableau.hero
    assert hero is not None
    is_marked = "fighter" in marks and (foe.who.role is Role.FOE or "monster" not in marks)
    goal = marks["fighter"] if is_marked else _beside(hero, foe.position, DUEL_GAP * hero.unit)
    there = after(walks := walk_to(tableau, goal, foe.position, HURRY), tableau)
    turns = (face(each, foe.position) for each in there.in_role(Role.HERO))
    return InTurn((walks, Gaze(None), *turns, face(foe, there.figures[hero.who].position)))


def make_room(tableau: Tableau) -> Action:
    """Heroes who have come to rest on someone step aside."""
    steps: list[Action] = []
    for figure in tableau.in_role(Role.HERO):
        if figure is not tableau.hero and not tableau.stage.is_close_up:
            spot = clear_of_others(figure, figure.position, tableau, *Role)
            if spot != figure.position:
                aside = stroll(figure, spot, tableau)
                steps.append(InTurn((aside, face(figure, figure.position))))
                tableau = tableau.changing(figure.who, position=spot)
    return Together(tuple(steps))


def turn_to(target: Target, tableau: Tableau) -> Iterator[Action]:
    """The hero and their party turn to it, and a hero or someone standing sideways turns back."""
    hero, middle, other = tableau.hero, place_of(target, tableau), tableau.figure_of(target)
    if hero is None or middle is None or other is hero:
        return
    yield face(hero, middle, abs(middle[0] - hero.position[0]) > 0.6 * _ARMS_LENGTH * hero.span)
    for each in tableau.in_role(Role.HERO):
        if each is not hero and each is not other and each.who.id in tableau.state.party:
            yield face(each, middle)
    if other and (isinstance(target, Hero) or other.facing in ("left", "right")):
        yield face(other, hero.position)


def place_of(target: Target, tableau: Tableau) -> Point | None:
    figure, sight = tableau.figure_of(target), tableau.stage.sight_of(target)
    return figure.position if figure else centre(sight.shape.outline) if sight else None


def destination_of(walks: Action, tableau: Tableau) -> Point | None:
    hero = after(walks, tableau).hero
    return hero.position if hero else None


def _stand_point(tableau: Tableau, target: Target) -> Point | None:
    """None if it takes no walk."""
    sight, figure, hero = tableau.stage.sight_of(target), tableau.figure_of(target), tableau.hero
    if hero is None or figure is hero:
        return None
    if sight is None:
        return _beside(hero, figure.position, ELBOW_ROOM * hero.unit) if figure else None
    shape, base = sight.shape, foot(sight.shape.outline)
    has_left = figure is not None and figure.position != base
    if shape.stand and not has_left:
        return shape.stand
    if not (figure or isinstance(target, Item)):
        return base
    gap = bounds(shape.outline)[2] / 2 + _ARMS_LENGTH * hero.unit
    return _beside(hero, figure.position if figure else base, gap)


def _beside(hero: Figure, point: Point, gap: float) -> Point:
    """On the side that the hero is on."""
    return point[0] + math.copysign(gap, hero.position[0] - point[0]), point[1]


def _company(tableau: Tableau, to_face: Point | None, lead: Leaf) -> Iterator[Action]:
    """Followers stop short, one behind another, and bystanders step out of the way.

    The hero has arrived in this tableau, and nobody keeps them waiting.
    """
    hero, state, floor = tableau.hero, tableau.state, tableau.stage.floor
    assert hero is not None
    end, party, gap = hero.position, state.party if state.hero in state.party else (), 0.0
    for figure in tableau.in_role(Role.HERO):
        if figure is hero or figure.position == to_face:
            continue
        stop = figure.position
        if figure.who.id in party:
            gap += _TRAILING * hero.span
            stop = (stopping_short([stop, *floor.path(stop, end)], gap) or [stop])[-1]
            is_in_the_way = to_face and (stop[0] - end[0]) * (to_face[0] - end[0]) > 0
            if is_in_the_way or math.dist(stop, end) < gap / 2:
                side = end[0] - to_face[0] if to_face else stop[0] - end[0]
                stop = floor.closest_from(stop, (end[0] + math.copysign(gap, side), end[1]))
        taken = [each.position for each in standing_about(figure, tableau)]
        if to_face:
            taken.append((to_face[0], end[1]))
        if (stop := _clear_spot(figure, stop, taken, tableau)) != figure.position:
            yield (steps := keep_up(figure, stop, lead, tableau))
            tableau = after(steps, tableau)


def _clear_spot(figure: Figure, goal: Point, taken: list[Point], tableau: Tableau) -> Point:
    """The floor is foreshortened, so someone a little nearer or further still hides them."""
    breadth, floor = _BREADTH * figure.span, tableau.stage.floor

    def is_clear(spot: Point) -> bool:
        return all(abs(spot[0] - x) >= breadth or abs(spot[1] - y) >= breadth for x, y in taken)

    if is_clear(goal):
        return goal
    back = math.copysign(breadth / 3, figure.position[0] - goal[0])
    offsets = (side * step * back for step in range(1, 6 * len(taken) + 1) for side in (1, -1))
    spots = (floor.closest_from(figure.position, (goal[0] + each, goal[1])) for each in offsets)
    return next(filter(is_clear, spots), goal)
