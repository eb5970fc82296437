"""Turns a move's events into an action."""

from collections.abc import Iterator, Mapping, Sequence

from pointclick.desktop.tower import landing as at
from pointclick.desktop.tower.landing import FOE, HERO
from pointclick.desktop.tower.set import TowerSet
from pointclick.performance.actions import Action, InTurn, Together, Wait, after
from pointclick.performance.duel import BLOW_SECONDS, dart, lunge_at
from pointclick.performance.effects import Effect, Sounded
from pointclick.performance.figure import Who
from pointclick.performance.motions import Face, Gesture, Pose, leap, walk
from pointclick.performance.scenes import Cast, Display
from pointclick.performance.tableau import Blow, Tableau
from pointclick.story.media import Sound
from pointclick.story.verbs import Facing
from pointclick.tower import events as e
from pointclick.tower.rulebook import Happening, Risk

_DASH = 4.5
_AFTER_THE_BLOW = 0.35


class DoorOpened(Effect, frozen=True):
    risk: Risk


class Reached(Effect, frozen=True):
    """The acting has got as far as this."""

    beat: e.Beat


def score(beats: Sequence[e.Beat], place: TowerSet, sounds: Mapping[str, Sound]) -> Action:
    tableau, parts = place.player.tableau, list[Action]()
    for beat in beats:
        lead, back = _lead_up_to(beat.event, tableau, sounds)
        rest = InTurn(tuple(_act_out(beat.event, place, tableau, sounds)))
        parts.append(InTurn((lead, Reached(beat), Together((back, rest)))))
        tableau = after(parts[-1], tableau)
    return InTurn(tuple(parts))


def _lead_up_to(
    event: e.Event, tableau: Tableau, sounds: Mapping[str, Sound]
) -> tuple[Action, Action]:
    """What comes before the event, and any recovery from that."""
    hero = tableau.figures[HERO]
    match event:
        case e.Opened(risk, doorway):
            is_a_fight, door = doorway.behind is Happening.ENEMY, at.DOORS[risk]
            dash = walk(
                hero, [at.HERO_FIGHTS_AT if is_a_fight else (door.centerx, door.bottom + 30)], _DASH
            )
            turn = Face(HERO, Facing.RIGHT if is_a_fight else Facing.DOWN)
            return InTurn((DoorOpened(risk), Sounded(sounds["door"]), dash, turn)), InTurn()
        case e.Struck(_, e.Cause.ATTACK):
            return lunge_at(tableau.figures[FOE], hero, "reach")
        case e.Hurt(_, e.Cause.ENEMY):
            return lunge_at(hero, tableau.figures[FOE], "attack")
    return InTurn(), InTurn()


def _act_out(
    event: e.Event, place: TowerSet, tableau: Tableau, sounds: Mapping[str, Sound]
) -> Iterator[Action]:
    match event:
        case e.Met(enemy):
            foe = place.figure(FOE, enemy, (at.FOE_FIGHTS_AT[0] + 140, 500), Facing.LEFT)
            yield from (Sounded("encounter"), Cast(foe), leap(foe, at.FOE_FIGHTS_AT))
        case e.Struck(damage):
            yield from _blow("hit", -damage, FOE, "hurt")
        case e.Hurt(damage, cause):
            yield from [Sounded(sounds["poison"])] * (cause is e.Cause.POISON)
            yield from _blow("hurt", -damage, HERO, "shrug")
        case e.Healed(amount, cause) if amount and cause is not e.Cause.MENDING:
            yield from _blow("heal", amount, HERO, "cheer")
        case e.Won():
            yield from (Sounded("victory"), Pose(FOE, "sulk"), Gesture(HERO, "cheer"))
            yield Wait(seconds=2 * _AFTER_THE_BLOW)
        case e.Fled(got_away):
            yield from (Sounded("flee" if got_away else "fail"), dart(tableau.figures[HERO], -160))
        case e.Paid(_, cause):
            yield Sounded(sounds["milestone" if cause is e.Cause.MILESTONE else "coins"])
        case e.Tried() | e.Got():
            yield Sounded(sounds["gear" if isinstance(event, e.Tried) else "gift"])
        case e.Moved(floors, by_event=True):
            yield Sounded(sounds["rise" if floors > 0 else "fall"])
        case e.Finished():
            yield from (Sounded("game_over"), Pose(FOE, "cheer"))


def _blow(sound: str, change: int, who: Who, pose: str) -> Iterator[Action]:
    yield from (Sounded(sound), Gesture(who, pose), Display(Blow(change, who), BLOW_SECONDS))
    yield Wait(seconds=_AFTER_THE_BLOW)
