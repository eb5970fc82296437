"""The buttons that lie over the room: portraits, the menu, and things that have no shape."""

import math
from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from pointclick.desktop.buttons import Action, Button
from pointclick.desktop.play.gauges import draw_area_map, draw_hearts
from pointclick.desktop.shell import Screen, Shell
from pointclick.engine import scope
from pointclick.engine.state import State
from pointclick.engine.vitals import health
from pointclick.parser.grammar import Chore
from pointclick.parser.readings import Request
from pointclick.stage.stage import Stage
from pointclick.story.layout import SCREEN
from pointclick.story.world import Hero, Target

_CORNER = Rect(1212, 652, 58, 58)
_CORNER_PITCH = 62
_AID = Rect(4, 6, 44, 44)
_PORTRAITS = Rect(12, 642, 306, 72)
_HEARTS = (130, 624)
_SIGN = (232, 46)
_SIGN_GAP = 8
_SIGNS_ACROSS, _SIGNS_DOWN = 5, 6


def corner_buttons(shell: Shell, ask_for_hint: Action) -> list[Button]:
    """Those that this game has a use for, from the corner inward."""
    session = shell.session
    actions: dict[str, Action] = {"menu": partial(shell.push, Screen.PAUSE), "hint": ask_for_hint}
    story = session.story
    for name, screen, is_used in (
        ("journal", Screen.JOURNAL, story.goals),
        ("map", Screen.ATLAS, story.atlas),
        ("sheet", Screen.SHEET, story.has_dice),
    ):
        if is_used:
            actions[name] = partial(shell.push, screen)
    return [corner_button(shell, index, *entry) for index, entry in enumerate(actions.items())]


def aids(shell: Shell, reveal: Action) -> list[Button]:
    actions: dict[str, Action] = {
        "undo": partial(shell.session.submit, Request(Chore.UNDO)),
        "reveal": reveal,
        "log": partial(shell.push, Screen.LOG),
    }
    return [
        Button(
            _AID.move(n * _AID.right, 0), action, shell.label(id), shell.skin.picture(id, _AID.w)
        )
        for n, (id, action) in enumerate(actions.items())
    ]


def corner_button(shell: Shell, index: int, name: str, action: Action) -> Button:
    place = _CORNER.move(-index * _CORNER_PITCH, 0)
    return Button(place, action, shell.label(name), shell.skin.picture(name, _CORNER.width))


def draw_gauges(screen: Surface, shell: Shell, state: State) -> None:
    story = shell.session.story
    if story.monsters:
        left, most = health(story, state, state.hero), story.heroes[state.hero].hp
        draw_hearts(screen, shell.skin, left, most, _HEARTS, size=22)
    if plan := story.plan_around(state.room):
        draw_area_map(screen, shell.skin, plan, state)


def skip_button(shell: Shell, skip: Action) -> Button:
    return corner_button(shell, 1, "skip", skip)


def portraits(shell: Shell, state: State, pick: Callable[[Hero], None]) -> list[Button]:
    """The active hero's is the largest."""
    heroes = scope.heroes_in_play(shell.session.story, state)
    pitch = min(_PORTRAITS.height + 4, _PORTRAITS.width // len(heroes))
    buttons = []
    for index, hero in enumerate(heroes):
        size = min(pitch, _PORTRAITS.height if hero.id == state.hero else 54)
        face = shell.skin.faces(hero.character, scope.costume_of(hero.character, state), size)[0]
        place = Rect(_PORTRAITS.x + index * pitch, _PORTRAITS.y, pitch, _PORTRAITS.height)
        buttons.append(Button(place, partial(pick, hero), picture=face, target=hero))
    return buttons


def signs(shell: Shell, stage: Stage, act_on: Callable[[Target], None]) -> list[Button]:
    """A button for each thing that is not drawn, so that a game plays before its art exists."""
    targets = stage.unshaped
    top = 112 if stage.room and stage.room.layout else 280
    across = max(min(len(targets), _SIGNS_ACROSS), math.ceil(len(targets) / _SIGNS_DOWN), 1)
    width = min(_SIGN[0] + _SIGN_GAP, (SCREEN[0] - 40) // across)
    height = _SIGN[1] + _SIGN_GAP
    first = Rect(
        (SCREEN[0] - across * width + _SIGN_GAP) // 2, top, width - _SIGN_GAP, height - _SIGN_GAP
    )
    return [
        Button(
            first.move(index % across * width, index // across * height),
            partial(act_on, target),
            shell.session.narrator.name(target, stage.state),
            target=target,
        )
        for index, target in enumerate(targets)
    ]
