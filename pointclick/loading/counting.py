"""Reads the `codes` section, and the steps that work on counters."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from pointclick.loading import limits, values
from pointclick.loading.commas import warn_of_a_comma
from pointclick.loading.context import Context
from pointclick.loading.nodes import Node, Table, Text
from pointclick.story.counting import INNER, SPARE, Code, Counting
from pointclick.story.ids import fold
from pointclick.story.problems import fault
from pointclick.story.steps import Script, Step


class CountingReader:
    def __init__(self, context: Context, script: Callable[[Node], Script]) -> None:
        self._context, self._script = context, script
        self._counter = context.id_of("counter")
        self.by_name: dict[str, Callable[[Node], Sequence[Step]]] = {
            "put": self._put,
            "pour": self._pour,
            "swap": self._swap,
            "cycle": self._cycle,
            "press": self._press,
        }

    def read_codes(self, entries: Sequence[tuple[Text, Node]]) -> None:
        """A code's name also stands for how many of its keys have been pressed."""
        context = self._context
        fields = {name.value: context.fields(body) for name, body in entries}
        codes = {}
        for name, _ in entries:
            order = fields[name.value].get("order", _keys, ())
            if not order:
                context.report.error(name.source, "a code needs an `order`, such as [2, 0, 8, 9]")
            keys, slip = f"{INNER}{name.value}", f"{INNER}{name.value}/slip"
            context.counters |= {keys: len(order), slip: 1}
            context.names.alias("counter", name, keys)
            codes[name.value] = Code(order, keys, slip, (), ())
        for id, code in codes.items():
            with context.within(id):
                right, wrong = (fields[id].get(e, self._script, ()) for e in ("right", "wrong"))
                hints = fields[id].get("hint", context.hints, ())
            fields[id].refuse_others()
            codes[id] = replace(code, right=right, wrong=wrong, hints=hints)
        context.codes = codes

    def _counting(self, node: Node) -> Counting:
        return Counting(self._context.counters, node.source)

    def _put(self, node: Node) -> Script:
        return tuple(
            step
            for key, number in values.pairs(node, "put: {COUNTER: 3}")
            for step in self._counting(key).put(self._counter(key), values.whole(number))
        )

    def _pour(self, node: Node) -> Script:
        values.pairs(node, example := "pour: {from: COUNTER, to: COUNTER}")
        with self._context.fields(node) as fields:
            giver, taker = fields.node("from"), fields.node("to")
        if giver is None or taker is None:
            raise fault(node.source, f"write this step as `{example}`")
        return self._counting(node).pour(*self._two_counters(giver, taker))

    def _swap(self, node: Node) -> Script:
        if isinstance(node, Table) or len(pair := values.listing(node)) != 2:
            raise fault(node.source, "write this step as `swap: [COUNTER, COUNTER]`")
        return self.swap(*self._two_counters(*pair), node)

    def swap(self, one: str, other: str, node: Node) -> Script:
        highest = self._context.counters
        if highest[one] != highest[other]:
            raise fault(node.source, f"to be swapped, `{one}` and `{other}` need the same highest")
        highest[SPARE] = max(highest.get(SPARE, 0), highest[one])
        return self._counting(node).swap(one, other)

    def _two_counters(self, one: Node, other: Node) -> tuple[str, str]:
        if self._counter(one) == self._counter(other):
            raise fault(other.source, "name two different counters here")
        return self._counter(one), self._counter(other)

    def _cycle(self, node: Node) -> Script:
        counter, entries = INNER + self._context.new_id("cycle"), values.listing(node)
        scripts = [*map(self._script, entries)]
        for before, script, entry in zip(entries, scripts, entries[1:], strict=False):
            warn_of_a_comma(before, script, entry, self._context.report)
        self._context.counters[counter] = max(0, len(scripts) - 1)
        return self._counting(node).cycle(counter, scripts) if scripts else ()

    def _press(self, node: Node) -> Script:
        steps: Script = ()
        for name, key in values.pairs(node, "press: {CODE: KEY}"):
            if (code := self._context.codes.get(self._context.id_of("code")(name))) is None:
                raise fault(name.source, "a code's own `right` or `wrong` cannot press a key")
            self._context.presses.append((code, values.name(key)))
            steps += self._counting(name).press(*self._context.presses[-1])
        return steps


def warn_of_missing_keys(entries: Sequence[tuple[Text, Node]], context: Context) -> None:
    """Once every script has been read."""
    pressed = {(code.keys, key) for code, key in context.presses}
    for name, _ in entries:
        code = context.codes[name.value]
        for key in dict.fromkeys(each for each in code.order if (code.keys, each) not in pressed):
            mend = f"give a thing `push: [press: {{{name.value}: {key}}}]`"
            context.report.warn(name.source, f"nothing presses this code's key `{key}`; {mend}")


def read_counters(entries: Sequence[tuple[Text, Node]], context: Context) -> dict[str, int]:
    """Tells the context each one's highest, and returns the starts that are not 0."""
    starts = {}
    for name, body in entries:
        context.counters[name.value] = 0
        with context.report.carrying_on():
            if not isinstance(body, Table):
                context.counters[name.value] = values.natural(body)
                continue
            with context.fields(body) as fields:
                if "highest" not in fields:
                    example = "`3`, or as `{highest: 3, start: 1}`"
                    raise fault(name.source, f"write a counter as {example}")
                most = context.counters[name.value] = fields.get("highest", values.natural, 0)
                starts[name.value] = fields.get(
                    "start", partial(values.whole, least=0, most=most), 0
                )
    return starts


def _keys(node: Node) -> tuple[str, ...]:
    """`2089` and `2-0-8-9` mean what `[2, 0, 8, 9]` does."""
    keys = [*map(values.string, values.listing(node))]
    if isinstance(node, Text) and keys:
        keys = [*keys[0]] if keys[0].isdecimal() else re.findall(r"[^\s,-]+", keys[0])
    if len(keys) > limits.CODE_KEYS:
        raise fault(node.source, f"this code is longer than the limit of {limits.CODE_KEYS} keys")
    return tuple(map(fold, keys))
