"""A language's folder of clips, and which line each one belongs to.

A clip's name says all that is needed: `guard-halt-PPPPWWWWWWWW` ends in a digest of the line's
place and one of its words. So a line that is moved keeps its clip by the words, and one that is
edited keeps it by the place and by how it opens.
"""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

from rapidfuzz import fuzz

from pointclick.loading.folder import Folder
from pointclick.loading.sounds import SOUND_SUFFIXES
from pointclick.story.languages import code_of, gettext_form
from pointclick.story.problems import GameError, Source
from pointclick.voices.lines import PLACE_DIGITS, WORDS_DIGITS, SpokenLine, digest_of, slug_of

VOICES = "assets/voices"
OWN_SUFFIX = ".ogg"

_NAME = re.compile(rf"(.*)-([0-9a-f]{{{PLACE_DIGITS}}})([0-9a-f]{{{WORDS_DIGITS}}})")
_ALIKE_IN_PLACE, _ALIKE_ELSEWHERE = 50, 88
_ENOUGH_TO_QUOTE = 4
_MOST_RESPELT, _LONGEST_RESPELT = 40, 300


class Clip(NamedTuple):
    file: str
    label: str
    place: str
    digest: str

    @property
    def stem(self) -> str:
        return self.file.rpartition(".")[0]


def languages_voiced(folder: Folder) -> dict[str, Path]:
    voices = folder.optional(VOICES)
    folders = sorted(voices.iterdir()) if voices and voices.is_dir() else []
    return {code_of(each.name): each for each in folders if each.is_dir()}


class ClipFolder:
    def __init__(self, folder: Folder, code: str) -> None:
        self.folder, self._code = folder, code
        self.path = languages_voiced(folder).get(code, folder.root / VOICES / gettext_form(code))
        self.clips: list[Clip] = []
        """Of two with one name, the one in another format than ours comes later, and is heard."""
        with suppress(OSError, GameError):
            folder.confine(self.path, Source(VOICES))
            names = sorted(os.listdir(self.path), key=lambda e: (not e.endswith(OWN_SUFFIX), e))  # noqa: PTH208, for speed
            self.clips = [_clip(each) for each in names if _is_a_sound(each)]
        self.by_digest = {clip.digest: clip for clip in self.clips}

    def afresh(self) -> "ClipFolder":
        return ClipFolder(Folder(self.folder.root), self._code)

    def name_of(self, file: str) -> str:
        return self.folder.name(self.path / file)

    def path_of(self, clip: Clip) -> Path | None:
        """None for a link that leaves the game, or for a pipe, which would never end."""
        path = self.path / clip.file
        if not path.is_symlink():
            return path if path.is_file() else None
        return path if path.is_file() and path.resolve().is_relative_to(self.folder.root) else None

    def outdated(self, lines: Sequence[SpokenLine]) -> dict[str, Clip]:
        """By its digest, for each edited line, the clip of its old words."""
        is_current = {(place, line.digest) for line in lines for place in line.places}
        still_said = {digest for _, digest in is_current}
        by_place, by_speaker = defaultdict(list), defaultdict(list)
        for clip in self.by_digest.values():
            if clip.digest and (clip.place, clip.digest) not in is_current:
                by_place[clip.place].append(clip)
                if clip.digest not in still_said:
                    by_speaker[_speaker_in(clip.label)].append(clip)

        def pairs(line: SpokenLine) -> Iterator[tuple[bool, float, str, Clip]]:
            label = line.label
            for clip in (each for place in line.places for each in by_place.get(place, ())):
                is_theirs = _speaker_in(clip.label) == _speaker_in(label)
                least = _ALIKE_ELSEWHERE if clip.digest in still_said else _ALIKE_IN_PLACE
                if is_theirs and (likeness := _likeness(clip, line)) >= least:
                    yield True, likeness, line.digest, clip
            for clip in by_speaker.get(_speaker_in(label), ()):
                if likeness := fuzz.ratio(
                    _opening_in(clip.label), _opening_in(label), score_cutoff=_ALIKE_ELSEWHERE
                ):
                    yield False, likeness, line.digest, clip

        unrecorded = (line for line in lines if by_place and line.digest not in self.by_digest)
        rivals = {line.digest: (line, [*pairs(line)]) for line in unrecorded}
        claims = Counter(clip for _, found in rivals.values() for clip in {e[-1] for e in found})
        is_few = sum(bool(found) for _, found in rivals.values()) <= _MOST_RESPELT
        ranked = []
        for line, found in rivals.values():
            # Lines that open alike are told apart by undoing the typo.
            is_contested = sum(claims[clip] for clip in {e[-1] for e in found}) > 1
            typos = _digests_of_typos(line) if is_few and is_contested else set()
            ranked += [(pair[-1].digest in typos, *pair) for pair in found]
        matched: dict[str, Clip] = {}
        taken = set()
        for *_, digest, clip in sorted(ranked, reverse=True):
            if digest not in matched and clip not in taken:
                matched[digest] = clip
                taken.add(clip)
        return matched


def _digests_of_typos(line: SpokenLine) -> set[str]:
    """Of the line with one letter dropped, added, changed or swapped with the next."""
    text = line.text if len(line.text) <= _LONGEST_RESPELT else ""
    letters, typos = {*text, *ascii_lowercase, *".,!?'"}, set()
    for before, rest in ((text[:n], text[n:]) for n in range(len(text) + 1)):
        typos |= {before + rest[1:], before + rest[:2][::-1] + rest[2:]}
        typos |= {before + letter + after for letter in letters for after in (rest, rest[1:])}
        typos.add(before + rest[:1].swapcase() + rest[1:])
    return {digest_of(line.speaker, each) for each in typos}


def _is_a_sound(name: str) -> bool:
    return name.lower().endswith(SOUND_SUFFIXES) and not name.startswith(".")


def _clip(file: str) -> Clip:
    """One whose name is none of ours has no digest."""
    parts = _NAME.fullmatch(file.rpartition(".")[0].strip().lower())
    return Clip(file, *parts.groups()) if parts else Clip(file, "", "", "")


def _speaker_in(label: str) -> str:
    return slug_of(label.partition("-")[0])


def _opening_in(label: str) -> str:
    return label.partition("-")[2]


def _likeness(clip: Clip, line: SpokenLine) -> float:
    """Out of 100. Words that were added before or after the old ones count for little."""
    old = slug_of(_opening_in(clip.label))
    likeness = fuzz.ratio(old, _opening_in(line.label))
    shorter, longer = sorted((old, slug_of(line.text)), key=len)
    is_quoted = len(shorter) >= _ENOUGH_TO_QUOTE and f"-{shorter}" in f"-{longer}"
    return max(likeness, _ALIKE_IN_PLACE if is_quoted else 0)
