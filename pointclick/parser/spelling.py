"""Guesses at misspelt words, from those that could be meant just now."""

import re
from itertools import islice, product

from msgspec.structs import astuple
from rapidfuzz.distance import OSA

from pointclick.parser.grammar import Grammar, Words, words_of
from pointclick.parser.phrasings import spelt_out
from pointclick.story.world import Story

_MOST_RESPELLINGS = 27
_SHORT, _LONG = 4, 7


class Speller:
    def __init__(self, story: Story, grammar: Grammar) -> None:
        self._sounds = grammar.sounds
        self._articles = {each[0] for each in spelt_out(grammar.articles)}
        lists = [
            phrases
            for field in astuple(grammar)
            for phrases in (field.values() if isinstance(field, dict) else [field])
            if isinstance(phrases, tuple)
        ]
        self._grammar_words = {
            word for each in lists for parts in spelt_out(each) for word in parts
        }
        things = (thing for room in story.rooms.values() for thing in room.things.values())
        nouns = (*things, *story.items.values(), *story.heroes.values())
        self._story_words = {w for each in nouns for n in story.names_of(each) for w in words_of(n)}

    def is_known(self, word: str) -> bool:
        return word in self._grammar_words or word in self._story_words

    def respellings(self, words: Words, in_reach: set[str]) -> list[tuple[int, Words]]:
        """The likeliest first, each with how far it is from what was typed."""
        options = [self.guesses(word, in_reach).items() for word in words]
        found = (
            (sum(slip for _, slip in picks), tuple(word for word, _ in picks))
            for picks in islice(product(*options), _MOST_RESPELLINGS)
        )
        return sorted(each for each in found if each[1] != words)

    def guesses(self, word: str, in_reach: set[str]) -> dict[str, int]:
        """The name of something that is elsewhere is not a mistake for something that is here."""
        if word in in_reach or word in self._grammar_words or len(word) < 2:
            return {word: 0}
        if word in self._story_words:
            return {each: 1 for each in in_reach if each.rstrip("s") == word.rstrip("s")} or {
                word: 0
            }
        if word[0] in self._articles and word[1:] in in_reach:
            return {word[1:]: 1}
        slips = {each: self._slip(word, each) for each in in_reach | self._grammar_words}
        close = sorted((slip, each) for each, slip in slips.items() if slip is not None)
        return {each: slip for slip, each in close[:3]} or {word: 0}

    def _slip(self, typed: str, meant: str) -> int | None:
        """None if they are too far apart. One wrong letter makes a short word another word."""
        heard, sound = self._sound(typed), self._sound(meant)
        is_swap = sorted(typed) == sorted(meant)
        distance, length = OSA.distance(typed, meant), max(len(typed), len(meant))
        if heard == sound:
            return distance
        if heard[:1] != sound[:1] and not is_swap:
            return None
        if length <= _SHORT:
            is_close = distance == 1 and len(typed) > 2 and (is_swap or len(typed) != len(meant))
        else:
            sounds_close = len(sound) > _SHORT and OSA.distance(heard, sound) <= 1
            is_close = sounds_close or distance <= (2 if length >= _LONG else 1)
        return 2 * distance + (not is_swap) if is_close else None

    def _sound(self, word: str) -> str:
        for spelling, sound in self._sounds.items():
            if spelling.endswith("$"):
                if word.endswith(spelling[:-1]) and word[2:]:
                    word = word[: 1 - len(spelling)] + sound
            else:
                word = word.replace(spelling, sound)
        return re.sub(r"(.)\1+", r"\1", word)
