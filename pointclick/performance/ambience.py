"""What goes on by itself as time passes: fades, glides, the camera's drift, and patrols."""

import math

from msgspec.structs import replace

from pointclick.performance.actions import Action, InTurn, Together
from pointclick.performance.cels import FIDGET, seconds_of
from pointclick.performance.figure import Figure, Role, between
from pointclick.performance.framing import wanted_camera
from pointclick.performance.gliding import glided, wanted_shifts
from pointclick.performance.motions import Gesture, walk
from pointclick.performance.scenes import FADE_SECONDS
from pointclick.performance.tableau import Flight, Tableau
from pointclick.stage.camera import Camera
from pointclick.story.layout import Outline

_EASING = 4.0
_STOWING_SECONDS = 0.25
_AMBLE = 0.4


def later(tableau: Tableau, seconds: float, is_calm: bool) -> Tableau:
    clock = tableau.clock + seconds
    tableau = replace(
        tableau,
        clock=clock,
        darkness=_toward(tableau.darkness, tableau.is_dark, seconds / FADE_SECONDS),
        stowed=_toward(
            tableau.stowed, _stows(tableau), 1 if is_calm else seconds / _STOWING_SECONDS
        ),
        overlays=tuple(each for each in tableau.overlays if clock < each.since + each.seconds),
        camera=_drifted(tableau, seconds, is_calm),
        shifts=glided(tableau, seconds, is_calm),
        picture=tableau.picture and later(tableau.picture, seconds, is_calm),
    )
    if done := [e.who for e in tableau.in_role(Role.PROP) if -math.inf < e.lingers_until <= clock]:
        tableau = tableau.without(*done)
    for sight in tableau.stage.sights:
        if sight.shape.patrol and (figure := tableau.figure_of(sight.target)):
            if tableau.is_free and figure.who != tableau.attended:
                tableau = tableau.with_figure(
                    _patrolled(figure, sight.shape.patrol, seconds, clock)
                )
            elif tableau.is_free and figure.gait:
                tableau = tableau.changing(figure.who, gait="")
    return tableau


def settled(tableau: Tableau) -> Tableau:
    """Once the fades and the camera have got where they are going."""
    return replace(
        tableau,
        darkness=float(tableau.is_dark),
        stowed=float(_stows(tableau)),
        camera=wanted_camera(tableau),
        shifts=wanted_shifts(tableau),
    )


def is_settled(tableau: Tableau) -> bool:
    done = settled(tableau)
    drifting = ("darkness", "stowed", "camera", "shifts")
    return all(getattr(done, each) == getattr(tableau, each) for each in drifting)


def stood_still(tableau: Tableau, *roles: Role) -> Tableau:
    for figure in tableau.in_role(*roles):
        if figure.gait:
            tableau = tableau.changing(figure.who, gait="", since=tableau.clock)
    return tableau


def rounds(tableau: Tableau) -> Action:
    """One round of each patrol, ending where it began, for a front end that cannot ask `later`."""
    strands: list[Action] = []
    for sight in tableau.stage.sights:
        if (route := sight.shape.patrol) and (figure := tableau.figure_of(sight.target)):
            first = figure.waypoint % len(route)
            onward = walk(figure, [*route[first:], route[0]] if first else route[:1], _AMBLE)
            rest = [*route[1 : first or None], figure.position]
            back = walk(replace(figure, position=route[0]), rest, _AMBLE)
            fidget = Gesture(figure.who, FIDGET, seconds=seconds_of(FIDGET, figure))
            strands.append(InTurn((onward, fidget, back)))
    return Together(tuple(strands))


def _stows(tableau: Tableau) -> bool:
    """The bag comes back for an item that is on its way to it."""
    return tableau.is_scene and not any(isinstance(each.what, Flight) for each in tableau.overlays)


def _toward(value: float, goal: float, step: float) -> float:
    return min(float(goal), value + step) if goal > value else max(float(goal), value - step)


def _drifted(tableau: Tableau, seconds: float, is_calm: bool) -> Camera:
    camera, wanted = tableau.camera, wanted_camera(tableau)
    centre = between(camera.centre, wanted.centre, 1 - math.exp(-_EASING * seconds))
    is_a_sweep = tableau.gaze is not None or not (tableau.hero and tableau.hero.gait)
    if math.dist(centre, wanted.centre) * camera.zoom < 1 or (is_calm and is_a_sweep):
        return wanted
    return camera.on(centre, wanted.closeness)


def _patrolled(figure: Figure, route: Outline, seconds: float, clock: float) -> Figure:
    """It stops to fidget each time it is back at the start."""
    fidgeting = seconds_of(FIDGET, figure)
    while seconds > 0 and not (figure.gesture == FIDGET and clock < figure.gestured + fidgeting):
        goal, (speed, stride) = route[figure.waypoint % len(route)], figure.pace_at(figure.position)
        gap = math.dist(figure.position, goal)
        covered = min(gap, _AMBLE * speed * seconds)
        figure = replace(
            figure,
            position=between(figure.position, goal, covered / gap if gap else 1),
            facing=figure.facing_toward(goal),
            strides=figure.strides + covered / stride,
            waypoint=figure.waypoint + (covered == gap),
            gait="walk",
            rest="idle",
        )
        if fidgeting and 0 < covered == gap and figure.waypoint % len(route) == 1:
            figure = replace(figure, gait="", gesture=FIDGET, gestured=clock)
        seconds = seconds - covered / (_AMBLE * speed) if covered == gap else 0
    return figure
