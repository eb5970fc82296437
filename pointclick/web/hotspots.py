"""Where things are in a still picture. No picture is read, so a figure is a box."""

import cmath
import math
from collections.abc import Iterator

from msgspec import Struct

from pointclick.engine.scope import foe
from pointclick.performance.cels import cel_of
from pointclick.performance.figure import STAND_IN_SIZE, Figure, Role
from pointclick.performance.tableau import Shift, Tableau
from pointclick.story.layout import Outline, bounds, centre, corners, encloses
from pointclick.story.world import Item, Target

_SMALLEST = 56
_BODY = 0.42
"""The most that a figure's width counts for, as a share of its height."""


class Hotspot(Struct, frozen=True):
    target: Target
    outline: Outline
    rank: tuple[int, float]


def hotspots_in(still: Tableau) -> list[Hotspot]:
    """In the map, with whatever wins a click last. A companion hides nothing smaller than her."""
    heroes = [] if still.stage.is_close_up else still.in_role(Role.HERO)
    companions = [
        Hotspot(still.stage.story.heroes[each.who.id], _body(each, still), (1, each.baseline))
        for each in heroes
        if each is not still.hero
    ]
    if monster := foe(still.stage.story, still.state):
        figure = still.opponent
        return [Hotspot(monster, _body(figure, still), (0, 0))] if figure else []

    def rank(spot: Hotspot) -> tuple[bool, tuple[int, float]]:
        hiders = (each for each in companions if encloses(each.outline, centre(spot.outline)))
        return any(_area(spot) < _area(each) for each in hiders), spot.rank

    return sorted([*_sights(still), *companions], key=rank)


def _sights(still: Tableau) -> Iterator[Hotspot]:
    for sight in still.stage.sights:
        shape, figure = sight.shape, still.figure_of(sight.target)
        if figure and figure.sprite:
            yield Hotspot(sight.target, _body(figure, still), (1, figure.baseline))
            continue
        outline = _shifted(shape.outline, still.shifts.get(shape.number, Shift()))
        if max(bounds(outline)[2:]) < (side := _SMALLEST / still.camera.zoom):
            x, y = centre(outline)
            outline = corners((x - side / 2, y - side / 2, side, side))
        yield Hotspot(
            sight.target, outline, (2 if isinstance(sight.target, Item) else 0, shape.level)
        )


def _body(figure: Figure, still: Tableau) -> Outline:
    (x, y), cel = figure.position, cel_of(figure, still)
    width, height = (side * figure.scale for side in STAND_IN_SIZE)
    if cel and figure.sprite:
        width, height = cel.cell.area[2] * figure.scale / figure.sprite.density, figure.height
        width = min(width, _BODY * height) if figure.who.role is Role.HERO else width
    return corners((x - width / 2, y - height, width, height))


def _shifted(outline: Outline, shift: Shift) -> Outline:
    hub, turn = complex(*centre(outline)), cmath.rect(1, math.radians(shift.angle))
    points = ((complex(*each) - hub) * turn + hub + complex(*shift.offset) for each in outline)
    return tuple((each.real, each.imag) for each in points)


def _area(spot: Hotspot) -> float:
    return math.prod(bounds(spot.outline)[2:])
