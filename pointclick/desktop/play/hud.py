"""The buttons that lie over the room: portraits, the menu, and things that have no shape."""

import math
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import Rect

from pointclick.desktop.buttons import Action, Button
from pointclick.desktop.play.gauges import draw_hearts
from pointclick.desktop.scenes.atlas import AtlasScene
from pointclick.desktop.scenes.journal import JournalScene
from pointclick.desktop.scenes.log import LogScene
from pointclick.desktop.scenes.pause import PauseScene
from pointclick.desktop.scenes.sheet import SheetScene
from pointclick.desktop.shell import Shell
from pointclick.engine import scope
from pointclick.engine.commands import CloseView, Command, Wait
from pointclick.engine.state import State
from pointclick.engine.vitals import health, shows_health
from pointclick.parser.grammar import MetaCommand
from pointclick.parser.readings import Request
from pointclick.render.painter import Painter
from pointclick.stage.stage import Stage
from pointclick.story.layout import SCREEN
from pointclick.story.world import Hero, Target, Thing

_CORNER = Rect(1212, 652, 58, 58)
_CORNER_PITCH = 62
_AID = Rect(4, 6, 44, 44)
_BACK = Rect(10, 296, 64, 64)
_OFFER = Rect(1032, 586, 240, 50)
_PORTRAITS = Rect(12, 642, 306, 72)
_HEARTS = (130, 624)
_SIGN = (232, 46)
_SIGN_GAP, _IN_A_CLOSE_UP = 8, 1020
_SIGNS_ACROSS, _SIGNS_DOWN = 5, 6


def round_buttons(shell: Shell, state: State, hint: Action, reveal: Action) -> dict[str, Button]:
    """Those that this game has a use for by now."""
    actions: dict[str, Action] = {
        "menu": partial(shell.push, PauseScene),
        "hint": hint,
        "journal": partial(shell.push, JournalScene),
        "map": partial(shell.push, AtlasScene),
        "sheet": partial(shell.push, SheetScene),
        "undo": partial(shell.session.submit, Request(MetaCommand.UNDO)),
        "reveal": reveal,
        "log": partial(shell.push, LogScene),
    }
    corner = enumerate(_in_the_corner(shell, state))
    buttons = {name: corner_button(shell, index, name, actions[name]) for index, name in corner}
    for index, name in enumerate(filter(shell.look.shows, ("undo", "reveal", "log"))):
        place, picture = _AID.move(index * _AID.right, 0), shell.look.art(name, _AID.width)
        buttons[name] = Button(place, actions[name], shell.label(name), picture)
    return buttons


def offers(
    shell: Shell, state: State, order: Callable[[Command], None], solve: Action
) -> dict[str, Button]:
    """To leave a close-up, to have its puzzle solved, and to let a stopped timer run out."""
    buttons, label = {}, shell.label
    if state.view:
        arrow = replace(shell.look.art("more", _BACK.width), mirrored=True)
        buttons["back"] = Button(_BACK, partial(order, CloseView()), label("back"), arrow)
    worded: dict[str, Action] = {"solve": solve} if shell.session.may_solve else {}
    is_stopped = not (shell.settings.timers or state.is_choosing)
    if is_stopped and scope.running_timers(shell.session.story, state):
        worded["wait"] = partial(order, Wait())
    for index, (name, action) in enumerate(worded.items()):
        buttons[name] = Button(_OFFER.move(0, -index * (_OFFER.height + 4)), action, label(name))
    return buttons


def _in_the_corner(shell: Shell, state: State) -> list[str]:
    """From the corner inward. Stats first matter when dice are thrown."""
    story = shell.session.story
    is_used = {
        "menu": True,
        "hint": True,
        "journal": story.has_journal,
        "map": story.atlas,
        "sheet": story.has_dice and (state.draws or state.encounter),
    }
    return [name for name in is_used if is_used[name] and shell.look.shows(name)]


def corner_button(shell: Shell, index: int, name: str, action: Action) -> Button:
    place = _CORNER.move(-index * _CORNER_PITCH, 0)
    return Button(place, action, shell.label(name), shell.look.art(name, _CORNER.width))


def room_for_the_bag(shell: Shell, state: State) -> tuple[int, int]:
    faces = portraits(shell, state, lambda _: None)
    right = _CORNER.right - _CORNER_PITCH * len(_in_the_corner(shell, state))
    return faces[-1].place.right if faces else _PORTRAITS.x, right


def draw_health(painter: Painter, shell: Shell, state: State) -> None:
    story = shell.session.story
    if shows_health(story, state):
        left, most = health(story, state, state.hero), story.heroes[state.hero].hp
        draw_hearts(painter, left, most, _HEARTS, size=22)


def portraits(shell: Shell, state: State, pick: Callable[[Hero], None]) -> list[Button]:
    """The active hero's is the largest."""
    heroes = scope.heroes_in_play(shell.session.story, state)
    pitch = min(_PORTRAITS.height + 4, _PORTRAITS.width // len(heroes))
    buttons = []
    for index, hero in enumerate(heroes if shell.look.shows("portraits") else ()):
        size = min(pitch, _PORTRAITS.height if hero.id == state.hero else 54)
        face = shell.look.face(hero.character, state, size)
        place = Rect(_PORTRAITS.x + index * pitch, _PORTRAITS.y, pitch, _PORTRAITS.height)
        buttons.append(Button(place, partial(pick, hero), picture=face, target=hero))
    return buttons


def signs(shell: Shell, stage: Stage, act_on: Callable[[Target], None]) -> list[Button]:
    """A button for each thing that is not drawn, so that a game plays before its art exists."""
    targets = stage.unshaped
    top = 112 if stage.room and stage.room.layout else 280
    across = max(min(len(targets), _SIGNS_ACROSS), math.ceil(len(targets) / _SIGNS_DOWN), 1)
    span = _IN_A_CLOSE_UP if stage.is_close_up else SCREEN[0] - 40
    width = min(_SIGN[0] + _SIGN_GAP, span // across)
    height = _SIGN[1] + _SIGN_GAP
    first = Rect(
        (SCREEN[0] - across * width + _SIGN_GAP) // 2, top, width - _SIGN_GAP, height - _SIGN_GAP
    )
    return [
        Button(
            first.move(index % across * width, index // across * height),
            partial(act_on, target),
            shell.session.narrator.name(target, stage.state) + _reading(target, stage.state),
            target=target,
        )
        for index, target in enumerate(targets)
    ]


def _reading(target: Target, state: State) -> str:
    return f": {state.counters[target.sets]}" if isinstance(target, Thing) and target.sets else ""
