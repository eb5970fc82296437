"""Gives commands with Tab, the arrows and Enter alone."""

import pygame

from pointclick.engine import clicks
from pointclick.engine.commands import Act, Apply, Choose, CloseView, SwitchTo
from pointclick.story.verbs import Verb


def focus_on(window, target, on_a_button=False):
    """Goes round until it is in the ring, turning the bag's page on each lap."""
    play = window._play
    for _ in range(500):
        window._tap(pygame.K_TAB)
        stop = play.focus.stop
        if stop.target and stop.target.id == target.id and (stop.button or not on_a_button):
            return
        bag = play.director.bag
        is_on_another_page = any(
            each.id == target.id and each not in bag.on_page() for each in bag.items
        )
        if is_on_another_page and stop.place == bag.tray.arrow(is_onward=True):
            window._tap(pygame.K_RETURN)
    raise LookupError(target.id)


def pick(window, index):
    for _ in range(index):
        window._tap(pygame.K_TAB)
    window.press("return")


def pick_choice(window, index):
    while window._play.choices.menu.focus != index:
        window._tap(pygame.K_TAB)
    window.press("return")


def key_command(window, command, state):
    match command:
        case Choose(number):
            pick_choice(window, number - 1)
        case SwitchTo(hero):
            focus_on(window, hero, on_a_button=True)
            window.press("return")
        case CloseView():
            window.press("escape")
        case Act(Verb.SET, target, number):
            focus_on(window, target)
            while window.counters[target.sets] != number:
                window.press("up")
        case Act(_, target) | Apply(_, target, _) if state.encounter:
            ids = [each.target and each.target.id for each in window._play.choices.menu.buttons]
            pick_choice(window, ids.index(target.id))
        case Act(_, target) if (
            command == clicks.main_command(target) and target.id not in state.bag
        ):
            focus_on(window, target)
            window.press("return")
        case Act(_, target):
            focus_on(window, target)
            window.press("down")
            pick(window, clicks.other_commands(target, window._session.story, state).index(command))
        case Apply(_, item, target):
            focus_on(window, item)
            window.press("return")
            focus_on(window, target)
            window.press("down")
            pick(window, clicks.item_commands(item, target, state).index(command))
