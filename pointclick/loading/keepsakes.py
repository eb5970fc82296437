"""Reads the journal's `goals` and `clues`, the `scrapbook` and the `epilogue`."""

from collections.abc import Sequence
from functools import partial

from pointclick.loading import values
from pointclick.loading.context import Context
from pointclick.loading.nodes import Node
from pointclick.story.conditions import NEVER
from pointclick.story.world import Collection, Goal, Keepsake


def read_goals(nodes: Sequence[Node], context: Context) -> tuple[Goal, ...]:
    return tuple(_goal(body, context) for _, body in context.fields(*nodes))


def read_keepsakes(nodes: Sequence[Node], context: Context) -> tuple[Keepsake, ...]:
    return tuple(_keepsake(body, context) for _, body in context.fields(*nodes))


def read_scrapbook(nodes: Sequence[Node], context: Context) -> tuple[Collection, ...]:
    collections = []
    for name, body in context.fields(*nodes):
        with context.fields(body) as fields:
            title = fields.get("title", partial(context.prose, about="scrapbook"), name.value)
            keepsakes = fields.get("entries", lambda node: read_keepsakes([node], context), ())
        collections.append(Collection(title, keepsakes))
    return tuple(collections)


def _goal(body: Node, context: Context) -> Goal:
    with context.fields(body) as fields:
        return Goal(
            fields.get("text", partial(context.prose, about="journal"), ""),
            context.when(fields),
            fields.get("done", context.condition, NEVER),
        )


def _keepsake(body: Node, context: Context) -> Keepsake:
    with context.fields(body) as fields:
        return Keepsake(
            fields.get("text", partial(context.prose, about="keepsake"), ""),
            fields.get("picture", context.picture, None),
            context.when(fields),
            fields.get("ending", values.string, None),
        )
