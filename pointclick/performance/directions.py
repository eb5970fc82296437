"""Turns a script's staging steps into actions. One whose actor or mark is absent is passed over."""

import math
from collections.abc import Iterator
from typing import assert_never

from msgspec.structs import replace

from pointclick.performance import motions, scenes
from pointclick.performance.actions import Action, Await, Wait
from pointclick.performance.blocking import clear_of_others
from pointclick.performance.casting import picture_for, prop_for
from pointclick.performance.cels import seconds_of
from pointclick.performance.cutaways import in_picture
from pointclick.performance.effects import Needed, Sounded, once_read
from pointclick.performance.figure import Figure, Role, Who
from pointclick.performance.framing import middle_of, wanted_camera
from pointclick.performance.routes import Destinations, stroll
from pointclick.performance.tableau import Burst, Shot, Tableau
from pointclick.story import staging as g
from pointclick.story.ids import fold
from pointclick.story.layout import centre
from pointclick.story.media import Point
from pointclick.story.steps import ACTIVE_HERO

_BRIEFEST_BURST = 0.4
_PAN_SECONDS = (0.6, 1.6)
_PAN_SPEED = 700


def directed(step: g.Staging, tableau: Tableau, bound_for: Destinations) -> Iterator[Action]:
    """It acts on the picture that is shown, if that has what it names; and else on the room."""
    picture, subject = tableau.picture, g.subject_of(step)
    if picture and subject and picture.stage.layout.names(_id(subject, tableau)):
        layout = picture.stage.layout
        yield from (in_picture(action, layout) for action in _directed(step, picture, {}))
    else:
        yield from _directed(step, tableau, bound_for)


def _directed(step: g.Staging, tableau: Tableau, bound_for: Destinations) -> Iterator[Action]:
    match step:
        case g.Mood(actor, mood):
            yield motions.Mood(_id(actor, tableau), mood)
        case g.Hold(actor, item):
            yield motions.Hold(_id(actor, tableau), item)
        case g.Walk() | g.Leap() | g.Move() | g.Face() | g.Animate() | g.Pose():
            if figure := tableau.find(step.actor) or prop_for(step.actor, tableau):
                yield from _acted(step, figure, tableau, bound_for)
        case g.Burst(mark, sprite):
            seconds = max(_BRIEFEST_BURST, next(iter(sprite.animations.values())).seconds)
            if point := _foot_of(mark, tableau):
                yield from once_read(sprite)
                yield scenes.Display(Burst(sprite, point), seconds=seconds)
        case g.Aim():
            yield from _aimed(step, tableau)
        case g.Shake(seconds):
            yield scenes.Shake(seconds=seconds)
        case g.ShowPicture(picture):
            if picture:
                yield from (Needed(picture=picture_for(picture, tableau)), Await())
            yield scenes.ShowPicture(picture)
        case g.Wait(seconds):
            yield Wait(seconds=seconds)
        case g.PlaySound(sound):
            yield Sounded(sound)
        case g.PlayMusic(music):
            yield scenes.Music(music)
        case g.Fade(to_black):
            yield scenes.Fade(to_black, seconds=scenes.FADE_SECONDS)
        case g.Describe():
            pass
        case _:
            assert_never(step)


def _acted(
    step: g.Walk | g.Leap | g.Move | g.Face | g.Animate | g.Pose,
    figure: Figure,
    tableau: Tableau,
    bound_for: Destinations,
) -> Iterator[Action]:
    who, marks = figure.who, tableau.stage.layout.marks
    if who not in tableau.figures or figure.lingers_until > -math.inf:
        yield from once_read(figure.sprite)
        yield scenes.Cast(figure)
    match step:
        case g.Walk(_, mark) if mark in marks:
            goal = marks[mark]
            if not figure.flies:
                goal = clear_of_others(
                    figure, goal, tableau, Role.HERO, Role.NPC, bound_for=bound_for
                )
            yield stroll(figure, goal, tableau, bound_for=bound_for)
        case g.Leap(_, mark) if mark in marks:
            yield motions.leap(figure, marks[mark])
        case g.Move(_, mark) if to := _foot_of(mark, tableau) if mark else figure.position:
            if who.role is not Role.PROP and mark and mark not in marks:
                to = clear_of_others(figure, to, tableau, Role.HERO, Role.NPC, bound_for=bound_for)
            yield from (
                motions.Hold(id, None) for id, item in tableau.held.items() if item == who.id
            )
            size = figure.size if step.scale is None else step.scale
            end = replace(figure, position=to, turn=figure.turn + step.turn, size=size)
            if who.role is Role.PROP:
                end = replace(end, fixed_baseline=max(figure.baseline, to[1]))
            elif math.dist(tableau.stage.floor.nearest(to), to) > 1:
                end = replace(end, lifted_from=figure.baseline)
            yield motions.Move(figure, end, step.arc, seconds=step.seconds)
        case g.Face(_, facing):
            yield motions.Face(who, facing)
        case g.Animate(_, pose) if seconds := seconds_of(pose, figure):
            if tableau.is_passing or not step.waits:
                yield motions.Flick(who, pose, seconds)
            else:
                yield motions.Gesture(who, pose, seconds=seconds)
        case g.Pose(_, pose):
            yield motions.Pose(who, pose)


def _aimed(step: g.Aim, tableau: Tableau) -> Iterator[Action]:
    figure, point = tableau.find(step.target), _middle_of(step.target, tableau)
    if point is not None:
        # Nearer than the map's own zoom, but no further: there would be nothing to show.
        shot = Shot(figure.who if figure else Who(Role.PROP, step.target), point, max(1, step.zoom))
        way = math.dist(
            wanted_camera(tableau).centre, wanted_camera(replace(tableau, shot=shot)).centre
        )
        shortest, longest = _PAN_SECONDS
        usual = min(longest, max(shortest, way / tableau.stage.unit / _PAN_SPEED))
        yield scenes.Pan(shot, seconds=usual if step.seconds is None else step.seconds)


def _id(actor: str, tableau: Tableau) -> str:
    return tableau.state.hero if actor == ACTIVE_HERO else actor


def _foot_of(id: str, tableau: Tableau) -> Point | None:
    if mark := tableau.stage.layout.marks.get(id):
        return mark
    figure = tableau.find(id) or prop_for(id, tableau)
    return figure.position if figure else None


def _middle_of(id: str, tableau: Tableau) -> Point | None:
    stage = tableau.stage
    if figure := tableau.find(id):
        return middle_of(figure)
    shapes = (centre(each.shape.outline) for each in stage.sights if each.target.id == id)
    props = (each.stamp.centre for each in stage.layout.props if each.name == fold(id))
    mark = stage.layout.marks.get(id)
    return next(shapes, None) or mark or next(props, None) or _foot_of(id, tableau)
