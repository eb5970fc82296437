"""A hero's health and stats, with what their items add."""

from pointclick.engine.state import State
from pointclick.story.fighting import ATTACK, ItemKind
from pointclick.story.world import Story


def health(story: Story, state: State, hero: str) -> int:
    return story.heroes[hero].hp - state.wounds.get(hero, 0)


def foe_health(story: Story, state: State) -> int:
    foe = state.encounter
    return story.monsters[foe.monster].hp - foe.wounds if foe else 0


def stat_of(story: Story, state: State, stat: str) -> int:
    """The active hero's. Every item in the bag counts, but only the best weapon attacks."""
    total, weapons = story.heroes[state.hero].stats.get(stat, 0), [0]
    for item in map(story.items.__getitem__, state.bag):
        if stat == ATTACK and item.kind is ItemKind.WEAPON:
            weapons.append(item.stats.get(stat, 0))
        else:
            total += item.stats.get(stat, 0)
    return total + max(weapons)


def damage(attack: int, defence: int) -> int:
    return max(1, attack - defence) if attack > 0 else 0


def shows_health(story: Story, state: State) -> bool:
    """It matters in a fight, after one, and where monsters lurk."""
    matters = state.encounter or state.wounds.get(state.hero) or story.plan_around(state.room)
    return bool(story.monsters and matters)
