"""Whether a condition holds in a state."""

import operator
from collections.abc import Callable, Iterable
from typing import TypeVar, assert_never

from pointclick.engine.state import State
from pointclick.story import conditions as c

T = TypeVar("T")

_COMPARISONS: dict[c.Comparison, Callable[[int, int], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def holds(condition: c.Condition, state: State) -> bool:
    if condition is c.ALWAYS:
        return True
    match condition:
        case c.Flag(flag):
            return state.flag_key(flag) in state.flags
        case c.And(parts):
            return not parts or all(holds(part, state) for part in parts)
        case c.Or(parts):
            return any(holds(part, state) for part in parts)
        case c.Not(inner):
            return not holds(inner, state)
        case c.Has(item):
            return state.carries(item)
        case c.IsHero(hero):
            return state.hero == hero
        case c.IsLead(hero):
            return state.lead == hero
        case c.Here(hero):
            return state.is_here(hero)
        case c.At(hero, room):
            return state.heroes[hero].room == room
        case c.Following(hero):
            return hero in state.party
        case c.Visited(room):
            return room in state.visited
        case c.CameFrom(room):
            return state.came_from == room
        case c.Compare(counter, comparison, other):
            number = state.counters[other] if isinstance(other, str) else other
            return _COMPARISONS[comparison](state.counters[counter], number)
        case _:
            assert_never(condition)


def current(variants: Iterable[c.Variant[T]], state: State, otherwise: T) -> T:
    return next((each.value for each in variants if holds(each.when, state)), otherwise)
