"""Acts out the way from one landing to another: by the stairs, by balloon, or by trapdoor."""

from collections.abc import Iterator

from msgspec.structs import replace

from pointclick.desktop.modes.tower.business import (
    Slide,
    aloft,
    dash,
    departure,
    open_door,
    open_doorway,
    posing,
)
from pointclick.desktop.modes.tower.context import Tower
from pointclick.desktop.modes.tower.landing import (
    MEETING,
    WAITING,
    doorstep,
    hero_figure,
    landing_for,
)
from pointclick.desktop.modes.tower.stage import HERO, figure_of
from pointclick.performance.actions import Action, Await, InTurn, Together, Wait, after
from pointclick.performance.effects import Effect, Needed, Sounded
from pointclick.performance.figure import Role, Who
from pointclick.performance.motions import Gesture, Move, Pose
from pointclick.performance.scenes import Cast, Enter
from pointclick.performance.tableau import Tableau
from pointclick.tower import events as e
from pointclick.tower.climb import Climb
from pointclick.tower.rulebook import Risk

_CARRIER = Who(Role.PROP, "carrier")
_LAUNCH = (560, 640)
_SLIDE_SECONDS = 0.5


class Leaving(Effect, frozen=True):
    """How the landing looks as it slides out of sight."""

    tableau: Tableau
    outlasts_a_skip = False


def journey(
    tower: Tower, tableau: Tableau, moved: e.Moved, climb: Climb, reached: Action
) -> Iterator[Action]:
    is_falling = moved.way is e.Way.FALL
    hero = hero_figure(tower, MEETING if is_falling else WAITING)
    start = aloft(hero) if is_falling else replace(hero, position=(-90, WAITING[1]))
    next_landing = landing_for(tower, climb, start)
    if moved.way is e.Way.BACK and next_landing.stage.layout is tableau.stage.layout:
        yield from (Enter(landing_for(tower, climb, tableau.figures[HERO])), reached)
        return
    going = Together((departure(tableau), InTurn((*_way_out(tower, tableau, moved.way),))))
    left = after(going, tableau).without(HERO)
    yield from (Needed(next_landing), going, Await(), Leaving(left), Enter(next_landing), reached)
    yield Slide(not is_falling, seconds=_SLIDE_SECONDS)
    if is_falling:
        yield from (Move(start, hero, 1, seconds=0.3), Sounded(tower.art.sounds["land"]))
        yield posing(next_landing, HERO, "plop")
    else:
        yield dash(next_landing, WAITING)


def _way_out(tower: Tower, tableau: Tableau, way: e.Way) -> Iterator[Action]:
    hero, sounds = tableau.figures[HERO], tower.art.sounds
    x, y = hero.position
    if way is e.Way.FALL:
        hole = figure_of(tower, _CARRIER, tower.art.finds["floors_down"], (x, y))
        hole = replace(hole, pose="idle", fixed_baseline=0)
        yield from (Cast(hole), posing(tableau, HERO, "worried"), Pose(_CARRIER, "act"))
        yield from (Pose(HERO, "frightened"), Wait(seconds=0.5), Sounded(sounds["fall"]))
        yield Move(hero, replace(hero, size=0), 40, seconds=0.45)
    elif way is not e.Way.STAIRS:
        yield (to_the_front := dash(tableau, _LAUNCH))
        hero, (x, y) = after(to_the_front, tableau).figures[HERO], _LAUNCH
        balloons = replace(
            figure_of(tower, _CARRIER, tower.art.finds["floors_up"], (x + 8, y - 196)), pose="act"
        )
        yield from (Cast(balloons), Pose(HERO, "stretch"))
        yield from (Wait(seconds=0.5), Sounded(sounds["rise"]))
        yield Together((*(Move(each, aloft(each, 760), seconds=0.8) for each in (hero, balloons)),))
    else:
        risk = open_doorway(tableau) or Risk.MEDIUM
        to_the_door = dash(tableau, doorstep(risk))
        there = after(to_the_door, tableau).figures[HERO]
        inside = replace(there, position=(there.position[0], there.position[1] - 90), size=0)
        yield from (open_door(tableau, risk), to_the_door, Gesture(HERO, "climb"))
        yield Move(there, inside, seconds=0.3)
