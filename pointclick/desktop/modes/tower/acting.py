"""Turns a move's events into an action, as `score` does for the adventure."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from pointclick.desktop.modes.tower import sparring, travelling
from pointclick.desktop.modes.tower.business import (
    arrival,
    blow,
    dash,
    departure,
    open_door,
    posing,
    token,
)
from pointclick.desktop.modes.tower.context import Tower
from pointclick.desktop.modes.tower.dashboard import KIT, PURSE
from pointclick.desktop.modes.tower.landing import (
    MEETING,
    VISITING,
    WAITING,
    company_of,
    foe_figure,
    is_a_thing,
    visitor,
)
from pointclick.desktop.modes.tower.stage import HERO, VISITOR
from pointclick.performance.actions import Action, InTurn, Together, Wait, after
from pointclick.performance.effects import Effect, Sounded, once_read
from pointclick.performance.figure import Figure
from pointclick.performance.motions import Gesture, Pose
from pointclick.performance.scenes import Shake
from pointclick.performance.tableau import Tableau
from pointclick.tower import events as e
from pointclick.tower.climb import Climb

_OVER_THE_HERO, _BETWEEN = (MEETING[0], 230), (620, 330)


class Reached(Effect, frozen=True):
    """The acting has got as far as this."""

    beat: e.Beat


def score(tower: Tower, outcome: Sequence[e.Beat], final: Climb, tableau: Tableau) -> Action:
    parts: list[Action] = []
    hint = next(
        (each.event.doorway.hint for each in outcome if isinstance(each.event, e.Opened)), ""
    )
    for beat in outcome:
        acted = _Acting(tower, tableau, beat, hint).parts()
        parts += (InTurn(tuple(acted)),)
        tableau = after(parts[-1], tableau)
    if final.foe and not final.over:
        parts.append(Pose(VISITOR, "hurt" if final.foe.is_dizzy else ""))
    if not (company_of(tower, final) or final.over):
        parts.append(Together((departure(tableau), dash(tableau, WAITING))))
    return InTurn(tuple(parts))


class _Acting:
    def __init__(self, tower: Tower, tableau: Tableau, beat: e.Beat, hint: str) -> None:
        self._tower, self._tableau, self._beat, self._hint = tower, tableau, beat, hint
        self._reached = Reached(beat)

    def parts(self) -> Iterator[Action]:
        tower, tableau, reached = self._tower, self._tableau, self._reached
        match event := self._beat.event:
            case e.Opened(risk):
                yield from (reached, self._sound("door"), open_door(tableau, risk))
                yield dash(tableau, MEETING)
            case e.Moved():
                yield from travelling.journey(tower, tableau, event, self._beat.climb, reached)
            case e.Met(enemy):
                yield from self._arrival(foe_figure(tower, enemy), Sounded("encounter"))
                if enemy in tower.book.keepers:
                    yield Shake(seconds=0.5)
                yield Gesture(HERO, "startle" if enemy in tower.book.keepers else "cross")
            case e.Began(tale):
                host = visitor(tower, tower.book.tales[tale].host)
                yield from (*self._arrival(host, self._sound("arrive")), Gesture(HERO, "amazed"))
            case e.Peddled():
                yield from self._arrival(visitor(tower, tower.art.pedlar), self._sound("arrive"))
            case e.Found():
                yield from self._arrival(
                    visitor(tower, tower.art.finds["item"]), self._sound("gear")
                )
                yield Pose(VISITOR, "act")
            case e.Chose():
                yield from self._choice(event)
            case e.Hurt(_, e.Cause.POISON) | e.Healed(_, e.Cause.HEAL):
                yield from self._find(event)
            case e.Paid(amount, cause):
                yield from self._payment(amount, cause)
            case e.Wore(id) | e.Got(id):
                yield from self._gift(id, isinstance(event, e.Wore) and event.makes_a_set)
            case e.Parted(id):
                yield from (reached, token(id, _OVER_THE_HERO, VISITING), Wait(seconds=0.6))
            case e.WoreOff():
                yield reached
            case e.Finished():
                yield from (reached, Sounded("game_over"), Pose(VISITOR, "cheer"))
                yield from (posing(tableau, HERO, "plop"), Pose(HERO, "sleep"), Wait(seconds=1.6))
            case (
                e.Used()
                | e.Acted()
                | e.Twist()
                | e.Recovered()
                | e.Struck()
                | e.Hurt()
                | e.Healed()
                | e.Won()
                | e.Fled()
            ):
                yield from sparring.exchange(tower, tableau, event, reached)
            case _:
                assert_never(event)

    def _sound(self, key: str) -> Action:
        return Sounded(self._tower.art.sounds[key])

    def _arrival(self, figure: Figure, sound: Action) -> Iterator[Action]:
        yield from once_read(figure.sprite)
        yield from (arrival(self._tableau, figure), sound, self._reached)

    def _choice(self, event: e.Chose) -> Iterator[Action]:
        host, option = self._tableau.figures[VISITOR], self._tower.book.tales[event.tale].options
        nearer = dash(self._tableau, (VISITING[0] - 200, VISITING[1] + 2))
        yield from (nearer, posing(self._tableau, HERO, option[event.option].pose), self._reached)
        yield Pose(VISITOR, "act" if is_a_thing(host) else "cheer")
        yield from (self._sound("arrive" if event.is_lucky else "unlucky"), Wait(seconds=0.7))
        yield dash(after(nearer, self._tableau), MEETING)

    def _find(self, event: e.Hurt | e.Healed) -> Iterator[Action]:
        finds, is_good = self._tower.art.finds, isinstance(event, e.Healed)
        find = visitor(self._tower, finds.get(f"{self._hint} {event.cause}", finds[event.cause]))
        yield from (arrival(self._tableau, find), Pose(VISITOR, "act"))
        yield self._sound("snack" if is_good else "poison")
        yield from (posing(self._tableau, HERO, "eat" if is_good else "sneeze"), self._reached)
        yield Sounded("heal" if is_good else "hurt")
        change = event.amount if isinstance(event, e.Healed) else -event.damage
        yield blow(change, HERO, "cheer" if is_good else "sad")

    def _payment(self, amount: int, cause: e.Cause) -> Iterator[Action]:
        picture = {e.Cause.MILESTONE: "trophy", e.Cause.PURSE: "purse"}.get(cause, "coins")
        is_found = cause in (e.Cause.COINS, e.Cause.PURSE, e.Cause.MILESTONE)
        yield self._sound("milestone" if cause is e.Cause.MILESTONE else "coins")
        yield token(picture, _BETWEEN, PURSE if amount > 0 else VISITING, f"{amount:+}")
        yield self._reached
        yield posing(self._tableau, HERO, "cheer") if is_found else Wait(seconds=0.3)

    def _gift(self, id: str, makes_a_set: bool) -> Iterator[Action]:
        book, words = self._tower.book, self._tower.words
        is_bad = id in book.effects and book.effects[id].kind == "debuff"
        yield from (self._sound("unlucky" if is_bad else "gift"), self._reached)
        yield token(id, _BETWEEN if id in book.gear else _OVER_THE_HERO, KIT, words.title(id))
        yield posing(self._tableau, HERO, "sad" if is_bad else "cheer")
        if makes_a_set:
            family = book.gear[id].family
            yield from (
                self._sound("set"),
                token(family, _OVER_THE_HERO, KIT, words.title(family)),
            )
            yield posing(self._tableau, HERO, "bow")
