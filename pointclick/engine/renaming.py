"""Gives a saved state the ids that its author has since changed to."""

from collections.abc import Mapping

from msgspec.structs import replace

from pointclick.engine.state import Encounter, State, Whereabouts
from pointclick.story.ids import fold
from pointclick.story.plans import Cell
from pointclick.story.world import Renames


def now(ids: Mapping[str, str], old: str) -> str:
    return ids.get(fold(old), old) if ids else old


def renamed(state: State, to: Renames) -> State:
    def noun(id: str) -> str:
        return now(to.nouns, id)

    def place(id: str | None) -> str | None:
        return id and noun(id)

    spent = ((now(to.dialogues, id), choice) for id, choice in state.spent)
    return replace(
        state,
        hero=noun(state.hero),
        lead=noun(state.lead),
        heroes={
            noun(id): Whereabouts(place(at.room), place(at.came_from))
            for id, at in state.heroes.items()
        },
        items={noun(id): place(holder) for id, holder in state.items.items()},
        counters={now(to.counters, id): count for id, count in state.counters.items()},
        flags=frozenset(now(to.flags, flag) for flag in state.flags),
        visited=frozenset(map(noun, state.visited)),
        spent=frozenset((id, now(to.choices.get(id, {}), choice)) for id, choice in spent),
        dialogue=state.dialogue and now(to.dialogues, state.dialogue),
        wounds={noun(id): wounds for id, wounds in state.wounds.items()},
        encounter=state.encounter and _encounter(state.encounter, to),
        view=place(state.view),
        party=frozenset(map(noun, state.party)),
        plans={
            id: replace(plan, cells={room: _cell(each, to) for room, each in plan.cells.items()})
            for id, plan in state.plans.items()
        },
    )


def _cell(old: Cell, to: Renames) -> Cell:
    return replace(
        old,
        template=now(to.templates, old.template),
        monster=old.monster and now(to.monsters, old.monster),
        placed=tuple(now(to.nouns, id) for id in old.placed),
        hidden=tuple(now(to.nouns, id) for id in old.hidden),
    )


def _encounter(old: Encounter, to: Renames) -> Encounter:
    """A fight's id is a path: the owners of its script, its monster and a number."""
    owners = to.templates | to.dialogues | to.nouns | to.things
    parts = old.fight.split("/")
    path = [fold(now(owners, part)) for part in parts[:-2]]
    path += (now(to.monsters, part) for part in parts[-2:])
    return Encounter("/".join(path), now(to.monsters, old.monster), old.wounds)
