"""How the page names what it has tapped, and the command that a tap stands for."""

import math
import re
from collections.abc import Mapping

from flask import abort

from pointclick.engine import clicks, scope
from pointclick.engine.commands import Act, Command, Wait
from pointclick.engine.state import State
from pointclick.performance.figure import Role, Who
from pointclick.performance.tableau import Tableau
from pointclick.story.layout import bounds
from pointclick.story.media import Point
from pointclick.story.verbs import Verb
from pointclick.story.world import Hero, Story, Target, Thing


def figure_key(who: Who) -> str:
    return f"{who.role.name.lower()}:{who.id}"


def target_key(target: Target) -> str:
    return f"{type(target).__name__.lower()}:{target.id}"


def tap_json(target: Target, story: Story, state: State) -> dict[str, object]:
    """A tool is dragged. One that `is_lifted` is also taken in hand by a tap."""
    tap = {"target": target_key(target), "name": scope.worded(target.name, story, state)}
    if isinstance(target, Thing) and target.is_tool:
        return tap | {"is_tool": True, "is_lifted": not target.click}
    return {**tap}


def target_named(key: str, story: Story, state: State) -> Target:
    foe, heroes = scope.foe(story, state), scope.heroes_in_play(story, state)
    targets = *filter(None, [foe]), *scope.in_reach(story, state), *heroes
    return next((each for each in targets if target_key(each) == key), None) or abort(400)


def command_in(form: Mapping[str, str], story: Story, state: State) -> Command:
    if "timer" in form:
        return Wait(form["timer"])
    target = target_named(form["target"], story, state)
    held = target_named(form["held"], story, state) if "held" in form else None
    if "value" in form:
        return Act(Verb.SET, target, round(number_in(form["value"])))
    if isinstance(held, Hero):
        abort(400)
    if isinstance(target, Hero) and "portrait" in form:
        return clicks.portrait_command(target, held, state)
    if not held and (state.encounter or scope.is_carried(target, state)):
        return Act(getattr(target, "click", None) or Verb.LOOK, target)
    return clicks.click_command(target, held, story, state)


def number_in(text: str) -> float:
    return float(text) if re.fullmatch(r"-?[0-9]{1,9}(\.[0-9]+)?", text) else abort(400)


def as_they_stand(tableau: Tableau, form: Mapping[str, str]) -> Tableau:
    """The page says where its walkers have got to. No rule depends on that."""
    if not tableau.is_free or tableau.stage.is_close_up:
        return tableau
    patrols = {each.target.id: each.shape.patrol for each in tableau.stage.sights}
    for figure in tableau.people:
        if written := form.get(figure_key(figure.who)):
            across, _, down = written.partition(",")
            point = number_in(across), number_in(down)
            if figure.who.role is Role.HERO:
                position = tableau.stage.floor.nearest(point)
            elif patrol := patrols.get(figure.who.id):
                position = _within(bounds(patrol), point)
            else:
                continue
            if math.dist(position, figure.position) > 1:
                facing = figure.facing_toward(position)
                tableau = tableau.changing(figure.who, position=position, facing=facing)
    return tableau


def _within(box: tuple[float, ...], point: Point) -> Point:
    x, y = (min(box[axis] + box[axis + 2], max(box[axis], point[axis])) for axis in (0, 1))
    return x, y
