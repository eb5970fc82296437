"""Meeting a foe, what its rounds do to the climber, and how a fight ends."""

from pointclick.tower import events as e
from pointclick.tower import goods, powers
from pointclick.tower.climb import Climb, Foe
from pointclick.tower.rounds import Round
from pointclick.tower.rulebook import FIGHT, GUARD, Gimmick, Rulebook, Stat
from pointclick.tower.turn import Turn


def foe_for(book: Rulebook, climb: Climb, id: str, step: int = 0) -> Foe:
    kind, strength = book.kind_of(id), powers.tier(book, climb.floor) * climb.difficulty.enemies
    health, attack, speed = (round(n * strength) for n in (kind.health, kind.attack, kind.speed))
    return Foe(id, health, health, attack, speed, step)


def tricks_on_offer(book: Rulebook, climb: Climb, foe: Foe) -> list[str]:
    is_robbed = book.kind_of(foe.id).gimmick is Gimmick.THIEF
    own = [] if is_robbed else powers.tricks_of(book, climb)
    return [FIGHT, GUARD, *(id for id in own if id not in foe.spent)]


def meet(turn: Turn, id: str = "") -> None:
    """By default, one that lives on this floor. A keeper starts at the top of its pattern."""
    book, id = turn.book, id or _any_enemy(turn)
    is_keeper = id in book.keepers
    # One that was caught napping would be beaten before it had begun.
    awake = [n for n, each in enumerate(book.kind_of(id).pattern) if book.intents[each].takes <= 1]
    step = 0 if is_keeper else turn.dice.pick(awake)
    turn.change(foe=foe_for(book, turn.climb, id, step))
    greeting = turn.fresh_line(id, 1 if is_keeper else book.jokes.greetings)
    turn.note(e.Met(id, greeting))


def play_round(turn: Turn, trick: str = "") -> None:
    """With no `trick`, only the foe moves."""
    assert turn.climb.foe is not None
    played = Round(turn.book, turn.powers, turn.climb.foe, trick)
    for event, foe in played.steps:
        turn.change(foe=foe)
        _apply(turn, event)
        if turn.climb.over:
            return
    turn.change(foe=played.foe)
    if not played.foe.health:
        _win(turn, played.foe.id)


def flee(turn: Turn) -> None:
    """Running gains no floor."""
    assert turn.climb.foe is not None
    got_away = turn.dice.passes(powers.escape_odds(turn.book, turn.climb, turn.climb.foe))
    turn.note(e.Fled(got_away))
    if got_away:
        turn.change(foe=None, rise=0, doors={})
    else:
        play_round(turn)


def _any_enemy(turn: Turn) -> str:
    """Those who have not been met lately come first."""
    enemies, lines = turn.book.enemies, range(turn.book.jokes.greetings)
    floor = min(turn.climb.floor, max(each.floors[1] for each in enemies.values()))
    about = [id for id, each in enemies.items() if each.floors[0] <= floor <= each.floors[1]]
    fresh = [sum(turn.is_fresh(f"{id} {n}") for n in lines) for id in about]
    return turn.dice.pick([id for id, n in zip(about, fresh, strict=True) if n == max(fresh)])


def _apply(turn: Turn, event: e.Event) -> None:
    climb = turn.climb
    match event:
        case e.Hurt(damage, cause):
            turn.hurt(damage, cause)
        case e.Healed(amount, cause):
            turn.heal(amount / turn.powers[Stat.HEALTH], cause)
        case e.Paid(amount, cause):
            # Savings from earlier climbs are safe.
            if lost := min(powers.inflated(turn.book, climb, -amount), climb.earned, climb.coins):
                turn.pay(-lost, cause, climb.floor)
        case _:
            turn.note(event)


def _win(turn: Turn, id: str) -> None:
    book = turn.book
    turn.grow(wins=turn.climb.wins + 1)
    turn.note(e.Won(id, turn.fresh_line(f"{id} beaten", 1) is not None))
    turn.change(foe=None)
    if id in book.keepers:
        _pass_milestone(turn)
        goods.find_gear(turn, [*book.families], book.amounts.fine_gear_reach)
        goods.set_out_stall(turn)
        return
    turn.find_coins(turn.between(*book.amounts.loot_coins), e.Cause.LOOT)
    loot = [each for each in book.enemies[id].loot if each not in turn.climb.worn.values()]
    if loot and (not turn.climb.worn or turn.dice.passes(book.fighting.loot_odds)):
        goods.find_a_pair(turn, first=turn.dice.pick(loot))


def _pass_milestone(turn: Turn) -> None:
    milestones, floor = turn.book.milestones, turn.climb.floor
    if (number := floor // milestones.every) <= milestones.count:
        luck = turn.between(1 - milestones.spread, 1 + milestones.spread)
        turn.pay(round(powers.milestone_reward(turn.book, number) * luck), e.Cause.MILESTONE, floor)
