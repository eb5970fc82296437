"""Records one line: each sentence is taken again while it is doubtful, and the best is kept."""

import functools
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from pointclick.loading.samples import Samples
from pointclick.voices.cast import Part
from pointclick.voices.studio import mastering
from pointclick.voices.studio.models import Voice

GOOD_ENOUGH, DOUBTFUL = 0.05, 0.25
"""The share of a sentence's sounds that were misheard."""

# Piper garbles a word or two on their own, so they are taken with the next sentence.
_FEWEST_WORDS = 3
_SECONDS_A_SOUND, _SECONDS_SPARE = (0.035, 0.2), 0.6
_UNSOUNDED = re.compile(r"[\W_ˈˌː]")
# Vowels that are said in passing, and are all much the same.
_SLURRED = str.maketrans("ɐᵻʌɚɾ", "əɪəɜt")
_SENTENCES_KEPT = 200

Hears = Callable[[Samples, int], str]


class Take(NamedTuple):
    """`doubt` runs from 0 to 1."""

    doubt: float
    samples: Samples


class Booth:
    """With nobody that `hears`, only a take of the wrong length is doubtful."""

    def __init__(self, rate: int, most_takes: int, hears: Hears | None) -> None:
        self._rate, self._most_takes, self._hears = rate, most_takes, hears
        # The forms of one line have most of their sentences in common.
        self._best_of = functools.lru_cache(_SENTENCES_KEPT)(self._pick)

    def record(self, text: str, voice: Voice, part: Part) -> Take:
        takes = [self._best_of(each, voice, part) for each in _grouped(voice.sentences(text))]
        samples = mastering.joined([take.samples for take in takes], self._rate)
        return Take(max((take.doubt for take in takes), default=0), samples)

    def _pick(self, phonemes: str, voice: Voice, part: Part) -> Take:
        takes: list[Take] = []
        while len(takes) < self._most_takes and not (takes and takes[-1].doubt <= GOOD_ENOUGH):
            # It is said slower and played faster, which raises the pitch and keeps the pace.
            ratio = 2 ** (part.pitch / 12)
            said = voice.say(phonemes, part.speaker, ratio / part.pace)
            samples = mastering.mastered(said, voice.rate * ratio, self._rate)
            takes.append(Take(self._doubt(samples, _sounds(phonemes), voice, part), samples))
        return min(takes, key=lambda take: take.doubt)

    def _doubt(self, samples: Samples, sounds: str, voice: Voice, part: Part) -> float:
        least, most = (len(sounds) * each for each in _SECONDS_A_SOUND)
        if not least <= len(samples) / self._rate * part.pace <= most + _SECONDS_SPARE:
            return 1
        if self._hears is None:
            return 0
        # By sound, "four" is as good as "for", or as "4".
        heard = _sounds(" ".join(voice.sentences(self._hears(samples, self._rate))))
        return 0.99 * Levenshtein.normalized_distance(sounds, heard)


def _sounds(phonemes: str) -> str:
    return _UNSOUNDED.sub("", phonemes).translate(_SLURRED)


def _grouped(sentences: list[str]) -> Iterator[str]:
    group = ""
    for number, sentence in enumerate(sentences, start=1):
        group = f"{group} {sentence}".strip()
        rest = " ".join(sentences[number:]).split()
        if not rest or min(len(group.split()), len(rest)) >= _FEWEST_WORDS:
            yield group
            group = ""
