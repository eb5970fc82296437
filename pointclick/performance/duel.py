"""Turns dice and fights into actions."""

import math
from collections.abc import Iterator
from typing import assert_never

from msgspec.structs import replace

from pointclick.engine import events as e
from pointclick.performance.actions import Action, InTurn, Together, Wait, after
from pointclick.performance.blocking import square_up
from pointclick.performance.casting import foe_for
from pointclick.performance.effects import Sounded, once_read
from pointclick.performance.figure import Figure, Role, Who
from pointclick.performance.motions import Gesture, Lunge, Move, Pose
from pointclick.performance.scenes import CUT, Cast, Dismiss, Fade, Flash
from pointclick.performance.speech import Remark
from pointclick.performance.tableau import Banner, Blow, Die, Tableau
from pointclick.story.fighting import Result, Tactic

LUNGE_SECONDS = 0.33
BLOW_SECONDS = 0.9

_READING_SECONDS = 1.1
_BOUND, _BOUND_SECONDS = 300, 0.6
_SOUNDS = {Result.WON: "victory", Result.LOST: "game_over", Result.FLED: "flee"}


def lunge_at(
    victim: Figure, attacker: Figure, pose: str, seconds: float = LUNGE_SECONDS
) -> tuple[Action, Action]:
    """Up to the blow, and back from it."""
    across = (victim.position[0] - attacker.position[0]) / 2
    out, back = (Lunge(attacker.who, across, each, seconds=seconds) for each in (False, True))
    return InTurn((Gesture(attacker.who, pose), out)), back


def dart(figure: Figure, across: float) -> Action:
    return InTurn(
        tuple(Lunge(figure.who, across, each, seconds=LUNGE_SECONDS) for each in (False, True))
    )


def wind_up(event: e.Adventure, tableau: Tableau) -> Iterator[Action]:
    """What comes before the picture takes on the event's state."""
    if isinstance(event, e.Struck | e.Hurt) and (swing := _swing(event, tableau)):
        yield swing[0]


def follow_through(event: e.Adventure, tableau: Tableau) -> Iterator[Action]:
    hero, foe = tableau.hero, tableau.opponent
    match event:
        case e.Rolled():
            yield from (Sounded("dice"), Flash(Die(event, has_landed=False), seconds=0.9))
            yield Sounded("pass" if event.passed else "fail")
            yield Flash(Die(event, has_landed=True), seconds=1.7)
        case e.Met(monster):
            yield Sounded("encounter")
            if hero:
                yield from _meet(monster, hero, tableau)
            yield Wait(seconds=_READING_SECONDS / 2)
        case e.Struck(_, damage):
            yield from _blow("hit", -damage, foe, "hurt", _swing(event, tableau))
        case e.Hurt(_, damage):
            yield from _blow("hurt", -damage, hero, "shrug", _swing(event, tableau))
        case e.Healed(amount):
            yield from _blow("heal", amount, hero, "cheer", None)
        case e.Foiled(_, tactic):
            yield Sounded("fail")
            run: Action = InTurn()
            if hero and foe and tactic is Tactic.RUN:
                run = dart(hero, (hero.position[0] - foe.position[0]) / 3)
            yield Together((run, Wait(seconds=_READING_SECONDS)))
        case e.Settled(_, result):
            yield from _settle(result, hero, foe)
        case e.Overlooked() | e.Woke():
            if hero:
                yield Gesture(hero.who, "shrug")
        case _:
            assert_never(event)


def leave(who: Who, tableau: Tableau) -> Iterator[Action]:
    """A monster that is no longer wanted bounds off into the distance."""
    foe, hero = tableau.figures.get(who), tableau.hero
    if foe and hero and who.role is Role.FOE and not tableau.is_dark:
        x, y = foe.position
        away = x + math.copysign(_BOUND * foe.span, x - hero.position[0]), y
        gone = replace(foe, position=away, size=0)
        yield Move(foe, gone, _BOUND * foe.span / 2, seconds=_BOUND_SECONDS)
    yield Dismiss(who)


def _swing(event: e.Struck | e.Hurt, tableau: Tableau) -> tuple[Action, Action] | None:
    hero, foe = tableau.hero, tableau.opponent
    if not (hero and foe):
        return None
    if isinstance(event, e.Struck):
        return lunge_at(foe, hero, "reach")
    return lunge_at(hero, foe, "attack")


def _meet(monster: str, hero: Figure, tableau: Tableau) -> Iterator[Action]:
    foe = foe_for(monster, tableau, hero)
    if tableau.foe == foe.who and tableau.state.encounter and not foe.pose:
        # They are face to face already, as after a load.
        return
    if tableau.foe and tableau.foe != foe.who:
        yield Dismiss(tableau.foe)
    yield from once_read(foe.sprite)
    yield from (cast := Cast(foe, as_foe=True), Pose(foe.who, ""))
    yield square_up(after(cast, tableau), foe)


def _blow(
    sound: str, change: int, victim: Figure | None, pose: str, swing: tuple[Action, Action] | None
) -> Iterator[Action]:
    yield Sounded(sound)
    if victim:
        yield Gesture(victim.who, pose)
        star = Flash(Blow(change, victim.who), seconds=BLOW_SECONDS)
        yield Together((star, swing[1])) if swing else star


def _settle(result: Result, hero: Figure | None, foe: Figure | None) -> Iterator[Action]:
    yield Sounded(_SOUNDS.get(result, "pass"))
    if hero and foe and result in (Result.WON, Result.BEFRIENDED):
        yield Pose(foe.who, "sulk" if result is Result.WON else "cheer")
        yield Gesture(hero.who, "cheer")
    if result is Result.WON:
        yield Flash(Banner(result), seconds=2.2)
    elif result is Result.LOST:
        yield from (Flash(Banner(result), seconds=3.2), Remark(""), Fade(True, seconds=CUT))
    else:
        yield Wait(seconds=_READING_SECONDS)
    if foe and result in (Result.LOST, Result.FLED):
        yield Dismiss(foe.who)
