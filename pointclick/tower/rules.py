"""The way in: begin a climb, list its moves and make one."""

from collections.abc import Mapping
from typing import assert_never

from pointclick.tower import events as e
from pointclick.tower import fights, goods, powers, stairs, tales
from pointclick.tower.climb import EDITION, Climb
from pointclick.tower.moves import Buy, Choose, Deed, Move, Open, Use, Wear
from pointclick.tower.rulebook import TONIC, Difficulty, Door, Happening, Kind, Risk, Rulebook, Stat
from pointclick.tower.turn import Turn


def begin(
    book: Rulebook, seed: int, difficulty: Difficulty, coins: int, bought: Mapping[str, int]
) -> Climb:
    """`bought` counts the training and the supplies from the shop."""
    turn = Turn(book, Climb(seed, difficulty, health=0, coins=coins, edition=EDITION))
    turn.grow(
        training={id: level for id, level in bought.items() if id in book.training},
        artifacts=tuple(id for id in bought if id in book.artifacts),
        tonics=bought.get(TONIC, 0),
    )
    turn.change(health=turn.full_health)
    stairs.deal_doors(turn)
    return turn.outcome().climb


def offers(book: Rulebook, climb: Climb) -> list[Move]:
    """In numbered order. Giving up is always allowed too."""
    if climb.over:
        return []
    is_thirsty = climb.tonics and climb.health < powers.whole(book, climb, Stat.HEALTH)
    drink = [Deed.DRINK] if is_thirsty else []
    if foe := climb.foe:
        flee = [] if foe.id in book.keepers else [Deed.FLEE]
        return [*map(Use, fights.tricks_on_offer(book, climb, foe)), *drink, *flee]
    if climb.finds:
        return [*map(Wear, climb.finds), Deed.MOVE_ON]
    if climb.tale:
        return [*map(Choose, tales.options_of(book, climb, climb.tale))]
    if climb.stall:
        return [Deed.MOVE_ON, *(Buy(id) for id, cost in climb.stall.items() if cost <= climb.coins)]
    return [*map(Open, climb.doors), *drink]


def perform(book: Rulebook, climb: Climb, move: Move) -> e.Outcome:
    """The move must be on offer."""
    turn = Turn(book, climb)
    match move:
        case Open(risk):
            _open(turn, risk)
        case Use(trick):
            fights.play_round(turn, trick)
        case Wear(gear):
            turn.change(finds=())
            goods.take(turn, gear)
        case Choose(option):
            tales.choose(turn, option)
        case Buy(ware):
            left = {each: price for each, price in climb.stall.items() if each != ware}
            turn.change(coins=climb.coins - climb.stall[ware], stall=left)
            goods.take(turn, ware)
        case Deed.FLEE:
            fights.flee(turn)
        case Deed.DRINK:
            turn.change(tonics=climb.tonics - 1)
            turn.heal(book.amounts.tonic, e.Cause.TONIC)
            if climb.foe:
                fights.play_round(turn)
        case Deed.MOVE_ON if climb.finds:
            turn.change(finds=())
            goods.take(turn, None)
        case Deed.MOVE_ON:
            turn.change(stall={})
        case Deed.GIVE_UP:
            turn.finish(gave_up=True)
        case _:
            assert_never(move)
    if _is_at_the_stall(turn.climb) and not _is_at_the_stall(climb):
        turn.note(e.Peddled(turn.fresh_line("pedlar", book.jokes.pedlar)))
    stairs.carry_on(turn)
    return turn.outcome()


def _is_at_the_stall(climb: Climb) -> bool:
    return bool(climb.stall) and not (climb.foe or climb.finds or climb.over)


def _open(turn: Turn, risk: Risk) -> None:
    book, doorway = turn.book, turn.climb.doors[risk]
    misled = doorway.behind not in book.hints[doorway.hint]
    has_a_tale = turn.dice.passes(book.tale_odds.get(doorway.behind, 0))
    is_falling = doorway.behind is Happening.FLOORS_DOWN
    joke = f"{doorway.hint} {'misled' if misled else doorway.behind}"
    # A tale has an opening of its own.
    if is_fresh := turn.is_fresh(joke) and (misled or is_falling or not has_a_tale):
        turn.tell(joke)
    turn.note(e.Opened(risk, doorway, misled, is_fresh))
    turn.change(doors={}, rise=1)
    if is_falling:
        floors = book.amounts.fall * book.doors[risk].stakes * turn.powers[Stat.FALLS]
        stairs.fall(turn, round(floors))
    if not (has_a_tale and tales.begin_any(turn, doorway.behind)):
        _happen(turn, doorway.behind, book.doors[risk])


def _happen(turn: Turn, happening: Happening, door: Door) -> None:
    book, amounts = turn.book, turn.book.amounts
    match happening:
        case Happening.ENEMY:
            fights.meet(turn)
        case Happening.FLOORS_UP:
            turn.change(rise=max(2, round(turn.between(*amounts.floors) * door.stakes)))
        case Happening.POISON:
            turn.poison(amounts.poison * door.stakes, e.Cause.POISON)
            if not turn.climb.over:
                goods.take(turn, amounts.poison_effect)
        case Happening.HEAL:
            turn.heal(amounts.heal * door.stakes, e.Cause.HEAL)
        case Happening.COINS:
            turn.find_coins(turn.between(*amounts.coins) * door.stakes, e.Cause.COINS)
        case Happening.PURSE:
            turn.find_coins(turn.between(*amounts.purse) * door.stakes, e.Cause.PURSE)
        case Happening.ITEM | Happening.FLOORS_DOWN:
            goods.find_a_pair(turn, door.reach)
        case Happening.SURPRISE:
            kind = turn.dice.pick_weighted([*book.surprises], [*book.surprises.values()])
            if kind is Kind.GEAR:
                goods.find_a_pair(turn, 2 * door.reach)
            else:
                goods.take(turn, goods.draw(turn, kind))
        case _:
            assert_never(happening)
