"""Fits a state to a game that may have been edited since the state was made."""

from msgspec.structs import replace

from pointclick.engine.scope import choices_on_offer
from pointclick.engine.state import Encounter, State, Whereabouts, initial_state
from pointclick.story.world import Story, inside


def reconciled(state: State, story: Story) -> State:
    """What is gone is forgotten. What is new, or has lost its place, starts where it is written."""
    fresh = initial_state(story, state.seed)
    hero = state.hero if state.hero in story.heroes else fresh.hero
    heroes = {
        id: _whereabouts(state.heroes.get(id), start, story) for id, start in fresh.heroes.items()
    }
    if heroes[hero].room is None and state.heroes.get(hero, heroes[hero]).room is not None:
        heroes[hero] = Whereabouts(next(iter(story.rooms), None))
    fitted = replace(
        state,
        hero=hero,
        lead=state.lead if state.lead in story.heroes else fresh.lead,
        heroes=heroes,
        items=_items(state, fresh, story, hero),
        counters={
            id: max(0, min(top, state.counters.get(id, fresh.counters[id])))
            for id, top in story.counters.items()
        },
        flags=frozenset(
            flag
            for flag in state.flags
            if flag in story.flags or story.plan_around(flag.rpartition("/")[0])
        ),
        visited=state.visited.intersection(story.rooms),
        dialogue=state.dialogue if state.dialogue in story.dialogues else None,
        wounds={
            id: min(wounds, story.heroes[id].hp - 1)
            for id, wounds in state.wounds.items()
            if id in story.heroes and wounds > 0
        },
        encounter=_encounter(state.encounter, story),
        party=state.party.intersection(story.heroes),
        plans=story.plans,
        view=state.view if state.view in story.rooms else None,
    )
    return fitted if choices_on_offer(story, fitted) else replace(fitted, dialogue=None)


def _whereabouts(saved: Whereabouts | None, start: Whereabouts, story: Story) -> Whereabouts:
    if saved is None or (saved.room is not None and saved.room not in story.rooms):
        return start
    return Whereabouts(saved.room, saved.came_from if saved.came_from in story.rooms else None)


def _items(state: State, fresh: State, story: Story, heir: str) -> dict[str, str | None]:
    nooks = (
        inside(each.room, each.hidden) for each in story.items.values() if each.room and each.hidden
    )
    holders = {None, *story.rooms, *story.heroes, *nooks}
    # The bag of a hero who is gone passes to the active one.
    held = {
        id: heir if at in state.heroes and at not in holders else at
        for id, at in state.items.items()
    }
    placed = {id: at for id, at in held.items() if id in story.items and at in holders}
    return {id: at for id, at in fresh.items.items() if id not in placed} | placed


def _encounter(saved: Encounter | None, story: Story) -> Encounter | None:
    """A fight whose script has moved is still known, if its monster is fought nowhere else."""
    if saved is None:
        return None
    same = [each for each in story.fights.values() if each.monster == saved.monster]
    fight = story.fights.get(saved.fight) or (same[0] if len(same) == 1 else None)
    if fight is None:
        return None
    most = story.monsters[fight.monster].hp - 1
    return Encounter(fight.id, fight.monster, max(0, min(saved.wounds, most)))
