"""Finds what a few words refer to."""

import re
from collections.abc import Sequence

from pointclick.engine import ways
from pointclick.engine.scope import in_reach, worded
from pointclick.engine.state import State
from pointclick.engine.travel import places
from pointclick.parser.grammar import Grammar, Words, words_of
from pointclick.parser.phrasings import is_among, spelt_out
from pointclick.story.world import Story, Target, Thing


class Nouns:
    def __init__(self, story: Story, state: State, grammar: Grammar, it: Target | None) -> None:
        self._story = story
        self._state = state
        self._grammar = grammar
        self._it = it
        self._articles = {word for article in spelt_out(grammar.articles) for word in article}

    def among(self, words: Words, pool: Sequence[Target]) -> list[Target]:
        """The best matches: a whole name beats an alias, and an alias beats part of a name."""
        if is_among(words, self._grammar.it):
            return [target for target in pool if target is self._it]
        words = self._bare(words)
        tests = (self._is_name, self._is_alias, self._is_kind, self._is_id, self._is_part)
        for test in tests:
            if found := [target for target in pool if test(words, target)]:
                return found
        if is_among(words, self._grammar.me):
            return [each for each in pool if each is self._story.heroes[self._state.hero]]
        return []

    def vocabulary(self) -> set[str]:
        """The words in the names of all that could be meant just now."""
        story, state = self._story, self._state
        rooms = [story.rooms[door.to] for _, door in ways.doors_here(story, state)]
        names = [room.name for room in rooms + places(story, state)] + [room.id for room in rooms]
        for each in (*in_reach(story, state), *story.heroes.values()):
            names += story.names_of(each)
        return {word for name in names for word in words_of(worded(name, story, state))}

    def way(self, words: Words) -> list[Target] | None:
        """The doors that a direction means, or None if the words are not a direction."""
        doors = self._doors_that_way(self._bare(words))
        return self.doors_named(words) if doors == [] else doors

    def doors_named(self, words: Words) -> list[Target]:
        """Exactly so, as a door called `exit` or `upstairs` is."""
        doors = (thing for thing, _ in ways.doors_here(self._story, self._state))
        return [each for each in doors if self._is_alias(self._bare(words), each)]

    def _doors_that_way(self, words: Words) -> list[Target] | None:
        if is_among(words, self._grammar.back):
            return [*ways.doors_back(self._story, self._state)]
        if is_among(words, self._grammar.forward):
            return [*ways.doors_forward(self._story, self._state)]
        if is_among(words, self._grammar.left + self._grammar.right):
            return [
                *ways.doors_aside(self._story, self._state, is_among(words, self._grammar.right))
            ]
        for direction, phrases in self._grammar.directions.items():
            if is_among(words, phrases):
                return [*ways.doors_toward(self._story, self._state, direction)]
        return None

    def doors_to(self, words: Words) -> list[Target]:
        """The doors to a room of that name."""
        wanted = set(self._bare(words))
        return [
            thing
            for thing, door in ways.doors_here(self._story, self._state)
            if wanted <= {*self._words(self._story.rooms[door.to].name), *words_of(door.to)}
        ]

    def place(self, words: Words) -> str | None:
        """The one room on the atlas of that name."""
        wanted = set(self._bare(words))
        found = [
            room.id
            for room in places(self._story, self._state)
            if wanted <= {*self._words(room.name), *words_of(room.id)}
        ]
        return found[0] if len(found) == 1 else None

    def is_the_view(self, words: Words) -> bool:
        room = self._story.rooms[self._state.view or ""]
        is_named = set(self._bare(words)) <= {*self._words(room.name), *words_of(room.id)}
        return is_named or is_among(words, self._grammar.it)

    def number(self, words: Words) -> int | None:
        if re.fullmatch(r"\d{1,9}", said := " ".join(words)):
            return int(said)
        grammar = self._grammar
        round_ones = {10 * n: each for n, each in enumerate(grammar.tens, start=2)}
        small = dict(enumerate(grammar.numbers))
        spelt = {each: n for n, said in (small | round_ones).items() for each in spelt_out((said,))}
        words = tuple(word for word in words if not is_among((word,), grammar.joiners))
        sums = (
            spelt[words[:cut]] + spelt[words[cut:]]
            for cut in range(len(words))
            if spelt.get(words[:cut], 0) >= 20 > spelt.get(words[cut:], 20)
        )
        return spelt.get(words, next(sums, None))

    def _bare(self, words: Words) -> Words:
        return tuple(word for word in words if word not in self._articles) or words

    def _words(self, name: str) -> Words:
        return self._bare(words_of(worded(name, self._story, self._state)))

    def _names(self, target: Target) -> list[Words]:
        return [self._words(name) for name in self._story.names_of(target)]

    def _is_name(self, words: Words, target: Target) -> bool:
        return words == self._words(target.name)

    def _is_alias(self, words: Words, target: Target) -> bool:
        is_its_key = isinstance(target, Thing) and words == (target.key,) and words[0].isdecimal()
        return is_its_key or words in self._names(target)

    def _is_kind(self, words: Words, target: Target) -> bool:
        """`door` is the shed door, before the door key."""
        ends_alike = any(name[-1:] == words[-1:] for name in self._names(target))
        return ends_alike and self._is_part(words, target)

    def _is_id(self, words: Words, target: Target) -> bool:
        return words == self._bare(words_of(target.id))

    def _is_part(self, words: Words, target: Target) -> bool:
        """Any of its words, so an adjective from its name can go with an alias."""
        return set(words) <= {word for name in self._names(target) for word in name}
