"""Finds the clips for words that are on the screen."""

import functools
import logging
from collections import defaultdict
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from pointclick.loading.folder import Folder
from pointclick.performance.recording import Recording
from pointclick.session.language import Language
from pointclick.story.languages import lineage
from pointclick.story.problems import GameError
from pointclick.story.world import Story
from pointclick.voices.clip_folder import Clip, ClipFolder, languages_voiced
from pointclick.voices.lines import SpokenLine, digest_of, lines_of, slug_of
from pointclick.voices.timing import recording_of

_RECORDINGS_KEPT = 32

_log = logging.getLogger(__name__)


class Phrase(NamedTuple):
    """A clip, and the words on the screen that it stands for."""

    file: Path
    text: str


class _Index(NamedTuple):
    outdated: dict[str, Phrase | None]
    """By the digest of each line that has no clip of its very words."""
    by_words: dict[tuple[str | None, tuple[str, ...]], Path]
    lengths: dict[str, set[int]]
    """Of the lines that begin with each word."""


class Recordings:
    """It is false for a game with no clips in that language."""

    def __init__(self, story: Story, language: Language) -> None:
        self._story, self._language = story, language
        self._articles = slug_of(language.definite.format(name="")).split("-")
        self.load = functools.lru_cache(_RECORDINGS_KEPT)(_load)

    def __bool__(self) -> bool:
        return bool(self._folders)

    @property
    def files(self) -> list[Path]:
        paths = (
            clip_folder.path_of(clip) for clip_folder in self._folders for clip in clip_folder.clips
        )
        return [*filter(None, paths)]

    def warm_up(self) -> None:
        """Only edited lines and composed sentences need what this reads."""
        _ = self._index

    def line(self, text: str, speaker: str | None) -> Phrase | None:
        if not self:
            return None
        digest = digest_of(speaker, text)
        for clip_folder in self._folders:
            if (clip := clip_folder.by_digest.get(digest)) and (file := clip_folder.path_of(clip)):
                return Phrase(file, text)
        return self._index.outdated.get(digest)

    def phrases(self, text: str, speaker: str | None, hero: str) -> list[Phrase]:
        """The line, or else the fewest of the narrator's and the hero's that make it up."""
        if whole := self.line(text, speaker):
            return [whole]
        if speaker or not self or digest_of(None, text) in self._index.outdated:
            return []
        written = text.split()
        sounded = [*map(self._words_in, written)]
        words = tuple(word for each in sounded for word in each)
        # An article or a mark goes with the word after it.
        cuts = {count: n for n, count in reversed([*enumerate(accumulate(map(len, sounded)), 1)])}
        cuts |= {0: 0, len(words): len(written)}
        best: dict[int, list[Phrase]] = {len(words): []}
        for start in sorted(cuts, reverse=True)[1:]:
            ends = (start + length for length in self._index.lengths.get(words[start], ()))
            ways = [
                [Phrase(file, " ".join(written[cuts[start] : cuts[end]])), *best[end]]
                for end in ends
                if end in best
                for who in (None, hero)
                if (file := self._index.by_words.get((who, words[start:end])))
            ]
            if ways:
                best[start] = min(ways, key=len)
        return best.get(0, [])

    def _words_in(self, text: str) -> tuple[str, ...]:
        return tuple(e for e in slug_of(text).split("-") if e and e not in self._articles)

    @functools.cached_property
    def _folders(self) -> list[ClipFolder]:
        folder = Folder(self._story.folder)
        try:
            voiced = languages_voiced(folder)
        except GameError as error:
            _log.warning("%s", error)
            return []
        folders = (
            ClipFolder(folder, code) for code in lineage(self._language.code) if code in voiced
        )
        return [clip_folder for clip_folder in folders if clip_folder.clips]

    @functools.cached_property
    def _index(self) -> _Index:
        lines = lines_of(self._story, self._language)
        index = _Index({}, {}, defaultdict(set))
        outdated = [clip_folder.outdated(lines) for clip_folder in self._folders]
        for line in lines:
            self._add(line, outdated, index)
        return index

    def _add(self, line: SpokenLine, outdated: list[dict[str, Clip]], index: _Index) -> None:
        digest = line.digest
        for clip_folder, edited in zip(self._folders, outdated, strict=True):
            clip = clip_folder.by_digest.get(digest) or edited.get(digest)
            if clip and (file := clip_folder.path_of(clip)):
                if clip.digest != digest:
                    index.outdated[digest] = Phrase(file, line.text)
                if words := self._words_in(line.text):
                    index.by_words[line.speaker, words] = file
                    index.lengths[words[0]].add(len(words))
                return
        index.outdated[digest] = None


def _load(phrase: Phrase) -> Recording | None:
    try:
        return recording_of(*phrase)
    except OSError as error:
        _log.warning("%s: cannot read this clip: %s", phrase.file, error)
        return None
