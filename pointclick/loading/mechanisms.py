"""Reads what a room's things do together: `sets`, `swaps`, tools, keys and `changed`."""

from collections.abc import Iterable
from itertools import permutations

from msgspec.structs import replace

from pointclick.loading import limits
from pointclick.loading.context import Context
from pointclick.loading.counting import CountingReader
from pointclick.loading.fields import Fields
from pointclick.loading.nodes import Node
from pointclick.loading.scripts import ScriptReader
from pointclick.story import steps as s
from pointclick.story.conditions import ALWAYS
from pointclick.story.counting import INNER, Counting
from pointclick.story.problems import Source, fault
from pointclick.story.verbs import Trigger, Verb
from pointclick.story.world import Thing


class Mechanism:
    """Of one room. Give it each thing as that is read, and then have it join them up."""

    def __init__(self, context: Context) -> None:
        self._context, self._scripts = context, ScriptReader(context)
        self._first_press = self._presses_seen = len(context.presses)
        self._pieces: dict[str, tuple[Node, s.Script]] = {}
        self.counters: dict[str, str] = {}
        """The one that each thing sets or swaps."""

    def fitted(self, thing: Thing, fields: Fields) -> Thing:
        context, counter = self._context, self._context.id_of("counter")
        keys = {key for _, key in context.presses[self._presses_seen :]}
        sets, swaps = fields.get("sets", counter, None), fields.get("swaps", counter, None)
        with context.within(thing.id):
            changed = self._scripts.field(fields, "changed")
        self._presses_seen = len(context.presses)
        if (node := fields.node("changed")) and not ("sets" in fields or "swaps" in fields):
            context.report.error(
                node.source, "a thing's `changed` needs `sets` or `swaps` beside it"
            )
        if own := sets or swaps:
            self.counters[thing.id] = own
        if swaps and (node := fields.node("swaps")):
            self._pieces[thing.id] = node, changed
        setting = {Trigger(Verb.SET): (s.PutNumber(sets), *changed)} if sets else {}
        key = keys.pop() if len(keys) == 1 else None
        return replace(thing, reactions=thing.reactions | setting, sets=sets, key=key)

    def joined(self, things: Iterable[Thing], changed: s.Script) -> dict[str, Thing]:
        """The room's `changed` follows each reaction that may change one of the game's counters."""
        by_id = {thing.id: thing for thing in things}
        swaps: dict[str, dict[Trigger, s.Script]] = {id: {} for id in by_id}
        with self._context.report.carrying_on():
            for one, other, script in self._swaps():
                swaps[other][Trigger(Verb.USE, tool=one)] = script
        reactions = {id: swaps[id] | thing.reactions for id, thing in by_id.items()}
        tools = {trigger.tool for each in reactions.values() for trigger in each}

        def completed(trigger: Trigger, script: s.Script) -> s.Script:
            if changed and _counts(script):
                script += changed
            is_present = by_id[trigger.tool].when if trigger.tool else ALWAYS
            # So the proof need not know what a tool is.
            return script if is_present == ALWAYS else (s.If(is_present, script, ()),)

        return {
            id: replace(
                thing,
                reactions={each: completed(each, script) for each, script in reactions[id].items()},
                is_tool=id in tools,
            )
            for id, thing in by_id.items()
        }

    def closing(self, source: Source) -> s.Script:
        codes = {code.keys: code for code, _ in self._context.presses[self._first_press :]}
        counting = Counting(self._context.counters, source)
        return tuple(step for code in codes.values() for step in counting.start_afresh(code))

    def _swaps(self) -> Iterable[tuple[str, str, s.Script]]:
        reader = CountingReader(self._context, self._scripts.script)
        if len(self._pieces) > limits.PIECES:
            node, _ = [*self._pieces.values()][-1]
            raise fault(node.source, f"this room has more than the limit of {limits.PIECES} pieces")
        for one, other in permutations(self._pieces, 2):
            (node, ours), (_, theirs) = self._pieces[one], self._pieces[other]
            if self.counters[one] == self.counters[other]:
                raise fault(node.source, f"`{one}` and `{other}` each need a counter of their own")
            swap = reader.swap(self.counters[one], self.counters[other], node)
            yield one, other, swap + ours + (theirs if theirs != ours else ())


def _counts(script: s.Script) -> bool:
    steps = (each for each in s.every_step(script) if isinstance(each, s.Add | s.PutNumber))
    return any(not each.counter.startswith(INNER) for each in steps)
