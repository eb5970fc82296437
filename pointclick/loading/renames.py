"""Reads the `renamed` section."""

from collections.abc import Mapping
from functools import partial

from pointclick.loading import values
from pointclick.loading.context import Context
from pointclick.loading.names import Kind, did_you_mean
from pointclick.loading.nodes import Node
from pointclick.story.ids import fold
from pointclick.story.problems import fault
from pointclick.story.world import Dialogue, Renames


def read_renames(nodes: list[Node], dialogues: Mapping[str, Dialogue], context: Context) -> Renames:
    with context.fields(*nodes) as fields:

        def of(section: str, kind: Kind) -> dict[str, str]:
            current = {fold(id): id for id in context.names.known(kind)}
            return current | fields.get(section, partial(_ids, kind, context), {})

        choices = {id: {fold(c.id): c.id for c in each.choices} for id, each in dialogues.items()}
        for id, pairs in fields.get("choices", partial(_choices, choices, context), {}).items():
            choices[id] |= pairs
        return Renames(
            nouns=of("heroes", "hero") | of("items", "item") | of("rooms", "room"),
            flags=of("flags", "flag"),
            counters=of("counters", "counter"),
            dialogues=of("dialogues", "dialogue"),
            monsters=of("monsters", "monster"),
            templates=of("templates", "template"),
            things=fields.get("things", partial(_things, context), {}),
            choices=choices,
        )


def _ids(kind: Kind, context: Context, node: Node) -> dict[str, str]:
    renames = {}
    for old, new in context.fields(node):
        if context.names.find(old.value, kind):
            raise fault(old.source, f"`{old.value}` is still there; write `old: new`")
        renames[fold(old.value)] = context.id_of(kind)(new)
    return renames


def _things(context: Context, node: Node) -> dict[str, str]:
    """Another room may still have a thing of the old id."""
    return {fold(old.value): context.id_of("thing")(new) for old, new in context.fields(node)}


def _choices(
    choices: Mapping[str, dict[str, str]], context: Context, node: Node
) -> dict[str, dict[str, str]]:
    renames: dict[str, dict[str, str]] = {}
    for name, pairs in context.fields(node):
        known = choices.get(id := context.id_of("dialogue")(name), {})
        for old, new in context.fields(pairs):
            if (choice := values.name(new)) not in known:
                mend = did_you_mean(choice, known)
                raise fault(new.source, f"`{id}` has no choice `{choice}`{mend}")
            renames.setdefault(id, {})[fold(old.value)] = known[choice]
    return renames
