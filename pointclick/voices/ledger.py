"""What a clip's name cannot say: whether Piper made it, and whether it has been recorded again.

Each note is of a clip's bytes, so it lapses when someone replaces or edits that clip.
"""

import hashlib
import os
from pathlib import Path

import msgspec
from msgspec import Struct

from pointclick.loading import limits
from pointclick.loading.folder import Folder
from pointclick.session.files import replace_whole
from pointclick.story.problems import GameError, Source, fault, trying_to
from pointclick.voices.clip_folder import Clip, ClipFolder

_FILE = "ledger.json"


class _Notes(Struct):
    synthetic: dict[str, str] = {}
    """By a clip's fingerprint, those of the castings and spellings that made such a clip."""
    outdated: dict[str, tuple[str, str]] = {}
    """By a clip's stem: the digest of the words that it should say, and its fingerprint."""


class Ledger:
    def __init__(self, clip_folder: ClipFolder) -> None:
        self._clip_folder, self._path = clip_folder, clip_folder.path / _FILE
        self._notes, self._source = _Notes(), Source(clip_folder.name_of(_FILE))
        if self._path.exists():
            written = clip_folder.folder.read(self._path, limits.CATALOGUE_BYTES)
            try:
                self._notes = msgspec.json.decode(written.decode("utf-8-sig"), type=_Notes)
            except (ValueError, msgspec.MsgspecError, RecursionError):
                mend = "restore it, or delete it and every clip will count as a person's"
                raise fault(self._source, f"this file is damaged; {mend}") from None
        self._written = self._encoded()

    def recipes_of(self, clip: Clip) -> list[str]:
        """None for a person's recording, and several if lines that sound alike share a take."""
        return self._notes.synthetic.get(self._fingerprint(clip.file), "").split()

    def is_a_persons(self, file: str) -> bool:
        is_there = os.path.lexists(self._clip_folder.path / file)
        return is_there and self._fingerprint(file) not in self._notes.synthetic

    def note_synthetic(self, data: bytes, recipe: str) -> None:
        others = self._notes.synthetic.get(key := fingerprint(data), "").split()
        self._notes.synthetic[key] = " ".join(sorted({*others, recipe}))

    def forget_the_lost(self) -> None:
        present = {self._fingerprint(clip.file) for clip in self._clip_folder.clips}
        self._notes.synthetic = {k: e for k, e in self._notes.synthetic.items() if k in present}

    def is_retaken(self, clip: Clip, digest: str) -> bool:
        """Whether a person has changed it since it was noted as outdated by those words."""
        words, was = self._notes.outdated.get(clip.stem, ("", ""))
        return words == digest and was != self._fingerprint(clip.file) and not self.recipes_of(clip)

    def note_outdated(self, clips: dict[str, Clip]) -> None:
        """By the digest of each one's line. These replace all earlier such notes."""
        self._notes.outdated = {
            clip.stem: (digest, self._fingerprint(clip.file)) for digest, clip in clips.items()
        }

    def save(self) -> None:
        if (encoded := self._encoded()) != self._written:
            write_file(self._path, encoded, self._clip_folder.folder)
            self._written = encoded

    def _encoded(self) -> bytes:
        encoded = msgspec.json.encode(self._notes, order="deterministic")
        return msgspec.json.format(encoded, indent=1) + b"\n"

    def _fingerprint(self, file: str) -> str:
        try:
            return fingerprint(
                self._clip_folder.folder.read(self._clip_folder.path / file, limits.SOUND_BYTES)
            )
        except GameError:
            return ""


def fingerprint(data: bytes) -> str:
    return hashlib.blake2b(data, digest_size=6).hexdigest()


def write_file(path: Path, data: bytes, folder: Folder) -> None:
    folder.confine(path, Source(folder.name(path)))
    with trying_to("write it", folder.name(path)):
        replace_whole(path, data)
