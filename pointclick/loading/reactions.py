"""Reads a noun's reactions. One that names a tag, or `anything`, becomes one for each item."""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence

from pointclick.loading import values
from pointclick.loading.context import Context
from pointclick.loading.fields import Fields
from pointclick.loading.nodes import Node, Table, Text
from pointclick.loading.scripts import ScriptReader
from pointclick.story.ids import fold
from pointclick.story.steps import Script
from pointclick.story.verbs import REACTION_VERBS, Trigger, Verb

_ANYTHING = "anything"
_OTHER_VERB = {Verb.USE: Verb.GIVE, Verb.GIVE: Verb.USE}


class ReactionReader:
    """Items must be read before things, since an item can say what it does to things with a tag."""

    def __init__(
        self, context: Context, items: Sequence[tuple[Text, Node]], things: Iterable[Node]
    ) -> None:
        self._context, self._scripts = context, ScriptReader(context)
        self._items = [name.value for name, _ in items]
        self._tagged: defaultdict[str, list[str]] = defaultdict(list)
        self._keys = {
            name.value: {fold(key.value) for key, _ in _entries(body)} for name, body in items
        }
        self._uses_on: defaultdict[str, dict[Trigger, Script]] = defaultdict(dict)
        for name, body in items:
            for tag in self._admitted(body):
                self._tagged[tag].append(name.value)
        for body in things:
            self._admitted(body)

    def read(
        self,
        owner: str,
        fields: Fields,
        is_item: bool = False,
        verbs: Sequence[Verb] = REACTION_VERBS,
        neighbours: Container[str] = (),
    ) -> dict[Trigger, Script]:
        """The most particular wins: an item's own name, then a tag, then `anything`.

        `neighbours` are the folded ids of the things that may be used on this one.
        """
        with self._context.within(owner):
            reactions = {
                Trigger(verb): self._scripts.field(fields, verb)
                for verb in verbs
                if fields.node(verb) is not None
            }
            reactions |= self._with_tools(fields, neighbours)
            by_tag, by_default = self._with_items(owner, fields, is_item, reactions)
        for tag in fields.get("tags", _tags, ()):
            by_tag = self._uses_on[fold(tag.value)] | by_tag
        reactions |= {each: by_tag[each] for each in by_tag if each not in reactions}
        particular = {*reactions}
        for verb, script in by_default.items():
            for item in self._items:
                has_own = is_item and verb is Verb.USE and fold(f"use {owner}") in self._keys[item]
                if not has_own and Trigger(_OTHER_VERB[verb], item) not in particular:
                    reactions.setdefault(Trigger(verb, item), script)
        return reactions

    def _with_tools(self, fields: Fields, neighbours: Container[str]) -> dict[Trigger, Script]:
        names, reactions = self._context.names, {}
        for key, _ in fields.unread():
            word, _, what = " ".join(key.value.split()).partition(" ")
            is_taken = names.find(what, "item", "tag")
            if word.casefold() == Verb.USE and fold(what) in neighbours and not is_taken:
                trigger = Trigger(Verb.USE, tool=names.find(what, "thing"))
                reactions[trigger] = self._scripts.field(fields, fold(key.value))
        return reactions

    def _with_items(
        self, owner: str, fields: Fields, is_item: bool, named: dict[Trigger, Script]
    ) -> tuple[dict[Trigger, Script], dict[Verb, Script]]:
        """Adds those that name an item to `named`, and returns those for tags and for anything."""
        names, by_tag, by_default = self._context.names, dict[Trigger, Script](), {}
        fields.offer("use ITEM", "give ITEM")
        for key, _ in fields.unread():
            word, _, what = " ".join(key.value.split()).partition(" ")
            if not what or word.casefold() not in _OTHER_VERB:
                continue
            verb, script = Verb(word.casefold()), self._scripts.field(fields, fold(key.value))
            with self._context.report.carrying_on():
                if item := names.find(what, "item"):
                    named[Trigger(verb, item)] = script
                elif fold(what) == _ANYTHING:
                    by_default[verb] = script
                elif is_item and verb is Verb.USE and what.casefold().startswith("on "):
                    tag = names.resolve(Text(what[3:], key.source), "tag")
                    self._uses_on[fold(tag)][Trigger(verb, owner)] = script
                else:
                    tag = names.find(what, "tag") or names.resolve(Text(what, key.source), "item")
                    for each in self._tagged[fold(tag)]:
                        by_tag.setdefault(Trigger(verb, each), script)
        return by_tag, by_default

    def _admitted(self, body: Node) -> list[str]:
        tags: list[str] = []
        for node in (node for key, node in _entries(body) if fold(key.value) == "tags"):
            with self._context.report.carrying_on():
                tags += (fold(self._context.names.admit("tag", each)) for each in _tags(node))
        return tags


def _entries(body: Node) -> Sequence[tuple[Text, Node]]:
    return body.entries if isinstance(body, Table) else ()


def _tags(node: Node) -> list[Text]:
    """`wet, cold` means what `[wet, cold]` does."""
    texts = map(values.text, values.listing(node))
    return [
        Text(e.strip(), text.source) for text in texts for e in text.value.split(",") if e.strip()
    ]
