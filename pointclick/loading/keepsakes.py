"""Reads the journal's `goals` and `clues`, the `scrapbook` and the `epilogue`."""

from collections.abc import Sequence
from functools import partial

from pointclick.loading import values
from pointclick.loading.context import Context
from pointclick.loading.nodes import Node
from pointclick.story.conditions import ALWAYS, NEVER
from pointclick.story.world import Collection, Goal, Keepsake


def read_goals(nodes: Sequence[Node], context: Context) -> tuple[Goal, ...]:
    return tuple(_goal(body, context) for _, body in context.fields(*nodes))


def read_keepsakes(nodes: Sequence[Node], context: Context) -> tuple[Keepsake, ...]:
    return tuple(_keepsake(body, context) for _, body in context.fields(*nodes))


def read_scrapbook(nodes: Sequence[Node], context: Context) -> tuple[Collection, ...]:
    collections = []
    for name, body in context.fields(*nodes):
        fields = context.fields(body)
        title = fields.get("title", partial(context.prose, about="scrapbook"), name.value)
        keepsakes = fields.get("entries", lambda node: read_keepsakes([node], context), ())
        fields.refuse_others()
        collections.append(Collection(title, keepsakes))
    return tuple(collections)


def _goal(body: Node, context: Context) -> Goal:
    fields = context.fields(body)
    goal = Goal(
        fields.get("text", partial(context.prose, about="journal"), ""),
        fields.get("when", context.condition, ALWAYS),
        fields.get("done", context.condition, NEVER),
    )
    fields.refuse_others()
    return goal


def _keepsake(body: Node, context: Context) -> Keepsake:
    fields = context.fields(body)
    keepsake = Keepsake(
        fields.get("text", partial(context.prose, about="keepsake"), ""),
        fields.get("picture", context.picture, None),
        fields.get("when", context.condition, ALWAYS),
        fields.get("ending", values.string, None),
    )
    fields.refuse_others()
    return keepsake
