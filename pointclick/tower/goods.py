"""Gear, tonics, artifacts, boons and passing effects: coming by them, and taking them."""

from collections.abc import Sequence

from pointclick.tower import events as e
from pointclick.tower import powers
from pointclick.tower.rulebook import TONIC, Kind
from pointclick.tower.turn import Turn

_FINEST = 3


def draw(turn: Turn, kind: Kind) -> str | None:
    """None if the climber has all that there is of that kind."""
    book, climb = turn.book, turn.climb
    match kind:
        case Kind.GEAR:
            [(family, _)] = powers.families_of(book, climb).most_common(1) or [("", 0)]
            return _draw_gear(turn, family, book.amounts.fine_gear_reach)
        case Kind.TONIC:
            ids = [TONIC] if climb.tonics < book.amounts.most_tonics else []
        case Kind.ARTIFACT:
            ids = [id for id in book.artifacts if id not in climb.artifacts]
        case Kind.BOOST | Kind.DEBUFF:
            ids = [id for id, effect in book.effects.items() if effect.kind is kind]
    return turn.dice.pick(ids) if ids else None


def take(turn: Turn, id: str | None) -> None:
    """What is of no use, or is not there, is made up for in coins."""
    book, climb = turn.book, turn.climb
    is_full = id == TONIC and climb.tonics >= book.amounts.most_tonics
    if id is None or id in climb.artifacts or is_full:
        turn.find_coins(book.amounts.spare_gear_coins, e.Cause.SPARE)
        return
    if id in book.gear:
        _wear(turn, id)
        return
    if id == TONIC:
        turn.change(tonics=climb.tonics + 1)
    elif id in book.artifacts:
        turn.grow(artifacts=(*climb.artifacts, id))
    elif id in book.boons:
        turn.grow(boons=climb.boons | {id: climb.boons.get(id, 0) + 1})
    else:
        turn.grow(effects=climb.effects | {id: book.effects[id].turns})
    turn.note(e.Got(id))


def find_gear(turn: Turn, families: Sequence[str], reach: int, first: str = "") -> None:
    """A piece of each family, to choose between."""
    drawn = (_draw_gear(turn, family, reach) for family in families)
    if finds := tuple(dict.fromkeys(filter(None, (first, *drawn)))):
        turn.change(finds=finds)
        turn.note(e.Found(finds))
    else:
        take(turn, None)


def find_a_pair(turn: Turn, reach: int = 0, first: str = "") -> None:
    others = [id for id in turn.book.families if not first or id != turn.book.gear[first].family]
    find_gear(turn, turn.dice.shuffled(others)[: 1 if first else 2], reach, first)


def set_out_stall(turn: Turn) -> None:
    wares = ((draw(turn, kind), price) for kind, price in turn.book.pedlar.items())
    turn.change(stall={id: powers.inflated(turn.book, turn.climb, n) for id, n in wares if id})


def _draw_gear(turn: Turn, family: str, reach: int) -> str | None:
    """One of the finest few within reach, preferring those that are finer than what is worn."""
    book, worn = turn.book, turn.climb.worn
    ids = [
        id
        for id, gear in book.gear.items()
        if family in ("", gear.family)
        and gear.floor <= turn.climb.floor + book.amounts.gear_span + reach
        if id != worn.get(gear.slot)
    ]

    def gain(id: str) -> int:
        rival = book.gear.get(worn.get(book.gear[id].slot, ""))
        return book.gear[id].floor - (rival.floor if rival else -book.milestones.every)

    finest = sorted(ids, key=gain)[-_FINEST:]
    return turn.dice.pick([id for id in finest if gain(id) > 0] or finest) if ids else None


def _wear(turn: Turn, id: str) -> None:
    book, family = turn.book, turn.book.gear[id].family
    before = powers.families_of(book, turn.climb)[family]
    turn.grow(worn=powers.wearing(book, turn.climb, id).worn)
    turn.change(stall={ware: price for ware, price in turn.climb.stall.items() if ware != id})
    makes_a_set = before < powers.families_of(book, turn.climb)[family] == book.amounts.set_size
    turn.note(e.Wore(id, makes_a_set))
