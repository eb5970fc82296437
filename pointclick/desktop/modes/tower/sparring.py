"""Acts out blows, guards and tricks."""

from collections.abc import Iterator
from typing import TypeAlias, assert_never

from pointclick.desktop.modes.tower.business import (
    blow,
    departure,
    posing,
    token,
)
from pointclick.desktop.modes.tower.context import Tower
from pointclick.desktop.modes.tower.landing import MEETING, VISITING
from pointclick.desktop.modes.tower.stage import HERO, VISITOR
from pointclick.performance.actions import Action, InTurn, Together, Wait
from pointclick.performance.duel import dart, lunge_at
from pointclick.performance.effects import Sounded
from pointclick.performance.figure import Who
from pointclick.performance.motions import Gesture, Pose
from pointclick.performance.scenes import Shake
from pointclick.performance.tableau import Tableau
from pointclick.tower import events as e
from pointclick.tower.rulebook import FIGHT

Exchange: TypeAlias = (
    e.Used | e.Acted | e.Twist | e.Recovered | e.Struck | e.Hurt | e.Healed | e.Won | e.Fled
)

_AT_THE_HERO, _AT_THE_FOE = (MEETING[0] + 80, 410), (VISITING[0] - 70, 380)
_LUNGE_SECONDS = 0.17
_MARKS = {e.Cause.THORNS: "hedgehog", e.Cause.PONG: "pong", e.Cause.PRICKLES: "spikes"}


def exchange(tower: Tower, tableau: Tableau, event: Exchange, reached: Action) -> Iterator[Action]:
    """`reached` goes in at the moment when it happens."""

    def sound(key: str) -> Action:
        return Sounded(tower.art.sounds.get(key, ()))

    def lunge(attacker: Who, victim: Who, pose: str) -> tuple[Action, Action]:
        return lunge_at(tableau.figures[victim], tableau.figures[attacker], pose, _LUNGE_SECONDS)

    match event:
        case e.Used(id):
            trick = tower.book.tricks[id]
            yield reached
            if trick.pong:
                yield from (Gesture(HERO, "throw"), sound("pong"))
                yield from (token(id, _AT_THE_HERO, _AT_THE_FOE), Wait(seconds=1.1))
            elif id != FIGHT:
                if trick.guards:
                    yield Gesture(HERO, "crouch")
                yield from (token(id, _AT_THE_HERO), Wait(seconds=0.3))
        case e.Acted(id, is_spoilt):
            yield reached
            if is_spoilt:
                yield from (sound("spoilt"), token("dizzy", _AT_THE_FOE), Wait(seconds=0.4))
            elif not tower.book.intents[id].blows and id in tower.art.sounds:
                yield from (sound(id), Gesture(VISITOR, "cheer"), token(id, _AT_THE_FOE))
                yield Wait(seconds=0.5)
        case e.Struck(damage, e.Cause.ATTACK | e.Cause.ECHO):
            out, back = lunge(HERO, VISITOR, "reach")
            yield from (out, reached, Sounded("hit"))
            yield Together((back, blow(-damage, VISITOR, "hurt")))
        case e.Struck(damage, cause):
            yield from (reached, sound(cause), token(_MARKS[cause], _AT_THE_FOE))
            yield blow(-damage, VISITOR, "hurt")
        case e.Hurt(damage, e.Cause.ENEMY | e.Cause.GUARDED as cause):
            out, back = lunge(VISITOR, HERO, "attack")
            is_guarded = cause is e.Cause.GUARDED
            yield from (out, reached, sound("guard") if is_guarded else Sounded("hurt"))
            hurt = blow(-damage, HERO, "crouch" if is_guarded else "startle")
            yield Together((back, hurt, *([] if is_guarded else [Shake(seconds=0.2)])))
        case e.Hurt(damage, cause):
            if cause in _MARKS:
                yield token(_MARKS[cause], _AT_THE_HERO)
            yield from (reached, Sounded("hurt"), blow(-damage, HERO, "startle"))
        case e.Healed(amount, cause):
            if cause is e.Cause.TONIC:
                yield token("tonic", _AT_THE_HERO)
            yield reached
            if amount and cause is not e.Cause.MENDING:
                yield from (Sounded("heal"), blow(amount, HERO, "cheer"))
        case e.Recovered(amount):
            yield from (reached, blow(amount, VISITOR, "cheer"))
        case e.Twist.DODGED:
            hop = dart(tableau.figures[HERO], -130)
            yield from (reached, sound("dodge"))
            yield Together((hop, InTurn(lunge(VISITOR, HERO, "attack"))))
        case e.Twist():
            pose = "cheer" if event is e.Twist.REASSEMBLED else "hurt"
            yield from (reached, sound(event), posing(tableau, VISITOR, pose))
        case e.Won():
            yield from (reached, Sounded("victory"), Pose(VISITOR, "sulk"))
            yield from (posing(tableau, HERO, "cheer"), departure(tableau))
        case e.Fled(got_away):
            yield from (reached, Sounded("flee" if got_away else "fail"))
            yield departure(tableau) if got_away else dart(tableau.figures[HERO], -160)
        case _:
            assert_never(event)
