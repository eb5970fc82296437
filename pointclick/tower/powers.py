"""The numbers that follow from a climb: stats, tricks, tiers and prices."""

import functools
from collections import Counter
from collections.abc import Mapping
from typing import TypeAlias

from msgspec.structs import replace

from pointclick.tower.climb import Climb, Foe
from pointclick.tower.rulebook import Bonus, Rulebook, Stat

Powers: TypeAlias = Mapping[Stat, float]

SHOWN = (Stat.HEALTH, Stat.ATTACK, Stat.SPEED)
"""These are whole numbers."""


def powers_of(book: Rulebook, climb: Climb) -> Powers:
    counts = (*climb.training.items(), *climb.boons.items())
    return _powers(
        book, climb.wins, (*climb.worn.values(),), (*climb.artifacts, *climb.effects), counts
    )


@functools.lru_cache(maxsize=32)
def _powers(
    book: Rulebook,
    wins: int,
    worn: tuple[str, ...],
    carried: tuple[str, ...],
    counts: tuple[tuple[str, int], ...],
) -> Powers:
    bonuses: list[tuple[Bonus, int]] = [
        (book.fighting.per_win, wins),
        *((book.gear[id], 1) for id in worn),
        *((book.artifacts.get(id) or book.effects[id], 1) for id in carried),
        *((book.training.get(id) or book.boons[id], count) for id, count in counts),
    ]
    for id, count in Counter(book.gear[id].family for id in worn).items():
        family = book.families[id]
        bonuses += (family.each, count), (family.set, count >= book.amounts.set_size)
    powers = dict(book.start)
    for bonus, count in bonuses:
        for stat, amount in bonus.add.items():
            powers[stat] += amount * count
    for bonus, count in bonuses:
        for stat, factor in bonus.times.items():
            powers[stat] *= factor**count
    powers[Stat.GUARD] = min(powers[Stat.GUARD], book.fighting.surest_guard)
    return powers | {stat: max(1, round(powers[stat])) for stat in SHOWN}


def whole(book: Rulebook, climb: Climb, which: Stat) -> int:
    return round(powers_of(book, climb)[which])


def families_of(book: Rulebook, climb: Climb) -> Counter[str]:
    """How many pieces of each are worn."""
    return Counter(book.gear[id].family for id in climb.worn.values())


def tricks_of(book: Rulebook, climb: Climb) -> list[str]:
    """Those that come from gear, in the rulebook's order."""
    given = {book.gear[id].trick for id in climb.worn.values()}
    return [id for id in book.tricks if id in given]


def wearing(book: Rulebook, climb: Climb, gear: str) -> Climb:
    return replace(climb, worn=climb.worn | {book.gear[gear].slot: gear})


def tier(book: Rulebook, floor: int) -> float:
    tiers, index = book.fighting.tiers, floor // book.milestones.every
    beyond = max(0, index + 1 - len(tiers))
    return tiers[index - beyond] * book.fighting.later_tiers**beyond


def next_keepers_floor(book: Rulebook, climb: Climb) -> int:
    return (climb.highest // book.milestones.every + 1) * book.milestones.every


def escape_odds(book: Rulebook, climb: Climb, foe: Foe) -> float:
    powers, (least, most) = powers_of(book, climb), book.fighting.escape
    share = powers[Stat.SPEED] / (powers[Stat.SPEED] + foe.speed)
    return min(most, max(least, share + powers[Stat.ESCAPE]))


def inflation(book: Rulebook, floor: int) -> float:
    """What found coins and the pedlar's prices are multiplied by."""
    passed = min(floor // book.milestones.every, book.milestones.count)
    return book.amounts.inflation**passed


def inflated(book: Rulebook, climb: Climb, coins: float) -> int:
    return round(coins * inflation(book, climb.floor))


def milestone_reward(book: Rulebook, number: int) -> float:
    """Before luck, for the first milestone, the second and so on."""
    first, last, count = book.milestones.first, book.milestones.last, book.milestones.count
    return float(first * (last / first) ** ((number - 1) / (count - 1)))
