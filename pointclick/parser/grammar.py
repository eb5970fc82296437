"""The words and phrasings that one language's parser knows."""

import re
import unicodedata
from enum import StrEnum, auto
from functools import lru_cache
from typing import TypeAlias

from msgspec import Struct, field

from pointclick.story.fighting import Tactic
from pointclick.story.verbs import Direction, Verb

Words: TypeAlias = tuple[str, ...]

# Accents, but not that of й; Hebrew and Arabic vowels; joiners. Others, as in ぎ, make a letter.
_OPTIONAL_MARKS = re.compile(
    "(?<!и)\u0306|[\u0300-\u0305\u0307-\u036f\u0591-\u05bd\u05bf-\u05c7\u0640\u064b-\u065f\u0670"
    "\u200c\u200d\ufe00-\ufe0f]"
)
# Unicode does not take these apart.
_PLAINLY = str.maketrans({"œ": "oe", "æ": "ae", **dict(zip("łøđħı", "lodhi", strict=True))})


class MetaCommand(StrEnum):
    """Something asked of the game rather than of its world. It works at any moment."""

    INVENTORY = auto()
    SHEET = auto()
    MAP = auto()
    JOURNAL = auto()
    SCRAPBOOK = auto()
    HINT = auto()
    SOLVE = auto()
    HELP = auto()
    UNDO = auto()
    SAVE = auto()
    LOAD = auto()
    DELETE = auto()
    RENAME = auto()
    LANGUAGE = auto()
    RESTART = auto()
    QUIT = auto()


NAMED_META_COMMANDS = (
    MetaCommand.SAVE,
    MetaCommand.LOAD,
    MetaCommand.DELETE,
    MetaCommand.RENAME,
    MetaCommand.LANGUAGE,
)
"""These take the rest of the line as a name."""

DRASTIC_META_COMMANDS = (
    *NAMED_META_COMMANDS,
    MetaCommand.SOLVE,
    MetaCommand.UNDO,
    MetaCommand.RESTART,
    MetaCommand.QUIT,
)
"""These are never guessed at."""


class Grammar(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """pointclick/languages/en.yaml explains each list."""

    verbs: dict[Verb, Words]
    look_around: Words
    search_around: Words
    close_view: Words
    wait: Words
    keying: Words
    switch: Words
    travel: Words
    meta_commands: dict[MetaCommand, Words] = field(name="chores")
    tactics: dict[Tactic, Words]
    gentle_on: Words
    gentle_off: Words
    directions: dict[Direction, Words]
    back: Words
    forward: Words
    left: Words
    right: Words
    again: Words
    everything: Words
    joiners: Words
    articles: Words
    lead_ins: Words
    tails: Words
    padding: Words
    fillers: Words
    negations: Words
    yes: Words
    farewells: Words
    it: Words
    me: Words
    one: Words
    ordinals: Words
    numbers: Words
    tens: Words
    languages: dict[str, str]
    sounds: dict[str, str]


@lru_cache(maxsize=8192)
def words_of(text: str) -> Words:
    """Without case, punctuation, or the marks that people leave out when they type."""
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_PLAINLY))
    bare = unicodedata.normalize("NFC", _OPTIONAL_MARKS.sub("", letters))
    spaced = (each if unicodedata.category(each)[0] in "LNM" else " " for each in bare)
    return tuple("".join(spaced).split())
