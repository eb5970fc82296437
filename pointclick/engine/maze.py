"""Draws the plan of a generated area.

Whatever the seed: exits match on both sides; the goal's one way in is the locked one; every other
room can be reached without passing it; and every item but the prize is in one of those rooms.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import TypeAlias, TypeVar

from pointclick.engine.dice import Dice
from pointclick.story.plans import STEPS, Cell, Plan
from pointclick.story.world import Area, Story

T = TypeVar("T")
_Spot: TypeAlias = tuple[int, int]
_Links: TypeAlias = dict[_Spot, set[_Spot]]

_SHORT_CUT_ODDS = 0.2


def draw_plan(story: Story, area: Area, seed: int) -> Plan:
    dice = Dice(seed, purpose=area.id)
    entrance = area.size[0] // 2, area.size[1] - 1
    links = _carve(area.size, entrance, dice)
    goal = _by_distance(links, entrance)[-1]
    _add_short_cuts(links, goal, dice)
    middle = dice.shuffled([spot for spot in links if spot not in (entrance, goal)])
    templates = _furnish(middle, area.templates, dice)
    templates |= {entrance: area.entrance, goal: area.goal}
    lairs = middle[: round(area.danger * len(middle))] if area.monsters else []
    monsters = dict(zip(lairs, _deal(area.monsters, dice), strict=False))

    placed: defaultdict[_Spot, list[str]] = defaultdict(list)
    hidden: defaultdict[_Spot, list[str]] = defaultdict(list)
    placed[goal] += filter(None, [area.prize])
    furthest = next((s for s in reversed(_by_distance(links, goal)) if s in middle), entrance)
    placed[furthest] += filter(None, [area.key])
    searchable = [s for s in (*middle, entrance) if story.templates[templates[s]].hiding_place]
    for item, spot in zip(area.hidden, _deal(searchable, dice), strict=False):
        hidden[spot].append(item)
    in_the_open = area.placed + (() if searchable else area.hidden)
    for item, spot in zip(in_the_open, _deal(middle or [entrance], dice), strict=False):
        placed[spot].append(item)

    ids = {spot: f"{area.id}/{spot[0] + 1},{spot[1] + 1}" for spot in links} | {entrance: area.id}
    cells = {
        ids[spot]: Cell(
            *spot,
            template=templates[spot],
            exits={
                way: ids[beyond]
                for way, beyond in zip(STEPS, _around(spot), strict=True)
                if beyond in links[spot]
            },
            monster=monsters.get(spot),
            placed=tuple(placed[spot]),
            hidden=tuple(hidden[spot]),
        )
        for spot in links
    }
    return Plan(cells, ids[goal])


def _around(spot: _Spot) -> list[_Spot]:
    return [(spot[0] + across, spot[1] + down) for across, down in STEPS.values()]


def _carve(size: tuple[int, int], start: _Spot, dice: Dice) -> _Links:
    """A tree of passages that reaches every room."""
    links: _Links = {start: set()}
    growing = [start]
    while growing:
        here = dice.pick(growing[-3:])
        inside = (s for s in _around(here) if 0 <= s[0] < size[0] and 0 <= s[1] < size[1])
        if fresh := [spot for spot in inside if spot not in links]:
            there = dice.pick(fresh)
            links[here].add(there)
            links[there] = {here}
            growing.append(there)
        else:
            growing.remove(here)
    return links


def _add_short_cuts(links: _Links, goal: _Spot, dice: Dice) -> None:
    for here in links:
        for there in _around(here):
            joinable = here < there and there in links and goal not in (here, there)
            if joinable and dice.passes(_SHORT_CUT_ODDS):
                links[here].add(there)
                links[there].add(here)


def _by_distance(links: _Links, start: _Spot) -> list[_Spot]:
    found, seen = [start], {start}
    for spot in found:
        found += sorted(links[spot] - seen)
        seen |= links[spot]
    return found


def _furnish(spots: list[_Spot], templates: Sequence[str], dice: Dice) -> dict[_Spot, str]:
    """Twins side by side would look like one room, so they are kept apart where they can be."""
    given: dict[_Spot, str] = {}
    deck: list[str] = []
    for spot in spots:
        deck = deck or dice.shuffled(templates)
        beside = {given.get(other) for other in _around(spot)}
        given[spot] = next((each for each in deck if each not in beside), deck[0])
        deck.remove(given[spot])
    return given


def _deal(cards: Sequence[T], dice: Dice) -> Iterator[T]:
    """Each comes once before any comes twice."""
    while cards:
        yield from dice.shuffled(cards)
