"""Gives commands by clicks alone."""

from pygame import Vector2

from pointclick.engine import clicks
from pointclick.engine.commands import Act, Apply, Choose, CloseView, SwitchTo
from pointclick.story.fittings import Slider
from pointclick.story.verbs import Verb
from pointclick.story.world import Hero


def click_command(window, command, state):
    match command:
        case Choose(number):
            window.choose(number)
        case SwitchTo(hero):
            window.click_on(hero.id)
        case CloseView():
            window.click(20, 500)
        case Act(Verb.SET, target, number):
            window.click(*_spot_for(number, target, window._tableau))
        case Act(verb, target) if target.id in state.bag and verb is target.click:
            window.click_on(target.id)
        case Act(_, Hero() as hero):
            window.click_on(hero.id, button=3)
            offered = clicks.other_commands(hero, window._session.story, state, is_portrait=True)
            window.choose(offered.index(command) + 1)
        case Act(_, target) if state.encounter or (
            command == clicks.main_command(target) and target.id not in state.bag
        ):
            window.click_on(target.id)
        case Act(_, target):
            window.click_on(target.id, button=3)
            window.choose(
                clicks.other_commands(target, window._session.story, state).index(command) + 1
            )
        case Apply(_, item, target) if state.encounter:
            window.click_on(item.id)
            window.click_on(target.id)
        case Apply(_, item, target):
            window.click_on(item.id)
            place = clicks.item_commands(item, target, state).index(command)
            window.click_on(target.id, button=3 if place else 1)
            if place:
                window.choose(place + 1)


def _spot_for(number, thing, tableau):
    controls = (each.control for each in tableau.stage.layout.shapes if each.control)
    control = next(each for each in controls if each.counter == thing.sets)
    if isinstance(control, Slider):
        return tableau.camera.to_screen(control.point_at(number))
    needle = Vector2(0, -90).rotate(control.first + number * control.step)
    return tableau.camera.to_screen(control.centre + needle)
