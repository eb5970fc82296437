"""Fits a line's words to a phrasing such as `give|hand ITEM to THING`."""

from collections.abc import Iterator
from functools import cache
from itertools import product

from pointclick.parser.grammar import Words, words_of

THING, ITEM, NUMBER, ANY = "THING", "ITEM", "NUMBER", "ANY"
SLOTS = (THING, ITEM, NUMBER, ANY)


@cache
def spelt_out(phrasings: Words) -> tuple[Words, ...]:
    """Each way to say them, as a typed line's words would be, with slots left as they are."""
    return tuple(
        dict.fromkeys(
            tuple(word for piece in pieces for word in piece)
            for phrasing in phrasings
            for pieces in product(*map(_alternatives, phrasing.split()))
        )
    )


def _alternatives(part: str) -> list[Words]:
    """`up|` may be left out."""
    return [(part,)] if part in SLOTS else [*map(words_of, part.split("|"))]


def fits(parts: Words, words: Words) -> Iterator[dict[str, Words]]:
    """Every way to fill the slots: `ship in a bottle` may be one name, or two around `in`."""
    if not parts or not words:
        if not parts and not words:
            yield {}
    elif parts[0] in SLOTS:
        for end in range(len(words), 0, -1):
            filled = {} if parts[0] == ANY else {parts[0]: words[:end]}
            yield from (filled | rest for rest in fits(parts[1:], words[end:]))
    elif parts[0] == words[0]:
        yield from fits(parts[1:], words[1:])


def first_wording(phrasings: Words) -> str:
    """The first of them, up to its first alternative: `north` for `north|n`."""
    return phrasings[0].split("|")[0]


def is_among(words: Words, phrasings: Words) -> bool:
    by_opening = _by_opening(phrasings)
    likely = *by_opening.get(words[:1], ()), *by_opening.get(None, ())
    return any(next(fits(parts, words), None) is not None for parts in likely)


@cache
def _by_opening(phrasings: Words) -> dict[Words | None, list[Words]]:
    """Under None are those that open with a slot."""
    found: dict[Words | None, list[Words]] = {}
    for parts in spelt_out(phrasings):
        found.setdefault(None if parts and parts[0] in SLOTS else parts[:1], []).append(parts)
    return found


def first_within(words: Words, phrases: Words) -> Words | None:
    """The first of the phrases to occur anywhere in the words."""
    runs = (words[start : start + size] for start in range(len(words)) for size in (2, 1))
    return next((run for run in runs if run in spelt_out(phrases)), None)
