"""The lines that a game's clips can hold. The same words from the same speaker are one line."""

import hashlib
import re
import unicodedata
from collections.abc import Callable

from msgspec import Struct

from pointclick.session.language import Language
from pointclick.story.ids import fold
from pointclick.story.world import Story
from pointclick.voices.forms import TooManyFormsError, forms_of
from pointclick.voices.passages import Passage, passages_of
from pointclick.voices.storyteller import storytellers_passages

NARRATOR = "narrator"
PLACE_DIGITS, WORDS_DIGITS = 4, 8

_SPEAKER_LETTERS, _OPENING_LETTERS = 16, 36


class SpokenLine(Struct, frozen=True):
    """`places` holds a digest of each place that has it, and `passage` is the first of them."""

    speaker: str | None
    text: str
    passage: Passage
    places: set[str]

    @property
    def digest(self) -> str:
        return digest_of(self.speaker, self.text)

    @property
    def label(self) -> str:
        """Who says it and how it opens, fit for a file's name on any system."""
        who = slug_of(self.speaker or NARRATOR).replace("-", "_")[:_SPEAKER_LETTERS]
        return f"{who}-{slug_of(self.text)[:_OPENING_LETTERS]}".rstrip("-")

    @property
    def stem(self) -> str:
        """The name for a clip of these very words."""
        return f"{self.label}-{min(self.places)}{self.digest}"


def lines_of(
    story: Story, language: Language, too_varied: Callable[[Passage], object] = lambda _: None
) -> list[SpokenLine]:
    """A passage with more forms than could be recorded is handed to `too_varied`."""
    lines: dict[tuple[str | None, str], SpokenLine] = {}
    extras = storytellers_passages(story, language) if story.reads_to_me else ()
    for passage in (*passages_of(story), *extras):
        try:
            for speaker, text, filling in forms_of(passage.text, passage.speaker, story):
                if text := _tidied(text):
                    line = lines.setdefault(
                        (speaker, text), SpokenLine(speaker, text, passage, set())
                    )
                    line.places.add(_hashed(f"{passage.place} {speaker} {filling}", PLACE_DIGITS))
        except TooManyFormsError:
            too_varied(passage)
    # The storyteller has nothing to say for a sign or a full stop.
    return [
        e for e in lines.values() if slug_of(e.text) or not e.passage.place.startswith("engine")
    ]


def digest_of(speaker: str | None, text: str) -> str:
    return _hashed(f"{fold(speaker or '')}\n{_tidied(text)}", WORDS_DIGITS)


def slug_of(text: str) -> str:
    plain = "".join(e for e in unicodedata.normalize("NFKD", text) if not unicodedata.combining(e))
    words = re.findall(r"[^\W_]+", re.sub("['’]", "", plain.casefold()))
    return unicodedata.normalize("NFC", "-".join(words))


def _tidied(text: str) -> str:
    return " ".join(text.split())


def _hashed(text: str, digits: int) -> str:
    return hashlib.blake2b(text.encode(errors="replace"), digest_size=digits // 2).hexdigest()
