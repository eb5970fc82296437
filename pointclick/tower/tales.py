"""Events that offer a choice, and what comes of them, now or some floors later."""

from pointclick.tower import events as e
from pointclick.tower import fights, goods, powers
from pointclick.tower.climb import Climb
from pointclick.tower.rulebook import TONIC, Happening, Option, Rulebook, Slot, Upshot
from pointclick.tower.turn import Turn


def options_of(book: Rulebook, climb: Climb, tale: str) -> list[str]:
    def is_open(option: Option) -> bool:
        has_it = climb.tonics if option.takes == TONIC else option.takes in ("", *climb.worn)
        is_owned = bool(option.price and {*option.gets} & {*climb.artifacts})
        return (
            bool(has_it)
            and not is_owned
            and powers.inflated(book, climb, option.price) <= climb.coins
        )

    return [id for id, option in book.tales[tale].options.items() if is_open(option)]


def begin_any(turn: Turn, behind: Happening) -> bool:
    """Whether there was one that has not been met lately, and leaves the climber a choice."""
    book = turn.book
    ids = [
        id
        for id, tale in book.tales.items()
        if tale.behind is behind and turn.is_fresh(id) and options_of(book, turn.climb, id)[1:]
    ]
    if ids:
        _begin(turn, turn.dice.pick(ids))
    return bool(ids)


def keep_a_promise(turn: Turn) -> None:
    climb = turn.climb
    if id := next((id for id, due in climb.promises.items() if due <= climb.floor), None):
        turn.change(promises={each: due for each, due in climb.promises.items() if each != id})
        # Counting from here keeps this one from coming round too soon.
        for earlier, tale in turn.book.tales.items():
            if any(id in (each.later, each.otherwise.later) for each in tale.options.values()):
                turn.tell(earlier)
        _begin(turn, id)


def choose(turn: Turn, id: str) -> None:
    book, climb = turn.book, turn.climb
    option = book.tales[climb.tale].options[id]
    is_lucky = turn.dice.passes(option.odds)
    turn.change(tale="")
    turn.note(e.Chose(climb.tale, id, is_lucky))
    if option.price:
        turn.pay(-powers.inflated(book, climb, option.price), e.Cause.TALE, climb.floor)
    if option.takes == TONIC:
        turn.change(tonics=climb.tonics - 1)
        turn.note(e.Parted(TONIC))
    elif option.takes:
        turn.grow(worn={slot: each for slot, each in climb.worn.items() if slot != option.takes})
        turn.note(e.Parted(climb.worn[Slot(option.takes)]))
    _befall(turn, option if is_lucky else option.otherwise)


def _begin(turn: Turn, id: str) -> None:
    turn.tell(id)
    turn.change(tale=id)
    turn.note(e.Began(id))


def _befall(turn: Turn, upshot: Upshot) -> None:
    """A tale never ends a climb."""
    book = turn.book
    if upshot.health > 0:
        turn.heal(upshot.health, e.Cause.TALE)
    elif upshot.health < 0 and turn.climb.health > 1:
        turn.hurt(min(turn.climb.health - 1, -upshot.health * turn.full_health), e.Cause.TALE)
    if upshot.coins:
        turn.find_coins(upshot.coins, e.Cause.TALE)
    for id in upshot.gets:
        goods.take(turn, id)
    if upshot.gear:
        goods.find_gear(turn, upshot.gear, book.amounts.fine_gear_reach)
    if upshot.floors:
        turn.change(rise=upshot.floors)
    if upshot.later:
        due = turn.climb.floor + book.tales[upshot.later].after
        turn.change(promises=turn.climb.promises | {upshot.later: due})
    if upshot.fight:
        fights.meet(turn, upshot.fight)
