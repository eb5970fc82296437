"""Picks a choice by its words."""

from collections.abc import Sequence

from rapidfuzz.distance import OSA

from pointclick.parser.grammar import Grammar, Words, words_of
from pointclick.parser.phrasings import first_within, is_among, spelt_out
from pointclick.parser.tidying import tidyings
from pointclick.story.fighting import Tactic

_ENOUGH = 0.6


def tactic_named(words: Words, grammar: Grammar) -> int | None:
    if first_within(words, grammar.negations):
        return None
    for each in tidyings(words, grammar):
        for number, tactic in enumerate(Tactic, start=1):
            if is_among(each, grammar.tactics[tactic]):
                return number
    return None


def choice_named(words: Words, says: Sequence[str], grammar: Grammar) -> int | None:
    """Its number, its exact words, or enough of its words to fit no other choice as well."""
    choices = [*map(words_of, says)]
    if words in choices:
        return choices.index(words) + 1
    minor = spelt_out(grammar.articles + grammar.one)
    for each in tidyings(words, grammar):
        place = tuple(word for word in each if (word,) not in minor)
        for number in range(1, len(says) + 1):
            if is_among(place, (str(number), *grammar.ordinals[number - 1 : number])):
                return number
    minor += spelt_out(grammar.lead_ins + grammar.tails)
    telling = [word for word in min(tidyings(words, grammar), key=len) if (word,) not in minor]
    # A word such as `please` may be all that there is of a choice.
    telling = telling or list(words)
    scores = [sum(_is_in(word, choice) for word in telling) for choice in choices]
    best = max(scores, default=0)
    if not best or best < _ENOUGH * len(telling) or scores.count(best) > 1:
        return None
    negated = first_within(words, grammar.negations)
    chosen = choices[scores.index(best)]
    if negated and not first_within(chosen, grammar.negations):
        return None
    minor += spelt_out(grammar.fillers)
    shared = [word for word in words if _is_in(word, chosen)]
    is_most_of_it = len(shared) == len(words) and 2 * len(shared) >= len(chosen)
    is_meant = is_most_of_it or any((word,) not in minor for word in shared)
    return scores.index(best) + 1 if is_meant else None


def _is_in(word: str, choice: Words) -> bool:
    """`bye` is in `goodbye`, and `spectacls` is near enough."""
    return any(
        word == each
        or (len(word) > 2 and each.endswith(word) and len(each) > len(word) + 3)
        or (len(word) > 4 and OSA.distance(word, each) <= 1)
        for each in choice
    )
