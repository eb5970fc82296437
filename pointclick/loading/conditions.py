"""Parses conditions such as `has(key) and not visited(shed)`."""

import re
from collections.abc import Callable

from pointclick.loading import limits, values
from pointclick.loading.names import Kind, Names, did_you_mean
from pointclick.loading.nodes import Node, Text
from pointclick.story import conditions as c
from pointclick.story.ids import fold
from pointclick.story.problems import GameError, fault

_TOKEN = re.compile(r"[(),]|[<>=!]=?|[&|]+|[^\s(),<>=!&|]+")
_Question = tuple[Callable[[str], c.Condition], Kind]
_CALLS: dict[str, _Question] = {
    "has": (c.Has, "item"),
    "here": (c.Here, "hero"),
    "following": (c.Following, "hero"),
    "visited": (c.Visited, "room"),
}
_SUBJECTS: dict[str, _Question] = {
    "hero": (c.IsHero, "hero"),
    "lead": (c.IsLead, "hero"),
    "came_from": (c.CameFrom, "room"),
}
_MIRRORED: dict[c.Comparison, c.Comparison] = {
    "==": "==", "!=": "!=", "<": ">", "<=": ">=", ">": "<", ">=": "<=",
}  # fmt: skip
_COMPARISONS: dict[str, c.Comparison] = {each: each for each in _MIRRORED}
_HABITS = {"=": "==", "!": "not", "&&": "and", "&": "and", "||": "or", "|": "or", "is": "=="}


def read_condition(node: Node, names: Names) -> c.Condition:
    return _Parser(values.text(node), names).whole()


class _Parser:
    def __init__(self, text: Text, names: Names) -> None:
        self._text = text
        self._names = names
        self._tokens: list[str] = _TOKEN.findall(text.value)[::-1]
        self._depth = 0

    def whole(self) -> c.Condition:
        condition = self._either()
        if self._tokens:
            raise self._unexpected("`and`, `or` or the end")
        return condition

    def _either(self) -> c.Condition:
        parts = [self._both()]
        while self._skip("or"):
            parts.append(self._both())
        return c.Or(tuple(parts)) if parts[1:] else parts[0]

    def _both(self) -> c.Condition:
        parts = [self._term()]
        while self._skip("and"):
            parts.append(self._term())
        return c.And(tuple(parts)) if parts[1:] else parts[0]

    def _term(self) -> c.Condition:
        self._depth += 1
        if self._depth > limits.CONDITION_NESTING:
            raise fault(
                self._text.source,
                f"this condition is nested deeper than the limit of {limits.CONDITION_NESTING} "
                "levels",
            )
        condition: c.Condition
        if self._skip("not"):
            condition = c.Not(self._term())
        elif self._skip("("):
            condition = self._either()
            self._expect(")")
        else:
            condition = self._question(self._word())
        self._depth -= 1
        return condition

    def _question(self, word: Text) -> c.Condition:
        key = fold(word.value)
        if key == "at" and self._skip("("):
            hero = self._names.resolve(self._word(), "hero")
            self._expect(",")
            room = self._names.resolve(self._word(), "room")
            self._expect(")")
            return c.At(hero, room)
        if self._skip("("):
            if key not in _CALLS:
                mend = did_you_mean(key, _CALLS) or f"; use at, {', '.join(_CALLS)}"
                raise self._bad(f"there is no `{word.value}(…)`{mend}")
            make, kind = _CALLS[key]
            id = self._names.resolve(self._word(), kind)
            self._expect(")")
            return make(id)
        if self._peek() in _COMPARISONS:
            return self._comparison(word, _COMPARISONS[self._tokens.pop()], self._word())
        if self._peek() in ("=", "is"):
            raise self._unexpected("`==`")
        if self._names.find(key, "flag") is None:
            if key in values.TRUTHS:
                return c.ALWAYS if values.TRUTHS[key] else c.NEVER
            if self._names.find(key, "counter"):
                raise self._bad(f"compare the counter with a number, as in `{word.value} > 0`")
            if self._names.find(key, "item"):
                raise self._bad(
                    f"`{word.value}` is an item, not a flag; did you mean `has({word.value})`?"
                )
        return c.Flag(self._names.resolve(word, "flag"))

    def _comparison(self, left: Text, comparison: c.Comparison, right: Text) -> c.Condition:
        if fold(left.value) in _SUBJECTS and comparison in ("==", "!="):
            make, kind = _SUBJECTS[fold(left.value)]
            condition = make(self._names.resolve(right, kind))
            return condition if comparison == "==" else c.Not(condition)
        if self._names.find(right.value, "counter") and not self._names.find(left.value, "counter"):
            left, comparison, right = right, _MIRRORED[comparison], left
        counter = self._names.resolve(left, "counter")
        is_a_name = right.value[:1].isalpha()
        other = self._names.resolve(right, "counter") if is_a_name else values.whole(right)
        return c.Compare(counter, comparison, other)

    def _peek(self) -> str:
        return self._tokens[-1].casefold() if self._tokens else ""

    def _skip(self, token: str) -> bool:
        return self._peek() == token and bool(self._tokens.pop())

    def _expect(self, token: str) -> None:
        if not self._skip(token):
            raise self._unexpected(f"`{token}`")

    def _word(self) -> Text:
        """An id may have spaces in it, so a word runs up to the next sign or keyword."""
        parts = []
        while (
            self._peek() not in ("", "and", "or", "not", "is")
            and self._peek()[0] not in "(),<>=!&|"
        ):
            parts.append(self._tokens.pop())
        if not parts:
            raise self._unexpected("a name")
        return Text(" ".join(parts), self._text.source)

    def _unexpected(self, wanted: str) -> GameError:
        found = self._peek()
        if found in _HABITS:
            return self._bad(f"write `{_HABITS[found]}` instead of `{found}`")
        return self._bad(f"expected {wanted}, but " + (f"found `{found}`" if found else "it ends"))

    def _bad(self, why: str) -> GameError:
        return fault(self._text.source, f"bad condition `{self._text.value[:80]}`: {why}")
