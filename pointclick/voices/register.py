"""Each line beside its clip, and the clips that no line has."""

from collections import Counter
from enum import StrEnum, auto
from typing import NamedTuple

from msgspec import Struct

from pointclick.story.problems import trying_to
from pointclick.voices.clip_folder import OWN_SUFFIX, Clip, ClipFolder
from pointclick.voices.ledger import Ledger
from pointclick.voices.lines import SpokenLine


class Status(StrEnum):
    RECORDED = auto()
    MISSING = auto()
    RETAKE = auto()


class Tally(NamedTuple):
    recorded: int
    missing: int
    retakes: int
    orphans: int

    def __str__(self) -> str:
        return ", ".join(f"{name}: {count}" for name, count in self._asdict().items())


class Entry(Struct, frozen=True):
    line: SpokenLine
    clip: Clip | None
    status: Status

    @property
    def id(self) -> str:
        return self.clip.stem if self.clip else self.line.stem

    @property
    def file(self) -> str:
        return self.id + OWN_SUFFIX


class Register:
    def __init__(self, lines: list[SpokenLine], clip_folder: ClipFolder) -> None:
        self.clip_folder, self.ledger = clip_folder, Ledger(clip_folder)
        self._outdated = clip_folder.outdated(lines)
        self.entries = [*map(self._entry, lines)]

    @property
    def orphans(self) -> list[Clip]:
        used = {entry.clip.stem for entry in self.entries if entry.clip}
        return [clip for clip in self.clip_folder.clips if clip.stem not in used]

    @property
    def tally(self) -> Tally:
        counts = Counter(entry.status for entry in self.entries)
        recorded, missing, retakes = (counts[status] for status in Status)
        return Tally(recorded, missing, retakes, len(self.orphans))

    def settled(self, accepts_retakes: bool = False) -> "Register":
        """Renames each retake that has been recorded again, and notes those that have not."""
        waiting = {}
        for entry in self.entries:
            if clip := self._outdated.get(entry.line.digest):
                if entry.status is Status.RECORDED or accepts_retakes:
                    self._rename(entry.clip or clip, entry.line.stem)
                else:
                    waiting[entry.line.digest] = clip
        self.ledger.note_outdated(waiting)
        self.ledger.save()
        return self.afresh()

    def afresh(self) -> "Register":
        return Register([entry.line for entry in self.entries], self.clip_folder.afresh())

    def _entry(self, line: SpokenLine) -> Entry:
        if clip := self.clip_folder.by_digest.get(line.digest):
            return Entry(line, clip, Status.RECORDED)
        if clip := self._outdated.get(line.digest):
            # A new take may be in another format than the old.
            takes = (
                e for e in self.clip_folder.clips if e.digest == clip.digest and e.stem == clip.stem
            )
            new = next((e for e in takes if self.ledger.is_retaken(e, line.digest)), None)
            return Entry(line, new or clip, Status.RECORDED if new else Status.RETAKE)
        return Entry(line, None, Status.MISSING)

    def _rename(self, clip: Clip, stem: str) -> None:
        path = self.clip_folder.path / clip.file
        with trying_to("rename it", self.clip_folder.name_of(clip.file)):
            path.rename(path.with_stem(stem))
